import { batch, computed, type Signal, signal } from "@preact/signals";
import { type Doc, isBlank, isLong } from "../drafts/doc";
import { newId } from "../drafts/drafts";
import { loadSession, type Origin, type Slot, saveSession, type Visit } from "../drafts/session";
import { DraftStore, type Extent } from "../drafts/store";
import type { Options } from "../engine/options";
import type { Message, Problem } from "../engine/saddle";
import { message } from "../text/text";
import { asAtStep, isSameStep, withLineFeeds, withOptions } from "./doc";
import { afterEdit, type OpenFile, textOf } from "./file";
import { type Direction, type Gesture, type History, NO_HISTORY, record, travel } from "./history";
import { exampleDoc, type ProblemSetups, type Tab } from "./problems";
import { isVersionOf, succeed } from "./succession";

/** How long after a change its draft is saved, in milliseconds. */
const SAVE_AFTER = 150;

/** The options that mean something else, or nothing, to another problem of the same tab. */
const TIED_TO_PROBLEM = ["as", "format", "equilibrium", "method", "accuracy", "opponent", "optimism"] as const;

/** A slot, with what does not outlast the page. */
interface OpenSlot extends Slot {
  /** Tells a document from those before and after it. */
  opening?: symbol;
  file?: OpenFile | undefined;
  /** The document that was there before the editor was emptied. */
  cleared?: Doc | undefined;
}

/** Where a new text comes from, and how it is to be read. */
interface Source {
  file?: OpenFile | undefined;
  name?: string | undefined;
  reading?: Options | undefined;
  gesture?: Gesture | undefined;
}

/** Something to know that does not stop the work, and perhaps something to do about it. */
export type Notice = Message & { action?: { label: Message; run(): void } };

/** The document in each tab. Whatever replaces one, it stays as a draft, and can be had back by undoing. */
export class Workspace {
  readonly problems: Problem[];
  readonly tabs: Tab[];
  readonly tab: Signal<Tab>;
  readonly drafts = new DraftStore((id) => this.detach(id, true));
  private readonly slots = signal<Partial<Record<Tab, OpenSlot>>>({});
  private readonly histories = signal<Partial<Record<Tab, History<OpenSlot>>>>({});
  private readonly slot = computed(() => this.slotOf(this.tab.value));
  readonly problem = computed(() => this.slot.value.problem);
  readonly doc = computed(() => this.slot.value.doc);
  /** The file that the current text came from. */
  readonly file = computed(() => this.slot.value.file);
  /** Changes when the text is replaced, as opposed to edited. */
  readonly opening = computed(() => this.slot.value.opening);
  /** The text is neither blank nor an example. */
  readonly isUsers = computed(() => isUsers(this.slot.value));

  /** Set while a workbook is being read. Aborting it, as any change of text does, drops the workbook. */
  readonly loading = signal<AbortController | undefined>(undefined);
  /** Why a link or a file could not be opened. It stands in place of the answer until the next change. */
  readonly openError = signal<Message | undefined>(undefined);
  /** It lasts until the next change. */
  readonly notice = signal<Notice | undefined>(undefined);
  /** The entry of the browser's history that shows this workspace. */
  visit: Visit = { address: "" };

  /** Returns an edited document, or a new version of one, with what it keeps of the current one's answer. */
  carry = (edited: Doc): Doc => edited;

