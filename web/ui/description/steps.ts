/** Describes worked steps, which have the same form in every problem. */
import type { Cell } from "../../engine/extras";
import type { Answer } from "../../engine/saddle";
import type { Board, Step } from "../../engine/types";
import { figure, t } from "../../text/text";
import { sayOf } from "../naming";
import { among, type Block, type Description, entry, type Legend, legend, type Paragraph, type Table } from "./blocks";

/** Returns the sentence of step k of n, and what stands under it. */
export function stepBlocks(
  description: Description,
  answer: Answer | undefined,
  step: Step,
  k: number,
  n: number,
): [Paragraph, ...Block[]] {
  const lead = t("steps.count", { k: k + 1, n });
  return [
    { kind: "paragraph", lead, text: sayOf(answer, step) },
    tableOf(step.board, lead),
    ...(description.besideStep?.(step) ?? []),
  ];
}

function tableOf(board: Board, label: string): Table {
  const { ticked, struck, marginRows = 0, marginCols = 0 } = board;
  const [changed, marked] = [new Set(board.changed?.map(String)), new Set(board.marked?.map(String))];
  const path = pathOf(board.cycle ?? []);
  const head = [entry(""), ...board.cols.map((name, j) => entry(name, { ticked: among(ticked, "col", j) }))];
  const rows = board.cells.map((row, i) => [
    entry(board.rows[i] ?? "", { ticked: among(ticked, "row", i) }),
    ...row.map((text, j) => ({
      corner: board.corners && figure(board.corners[i]?.[j] ?? ""),
      path: path.get(`${i},${j}`),
      ...entry(figure(text), {
        changed: changed.has(`${i},${j}`),
        marked: marked.has(`${i},${j}`),
        across: among(struck, "row", i),
        down: among(struck, "col", j),
      }),
    })),
  ]);
  return { kind: "table", label, head, rows, marginRows, marginCols };
}

/** The pieces of a path, by the ways in which they leave a cell: left 1, right 2, up 4 and down 8. */
const PIECES: Record<number, string> = { 3: "─", 5: "┘", 6: "└", 9: "┐", 10: "┌", 12: "│", 15: "┼" };

/** Returns the piece of a closed path in each cell that it crosses, given the cells at which it turns. */
function pathOf(turns: Cell[]): Map<string, string | undefined> {
  const ways = new Map<string, number>();
  const leave = (cell: Cell, way: number) => ways.set(String(cell), (ways.get(String(cell)) ?? 0) | way);
  turns.forEach(([i, j], k) => {
    const [toRow, toCol] = turns[(k + 1) % turns.length] ?? [i, j];
    for (let col = Math.min(j, toCol); col < Math.max(j, toCol); col++) {
      leave([i, col], 2);
      leave([i, col + 1], 1);
    }
    for (let row = Math.min(i, toRow); row < Math.max(i, toRow); row++) {
      leave([row, j], 8);
      leave([row + 1, j], 4);
    }
  });
  return new Map([...ways].map(([cell, way]) => [cell, PIECES[way]]));
}

/** Returns the key to the marks that some steps use. */
export function stepsLegend(steps: Step[]): Legend[] {
  const signs = { changed: "changed", marked: "marked", ticked: "ticked", struck: "across" } as const;
  const used = (Object.keys(signs) as (keyof typeof signs)[]).filter((mark) => steps.some(({ board }) => board[mark]));
  const items: Legend["items"] = used.map((mark) => [signs[mark], t(`mark.${mark}`)]);
  if (steps[0]?.board.cells.flat().includes("×")) items.push(["none", `× ${t("figure.forbidden")}`]);
  if (steps[0]?.board.corners) items.push(["none", t("mark.corner")]);
  return legend(items);
}
