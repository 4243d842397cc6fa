/** Cells pasted into the table from a spreadsheet. */
import type { Edit } from "../../engine/types";
import type { Place } from "./places";

export interface Size {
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

/** Returns the edits that put cells in a table from a place on, and make the table larger where they need it. */
export function pasteEdits(cells: string[][], { row, col }: Place, { rows, cols }: Size): Edit[] {
  const block = sizeOf(cells);
  const more = (count: number, edit: (k: number) => Edit): Edit[] => Array.from({ length: count }, (_, k) => edit(k));
  return [
    ...more(row + block.rows - rows, (k) => ({ action: "addRow", row: rows - 1 + k })),
    ...more(col + block.cols - cols, (k) => ({ action: "addCol", col: cols - 1 + k })),
    ...cells.flatMap((line, i) =>
      line.map((text, j): Edit => ({ action: "setCell", row: row + i, col: col + j, text: text.trim() })),
    ),
  ];
}
