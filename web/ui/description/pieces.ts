/** Fits a table to a page, which cannot scroll. Widths are in characters. */
import type { Entry, Table } from "./blocks";

/** A longer text is wrapped. */
export const LONGEST_ENTRY = 26;
/** What a line holds in the smallest type that is still easy to read. */
const PAGE = 112;

function widthsOf({ head, rows }: Table): number[] {
  const longest = head.map(() => 0);
  for (const row of [head, ...rows]) {
    for (let j = 0; j < row.length; j++) {
      const { text, corner = "" } = row[j] as Entry;
      if (text.length + corner.length > (longest[j] as number)) longest[j] = text.length + corner.length;
    }
  }
  return longest.map((length) => 2 + Math.min(LONGEST_ENTRY, length));
}

export const widthOf = (table: Table): number => widthsOf(table).reduce((sum, width) => sum + width);

/** Cuts a table that is too wide into runs of columns of about one width, each with the names of the rows. */
export function pieces(table: Table): Table[] {
  const [names = 0, ...widths] = widthsOf(table);
  const total = widths.reduce((sum, width) => sum + width, 0);
  if (names + total <= PAGE) return [table];
  const share = total / Math.ceil(total / (PAGE - names));
  const starts = [0];
  let passed = 0;
  widths.forEach((width, j) => {
    if (passed + width / 2 > starts.length * share) starts.push(j);
    passed += width;
  });
  return starts.map((from, k) => {
    const to = starts[k + 1] ?? widths.length;
    const cut = (row: Entry[]): Entry[] => [...row.slice(0, 1), ...row.slice(from + 1, to + 1)];
    const marginCols = Math.max(0, table.marginCols - (widths.length - to));
    return { ...table, head: cut(table.head), rows: table.rows.map(cut), marginCols };
  });
}
