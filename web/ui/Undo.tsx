import type { JSX } from "preact";
import type { Direction } from "../state/history";
import { t } from "../text/text";
import { useApp } from "./app";
import { useAbortableEffect } from "./effects";

/** Buttons that undo and redo a change of the text, wherever it was made. */
export function Undo(): JSX.Element {
  const { workspace, table } = useApp();
  return (
    <span class="row undo">
      {(["undo", "redo"] as const).map((direction) => (
        <button
          key={direction}
          type="button"
          value={direction}
          aria-label={t(`history.${direction}`)}
          title={t(`history.${direction}`)}
          aria-disabled={!workspace.can(direction)}
          onClick={() => table.step(direction)}
        >
          {direction === "undo" ? "↶" : "↷"}
        </button>
      ))}
    </span>
  );
}

/** Reports whether a key is a Latin letter, or stands in its place on a keyboard of another script. */
export const isLetter = (letter: string, { key, code }: KeyboardEvent): boolean =>
  /^[a-z]$/i.test(key) ? key.toLowerCase() === letter : code === `Key${letter.toUpperCase()}`;

/** Returns which way through the history a key leads, if either. */
export function directionOf(event: KeyboardEvent): Direction | undefined {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  if (isLetter("z", event)) return event.shiftKey ? "redo" : "undo";
  return isLetter("y", event) ? "redo" : undefined;
}

const INPUT_TYPES: Record<string, Direction> = { historyUndo: "undo", historyRedo: "redo" };

const FIELDS = "textarea, input:not([type=range], [type=file], [type=checkbox])";

/**
 * Makes the keys and the browser's own menu undo and redo the text from anywhere in the page. The exceptions are a field
 * with a history of its own, and a round of tests, which is about other inputs than the text.
 */
export function useUndoKeys(): void {
  const { table } = useApp();
  useAbortableEffect((signal) => {
    // A round's buttons come and go, and take the focus with them.
    let isInRound = false;
    const follow = ({ target }: Event): void => {
      isInRound = (target as Element).closest("#round") !== null;
    };
    for (const type of ["focusin", "pointerdown"]) addEventListener(type, follow, { signal });
    const take = (event: Event, direction: Direction | undefined): void => {
      if (!direction || (event.target as Element).matches(FIELDS)) return;
      event.preventDefault();
      if (!isInRound) void table.step(direction);
    };
    addEventListener("keydown", (event) => take(event, directionOf(event)), { signal });
    addEventListener("beforeinput", (event) => take(event, INPUT_TYPES[event.inputType]), { signal });
  });
}
