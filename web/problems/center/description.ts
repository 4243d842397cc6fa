import type { XY } from "../../engine/extras";
import type { Answer } from "../../engine/saddle";
import type { CenterPicture } from "../../engine/types";
import { t } from "../../text/text";
import {
  type Block,
  type Description,
  type DotPen,
  type Graph,
  type Legend,
  legend,
  paragraph,
} from "../../ui/description/blocks";
import { extraOf, pictureOf } from "../../ui/extras";
import { diamond, dotRadii, frameOf, labelled } from "./geometry";
import { posed } from "./statement";
import {
  axesOf,
  bestGiven,
  centerOf,
  cornersOf,
  howMany,
  placeName,
  placeTitle,
  pointList,
  valueTitle,
  written,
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
  const { points = witnesses.map(({ at }) => at) } = drawing;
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
      ...dots(
        "ring",
        witnesses.map(({ at }) => at),
      ),
      ...dots("best", [center]),
      ...labelled(drawing).map(({ at, label }) => ({ pen: "point" as const, at, name: label })),
    ],
  };
  const items: Legend["items"] = [["best", t("center.legend.center")]];
  if (witnesses.length) items.push(["ring", t("center.legend.witness")]);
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

function summary(answer: Answer): Block[] {
  const [drawing, given] = [pictureOf(answer, "center"), extraOf(answer, "center", "given").value];
  return [
    { kind: "paragraph", lead: `${placeTitle(answer)}:`, text: written(drawing, centerOf(answer)) },
    paragraph(given ? `${howMany(drawing)} ${bestGiven(given)}` : howMany(drawing)),
  ];
}

/** So many optimal cells fit a key. */
const FEW_CELLS = 12;

function alternatives(answer: Answer): Block[] {
  const drawing = pictureOf(answer, "center");
  const { cells, optima, center } = drawing;
  const named = (places: XY[]): string => [...new Set(places.map((at) => placeName(drawing, at)))].join(", ");
  const others = cells && cells.length <= FEW_CELLS && named(cells.filter((at) => `${at}` !== `${center}`));
  const text = drawing.count ? others : cornersOf(drawing) > 1 && t("key.corners", { places: named(optima) });
  return text ? [{ kind: "paragraph", lead: t("key.equal"), text }] : [];
}

export const description: Description = {
  ...{ extras: ["given"], alternatives: { extras: [], of: alternatives } },
  ...{ posed, valueTitle, summary, solved, graphs },
};
