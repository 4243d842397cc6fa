/** The extras that the solvers send for pictures and steps. The Go types of the same names say what each field is. */
import type { Answer, Lines, Message } from "../engine/saddle";

export type Range = [from: number, to: number];
export type Cell = [row: number, col: number];
export type XY = [x: number, y: number];

export interface Layout {
  cells: (Range | null)[];
  decimalComma?: boolean;
  records?: Range[];
  count?: Range;
  next?: [string, string, string];
}

export interface Heat {
  rows: number;
  cols: number;
  blockRows: number;
  blockCols: number;
  shades: number[];
  low: string;
  high: string;
  cells?: string[];
}

export interface EnvelopeData {
  side: "row" | "col";
  ends: [string, string];
  lines: XY[];
  names: string[];
  corners: XY[];
  best: XY;
  at: string;
  value: string;
}

type SomeLines = { [side in keyof Lines]: number[] | null };

export interface Board {
  rows: string[];
  cols: string[];
  cells: string[][];
  changed?: Cell[];
  marked?: Cell[];
  ticked?: SomeLines;
  struck?: SomeLines;
}

export interface Step extends Message {
  board: Board;
  graph?: EnvelopeData;
}

export interface Lesson {
  steps: Step[];
}

export interface Naming {
  row(i: number): string;
  col(j: number): string;
}

/** Names a table's lines as the input did, or else by their numbers. */
export const namingOf = ({ names }: Answer): Naming => ({
  row: (i) => names?.rows?.[i] || String(i + 1),
  col: (j) => names?.cols?.[j] || String(j + 1),
});
