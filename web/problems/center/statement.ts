import type { XY } from "../../engine/extras";
import type { Answer } from "../../engine/saddle";
import type { CenterPicture } from "../../engine/types";
import { t } from "../../text/text";
import { type Block, type Graph, paragraph } from "../../ui/description/blocks";
import { pictureOf } from "../../ui/extras";
import { apart, dotRadii, MOST_NAMES } from "./geometry";
import { axesOf, centerOf, pointList, pointName, written } from "./words";

export function posed(answer: Answer): Block[] {
  const drawing = pictureOf(answer, "center");
  const { points, weights, distances, origin, total, straight, squared, candidates } = drawing;
  const task = paragraph(
    [
      t(`task.center.${total ? "total" : "worst"}.${centerOf(answer).place}`),
      t(squared ? "task.center.squared" : straight ? "task.center.euclid" : "task.center.manhattan"),
      ...(candidates ? [t("task.center.candidates", { places: listed(drawing) })] : []),
      ...(weights ? [t("task.center.weights")] : []),
    ].join(" "),
  );
  // An origin lies at the answer.
  if (!points || !distances || origin) return [task, paragraph(t("task.center.unlisted"))];
  return [task, ...pointList(answer, points), barePlot(drawing, points)];
}

/** Names the candidates in the order in which they were given. */
const listed = (drawing: CenterPicture): string =>
  (drawing.candidates ?? [])
    .toSorted((a, b) => a.index - b.index)
    .map((one) => `${one.name} ${written(drawing, one)}`)
    .join("; ");

/** Plots the points in a frame that depends on them alone. */
function barePlot(drawing: CenterPicture, points: XY[]): Graph {
  const extent = (axis: 0 | 1): [middle: number, reach: number] => {
    const values = points.map((at) => at[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return [(low + high) / 2, (high - low) / 2];
  };
  const [[x, wide], [y, high]] = [extent(0), extent(1)];
  const up = 1.2 * Math.max(wide * drawing.stretch, high) || 1;
  const across = up / drawing.stretch;
  const radii = dotRadii(drawing);
  const labels = points.map((at, k) => ({ at, label: pointName(drawing, k) }));
  const named = new Set(points.length > MOST_NAMES ? [] : apart(labels, [x - across, x + across], [y - up, y + up]));
  return {
    kind: "graph",
    label: t("task.center.plot"),
    x: { title: axesOf(drawing)[0], range: [x - across, x + across] },
    y: { title: axesOf(drawing)[1], range: [y - up, y + up] },
    square: true,
    lines: [],
    dots: labels.map((one, k) => ({
      pen: "point",
      at: one.at,
      radius: radii[k] ?? 4,
      name: named.has(one) ? one.label : undefined,
    })),
  };
}
