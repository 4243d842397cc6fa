import { standardKeymap } from "@codemirror/commands";
import type { Extension } from "@codemirror/state";
import { type EditorView, keymap } from "@codemirror/view";

/** The standard Enter would copy the line's indentation, which in a table is its empty cells. */
function breakLine(view: EditorView): boolean {
  view.dispatch(view.state.replaceSelection("\n"), { scrollIntoView: true, userEvent: "input" });
  return true;
}

export const keys: Extension = keymap.of([{ key: "Enter", run: breakLine }, ...standardKeymap]);
