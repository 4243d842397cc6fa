/** Takes the extras out of an answer. */
import type { ExtraOf } from "../engine/extras";
import type { Answer, Message, Problem } from "../engine/saddle";
import type { Extras } from "../engine/types";

/** At most one field is set; with neither, the work is under way. */
export interface Asked<T> {
  value?: T | undefined;
  refused?: Message | undefined;
}

/** Returns an extra that came with an answer to the given problem. This is the one place that casts an extra. */
export function extraOf<P extends Problem, Name extends ExtraOf<P>>(
  answer: Answer | undefined,
  problem: P,
  name: Name,
): Asked<Extras[P][Name]> {
  if (answer?.problem !== problem) return {};
  const extra = answer.extras?.[name] as { refused?: Message } | undefined;
  return extra?.refused ? { refused: extra.refused } : { value: extra as Extras[P][Name] | undefined };
}

/** The page asks for the picture with every answer. */
export function pictureOf<P extends Problem>(answer: Answer, problem: P): Extras[P]["picture"] {
  const { value } = extraOf(answer, problem, "picture");
  if (!value) throw new Error(`The answer has no picture for "${problem}".`);
  return value;
}
