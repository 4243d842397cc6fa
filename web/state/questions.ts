/** What the page asks about a new text, where the solvers and a link would take the default. */
import type { Answer, Message, Problem } from "../engine/saddle";
import { message } from "../text/text";
import type { Other } from "./offers";
import type { ProblemSetups } from "./problems";

/** Returns the other problem of a tab, if a message offers it. */
export function siblingIn({ other, more = [] }: Message, problem: Problem, setups: ProblemSetups): Problem | undefined {
  const tabOf = (name: Problem): Problem => setups[name].tab ?? name;
  const offered = [other, ...more].map((fields) => fields?.problem as Problem | undefined);
  return offered.find((name) => name && name !== problem && tabOf(name) === tabOf(problem));
}

/** Returns the question that must be settled before an answer to a text without a direction is shown, if there is one. */
export function questionOn(answer: Answer, setups: ProblemSetups): Message | undefined {
  const { problem, notes } = answer;
  const sibling = notes.map((note) => siblingIn(note, problem, setups)).find(Boolean);
  if (sibling) {
    const as = (name: Problem): Other => ({ problem: name, sense: "max" });
    return { ...message("question.payoffs"), question: true, other: as(sibling), more: [as(problem)] };
  }
  if (notes[0]?.sized || !setups[problem].needsDirection?.(answer)) return undefined;
  return { ...message("question.direction"), question: true, other: { sense: "min" }, more: [{ sense: "max" }] };
}
