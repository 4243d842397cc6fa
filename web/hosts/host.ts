import type { Engine } from "../engine/engine";

/** What differs between the site and the single file. */
export interface Host {
  engine: Engine;
  /** The fragment of a link that the page was saved with, or "". */
  saved: string;
  /** Returns the text of the single file. */
  singleFile(): Promise<string>;
}
