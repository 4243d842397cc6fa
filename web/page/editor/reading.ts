/** Puts the reading options in the editor's history, so that undoing brings back a text and how it was read. */
import { invertedEffects } from "@codemirror/commands";
import { type Extension, StateEffect, type Transaction } from "@codemirror/state";
import type { Options } from "../../engine/options";

/** Marks a change of the reading options. In the history, it holds those to go back to. */
export const setReading = StateEffect.define<Options>();

/** `current` returns the options as they were before the transaction that is being made. */
export const readingHistory = (current: () => Options): Extension =>
  invertedEffects.of(({ docChanged, effects }) =>
    docChanged || effects.some((effect) => effect.is(setReading)) ? [setReading.of(current())] : [],
  );

/** Returns the options that an undo or a redo goes back to. Of changes that were joined, the earliest comes last. */
export const restoredReading = (transactions: readonly Transaction[]): Options | undefined =>
  transactions.flatMap(({ effects }) => effects).findLast((effect) => effect.is(setReading))?.value;
