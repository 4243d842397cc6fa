/** What the state needs to know of each problem. app.js hands it the list. */
import type { Doc } from "../drafts/doc";
import type { Options } from "../engine/options";
import type { Answer, Problem, Request } from "../engine/saddle";
import { type PlainKey, t } from "../text/text";

/** The code of a name that has a story, which says in a sentence what the numbers stand for. */
type ExampleName = { [K in PlainKey]: `${K}.story` extends PlainKey ? K : never }[PlainKey];

export interface Example {
  name: ExampleName;
  /** An example with names takes its text from the catalogue. */
  input: string | { key: PlainKey };
  options?: Options;
}

/** A tab goes by the name of its first problem. */
export type Tab = Exclude<Problem, "bimatrix">;

export interface ProblemSetup {
  /** The problem whose tab it shares, if it has none of its own. */
  tab?: Tab;
  /** The first is an everyday one, with names. The tab's own problem opens on it. */
  examples: [Example, ...Example[]];
  /** Reports whether an answer's numbers could as well be costs as scores, so that the page should ask. */
  needsDirection?(answer: Answer): boolean;
  /** Returns the options that an edit brings with it, given the answer that was shown and whether it stood long enough to be seen. */
  carry?(answer: Answer, before: Doc, after: Doc, wasSeen: boolean): Options;
  /** Returns the options that a new text starts with in the page, where its answer shows that they differ from the defaults. */
  usual?(answer: Answer, options: Options): Options | undefined;
  /** Extras to ask for along with the answer. */
  alsoWant?(request: Request): NonNullable<Request["want"]>;
}

/** The problems, in the order of their tabs. */
export type ProblemSetups = Record<Problem, ProblemSetup>;

export function exampleDoc({ input, options = {} }: Omit<Example, "name">): Doc {
  return { input: typeof input === "string" ? input : t(input.key), options, answer: "" };
}
