/** Turns the library's sheet into text, and notes what the text cannot show. */
import { type CellObject, utils, type WorkSheet } from "@e965/xlsx";
import { fieldOf, textField } from "./field";
import { type Grid, indicesOf, isNumber, textOf, usedColumns } from "./grid";
import { clearCovered, repeatMerged } from "./merged";
import type { Sheet } from "./protocol";

interface BookSettings {
  date1904: boolean;
  /** The file asks a spreadsheet to calculate it on opening. */
  recalculate: boolean;
}

export function sheetOf(source: WorkSheet, settings: BookSettings): Omit<Sheet, "name" | "hidden"> {
  const { grid, uncalculated } = gridOf(source["!data"] ?? [], settings);
  const merges = source["!merges"] ?? [];
  clearCovered(grid, merges);
  const withBlanks = textOf(grid);
  const ranges = repeatMerged(grid, merges).map((range) => utils.encode_range(range));
  const hiddenRows = indicesOf(grid).filter((i) => source["!rows"]?.[i]?.hidden || source["!rows"]?.[i]?.hpt === 0);
  const hiddenCols = usedColumns(grid).filter((j) => source["!cols"]?.[j]?.hidden || source["!cols"]?.[j]?.width === 0);
  return {
    text: ranges.length ? textOf(grid) : withBlanks,
    content: uncalculated ? "table" : contentOf(grid),
    hiddenRows: hiddenRows.map((i) => i + 1),
    hiddenCols: hiddenCols.map((j) => j + 1),
    merged: ranges.length ? { ranges, withBlanks } : undefined,
    uncalculated,
  };
}

const isFormula = (cell: CellObject): boolean => cell.f !== undefined || cell.F !== undefined;

/** A formula with no result is written out, so that the text cannot pass for a table with a blank or a zero there. */
function gridOf(cells: CellObject[][], { date1904, recalculate }: BookSettings): { grid: Grid; uncalculated?: string } {
  // A program that calculates nothing may store zero for every result.
  const placeholders = recalculate && cells.every((row) => row.every((cell) => !isFormula(cell) || !hasResult(cell)));
  const grid: Grid = [];
  let uncalculated: string | undefined;
  cells.forEach((row, r) => {
    row.forEach((cell, c) => {
      const missing = isFormula(cell) && (placeholders || cell.t === "z");
      if (missing) uncalculated ??= utils.encode_cell({ r, c });
      const field = missing ? textField(`=${cell.f ?? cell.F}`) : fieldOf(cell, date1904);
      if (!field) return;
      grid[r] ??= [];
      grid[r][c] = field;
    });
  });
  return { grid, uncalculated };
}

const hasResult = ({ t, v }: CellObject): boolean => t === "e" || t === "b" || Boolean(v);

/** A table has at least two rows of several numbers, or of a number and two names. A cover has neither. */
function contentOf(grid: Grid): Sheet["content"] {
  const numbered = grid.filter((row) => row.some(isNumber));
  const full = numbered.filter((row) => row.filter(Boolean).length > 2 || row.filter(isNumber).length > 1);
  if (full.length > 1) return "table";
  return numbered.length ? "numbers" : "words";
}
