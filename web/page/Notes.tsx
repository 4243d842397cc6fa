import type { JSX } from "preact";
import { READING } from "../engine/options";
import type { Message } from "../engine/saddle";
import { withoutReading } from "../state/doc";
import { say, t, wordUnchecked } from "../text/text";
import { useApp } from "../ui/app";

/** How the input was read, and what the user has said about reading it. */
export function Notes(): JSX.Element {
  const { workspace, solving } = useApp();
  const { options } = workspace.doc.value;
  const chosen = READING.filter((name) => options[name]);
  return (
    <ul id="notes" class={solving.state.value === "solved" ? "notes" : "notes stale"}>
      {solving.result.value?.answer.notes.map((note, k) => (
        <li key={k} class={note.other ? "doubt" : ""}>
          {say(note)} <Offer message={note} />
        </li>
      ))}
      {chosen.length > 0 && (
        <li>
          {t("notes.chosen", { choices: chosen.map((name) => offerLabel(name, options[name] ?? "")).join("; ") })}{" "}
          <button type="button" class="link" onClick={() => workspace.edit({ options: withoutReading(options) })}>
            {t("notes.reset")}
          </button>
        </li>
      )}
    </ul>
  );
}

const offerLabel = (name: string, value: string): string =>
  wordUnchecked(name === "columns" ? "offer.columns" : `offer.${name}.${value}`, { name, value }, "{name}: {value}");

/** A button for the other reading that a note or an error offers. */
export function Offer({ message }: { message: Message }): JSX.Element | null {
  const { workspace } = useApp();
  const [name, value] = Object.entries(message.other ?? {})[0] ?? [];
  if (!name || !value) return null;
  const problem = name === "problem" && workspace.problems.find((known) => known === value);
  const take = (): void => {
    if (problem) workspace.open(problem, { input: workspace.doc.value.input, options: {}, answer: "" }, "own");
    else workspace.setOptions({ [name]: value });
  };
  return (
    <button type="button" class="link offer" onClick={take}>
      {offerLabel(name, value)}
    </button>
  );
}
