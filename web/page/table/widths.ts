/** The widths of a table's columns, in pixels, from the cells seen so far. */
import type { TableView } from "../../engine/types";

export interface Widths {
  /** Of the rows' headers. */
  header: number;
  /** Of the first columns, and of each later one. */
  first: number[];
  usual: number;
}

/** So many columns get a width of their own. */
const FIRST = 64;
const NARROWEST = 56;
const WIDEST = 150;
/** A left-out column gets no more than this, and a longer text in a left-out row, such as a title, widens nothing. */
const WIDEST_SKIPPED = 96;
const DIGIT = 9;
const LETTER = 8.5;
/** A capital is wider than other letters by about this much. */
const CAPITAL = 4;
const PADDING = 14;
/** The room for the role in a row's header. */
const ROLE = 66;

export const UNMEASURED: Widths = { header: 0, first: [], usual: NARROWEST };

function widthOf(text = "", most = WIDEST): number {
  const capitals = text.match(/\p{Lu}/gu)?.length ?? 0;
  const each = /^[-\d.,: ]*$/.test(text) ? DIGIT : LETTER;
  return Math.min(most, Math.ceil(text.length * each) + capitals * CAPITAL + PADDING);
}

/** Widens the columns to fit a window that starts at the given column. None narrows, so scrolling back moves nothing. */
export function widen(widths: Widths, { lines, columns, cols }: TableView, from: number): Widths {
  const first = Array.from({ length: Math.min(cols, FIRST) }, (_, j) => widths.first[j] ?? 0);
  let { usual, header } = widths;
  for (const { number, label } of lines)
    header = Math.max(header, ROLE + String(number).length * 8 + (label ? widthOf(label, WIDEST_SKIPPED) : 0));
  columns.forEach(({ number, label }, k) => {
    const cells = lines.map(({ cells: { [k]: cell }, role }) => {
      const width = widthOf(cell?.text, cell?.kind === "skipped" ? WIDEST_SKIPPED : WIDEST);
      return role === "skipped" && width === WIDEST_SKIPPED ? 0 : width;
    });
    const width = Math.max(NARROWEST, widthOf(label ? `${number} ${label}` : String(number)), ...cells);
    if (from + k < FIRST) first[from + k] = Math.max(first[from + k] ?? 0, width);
    else usual = Math.max(usual, width);
  });
  return { header, first: first.map((width) => width || usual), usual };
}
