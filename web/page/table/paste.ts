/** Cells pasted into the table from a spreadsheet. */
import type { Edit } from "../../engine/types";
import type { Place } from "./places";

interface Size {
  rows: number;
  cols: number;
}

/** A cell as a spreadsheet copies it, and what ends it. One that holds a tab or a line break is in quotes. */
const CELL = /(?:"((?:[^"]|"")*)"|([^\t\n]*))(\t|\n|$)/g;

/** Cuts the clipboard's text into rows of cells. */
export function cellsOf(copied: string): string[][] {
  const rows: string[][] = [[]];
  for (const [, quoted, plain = "", end] of copied.replace(/\r\n?/g, "\n").replace(/\n$/, "").matchAll(CELL)) {
    rows.at(-1)?.push(quoted?.replaceAll('""', '"') ?? plain);
    if (!end) break;
    if (end === "\n") rows.push([]);
  }
  return rows;
}

export const sizeOf = (cells: string[][]): Size => ({
  rows: cells.length,
  cols: cells.reduce((most, row) => Math.max(most, row.length), 0),
});

/** A larger block would take many seconds to write. */
const [LONGEST_SIDE, MOST_CELLS] = [5000, 200_000];

export const isTooLarge = ({ rows, cols }: Size): boolean =>
  Math.max(rows, cols) > LONGEST_SIDE || rows * cols > MOST_CELLS;

/**
 * Returns the edits that put cells in a table from a place on. If they overflow it, they get rows and columns of their own
 * at the end of the data, and so leave any amounts and totals beyond it alone.
 */
export function pasteEdits(cells: string[][], { row, col }: Place, whole: Size, data: Size): Edit[] {
  const block = sizeOf(cells);
  const missing = (from: number, side: keyof Size): number =>
    from + block[side] > whole[side] ? from + block[side] - (from < data[side] ? data[side] : whole[side]) : 0;
  const growth: Edit[] = [
    { action: "addRow", row: data.rows - 1, count: missing(row, "rows") },
    { action: "addCol", col: data.cols - 1, count: missing(col, "cols") },
  ];
  return [...growth.filter(({ count }) => count), { action: "setCells", row, col, cells }];
}

/** A line with two numbers or three fields is a row of some table, and no name. */
const ROW = /\d[^\d.,\n]+\d|\d,\d|[,;|].*[,;|]/;

/** Reports whether what is pasted at the corner is a new text: rows without tabs, or cells that cover the table or bring headings. */
export function isNewText(cells: string[][], table: Size): boolean {
  const { rows, cols } = sizeOf(cells);
  if (cols === 1) return 2 * cells.filter(([line = ""]) => ROW.test(line)).length >= rows;
  return (rows >= table.rows && cols >= table.cols) || (rows > 1 && /\p{L}{2}|^\t/u.test(cells[0]?.join("\t") ?? ""));
}
