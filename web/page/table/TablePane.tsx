/** The table view. It is loaded when first shown. */
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Direction } from "../../state/history";
import { message, say, t } from "../../text/text";
import { useApp } from "../../ui/app";
import type { Side } from "../../ui/naming";
import type { EditorRef } from "../editor/TextEditor";
import { Grid } from "./Grid";
import { locate } from "./locate";
import { ReadingControls } from "./ReadingControls";
import { StatusLine } from "./StatusLine";
import { Sheet } from "./sheet";
import { Typing } from "./typing";

export function TablePane({ editor }: { editor: EditorRef }): JSX.Element {
  const { workspace, table, mode } = useApp();
  const { sheet, typing } = useMemo(() => {
    const sheet = new Sheet(table, (text) => {
      workspace.notice.value = message("table.lost", { text });
    });
    const step = (direction: Direction): void => void table.step(direction);
    const selectText = (): void => editor.current?.selectAll();
    const replaceText = (text: string): void => void table.afterEdits(() => workspace.replaceInput(text));
    return { sheet, typing: new Typing(sheet, { step, selectText, replaceText }) };
  }, [workspace, table, editor]);
  useLayoutEffect(
    () => () => {
      sheet.stop();
      void table.afterEdits(() => mode.table.value || table.release());
    },
    [sheet, table, mode],
  );

  const loaded = sheet.loader.loaded.value;
  const failure = sheet.loader.failure.value;
  const sought = mode.sought.value;
  const drawn = loaded !== undefined && loaded.view.rows > 0 && !failure;
  // Another text starts at its corner.
  useLayoutEffect(() => {
    sheet.cursor.value = { row: 0, col: 0 };
  }, [sheet, workspace.problem.value, workspace.opening.value]);
  useLayoutEffect(() => {
    if (!sought || !loaded) return;
    mode.sought.value = undefined;
    const request = table.request.value;
    locate(sought, (window) => table.view(request, window)).then(
      (place) => {
        sheet.cursor.value = place;
        typing.field.current?.closest(".sheet")?.scrollIntoView({ block: "nearest" });
        typing.focus();
      },
      () => {}, // the loader meets the same failure, and shows it
    );
  }, [sought, loaded]);

  const append = (side: Side) => (): void => {
    void sheet.append(side);
    typing.focus();
  };
  return (
    <div id="table" aria-busy={loaded?.request !== table.request.value}>
      {drawn ? (
        <>
          <Grid sheet={sheet} typing={typing} />
          <div class="table-bar">
            <StatusLine sheet={sheet} typing={typing} />
            <div class="row">
              {(["row", "col"] as const)
                .filter((side) => sheet.canAdd(side))
                .map((side) => (
                  <button key={side} type="button" id={`add-${side}`} onClick={append(side)}>
                    {t(`table.add.${side}`)}
                  </button>
                ))}
            </div>
          </div>
          <p id="table-keys" hidden>
            {t("table.keys")}
          </p>
        </>
      ) : (
        <p class="sheet blank">{failure ? say(failure) : t(loaded ? "table.none" : "status.read")}</p>
      )}
      {loaded && (
        <details id="reading" open={!drawn}>
          <summary>{t("reading.title")}</summary>
          <ReadingControls inEffect={loaded.view.reading} />
        </details>
      )}
    </div>
  );
}
