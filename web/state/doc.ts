import { type Doc, isBlank } from "../drafts/doc";
import { type Options, READING } from "../engine/options";
import type { Problem, Request } from "../engine/saddle";

/** Of a longer input, the editor holds only an excerpt. */
export const MAX_EDITABLE = 4 << 20;

const isReading = ([name]: [string, string]): boolean => READING.some((reading) => reading === name);

export const readingOf = (options: Options): Options => Object.fromEntries(Object.entries(options).filter(isReading));

export const withoutReading = (options: Options): Options =>
  Object.fromEntries(Object.entries(options).filter((option) => !isReading(option)));

/** The options that Undo goes through with the text: how it is read, and what was added to it by hand. */
const UNDONE = [...READING, "limits", "withdrawn", "hold", "optional", "candidates"] as const;

export const isSameStep = (a: Options, b: Options): boolean => UNDONE.every((name) => a[name] === b[name]);

/** Returns some options with those of an earlier step, and with the roster that it kept to. */
export const asAtStep = (options: Options, step: Options): Options =>
  withOptions(options, Object.fromEntries([...UNDONE, "keep" as const].map((name) => [name, step[name] ?? ""])));

/** Returns options with some changed. An empty value unsets one. */
export const withOptions = (options: Options, change: Options): Options =>
  Object.fromEntries(Object.entries({ ...options, ...change }).filter(([, value]) => value));

/** The solvers check the options' values. */
export const requestOf = (problem: Problem, { input, options }: Omit<Doc, "answer">): Request =>
  ({ ...options, problem, input }) as Request;

/** The editor knows one kind of line ending, and the places that the solvers give must agree with it. */
export const withLineFeeds = (text: string): string =>
  text.length > MAX_EDITABLE ? text : text.replace(/\r\n?/g, "\n");

/** Reports whether a change to a stretch leaves only white space of a text, and so starts a new one. One letter is no text yet. */
export const replacesAll = (text: string, from: number, to: number): boolean =>
  to - from > 1 && isBlank(text.slice(0, from)) && isBlank(text.slice(to));

/** A stretch of a text, and what takes its place. */
export type Splice = [range: readonly [from: number, to: number], insert: string];

/** Replaces stretches of a text that do not overlap. */
export function splice(text: string, changes: Splice[]): string {
  let [result, done] = ["", 0];
  for (const [[from, to], insert] of [...changes].sort(([a], [b]) => a[0] - b[0])) {
    result += text.slice(done, from) + insert;
    done = to;
  }
  return result + text.slice(done);
}
