import { batch, signal } from "@preact/signals";
import type { Message } from "../../engine/saddle";
import type { Edit, Role } from "../../engine/types";
import type { Table } from "../../state/table";
import { message } from "../../text/text";
import type { Side } from "../../ui/naming";
import { type Loaded, Loader } from "./loader";
import { isTooLarge, pasteEdits, sizeOf } from "./paste";
import { cellAt, headersOf, inside, isSame, type Picked, type Place, placeOfHeader, spanOf } from "./places";

/** What was typed in a cell and is not in the text: it is on its way there, or was refused. */
export interface Typed extends Place {
  text: string;
  refusal?: Message;
}

const ACTIONS = {
  row: { role: "setRowRole", add: "addRow", remove: "removeRow" },
  col: { role: "setColRole", add: "addCol", remove: "removeCol" },
} as const;

/** So many rows or columns at the table's end are searched for the last one of data. */
const TAIL = 32;

/** Each edit reads the text anew, so one change is held to what takes a few seconds. */
const isTooMuch = (edits: number, text: string): boolean => edits > 2500 || edits * text.length > 50_000_000;

/** What the user is doing in the table view. */
export class Sheet {
  readonly loader: Loader;
  /** It may be past the table's end, after a row or column was removed or while one is being added. */
  readonly cursor = signal<Place>({ row: 0, col: 0 });
  /** The rows or columns whose headers are picked, and whether their menu is open. */
  readonly picked = signal<(Picked & { open: boolean }) | undefined>(undefined);
  readonly typed = signal<Typed[]>([]);
  /** Why the last change to anything but one cell was refused. */
  readonly refusal = signal<Message | undefined>(undefined);
  /** How many added rows and columns are not in the window yet. */
  private readonly adding = signal(0);
  private readonly subscriptions: (() => void)[];

  constructor(
    private readonly table: Table,
    /** Is told of typing that has no cell left to stay in. */
    private readonly lose: (text: string) => void,
  ) {
    this.loader = new Loader(table);
    this.subscriptions = [
      table.epoch.subscribe(() => {
        this.typed.value = [];
        this.picked.value = this.refusal.value = undefined;
      }),
      // Undoing may move cells.
      table.steps.subscribe(() => {
        this.dropRefused();
        this.refusal.value = undefined;
      }),
      this.typed.subscribe((typed) => {
        table.unwritten.value = typed.findLast(({ refusal }) => refusal)?.text;
      }),
    ];
  }

  stop(): void {
    this.dropRefused();
    this.loader.stop();
    for (const unsubscribe of this.subscriptions) unsubscribe();
  }

  /** The grid, and so every caller, exists only once there is a window. */
  get loaded(): Loaded {
    return this.loader.loaded.value as Loaded;
  }

  get place(): Place {
    return this.adding.value ? this.cursor.value : inside(this.loaded, this.cursor.value);
  }

  get editable(): boolean {
    return this.loaded.view.editable;
  }

  /** A new row or column holds data. Points and lists have no columns of data, so they cannot gain one. */
  canAdd(side: Side): boolean {
    const { view } = this.loaded;
    return view.resizable && view[`${side}Roles`].includes("data");
  }

  typedAt(place: Place): Typed | undefined {
    return this.typed.value.find((typed) => isSame(typed, place));
  }

  textAt(place: Place): string {
    return (this.typedAt(place) ?? cellAt(this.loaded, place))?.text ?? "";
  }

  moveTo(to: Place): void {
    const place = this.adding.value && Number.isFinite(to.row + to.col) ? to : inside(this.loaded, to);
    batch(() => {
      this.cursor.value = place;
      this.picked.value = this.refusal.value = undefined;
    });
  }

  /** Picks a row or column, or with `extend` all from the first picked one to it. */
  pick(side: Side, index: number, { extend, open }: { extend: boolean; open: boolean }): void {
    const last = this.picked.value;
    batch(() => {
      this.moveTo(placeOfHeader(side, index));
      this.picked.value = { side, anchor: extend && last?.side === side ? last.anchor : index, head: index, open };
    });
  }

