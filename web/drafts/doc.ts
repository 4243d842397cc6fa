import type { Options } from "../engine/options";

/** What the user has in one problem's tab. */
export interface Doc {
  input: string;
  options: Options;
  answer: string;
}
