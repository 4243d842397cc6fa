/** Lays a graph out in pixels, so that whatever draws it needs only lines, dots and labels. */

import { type ScaleLinear, scaleLinear } from "d3-scale";
import type { XY } from "../../engine/extras";
import { figure } from "../../text/text";
import { clip, longest } from "../figure/measures";
import type { Axis, DotPen, Graph, LinePen } from "./blocks";

/** Its y runs down. */
interface Plot {
  width: number;
  height: number;
  lines: { pen: LinePen; points: XY[] }[];
  dots: { pen: DotPen; at: XY; radius: number }[];
  labels: Label[];
}

interface Label {
  text: string;
  at: XY;
  anchor: "start" | "middle" | "end";
  strong?: boolean;
}

type Scale = ScaleLinear<number, number>;

export const WIDEST = 560;
/** About the width of a label's letter, and the height of its line. */
const [LETTER, LINE] = [7, 13];
const RADII: Record<DotPen, number> = { point: 2.5, ring: 7, best: 4.5, spot: 7 };

const round = (pixels: number): number => Math.round(10 * pixels) / 10;
const written = (tick: number): string => figure(String(Number(tick.toPrecision(12))));

/** Returns an axis's ticks, without those that would come within a gap of the one that stands out. */
function ticksOf({ tick }: Axis, scale: Scale, count: number, gap: number): [number, string][] {
  const clear = scale.ticks(count).filter((at) => !tick || Math.abs(scale(at) - scale(tick[0])) > gap);
  return [...clear.map((at): [number, string] => [at, written(at)]), ...(tick ? [tick] : [])];
}

/** Returns the lines of an axis's ticks, given the ends of the line at some pixel. */
function rules({ tick }: Axis, scale: Scale, ends: (pixel: number) => XY[]): Plot["lines"] {
  const rule = (pen: LinePen, at: number): Plot["lines"][number] => ({ pen, points: ends(round(scale(at))) });
  return [...scale.ticks(5).map((at) => rule("grid", at)), ...(tick ? [rule("guide", tick[0])] : [])];
}

export function plot(graph: Graph, width = WIDEST): Plot {
  const [x, y] = [scaleLinear().domain(graph.x.range), scaleLinear().domain(graph.y.range)];
  if (!graph.square) y.nice(5);
  const named = graph.lines.flatMap(({ name, points }) => (name ? { text: clip(name, 10), end: points.at(-1) } : []));
  const left = longest([...y.ticks(5).map(written), graph.y.tick?.[1] ?? ""]) * LETTER + 14;
  const across = width - left - Math.max(1, longest(named.map(({ text }) => text))) * LETTER - 14;
  const [top, side] = [30, Math.min(across, graph.y.tick ? 240 : 360)];
  const [right, bottom] = graph.square ? [left + side, top + side] : [left + across, top + 192];
  x.range([left, right]);
  y.range([bottom, top]);
  const place = (at: XY): XY => [round(x(at[0])), round(y(at[1]))];

  const widest = longest(x.ticks(5).map(written)) * LETTER;
  const xs = ticksOf(graph.x, x, widest > 50 ? 2 : 5, (widest + (graph.x.tick?.[1].length ?? 0) * LETTER) / 2 + 8);
  const ys = ticksOf(graph.y, y, 5, LINE);
  const label = (text: string, anchor: Label["anchor"], u: number, v: number, strong = false): Label => ({
    text,
    anchor,
    strong,
    at: [round(u), round(v)],
  });
  // A label that is centred is kept within the picture.
  const centred = (text: string, u: number, v: number, strong?: boolean): Label => {
    const half = (text.length * LETTER) / 2;
    return label(text, "middle", Math.max(half, Math.min(width - half, u)), v, strong);
  };
  // The lines' names are pushed apart where they would overlap.
  let below = -Infinity;
  const names = named
    .map(({ text, end = [0, 0] }) => ({ text, at: place(end) }))
    .sort((a, b) => a.at[1] - b.at[1])
    .map(({ text, at }) => {
      below = Math.max(at[1], below + LINE);
      return label(text, "start", at[0] + 7, below);
    });
  return {
    width,
    height: Math.max(bottom + 42, below + 10),
    lines: [
      ...rules(graph.y, y, (v) => [
        [left, v],
        [right, v],
      ]),
      ...rules(graph.x, x, (u) => [
        [u, top],
        [u, bottom],
      ]),
      ...graph.lines.map(({ pen, points }) => ({ pen, points: points.map(place) })),
    ],
    dots: graph.dots.map(({ pen, at, radius = RADII[pen] }) => ({ pen, at: place(at), radius })),
    labels: [
      label(graph.y.title, "start", 0, 9),
      centred(graph.x.title, (left + right) / 2, bottom + 31),
      ...ys.map((tick) => label(tick[1], "end", left - 7, y(tick[0]), tick === graph.y.tick)),
      ...xs.map((tick) => centred(tick[1], x(tick[0]), bottom + 13, tick === graph.x.tick)),
      ...names,
      // A short name stands aside, clear of a line that runs up through its dot.
      ...graph.dots.flatMap(({ name, at }) =>
        name ? centred(clip(name, 28), x(at[0]) + (name.length < 3 ? 12 : 0), y(at[1]) - 15, name.length < 3) : [],
      ),
    ],
  };
}
