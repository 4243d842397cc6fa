import type { ComponentType } from "preact";
import type { Answer } from "../engine/saddle";
import type { Step } from "../engine/types";
import type { ProblemSetup } from "../state/problems";
import type { Result } from "../state/solving";
import type { PlainKey } from "../text/text";

/** All that the page knows of a problem. */
export interface View extends ProblemSetup {
  /** The option that is shown beside the value, and the label of each of its values. */
  choice: { option: "sense" | "place"; labels: Record<string, PlainKey>; current(answer: Answer): string | undefined };
  /** The forms of the output, with their labels. */
  formats: Record<string, PlainKey>;
  /** The forms that the user's own answer may take. A label is shown only if there are several. */
  answerForms: Record<string, { label?: PlainKey; hint: PlainKey }>;
  /** The sizes of the tests in a practice round. */
  practiceSizes: number[];
  /** The value is shown as a fraction even where its decimal is exact. */
  prefersFractions?: boolean;

  /** What the value is called. */
  valueTitle(answer: Answer): PlainKey;
  /** Stands beside the value. */
  Aside?: ComponentType<Result>;
  /** The answer as people would say it. */
  Lead: ComponentType<Result>;
  Picture: ComponentType<Result>;
  /** Stands under the table of a worked step. */
  StepFigure?: ComponentType<{ step: Step }>;
  WhatIf: ComponentType<Result>;
  /** The answer as a table with a header, for a document. */
  summary(answer: Answer): string[][];
}
