/** Finds the cell that an error or a question is about. */

import type { TableView, Window } from "../../engine/types";
import type { Sought } from "../../state/mode";
import type { Place } from "./places";

type Look = (window: Window) => Promise<TableView>;

/** The side of the corner that is searched when the text's lines are not the table's rows. */
const CORNER = 60;
/** How many cells of a row are searched at once, and in all. */
const STRETCH = 500;
const WIDEST = 5000;

/** Returns the last row that starts on a line of the text, or before it. Empty lines and comments are not rows. */
async function rowOfLine(look: Look, line: number): Promise<number> {
  let [low, high] = [0, line - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    const [row] = (await look({ row: middle, col: 0, rows: 1, cols: 0 })).lines;
    if (row && row.number <= line) low = middle;
    else high = middle - 1;
  }
  return low;
}

async function faultIn(look: Look, window: Window): Promise<Place | undefined> {
  for (const [i, { cells, role }] of (await look(window)).lines.entries()) {
    const j = cells.findIndex(({ kind }) => kind === "invalid" || (kind === "absent" && role === "data"));
    if (j >= 0) return { row: window.row + i, col: window.col + j };
  }
  return undefined;
}

/** Returns the first cell at fault on the error's line, else one in the table's corner, else the start of that line. */
export async function locate({ line = 1, rows, cols }: Sought, look: Look): Promise<Place> {
  if (rows ?? cols) return { row: await rowOfLine(look, rows?.[0] ?? 1), col: (cols?.[0] ?? 1) - 1 };
  const row = await rowOfLine(look, line);
  for (let col = 0; col < WIDEST; col += STRETCH) {
    const place = await faultIn(look, { row, col, rows: 1, cols: STRETCH });
    if (place) return place;
  }
  return (await faultIn(look, { row: 0, col: 0, rows: CORNER, cols: CORNER })) ?? { row, col: 0 };
}