  /** The document that the last paste came to be, in whichever tab. */
  arrived: Doc | undefined;
  /** Counts the changes of the text and its reading, by where they were made. */
  private readonly changes = signal<Record<Gesture["in"], number>>({ text: 0, table: 0, picture: 0, page: 0 });
  /** The document that a whole text was last pasted as. */
  private pasted: Doc | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly setups: ProblemSetups) {
    this.problems = Object.keys(setups) as Problem[];
    this.tabs = [...new Set(this.problems.map((problem) => this.tabOf(problem)))];
    this.tab = signal(this.tabs[0] as Tab);
  }

  /** Returns what a problem's tab opens on. */
  firstExample(problem: Problem): Doc {
    return exampleDoc(this.setups[problem].examples[0]);
  }

  tabOf(problem: Problem): Tab {
    return this.setups[problem].tab ?? (problem as Tab);
  }

  /** Returns the problems that share the current tab. */
  problemsInTab(): Problem[] {
    return this.problems.filter((problem) => this.tabOf(problem) === this.tab.value);
  }

  /** Counts the changes that were made anywhere but in one view. After one, a selection there means nothing. */
  changesOutside(view: Gesture["in"]): number {
    return Object.entries(this.changes.value).reduce((sum, [where, count]) => (where === view ? sum : sum + count), 0);
  }

  /** Shows what is open in a problem's tab. */
  show(problem: Problem): void {
    this.put(this.slotOf(problem));
  }

  /** Changes the current document. To empty its text, or to start one, is to replace it. */
  edit(change: Partial<Doc>, gesture: Gesture = { in: "page" }): void {
    const { doc, file } = this.slot.value;
    const next = { ...doc, ...change };
    if (isBlank(next.input) !== isBlank(doc.input)) this.replaceInput(next.input, { gesture });
    else this.commit(this.edited(this.carry(next), next.input === doc.input ? file : afterEdit(file)), gesture);
  }

  /** Sets options. An empty value unsets one. */
  setOptions(change: Options): void {
    this.edit({ options: withOptions(this.doc.value.options, change) });
  }

  /** Takes the current document for another problem of its tab, whose answers have other forms. */
  recast(problem: Problem): void {
    const { doc } = this.slot.value;
    const options = withOptions(doc.options, Object.fromEntries(TIED_TO_PROBLEM.map((name) => [name, ""])));
    const slot = { ...this.slot.value, problem, doc: { ...doc, options } };
    this.put(slot.origin === "own" ? this.drafted(slot) : slot);
  }

  /** Reads the current text's file in another way, into the same draft. */
  reread(file: OpenFile): void {
    this.commit(this.edited({ ...this.doc.value, input: withLineFeeds(textOf(file)) }, file));
  }

  /** Puts a new text in the current tab. */
  replaceInput(input: string, { file, name, reading, gesture }: Source = {}): void {
    const { doc: open, cleared } = this.slot.value;
    const last = cleared && isBlank(open.input) ? cleared : open;
    const next = succeed(input, open, last);
    const doc = { ...(isVersionOf(open.input, input) ? this.carry(next) : next), ...(name && { name }) };
    doc.options = withOptions(doc.options, { hiddenRows: "", hiddenCols: "", ...reading });
    // One menu sets both the direction and the problem, so the problem carries over wherever a direction would.
    const keepsProblem = isBlank(open.input) || doc.options.sense || !doc.unasked;
    const problem = keepsProblem ? this.problem.value : this.tab.value;
    this.open(problem, doc, "own", { file, cleared: isBlank(input) ? last : undefined }, gesture);
    if (!name || !doc.options.sense) this.pasted = this.doc.value;
  }

  /** Reports, once, whether the current document is just as it was pasted. */
  takePaste(): boolean {
    const isPasted = this.pasted === this.doc.value;
    this.pasted = undefined;
    return isPasted;
  }

  /** Opens an example or a generated test. If it takes the place of the user's text, a notice says where that is. */
  openExample(problem: Problem, example: Doc): void {
    const wasUsers = isUsers(this.slotOf(problem));
    this.open(problem, example, "example");
    const action = { label: message("history.undo"), run: () => this.step("undo") };
    if (wasUsers) this.notice.value = { ...message("drafts.kept"), action };
  }

  /** Opens a draft, and reports whether it is still there. Another browser tab may have it open, so it is a copy. */
  async openDraft(draft: string): Promise<boolean> {
    const found = await this.drafts.load(draft);
    if (found) this.open(found.problem, found.doc, "copy", { draft });
    return found !== undefined;
  }

  open(
    problem: Problem,
    given: Doc,
    origin: Origin,
    from: Pick<OpenSlot, "file" | "draft" | "cleared"> = {},
    gesture?: Gesture,
  ): void {
    const doc = { ...given, input: withLineFeeds(given.input) };
    const old = this.slotOf(problem);
    const again = origin === "own" && old.origin === "own" && old.doc.input === doc.input;
    const draft = again ? old.draft : from.draft;
    this.commit(this.replacing({ ...from, problem, doc, origin, draft, opening: Symbol() }), gesture);
  }

  /** Returns a way back to the current document, as it is now. If it is still open by then, it stays as it is. */
  bookmark(): () => void {
    const slot = this.slot.value;
    // It may have been changed later, so it must not write to its draft.
    const copy: OpenSlot = { ...slot, origin: slot.origin === "own" ? "copy" : slot.origin, draft: undefined };
    return () =>
      this.slotOf(slot.problem).opening === slot.opening ? this.show(slot.problem) : this.commit(this.replacing(copy));
  }

  /** Forgets the steps so far, such as that from an example to the link which the page was opened on. */
  clearHistory(): void {
    this.histories.value = {};
  }

  can(direction: Direction): boolean {
    return Boolean(this.histories.value[this.tab.value]?.[direction].length);
  }

  /** Undoes or redoes. Within one document, that leaves the user's answer and the question's menus as they are. */
  step(direction: Direction): void {
    const [tab, now] = [this.tab.value, this.slot.value];
    const taken = travel(this.histories.value[tab] ?? NO_HISTORY, direction, now);
    if (!taken) return;
    const [{ state: then, gesture }, history] = taken;
    const doc = { ...now.doc, input: then.doc.input, options: asAtStep(now.doc.options, then.doc.options) };
    batch(() => {
      this.histories.value = { ...this.histories.value, [tab]: history };
      this.put(then.opening === now.opening ? this.edited(doc, then.file) : this.reopened(then), gesture);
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
    const session = { ...this.visit, problem: this.problem.value, slots: Object.values(this.slots.value) };
    saveSession(session, this.drafts, live);
    return this.drafts.flush();
  }

  /** Brings back what this browser tab had open. If the document in view is among it, it returns its visit. */
  async restore(): Promise<Visit | undefined> {
    const session = await loadSession(this.drafts);
    if (!session || !this.problems.includes(session.problem)) return undefined;
    // An earlier release kept a document for each problem of a tab. The one in view wins, or else the user's own.
    const weight = (slot: Slot): number => (slot.problem === session.problem ? 2 : Number(isUsers(slot)));
    const slots = session.slots.filter(({ problem }) => this.problems.includes(problem));
    for (const slot of slots.sort((a, b) => weight(a) - weight(b))) {
      this.keepCopy(this.slotOf(slot.problem));
      // The last changes before a reload may not have reached the draft.
      this.put(this.drafted(slot, isLong(slot.doc) ? "details" : "whole", slot.time));
    }
    this.show(session.problem);
    return slots.some(({ problem }) => problem === session.problem) ? session : undefined;
  }

  /** Returns what is open in a problem's tab. */
  private slotOf(problem: Problem): OpenSlot {
    const tab = this.tabOf(problem);
    return this.slots.value[tab] ?? { problem: tab, doc: this.firstExample(tab), origin: "example" };
  }

  /** Returns the current slot with a changed document. */
  private edited(doc: Doc, file: OpenFile | undefined): OpenSlot {
    const old = this.slot.value;
    const sameText = doc.input === old.doc.input;
    if (old.origin === "example" && sameText && doc.answer === old.doc.answer) return { ...old, doc };
    const draft = old.origin === "own" ? old.draft : undefined;
    // A long text that is already in its draft need not be written again.
    const isTextStored = draft && sameText && isLong(doc) && !isLong({ ...doc, input: "" });
    return this.drafted({ ...old, doc, file, draft, origin: "own" }, isTextStored ? "details" : "whole");
  }

  /** Returns an earlier slot of the current tab, to replace the present one. A draft that it only read may be gone. */
  private reopened(slot: OpenSlot): OpenSlot {
    return this.replacing({ ...slot, draft: slot.origin === "own" ? slot.draft : undefined });
  }

  /** Returns a slot that is to replace a tab's, and sees to the drafts of both. */
  private replacing(slot: OpenSlot): OpenSlot {
    const [old, next] = [this.slotOf(slot.problem), this.drafted(slot)];
    this.keepCopy(old);
    // Long tests do not pile up.
    if (old.origin === "example" && old.draft && slot.origin === "example") void this.drafts.delete(old.draft);
    return next;
  }

  /** Sees that a link's text, which is about to be replaced, is in a draft. */
  private keepCopy(slot: OpenSlot): void {
    if (slot.origin === "copy" && isUsers(slot)) this.drafts.keep(newId(), slot.problem, slot.doc, "unique");
  }

  /** Queues a slot's document for its draft, if it needs that, and returns the slot with the draft. */
  private drafted(slot: OpenSlot, extent: Extent = "whole", time = Date.now()): OpenSlot {
    const { problem, doc, origin, draft = newId() } = slot;
    // A copy or an example needs a draft only if it is too long for the session, and has none yet.
    const needsDraft = origin === "own" || (isLong(doc) && !slot.draft);
    if (isBlank(doc.input) || !needsDraft) return slot;
    const extents = { own: extent, copy: "unique", example: "whole" } as const;
    this.drafts.keep(draft, problem, doc, extents[origin], time);
    return { ...slot, draft, time };
  }

  /** Unlinks the open documents from a draft that no longer holds them. With `again`, a long one gets a new draft. */
  private detach(id: string, again: boolean): void {
    for (const tab of this.tabs) {
      const { draft, ...rest } = this.slotOf(tab);
      if (!draft || this.drafts.resolve(draft) !== id) continue;
      const slot: OpenSlot = { ...rest, origin: rest.origin === "own" ? "copy" : rest.origin };
      this.slots.value = { ...this.slots.value, [tab]: again ? this.drafted(slot) : slot };
      this.saveSoon();
    }
  }

  /** Makes a change that can be undone, if it is one of the text, its reading or its rules. */
  private commit(slot: OpenSlot, gesture: Gesture = { in: "page" }): void {
    const [tab, state] = [this.tabOf(slot.problem), this.slotOf(slot.problem)];
    batch(() => {
      if (differ(state, slot)) {
        const past = this.histories.value[tab] ?? NO_HISTORY;
        const history = record(past, { state, gesture }, ({ doc }) => doc.input.length);
        this.histories.value = { ...this.histories.value, [tab]: history };
      }
      this.put(slot, gesture);
    });
  }

  private put(slot: OpenSlot, { in: view }: Gesture = { in: "page" }): void {
    const tab = this.tabOf(slot.problem);
    batch(() => {
      if (slot.doc.input !== this.doc.value.input) this.loading.value?.abort();
      if (slot.problem !== this.problem.value || differ(this.slot.value, slot))
        this.changes.value = { ...this.changes.value, [view]: this.changes.value[view] + 1 };
      this.slots.value = { ...this.slots.value, [tab]: slot };
      this.tab.value = tab;
      this.openError.value = this.notice.value = undefined;
    });
    this.saveSoon();
  }

  private saveSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.save(true), SAVE_AFTER);
  }
}

const isUsers = ({ origin, doc }: Slot): boolean => origin !== "example" && !isBlank(doc.input);

/** Reports whether two slots differ in their document, its text, how that is read, or its rules. */
const differ = (a: OpenSlot, b: OpenSlot): boolean =>
  a.opening !== b.opening || a.doc.input !== b.doc.input || !isSameStep(a.doc.options, b.doc.options);
