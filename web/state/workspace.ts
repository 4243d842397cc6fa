import { batch, computed, type Signal, signal } from "@preact/signals";
import type { Doc } from "../drafts/doc";
import {
  type Draft,
  deleteDraft,
  draftOf,
  isStored,
  listDrafts,
  loadDraft,
  newDraftId,
  saveDraft,
} from "../drafts/drafts";
import { LONGEST_IN_SESSION, loadSession, type Slot, saveSession } from "../drafts/session";
import type { Options } from "../engine/options";
import type { Message, Problem } from "../engine/saddle";
import { message } from "../text/text";
import { withLineFeeds, withoutReading } from "./doc";
import { afterEdit, type OpenFile, textOf } from "./file";
import { exampleDoc, type ProblemSetups } from "./problems";

/** How long after a change its draft is saved, in milliseconds. */
const SAVE_AFTER = 150;

type OpenSlot = Slot & { doc: Doc; file?: OpenFile | undefined };

/** The text in each problem's tab. Whatever replaces one, the old text stays as a draft. */
export class Workspace {
  readonly problems: Problem[];
  readonly problem: Signal<Problem>;
  private readonly slots = signal<Partial<Record<Problem, OpenSlot>>>({});
  private readonly slot = computed(() => this.slotOf(this.problem.value));
  readonly doc = computed(() => this.slot.value.doc);
  /** The file that the current text came from. */
  readonly file = computed(() => this.slot.value.file);

  /** Set while a workbook is being read. Aborting it, as any change of text does, drops the workbook. */
  readonly loading = signal<AbortController | undefined>(undefined);

  /** Why a link or a file could not be opened. It stands in place of the answer until the next change. */
  readonly openError = signal<Message | undefined>(undefined);
  /** Something to know that does not stop the work. */
  readonly notice = signal<Message | undefined>(undefined);
  /** Some text is in no draft, because storage is full or off. */
  private unsaved = false;

  /** The drafts that are not stored yet, or could not be. */
  private readonly pending = new Map<string, { draft: Draft; input: string; copy: boolean }>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private writing = Promise.resolve();
  /** How many times a text has been replaced, as opposed to edited. */
  openings = 0;

  constructor(private readonly setups: ProblemSetups) {
    this.problems = Object.keys(setups) as Problem[];
    this.problem = signal(this.problems[0] as Problem);
  }

  /** Returns what a problem's tab opens on. */
  firstExample(problem: Problem): Doc {
    return exampleDoc(this.setups[problem].examples[0]);
  }

  /** Reports whether a problem has a direction. */
  takesSense(problem: Problem): boolean {
    return this.setups[problem].choice.option === "sense";
  }

  private slotOf(problem: Problem): OpenSlot {
    return this.slots.value[problem] ?? { doc: this.firstExample(problem), example: true };
  }

  show(problem: Problem): void {
    this.put(problem, this.slotOf(problem));
  }

  /** Changes the current text, options or answer. */
  edit(change: Partial<Doc>): void {
    const { doc, draft, example, file } = this.slot.value;
    const problem = this.problem.value;
    const next = { ...doc, ...change };
    const sameText = next.input === doc.input;
    if (example && sameText && !next.answer) this.put(problem, { doc: next, example });
    else this.put(problem, { ...this.keep(problem, next, draft), file: sameText ? file : afterEdit(file) });
  }

  /** Reads the current text's file in another way, into the same draft. */
  reread(file: OpenFile): void {
    const { doc, draft } = this.slot.value;
    const problem = this.problem.value;
    const input = withLineFeeds(textOf(file));
    this.put(problem, { ...this.keep(problem, { ...doc, input }, draft), file });
  }

  /** Sets options; an empty value unsets one. */
  setOptions(change: Options): void {
    const entries = Object.entries({ ...this.doc.value.options, ...change });
    this.edit({ options: Object.fromEntries(entries.filter(([, value]) => value)) });
  }

  /** Puts a new text in the current tab. How the old one was to be read does not apply to it. */
  replaceInput(input: string, file?: OpenFile): void {
    const { options, answer } = this.doc.value;
    this.open(this.problem.value, { input, options: withoutReading(options), answer }, "own", file);
  }

