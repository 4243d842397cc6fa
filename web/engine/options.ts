/** The fields of a request that the page keeps with a text, and writes in links and drafts. */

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
