/** What the picture on the screen and the one on paper have in common. */
import type { XY } from "../../engine/extras";
import type { CenterPicture } from "../../engine/types";
import { figure } from "../../text/text";

/** With more points than this, only the witnesses are named. */
const MOST_NAMES = 40;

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

/** Returns the points that a picture names, or else its witnesses with their places. */
export const labelled = ({ witnesses, points = [], names }: CenterPicture): CenterPicture["witnesses"] =>
  names && points.length <= MOST_NAMES
    ? points.map((at, k) => ({ at, label: names[k] ?? "" }))
    : witnesses.map(({ at, label }) => ({ at, label: figure(label) }));

/** Returns the radius of each point's dot, to half a pixel. Its area grows with the point's weight. */
export function dotRadii({ weights = [] }: CenterPicture): number[] {
  const [heaviest, largest] = [weights.reduce((a, b) => Math.max(a, b), 0) || 1, weights.length > 100 ? 5 : 11];
  return weights.map((weight) => Math.max(1.5, Math.round(2 * largest * Math.sqrt(weight / heaviest)) / 2));
}
