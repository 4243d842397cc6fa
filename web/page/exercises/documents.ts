/** Describes a sheet of exercises and its key. The page and the command line both write them from here. */
import type { Answer, ExtraName, Problem, Request } from "../../engine/saddle";
import type { Exercise, ExerciseSettings, ExerciseSheet } from "../../engine/types";
import { digest } from "../../text/digest";
import { language, say, t } from "../../text/text";
import {
  type Block,
  type Description,
  type Entry,
  heading,
  legend,
  type Paragraph,
  paragraph,
  withLead,
} from "../../ui/description/blocks";
import { cards, flow } from "../../ui/description/cards";
import { valueBlocks } from "../../ui/description/solution";
import { startCards, stepCards, stepsLegend } from "../../ui/description/steps";
import { extraOf } from "../../ui/extras";

/** A sheet that could be made. */
export type Sheet = Omit<ExerciseSheet, "error">;

/** "worked" is the key with the steps. */
export type Part = "sheet" | "key" | "worked";

/** The problems whose summary already says how many answers there are. */
const COUNTED: Problem[] = ["center", "bimatrix"];

export const variantTitle = (k: number): string => t("exercises.variant", { k: k + 1 });

/** Returns the request for the answer that a part is written from. */
export function requestFor(
  description: Description,
  problem: Problem,
  part: Part,
  { input, options }: Exercise,
): Request {
  const want: ExtraName[] = ["picture"];
  if (part !== "sheet" && !COUNTED.includes(problem)) want.push("unique", ...(description.alternatives?.extras ?? []));
  if (part === "worked" || (part === "key" && problem === "transport")) want.push("steps");
  return { problem, input, ...options, by: "table", want };
}

export function describePart(description: Description, part: Part, sheet: Sheet, answers: Answer[]): Block[] {
  const [{ problem }] = answers as [Answer];
  const { settings } = sheet;
  const key = (answer: Answer): Block[] => [...solved(description, answer), ...firstPlan(settings, answer)];
  const body = {
    sheet: () => cards(answers.map((answer, k) => titled(k, posed(description, settings, answer)))),
    key: () => cards(answers.map((answer, k) => titled(k, key(answer)))),
    worked: () => answers.flatMap((answer, k) => worked(description, settings, answer, k)),
  };
  const names = { problem: t(`exercises.problem.${problem}`), seed: nameOf(settings) };
  return [
    heading(t(part === "sheet" ? "exercises.heading.sheet" : "exercises.heading.key", names)),
    ...body[part](),
    // The students' sheet leaves the command out, since adding --key to it would give them the answers.
    ...legend(part === "sheet" ? [] : [["none", t("exercises.again", { command: command(problem, settings) })]]),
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
  const listed = description.alternatives?.of(answer) ?? [];
  const others = hasOthers && !listed.length ? [paragraph(t("exercises.others"))] : listed;
  return [...valueBlocks(description, answer), ...description.summary(answer).map(withoutMargins), ...others];
}

/** Shows the first plan, where the sheet asks for one by some method. */
function firstPlan({ start }: ExerciseSettings, answer: Answer): Block[] {
  const starts = extraOf(answer, "transport", "steps").value?.starts;
  return startCards(starts?.filter((step) => step.start === start)).flat();
}

/** Names a sheet by its seed and a hash of its other settings, but for the count, which changes no variant. */
export function nameOf({ count: _, seed = "", ...settings }: ExerciseSettings): string {
  return `${seed}-${digest(JSON.stringify(Object.entries(settings).sort())).slice(-4)}`;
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
  return [
    heading(variantTitle(k)),
    ...cards([posed(description, settings, answer), solved(description, answer)]),
    ...(refused ? [paragraph(say(refused))] : []),
    ...flow(stepCards(description, answer, steps), 3),
    ...stepsLegend(steps),
  ];
}

/** Puts a variant's number before the paragraph that opens it. */
function titled(k: number, blocks: Block[]): Block[] {
  const [{ lead = "", text }, ...rest] = blocks as [Paragraph, ...Block[]];
  return [withLead(`${variantTitle(k)}. ${lead}`.trim(), text), ...rest];
}

function command(problem: Problem, settings: ExerciseSettings): string {
  const flags = { ...settings, ...(language.value !== "en" && { locale: language.value }) };
  return ["saddle exercises", problem, ...Object.entries(flags).map(([name, value]) => `--${name} ${value}`)].join(" ");
}