  /** Opens a text. One of the user's own gets a draft at once, and a copy gets one when it is changed or replaced. */
  open(problem: Problem, given: Doc, origin: "own" | "copy" | "example", file?: OpenFile): void {
    const doc = { ...given, input: withLineFeeds(given.input) };
    const old = this.slotOf(problem);
    const same = old.doc.input === doc.input && (old.doc.answer === doc.answer || !old.doc.answer);
    if (!same && !old.example && !old.draft) this.keep(problem, old.doc, newDraftId(), true);
    this.openings++;
    if (same && old.draft) this.put(problem, { ...this.keep(problem, doc, old.draft), file });
    else if (origin === "own") this.put(problem, { ...this.keep(problem, doc), file });
    else this.put(problem, { doc, example: origin === "example" });
  }

  /** Lists the drafts, newest first. Those that storage would not take are among them while the page is open. */
  async drafts(): Promise<Draft[]> {
    await this.save(true);
    const stored = await listDrafts().catch(() => []);
    const held = [...this.pending.values()].map(({ draft }) => draft).reverse();
    return [...held, ...stored.filter(({ id }) => !this.pending.has(id))];
  }

  /** Opens a draft. Another browser tab may have it open too, so changes go to a new one. */
  async openDraft({ id, problem, options, answer }: Draft): Promise<void> {
    const input = this.pending.get(id)?.input;
    const doc = input === undefined ? await loadDraft(id) : { input, options, answer };
    if (doc) this.open(problem, doc, "copy");
  }

  async discard(id: string): Promise<void> {
    this.pending.delete(id);
    // A text that is still open goes back to being a copy.
    const slots = Object.entries(this.slots.value).map(([name, slot]) => [
      name,
      slot.draft === id ? { ...slot, draft: undefined } : slot,
    ]);
    this.slots.value = Object.fromEntries(slots);
    await deleteDraft(id).catch(() => {}); // without storage there is nothing more to delete
  }

  private put(problem: Problem, slot: OpenSlot): void {
    batch(() => {
      if (slot.doc.input !== this.doc.value.input) this.loading.value?.abort();
      this.slots.value = { ...this.slots.value, [problem]: slot };
      this.problem.value = problem;
      this.openError.value = undefined;
    });
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.save(true), SAVE_AFTER);
  }

  /** Queues a text for its draft. Emptying the editor leaves the draft as it was, and starts another. */
  private keep(problem: Problem, doc: Doc, draft = newDraftId(), copy = false): OpenSlot {
    if (!/\S/.test(doc.input)) return { doc };
    this.pending.set(draft, { draft: draftOf(draft, problem, doc), input: doc.input, copy });
    return { doc, draft };
  }

  /** Reports whether closing the page now would lose some text. */
  atRisk(): boolean {
    return this.unsaved || [...this.pending.values()].some(({ input }) => input.length > LONGEST_IN_SESSION);
  }

  /** Writes what has changed. `live` is false when the page is closing. */
  async save(live: boolean): Promise<void> {
    saveSession({ problem: this.problem.value, address: location.hash, slots: this.slots.value, live });
    // A long text takes a while to write, and must not land after a later one.
    this.writing = this.writing.then(() => this.writePending());
    await this.writing;
  }

  private async writePending(): Promise<void> {
    const writes = [...this.pending].map(async ([id, entry]) => {
      if (!entry.copy || !(await isStored(entry.draft, entry.input))) await saveDraft(entry.draft, entry.input);
      if (this.pending.get(id) === entry) this.pending.delete(id);
    });
    const failed = (await Promise.allSettled(writes)).find((write) => write.status === "rejected");
    if (failed && !this.unsaved) {
      this.notice.value = message(failed.reason?.name === "QuotaExceededError" ? "storage.full" : "storage.off");
    }
    this.unsaved = failed !== undefined;
  }

  /** Brings back what this browser tab had open, and says at which address, and whether the text in view came back. */
  async restore(): Promise<{ address: string; whole: boolean } | undefined> {
    const session = loadSession();
    if (!session || !this.problems.includes(session.problem)) return undefined;
    for (const problem of this.problems) {
      const { doc: short, draft, example } = session.slots[problem] ?? {};
      const doc = short ?? (draft ? await loadDraft(draft).catch(() => undefined) : undefined);
      if (!doc) continue;
      // The last changes before a reload may not have reached the draft.
      if (draft && !session.live) this.put(problem, short ? this.keep(problem, doc, draft) : { doc, draft });
      else this.put(problem, { doc, example });
    }
    const whole = this.slots.value[session.problem] !== undefined;
    this.show(session.problem);
    return { address: session.address, whole };
  }
}
