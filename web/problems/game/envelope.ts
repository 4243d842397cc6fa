import type { XY } from "../../engine/extras";
import type { Answer } from "../../engine/saddle";
import type { GameEnvelope } from "../../engine/types";
import { message, t } from "../../text/text";
import { type Block, type Graph, legend } from "../../ui/description/blocks";
import { clip } from "../../ui/figure/measures";
import { sayOf } from "../../ui/naming";

/** With more lines than this, their names would not fit. */
const MOST_NAMES = 12;

/** The envelope comes drawn over the second strategy's probability, and the 2 × 2 formula speaks of the first's. */
const mirrored = ([second, height]: XY): XY => [1 - second, height];

/** The classic graph of a player with two strategies: one line for each of the opponent's. */
export function envelopeBlocks(envelope: GameEnvelope | undefined, answer?: Answer): Block[] {
  if (!envelope) return [];
  const { side, ends, lines, names, corners, atFirst, value } = envelope;
  const [best, payoffs] = [mirrored(envelope.best), lines.flat()];
  const range: XY = [Math.min(...payoffs), Math.max(...payoffs)];
  const caption = sayOf(answer, message(`envelope.${side}`, { name: ends[0], at: atFirst, value }));
  const graph: Graph = {
    kind: "graph",
    label: t("envelope.label"),
    x: { title: t(`envelope.axis.${side}`, { name: clip(ends[0], 16) }), range: [0, 1], tick: [best[0], atFirst] },
    y: { title: t("envelope.payoff"), range, tick: [best[1], value.length <= 7 ? value : ""] },
    lines: [
      ...lines.map(([first, second], k): Graph["lines"][number] => ({
        pen: "line",
        points: [
          [0, second],
          [1, first],
        ],
        name: lines.length <= MOST_NAMES ? names[k] : undefined,
      })),
      { pen: "bold", points: corners.map(mirrored) },
    ],
    dots: [{ pen: "best", at: best }],
  };
  return [graph, ...legend([["none", caption]])];
}
