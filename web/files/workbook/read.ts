/** Reads an .xlsx file with SheetJS. */
import { type CellObject, read, type WorkBook } from "@e965/xlsx";
import { MAX_INPUT_BYTES } from "../../engine/protocol";
import { Refusal, type Sheet, type Workbook } from "./protocol";
import { sheetOf } from "./sheet";
import { unpack } from "./unpack";

/** What the library reads from workbook.xml, beyond its declared types. */
type Settings = WorkBook["Workbook"] & { WBView?: { activeTab?: number }[]; CalcPr?: { fullCalcOnLoad?: string } };

const [HIDDEN, VERY_HIDDEN] = [1, 2];

/** Only with cellStyles does the library report hidden rows and columns, number formats and formulas with no result. */
const OPTIONS = { type: "array", dense: true, cellStyles: true, cellHTML: false } as const;

/** The library knows the built-in East Asian and Thai formats only if it formats every cell, which takes twice as long. */
function parse(bytes: Uint8Array): WorkBook {
  const book = read(bytes, { ...OPTIONS, cellText: false });
  const lacksFormat = (row: CellObject[]): boolean => row.some(({ t, z }) => t === "n" && z === undefined);
  return Object.values(book.Sheets).some((sheet) => sheet?.["!data"]?.some(lacksFormat)) ? read(bytes, OPTIONS) : book;
}

export function readWorkbook(bytes: Uint8Array): Workbook {
  const book = parse(unpack(bytes));
  const settings: Settings = book.Workbook ?? {};
  const date1904 = Boolean(settings.WBProps?.date1904);
  const recalculate = ["1", "true"].includes(String(settings.CalcPr?.fullCalcOnLoad));

  const sheets: Sheet[] = [];
  let length = 0;
  for (const [k, name] of book.SheetNames.entries()) {
    const visibility = settings.Sheets?.[k]?.Hidden;
    if (visibility === VERY_HIDDEN) continue;
    const source = book.Sheets[name];
    if (!source) throw new Error(`the sheet "${name}" is damaged`); // the library passes over it
    const sheet = sheetOf(source, { date1904, recalculate });
    length += sheet.text.length;
    if (length > MAX_INPUT_BYTES) throw new Refusal("tooLarge");
    if (sheet.text) sheets.push({ name, hidden: visibility === HIDDEN, ...sheet });
  }
  return { sheets, active: book.SheetNames[settings.WBView?.[0]?.activeTab ?? 0] ?? "" };
}
