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

/** Reports whether a value for people is a time, which says more than its exact count of seconds. */
export const isTime = (decimal: string): boolean => decimal.includes(":");
