import { batch, computed, type Signal, signal } from "@preact/signals";
import { type Doc, isBlank, isLong } from "../drafts/doc";
import { newId } from "../drafts/drafts";
import { loadSession, type Origin, type Slot, saveSession, type Visit } from "../drafts/session";
import { DraftStore, type Extent } from "../drafts/store";
import type { Options } from "../engine/options";
import type { Message, Problem } from "../engine/saddle";
import { chosenOptions, readingOf, sameReading, withLineFeeds, withOptions, withoutReading } from "./doc";
import { afterEdit, type OpenFile, textOf } from "./file";
import { type Direction, type Gesture, type History, NO_HISTORY, record, travel } from "./history";
import { exampleDoc, type ProblemSetups } from "./problems";

/** How long after a change its draft is saved, in milliseconds. */
const SAVE_AFTER = 150;

/** The options that change only how an answer is written or judged. */
const PRESENTATION = ["format", "as", "by", "start"];

/** Unsets the options that describe one text's data. A new text with the same first line is likely its update, and keeps them. */
const ABOUT_THE_DATA: Options = { perRow: "", perColumn: "", once: "", coordinates: "" };

/** A slot, with what does not outlast the page. `opening` tells a document from those before and after it. */
type OpenSlot = Slot & { opening?: symbol; file?: OpenFile | undefined };

/** Where a new text comes from, and how it is to be read. */
interface Source {
  file?: OpenFile | undefined;
  name?: string | undefined;
  reading?: Options | undefined;
}

/** Something to know that does not stop the work, and perhaps something to do about it. */
export type Notice = Message & { action?: { label: Message; run(): void } };

/** The document in each problem's tab. Whatever replaces one, it stays as a draft, and can be had back by undoing. */
export class Workspace {
  readonly problems: Problem[];
  readonly problem: Signal<Problem>;
  readonly drafts = new DraftStore((id) => this.detach(id, true));
  private readonly slots = signal<Partial<Record<Problem, OpenSlot>>>({});
  private readonly histories = signal<Partial<Record<Problem, History<OpenSlot>>>>({});
  private readonly slot = computed(() => this.slotOf(this.problem.value));
  readonly doc = computed(() => this.slot.value.doc);
  /** The file that the current text came from. */
  readonly file = computed(() => this.slot.value.file);
  /** Changes when the text is replaced, as opposed to edited. */
  readonly opening = computed(() => this.slot.value.opening);
  /** The text is neither blank nor an example. */
  readonly isUsers = computed(() => isUsers(this.slot.value));
  /** An example or a test stands in the place of the user's input. */
  readonly isAway = computed(() => this.slot.value.before !== undefined);

  /** Set while a workbook is being read. Aborting it, as any change of text does, drops the workbook. */
  readonly loading = signal<AbortController | undefined>(undefined);
  /** Why a link or a file could not be opened. It stands in place of the answer until the next change. */
  readonly openError = signal<Message | undefined>(undefined);
  /** It lasts until the next change. */
  readonly notice = signal<Notice | undefined>(undefined);
  /** The entry of the browser's history that shows this workspace. */
  visit: Visit = { address: "" };

