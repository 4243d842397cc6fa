import type { Options } from "../engine/options";

/** What the user has in one tab. A link holds its first four fields. */
export interface Doc {
  input: string;
  options: Options;
  answer: string;
  /** The optimum is hidden until the user asks for it. */
  practice?: true | undefined;
  /** The name of the file or the generated test that the text came from. */
  name?: string | undefined;
  /** The text was pasted, typed or opened here, so the page may ask for its direction. A link takes the default. */
  unasked?: true | undefined;
}

export const isBlank = (text: string): boolean => !/\S/.test(text);

/** A longer document does not fit the session, and is only in its draft. */
export const LONGEST_IN_SESSION = 400_000;

export const isLong = ({ input, answer }: Pick<Doc, "input" | "answer">): boolean =>
  input.length + answer.length > LONGEST_IN_SESSION;
