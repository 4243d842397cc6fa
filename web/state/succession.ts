/** What a new text takes over from the one that it replaces. */
import { type Doc, isBlank } from "../drafts/doc";
import type { Options } from "../engine/options";
import { withOptions } from "./doc";
import { formatRanges, parseRanges, ROW_LISTS } from "./ranges";

const firstLine = (text: string): string => /\S.{0,1000}/.exec(text)?.[0].trimEnd() ?? "";

/** Reports whether a text is a new version of another. A size, which opens every contest's test, tells nothing. */
export function isVersionOf(last: string, input: string): boolean {
  const first = firstLine(input);
  return /^\d+$/.test(first) ? input === last : first === firstLine(last);
}

const nameOf = (line = ""): string | undefined => /\p{L}[^,;|\t\d]*/u.exec(line)?.[0].trim();

/**
 * Returns the options that list rows, renumbered for a new version of a text. A row is found again by its whole line
 * or, if no line was added or removed, by having the same name in the same place.
 */
function followRows({ input, options }: Doc, next: string): Options {
  const lists = ROW_LISTS.filter((name) => options[name]);
  const [before = [], after = []] = (lists.length ? [input, next] : []).map((text) => text.trimEnd().split(/\r?\n/));
  const numbers = new Map(after.map((line, k) => [line, k + 1]));
  const follow = (n: number): number | [] => {
    const [old = "", now] = [before[n - 1], after[n - 1]];
    const isRevised = before.length === after.length && nameOf(old) === nameOf(now);
    return old === now ? n : (numbers.get(old) ?? (isRevised ? n : []));
  };
  return Object.fromEntries(lists.map((name) => [name, formatRanges(parseRanges(options[name]).flatMap(follow))]));
}

/**
 * Returns the document that a new text starts. It has the defaults, with two exceptions: a text with the same first
 * line is a new version of the last one and keeps everything, and what was set on an empty editor stays.
 */
export function succeed(input: string, open: Doc, last: Doc): Doc {
  const isVersion = !isBlank(input) && isVersionOf(last.input, input);
  const kept = isVersion ? withOptions(last.options, followRows(last, input)) : {};
  const preset = isBlank(open.input) ? open : undefined;
  return {
    input,
    options: { ...kept, ...preset?.options },
    answer: preset?.answer || (isVersion ? last.answer : ""),
    // A new version of a link's text keeps the default that the link gave.
    unasked: isVersion ? last.unasked : true,
  };
}
