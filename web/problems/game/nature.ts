/** A game against nature: the rows' scores by each criterion. */
import type { Answer } from "../../engine/saddle";
import type { GameCriteria } from "../../engine/types";
import { figure, language, t } from "../../text/text";
import { type Block, type Description, entry, legend, paragraph, withLead } from "../../ui/description/blocks";
import { posedTable } from "../../ui/description/posed";
import { extraOf, pictureOf } from "../../ui/extras";
import { namingOf } from "../../ui/naming";

export const isAgainstNature = (answer: Answer): boolean =>
  extraOf(answer, "game", "picture").value?.criteria !== undefined;

const criteriaOf = (answer: Answer): GameCriteria => pictureOf(answer, "game").criteria as GameCriteria;

const namesOf = (answer: Answer, rows: number[]): string => rows.map(namingOf(answer).row).join(", ");

/** Says which rows win, and by which criteria. */
export function winners(answer: Answer): string {
  const wins = new Map<string, string[]>();
  for (const { criterion, best } of criteriaOf(answer).rankings) {
    const name = namesOf(answer, best);
    wins.set(name, [...(wins.get(name) ?? []), t(`criterion.${criterion}`)]);
  }
  const format = new Intl.ListFormat(language.value);
  return [...wins].map(([name, by]) => t("nature.winner", { name, criteria: format.format(by) })).join("; ");
}

function scoreTable(answer: Answer): Block[] {
  const { optimism, rankings: inOrder } = criteriaOf(answer);
  // Someone who gives probabilities cares most for Bayes's criterion. It goes first, so that a phone shows it.
  const rankings = inOrder.toSorted((a, b) => Number(b.criterion === "bayes") - Number(a.criterion === "bayes"));
  const head = ["", ...rankings.map(({ criterion }) => t(`criterion.${criterion}`))].map((text) => entry(text));
  const rows = (rankings[0]?.scores ?? []).map((_, i) => [
    entry(namingOf(answer).row(i)),
    ...rankings.map(({ scores, best }) => entry(figure(scores[i] ?? ""), { marked: best.includes(i) })),
  ]);
  return [
    { kind: "table", label: t("nature.scores"), head, rows, marginRows: 0, marginCols: 0 },
    ...legend([
      ["marked", t("nature.best")],
      ["none", t("nature.meanings", { optimism })],
    ]),
  ];
}

/** Says what the table leaves out. */
function remarks(answer: Answer): Block[] {
  const { ranges, information } = criteriaOf(answer);
  const byWeight = ranges.map(({ from, to, rows }) => t("nature.range", { from, to, names: namesOf(answer, rows) }));
  return [
    withLead(t("nature.byWeight"), byWeight.join("; ")),
    ...(information ? [withLead(t("nature.worth"), figure(information))] : []),
  ];
}

function posed(answer: Answer): Block[] {
  const { probabilities } = criteriaOf(answer);
  const table = { heat: pictureOf(answer, "game").heat, names: namingOf(answer) };
  const bottom = probabilities ? [{ title: "P", texts: probabilities }] : [];
  return posedTable([t("nature.task")], { ...table, bottom });
}

export const againstNature = {
  title: "nature.heading",
  posed,
  valueTitle: () => "nature.title",
  headline: (answer) => [withLead(`${t("nature.title")}:`, winners(answer))],
  summary: (answer) => [...scoreTable(answer), ...remarks(answer)],
  solved: () => [],
  graphs: () => [],
  why: () => t("nature.why"),
} satisfies Description;

export const hintOf = (answer: Answer): Block[] =>
  criteriaOf(answer).probabilities ? [] : [paragraph(t("nature.noChances"))];
