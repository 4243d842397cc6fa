/** Describes worked steps, which have the same form in every problem. */
import type { Cell } from "../../engine/extras";
import type { Answer } from "../../engine/saddle";
import type { Board, Step } from "../../engine/types";
import { figure, formula, say, t } from "../../text/text";
import { sayOf } from "../naming";
import {
  among,
  type Block,
  type Description,
  type Entry,
  entry,
  type Legend,
  legend,
  type Paragraph,
  type Table,
  withLead,
} from "./blocks";

export interface Worked {
  steps: Step[];
  starts?: Step[];
}

const formulasOf = ({ lines }: Step): Block[] => (lines ? [{ kind: "formulas", lines: lines.map(formula) }] : []);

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
    withLead(lead, sayOf(answer, step)),
    ...formulasOf(step),
    tableOf(step.board, lead),
    ...(description.besideStep?.(step) ?? []),
  ];
}

/**
 * Reports whether the next board shows all that this one does, so that paper can do without this one. A transport
 * plan that is being filled in only gains amounts, so its margins and marks may differ, unless they hold potentials.
 */
function isSuperseded(board: Board, next: Board | undefined): boolean {
  if (next?.rows.length !== board.rows.length || next.cols.length !== board.cols.length) return false;
  const [height, width] = [board.rows.length, board.cols.length];
  const isPlan = board.corners !== undefined && board.marginRows === 1 && !board.cycle;
  const isKept = (text: string, i: number, j: number): boolean => {
    const later = next.cells[i]?.[j] ?? "";
    if (!isPlan) return text === later;
    const isMargin = i === height - 1 || j === width - 1;
    return isMargin
      ? !board.rows.includes("v")
      : later.startsWith(text) && /^([+−]θ)?$/.test(text && later.slice(text.length));
  };
  const isMarkKept = (cell: Cell): boolean => isPlan || Boolean(next.marked?.some((other) => `${other}` === `${cell}`));
  return (
    (isPlan || !board.struck) &&
    (board.marked ?? []).every(isMarkKept) &&
    board.cells.every((row, i) => row.every((text, j) => isKept(text, i, j))) &&
    String(board.corners) === String(next.corners)
  );
}

/** A page cannot end inside a card, so a long run of steps without a board is cut into cards of so many. */
const MOST_SHARING = 5;

/** Sets all the steps out for paper. Those that lead up to one board share it. */
export function stepCards(description: Description, answer: Answer | undefined, steps: Step[]): Block[][] {
  const all: Block[][] = [[]];
  steps.forEach((step, k) => {
    const [{ text }, ...figures] = stepBlocks(description, answer, step, k, steps.length);
    // A step that works out a plan's total keeps its own board, so that the sum can be checked against it.
    const showsTotal = k > 0 && step.lines && step.board.corners;
    const isShared = !showsTotal && isSuperseded(step.board, steps[k + 1]?.board);
    const shown = figures.filter(({ kind }) => kind !== "table" || !isShared);
    all.at(-1)?.push(withLead(`${k + 1}.`, text), ...shown);
    if (!isShared || step.isProgram || (all.at(-1)?.length ?? 0) >= MOST_SHARING) all.push([]);
  });
  return all.filter((card) => card.length);
}

/** Sets the ways to begin side by side. */
export const startCards = (starts: Step[] = []): Block[][] =>
  starts.map((start) => [withLead(say(start)), tableOf(start.board, say(start)), ...formulasOf(start)]);

/** Turns a cell into one number, which is quick to look up. A long solution has 100,000 cells, and goja is slow. */
const keyOf = ([i, j]: Cell): number => i * 1024 + j;

const NO_MARKS: Entry["marks"] = [];

function tableOf(board: Board, label: string): Table {
  const { ticked, struck, corners, marginRows = 0, marginCols = 0 } = board;
  const [changed, marked] = [new Set(board.changed?.map(keyOf)), new Set(board.marked?.map(keyOf))];
  const paths = pathOf(board.cycle ?? []);
  const isSpecial = new Set([...changed, ...marked, ...paths.keys()]);
  const describe = (text: string, corner: string | undefined, i: number, j: number): Entry => {
    // A plan's amounts stay legible in a row or column that is crossed out.
    const [key, mayBeStruck] = [keyOf([i, j]), !(corners && text)];
    const marks = {
      changed: changed.has(key),
      marked: marked.has(key),
      across: mayBeStruck && among(struck, "row", i),
      down: mayBeStruck && among(struck, "col", j),
    };
    return { corner: corner && figure(corner), path: paths.get(key), ...entry(figure(text), marks) };
  };
  const head = [entry(""), ...board.cols.map((name, j) => entry(name, { ticked: among(ticked, "col", j) }))];
  const rows = board.cells.map((cells, i) => {
    const row = [entry(board.rows[i] ?? "", { ticked: among(ticked, "row", i) })];
    const first = keyOf([i, 0]);
    const rowCorners = corners?.[i];
    for (let j = 0; j < cells.length; j++) {
      const text = cells[j] as string;
      const corner = corners && (rowCorners?.[j] ?? "");
      const isPlain = !struck && !isSpecial.has(first + j);
      row.push(
        isPlain
          ? { text: figure(text), corner: corner && figure(corner), marks: NO_MARKS }
          : describe(text, corner, i, j),
      );
    }
    return row;
  });
  return { kind: "table", label, head, rows, marginRows, marginCols };
}

/** The pieces of a path, by the ways in which they leave a cell: left 1, right 2, up 4 and down 8. */
const PIECES: Record<number, string> = { 3: "─", 5: "┘", 6: "└", 9: "┐", 10: "┌", 12: "│", 15: "┼" };

/** Returns the piece of a closed path in each cell that it crosses, given the cells at which it turns. */
function pathOf(turns: Cell[]): Map<number, string | undefined> {
  const ways = new Map<number, number>();
  const leave = (cell: Cell, way: number) => ways.set(keyOf(cell), (ways.get(keyOf(cell)) ?? 0) | way);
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
  if (steps.some(({ board }) => board.corners)) items.push(["none", t("mark.corner")]);
  if (steps.some(({ board }) => [...board.rows, ...board.cols].includes("∅"))) items.push(["none", t("mark.dummy")]);
  return legend(items);
}
