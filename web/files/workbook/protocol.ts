/** What the worker that reads a workbook hands to the page. */

/** A sheet as tab-separated text, whose lines and columns have the sheet's own numbers. */
export interface Sheet {
  name: string;
  hidden: boolean;
  /** A merged cell's value is repeated in the cells that it covers. */
  text: string;
  /** What the sheet holds: what looks like a table, a few numbers, or none. */
  content: "table" | "numbers" | "words";
  /** The hidden rows and columns that are not empty, counted from 1. */
  hiddenRows: number[];
  hiddenCols: number[];
  /** The ranges in which a value was repeated, such as "B2:D2", and the text with blanks there instead. */
  merged?: { ranges: string[]; withBlanks: string } | undefined;
  /** The first cell that holds a formula with no stored result, such as "B2". */
  uncalculated?: string | undefined;
}

export interface Workbook {
  /** Without the sheets that have no cells, such as charts, and those that a spreadsheet does not offer to unhide. */
  sheets: Sheet[];
  /** The name of the sheet that was in view when the workbook was saved. */
  active: string;
  /** The name of its file, which only the page knows. */
  name?: string;
}

/** Why a file gives no workbook, if the page has words for it. */
export class Refusal extends Error {
  constructor(readonly kind: "tooLarge" | "notWorkbook") {
    super(kind);
  }
}

export type Reply = { workbook: Workbook } | { refused: Refusal["kind"] } | { failed: string };
