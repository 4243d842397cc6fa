import { effect, signal } from "@preact/signals";
import type { Message, Request } from "../../engine/saddle";
import type { TableView, Window } from "../../engine/types";
import { engineFailure } from "../../state/solving";
import type { Table } from "../../state/table";
import { UNMEASURED, type Widths, widen } from "./widths";

/** A window of the table, with the text and the epoch that it belongs to. */
export interface Loaded {
  request: Request;
  epoch: number;
  window: Window;
  view: TableView;
  widths: Widths;
}

/** Keeps the window that is in view loaded. It has one call under way, and after that only the newest. */
export class Loader {
  readonly loaded = signal<Loaded | undefined>(undefined);
  readonly failure = signal<Message | undefined>(undefined);
  /** Settles when what is loaded is up to date. */
  idle = Promise.resolve();
  readonly stop: () => void;

  private readonly window = signal<Window>({ row: 0, col: 0, rows: 32, cols: 16 });
  private waiting: Pick<Loaded, "request" | "epoch" | "window"> | undefined;
  private busy = false;

  constructor(private readonly table: Table) {
    this.stop = effect(() => {
      this.waiting = { request: table.request.value, epoch: table.epoch.value, window: this.window.value };
      if (!this.busy) this.idle = this.load();
      return () => {
        this.waiting = undefined;
      };
    });
  }

  want(window: Window): void {
    if (JSON.stringify(window) !== JSON.stringify(this.window.peek())) this.window.value = window;
  }

  private async load(): Promise<void> {
    this.busy = true;
    await Promise.resolve(); // a new text and its epoch come one after the other
    for (let job = this.waiting; job; job = this.waiting) {
      this.waiting = undefined;
      try {
        const view = await this.table.view(job.request, job.window);
        const last = this.loaded.peek();
        const sameColumns = last?.epoch === job.epoch && last.view.cols === view.cols;
        this.loaded.value = {
          ...job,
          view,
          widths: widen(sameColumns ? last.widths : UNMEASURED, view, job.window.col),
        };
        this.failure.value = undefined;
      } catch (error) {
        this.failure.value = engineFailure(error);
      }
    }
    this.busy = false;
  }
}
