import type { ComponentType } from "preact";
import type { Options } from "../engine/options";
import type { Answer } from "../engine/saddle";
import type { ProblemSetup } from "../state/problems";
import type { Result } from "../state/solving";
import type { PlainKey } from "../text/text";
import type { Description } from "./description/blocks";

/** All that the page knows of a problem. */
export interface View extends ProblemSetup, Description {
  /** The option that is shown beside the value, and the label of each of its values. */
  choice: {
    option: "sense" | "place";
    labels: Record<string, PlainKey>;
    current(answer: Answer): string | undefined;
    /** Reports whether the other options leave this one to be chosen. */
    applies?(options: Options): boolean;
  };
  /** The forms of the output, with their labels. The first is the default, and without any no output is shown. */
  formats: Record<string, PlainKey>;
  /** The forms that the user's own answer may take. A label is shown only if there are several. */
  answerForms: Record<string, { label?: PlainKey; hint: PlainKey }>;
  /** The sizes of the tests in a practice round. */
  roundSizes?: number[];
  /** The value is shown as a fraction even where its decimal is exact. */
  prefersFractions?: boolean;

  /** Says how far the best partial plan gets, for a problem that can be infeasible. */
  placed?(answer: Answer): Record<"moved" | "required", string | number>;

  /** Stands under the editor, for what the text does not say. */
  Inputs?: ComponentType;
  /** Stands under the choice, for more of them. */
  Terms?: ComponentType;
  /** Stands above the worked steps. */
  StepChoices?: ComponentType;
  /** Stands beside the value. */
  Aside?: ComponentType<Result>;
  /** Shows the summary, or what of it the value and its aside leave unsaid. */
  Lead: ComponentType<Result>;
  Picture: ComponentType<Result>;
  /** Stands before the folds that every problem has. */
  Folds?: ComponentType<Result>;
  WhatIf?: ComponentType<Result>;
}
