/** The extras that the solvers send: pictures, steps and what-if. Their Go types say what each field is. */
import type { Lines, Message, Pair } from "./saddle";

export type Range = [from: number, to: number];
export type Cell = [row: number, col: number];
export type XY = [x: number, y: number];
export type Box = [left: number, bottom: number, right: number, top: number];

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

export interface AssignmentDrawing {
  heat: Heat;
  row?: string[];
  col?: string[];
  slack?: string[];
  layout?: Layout;
}

export interface CellReport {
  value?: string;
  slack?: string;
  chosen: boolean;
  from?: string;
  to?: string;
  instead?: Plan;
}

export interface Plan {
  decimal: string;
  loss: string;
  pairs: Pair[];
}

export interface Ranking {
  plans: Plan[];
}

export interface Opposite {
  decimal: string;
}

export interface Unique<Other> {
  unique: boolean;
  other: Other;
}

export interface Edge {
  bars: number[];
  payoffs?: string[];
  best?: boolean[];
}

export interface GameDrawing {
  heat: Heat;
  row: Edge;
  col: Edge;
  saddles?: Cell[];
  dominated?: Lines;
  envelope?: EnvelopeData;
  layout?: Layout;
}

export interface CenterDrawing {
  origin?: string;
  center: XY;
  radius: number;
  pins: { at: XY; label: string }[];
  whole: boolean;
  trap?: XY;
  optima: XY[];
  count?: string;
  cells?: XY[];
  points?: XY[];
  names?: string[];
  density?: { view: Box; side: number; counts: number[] };
  partial?: boolean;
  layout?: Layout;
}
