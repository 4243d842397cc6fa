/** What a solution is described in: plain data, which the page, Markdown and LaTeX each write in their own way. */
import type { XY } from "../../engine/extras";
import type { Answer, ExtraName, Lines } from "../../engine/saddle";
import type { Step } from "../../engine/types";
import { type PlainKey, t } from "../../text/text";

/** How a problem describes its solution. It uses no DOM, and all its texts are plain and in the current language. */
export interface Description {
  /** The task in words, and its table or points with nothing of the answer. */
  posed(answer: Answer): Block[];
  /** The extras that it reads, besides the picture and the steps. */
  extras?: ExtraName[];
  /** What the value is called. */
  valueTitle(answer: Answer): PlainKey;
  /** The answer as people would say it. */
  summary(answer: Answer): Block[];
  /** The table or the points that were solved, with the proof's numbers and marks. */
  solved(answer: Answer): Block[];
  /** What the picture shows that no table can. */
  graphs?(answer: Answer): Block[];
  /** Returns what is different for some answer, if anything is. */
  variant?(answer: Answer): Partial<Description> | undefined;
  /** Lists the other right answers, where they are few, from the extras that it names. */
  alternatives?: { extras: ExtraName[]; of(answer: Answer): Block[] };
  /** Stands in for the problem's title. */
  title?: PlainKey;
  /** Stands in for the value, where that is not what was asked. */
  headline?(answer: Answer): Block[];
  /** Stands in for the proof in words, where the value is not what was asked. */
  why?(answer: Answer): string;
  /** What stands under the board of a worked step. */
  besideStep?(step: Step): Block[];
}

export type Block = Heading | Paragraph | Formulas | List | Table | Graph | Legend | Cards;

interface Heading {
  kind: "heading";
  text: string;
}

export interface Paragraph {
  kind: "paragraph";
  /** The opening words, which stand out. */
  lead?: string;
  text: string;
}

/** Lines of mathematics. */
interface Formulas {
  kind: "formulas";
  lines: string[];
}

/** Records under a header. */
export interface List {
  kind: "list";
  label: string;
  head: string[];
  rows: string[][];
}

/** A matrix. Each row, the head too, starts with its name. */
export interface Table {
  kind: "table";
  label: string;
  head: Entry[];
  rows: Entry[][];
  /** How many of the last rows and columns are margins, such as potentials or a right-hand side. */
  marginRows: number;
  marginCols: number;
}

export interface Entry {
  text: string;
  marks: Mark[];
  /** A small number in its corner, such as a cost. */
  corner?: string | undefined;
  /** The piece of a cycle that runs through it, as a box-drawing character. */
  path?: string | undefined;
}

/** "across" and "down" are the lines drawn through a row and a column. */
export type Mark = "marked" | "tight" | "changed" | "strong" | "ticked" | "across" | "down";

/** Lines and dots in a plane. */
export interface Graph {
  kind: "graph";
  label: string;
  x: Axis;
  y: Axis;
  /** The frame is a square, so that equal ranges keep their shapes. */
  square?: boolean;
  /** A line's name stands at its last point. */
  lines: { pen: LinePen; points: XY[]; name?: string | undefined }[];
  /** A dot's radius, in pixels, is its pen's unless it is given. */
  dots: { pen: DotPen; at: XY; name?: string | undefined; radius?: number | undefined }[];
}

export interface Axis {
  title: string;
  range: [number, number];
  /** A tick that stands out, with a guide across the graph. */
  tick?: [at: number, text: string];
}

export type LinePen = "grid" | "line" | "bold" | "dashed" | "guide";
export type DotPen = "point" | "ring" | "best" | "spot";

/** What the marks of a table, or the pens of a graph, mean. An item with no sign is a remark. */
export interface Legend {
  kind: "legend";
  items: [sign: Sign, text: string][];
}

/** Small units that a page break must not split. On paper they stand in rows of `columns`. */
export interface Cards {
  kind: "cards";
  columns: number;
  /** They are read in turn, and so may run down the columns. */
  flows?: boolean;
  cards: Block[][];
}

export type Sign = Mark | LinePen | DotPen | "none";

/** A longer list is cut. */
const MOST_ROWS = 10_000;

export const paragraph = (text: string): Paragraph => ({ kind: "paragraph", text });

export const withLead = (lead: string, text = ""): Paragraph => ({ kind: "paragraph", lead, text });

export const heading = (text: string): Heading => ({ kind: "heading", text });

export const legend = (items: Legend["items"]): Legend[] => (items.length ? [{ kind: "legend", items }] : []);

/** Lists some items, if there are any. It says so if it leaves some out. */
export function list<T>(label: string, head: string[], items: T[], row: (item: T, k: number) => string[]): Block[] {
  const blocks: Block[] = items.length ? [{ kind: "list", label, head, rows: items.slice(0, MOST_ROWS).map(row) }] : [];
  return items.length > MOST_ROWS ? [...blocks, paragraph(t("cut.list", { n: items.length - MOST_ROWS }))] : blocks;
}

/** Reports whether a row or a column is in a set. An empty list may come from the solvers as null. */
export const among = (set: Lines | undefined, side: "row" | "col", k: number): boolean =>
  set?.[`${side}s`]?.includes(k) ?? false;

/** Makes an entry with the marks that apply. */
export const entry = (text: string, marks: Partial<Record<Mark, boolean | undefined>> = {}): Entry => ({
  text,
  marks: (Object.keys(marks) as Mark[]).filter((mark) => marks[mark]),
});
