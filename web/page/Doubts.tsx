import type { JSX } from "preact";
import type { Message } from "../engine/saddle";
import { type Doubt, doubtsIn, isOpen, settle } from "../state/doubts";
import type { Offer } from "../state/offers";
import { sheetDoubts } from "../state/sheets";
import { say, t } from "../text/text";
import { useApp } from "../ui/app";

/** Returns all the doubts about the current text, open or not. */
export function useDoubts(): Doubt[] {
  const { workspace, solving } = useApp();
  const notes = solving.result.value?.answer.notes ?? [];
  return [...sheetDoubts(workspace, solving.state.value === "error"), ...doubtsIn(workspace, notes)];
}

/** The open doubts, which stand beside the value or the error. */
export function Doubts({ reveal }: { reveal(place: Message): void }): JSX.Element | null {
  const { workspace, solving, table } = useApp();
  const unwritten = table.unwritten.value;
  const open = useDoubts().filter((doubt) => isOpen(workspace, doubt));
  const stale = solving.state.value === "solving";
  if (!open.length && unwritten === undefined) return null;
  return (
    <ul id="doubts" class={stale ? "doubts stale" : "doubts"} aria-label={t("doubts.label")} inert={stale}>
      {unwritten !== undefined && <li class="doubt">{t("table.unwritten", { text: unwritten })}</li>}
      {open.map((doubt) => (
        <li key={doubt.id} class="doubt">
          <span>{say(doubt.message)}</span>
          <span class="row">
            <Offers offers={doubt.offers} />
            {doubt.message.line && (
              <button type="button" class="link" onClick={() => reveal(doubt.message)}>
                {t("error.reveal")}
              </button>
            )}
            <button type="button" class="link keep" onClick={() => settle(workspace, doubt)}>
              {t("doubts.keep")}
            </button>
          </span>
        </li>
      ))}
    </ul>
  );
}

export function Offers({ offers }: { offers: Offer[] }): JSX.Element {
  return (
    <>
      {offers.map(({ label, take }) => (
        <button key={label} type="button" class="link" data-other onClick={take}>
          {label}
        </button>
      ))}
    </>
  );
}
