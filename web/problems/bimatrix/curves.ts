import type { BimatrixPicture } from "../../engine/types";
import { t } from "../../text/text";
import { type Axis, type Block, type Graph, type Legend, legend } from "../../ui/description/blocks";
import { clip } from "../../ui/figure/measures";

const SIDES = [0, 1] as const;
const PENS = ["bold", "dashed"] as const;

/** Both players' best replies in a 2 × 2 game. The equilibria are where they meet. */
export function curveBlocks({ curves, players, strategies, edges, chosen }: BimatrixPicture): Block[] {
  if (!curves || !edges) return [];
  const { replies, crossings } = curves;
  const axis = (side: 0 | 1): Axis => ({
    title: t("bimatrix.curves.axis", { player: clip(players[side], 12), name: clip(strategies[side][0] ?? "", 16) }),
    range: [0, 1],
    tick: [crossings[chosen]?.[side] ?? 0, edges[side].mix?.[0] ?? ""],
  });
  const graph: Graph = {
    kind: "graph",
    label: t("bimatrix.curves"),
    x: axis(0),
    y: axis(1),
    square: true,
    lines: SIDES.flatMap((side) => (replies[side].length ? { pen: PENS[side], points: replies[side] } : [])),
    dots: crossings.map((at, k) => ({ pen: "best", at, name: String(k + 1) })),
  };
  const items = SIDES.map((side): Legend["items"][number] =>
    replies[side].length
      ? [PENS[side], t("bimatrix.curves.replies", { player: players[side] })]
      : ["none", t("bimatrix.curves.indifferent", { player: players[side] })],
  );
  return [graph, ...legend([...items, ["best", t("bimatrix.curves.crossing")]])];
}
