import type { Answer } from "../engine/saddle";

export interface Naming {
  row(i: number): string;
  col(j: number): string;
}

/** Names a table's lines as the input did, or else by their numbers. */
export const namingOf = ({ names }: Answer): Naming => ({
  row: (i) => names?.rows?.[i] || String(i + 1),
  col: (j) => names?.cols?.[j] || String(j + 1),
});
