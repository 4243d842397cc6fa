/** Sets small units side by side on paper. */
import type { Block } from "./blocks";
import { widthOf } from "./pieces";

/** What a line of a page holds, in characters of a table at its full size. */
const LINE = 100;
/** A table in a card may be set at this share of its size. */
const SHRINK = 0.75;
/** A graph is legible in half a line. */
const GRAPH = LINE / SHRINK / 2;

/** Sets as many cards side by side as the widest leaves room for. */
export function cards(all: Block[][], mostColumns = 2): Block[] {
  const room = Math.floor(LINE / SHRINK / Math.max(...all.flat().map(charactersAcross)));
  return all.length ? [{ kind: "cards", columns: Math.max(1, Math.min(mostColumns, room)), cards: all }] : [];
}

function charactersAcross(block: Block): number {
  switch (block.kind) {
    case "table":
      return widthOf(block);
    case "list":
      return Math.max(...block.rows.map((row) => row.join("  ").length));
    case "graph":
      return GRAPH;
    default:
      return 1;
  }
}

/** Sets cards that are read in turn. */
export const flow = (all: Block[][], mostColumns = 2): Block[] =>
  cards(all, mostColumns).map((block) => ({ ...block, flows: true }));
