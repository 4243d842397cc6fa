import { selectAll } from "@codemirror/commands";
import { Annotation, Compartment, type EditorState } from "@codemirror/state";
import { EditorView, lineNumbers, placeholder, type ViewUpdate } from "@codemirror/view";
import { effect } from "@preact/signals";
import type { Message } from "../../engine/saddle";
import { MAX_EDITABLE, replacesAll, withOptions } from "../../state/doc";
import type { Gesture } from "../../state/history";
import { t } from "../../text/text";
import type { App } from "../../ui/app";
import { excerptAt, offsetOf } from "./excerpt";
import { keys } from "./keys";
import { followLines } from "./lines";
import { marks, rangeOf, setMarks } from "./marks";
import { theme } from "./theme";

/** A pause of so many milliseconds ends a run of typing. */
const PAUSE = 600;

/** Marks a change that came from the workspace, and so need not go back to it. */
const fromWorkspace = Annotation.define<true>();

export interface Editor {
  /** Moves the cursor to the place that a message is about. */
  reveal(place: Message): void;
  focus(): void;
  selectAll(): void;
  select(anchor: number, head: number): void;
}

/** Mounts CodeMirror for good, in a shadow root, where its styles pass a strict Content-Security-Policy. */
export function mountEditor(element: HTMLElement, { workspace, solving, pointed }: App): Editor {
  const root = element.attachShadow({ mode: "open", delegatesFocus: true });
  const settings = new Compartment();
  /** The workspace's text as the editor last saw it, the part that it holds, and which document that is. */
  let input = "";
  let excerpt = excerptAt("", 0);
  let opening = workspace.opening.value;
  let typing: { gesture: Gesture; time: number } | undefined;

  const report = ({ docChanged, selectionSet, changes, state, startState, transactions }: ViewUpdate): void => {
    const typed = transactions.every((change) => change.isUserEvent("input.type") || change.isUserEvent("delete"));
    if ((docChanged || selectionSet) && !typed) typing = undefined;
    if (!docChanged || transactions.some((change) => change.annotation(fromWorkspace))) return;
    const text = state.doc.toString();
    let whole = false;
    changes.iterChangedRanges((from, to) => {
      const isAllShown = to > 1 && to - from === startState.doc.length;
      whole ||= isAllShown || replacesAll(input, excerpt.from + from, excerpt.from + to);
    });
    // Typing or pasting over everything starts a new text, and leaves the old one as a draft.
    if (whole) excerpt = { from: 0, to: input.length, line: 1, column: 1 };
    input = input.slice(0, excerpt.from) + text + input.slice(excerpt.to);
    excerpt = { ...excerpt, to: excerpt.from + text.length };
    const gesture: Gesture = typing && Date.now() - typing.time < PAUSE ? typing.gesture : { in: "text" };
    typing = typed ? { gesture, time: Date.now() } : undefined;
    const { options } = workspace.doc.value;
    const moved = followLines(options, changes, startState.doc, state.doc, excerpt.line - 1);
    if (whole) workspace.replaceInput(input);
    else workspace.edit({ input, options: withOptions(options, moved) }, gesture);
    opening = workspace.opening.value;
  };
  const isAllSelected = ({ selection: { main }, doc }: EditorState): boolean => main.to - main.from === doc.length;
  const view = new EditorView({
    root,
    parent: root,
    extensions: [
      keys,
      marks,
      theme,
      settings.of([]),
      EditorView.updateListener.of(report),
      EditorView.clipboardOutputFilter.of((text, state) => (isAllSelected(state) ? input : text)),
      // The page as a whole takes a dropped file.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
    ],
  });
  view.scrollDOM.tabIndex = -1;

  /** Shows the part of the text around an offset, and puts the cursor there. */
  const show = (offset: number, scrollIntoView: boolean): void => {
    excerpt = excerptAt(input, offset);
    const changes = view.state.changes(difference(view.state.doc.toString(), input.slice(excerpt.from, excerpt.to)));
    const selection = { anchor: Math.min(offset - excerpt.from, changes.newLength) };
    view.dispatch({ changes, selection, scrollIntoView, annotations: fromWorkspace.of(true) });
  };
  const configure = (): void => {
    const above = excerpt.line - 1;
    const effects = settings.reconfigure([
      lineNumbers({ formatNumber: (line) => String(above + line) }),
      placeholder(t(`${workspace.problem.value}.placeholder`)),
      EditorView.contentAttributes.of({ "aria-label": t("input.label"), tabindex: "0" }),
    ]);
    view.dispatch({ effects });
  };
  const sync = (): void => {
    const [before, isNew] = [input, opening !== workspace.opening.value || !opening];
    [input, opening] = [workspace.doc.value.input, workspace.opening.value];
    if (input !== before && isNew) {
      show(0, false);
      view.scrollDOM.scrollTo(0, 0);
    } else if (input !== before) {
      const { from, insert } = difference(before, input);
      show(from + insert.length, view.hasFocus);
    } else if (excerpt.to - excerpt.from > MAX_EDITABLE) show(view.state.selection.main.head + excerpt.from, true);
    configure();
  };
  const mark = (): void => {
    const obstacle = solving.error.value;
    const range = obstacle && rangeOf(view.state.doc, excerpt, obstacle);
    // What a question is about is no fault.
    const marked = obstacle?.question ? { error: undefined, pointed: range } : { error: range, pointed: pointed.value };
    view.dispatch({ effects: setMarks.of(marked) });
  };

  // The editor cannot be changed while it reports a change of its own, so it follows a moment later.
  effect(() => {
    void [workspace.problem.value, workspace.doc.value, t("input.label")];
    queueMicrotask(sync);
  });
  effect(() => {
    void [solving.error.value, pointed.value];
    queueMicrotask(mark);
  });
  return {
    reveal(place) {
      const { line = 1, column = 1 } = place;
      show(offsetOf(input, line, column), false);
      configure();
      mark();
      const range = rangeOf(view.state.doc, excerpt, place);
      if (range) view.dispatch({ selection: { anchor: range[0], head: range[1] }, scrollIntoView: true });
      view.focus();
    },
    focus: () => view.focus(),
    selectAll() {
      selectAll(view);
      view.focus();
    },
    select(anchor, head) {
      sync();
      show(Math.min(head, input.length), false);
      const within = (offset: number): number => Math.min(offset - excerpt.from, view.state.doc.length);
      view.dispatch({ selection: { anchor: within(anchor), head: within(head) }, scrollIntoView: true });
      view.focus();
    },
  };
}

/** Returns the one change that turns a text into another, without their common start and end. */
function difference(before: string, after: string): { from: number; to: number; insert: string } {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (end < shorter - start && before[before.length - 1 - end] === after[after.length - 1 - end]) end++;
  return { from: start, to: before.length - end, insert: after.slice(start, after.length - end) };
}
