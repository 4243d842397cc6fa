import type { JSX } from "preact";
import { sayWithoutPlace, t } from "../../text/text";
import { cellAt, isCell, isSame } from "./places";
import type { Sheet } from "./sheet";
import type { Typing } from "./typing";

/** Under the table: why a change was refused, else what the cursor's cell was taken for, else how to use the table. */
export function StatusLine({ sheet, typing }: { sheet: Sheet; typing: Typing }): JSX.Element {
  const { place, loaded } = sheet;
  const refused = sheet.typed.value.filter(({ refusal }) => refusal);
  const typed = refused.find((other) => isSame(other, place)) ?? refused.at(-1);
  const refusal = sheet.refusal.value ?? typed?.refusal;
  const cell = isCell(place) ? cellAt(loaded, place) : undefined;
  const mend = (): void => {
    if (typed) sheet.moveTo({ row: typed.row, col: typed.col });
    typing.focus();
    typing.amend();
  };
  return (
    <div id="table-status" class="table-status">
      <span role="alert" class="refusal">
        {refusal && t("table.refused", { reason: sayWithoutPlace(refusal) })}
      </span>
      {typed && !sheet.refusal.value && (
        <>
          <button type="button" id="mend" class="link" onClick={mend}>
            {t("table.mend")}
          </button>
          <button type="button" id="discard" class="link" onClick={() => sheet.discard(typed)}>
            {t("table.discard")}
          </button>
        </>
      )}
      {!refusal && (
        <>
          {cell && (
            <span class="current">
              <b>{t(`kind.${cell.kind}`)}</b> {cell.text.slice(0, 300)}
            </span>
          )}
          <span class="tip">{t(sheet.editable ? "table.tip" : "table.tipReadOnly")}</span>
        </>
      )}
    </div>
  );
}
