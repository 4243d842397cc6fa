/** How the page looks. The language and the theme are the browser's, until the user chooses. */
import { effect, signal } from "@preact/signals";
import { asLanguage, type Language, language, setLanguage, setLanguageSoon, t } from "../text/text";

export const dark = signal(matchMedia("(prefers-color-scheme: dark)").matches);

/** Reads a setting, or writes it. Without storage a choice lasts for this visit. */
function stored(name: string, value?: string): string | null {
  try {
    if (value) localStorage.setItem(`saddle:${name}`, value);
    return localStorage.getItem(`saddle:${name}`);
  } catch {
    return null;
  }
}

/** The user's own language. A link may ask for another. */
export const preferred = signal(language.value);

/** Returns whether the language's wording could be fetched. */
export async function chooseLanguage(chosen: Language): Promise<boolean> {
  await setLanguage(chosen);
  if (language.value !== chosen) return false;
  preferred.value = chosen;
  stored("language", chosen);
  return true;
}

export function chooseTheme(theme: "light" | "dark"): void {
  document.documentElement.dataset.theme = theme;
  dark.value = theme === "dark";
  stored("theme", theme);
}

export async function applySettings(): Promise<void> {
  const theme = stored("theme");
  if (theme === "light" || theme === "dark") chooseTheme(theme);
  preferred.value = [stored("language"), ...navigator.languages].map(asLanguage).find(Boolean) ?? "en";
  await setLanguageSoon(preferred.value);
  effect(() => {
    document.documentElement.lang = language.value;
    document.title = t("app.title");
  });
}
