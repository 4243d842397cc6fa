/** The editor's underline for bad input, and its highlight for the cell that the picture points at. */
import { StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import type { Message } from "../../engine/saddle";
import type { Range } from "../../engine/types";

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

/** Returns a message's place in the text. A place with no length becomes the character beside it. */
export function rangeOf(doc: Text, { line, column = 1, length = 0 }: Message): Range | undefined {
  if (!line || line > doc.lines) return undefined;
  const { from, to, text } = doc.line(line);
  // The solvers count characters, and the editor counts UTF-16 units.
  const after = (characters: number): number =>
    from + [...text.slice(0, 2 * characters)].slice(0, characters).join("").length;
  const start = Math.max(from, Math.min(after(column - 1), to - 1));
  return [start, Math.max(after(column - 1 + length), Math.min(start + 1, to))];
}
