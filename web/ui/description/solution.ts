import type { Answer, ExtraName } from "../../engine/saddle";
import { wordChoice } from "../../state/offers";
import { figure, say, t } from "../../text/text";
import { extraOf } from "../extras";
import { hasUnit, sayOf, shortageOf, whyOf, withRadical } from "../naming";
import { type Block, type Description, heading, paragraph, withLead } from "./blocks";
import { cards } from "./cards";
import { startCards, stepCards, stepsLegend, type Worked } from "./steps";

/** A longer exact value gets a paragraph of its own. */
const LONGEST_VALUE = 40;

/** Returns the extras to ask for with an answer whose solution is to be written out. */
export const solutionExtras = ({ extras = [] }: Description): ExtraName[] => ["picture", "steps", ...extras];

/** Describes the whole solution, from an answer that came with its picture and, if they are wanted, its steps. */
export function describeSolution(description: Description, answer: Answer): Block[] {
  const worked = workedBlocks(description, answer);
  const choices = Object.entries(answer.reading ?? {}).map(([name, value]) => wordChoice(name, value));
  return [
    heading(t(description.title ?? `${answer.problem}.title`)),
    ...valueBlocks(description, answer),
    ...description.summary(answer),
    heading(t("export.proof")),
    ...answer.notes.map((note) => paragraph(sayOf(answer, note))),
    ...(choices.length ? [paragraph(t("notes.chosen", { choices: choices.join("; ") }))] : []),
    ...description.solved(answer),
    paragraph(description.why?.(answer) ?? whyOf(answer)),
    ...graphsBeside(worked, description, answer),
    ...worked,
  ];
}

/** Returns an answer's graphs, unless its steps draw one. */
const graphsBeside = (worked: Block[], description: Description, answer: Answer): Block[] =>
  worked.some(({ kind }) => kind === "graph") ? [] : (description.graphs?.(answer) ?? []);

/** Any shortage comes first, since it matters more than the value. */
export const valueBlocks = (description: Description, answer: Answer): Block[] => [
  ...(answer.shortage ? [withLead(shortageOf(answer))] : []),
  ...(description.headline?.(answer) ?? valueAlone(description, answer)),
];

function valueAlone(description: Description, answer: Answer): Block[] {
  const [value, decimal] = [answer.value, figure(answer.decimal)];
  const titled = (text: string): Block => withLead(`${sayOf(answer, { code: description.valueTitle(answer) })}:`, text);
  if (value === "infeasible") return [titled(t("answer.infeasible"))];
  if (value === answer.decimal || hasUnit(answer.decimal)) return [titled(decimal)];
  if (value.length > LONGEST_VALUE) return [titled(decimal), paragraph(`${t("answer.exact")}: ${value}`)];
  return [titled(`${withRadical(value)} = ${decimal}`.replace("= ≈", "≈ "))];
}

function workedBlocks(description: Description, answer: Answer): Block[] {
  const { value, refused } = extraOf(answer, answer.problem, "steps");
  const title = heading(t("steps.title"));
  if (!value) return refused ? [title, paragraph(say(refused))] : [];
  const { steps, starts } = value as Worked;
  return [
    title,
    ...stepsLegend(steps),
    ...stepCards(description, answer, steps).flat(),
    ...(starts ? [heading(t("steps.starts")), ...cards(startCards(starts), 3)] : []),
  ];
}

/** Describes what is handed in: the task, the working and then the answer. */
export function describeHomework(description: Description, answer: Answer): Block[] {
  const worked =
    extraOf(answer, answer.problem, "steps").value || !answer.ranks ? workedBlocks(description, answer) : [];
  return [
    heading(t("export.task")),
    ...description.posed(answer),
    ...worked,
    heading(t("answer.label")),
    ...valueBlocks(description, answer),
    ...description.summary(answer),
    ...graphsBeside(worked, description, answer),
  ];
}
