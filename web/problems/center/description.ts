import type { XY } from "../../engine/extras";
import type { Answer } from "../../engine/saddle";
import type { CenterCompare, CenterPicture } from "../../engine/types";
import { figure, t, wordUnchecked } from "../../text/text";
import {
  type Block,
  type Description,
  type DotPen,
  type Graph,
  type Legend,
  type List,
  legend,
  paragraph,
  withLead,
} from "../../ui/description/blocks";
import { extraOf, pictureOf } from "../../ui/extras";
import { apart, diamond, dotRadii, frameOf, labelled, pullsOf } from "./geometry";
import { posed } from "./statement";
import {
  axesOf,
  bestGiven,
  bestPlace,
  cornersOf,
  excessOf,
  howMany,
  placeName,
  placeTitle,
  pointList,
  priced,
  ranking,
  valueTitle,
} from "./words";

const measured = ({ origin }: CenterPicture): Legend["items"] =>
  origin ? [["none", t("center.origin", { origin })]] : [];

function solved(answer: Answer): Block[] {
  const drawing = pictureOf(answer, "center");
  const { points, distances } = drawing;
  if (!points || !distances) return [paragraph(t("cut.points"))];
  return [...pointList(answer, points, distances), ...legend(measured(drawing))];
}

function graphs(answer: Answer): Block[] {
  const drawing = pictureOf(answer, "center");
  const { center, radius, witnesses, planeOptimum, optima, cells, count, sides, outlines = [] } = drawing;
  const witnessPlaces = witnesses.map(({ at }) => at);
  const { points = witnessPlaces } = drawing;
  // A graph cuts nothing off, so its frame takes in every outline.
  const { center: middle, radius: least, stretch } = frameOf(drawing);
  const beyond = outlines.flat().map(([x, y]) => Math.max(stretch * Math.abs(x - middle[0]), Math.abs(y - middle[1])));
  const reach = 1.2 * Math.max(least, ...beyond);
  const across: XY = [middle[0] - reach / stretch, middle[0] + reach / stretch];
  const up: XY = [middle[1] - reach, middle[1] + reach];
  const dots = (pen: DotPen, places: XY[]): Graph["dots"] => places.map((at) => ({ pen, at }));
  const radii = dotRadii(drawing);
  const graph: Graph = {
    kind: "graph",
    label: t("center.picture"),
    x: { title: axesOf(drawing)[0], range: across },
    y: { title: axesOf(drawing)[1], range: up },
    square: true,
    lines: outlines.map((outline) => ({ pen: "line", points: outline })),
    dots: [
      ...dots("spot", cells ?? []),
      ...points.map((at, k) => ({ pen: "point" as const, at, radius: radii[k] })),
      ...dots("ring", witnessPlaces),
      ...dots("best", [center]),
      ...dots("ring", drawing.candidates?.map(({ at }) => at) ?? []),
      ...apart(labelled(drawing), across, up).map(({ at, label }) => ({ pen: "point" as const, at, name: label })),
    ],
  };
  const items: Legend["items"] = [["best", t("center.legend.center")]];
  if (drawing.candidates) items.push(["ring", t("center.legend.candidate")]);
  else if (witnesses.length) items.push(["ring", t("center.legend.witness")]);
  if (drawing.pulls) {
    graph.lines.push(...pullsOf(drawing, least / 3).map((end) => ({ pen: "bold" as const, points: [center, end] })));
    items.push(["bold", t("center.legend.pulls")]);
  }
  if (sides) {
    const isFramed = ([x, y]: XY): boolean => across[0] <= x && x <= across[1] && up[0] <= y && y <= up[1];
    const straight = [up.map((y): XY => [center[0], y]), across.map((x): XY => [x, center[1]])];
    for (const line of drawing.medians ?? straight) graph.lines.push({ pen: "dashed", points: line.filter(isFramed) });
    items.push(["dashed", t("center.legend.medianLines")]);
  }
  if (cells) items.push(["spot", t("center.legend.cells", { n: count ?? "" })]);
  else if (cornersOf(drawing) > 1) {
    graph.lines.push({ pen: "bold", points: [...optima, optima[0]] });
    items.push(["bold", t("center.legend.optima")]);
  }
  if (planeOptimum) {
    graph.lines.push({ pen: "guide", points: diamond(planeOptimum, radius - 1) });
    items.push(["guide", t("center.legend.planeOptimum")]);
  }
  if (drawing.weights) items.push(["none", t("center.legend.weights")]);
  return [graph, ...legend([...items, ...measured(drawing)])];
}

export function comparison({ methods }: CenterCompare): List {
  const head = [t("compare.method"), t("center.placeColumn"), t("compare.value"), t("compare.distance")];
  const rows = methods.map(({ objective, metric, place, value, distance }) => [
    wordUnchecked(`compare.${objective}.${metric}`),
    figure(place),
    figure(value),
    distance.excess ? `${figure(distance.cost)}, ${excessOf(distance)}` : figure(distance.cost),
  ]);
  return { kind: "list", label: t("compare.title"), head, rows };
}

/** Says what the centre of gravity costs in distance, since it is often taken for the place that costs least. */
export function gravityRemark({ methods: [best, gravity] }: CenterCompare): string {
  if (!best || !gravity?.distance.excess) return t("center.gravity.same");
  return t("center.gravity.more", { price: priced(gravity.distance), place: best.place });
}

export const isGravity = ({ squared, total, candidates }: CenterPicture): boolean =>
  Boolean(squared && total && !candidates);

function summary(answer: Answer): Block[] {
  const drawing = pictureOf(answer, "center");
  const [given, compared] = [extraOf(answer, "center", "given").value, extraOf(answer, "center", "compare").value];
  const place = withLead(`${placeTitle(answer)}:`, bestPlace(answer));
  if (drawing.candidates) return [place, ...ranking(answer)];
  if (compared && isGravity(drawing)) return [place, paragraph(gravityRemark(compared))];
  return [place, paragraph(given ? `${howMany(drawing)} ${bestGiven(given)}` : howMany(drawing))];
}

/** So many optimal cells fit a key. */
const FEW_CELLS = 12;

function alternatives(answer: Answer): Block[] {
  const drawing = pictureOf(answer, "center");
  const { cells, optima, center } = drawing;
  const named = (places: XY[]): string => [...new Set(places.map((at) => placeName(drawing, at)))].join(", ");
  const others = cells && cells.length <= FEW_CELLS && named(cells.filter((at) => `${at}` !== `${center}`));
  const text = drawing.count ? others : cornersOf(drawing) > 1 && t("key.corners", { places: named(optima) });
  return text ? [withLead(t("key.equal"), text)] : [];
}

export const description: Description = {
  extras: ["given", "compare"],
  alternatives: { extras: [], of: alternatives },
  posed,
  valueTitle,
  summary,
  solved,
  graphs,
};
