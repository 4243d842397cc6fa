/** Lays a table's picture out in the width that it has. */

import type { Cell } from "../../engine/extras";
import type { Margin, Matrix } from "../description/matrix";
import { clip, DIGIT, indices, longest, MOST_NUMBERS } from "./measures";

/** One direction of the table: down for the rows, across for the columns. */
export interface Axis {
  count: number;
  start: number;
  pitch: number;
  end: number;
  /** The rows or columns that are labelled, with their labels. */
  labels: [index: number, text: string][];
}

export interface Geometry {
  rows: Axis;
  cols: Axis;
  /** The cells are large enough to show their numbers. */
  numbers: boolean;
  /** The angle by which the columns' labels are turned. */
  turn: number;
  /** Where each margin starts, and how thick it is. */
  right: Strip[];
  bottom: Strip[];
  width: number;
  height: number;
}

export interface Strip extends Margin {
  at: number;
  size: number;
}

/** The least distance between two labels, the height of a cell with a number, and the gap before a margin. */
const [LINE, ROW, GAP] = [11, 30, 8];

export function layOut({ heat, names, right, bottom }: Matrix, room: number): Geometry {
  const few = heat.cells !== undefined && heat.cells.length <= MOST_NUMBERS;
  const letters = room < 420 ? 9 : 18;
  const sample = (count: number, name: (k: number) => string): string[] =>
    [...indices(Math.min(count, 200)), count - 1].map((k) => clip(name(k), letters));
  const [rowNames, colNames] = [sample(heat.rows, names.row), sample(heat.cols, names.col)];
  const left = longest([...rowNames, ...bottom.map(({ title, bars }) => (bars || few ? title : ""))]) * 7 + 12;

  const digits = few ? longest([...(heat.cells ?? []), ...bottom.flatMap(({ texts }) => texts ?? [])]) : 0;
  const tight = Math.max(30, digits * DIGIT + (bottom.some(({ strong }) => strong) ? 14 : 8));
  const thickness = ({ title, texts }: Margin, shown: boolean): number =>
    Math.max(title.length * 6.4, shown ? longest(texts ?? []) * DIGIT : 0, 32) + 10;
  const beside = (margins: Margin[], shown: boolean): number =>
    margins.reduce((sum, m) => sum + thickness(m, shown) + GAP, 0);
  // A small table that is a little too wide scrolls, which is better than losing its numbers.
  const wide = left + heat.cols * tight + beside(right, true);
  const numbers = few && wide <= Math.max(1.5 * room, heat.cols <= 8 ? 1400 : 0);

  const written = numbers || (heat.cells !== undefined && heat.rows <= 60 && room > 420);
  const rightShown = right.filter(({ bars, texts }) => bars || (written && texts));
  const space = Math.max(120, room - left - Math.max(beside(rightShown, written), 14) - 7);
  const roomy = Math.max(64, longest(colNames) * 7 + 10);
  const across = numbers ? Math.max(tight, Math.min(roomy, space / heat.cols)) : Math.min(40, space / heat.cols);
  const down = rowHeight(heat, numbers, across);

  const numbered = colNames.every((name) => /^\d+$/.test(name));
  const label = longest(colNames) * 7 + 6;
  const turned = !numbered && label > across;
  const turn = turned ? (across < 20 ? 90 : 60) : 0;
  const top = turned ? label * 0.9 + 10 : 22;
  const axis = (count: number, start: number, pitch: number, need: number, name: (k: number) => string): Axis => {
    const every = stride(need / pitch);
    const named = indices(Math.floor(count / every)).map((k) => (k + 1) * every - 1);
    return { count, start, pitch, end: start + count * pitch, labels: named.map((k) => [k, clip(name(k), letters)]) };
  };
  const rows = axis(heat.rows, top, down, down < LINE ? 3 * LINE : LINE, names.row);
  const cols = axis(heat.cols, left, across, turned ? (across < 9 ? LINE : 9) : label, names.col);

  const stack = (margins: Margin[], from: number, size: (margin: Margin) => number, shown: boolean): Strip[] => {
    let at = from;
    return margins.map((margin) => {
      const strip = { ...margin, texts: shown ? margin.texts : undefined, at: at + GAP, size: size(margin) };
      at = strip.at + strip.size;
      return strip;
    });
  };
  const rightStrips = stack(rightShown, cols.end, (margin) => thickness(margin, written), written);
  const bottomShown = bottom.filter(({ bars, texts }) => bars || (numbers && texts));
  const bottomStrips = stack(bottomShown, rows.end, ({ bars }) => (bars ? 40 : 20), numbers);
  const reach = (strips: Strip[], from: number): number => strips.reduce((_, { at, size }) => at + size, from) + 6;
  const overhang = cols.end + (turn === 90 ? 6 : label / 2) - across / 2;
  const width = Math.max(reach(rightStrips, cols.end), overhang);
  const height = reach(bottomStrips, rows.end);
  return { rows, cols, numbers, turn, right: rightStrips, bottom: bottomStrips, width, height };
}

/** Returns a row's height, given a column's width: enough for a number, for a name, or else a share of the picture. */
function rowHeight({ rows, cells }: Matrix["heat"], numbers: boolean, across: number): number {
  if (numbers) return ROW + (rows <= 6 ? 6 : 0);
  if (cells && rows <= 60) return Math.max(13, Math.min(24, across));
  return Math.min(520, Math.max(240, across * rows)) / rows;
}

/** Returns the least of 1, 2, 5, 10, 20, … that is at least the given number. */
function stride(least: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, least)));
  return power * ([1, 2, 5].find((step) => step * power >= least) ?? 10);
}

/** With more marks than this, they would be slow to draw and would hide the shades. */
const MOST_MARKS = 4000;

/** Returns the cells to mark: all of them, or one in every few. */
export function thinned(cells: Cell[]): Cell[] {
  const every = Math.ceil(cells.length / MOST_MARKS);
  return cells.filter((_, k) => k % every === 0);
}

/** Returns the cell at a point of the picture. Where cells are too small to aim at, it prefers a mark that is near. */
export function cellNear({ rows, cols }: Geometry, marks: Cell[], x: number, y: number): Cell {
  const [i, j] = [(y - rows.start) / rows.pitch, (x - cols.start) / cols.pitch];
  let [cell, least]: [Cell, number] = [[Math.floor(i), Math.floor(j)], GAP];
  for (const mark of Math.min(rows.pitch, cols.pitch) < 1 / 8 ? marks : []) {
    const distance = Math.hypot((mark[0] + 0.5 - i) * rows.pitch, (mark[1] + 0.5 - j) * cols.pitch);
    if (distance < least) [cell, least] = [mark, distance];
  }
  return cell;
}
