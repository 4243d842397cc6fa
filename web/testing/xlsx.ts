/** Writes small .xlsx files, with nothing in common with the library that reads them. */
import { strToU8, zipSync } from "fflate";

/** A number, an inline string, nothing, a number in a format (a built-in one by its id), or a cell's own XML. */
export type Cell = number | string | null | { value: number; format: string | number } | { type?: string; xml: string };

export interface SheetSpec {
  name?: string;
  /** A sheet without rows is a chart sheet. */
  rows?: Cell[][];
  state?: "hidden" | "veryHidden";
  active?: boolean;
  hiddenRows?: number[];
  hiddenCols?: number[];
  merges?: string[];
}

const MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
const OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const PACKAGE = "http://schemas.openxmlformats.org/package/2006";
const FIRST_CUSTOM_FORMAT = 164;

type Formats = (string | number)[];

const escaped = (text: string): string => text.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const each = <T>(items: T[] | undefined, write: (item: T, k: number) => string): string =>
  (items ?? []).map(write).join("");
const columnName = (j: number): string =>
  (j < 26 ? "" : columnName(Math.floor(j / 26) - 1)) + String.fromCharCode(65 + (j % 26));

function cellXml(cell: Cell, at: string, formats: Formats): string {
  if (cell === null) return "";
  if (typeof cell === "number") return `<c r="${at}"><v>${cell}</v></c>`;
  if (typeof cell === "string") return `<c r="${at}" t="inlineStr"><is><t>${escaped(cell)}</t></is></c>`;
  if ("xml" in cell) return `<c r="${at}"${cell.type ? ` t="${cell.type}"` : ""}>${cell.xml}</c>`;
  return `<c r="${at}" s="${formats.push(cell.format) - 1}"><v>${cell.value}</v></c>`;
}

function sheetXml({ rows, hiddenRows, hiddenCols, merges }: SheetSpec, formats: Formats): string {
  if (!rows) return `<chartsheet xmlns="${MAIN}"></chartsheet>`;
  const data = each(rows, (row, i) => {
    const cells = each(row, (cell, j) => cellXml(cell, columnName(j) + (i + 1), formats));
    return `<row r="${i + 1}"${hiddenRows?.includes(i + 1) ? ' hidden="1"' : ""}>${cells}</row>`;
  });
  return `<worksheet xmlns="${MAIN}">
    <cols>${each(hiddenCols, (j) => `<col min="${j}" max="${j}" width="9" hidden="1"/>`)}</cols>
    <sheetData>${data}</sheetData>
    <mergeCells>${each(merges, (range) => `<mergeCell ref="${range}"/>`)}</mergeCells>
  </worksheet>`;
}

function stylesXml(formats: Formats): string {
  const id = (format: string | number, k: number) => (typeof format === "number" ? format : FIRST_CUSTOM_FORMAT + k);
  const custom = each(formats, (format, k) =>
    typeof format === "string" ? `<numFmt numFmtId="${id(format, k)}" formatCode="${escaped(format)}"/>` : "",
  );
  const styles = each(formats, (format, k) => `<xf numFmtId="${id(format, k)}"/>`);
  return `<styleSheet xmlns="${MAIN}"><numFmts>${custom}</numFmts><cellXfs>${styles}</cellXfs></styleSheet>`;
}

export function xlsx(sheets: SheetSpec[], { date1904 = false, recalculate = false } = {}): Uint8Array<ArrayBuffer> {
  const formats: Formats = [0];
  const type = (part: string, kind: string): string =>
    `<Override PartName="/xl/${part}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${kind}+xml"/>`;
  const entries = each(
    sheets,
    ({ name = "Costs", state = "visible" }, k) =>
      `<sheet name="${escaped(name)}" sheetId="${k + 1}" state="${state}" r:id="s${k}"/>`,
  );
  const relations = each(
    sheets,
    ({ rows }, k) => `<Relationship Id="s${k}" Type="${OFFICE}/${rows ? "work" : "chart"}sheet" Target="s${k}.xml"/>`,
  );
  const active = sheets.findIndex((sheet) => sheet.active);
  const parts = {
    "[Content_Types].xml": `<Types xmlns="${PACKAGE}/content-types">${type("workbook", "sheet.main")}${type("styles", "styles")}</Types>`,
    "xl/workbook.xml": `<workbook xmlns="${MAIN}" xmlns:r="${OFFICE}">
      <workbookPr date1904="${date1904}"/>
      <bookViews><workbookView activeTab="${Math.max(0, active)}"/></bookViews>
      <sheets>${entries}</sheets>
      <calcPr fullCalcOnLoad="${recalculate}"/>
    </workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships xmlns="${PACKAGE}/relationships">${relations}</Relationships>`,
    ...Object.fromEntries(sheets.map((sheet, k) => [`xl/s${k}.xml`, sheetXml(sheet, formats)])),
    "xl/styles.xml": stylesXml(formats),
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]))).slice();
}
