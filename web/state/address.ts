/** Keeps the address and the workspace in step. */
import { effect } from "@preact/signals";
import { type Link, readLink, writeLink } from "../link/link";
import { messageOf, UserError } from "../text/errors";
import { asLanguage, language } from "../text/text";
import { preferred } from "./settings";
import type { Workspace } from "./workspace";

/** Above this many characters of input and answer, the address stops following them. */
export const MAX_LINKED = 500_000;
/** Safari refuses more than 100 changes of address in 10 seconds. */
const WRITE_AFTER = 250;

/** Returns the fragment for what is open, without the input if that is longer than `most`. */
export function fragmentOf(workspace: Workspace, most: number): Promise<string> {
  const { input, options, answer } = workspace.doc.value;
  const lang = language.value === preferred.value ? undefined : language.value;
  const link: Link = { problem: workspace.problem.value, lang, options, answer };
  return writeLink(input.length + answer.length > most ? link : { ...link, input });
}

export async function openLink(workspace: Workspace, fragment: string): Promise<void> {
  try {
    const link = await readLink(fragment);
    language.value = asLanguage(link.lang) ?? language.value;
    const problem = workspace.problems.find((known) => known === (link.problem ?? workspace.problem.value));
    if (!problem)
      throw new UserError("link.problem", {
        name: link.problem?.slice(0, 40) ?? "",
        known: workspace.problems.join(", "),
      });
    if (link.omitted) {
      workspace.show(problem);
      throw new UserError("link.omitted");
    }
    const example = workspace.firstExample(problem);
    const doc = { input: link.input ?? example.input, options: link.options, answer: link.answer };
    workspace.open(problem, doc, link.input === undefined ? "example" : "copy");
  } catch (error) {
    workspace.openError.value = messageOf(error, "link.damaged");
  }
}

/** Opens what the page starts with: this tab's own work after a reload, else the link, else what it was saved with. */
export async function openFirst(workspace: Workspace, saved: string): Promise<void> {
  const session = await workspace.restore();
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const returned = navigation?.type !== "navigate" && session?.address === location.hash && session.whole;
  const address = location.hash.slice(1);
  const fragment = saved && new URLSearchParams(address).has("omitted") ? saved : address || saved;
  if (fragment && !returned) await openLink(workspace, fragment);
  else language.value = asLanguage(new URLSearchParams(fragment).get("lang")) ?? language.value;
}

export function followAddress(workspace: Workspace): void {
  let opening = 0;
  addEventListener("hashchange", async () => {
    opening++;
    await openLink(workspace, location.hash.slice(1));
    opening--;
  });
  const first = workspace.doc.value;
  effect(() => {
    const untouched = workspace.doc.value === first && !location.hash;
    void preferred.value;
    // A link that could not be opened stays in the address, so that it can be mended or passed on.
    if (workspace.openError.value || untouched) return undefined;
    let current = true;
    const before = location.hash;
    const timer = setTimeout(async () => {
      const fragment = await fragmentOf(workspace, MAX_LINKED);
      if (current && !opening && location.hash === before) history.replaceState(null, "", `#${fragment}`);
    }, WRITE_AFTER);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  });
}
