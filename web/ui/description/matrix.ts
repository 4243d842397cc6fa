/** A problem's table with its proof. The picture and the written table are both made from it. */
import type { Cell } from "../../engine/extras";
import type { Lines } from "../../engine/saddle";
import type { Edge, Heat } from "../../engine/types";
import { figure, t } from "../../text/text";
import { indices } from "../figure/measures";
import type { Naming, Side } from "../naming";
import { among, type Block, type Entry, entry, type Legend, legend, list, paragraph } from "./blocks";

export interface Matrix {
  label: string;
  heat: Heat;
  names: Naming;
  right: Margin[];
  bottom: Margin[];
  chosen: Cell[];
  tight?: Cell[];
  banded?: Lines | undefined;
  struck?: Lines | undefined;
  /** What each kind of marking means, for those that it has. "none" is for a remark. */
  key: Partial<Record<Marking, string | false | undefined>>;
}

/** What stands along the right or the bottom edge of a table. */
export interface Margin {
  title: string;
  /** One for each row, or each column. They are shown where they fit. */
  texts?: string[] | undefined;
  /** One for each block, from 0 to 1. */
  bars?: number[] | undefined;
  /** The texts that stand out. */
  strong?: boolean[] | undefined;
  /** It belongs to the proof, and not to the answer. */
  isProof?: boolean;
}

/** A player's mix, and what each strategy pays against the other's. */
export const marginsOf = ({ bars, mix, payoffs, best }: Edge): Margin[] => [
  { title: t("game.mix"), bars, texts: mix },
  { title: t("game.payoff"), texts: payoffs, strong: best },
];

/** How each of the picture's markings is written. Bars are not. */
const MARKS = {
  bar: undefined,
  strong: "strong",
  chosen: "marked",
  tight: "tight",
  band: "ticked",
  struck: "across",
  none: "none",
} as const;
type Marking = keyof typeof MARKS;

/** A larger table would fill many pages. */
const MOST_CELLS = 2500;

export const keyOf = ({ key }: Matrix): [Marking, string][] =>
  Object.entries(key).filter((item): item is [Marking, string] => Boolean(item[1]));

/** Returns a table with its numbers as the language writes them. */
export function inFigures(matrix: Matrix): Matrix {
  const { heat, right, bottom } = matrix;
  const margin = (own: Margin): Margin => ({ ...own, texts: own.texts?.map(figure) });
  return {
    ...matrix,
    heat: {
      ...heat,
      low: figure(heat.low),
      high: figure(heat.high),
      ...(heat.cells && { cells: heat.cells.map(figure) }),
    },
    right: right.map(margin),
    bottom: bottom.map(margin),
  };
}

/** Writes the table out. Of one that is too large it says so, and lists just the margins. */
export function matrixBlocks(given: Matrix): Block[] {
  const matrix = inFigures(given);
  const { label, heat, names, banded, struck } = matrix;
  const { cells } = heat;
  const [right = [], bottom = []] = [matrix.right, matrix.bottom].map((all) => all.filter(({ texts }) => texts));
  if (!cells || cells.length > MOST_CELLS) {
    const listed = (side: Side, margins: Margin[]): Block[] => {
      const head = [names.titles?.[side] || t(`table.${side}`), ...margins.map(({ title }) => title)];
      const row = (k: number): string[] => [names[side](k), ...margins.map(({ texts }) => texts?.[k] ?? "")];
      return list(label, head, indices(margins[0]?.texts?.length ?? 0), row);
    };
    const excuse = paragraph(t("cut.table", { rows: heat.rows, cols: heat.cols }));
    return [excuse, ...listed("row", right), ...listed("col", bottom)];
  }

  const [chosen, tight] = [new Set(matrix.chosen.map(String)), new Set(matrix.tight?.map(String))];
  const cols = indices(heat.cols);
  const name = (side: Side, k: number): Entry => entry(names[side](k), { ticked: among(banded, side, k) });
  const edge = ({ texts, strong }: Margin, k: number): Entry => entry(texts?.[k] ?? "", { strong: strong?.[k] });
  const cell = (i: number, j: number): Entry =>
    entry(cells[i * heat.cols + j] || "×", {
      marked: chosen.has(`${i},${j}`),
      tight: tight.has(`${i},${j}`),
      across: among(struck, "row", i),
      down: among(struck, "col", j),
    });
  const rows = [
    ...indices(heat.rows).map((i) => [name("row", i), ...cols.map((j) => cell(i, j)), ...right.map((m) => edge(m, i))]),
    ...bottom.map((m) => [entry(m.title), ...cols.map((j) => edge(m, j)), ...right.map(() => entry(""))]),
  ];
  const corner = [names.titles?.row, names.titles?.col].filter(Boolean).join(" \\ ");
  const head = [entry(corner), ...cols.map((j) => name("col", j)), ...right.map(({ title }) => entry(title))];
  const items = keyOf(matrix).flatMap(([marking, text]): Legend["items"] => {
    const mark = MARKS[marking];
    return mark ? [[mark, text]] : [];
  });
  if (cells.includes("")) items.push(["none", `× ${t("figure.forbidden")}`]);
  return [{ kind: "table", label, head, rows, marginRows: bottom.length, marginCols: right.length }, ...legend(items)];
}
