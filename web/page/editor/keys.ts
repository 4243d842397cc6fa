/** The editor's keys. The standard ones are fetched when it first has the focus; till then the browser's own do. */
import { Compartment, type Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";

export function selectAll(view: EditorView): boolean {
  view.dispatch({ selection: { anchor: 0, head: view.state.doc.length }, userEvent: "select" });
  return true;
}

function breakLine(view: EditorView): boolean {
  view.dispatch(view.state.replaceSelection("\n"), { scrollIntoView: true, userEvent: "input" });
  return true;
}

const standard = new Compartment();

const fetchStandard = EditorView.domEventHandlers({
  focus(_, view) {
    import("./standard").then(
      ({ standardKeymap }) => view.dispatch({ effects: standard.reconfigure(keymap.of(standardKeymap)) }),
      () => {}, // the next focus tries again
    );
  },
});

export const keys: Extension = [
  keymap.of([
    { key: "Enter", run: breakLine },
    { key: "Mod-a", run: selectAll },
  ]),
  standard.of(fetchStandard),
];
