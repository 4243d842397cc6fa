/** The two readings of merged cells. */
import type { Range } from "@e965/xlsx";
import { type Grid, isNumber, usedColumns } from "./grid";

/** Visits the cells that a range covers beside its first, in the rows that are not empty. */
function eachCovered(grid: Grid, { s: first, e: last }: Range, visit: (row: string[], j: number) => void): void {
  grid.slice(first.r, last.r + 1).forEach((row, k) => {
    for (let j = k ? first.c : first.c + 1; j <= last.c; j++) visit(row, j);
  });
}

/** Empties the covered cells. A file may keep old values there, which no spreadsheet shows. */
export function clearCovered(grid: Grid, ranges: Range[]): void {
  for (const range of ranges) eachCovered(grid, range, (row, j) => delete row[j]);
}

/**
 * Repeats each range's value, and returns the ranges that changed. A title stays as it is,
 * and so do empty rows and columns, which were merged only to make room.
 */
export function repeatMerged(grid: Grid, ranges: Range[]): Range[] {
  const used = new Set(usedColumns(grid));
  return ranges.filter((range) => {
    const first = grid[range.s.r] ?? [];
    const field = first[range.s.c];
    if (!field) return false;
    const isTitle = !isNumber(field) && range.s.r === range.e.r && first.filter(Boolean).length === 1;
    if (isTitle) return false;
    let changed = false;
    eachCovered(grid, range, (row, j) => {
      if (!used.has(j)) return;
      row[j] = field;
      changed = true;
    });
    return changed;
  });
}
