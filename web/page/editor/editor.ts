import {
  history,
  historyKeymap,
  insertNewline,
  isolateHistory,
  redo,
  selectAll,
  standardKeymap,
  undo,
} from "@codemirror/commands";
import { Annotation, Compartment, EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { batch, effect } from "@preact/signals";
import type { Problem } from "../../engine/saddle";
import { MAX_EDITABLE, readingOf, withoutReading } from "../../state/doc";
import { t } from "../../text/text";
import type { App } from "../../ui/app";
import { marks, rangeOf, setMarks } from "./marks";
import { followLines, readingHistory, restoredReading, setReading } from "./reading";
import { theme } from "./theme";

/** How many characters of a huge input are shown. */
const PREVIEW = 20_000;
/** Two for each step that the history of changes keeps. */
const MOST_REPLACED = 200;

/** Marks a change that came from the workspace, and so need not go back to it. */
const fromWorkspace = Annotation.define<true>();

export interface Editor {
  /** Moves the cursor to the error. */
  reveal(): void;
  focus(): void;
  selectAll(): void;
  undo(): void;
  redo(): void;
  destroy(): void;
}

/** Mounts CodeMirror in a shadow root, where its styles pass a strict Content-Security-Policy. */
export function mountEditor(element: HTMLElement, { workspace, solving, pointed }: App): Editor {
  const root = element.attachShadow({ mode: "open", delegatesFocus: true });
  const settings = new Compartment();
  let known = "";
  let knownReading = readingOf(workspace.doc.value.options);
  // The texts that were replaced, or that replaced another. Undoing or redoing up to one starts a new text too.
  let replaced: string[] = [];
  let openings = workspace.openings;

  const report = EditorView.updateListener.of(({ docChanged, changes, state, startState, transactions }) => {
    const reading = restoredReading(transactions);
    if (!(docChanged || reading) || transactions.some((transaction) => transaction.annotation(fromWorkspace))) return;
    const before = known;
    known = state.doc.toString();
    // Typing or pasting over everything starts a new text, and leaves the old one as a draft.
    const undoOrRedo = transactions.some((change) => change.isUserEvent("undo") || change.isUserEvent("redo"));
    let whole = docChanged && undoOrRedo && replaced.includes(before) && replaced.includes(known);
    changes.iterChangedRanges((from, to) => {
      whole ||= from === 0 && to === startState.doc.length && to > 1;
    });
    if (whole) replaced = [before, known, ...replaced].slice(0, MOST_REPLACED);
    batch(() => {
      if (whole) workspace.replaceInput(known);
      else workspace.edit({ input: known });
      if (reading) workspace.edit({ options: { ...withoutReading(workspace.doc.value.options), ...reading } });
      else if (!whole) workspace.setOptions(followLines(knownReading, changes, startState.doc, state.doc));
    });
    knownReading = readingOf(workspace.doc.value.options);
  });
  const extensions: Extension = [
    history(),
    readingHistory(() => knownReading),
    keymap.of([{ key: "Enter", run: insertNewline }, ...standardKeymap, ...historyKeymap]),
    lineNumbers(),
    marks,
    theme,
    report,
    settings.of([]),
    // The page as a whole takes a dropped file.
    EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
  ];
  const view = new EditorView({ root, parent: root });
  view.scrollDOM.tabIndex = -1;

  // Each problem keeps its own history of changes.
  const states = new Map<Problem | undefined, EditorState>();
  let shown: Problem | undefined;

  const sync = (): void => {
    const [problem, { input }] = [workspace.problem.value, workspace.doc.value];
    const reading = readingOf(workspace.doc.value.options);
    const huge = input.length > MAX_EDITABLE;
    const text = huge ? `${input.slice(0, PREVIEW)}…` : input;
    if (problem !== shown || huge || view.state.readOnly) {
      states.set(shown, view.state);
      const kept = states.get(problem);
      view.setState(kept && !kept.readOnly && !huge ? kept : EditorState.create({ doc: text, extensions }));
      [shown, known, knownReading] = [problem, view.state.doc.toString(), reading];
    }
    if (openings !== workspace.openings && text !== known)
      replaced = [known, text, ...replaced].slice(0, MOST_REPLACED);
    openings = workspace.openings;
    const options = [
      EditorState.readOnly.of(huge),
      placeholder(t(`${problem}.placeholder`)),
      EditorView.contentAttributes.of({ "aria-label": t("input.label"), tabindex: "0" }),
    ];
    const reread = JSON.stringify(reading) !== JSON.stringify(knownReading);
    view.dispatch({
      changes: text === known || huge ? [] : difference(known, text),
      effects: [settings.reconfigure(options), ...(reread ? [setReading.of(reading)] : [])],
      annotations: [fromWorkspace.of(true), ...(text === known && !reread ? [] : [isolateHistory.of("full")])],
    });
    [known, knownReading] = [text, reading];
  };
  const errorRange = () => (solving.error.value ? rangeOf(view.state.doc, solving.error.value) : undefined);
  const mark = (): void => view.dispatch({ effects: setMarks.of({ error: errorRange(), pointed: pointed.value }) });

  // The editor cannot be changed while it reports a change of its own, so it follows a moment later.
  const stop = effect(() => {
    void [workspace.problem.value, workspace.doc.value, t("input.label")];
    queueMicrotask(sync);
  });
  const stopMarks = effect(() => {
    void [solving.error.value, pointed.value];
    queueMicrotask(mark);
  });
  return {
    reveal() {
      const range = errorRange();
      if (range) view.dispatch({ selection: { anchor: range[0], head: range[1] }, scrollIntoView: true });
      view.focus();
    },
    focus: () => view.focus(),
    selectAll() {
      selectAll(view);
      view.focus();
    },
    undo: () => void undo(view),
    redo: () => void redo(view),
    destroy() {
      stop();
      stopMarks();
      view.destroy();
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
