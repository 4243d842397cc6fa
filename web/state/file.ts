/** What is kept of the file that a text came from, so that it can be read in another way. */
import type { Options } from "../engine/options";
import type { Message } from "../engine/saddle";
import { decode } from "../files/decode";
import type { Sheet, Workbook } from "../files/workbook/protocol";
import { message } from "../text/text";
import { withOptions } from "./doc";
import { formatRanges } from "./ranges";

/** A text file that was not taken for UTF-8. */
export interface EncodedFile {
  bytes: Uint8Array;
  encoding: string;
}

export interface ShownSheet {
  /** Who picked it: the user, the workbook as its active sheet, or the page for want of one with numbers. */
  pickedBy: "user" | "workbook" | "page";
  /** Whether merged cells repeat their value or are blank, once the user has said. */
  merged?: "repeat" | "blank";
}

export interface WorkbookFile {
  workbook: Workbook;
  /** The sheet that the text came from. */
  sheet: Sheet;
  /** How the text was made of it, until the text is edited. */
  shown?: ShownSheet;
}

export type OpenFile = EncodedFile | WorkbookFile;

export const asWorkbook = (file: OpenFile | undefined): WorkbookFile | undefined =>
  file && "workbook" in file ? file : undefined;

/** Returns the sheet that the text came from, as long as the text is unedited. */
function uneditedSheet(file: OpenFile | undefined): Sheet | undefined {
  const book = asWorkbook(file);
  return book?.shown && book.sheet;
}

export function textOf(file: OpenFile): string {
  if ("bytes" in file) return decode(file.bytes, file.encoding);
  return (file.shown?.merged === "blank" && file.sheet.merged?.withBlanks) || file.sheet.text;
}

/** What was known about a text does not hold for an edited one. A workbook's sheets can still be opened. */
export const afterEdit = (file: OpenFile | undefined): OpenFile | undefined =>
  file && "workbook" in file ? { workbook: file.workbook, sheet: file.sheet } : undefined;

/** Returns why the text must not be solved as it stands, which the text alone may not show. */
export function errorOf(file: OpenFile | undefined): Message | undefined {
  const cell = uneditedSheet(file)?.uncalculated;
  return cell ? message("file.uncalculated", { cell }) : undefined;
}

/** Returns the options that have the reader ask about what a sheet hides. Unlike the sheet, they outlast an edit. */
export function hiddenIn(file: OpenFile | undefined): Options {
  const { hiddenRows = [], hiddenCols = [] } = uneditedSheet(file) ?? {};
  return withOptions({}, { hiddenRows: formatRanges(hiddenRows), hiddenCols: formatRanges(hiddenCols) });
}

/** Reports whether the text came from a sheet that hides rows or columns. An edit does not tell which are left. */
export const hidesRowsOrColumns = (file: OpenFile | undefined): boolean =>
  file !== undefined && "workbook" in file && file.sheet.hiddenRows.length + file.sheet.hiddenCols.length > 0;
