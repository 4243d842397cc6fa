/** Places in the table, and the moves between them. */
import type { TableCell, TableColumn, TableRow, TableView } from "../../engine/types";
import type { Side } from "../../ui/naming";
import type { Loaded } from "./loader";

/** A cell, counted from 0. Row −1 holds the columns' headers, and column −1 the rows'. */
export interface Place {
  row: number;
  col: number;
}

/** All that the table tells of a row or a column, apart from its cells. */
export type Header = TableRow | TableColumn;

/** The rows or the columns from one to another, in either order. */
export interface Picked {
  side: Side;
  anchor: number;
  head: number;
}

export const isSame = (a: Place, b: Place): boolean => a.row === b.row && a.col === b.col;

export const isCell = ({ row, col }: Place): boolean => row >= 0 && col >= 0;

export const placeOfHeader = (side: Side, index: number): Place => ({ row: -1, col: -1, [side]: index });

/** Returns whether a header is a row's or a column's. */
export const sideOf = ({ row }: Place): Side => (row < 0 ? "col" : "row");

export const spanOf = ({ anchor, head }: Picked): [first: number, count: number] => [
  Math.min(anchor, head),
  Math.abs(head - anchor) + 1,
];

export function isPicked(picked: Picked, index: number): boolean {
  const [first, count] = spanOf(picked);
  return index >= first && index < first + count;
}

export const headersOf = (view: TableView, side: Side): Header[] => (side === "row" ? view.lines : view.columns);

export const headerAt = ({ view, window }: Loaded, side: Side, index: number): Header | undefined =>
  headersOf(view, side)[index - window[side]];

export const cellAt = ({ view, window }: Loaded, { row, col }: Place): TableCell | undefined =>
  view.lines[row - window.row]?.cells[col - window.col];

/** Returns the nearest cell or header. The corner is neither. */
export function inside({ view }: Loaded, { row, col }: Place): Place {
  const place = { row: Math.max(-1, Math.min(row, view.rows - 1)), col: Math.max(-1, Math.min(col, view.cols - 1)) };
  return place.row < 0 && place.col < 0 ? { row: -1, col: 0 } : place;
}

/** Returns the next cell in reading order, or the one before. A new row starts past the names, unless they are asked for. */
export function following(loaded: Loaded, { row, col }: Place, step: 1 | -1, names: boolean): Place | undefined {
  const { rows, cols, columns } = loaded.view;
  if (col + step >= 0 && col + step < cols) return { row, col: col + step };
  if (row + step < 0 || row + step >= rows) return undefined;
  const data = names || loaded.window.col ? 0 : columns.findIndex(({ role }) => role !== "names" && role !== "skipped");
  return { row: row + step, col: step > 0 ? Math.max(0, data) : cols - 1 };
}
