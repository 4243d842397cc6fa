import type { ChangeDesc, Text } from "@codemirror/state";
import type { Options } from "../../engine/options";
import { formatRanges, parseRanges, ROW_LISTS } from "../../state/ranges";

/**
 * Returns the lists of rows after a change to the text, so that each choice stays with its line.
 * `above` counts the lines before those that the editor holds.
 */
export function followLines(options: Options, changes: ChangeDesc, before: Text, after: Text, above = 0): Options {
  if (before.lines === after.lines) return {};
  const follow = (number: number): number[] => {
    if (number <= above) return [number];
    if (number > above + before.lines) return [number + after.lines - before.lines];
    const { from, to } = before.line(number - above);
    const end = changes.mapPos(to, -1);
    return from < to && end <= changes.mapPos(from, 1) ? [] : [above + after.lineAt(end).number];
  };
  const lists = ROW_LISTS.filter((name) => options[name]);
  return Object.fromEntries(lists.map((name) => [name, formatRanges(parseRanges(options[name]).flatMap(follow))]));
}
