/** Turns a workbook into TSV. This module and its library load only when one is opened. */
import { unzipSync, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";

export interface Sheet {
  text: string;
  name: string;
  /** How many other sheets have something in them. */
  others: number;
}

/** Returns the first sheet that has a number. `checkSize` throws if the workbook unpacks to too much. */
export async function readSheet(bytes: Uint8Array, checkSize: (bytes: number) => void): Promise<Sheet> {
  const sheets = await readWorkbook(prepare(bytes, checkSize), { parseNumber: (digits) => ({ digits }) });
  const filled = sheets.filter(({ data }) => data.length > 0);
  const chosen = filled.find(({ data }) => data.some((row) => row.some(isNumber))) ?? filled[0];
  return {
    text: chosen?.data.map((row) => `${row.map(field).join("\t")}\n`).join("") ?? "",
    name: chosen?.sheet ?? "",
    others: Math.max(0, filled.length - 1),
  };
}

/**
 * Unpacks the workbook within the limit, and stores it again uncompressed, so that the library starts no workers.
 * The library would read an error such as #REF! as an empty cell, so those are marked as text.
 */
function prepare(bytes: Uint8Array, checkSize: (bytes: number) => void): ArrayBuffer {
  let size = 0;
  const files = unzipSync(bytes, {
    filter({ name, originalSize }) {
      const wanted = /\.(xml|rels)$/.test(name);
      size += wanted ? originalSize : 0;
      checkSize(size);
      return wanted;
    },
  });
  for (const [name, data] of Object.entries(files)) {
    if (!name.includes("worksheets/")) continue;
    files[name] = new TextEncoder().encode(
      new TextDecoder().decode(data).replace(/(<(?:\w+:)?c\s[^>]*\bt=")e"/g, '$1str"'),
    );
  }
  return zipSync(files, { level: 0 }).slice().buffer;
}

const isNumber = (cell: unknown): cell is { digits: string } =>
  typeof cell === "object" && cell !== null && "digits" in cell;

function field(cell: unknown): string {
  // A spreadsheet stores 0.1 + 0.2 with seventeen digits, but means and shows fifteen.
  if (isNumber(cell))
    return /[.e]/i.test(cell.digits) ? String(Number(Number(cell.digits).toPrecision(15))) : cell.digits;
  const text = cell instanceof Date ? cell.toISOString().replace("T00:00:00.000Z", "") : String(cell ?? "");
  return /[\t\r\n"]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
