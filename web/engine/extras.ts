/** Names for the parts of the extras, whose own types are generated into types.ts. */
import type { ExtraName, Problem } from "./saddle";
import type { Extras } from "./types";

export type Cell = [row: number, col: number];
export type XY = [x: number, y: number];
export type Box = [left: number, bottom: number, right: number, top: number];

/** The names of a problem's extras. */
export type ExtraOf<P extends Problem> = keyof Extras[P] & ExtraName;
