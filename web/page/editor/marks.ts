/** The editor's underline for bad input, and its highlight for the cell that the picture points at. */
import { StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import type { Message } from "../../engine/saddle";
import type { Range } from "../../engine/types";
import type { Excerpt } from "./excerpt";

export const setMarks = StateEffect.define<{ error: Range | undefined; pointed: Range | undefined }>();

export const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(old, transaction) {
    const next = transaction.effects.find((effect) => effect.is(setMarks))?.value;
    if (!next) return transaction.docChanged ? Decoration.none : old;
    const { doc } = transaction.state;
    const mark = (range: Range | undefined, name: string) =>
      range && range[0] < range[1] && range[1] <= doc.length ? [Decoration.mark({ class: name }).range(...range)] : [];
    const line = next.error ? [Decoration.line({ class: "cm-errorLine" }).range(doc.lineAt(next.error[0]).from)] : [];
    return Decoration.set([...line, ...mark(next.error, "cm-error"), ...mark(next.pointed, "cm-pointed")], true);
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Returns a message's place in an excerpt, if it is there. A place with no length becomes the character beside it. */
export function rangeOf(doc: Text, excerpt: Excerpt, message: Message): Range | undefined {
  const line = (message.line ?? 0) - excerpt.line + 1;
  const column = (message.column ?? 1) - (line === 1 ? excerpt.column - 1 : 0);
  if (line < 1 || line > doc.lines || column < 1) return undefined;
  const { from, to, text } = doc.line(line);
  if (column > text.length + 1) return undefined;
  // The solvers count characters, and the editor counts UTF-16 units.
  const after = (characters: number): number =>
    from + [...text.slice(0, 2 * characters)].slice(0, characters).join("").length;
  const start = Math.max(from, Math.min(after(column - 1), to - 1));
  return [start, Math.max(after(column - 1 + (message.length ?? 0)), Math.min(start + 1, to))];
}
