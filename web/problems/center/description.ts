import type { XY } from "../../engine/extras";
import type { Answer, Center } from "../../engine/saddle";
import type { CenterPicture } from "../../engine/types";
import { t } from "../../text/text";
import {
  type Block,
  type Description,
  type DotPen,
  type Graph,
  type Legend,
  legend,
  list,
  paragraph,
} from "../../ui/description/blocks";
import { pictureOf } from "../../ui/extras";
import { namingOf } from "../../ui/naming";

/** With more points than this, only the witnesses are named. */
const MOST_NAMES = 40;

export const written = ({ x, y }: Center): string => `(${x}, ${y})`;

export const centerOf = (answer: Answer): Center => answer.center as Center;

/** Says how many centres are as good. */
export function howMany(answer: Answer): string {
  const { count, optima } = pictureOf(answer, "center");
  const single = optima.every((corner) => String(corner) === String(optima[0]));
  return count ? t("center.count", { n: count }) : t(single ? "center.single" : "center.segment");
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
export const labelled = ({ pins, points = [], names }: CenterPicture): CenterPicture["pins"] =>
  names && points.length <= MOST_NAMES ? points.map((at, k) => ({ at, label: names[k] ?? "" })) : pins;

/** The picture has the coordinates as floats, which are sure of 15 digits. */
const coordinate = (x: number): string =>
  Math.abs(x) < 1e15 && Number(x.toPrecision(15)) === x ? String(x) : `≈${Number(x.toPrecision(15))}`;

const measured = ({ origin }: CenterPicture): Legend["items"] =>
  origin ? [["none", t("center.origin", { origin })]] : [];

function solved(answer: Answer): Block[] {
  const drawing = pictureOf(answer, "center");
  if (!drawing.points) return [paragraph(t("cut.points"))];
  const name = namingOf({ ...answer, names: { rows: drawing.names ?? [] } }).row;
  const head = [t("center.point"), "x", "y"];
  return [
    ...list(t("center.point"), head, drawing.points, (at, k) => [name(k), ...at.map(coordinate)]),
    ...legend(measured(drawing)),
  ];
}

function graphs(answer: Answer): Block[] {
  const drawing = pictureOf(answer, "center");
  const { center, radius, pins, trap, optima, cells, count, points = pins.map(({ at }) => at) } = drawing;
  const reach = 1.2 * radius || 1;
  const dots = (pen: DotPen, places: XY[]): Graph["dots"] => places.map((at) => ({ pen, at }));
  const graph: Graph = {
    kind: "graph",
    label: t("center.picture"),
    x: { title: "x", range: [center[0] - reach, center[0] + reach] },
    y: { title: "y", range: [center[1] - reach, center[1] + reach] },
    square: true,
    lines: [{ pen: "line", points: diamond(center, radius) }],
    dots: [
      ...dots("spot", cells ?? []),
      ...dots("point", points),
      ...dots(
        "ring",
        pins.map(({ at }) => at),
      ),
      ...dots("best", [center]),
      ...labelled(drawing).map(({ at, label }) => ({ pen: "point" as const, at, name: label })),
    ],
  };
  const items: Legend["items"] = [
    ["best", t("center.legend.center")],
    ["ring", t("center.legend.witness")],
  ];
  if (cells) items.push(["spot", t("center.legend.cells", { n: count ?? "" })]);
  else if (new Set(optima.map(String)).size > 1) {
    graph.lines.push({ pen: "bold", points: [...optima, optima[0]] });
    items.push(["bold", t("center.legend.optima")]);
  }
  if (trap) {
    graph.lines.push({ pen: "guide", points: diamond(trap, radius - 1) });
    items.push(["guide", t("center.legend.planeOptimum")]);
  }
  return [graph, ...legend([...items, ...measured(drawing)])];
}

export const description: Description = {
  valueTitle: () => "center.value",
  summary: (answer) => [
    { kind: "paragraph", lead: `${t(`center.at.${centerOf(answer).place}`)}:`, text: written(centerOf(answer)) },
    paragraph(howMany(answer)),
  ],
  solved,
  graphs,
};
