import { MAX_INPUT_BYTES } from "../../engine/protocol";
import { Refusal } from "./protocol";

/** A sheet's fields by row and column, counted from 0. Empty ones are holes, which forEach and filter pass over. */
export type Grid = string[][];

export const isNumber = (field: string): boolean => /^[-−]?\p{Sc}?[\d.][\d.,: ]*(e[-+]?\d+|%|\p{Sc})?$/u.test(field);

export const indicesOf = (sparse: unknown[]): number[] => Object.keys(sparse).map(Number);

/** Returns the columns that have a field in them, in order. */
export function usedColumns(grid: Grid): number[] {
  const used: boolean[] = [];
  for (const row of Object.values(grid)) {
    row.forEach((_, j) => {
      used[j] = true;
    });
  }
  return indicesOf(used);
}

/** Returns tab-separated text, in which an empty row is an empty line. */
export function textOf(grid: Grid): string {
  const width = grid.reduce((most, row) => Math.max(most, row.length), 0);
  let length = 0;
  const lines = Array.from(grid, (row) => {
    const line = row ? `${row.join("\t")}${"\t".repeat(width - row.length)}\n` : "\n";
    length += line.length;
    if (length > MAX_INPUT_BYTES) throw new Refusal("tooLarge");
    return line;
  });
  return lines.join("");
}
