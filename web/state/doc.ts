import { MAX_INPUT_BYTES } from "../engine/protocol";
import type { Problem, Request } from "../engine/saddle";
import { Trouble } from "../text/text";

/** A longer input is shown as a read-only preview. */
export const MAX_EDITABLE = 4 << 20;

export const tooLarge = (code: "limit.bytes" | "link.tooLarge"): Trouble =>
  new Trouble(code, { most: String(MAX_INPUT_BYTES >> 20) });

/** The options that say how one particular text is to be read. */
export const READING = [
  "separator",
  "comma",
  "sizeLine",
  "header",
  "index",
  "totals",
  "blank",
  "layout",
  "columns",
] as const;
export const OPTIONS = ["sense", "place", "format", "as", ...READING] as const;
export type Options = Partial<Record<(typeof OPTIONS)[number], string>>;

/** What the user has in one problem's tab. */
export interface Doc {
  input: string;
  options: Options;
  answer: string;
}

export const withoutReading = (options: Options): Options =>
  Object.fromEntries(Object.entries(options).filter(([name]) => !READING.some((reading) => reading === name)));

/** The solvers check the options' values. */
export const requestOf = (problem: Problem, { input, options }: Omit<Doc, "answer">): Request =>
  ({ ...options, problem, input }) as Request;

/** The editor knows one kind of line ending, and the places that the solvers give must agree with it. */
export const withLineFeeds = (text: string): string =>
  text.length > MAX_EDITABLE ? text : text.replace(/\r\n?/g, "\n");
