/** Keeps the reading options with the text: through its changes, and in its history, so that undoing brings back both. */
import { invertedEffects } from "@codemirror/commands";
import { type ChangeDesc, type Extension, StateEffect, type Text, type Transaction } from "@codemirror/state";
import type { Options } from "../../engine/options";
import { formatLines, parseLines } from "../../state/lines";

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

/** Returns the lists of rows after a change to the text, so that each choice stays with its line. */
export function followLines(options: Options, changes: ChangeDesc, before: Text, after: Text): Options {
  if (before.lines === after.lines) return {};
  const follow = (number: number): number[] => {
    if (number < 1 || number > before.lines) return [number];
    const { from, to } = before.line(number);
    const end = changes.mapPos(to, -1);
    return from < to && end <= changes.mapPos(from, 1) ? [] : [after.lineAt(end).number];
  };
  const lists = (["skipRows", "nameRows", "dataRows"] as const).filter((name) => options[name]);
  return Object.fromEntries(lists.map((name) => [name, formatLines(parseLines(options[name]).flatMap(follow))]));
}
