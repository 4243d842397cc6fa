/** Words the catalogue's codes in the current language. internal/catalogue describes the templates. */
import { signal } from "@preact/signals";
import messages from "../../internal/catalogue/messages.json";
import page from "../../internal/catalogue/page.json";
import steps from "../../internal/catalogue/steps.json";
import type { Message } from "../engine/saddle";

export const LANGUAGES = ["en", "ru"] as const;
export type Language = (typeof LANGUAGES)[number];

/** A code of the page's own wording. */
export type Key = keyof typeof page;
type Args = Record<string, string | number>;

const catalogue: Record<string, string[] | undefined> = { ...messages, ...steps, ...page };

export const asLanguage = (tag: string | null | undefined): Language | undefined =>
  LANGUAGES.find((known) => known === tag?.slice(0, 2));

export const language = signal<Language>(navigator.languages.map(asLanguage).find(Boolean) ?? "en");

function wordForm(count: number, forms: string[]): string {
  if (forms.length === 2) return forms[count === 1 ? 0 : 1] ?? "";
  return forms[["one", "few", "many"].indexOf(new Intl.PluralRules("ru").select(count))] ?? forms[1] ?? "";
}

/** Words a code that is put together at run time. An unknown one comes out as the fallback. */
export function word(code: string, args: Args = {}, fallback = code): string {
  const template = catalogue[code]?.[LANGUAGES.indexOf(language.value)] ?? fallback;
  return template.replace(/\{(\w+)(?:\|([^}]*))?\}/g, (_, name: string, forms?: string) =>
    forms ? wordForm(Number(args[name]), forms.split("|")) : String(args[name] ?? ""),
  );
}

export const t: (key: Key, args?: Args) => string = word;

/** Words a message from the solvers, with its place. */
export function say({ code, args, parts, line, column = 1 }: Message): string {
  const text = word(code, parts ? { parts: parts.map(say).join(", ") } : args);
  return line ? word("at", { line, column, text }) : text;
}
