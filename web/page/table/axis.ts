/**
 * Browsers lay out no element longer than about 17.8 million pixels. A longer axis is given this length, and then
 * a pixel of scrolling stands for several.
 */
const LONGEST = 15_000_000;

/** The rows or the columns of a scrolling table, in pixels. Nothing here takes time in proportion to their count. */
export class Axis {
  /** The length of the element that scrolls. */
  readonly length: number;
  private readonly starts = [0];
  private readonly scale: number;

  /** The first lines have the given sizes, and the others the usual one. `room` is the length that is in view. */
  constructor(
    readonly count: number,
    sizes: number[],
    private readonly usual: number,
    readonly room: number,
  ) {
    for (const size of sizes) this.starts.push((this.starts.at(-1) ?? 0) + size);
    const total = this.start(count);
    this.length = Math.min(total, LONGEST);
    this.scale = total > LONGEST ? (total - room) / (LONGEST - room) : 1;
  }

  size(line: number): number {
    return this.start(line + 1) - this.start(line);
  }

  /** Returns where to draw a line when the element is scrolled this far. */
  place(line: number, scroll: number): number {
    return this.start(line) - Math.round(scroll * (this.scale - 1));
  }

  /** Returns the lines to draw: those in view and some more, in steps, so that most scrolling changes nothing. */
  span(scroll: number, step: number): [first: number, count: number] {
    const offset = Math.max(0, scroll) * this.scale;
    const first = Math.max(0, Math.floor(this.lineAt(offset) / step) - 1) * step;
    return [first, (Math.floor(this.lineAt(offset + this.room) / step) + 2) * step - first];
  }

  /** Returns the nearest scroll position at which a line is in view, clear of what covers the view's start. */
  reveal(line: number, scroll: number, covered = 0): number {
    const least = Math.ceil((this.start(line + 1) - this.room) / this.scale);
    return Math.min(Math.max(scroll, least), Math.floor((this.start(line) - covered) / this.scale));
  }

  /** Returns the scroll position that keeps the first line in view where it was before the sizes changed. */
  follow(before: Axis, scroll: number): number {
    const offset = scroll * before.scale;
    const line = before.lineAt(offset);
    return (offset - before.start(line) + this.start(line)) / this.scale;
  }

  private start(line: number): number {
    const known = Math.min(line, this.starts.length - 1);
    return (this.starts[known] ?? 0) + (line - known) * this.usual;
  }

  private lineAt(offset: number): number {
    const after = this.starts.findIndex((start) => start > offset);
    const last = this.starts.length - 1;
    return after > 0 ? after - 1 : last + Math.floor((offset - this.start(last)) / this.usual);
  }
}
