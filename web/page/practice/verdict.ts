/** What a student may be told of their answer: why it is wrong, but nothing of the optimum. */
import type { Message, Verdict } from "../../engine/saddle";
import { message } from "../../text/text";

/** A reason that neither breaks a rule nor has a wording for practice tells nothing. */
function withoutOptimum(reason: Message): Message {
  if (!reason.breaksRule) return reason.practice ?? message("practice.wrong");
  return reason.parts ? { ...reason, parts: reason.parts.map(withoutOptimum) } : reason;
}

/** The reason why a claim holds may name what is still missing, such as the total of a right plan. */
export function forPractice(verdict: Verdict): Verdict {
  const { verdict: outcome, reason, claims = [], missing } = verdict;
  const discreet = claims.map((claim) => ({ ...claim, reason: withoutOptimum(claim.reason) }));
  if (outcome === "wrong") return { ...verdict, reason: withoutOptimum(reason), claims: discreet };
  const held = missing && claims[0] ? { ...message("practice.right", { parts: "" }), parts: [claims[0].name] } : reason;
  return { ...verdict, reason: reason.practice ?? held };
}
