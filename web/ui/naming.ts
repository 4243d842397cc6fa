import type { Answer, Message } from "../engine/saddle";
import { say, t, wordUnchecked } from "../text/text";
import { extraOf } from "./extras";

export type Side = "row" | "col";

export interface Naming {
  row(i: number): string;
  col(j: number): string;
  /** The input's own headings for a row, a column and a cell, where it has them. */
  titles?: Partial<Record<Side | "value", string | undefined>>;
}

/** Names a table's rows and columns as the input did, or else by their numbers. */
export const namingOf = ({ names }: Answer): Naming => ({
  row: (i) => names?.rows?.[i] || String(i + 1),
  col: (j) => names?.cols?.[j] || String(j + 1),
  titles: { row: names?.rowTitle, col: names?.colTitle, value: names?.valueTitle },
});

/** Names a cell, as in "Ada → Till". */
export const pairName = (names: Naming, row: number, col: number): string => `${names.row(row)} → ${names.col(col)}`;

/** Stands for a wording or a heading that is not there. */
const MISSING = "\0";

/** Returns the heading of a side's names. A survey's choices have theirs in the list of seats. */
export function headingOf(answer: Answer | undefined, side: Side): string | undefined {
  const ofSeats =
    side === "col" && answer?.ranks ? extraOf(answer, "transport", "picture").value?.choiceTitle : undefined;
  return answer?.names?.[`${side}Title`] || ofSeats;
}

/** Returns the input's heading for a side, if it says what each row, or each column, is. "Name" does not. */
export function nounOf(answer: Answer | undefined, side: Side): string | undefined {
  const title = headingOf(answer, side);
  return title && !/name|mail|^(id|code|title|код)$|имя|фио|фамилия|название/i.test(title) ? title : undefined;
}

/**
 * Words a message about an answer in the user's terms. The catalogue may have its code after "contest.", for a
 * contest's input, or after "titled.", for an input that has the headings which that wording needs.
 */
export function sayOf(answer: Answer | undefined, message: Message): string {
  const { rowTitle, colTitle } = answer?.names ?? {};
  const code = (answer?.contest ? "contest." : rowTitle || colTitle ? "titled." : "") + message.code;
  const option = answer?.ranks ? t("transport.ranked.col") : MISSING; // a survey has no heading for its choices
  const nouns = { rowTitle: nounOf(answer, "row") ?? MISSING, colTitle: nounOf(answer, "col") ?? option };
  const fits = !wordUnchecked(code, nouns, MISSING).includes(MISSING);
  return say(fits ? { ...message, code, args: { ...message.args, ...nouns } } : message);
}

/** Reports whether an input has the form of a contest's, even if it is outside the limits or solved in another way. */
export const isContestForm = (answer: Answer | undefined): boolean => answer?.notes[0]?.sized === true;

/** Returns the proof in words. */
export const whyOf = (answer: Answer): string => answer.why.map((reason) => sayOf(answer, reason)).join(" ");

/** Returns who goes without, in words. */
export const shortageOf = ({ shortage }: Answer): string => shortage?.says.map(say).join(" ") ?? "";

/** So many items are named in a sentence. */
const MOST_NAMED = 200;

/** Names the first of some items for a sentence, and says how many more there are. */
export function someOf(items: number[], name: (item: number) => string): string {
  const named = items.slice(0, MOST_NAMED).map(name);
  const names = named.join(named.some((one) => one.includes(", ")) ? "; " : ", ");
  return items.length > MOST_NAMED ? t("cut.names", { names, n: items.length - MOST_NAMED }) : names;
}

/** Reports whether a value for people is a time or a length, which says more than its exact seconds or metres. */
export const hasUnit = (decimal: string): boolean => /:|m²?$/.test(decimal);

/** Writes an exact value's root as people do. */
export const withRadical = (value: string): string => value.replace(/^sqrt\((\d+)\)$/, "√$1").replace("sqrt", "√");
