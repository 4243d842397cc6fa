import type { Options } from "../engine/options";

/** What the user has in one problem's tab. */
export interface Doc {
  input: string;
  options: Options;
  answer: string;
  /** The doubts about this text that the user has let stand. Links and drafts do not hold them. */
  settled?: string[];
}
