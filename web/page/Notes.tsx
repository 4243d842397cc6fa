import type { JSX } from "preact";
import type { Message } from "../engine/saddle";
import { readingOf, withoutReading } from "../state/doc";
import { hiddenIn } from "../state/file";
import { offersOf, wordChoice } from "../state/offers";
import { sheetNotes } from "../state/sheets";
import { say, t } from "../text/text";
import { useApp } from "../ui/app";
import { sayOf } from "../ui/naming";
import { Offers } from "./Offers";

/** How the input was read, and what the user has said about that. */
export function ReadAs(): JSX.Element {
  const { workspace, solving, mode } = useApp();
  const { options } = workspace.doc.value;
  const answer = solving.result.value?.answer;
  const { hiddenRows: _rows, hiddenCols: _cols, ...chosen } = readingOf(options);
  const choices = Object.entries(chosen).map(([name, value]) => wordChoice(name, value));
  const reset = (): void =>
    workspace.edit({ options: { ...withoutReading(options), ...hiddenIn(workspace.file.value) } });
  return (
    <ul id="read-as" class={solving.state.value === "solving" ? "notes stale" : "notes"}>
      {answer?.notes[0] && (
        <li>
          {sayOf(answer, answer.notes[0])} <Offers offers={offersOf(workspace, answer.notes[0])} />
        </li>
      )}
      {choices.length > 0 && (
        <li>
          {mode.table.value ? t("notes.shown") : t("notes.chosen", { choices: choices.join("; ") })}{" "}
          <button type="button" id="automatic" class="link" onClick={reset}>
            {t("notes.reset")}
          </button>
        </li>
      )}
    </ul>
  );
}

/** What Saddle decided or assumed, each with the other ways. It stands with the question. */
export function Notes({ reveal }: { reveal(place: Message): void }): JSX.Element {
  const { workspace, solving } = useApp();
  const answer = solving.result.value?.answer;
  const stale = solving.state.value === "solving";
  return (
    <ul id="notes" class={stale ? "notes stale" : "notes"}>
      {answer?.notes.slice(1).map((note, k) => (
        <li key={k} inert={stale}>
          {sayOf(answer, note)} <Offers offers={offersOf(workspace, note)} />
          {note.line && !note.other && (
            <button type="button" class="link" onClick={() => reveal(note)}>
              {t("error.reveal")}
            </button>
          )}
        </li>
      ))}
      {sheetNotes(workspace, solving.state.value === "error").map(({ message, offers }) => (
        <li key={message.code}>
          {say(message)} <Offers offers={offers} />
        </li>
      ))}
    </ul>
  );
}
