import type { ComponentType } from "preact";
import type { Options } from "../engine/options";
import type { Answer } from "../engine/saddle";
import type { Example, ProblemSetup, Sample } from "../state/problems";
import type { Result } from "../state/solving";
import type { PlainKey } from "../text/text";
import type { Description } from "./description/blocks";

/** What the question is worded from, besides the options. There is no answer while a new text is empty, refused or asked about. */
export interface Posing {
  answer: Answer | undefined;
}

/** All that the page knows of a problem. */
export interface View extends ProblemSetup, Description {
  /** The contest's problem, if it has one. */
  contest?: {
    title: PlainKey;
    /** The story, the format and the source. */
    statement: PlainKey[];
    /** The first is a plain input, and the others are traps. */
    examples: [Example, ...Example[]];
    /** The sizes of the tests in a practice round. */
    roundSizes: number[];
  };
  /** The forms in which people write the problem, each with a tiny text. */
  forms: Sample[];
  /** Keeps the rows and columns of a new table in their roles while its cells are empty. */
  newTable: Options;
  /** The forms of the output, with their labels. The first is the default, and without any no output is shown. */
  formats: Record<string, PlainKey>;
  variant?(answer: Answer): Partial<View> | undefined;
  /** It answers another question than the problem's usual one, so it cannot be saved as cells or set for practice. */
  isSideQuestion?: boolean;
  /** The value is shown as a fraction even where its decimal is exact. */
  prefersFractions?: boolean;

  /** Returns what people would say in place of the value, where that number tells them little. */
  inWords?(answer: Answer): { title: string; text: string } | undefined;
  /** Returns the rest of the value's unit, if it has more than the engine writes. */
  unitOf?(answer: Answer): string | undefined;
  /** The label of a second export for a spreadsheet, which lists the answer with the option `by` set to "rows". */
  exportByRows?: PlainKey;
  /** Reports whether the summary and the picture are narrow enough to stand side by side. */
  isCompact(answer: Answer): boolean;

  /** The question in one sentence, with the menus that change it. */
  Question: ComponentType<Posing>;
  /** Stands beside the value. */
  Aside?: ComponentType<Result> | undefined;
  /** Shows the summary, or what of it the value and its aside leave unsaid. */
  Lead: ComponentType<Result>;
  Picture: ComponentType<Result>;
  /** Shows the numbers of the proof, in place of the description's table. */
  Proof?: ComponentType<Result>;
  /** Stands above the worked steps. */
  StepChoices?: ComponentType | undefined;
  WhatIf?: ComponentType<Result> | undefined;
}
