/** The parts of the question. It is one sentence, whose bold words are the user's headings or menus. */
import { type ComponentChild, Fragment, type JSX } from "preact";
import type { Answer } from "../engine/saddle";
import { type Key, type PlainKey, piecesOf, type SlotOf, t } from "../text/text";
import { Select, type SelectProps } from "./controls";
import { clip } from "./figure/measures";
import { nounOf, type Side } from "./naming";

/** A longer heading, such as a survey's question, is no noun. */
const LONGEST_NOUN = 24;

/** Words a template with elements in its slots. Each keeps the focus when the words around it change. */
export const sentence = <K extends Key>(code: K, parts: Record<SlotOf<K>, ComponentChild>): ComponentChild[] =>
  piecesOf(code).map((piece, k) => (k % 2 ? <Fragment key={piece}>{parts[piece as SlotOf<K>]}</Fragment> : piece));

export const heading = (text: string): JSX.Element => <b>{clip(text, LONGEST_NOUN)}</b>;

/** Calls a row or a column what the input does, or else by a word of ours. */
export function noun(answer: Answer | undefined, side: Side, otherwise: PlainKey): ComponentChild {
  const own = nounOf(answer, side);
  return own && own.length <= LONGEST_NOUN ? heading(own) : t(otherwise);
}

/**
 * A few words of a sentence, under the unseen control that changes them. A visible control would let the line
 * break between itself and a comma that follows.
 */
export const Term = ({ words, children }: { words: string; children: JSX.Element }): JSX.Element => (
  <span class="term">
    <span aria-hidden="true">{words}</span>
    {children}
  </span>
);

/** A term that opens a menu, whose options may say more. */
export const Menu = ({ words, ...select }: SelectProps & { words: string }): JSX.Element => (
  <Term words={words}>
    <Select {...select} />
  </Term>
);
