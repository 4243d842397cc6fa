/** What the picture on the screen and the one on paper have in common. */
import type { XY } from "../../engine/extras";
import type { CenterPicture } from "../../engine/types";
import { figure } from "../../text/text";

/** With more points than this, only the witnesses are named. */
export const MOST_NAMES = 40;

/** The middle of what is shown at first, how far it reaches up, and the length of a unit of x in units of y. */
export interface Frame {
  center: XY;
  radius: number;
  stretch: number;
}

export function frameOf({ middle, reach, stretch, whole, degrees }: CenterPicture): Frame {
  return { center: middle, radius: whole ? Math.max(reach, 1.5) : reach || (degrees ? 0.01 : 1), stretch };
}

/** Returns the corners of a diamond, with the first again at the end. */
export const diamond = ([x, y]: XY, radius: number): XY[] => [
  [x - radius, y],
  [x, y + radius],
  [x + radius, y],
  [x, y - radius],
  [x - radius, y],
];

type Label = CenterPicture["witnesses"][number];

/** Returns what a picture names, the most important first: any candidates, and its points or else its witnesses with their places. */
export function labelled({ witnesses, points = [], weights, names, candidates = [] }: CenterPicture): Label[] {
  const sites = candidates.slice(0, MOST_NAMES).map(({ at, name }) => ({ at, label: name }));
  if (!names || points.length > MOST_NAMES)
    return [...sites, ...witnesses.map(({ at, label }) => ({ at, label: figure(label) }))];
  const named = points.map((at, k) => ({ at, label: names[k] ?? "", weight: weights?.[k] ?? 0 }));
  return [...sites, ...named.sort((a, b) => b.weight - a.weight)];
}

/** The size of a label's letters, in pixels. */
const [LETTER, LINE] = [6.8, 14];

export const halfWidthOf = (text: string): number => (text.length * LETTER) / 2 + 2;

/** Returns a way to put each label in the first of some middles, in pixels, that leaves it clear of some marks and of those before it. */
export function labelPlacer(marks: XY[] = []): (text: string, middles: XY[]) => XY | undefined {
  const taken = marks.map((at): [...XY, half: number] => [...at, LINE / 2]);
  return (text, middles) => {
    const half = halfWidthOf(text);
    const free = middles.find(([x, y]) =>
      taken.every(([u, v, other]) => Math.abs(x - u) >= half + other || Math.abs(y - v) >= LINE),
    );
    if (free) taken.push([...free, half]);
    return free;
  };
}

/** Leaves out the labels that would overprint others in a graph on paper. */
export function apart(labels: Label[], [left, right]: XY, [bottom, top]: XY): Label[] {
  const [side, place] = [340, labelPlacer()];
  return labels.filter(({ at: [x, y], label }) =>
    place(label, [[(side * (x - left)) / (right - left), (side * (y - bottom)) / (top - bottom)]]),
  );
}

/** Returns where the arrow of each pull ends, given the length of the longest. */
export function pullsOf({ pulls = [], points = [], center: [x, y], stretch }: CenterPicture, longest: number): XY[] {
  return points.flatMap(([u, v], k): XY[] => {
    const share = (longest * (pulls[k] ?? 0)) / Math.hypot(stretch * (u - x), v - y);
    return share ? [[x + share * (u - x), y + share * (v - y)]] : [];
  });
}

/** Returns the radius of each point's dot, to half a pixel. Its area grows with the point's weight. */
export function dotRadii({ weights = [] }: CenterPicture): number[] {
  const [heaviest, largest] = [weights.reduce((a, b) => Math.max(a, b), 0) || 1, weights.length > 100 ? 5 : 11];
  return weights.map((weight) => Math.max(1.5, Math.round(2 * largest * Math.sqrt(weight / heaviest)) / 2));
}
