import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Engine } from "../engine/engine";
import type { Message, Request } from "../engine/saddle";
import type { Edit, TableView, Window } from "../engine/types";
import { message } from "../text/text";
import { readingOf, type Splice, splice, withoutReading } from "./doc";
import type { Direction } from "./history";
import { engineFailure } from "./solving";
import type { Workspace } from "./workspace";

/**
 * The current text as a table, to be looked at and edited. It has a worker of its own, started when first needed,
 * so that it waits for no solving and outlives a cancelled one.
 */
export class Table {
  /** The text and how to read it. It is the same object until one of them changes. */
  readonly request: ReadonlySignal<Request>;
  /** Counts the changes that were not edits of the table. After one, a row and a column may mean another cell. */
  readonly epoch = computed(() => this.workspace.changesOutside("table"));
  /** Counts the steps through the history. */
  readonly steps = signal(0);

  /** The last text that was typed in a cell and refused, while it stands there. */
  readonly unwritten = signal<string | undefined>(undefined);

  private engine: Engine | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly workspace: Workspace,
    private readonly solver: Engine,
  ) {
    const input = computed(() => workspace.doc.value.input);
    const reading = computed(() => JSON.stringify(Object.entries(readingOf(workspace.doc.value.options)).sort()));
    this.request = computed(() => ({
      ...Object.fromEntries(JSON.parse(reading.value)),
      problem: workspace.problem.value,
      input: input.value,
    }));
  }

  view(request: Request, window: Window): Promise<TableView> {
    return this.worker().view(request, window);
  }

  /**
   * Makes some edits as one change, after those asked for before. If one is refused, or the epoch that they were
   * meant for is over, it changes nothing and returns why.
   */
  edit(epoch: number, ...edits: Edit[]): Promise<Message | undefined> {
    return this.afterEdits(() => this.apply(epoch, edits).catch(engineFailure));
  }

  /** Undoes or redoes, in turn with the edits. */
  step(direction: Direction): Promise<void> {
    return this.afterEdits(() => {
      this.workspace.step(direction);
      this.steps.value++;
    });
  }

  /** Runs something once the edits asked for so far are done, and before any later one. */
  afterEdits<T>(run: () => T | Promise<T>): Promise<T> {
    const result = this.queue.then(run);
    this.queue = result.catch(() => {}); // the caller is told
    return result;
  }

  /** Frees the worker and its table. */
  release(): void {
    const { engine } = this;
    this.engine = undefined;
    engine?.close();
  }

  private worker(): Engine {
    this.engine ??= this.solver.fork();
    return this.engine;
  }

  private async apply(epoch: number, edits: Edit[]): Promise<Message | undefined> {
    let request = this.request.value;
    for (const edit of edits) {
      const { changes, reading, error } = await this.worker().edit(request, edit);
      if (epoch !== this.epoch.value) return message("table.stale");
      if (error) return error;
      const splices = changes.map(({ from, to, insert }): Splice => [[from, to], insert]);
      const input = splice(request.input, splices);
      request = { ...reading, problem: request.problem, input };
    }
    const { problem: _, input, ...reading } = request;
    const options = { ...withoutReading(this.workspace.doc.value.options), ...reading };
    this.workspace.edit({ input, options }, { in: "table" });
    return undefined;
  }
}
