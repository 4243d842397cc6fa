/** What a student may be told of their answer: why it is wrong, but nothing of the optimum. */
import type { Message, Verdict } from "../../engine/saddle";

/** The reasons that hold against an answer whatever the optimum is. */
export const BREAKS_A_RULE = new Set([
  "answer.noColumn",
  "answer.near",
  ...["uncovered", "swappedLines", "negative", "positive", "fraction"].map((rule) => `assignment.check.${rule}`),
  ...["rowTwice", "colTwice", "forbidden", "few", "falseValue"].map((rule) => `assignment.check.${rule}`),
  ...["negative", "closed", "once", "over", "under", "dummy"].map((rule) => `transport.check.${rule}`),
  ...["negative", "sum", "playersMix", "rowsMix", "columnsMix"].map((rule) => `game.check.${rule}`),
  ...["negative", "sum", "deviation"].map((rule) => `bimatrix.check.${rule}`),
  "center.check.offGrid",
  "center.check.readAs",
]);

/** For a reason that names the optimum, the wording that keeps only what it says of the student's own answer. */
export const REWORDED: Record<string, string> = {
  "answer.value.off": "practice.wrong.value",
  "answer.worst": "practice.wrong.worst",
  "assignment.check.total": "practice.wrong.total",
  "assignment.check.swap": "practice.wrong.total",
  "assignment.check.misstated": "practice.wrong.misstated",
  "transport.check.cycle": "practice.wrong.total",
  "game.check.row.max": "practice.wrong.reply",
  "game.check.row.min": "practice.wrong.reply",
  "game.check.col.max": "practice.wrong.reply",
  "game.check.col.min": "practice.wrong.reply",
  "game.check.optimal": "practice.right.mix",
  "center.check.far": "practice.wrong.far",
  "center.check.heavy": "practice.wrong.heavy",
  "center.check.total": "practice.wrong.total",
};

/** A reason that is in neither list tells nothing. */
function withoutOptimum(reason: Message): Message {
  if (!BREAKS_A_RULE.has(reason.code)) return { ...reason, code: REWORDED[reason.code] ?? "practice.wrong" };
  return reason.parts ? { ...reason, parts: reason.parts.map(withoutOptimum) } : reason;
}

export function forPractice(verdict: Verdict): Verdict {
  const mayTell = verdict.verdict === "wrong" || verdict.reason.code in REWORDED;
  return mayTell ? { ...verdict, reason: withoutOptimum(verdict.reason) } : verdict;
}
