import { signal } from "@preact/signals";
import type { Direction } from "../../state/history";
import { directionOf, isLetter } from "../../ui/Undo";
import { cellsOf, isNewText } from "./paste";
import { following, headerAt, inside, isCell, type Place, sideOf } from "./places";
import type { Sheet } from "./sheet";

/** What the keys need from outside the table. */
interface Commands {
  step(direction: Direction): void;
  selectText(): void;
  replaceText(text: string): void;
}

const PAGE = 10;
const STEPS: Record<string, [rows: number, cols: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-PAGE, 0],
  PageDown: [PAGE, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/**
 * The keyboard in the table, as in a spreadsheet. One text field has the focus wherever the cursor is, empty and
 * unseen until something is typed. So no key is lost between cells, and a phone's keyboard stays up.
 */
export class Typing {
  /** While a cell is typed over, the arrows leave it. While it is amended, they move the caret. */
  readonly state = signal<"idle" | "over" | "amend">("idle");
  readonly field: { current: HTMLInputElement | null } = { current: null };
  /** The cursor was put by touch, where Enter is the only key that can move it. */
  touch = false;
  /** Tab moves between cells only once the user has begun to work here, so that it can also pass the table by. */
  private engaged = false;
  /** The column where a run of Tabs began, to which Enter returns. */
  private margin: number | undefined;
  /** The text that the cell was opened with, which need not be written back. */
  private original: string | undefined;
  /** The epoch of the table in which the typing began. */
  private epoch = 0;

  constructor(
    private readonly sheet: Sheet,
    private readonly commands: Commands,
  ) {}

  focus(): void {
    this.field.current?.focus({ preventScroll: true });
    this.engaged = true;
    this.margin = undefined;
  }

  /** Opens the cursor's cell with its text. */
  amend(): void {
    const { sheet, field } = this;
    if (!field.current || !sheet.editable || !isCell(sheet.place) || this.state.value !== "idle") return;
    field.current.value = sheet.textAt(sheet.place).replace(/\s*\n\s*/g, " ");
    this.original = sheet.typedAt(sheet.place) ? undefined : field.current.value;
    this.begin("amend");
  }

  /** Ends the typing, and keeps it or drops it. */
  finish(keep = true): void {
    const field = this.field.current;
    if (!field || this.state.value === "idle") return;
    if (keep && field.value !== this.original)
      void this.sheet.setCell(this.sheet.cursor.value, field.value.trim(), this.epoch);
    field.value = "";
    this.original = undefined;
    this.state.value = "idle";
  }

  readonly input = (): void => {
    const { sheet } = this;
    if (this.state.value !== "idle") return;
    if (!sheet.editable || !isCell(sheet.place)) {
      if (this.field.current) this.field.current.value = "";
      return;
    }
    this.begin("over");
  };

  readonly blur = (): void => {
    // The window losing the focus is no end of the typing.
    if (document.activeElement === this.field.current) return;
    this.finish();
    this.engaged = false;
  };

  readonly press = (event: KeyboardEvent): void => {
    if (!event.isComposing && !event.altKey && this.handle(event)) event.preventDefault();
  };

  readonly copy = (event: ClipboardEvent): void => {
    if (this.state.value !== "idle") return;
    event.clipboardData?.setData("text/plain", this.sheet.textAt(this.sheet.place));
    event.preventDefault();
  };

  /** Several cells go in from the cursor on. At the corner they may be a new text. */
  readonly paste = (event: ClipboardEvent): void => {
    const { sheet } = this;
    const copied = event.clipboardData?.getData("text/plain") ?? "";
    if (!/[\t\n]/.test(copied.trim())) return;
    event.preventDefault();
    this.finish(false);
    const place = { row: Math.max(0, sheet.place.row), col: Math.max(0, sheet.place.col) };
    const cells = cellsOf(copied);
    if (place.row + place.col === 0 && isNewText(cells, sheet.loaded.view)) this.commands.replaceText(copied);
    else if (sheet.editable) void sheet.paste(cells, place);
  };

  private begin(state: "over" | "amend"): void {
    this.engaged = true;
    this.epoch = this.sheet.loaded.epoch;
    this.state.value = state;
    this.sheet.cursor.value = { ...this.sheet.place }; // which brings it into view
  }

  /** Reports whether a key was the table's to take. */
  private handle(event: KeyboardEvent): boolean {
    const { sheet } = this;
    const { place } = sheet;
    const { key, shiftKey } = event;
    const state = this.state.value;
    const command = event.ctrlKey || event.metaKey;
    const direction = directionOf(event);
    const step = STEPS[key];
    if (step) return (state !== "amend" || step[0] !== 0) && this.step(step, key, command, shiftKey);
    if (key === "Tab") return this.engaged && this.tab(shiftKey ? -1 : 1);
    if (key === "Escape") this.escape();
    else if (!isCell(place) && (key === "Enter" || key === " ")) this.openMenu(place);
    else if (key === "Enter" && (state !== "idle" || this.touch || !sheet.editable)) this.enter(shiftKey ? -1 : 1);
    else if (state !== "idle") return false;
    else if (key === "Enter" || key === "F2") this.amend();
    else if (key === "Delete" || key === "Backspace") this.clear(place);
    else if (direction) this.commands.step(direction);
    else if (command && isLetter("a", event)) this.commands.selectText();
    else return false;
    return true;
  }

  /** With Ctrl a step goes to the table's edge. With Shift a step along the headers picks them. */
  private step([down, right]: [number, number], key: string, far: boolean, extend: boolean): true {
    const { sheet } = this;
    const from = sheet.place;
    const corner = far && (key === "Home" || key === "End");
    const along = (at: number, by: number): number =>
      by && (far || Math.abs(by) > 1) ? Math.max(0, at + by * (far ? Infinity : 1)) : at + by;
    const to = { row: along(from.row, corner ? right : down), col: along(from.col, right) };
    this.finish();
    this.margin = undefined;
    const side = sideOf(from);
    if (to.row < 0 && to.col < 0) return true;
    if (extend && !isCell(from) && !isCell(to)) {
      if (!sheet.picked.value) sheet.pick(side, from[side], { extend: false, open: false });
      sheet.pick(side, inside(sheet.loaded, to)[side], { extend, open: false });
    } else sheet.moveTo(to);
    return true;
  }

  private tab(step: 1 | -1): boolean {
    const from = this.sheet.place;
    const to = isCell(from) && following(this.sheet.loaded, from, step, this.margin === 0);
    this.finish();
    this.margin ??= from.col;
    if (to) this.sheet.moveTo(to);
    return Boolean(to);
  }

  private enter(step: 1 | -1): void {
    const { sheet } = this;
    const from = sheet.place;
    const below = { row: Math.max(0, from.row + step), col: this.margin ?? from.col };
    const naming = headerAt(sheet.loaded, "col", from.col)?.role === "names";
    this.finish();
    this.margin = undefined;
    sheet.moveTo(this.touch && !naming ? (following(sheet.loaded, from, step, false) ?? from) : below);
  }

  private escape(): void {
    if (this.state.value === "idle") this.engaged = false;
    this.finish(false);
    this.sheet.discard(this.sheet.place);
    this.sheet.picked.value = undefined;
  }

  private clear(place: Place): void {
    if (this.sheet.editable && isCell(place)) void this.sheet.setCell(place, "");
  }

  private openMenu(header: Place): void {
    const side = sideOf(header);
    this.sheet.pick(side, header[side], { extend: true, open: true });
  }
}
