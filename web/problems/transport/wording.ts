/** What the sides are called, and the rules in words, for the menus and for the written task. */
import type { Answer } from "../../engine/saddle";
import { linesOf } from "../../state/csv";
import { t } from "../../text/text";
import { pictureOf } from "../../ui/extras";
import { namingOf, nounOf, type Side } from "../../ui/naming";
import { boundOf, isPin, type Rule, readRule } from "./limits";

/** Returns what kind of thing is shared out, which says what its rows and columns are called. */
export const kindOf = (answer: Answer | undefined): "ranked" | "roster" | "goods" =>
  answer?.ranks ? "ranked" : answer?.loads?.roster ? "roster" : "goods";

/** Words every group, or every row or column, that stands under a heading. */
export const eachOf = (heading: string): string =>
  heading.endsWith("…") ? t("rule.eachLike", { name: heading.slice(0, -1) }) : t("rule.each", { name: heading });

/** Words one side of a rule. There may be no answer to name things from. */
export function wordSide(answer: Answer | undefined, side: Side, field: string): string {
  if (field === "@*") {
    const heading = answer && pictureOf(answer, "transport")[side].groups?.heading;
    return heading ? eachOf(heading) : t("rule.eachGroup");
  }
  if (field !== "*") return field.replace(/^@/, "") || t("rule.all");
  const noun = nounOf(answer, side);
  return noun ? eachOf(noun) : t(`rule.each.${answer ? kindOf(answer) : "roster"}.${side}`);
}

function wordRule(answer: Answer, rule: Rule): string {
  const [row, col] = [wordSide(answer, "row", rule.row), wordSide(answer, "col", rule.col)];
  if (answer.loads?.roster && isPin(rule))
    return t("rule.pin", { who: row, must: t(rule.most === "0" ? "rule.must.out" : "rule.must.in"), where: col });
  const [bound, { least, most }] = [boundOf(rule), rule];
  const amount = `${t(`rule.bound.${bound}`)} ${bound === "between" ? t("rule.between", { least, most }) : most || least}`;
  if (!rule.row) return t("rule.has", { who: col, amount });
  return rule.col ? t("rule.hasIn", { who: row, amount, where: col }) : t("rule.has", { who: row, amount });
}

/** Says who is in each group of a side. */
function wordGroups(answer: Answer, side: Side): string[] {
  const { names = [], of = [] } = pictureOf(answer, "transport")[side].groups ?? {};
  const [members, nameOf] = [names.map((): string[] => []), namingOf(answer)[side]];
  for (const [k, group] of of.entries()) members[group]?.push(nameOf(k));
  return names.map((name, group) => `${name}: ${members[group]?.join("; ")}.`);
}

/** Returns a sentence for each condition that a plan must meet beside the amounts. */
export function wordConditions(answer: Answer): string[] {
  const { limits, withdrawn, optional, hold } = answer.terms ?? {};
  const rules = linesOf(limits).map((line) => readRule(line) ?? line);
  const isByGroups = (side: Side): boolean => rules.some((rule) => typeof rule === "string" || rule[side][0] === "@");
  return [
    ...rules.map((rule) => (typeof rule === "string" ? t("task.rule", { rule }) : wordRule(answer, rule))),
    ...(["row", "col"] as const).filter(isByGroups).flatMap((side) => wordGroups(answer, side)),
    ...(optional === "yes" ? [t("task.optional")] : []),
    ...linesOf(withdrawn).map((name) => t("person.withdrawn", { name })),
    ...(hold === "yes" ? [t("task.hold")] : []),
  ].map((said) => said.charAt(0).toUpperCase() + said.slice(1));
}
