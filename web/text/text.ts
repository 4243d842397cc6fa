/** Words the catalogue's codes in the current language. internal/catalogue describes the templates. */

import { type ReadonlySignal, signal } from "@preact/signals";
import type { Message } from "../engine/saddle";
import { templates as english } from "./en";
import type { SharedCode, Slots } from "./slots";
import type { wording } from "./wording";

export const LANGUAGES = ["en", "ru"] as const;
export type Language = (typeof LANGUAGES)[number];

/** A code that the page may use. */
export type Key = keyof typeof wording | SharedCode;
export type SlotOf<K extends Key> = K extends keyof Slots ? Slots[K] : never;
/** A code whose templates need no values but the given ones. */
export type KeyWith<Slot extends string> = { [K in Key]: SlotOf<K> extends Slot ? K : never }[Key];
/** A code whose templates need no values. */
export type PlainKey = KeyWith<never>;
/** The arguments that follow a code: the values for its templates, if they need any. */
export type ArgsOf<K extends Key> = [SlotOf<K>] extends [never] ? [] : [args: Record<SlotOf<K>, string | number>];
type Args = Record<string, string | number>;

const catalogues: Partial<Record<Language, typeof english>> = { en: english };

export const asLanguage = (tag: string | null | undefined): Language | undefined =>
  LANGUAGES.find((known) => known === tag?.slice(0, 2));

let lastWanted: Language | undefined;
const current = signal<Language>("en");
export const language: ReadonlySignal<Language> = current;

/** Fetches a language's wording if need be, and changes to it. If that fails, or there is none, the language stays. */
export async function setLanguage(wanted: Language | undefined): Promise<void> {
  lastWanted = wanted ?? lastWanted;
  if (wanted === "ru") catalogues.ru ??= (await import("./ru").catch(() => undefined))?.templates;
  if (wanted && wanted === lastWanted && catalogues[wanted]) current.value = wanted;
}

/** How many milliseconds the page waits for a language, before it goes on in the present one until that arrives. */
const PATIENCE = 1000;

export const setLanguageSoon = (wanted: Language | undefined): Promise<unknown> =>
  Promise.race([setLanguage(wanted), new Promise((resume) => setTimeout(resume, PATIENCE))]);

/** Picks one of English's two forms or Russian's three. The command line runs this where there is no Intl.PluralRules. */
function wordForm(count: number, [one = "", few = "", many]: string[]): string {
  if (many === undefined) return count === 1 ? one : few;
  if (!Number.isInteger(count)) return few;
  const [units, tens] = [Math.abs(count) % 10, Math.floor(Math.abs(count) / 10) % 10];
  if (tens === 1 || units === 0 || units > 4) return many;
  return units === 1 ? one : few;
}

/** Numbers with the signs between them, and perhaps a unit of length. */
const FIGURE = /^[-−+≈√×*/%:()e\d., ]*\d[)*%]*( k?m)?$/;
const POINT = /\(≈?-?[\d./]+, ≈?-?[\d./]+\)|\([\d.]+°[NS], [\d.]+°[EW]\)/g;
const COMPASS = { N: " с. ш.", S: " ю. ш.", E: " в. д.", W: " з. д." };
const RUSSIAN: Record<string, string> = { ", ": "; ", ".": ",", km: "км", m: "м", ...COMPASS };
const inRussian = (text: string): string => text.replace(/, |\.|k?m|[NSEW]/g, (sign) => RUSSIAN[sign] ?? sign);

/** Writes a number from the solvers as the language does. In Russian a decimal has a comma, so a list has semicolons. */
export function figure(text: string): string {
  if (language.value !== "ru") return text;
  return FIGURE.test(text) ? inRussian(text) : text.replace(POINT, inRussian);
}

/** Writes the numbers in a line of mathematics as the language does. */
export const formula = (line: string): string =>
  language.value === "ru" ? line.replace(/(?<=\d)\.(?=\d)|(?<=\d), (?=[-≈\d])/g, inRussian) : line;

/** The slots that quote the user's text or names, which may look like numbers. */
const QUOTING = /^(text|names?|row|col|members|partners|parts|player|by|title|example|command|choices|reason|.*Title)$/;

const templateOf = (code: string): string | undefined =>
  catalogues[language.value]?.[code]?.[LANGUAGES.indexOf(language.value)];

/** Cuts one of the page's templates into its words and, at the odd places, the names of its slots. */
export const piecesOf = (key: Key): string[] => (templateOf(key) ?? key).split(/\{(\w+)\}/);

/** Words a code that comes from Go, which the compiler cannot check. An unknown one comes out as the fallback. */
export function wordUnchecked(code: string, args: Args = {}, fallback = code): string {
  const text = (templateOf(code) ?? fallback).replace(/\{(\w+)(?:\|([^}]*))?\}/g, (_, name: string, forms?: string) => {
    const value = String(args[name] ?? "");
    if (forms) return wordForm(Number(args[name]), forms.split("|"));
    return QUOTING.test(name) ? value : figure(value);
  });
  return text.replaceAll("= ≈", "≈ "); // a rounded number brings its own sign of equality
}

/** Words one of the page's codes. A missing code or value does not compile. */
export const t = <K extends Key>(key: K, ...[args]: ArgsOf<K>): string => wordUnchecked(key, args);

/** Makes a message that is worded when it is shown, and so follows a change of language. */
export const message = <K extends Key>(code: K, ...[args]: ArgsOf<K>): Required<Pick<Message, "code" | "args">> => ({
  code,
  args: Object.fromEntries(Object.entries(args ?? {}).map(([name, value]) => [name, String(value)])),
});

/** Words a message from the solvers. */
export const sayWithoutPlace = ({ code, args, parts }: Message): string =>
  wordUnchecked(code, parts ? { ...args, parts: parts.map(say).join(", ") } : args);

/** Words a message from the solvers, after its line and column if it has them. */
export function say(said: Message): string {
  const { line, column = 1, cell } = said;
  const text = sayWithoutPlace(said);
  if (!line) return text;
  return cell ? t("at.cell", { line, column: cell, text }) : t("at", { line, column, text });
}
