/** Moves, adds and deletes points by changing only their own places in the text. */

import type { XY } from "../../engine/extras";
import type { CenterPicture, Layout, Range } from "../../engine/types";
import { csvLine } from "../../state/csv";
import { type Splice, splice } from "../../state/doc";
import { t } from "../../text/text";
import { wrapped } from "./words";

export class PointText {
  constructor(
    private readonly text: string,
    private readonly layout: Layout,
    private readonly records: Range[],
  ) {}

  private written(point: XY): string[] {
    return point.map((value) => String(value).replace(".", this.layout.decimalComma ? "," : "."));
  }

  /** The change to the number of points, if the text gives it. */
  private recount(change: number): Splice[] {
    return this.layout.count ? [[this.layout.count, String(this.records.length + change)]] : [];
  }

  /** Rewrites the coordinates that differ from where the point was. */
  move(k: number, from: XY, to: XY): string {
    const changes = this.written(to).flatMap((value, axis): Splice[] => {
      const range = this.layout.cells[2 * k + axis];
      return range && to[axis] !== from[axis] ? [[range, value]] : [];
    });
    return splice(this.text, changes);
  }

  add(point: XY): string {
    const { next, cells } = this.layout;
    const end = this.records.at(-1)?.[1] ?? 0;
    if (!next) return this.text;
    const values = this.written(point);
    const isYFirst = (cells.at(-1)?.[0] ?? 0) < (cells.at(-2)?.[0] ?? 0);
    if (isYFirst) values.reverse();
    return splice(this.text, [[[end, end], next[0] + values[0] + next[1] + values[1] + next[2]], ...this.recount(1)]);
  }

  /** Takes out a point with the gap after it, or for the last one the gap before it. The only point stays. */
  remove(k: number): string {
    const [before, own, after] = [this.records[k - 1], this.records[k], this.records[k + 1]];
    const range: Range | undefined = own && (after ? [own[0], after[0]] : before && [before[1], own[1]]);
    return range ? splice(this.text, [[range, ""], ...this.recount(-1)]) : this.text;
  }
}

/** Returns the option "candidates" with one more. */
export function withCandidate(drawing: CenterPicture, at: XY): string {
  const all = drawing.candidates?.toSorted((a, b) => a.index - b.index) ?? [];
  let k = all.length + 1;
  while (all.some(({ name }) => name === t("center.site", { k }))) k++;
  const row = (name: string, x: unknown, y: unknown): string =>
    csvLine((drawing.degrees ? [name, y, x] : [name, x, y]).map(String));
  const rows = [
    drawing.degrees ? row("name", "lon", "lat") : row("name", "x", "y"),
    ...all.filter(({ inText }) => !inText).map(({ name, x, y }) => row(name, x, y)),
    row(t("center.site", { k }), ...wrapped(drawing, at)),
  ];
  return `${rows.join("\n")}\n`;
}
