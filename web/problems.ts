/** The list of problems, and what each one's view provides. */
import type { ComponentType } from "preact";
import { assignment } from "./assignment/view";
import { center } from "./center/view";
import type { Answer, Problem, Request } from "./engine/saddle";
import { game } from "./game/view";
import type { Options } from "./state/doc";
import type { Result } from "./state/solving";
import type { Key } from "./text/text";

export interface Example {
  name: Key;
  /** An example with names takes its text from the catalogue. */
  input: string | { key: Key };
  options?: Options;
}

export interface View {
  /** The first is what the tab opens on. */
  examples: [Example, ...Example[]];
  /** The option that is shown beside the value, and its values. */
  choice: { option: "sense" | "place"; values: string[]; current(answer: Answer): string | undefined };
  formats: string[];
  answerForms: string[];
  /** The sizes of the tests in a practice round. */
  practiceSizes: number[];
  /** Extras to ask for along with the answer. */
  alsoWant?(request: Request): NonNullable<Request["want"]>;

  /** Stands beside the value. */
  Aside?: ComponentType<Result>;
  /** The answer as people would say it. */
  Lead: ComponentType<Result>;
  Picture: ComponentType<Result>;
  WhatIf: ComponentType<Result>;
  /** The answer as a table with a header, for a document. */
  summary(answer: Answer): string[][];
}

export const VIEWS: Record<Problem, View> = { assignment, game, center };

export const PROBLEMS = Object.keys(VIEWS) as Problem[];
