/** Keeps the address and the workspace in step. */
import { effect } from "@preact/signals";
import { newId } from "../drafts/drafts";
import type { Visit } from "../drafts/session";
import { type Link, readLink, writeLink } from "../link/link";
import { messageOf, UserError } from "../text/errors";
import { asLanguage, language, message, setLanguageSoon } from "../text/text";
import { embedded } from "./embedded";
import { preferred } from "./settings";
import type { Workspace } from "./workspace";

/** Above this many characters of input and answer, the address stops following them. */
export const MAX_LINKED = 500_000;
/** Safari refuses more than 100 changes of address in 10 seconds. */
const WRITE_AFTER = 250;

/** How many entries of the browser's history keep their documents in memory. */
const MOST_LEFT = 20;

/** What the page leaves in an entry of the browser's history once it shows that entry. */
interface Entry {
  /** The session holds it too, and so tells a reload from a link. */
  id: string;
  /** The draft that holds an input which is too long for the address. */
  draft?: string | undefined;
}

const entry = (): Entry | null => history.state;

function markEntry(workspace: Workspace, fragment?: string): void {
  const state: Entry = { id: workspace.visit.entry ?? newId(), draft: workspace.currentDraft() };
  history.replaceState(state, "", fragment && `#${fragment}`);
  workspace.visit = { address: location.hash, entry: state.id };
}

/** Returns the fragment for what is open, with any changes, and without the input if that is longer than `most`. */
export function fragmentOf(workspace: Workspace, most: number, changes: Partial<Link> = {}): Promise<string> {
  const { input, options, answer, practice } = workspace.doc.value;
  const lang = language.value === preferred.value ? undefined : language.value;
  const link: Link = {
    problem: workspace.problem.value,
    lang,
    practice,
    embed: embedded.value,
    options,
    answer,
    ...changes,
  };
  return writeLink(input.length + answer.length > most ? link : { ...link, input });
}

/** Takes from a fragment what is about the page and not its document. */
function applyLook(fragment: string): Promise<unknown> {
  const fields = new URLSearchParams(fragment);
  embedded.value = fields.get("embed") === "1";
  return setLanguageSoon(asLanguage(fields.get("lang")));
}

/** Opens a fragment. One that has no room for its input falls back on the entry's draft, and then on `saved`. */
async function openLink(workspace: Workspace, fragment: string, saved = ""): Promise<void> {
  const [link] = await Promise.all([readLink(fragment), applyLook(fragment)]);
  const problem = workspace.problems.find((known) => known === (link.problem ?? workspace.problem.value));
  if (!problem) {
    const name = link.problem?.slice(0, 40) ?? "";
    throw new UserError("link.problem", { name, known: workspace.problems.join(", ") });
  }
  if (!link.omitted) {
    const { input, options } =
      link.input === undefined ? workspace.firstExample(problem) : { options: {}, input: link.input };
    const doc = {
      input,
      options: { ...options, ...link.options },
      answer: link.answer,
      ...(link.practice && { practice: link.practice }),
    };
    return workspace.open(problem, doc, link.input === undefined ? "example" : "copy");
  }
  const draft = entry()?.draft;
  if (draft && (await workspace.openDraft(draft))) return undefined;
  if (saved) return openLink(workspace, saved);
  workspace.show(problem);
  throw new UserError(draft ? "link.draftGone" : "link.omitted");
}

/** Shows the current entry of the history. A link that cannot be opened leaves it unmarked, to be tried again. */
async function openEntry(workspace: Workspace, fragment: string | undefined, saved: string): Promise<void> {
  workspace.visit = { address: "" };
  try {
    if (fragment !== undefined) await openLink(workspace, fragment, saved);
    markEntry(workspace);
  } catch (error) {
    workspace.openError.value = messageOf(error, "link.damaged");
  }
}

/** Reports whether the page has come back to an entry that it was showing. The fragment may lag behind the work. */
function isBackAt(shown: Visit): boolean {
  if (entry()) return entry()?.id === shown.entry;
  // Chromium drops the state of an entry that is rewritten during a reload, or entered again.
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return (
    (navigation?.type === "reload" && Boolean(shown.entry)) || (location.hash !== "" && location.hash === shown.address)
  );
}

/** Opens what the page starts with: this tab's own work after a reload, else the link, else what it was saved with. */
export async function openFirst(workspace: Workspace, saved: string): Promise<void> {
  const shown = await workspace.restore();
  const fragment = location.hash.slice(1) || saved;
  if (shown && isBackAt(shown)) {
    await applyLook(fragment);
    return openEntry(workspace, undefined, saved);
  }
  if (!fragment && !shown) void pointToDrafts(workspace);
  await openEntry(workspace, fragment || undefined, saved);
  if (!shown) workspace.clearHistory();
}

async function pointToDrafts(workspace: Workspace): Promise<void> {
  const first = workspace.doc.value;
  const drafts = await workspace.drafts.list();
  const [latest] = drafts;
  if (!latest || workspace.doc.value !== first) return;
  const action = { label: message("drafts.openLatest"), run: () => void workspace.openDraft(latest.id) };
  workspace.notice.value = { ...message("drafts.waiting", { n: drafts.length }), action };
}

export function followAddress(workspace: Workspace, saved: string): void {
  let opening = 0;
  // An address holds less than a document, so Back and Forward return to the documents themselves.
  let left: [id: string | undefined, goBack: () => void][] = [];
  addEventListener("hashchange", async () => {
    const goBack = left.find(([id]) => id && id === entry()?.id)?.[1];
    left = [[workspace.visit.entry, workspace.bookmark()], ...left.slice(0, MOST_LEFT)];
    opening++;
    goBack?.();
    await openEntry(workspace, goBack ? undefined : location.hash.slice(1) || saved, saved);
    opening--;
  });
  const first = workspace.doc.value;
  effect(() => {
    const untouched = workspace.doc.value === first && !location.hash;
    void [preferred.value, language.value];
    // A link that could not be opened stays in the address, so that it can be mended or passed on.
    if (workspace.openError.value || untouched) return undefined;
    // Until it is rewritten, the address is a link to an earlier document.
    workspace.visit = { ...workspace.visit, address: "" };
    let current = true;
    const before = location.hash;
    const timer = setTimeout(async () => {
      const [fragment] = await Promise.all([fragmentOf(workspace, MAX_LINKED), workspace.save(true)]);
      if (current && !opening && location.hash === before) markEntry(workspace, fragment);
    }, WRITE_AFTER);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  });
}