  /** Drops what was typed in a cell. */
  discard(place: Place): void {
    this.typed.value = this.typed.value.filter((typed) => !isSame(typed, place));
  }

  /** Writes a text in a cell. The cell shows it at once, and goes on showing it if it is refused. */
  async setCell({ row, col }: Place, text: string, epoch = this.loaded.epoch): Promise<void> {
    const typed: Typed = { row, col, text };
    this.typed.value = [...this.typed.value.filter((other) => !isSame(other, typed)), typed];
    const refusal = await this.table.edit(epoch, { action: "setCell", row, col, text });
    const stale = epoch !== this.table.epoch.value;
    if (refusal && stale) this.lose(text);
    if (!refusal) await this.loader.idle;
    const kept = refusal && !stale ? [{ ...typed, refusal }] : [];
    this.typed.value = this.typed.value.flatMap((other) => (other === typed ? kept : other));
  }

  async setRole(picked: Picked, role: Role): Promise<void> {
    const [first, count] = spanOf(picked);
    await this.change({ action: ACTIONS[picked.side].role, [picked.side]: first, count, role });
  }

  /** Adds a row or column after the given one, and puts the cursor at its start. */
  async add(side: Side, after: number): Promise<void> {
    this.adding.value++;
    this.cursor.value = { row: 0, col: 0, [side]: after + 1 };
    if (await this.change({ action: ACTIONS[side].add, [side]: after })) this.shift(side, after + 1, 1);
    await this.loader.idle;
    this.adding.value--;
  }

  /** Adds a row or column at the end of the data, and so before any amounts, totals or remarks. */
  async append(side: Side): Promise<void> {
    await this.add(side, (await this.endOfData(side)) - 1);
  }

  /** Puts a block of cells in the table from a place on, as one change. */
  async paste(cells: string[][], place: Place): Promise<void> {
    if (isTooLarge(sizeOf(cells))) {
      this.refusal.value = message("table.tooMany");
      return;
    }
    const [rows, cols] = await Promise.all([this.endOfData("row"), this.endOfData("col")]);
    await this.change(...pasteEdits(cells, place, this.loaded.view, { rows, cols }));
  }

  /** Counts the rows, or the columns, up to the last one of data. */
  private async endOfData(side: Side): Promise<number> {
    const { request, view, window } = this.loaded;
    const count = view[`${side}s`];
    const inView = window[side] + headersOf(view, side).length === count;
    const from = inView ? window[side] : Math.max(0, count - TAIL);
    const tail = inView
      ? view
      : await this.table.view(request, { row: 0, col: 0, rows: TAIL, cols: TAIL, [side]: from });
    const last = headersOf(tail, side).findLastIndex(({ role }) => role === "data");
    return last < 0 ? count : from + last + 1;
  }

  async remove(picked: Picked): Promise<void> {
    const { side } = picked;
    const [first, count] = spanOf(picked);
    const edits = Array.from({ length: count }, (): Edit => ({ action: ACTIONS[side].remove, [side]: first }));
    if (await this.change(...edits)) this.shift(side, first, -count);
  }

  private dropRefused(): void {
    const last = this.typed.value.findLast(({ refusal }) => refusal);
    if (last) this.lose(last.text);
    this.typed.value = this.typed.value.filter(({ refusal }) => !refusal);
  }

  /** Makes some edits as one change, and reports whether they were taken. */
  private async change(...edits: Edit[]): Promise<boolean> {
    this.picked.value = undefined;
    const { epoch, request } = this.loaded;
    const refusal = isTooMuch(edits.length, request.input)
      ? message("table.tooMany")
      : await this.table.edit(epoch, ...edits);
    this.refusal.value = refusal;
    return !refusal;
  }

  /** Keeps refused texts with their cells when rows or columns are added, or removed, at the given one. */
  private shift(side: Side, at: number, by: number): void {
    this.typed.value = this.typed.value.flatMap((typed) => {
      if (!typed.refusal || typed[side] < at) return typed;
      return typed[side] + by < at ? [] : { ...typed, [side]: typed[side] + by };
    });
  }
}
