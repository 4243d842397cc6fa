/** A centre's places and costs, in words. */
import type { XY } from "../../engine/extras";
import type { Answer, Center } from "../../engine/saddle";
import type { CenterCost, CenterGiven, CenterPicture } from "../../engine/types";
import { figure, type PlainKey, say, t } from "../../text/text";
import { type Block, list, paragraph } from "../../ui/description/blocks";
import { pictureOf } from "../../ui/extras";

export const centerOf = (answer: Answer): Center => answer.center as Center;

export const written = ({ degrees }: CenterPicture, { x, y }: Record<"x" | "y", string | number>): string =>
  degrees ? t("center.inDegrees", { x, y }) : figure(`(${x}, ${y})`);

/** A picture's longitudes run on past the 180th meridian. This takes a place back to how it is written. */
export const wrapped = ({ degrees }: CenterPicture, [x, y]: XY): XY =>
  degrees && Math.abs(x) > 180 ? [Number((x - 360 * Math.round(x / 360)).toFixed(10)), y] : [x, y];

/** The picture has the coordinates as floats, which are sure of 15 digits. */
const coordinate = (x: number): string =>
  Math.abs(x) < 1e15 && Number(x.toPrecision(15)) === x ? String(x) : `≈${Number(x.toPrecision(15))}`;

export const axesOf = ({ degrees }: CenterPicture): [string, string] =>
  degrees ? [t("center.longitude"), t("center.latitude")] : ["x", "y"];

/** Names the points as the input did, or else by their numbers. */
export const pointName = ({ names }: CenterPicture, k: number): string => names?.[k] || String(k + 1);

/** Lists the points under the input's own headings, with their distances if those are given. */
export function pointList(answer: Answer, points: XY[], distances?: string[]): Block[] {
  const drawing = pictureOf(answer, "center");
  const { weights } = drawing;
  const head = [
    answer.names?.rowTitle || t("center.point"),
    ...axesOf(drawing),
    ...(weights ? [answer.names?.valueTitle || t("center.weight")] : []),
    ...(distances ? [t("center.distance")] : []),
  ];
  return list(t("center.point"), head, points, (at, k) => [
    pointName(drawing, k),
    ...[...wrapped(drawing, at), ...(weights?.slice(k, k + 1) ?? [])].map(coordinate).map(figure),
    ...(distances?.slice(k, k + 1).map(figure) ?? []),
  ]);
}

export function placeName(drawing: CenterPicture, at: XY): string {
  const [x, y] = wrapped(drawing, at);
  return written(drawing, { x, y });
}

export function placeTitle(answer: Answer): string {
  const { candidates, squared, total, degrees } = pictureOf(answer, "center");
  if (candidates) return t("center.at.candidate");
  return squared && total ? t("center.at.gravity") : t(`center.at.${degrees ? "ground" : centerOf(answer).place}`);
}

/** Writes the answer's place, after its name if it is a candidate. */
export function bestPlace(answer: Answer): string {
  const [drawing, center] = [pictureOf(answer, "center"), centerOf(answer)];
  const place = drawing.label ? figure(drawing.label) : written(drawing, center);
  return center.name ? `${center.name}: ${place}` : place;
}

export function valueTitle(answer: Answer): PlainKey {
  const { total, squared, weighted } = pictureOf(answer, "center");
  if (squared) return `center.value.squared.${total ? "total" : "worst"}`;
  if (total) return weighted ? "center.value.weightedTotal" : "center.value.total";
  return weighted ? "center.value.weighted" : "center.value";
}

/** Returns the number of different corners that the region of optimal centres has. */
export const cornersOf = ({ optima }: CenterPicture): number => new Set(optima.map(String)).size;

/** Says how many centres are as good. */
export function howMany(drawing: CenterPicture): string {
  if (drawing.count === "1") return t("center.singleCell");
  if (drawing.count) return t("center.count", { n: drawing.count });
  return t((["center.single", "center.segment"] as const)[cornersOf(drawing) - 1] ?? "center.rectangle");
}

export function priced({ cost, excess, percent, isLess }: CenterCost): string {
  if (isLess) return t("center.price.less", { cost });
  if (!excess) return t("center.price.same", { cost });
  return percent ? t("center.price.percent", { cost, excess, percent }) : t("center.price.more", { cost, excess });
}

export const bestGiven = ({ label, price }: CenterGiven): string =>
  price.excess || price.isLess ? t("center.given", { label, price: priced(price) }) : t("center.atGiven", { label });

/** Returns what a length on the ground is multiplied by, if anything. */
export function weightUnit(answer: Answer): string | undefined {
  const { degrees, weighted } = pictureOf(answer, "center");
  if (degrees && weighted) return t("center.timesWeight", { title: answer.names?.valueTitle || t("center.weight") });
}

/** Says by how much a cost is more than the least, for a table. */
export const excessOf = ({ excess = "", percent }: CenterCost): string =>
  excess ? figure(`+${excess.replace("≈", "")}${percent ? ` (${percent}%)` : ""}`) : "–";

/** Ranks the candidates, if there are any. */
export function ranking(answer: Answer): Block[] {
  const drawing = pictureOf(answer, "center");
  const { candidates = [], anywhereSays } = drawing;
  const head = [t("center.candidate"), t("center.placeColumn"), t("center.costColumn"), t("center.overAnywhere")];
  const ranked = list(t("center.candidates"), head, candidates, (one) => [
    one.name,
    written(drawing, one),
    figure(one.price.cost),
    excessOf(one.price),
  ]);
  return anywhereSays ? [...ranked, paragraph(say(anywhereSays))] : ranked;
}
