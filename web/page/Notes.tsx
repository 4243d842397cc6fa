import type { JSX } from "preact";
import { readingOf, withoutReading } from "../state/doc";
import { isOpen } from "../state/doubts";
import { offersOf, wordChoice } from "../state/offers";
import { say, t } from "../text/text";
import { useApp } from "../ui/app";
import { sayOf } from "../ui/naming";
import { Offers, useDoubts } from "./Doubts";

/** How the input was read, the doubts that are settled, and what the user has said about reading it. */
export function Notes(): JSX.Element {
  const { workspace, solving } = useApp();
  const { options } = workspace.doc.value;
  const answer = solving.result.value?.answer;
  const facts = answer?.notes.filter(({ other }) => !other);
  const settled = useDoubts().filter((doubt) => !isOpen(workspace, doubt));
  const choices = Object.entries(readingOf(options)).map(([name, value]) => wordChoice(name, value));
  const stale = solving.state.value === "solving";
  return (
    <ul id="notes" class={stale ? "notes stale" : "notes"}>
      {facts?.map((note, k) => (
        <li key={k} inert={stale && note.more !== undefined}>
          {sayOf(answer, note)} <Offers offers={offersOf(workspace, note)} />
        </li>
      ))}
      {settled.map(({ id, message, offers }) => (
        <li key={id} inert={stale}>
          {say(message)} <Offers offers={offers} />
        </li>
      ))}
      {choices.length > 0 && (
        <li>
          {t("notes.chosen", { choices: choices.join("; ") })}{" "}
          <button
            type="button"
            id="automatic"
            class="link"
            onClick={() => workspace.edit({ options: withoutReading(options) })}
          >
            {t("notes.reset")}
          </button>
        </li>
      )}
    </ul>
  );
}
