/** Describes a sheet of exercises and its key. The page and the command line both write them from here. */
import type { Answer, ExtraName, Problem, Request } from "../../engine/saddle";
import type { Exercise, ExerciseSettings, ExerciseSheet } from "../../engine/types";
import { language, say, t } from "../../text/text";
import {
  type Block,
  type Description,
  type Entry,
  legend,
  type Paragraph,
  paragraph,
} from "../../ui/description/blocks";
import { widthOf } from "../../ui/description/pieces";
import { valueBlocks } from "../../ui/description/solution";
import { stepBlocks, stepsLegend } from "../../ui/description/steps";
import { extraOf } from "../../ui/extras";

/** A sheet that could be made. */
export type Sheet = Omit<ExerciseSheet, "error">;

/** "worked" is the key with the steps. */
export type Part = "sheet" | "key" | "worked";

/** What a line of a page holds, in characters of a table at its full size. */
const LINE = 100;
/** A graph is legible in half a line. */
const GRAPH = LINE / 2;

/** The problems whose summary already says how many answers there are. */
const COUNTED: Problem[] = ["center", "bimatrix"];

export const variantTitle = (k: number): string => t("exercises.variant", { k: k + 1 });

/** Returns the request for the answer that a part is written from. */
export function requestFor(problem: Problem, part: Part, { input, options }: Exercise): Request {
  const want: ExtraName[] = ["picture"];
  if (part !== "sheet" && !COUNTED.includes(problem)) want.push("unique");
  if (part === "worked") want.push("steps");
  return { problem, input, ...options, by: "table", want };
}

export function describePart(description: Description, part: Part, sheet: Sheet, answers: Answer[]): Block[] {
  const [{ problem }] = answers as [Answer];
  const body = {
    sheet: () => cards(answers.map((answer, k) => titled(k, posed(description, sheet.settings, answer)))),
    key: () => cards(answers.map((answer, k) => titled(k, solved(description, answer)))),
    worked: () => answers.flatMap((answer, k) => worked(description, sheet.settings, answer, k)),
  };
  const names = { problem: t(`exercises.problem.${problem}`), seed: sheet.settings.seed ?? "" };
  return [
    { kind: "heading", text: t(part === "sheet" ? "exercises.heading.sheet" : "exercises.heading.key", names) },
    ...body[part](),
    // With one more flag the command writes the key, so it is not for the students.
    ...legend(part === "sheet" ? [] : [["none", t("exercises.again", { command: command(problem, sheet.settings) })]]),
  ];
}

/** Poses a variant. Points are left for the student to plot. */
export function posed(description: Description, { start }: ExerciseSettings, answer: Answer): Block[] {
  const [task, ...rest] = description.posed(answer) as [Paragraph, ...Block[]];
  const method = start ? ` ${t(`exercises.task.${start}`)}` : "";
  return [paragraph(task.text + method), ...rest.filter(({ kind }) => kind !== "graph")];
}

function solved(description: Description, answer: Answer): Block[] {
  const hasOthers = extraOf(answer, answer.problem as "game", "unique").value?.unique === false;
  const others = hasOthers ? [paragraph(t("exercises.others"))] : [];
  return [...valueBlocks(description, answer), ...description.summary(answer).map(withoutMargins), ...others];
}

/** Cuts a plan down to its cells. What is left over is said in words. */
function withoutMargins(block: Block): Block {
  if (block.kind !== "table") return block;
  const { head, rows, marginRows, marginCols } = block;
  const cut = (row: Entry[]): Entry[] => row.slice(0, row.length - marginCols);
  const kept = rows.slice(0, rows.length - marginRows);
  return { ...block, head: cut(head), rows: kept.map(cut), marginRows: 0, marginCols: 0 };
}

function worked(description: Description, settings: ExerciseSettings, answer: Answer, k: number): Block[] {
  const { value: { steps = [] } = {}, refused } = extraOf(answer, answer.problem, "steps");
  const stepCards = steps.map((step, at) => titled(k, stepBlocks(description, answer, step, at, steps.length)));
  return [
    { kind: "heading", text: variantTitle(k) },
    ...cards([posed(description, settings, answer), solved(description, answer)]),
    ...(refused ? [paragraph(say(refused))] : []),
    ...cards(stepCards, 3),
    ...stepsLegend(steps),
  ];
}

/** Puts a variant's number before the paragraph that opens it. */
function titled(k: number, blocks: Block[]): Block[] {
  const [{ lead = "", text }, ...rest] = blocks as [Paragraph, ...Block[]];
  return [{ kind: "paragraph", lead: `${variantTitle(k)}. ${lead}`.trim(), text }, ...rest];
}

/** Sets as many cards side by side as the widest leaves room for. */
function cards(all: Block[][], mostColumns = 2): Block[] {
  const room = Math.floor(LINE / Math.max(...all.flat().map(charactersAcross)));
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

function command(problem: Problem, settings: ExerciseSettings): string {
  const flags = { ...settings, ...(language.value !== "en" && { locale: language.value }) };
  return ["saddle exercises", problem, ...Object.entries(flags).map(([name, value]) => `--${name} ${value}`)].join(" ");
}
