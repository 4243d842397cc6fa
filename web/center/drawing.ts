import type { Layout, XY } from "../figure/types";

export type Box = [left: number, bottom: number, right: number, top: number];

/** The Go type of the same name says what each field is. */
export interface Drawing {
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
