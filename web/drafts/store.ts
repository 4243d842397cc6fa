import { signal } from "@preact/signals";
import type { Problem } from "../engine/saddle";
import { type Doc, isLong } from "./doc";
import { type Draft, deleteDraft, docOf, draftOf, findTwin, listDrafts, loadDraft, saveDraft } from "./drafts";

/** What to write: all of a draft, all but its input, or all of it unless another draft holds the same. */
export type Extent = "whole" | "details" | "unique";

interface Write {
  draft: Draft;
  input: string;
  extent: Extent;
}

/** The drafts as one browser tab sees them: those in storage, and those that wait to be written or could not be. */
export class DraftStore {
  /** Why the last writing failed, until one succeeds. */
  readonly failure = signal<"full" | "off" | undefined>(undefined);

  private readonly pending = new Map<string, Write>();
  /** For each draft that was not written, the one that already held the same. */
  private readonly twins = new Map<string, string>();
  private readonly otherTabs = new BroadcastChannel("saddle:drafts");
  private writing = Promise.resolve();

  /** `onForeignChange` is told of each draft that another browser tab has written or deleted. */
  constructor(onForeignChange: (id: string) => void) {
    this.otherTabs.onmessage = ({ data }) => onForeignChange(data);
  }

  /** Returns the id under which a draft can be loaded. */
  resolve(id: string): string {
    return this.twins.get(id) ?? id;
  }

  /** Queues a document for the next flush. `time` is when it last changed. */
  keep(id: string, problem: Problem, doc: Doc, extent: Extent, time = Date.now()): void {
    const waiting = extent === "details" ? this.pending.get(id)?.extent : undefined;
    this.pending.set(id, { draft: draftOf(id, problem, doc, time), input: doc.input, extent: waiting ?? extent });
  }

  /** Reports whether closing the page now would lose a text. The session holds the short ones that are open. */
  atRisk(): boolean {
    const isUnwritten = ({ draft, input, extent }: Write): boolean =>
      extent !== "details" && isLong({ input, answer: draft.answer });
    return this.failure.value !== undefined || [...this.pending.values()].some(isUnwritten);
  }

  /** Writes what is queued. A long text takes a while, and must not land after a later one, so writes go in turn. */
  flush(): Promise<void> {
    return this.inTurn(async () => {
      let failure: "full" | "off" | undefined;
      for (const write of [...this.pending.values()]) {
        await this.write(write).catch((error) => {
          failure = error?.name === "QuotaExceededError" ? "full" : "off";
        });
      }
      this.failure.value = failure;
    });
  }

  /** Lists the drafts, newest first. */
  async list(): Promise<Draft[]> {
    await this.flush();
    const stored = await listDrafts().catch(() => []);
    const held = [...this.pending.values()].map(({ draft }) => draft).reverse();
    return [...held, ...stored.filter(({ id }) => !this.pending.has(id))];
  }

  async load(id: string): Promise<{ problem: Problem; doc: Doc } | undefined> {
    const found = await this.find(id);
    return found && { problem: found.draft.problem, doc: docOf(found.draft, found.input) };
  }

  async delete(id: string): Promise<void> {
    this.pending.delete(id);
    await this.inTurn(() => deleteDraft(id).catch(() => {})); // without storage there is nothing more to delete
    this.otherTabs.postMessage(id);
  }

  /** Deletes a draft at once, and returns a way to put it back. */
  async takeOut(id: string): Promise<() => Promise<void>> {
    const found = this.find(id);
    await this.delete(id);
    return async () => {
      const deleted = await found;
      if (deleted) this.pending.set(id, { ...deleted, extent: "whole" });
      await this.flush();
    };
  }

  private async find(id: string): Promise<Omit<Write, "extent"> | undefined> {
    return this.pending.get(id) ?? loadDraft(this.resolve(id)).catch(() => undefined);
  }

  private inTurn(job: () => Promise<void>): Promise<void> {
    this.writing = this.writing.then(job);
    return this.writing;
  }

  private async write(write: Write): Promise<void> {
    const { draft, input, extent } = write;
    const twin = extent === "unique" && (await findTwin(draft, input));
    if (twin) this.twins.set(draft.id, twin);
    else {
      await saveDraft(draft, extent === "details" ? undefined : input);
      if (extent === "whole") this.otherTabs.postMessage(draft.id);
    }
    if (this.pending.get(draft.id) === write) this.pending.delete(draft.id);
  }
}
