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

  /** The first rows or columns have the given sizes, and the others the usual one. `room` is the length that is in view. */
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

  size(index: number): number {
    return this.start(index + 1) - this.start(index);
  }

  /** Returns where to draw a row or column when the element is scrolled this far. */
  place(index: number, scroll: number): number {
    return this.start(index) - Math.round(scroll * (this.scale - 1));
  }

  /** Returns which to draw: those in view and some more, in steps, so that most scrolling changes nothing. */
  span(scroll: number, step: number): [first: number, count: number] {
    const offset = Math.max(0, scroll) * this.scale;
    const first = Math.max(0, Math.floor(this.indexAt(offset) / step) - 1) * step;
    return [first, (Math.floor(this.indexAt(offset + this.room) / step) + 2) * step - first];
  }

  /** Returns the nearest scroll position at which a row or column is in view, clear of what covers the view's start. */
  reveal(index: number, scroll: number, covered = 0): number {
    const least = Math.ceil((this.start(index + 1) - this.room) / this.scale);
    return Math.min(Math.max(scroll, least), Math.floor((this.start(index) - covered) / this.scale));
  }

  /** Returns the scroll position that keeps the first row or column in view where it was before the sizes changed. */
  follow(before: Axis, scroll: number): number {
    const offset = scroll * before.scale;
    const index = before.indexAt(offset);
    return (offset - before.start(index) + this.start(index)) / this.scale;
  }

  private start(index: number): number {
    const known = Math.min(index, this.starts.length - 1);
    return (this.starts[known] ?? 0) + (index - known) * this.usual;
  }

  private indexAt(offset: number): number {
    const after = this.starts.findIndex((start) => start > offset);
    const last = this.starts.length - 1;
    return after > 0 ? after - 1 : last + Math.floor((offset - this.start(last)) / this.usual);
  }
}
