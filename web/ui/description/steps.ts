/** Describes worked steps, which have the same form in every problem. */
import type { Board, Step } from "../../engine/types";
import { say, t } from "../../text/text";
import { among, type Block, type Description, entry, type Legend, legend, type Paragraph, type Table } from "./blocks";

/** Returns the sentence of step k of n, and what stands under it. */
export function stepBlocks(description: Description, step: Step, k: number, n: number): [Paragraph, ...Block[]] {
  const lead = t("steps.count", { k: k + 1, n });
  // A rounded number brings its own sign of equality.
  const text = say(step).replaceAll("= ≈", "≈ ");
  return [{ kind: "paragraph", lead, text }, tableOf(step.board, lead), ...(description.besideStep?.(step) ?? [])];
}

function tableOf(board: Board, label: string): Table {
  const { ticked, struck, marginRows = 0, marginCols = 0 } = board;
  const [changed, marked] = [new Set(board.changed?.map(String)), new Set(board.marked?.map(String))];
  const head = [entry(""), ...board.cols.map((name, j) => entry(name, { ticked: among(ticked, "col", j) }))];
  const rows = board.cells.map((row, i) => [
    entry(board.rows[i] ?? "", { ticked: among(ticked, "row", i) }),
    ...row.map((text, j) =>
      entry(text, {
        changed: changed.has(`${i},${j}`),
        marked: marked.has(`${i},${j}`),
        across: among(struck, "row", i),
        down: among(struck, "col", j),
      }),
    ),
  ]);
  return { kind: "table", label, head, rows, marginRows, marginCols };
}

/** Returns the key to the marks that some steps use. */
export function stepsLegend(steps: Step[]): Legend[] {
  const signs = { changed: "changed", marked: "marked", ticked: "ticked", struck: "across" } as const;
  const used = (Object.keys(signs) as (keyof typeof signs)[]).filter((mark) => steps.some(({ board }) => board[mark]));
  const items: Legend["items"] = used.map((mark) => [signs[mark], t(`mark.${mark}`)]);
  if (steps[0]?.board.cells.flat().includes("×")) items.push(["none", `× ${t("figure.forbidden")}`]);
  return legend(items);
}