  /** Counts the changes of the text and its reading, by where they were made. */
  private readonly changes = signal<Record<Gesture["in"], number>>({ text: 0, table: 0, picture: 0, page: 0 });
  private readonly lastInTab = new Map<Problem, Problem>();
  /** The document that a whole text was last pasted as. */
  private pasted: Doc | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly setups: ProblemSetups) {
    this.problems = Object.keys(setups) as Problem[];
    this.problem = signal(this.problems[0] as Problem);
  }

  /** Returns what a problem's tab opens on. */
  firstExample(problem: Problem): Doc {
    return exampleDoc(this.setups[problem].examples[0]);
  }

  tabOf(problem: Problem): Problem {
    return this.setups[problem].tab ?? problem;
  }

  /** Shows the problem that was last open in a tab. */
  showTab(tab: Problem): void {
    this.show(this.lastInTab.get(tab) ?? tab);
  }

  /** Reports whether a problem has a direction. */
  takesSense(problem: Problem): boolean {
    return this.setups[problem].choice.option === "sense";
  }

  /** Counts the changes that were made anywhere but in one view. After one, a selection there means nothing. */
  changesOutside(view: Gesture["in"]): number {
    return Object.entries(this.changes.value).reduce((sum, [where, count]) => (where === view ? sum : sum + count), 0);
  }

  show(problem: Problem): void {
    this.put(problem, this.slotOf(problem));
  }

  /** Changes the current document. To empty its text is to replace it. */
  edit(change: Partial<Doc>, gesture: Gesture = { in: "page" }): void {
    const { doc, file } = this.slot.value;
    const next = { ...doc, ...change };
    if (isBlank(next.input) && !isBlank(doc.input)) this.replaceInput(next.input);
    else this.commit(this.problem.value, this.edited(next, next.input === doc.input ? file : afterEdit(file)), gesture);
    if (isBlank(doc.input)) this.pasted = this.doc.value;
  }

  /** Sets options, as the user's own choice. An empty value unsets one. */
  setOptions(change: Options): void {
    const { options, displaced } = this.doc.value;
    const left = Object.entries(displaced ?? {}).filter(([name]) => !(name in change));
    this.edit({ options: withOptions(options, change), ...(displaced && { displaced: Object.fromEntries(left) }) });
  }

  /** Reads the current text's file in another way, into the same draft. */
  reread(file: OpenFile): void {
    this.commit(this.problem.value, this.edited({ ...this.doc.value, input: withLineFeeds(textOf(file)) }, file));
  }

  /** Puts a new text in the current tab. Of the old document, only the user's answer and own choices stay. */
  replaceInput(input: string, { file, name, reading }: Source = {}): void {
    const doc = this.doc.value;
    const isAnother = this.isUsers.value && firstLine(input) !== firstLine(doc.input);
    const options = withOptions(chosenOptions(doc), { ...(isAnother && ABOUT_THE_DATA), ...reading });
    this.open(this.problem.value, { input, options, answer: doc.answer, ...(name && { name }) }, "own", { file });
    if (!file && !name) this.pasted = this.doc.value;
  }

  /** Reports, once, whether the current document is just as it was pasted. */
  takePaste(): boolean {
    const isPasted = this.pasted === this.doc.value;
    this.pasted = undefined;
    return isPasted;
  }

  /** Opens an example or a generated test. While it is open, it sets aside the choices that would change its answer. */
  openExample(problem: Problem, example: Doc): void {
    const chosen = chosenOptions(this.slotOf(problem).doc);
    const setAside = Object.keys(chosen).filter((name) => !PRESENTATION.includes(name));
    const own: Options = { ...Object.fromEntries(setAside.map((name) => [name, ""])), ...example.options };
    const displaced = Object.fromEntries(Object.keys(own).map((name) => [name, chosen[name as keyof Options] ?? ""]));
    this.open(problem, { ...example, options: withOptions(chosen, own), displaced }, "example");
  }

  /** Opens a draft, and reports whether it is still there. Another browser tab may have it open, so it is a copy. */
  async openDraft(draft: string): Promise<boolean> {
    const found = await this.drafts.load(draft);
    if (found) this.open(found.problem, found.doc, "copy", { draft });
    return found !== undefined;
  }

  open(problem: Problem, given: Doc, origin: Origin, from: Pick<OpenSlot, "file" | "draft"> = {}): void {
    const doc = { ...given, input: withLineFeeds(given.input) };
    const old = this.slotOf(problem);
    const again = origin === "own" && old.origin === "own" && old.doc.input === doc.input;
    const draft = again ? old.draft : from.draft;
    const before = origin === "example" ? (old.before ?? (isUsers(old) ? old : undefined)) : undefined;
    this.commit(problem, this.replacing(problem, { ...from, doc, origin, draft, before, opening: Symbol() }));
  }

  /** Brings back the input that an example or a test took the place of. */
  goBack(): void {
    const { before } = this.slot.value;
    if (before) this.commit(this.problem.value, this.reopened(before));
  }

  /** Returns a way back to the current document, as it is now. If it is still open by then, it stays as it is. */
  bookmark(): () => void {
    const [problem, slot] = [this.problem.value, this.slot.value];
    // It may have been changed later, so it must not write to its draft.
    const asCopy = (own: OpenSlot): OpenSlot => ({
      ...own,
      origin: own.origin === "own" ? "copy" : own.origin,
      draft: undefined,
      before: own.before && asCopy(own.before),
    });
    return () =>
      this.slotOf(problem).opening === slot.opening
        ? this.show(problem)
        : this.commit(problem, this.replacing(problem, asCopy(slot)));
  }

  /** Forgets the steps so far, such as that from an example to the link which the page was opened on. */
  clearHistory(): void {
    this.histories.value = {};
  }

  can(direction: Direction): boolean {
    return Boolean(this.histories.value[this.problem.value]?.[direction].length);
  }

  /** Undoes or redoes. Within one document, that leaves the answer and all options but the reading as they are. */
  step(direction: Direction): void {
    const [problem, now] = [this.problem.value, this.slot.value];
    const taken = travel(this.histories.value[problem] ?? NO_HISTORY, direction, now);
    if (!taken) return;
    const [{ state: then, gesture }, history] = taken;
    const options = { ...withoutReading(now.doc.options), ...readingOf(then.doc.options) };
    const doc = { ...now.doc, input: then.doc.input, options };
    batch(() => {
      this.histories.value = { ...this.histories.value, [problem]: history };
      this.put(problem, then.opening === now.opening ? this.edited(doc, then.file) : this.reopened(then), gesture);
    });
  }

  /** Deletes a draft, and returns a way to put it back. A document that is still open becomes a copy. */
  discard(id: string): Promise<() => Promise<void>> {
    this.detach(id, false);
    return this.drafts.takeOut(id);
  }

  /** Returns the draft from which the current document can be had again, if it has one. */
  currentDraft(): string | undefined {
    const { draft } = this.slot.value;
    return draft && this.drafts.resolve(draft);
  }

  /** Reports whether closing the page now would lose some text. */
  atRisk(): boolean {
    return this.drafts.atRisk() || Object.values(this.slots.value).some(({ doc, draft }) => isLong(doc) && !draft);
  }

  /** Writes what has changed. `live` is false when the page is closing. */
  save(live: boolean): Promise<void> {
    saveSession({ ...this.visit, problem: this.problem.value, slots: this.slots.value }, this.drafts, live);
    return this.drafts.flush();
  }

  /** Brings back what this browser tab had open. If the document in view is among it, it returns its visit. */
  async restore(): Promise<Visit | undefined> {
    const session = await loadSession(this.drafts);
    if (!session || !this.problems.includes(session.problem)) return undefined;
    for (const problem of this.problems) {
      const slot = session.slots[problem];
      // The last changes before a reload may not have reached the draft.
      if (slot) this.put(problem, this.drafted(problem, slot, isLong(slot.doc) ? "details" : "whole", slot.time));
    }
    this.show(session.problem);
    return session.slots[session.problem] && session;
  }

  private slotOf(problem: Problem): OpenSlot {
    return this.slots.value[problem] ?? { doc: this.firstExample(problem), origin: "example" };
  }

  /** Returns the current slot with a changed document. */
  private edited(doc: Doc, file: OpenFile | undefined): OpenSlot {
    const old = this.slot.value;
    const sameText = doc.input === old.doc.input;
    if (old.origin === "example" && sameText && doc.answer === old.doc.answer) return { ...old, doc };
    const draft = old.origin === "own" ? old.draft : undefined;
    const extent = draft && sameText && isLong(doc) && !isLong({ ...doc, input: "" }) ? "details" : "whole";
    return this.drafted(this.problem.value, { ...old, doc, file, draft, origin: "own" }, extent);
  }

  /** Returns an earlier slot of the current tab, to replace the present one. A draft that it only read may be gone. */
  private reopened(slot: OpenSlot): OpenSlot {
    return this.replacing(this.problem.value, { ...slot, draft: slot.origin === "own" ? slot.draft : undefined });
  }

  /** Returns a slot that is to replace a tab's, and sees to the drafts of both. */
  private replacing(problem: Problem, slot: OpenSlot): OpenSlot {
    const [old, next] = [this.slotOf(problem), this.drafted(problem, slot)];
    if (old.origin === "copy" && isUsers(old)) this.drafts.keep(newId(), problem, old.doc, "unique");
    // Long tests do not pile up.
    if (old.origin === "example" && old.draft && slot.origin === "example") void this.drafts.delete(old.draft);
    return next;
  }

  /** Queues a slot's document for its draft, if it needs that, and returns the slot with the draft. */
  private drafted(problem: Problem, slot: OpenSlot, extent: Extent = "whole", time = Date.now()): OpenSlot {
    const { doc, origin, draft = newId() } = slot;
    if (isBlank(doc.input) || (origin !== "own" && (slot.draft || !isLong(doc)))) return slot;
    this.drafts.keep(draft, problem, doc, origin === "copy" ? "unique" : origin === "own" ? extent : "whole", time);
    return { ...slot, draft, time };
  }

  /** Parts the open documents from a draft that no longer holds them. With `again`, a long one gets another. */
  private detach(id: string, again: boolean): void {
    for (const problem of this.problems) {
      const { draft, ...rest } = this.slotOf(problem);
      if (!draft || this.drafts.resolve(draft) !== id) continue;
      const slot: OpenSlot = { ...rest, origin: rest.origin === "own" ? "copy" : rest.origin };
      this.slots.value = { ...this.slots.value, [problem]: again ? this.drafted(problem, slot) : slot };
      this.saveSoon();
    }
  }

  /** Makes a change that can be undone, if it is one of the text or its reading. */
  private commit(problem: Problem, slot: OpenSlot, gesture: Gesture = { in: "page" }): void {
    const state = this.slotOf(problem);
    batch(() => {
      if (differ(state, slot)) {
        const past = this.histories.value[problem] ?? NO_HISTORY;
        const history = record(past, { state, gesture }, ({ doc }) => doc.input.length);
        this.histories.value = { ...this.histories.value, [problem]: history };
      }
      this.put(problem, slot, gesture);
    });
  }

  private put(problem: Problem, slot: OpenSlot, { in: view }: Gesture = { in: "page" }): void {
    batch(() => {
      if (slot.doc.input !== this.doc.value.input) this.loading.value?.abort();
      if (problem !== this.problem.value || differ(this.slot.value, slot))
        this.changes.value = { ...this.changes.value, [view]: this.changes.value[view] + 1 };
      this.slots.value = { ...this.slots.value, [problem]: slot };
      this.problem.value = problem;
      this.openError.value = this.notice.value = undefined;
    });
    this.lastInTab.set(this.tabOf(problem), problem);
    this.saveSoon();
  }

  private saveSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.save(true), SAVE_AFTER);
  }
}

const firstLine = (text: string): string => text.slice(0, 1000).split(/\r?\n/)[0] ?? "";

const isUsers = ({ origin, doc }: OpenSlot): boolean => origin !== "example" && !isBlank(doc.input);

/** Reports whether two slots differ in their document, its text or how that is read. */
const differ = (a: OpenSlot, b: OpenSlot): boolean =>
  a.opening !== b.opening || a.doc.input !== b.doc.input || !sameReading(a.doc.options, b.doc.options);
