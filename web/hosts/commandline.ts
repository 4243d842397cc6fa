/** What the command line runs of the page's code: see internal/script. It has no DOM and no Intl. */
import "./commandline-globals";
import type { Answer, Problem } from "../engine/saddle";
import { describePart, type Part, requestFor, type Sheet } from "../page/exercises/documents";
import { latex } from "../page/exports/latex";
import { markdown } from "../page/exports/markdown";
import { plain } from "../page/exports/plain";
import { description as assignment } from "../problems/assignment/description";
import { description as bimatrix } from "../problems/bimatrix/description";
import { description as center } from "../problems/center/description";
import { description as game } from "../problems/game/description";
import { description as transport } from "../problems/transport/description";
import { asLanguage, setLanguage } from "../text/text";
import type { Description } from "../ui/description/blocks";
import { describeSolution, solutionExtras } from "../ui/description/solution";

const descriptions: Record<Problem, Description> = { assignment, game, center, transport, bimatrix };
const writers = { markdown, latex, text: plain };
type Markup = keyof typeof writers;

/** The functions that Go may call. They take and return what JSON can hold. */
const functions = {
  solutionExtras: (problem: Problem) => solutionExtras(descriptions[problem]),
  solution(markup: Markup, answer: Answer) {
    const usual = descriptions[answer.problem];
    return writers[markup](describeSolution({ ...usual, ...usual.variant?.(answer) }, answer));
  },
  exerciseRequests: (problem: Problem, part: Part, { exercises = [] }: Sheet) =>
    exercises.map((exercise) => requestFor(descriptions[problem], problem, part, exercise)),
  exercises: (markup: Markup, problem: Problem, part: Part, sheet: Sheet, answers: Answer[]) =>
    writers[markup](describePart(descriptions[problem], part, sheet, answers)),
};

export async function call(language: string, name: keyof typeof functions, args: string): Promise<string> {
  await setLanguage(asLanguage(language));
  return JSON.stringify(Reflect.apply(functions[name], undefined, JSON.parse(args)));
}
