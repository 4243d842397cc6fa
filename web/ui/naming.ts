import type { Answer } from "../engine/saddle";
import { t } from "../text/text";

export interface Naming {
  row(i: number): string;
  col(j: number): string;
}

/** Names a table's lines as the input did, or else by their numbers. */
export const namingOf = ({ names }: Answer): Naming => ({
  row: (i) => names?.rows?.[i] || String(i + 1),
  col: (j) => names?.cols?.[j] || String(j + 1),
});

/** So many lines are named in a sentence. */
const MOST_NAMED = 200;

/** Names some lines in a row, and says how many more there are. */
export function someOf(lines: number[], name: (line: number) => string): string {
  const names = lines.slice(0, MOST_NAMED).map(name).join(", ");
  return lines.length > MOST_NAMED ? t("cut.names", { names, n: lines.length - MOST_NAMED }) : names;
}

/** Reports whether a value for people is a time or a length, which says more than its exact seconds or metres. */
export const hasUnit = (decimal: string): boolean => /:|m$/.test(decimal);

/** Writes an exact value's root as people do. */
export const withRadical = (value: string): string => value.replace(/^sqrt\((\d+)\)$/, "√$1").replace("sqrt", "√");
