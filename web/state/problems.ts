/** What the state needs to know of each problem. app.js hands it the list. */
import type { Doc } from "../drafts/doc";
import type { Options } from "../engine/options";
import type { Answer, Problem, Request } from "../engine/saddle";
import { type PlainKey, t } from "../text/text";

/** The codes for which the catalogue also has the code with some ending. */
type KeyBefore<Ending extends string> = { [K in PlainKey]: `${K}${Ending}` extends PlainKey ? K : never }[PlainKey];

/** A text to open, and the code of its name. One with words has no `input`: the catalogue has it as NAME.text. */
export type Sample = { options?: Options } & (
  | { name: PlainKey; input: string }
  | { name: KeyBefore<".text">; input?: undefined }
);

/** A sample with a story, NAME.story, which says in a sentence what the numbers stand for. */
export type Example = Sample & { name: KeyBefore<".story"> };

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

export function exampleDoc({ name, input, options = {} }: Sample): Doc {
  return { input: input === undefined ? t(`${name}.text`) : input, options, answer: "" };
}
