/** Lists of rows or columns as the options write them, such as "1,4-6". */

/** A range is cut off at this number, so that a huge one cannot fill the memory. */
const MOST = 1 << 22;

type Range = [first: number, last: number];

function rangesOf(list: string): Range[] {
  const written = list.split(",").filter(Boolean);
  return written.map((range) => {
    const [first = 0, last = first] = range.split("-").map(Number);
    return [first, last];
  });
}

export const countInRanges = (list: string): number =>
  rangesOf(list).reduce((count, [first, last]) => count + last - first + 1, 0);

export const parseRanges = (list = ""): number[] =>
  rangesOf(list).flatMap(([first, last]) =>
    Array.from({ length: Math.min(last, MOST) - first + 1 }, (_, k) => first + k),
  );

export function formatRanges(numbers: number[]): string {
  const ranges: Range[] = [];
  for (const n of [...new Set(numbers)].sort((a, b) => a - b)) {
    const range = ranges.at(-1);
    if (range?.[1] === n - 1) range[1] = n;
    else ranges.push([n, n]);
  }
  return ranges.map(([first, last]) => (first === last ? first : `${first}-${last}`)).join(",");
}

/** Returns the numbers that two lists share. */
export function common(a: number[], b: number[]): number[] {
  const others = new Set(b);
  return a.filter((n) => others.has(n));
}

const ROLES = ["skip", "name", "data", "most", "least", "hidden"] as const;

/** The options that list rows, and those that list columns. */
export const ROW_LISTS = [...ROLES.map((role) => `${role}Rows` as const), "rowList", "columnList"] as const;
export const COL_LISTS = ROLES.map((role) => `${role}Cols` as const);
