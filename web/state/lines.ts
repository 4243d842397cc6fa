/** Lists of rows or columns as the options write them, such as "1,4-6". */

/** No text has more lines that are worth listing one by one. */
const MOST = 1 << 22;

export function parseLines(list = ""): number[] {
  const ranges = list.split(",").filter(Boolean);
  return ranges.flatMap((range) => {
    const [first = 0, last = first] = range.split("-").map(Number);
    return Array.from({ length: Math.min(last, MOST) - first + 1 }, (_, k) => first + k);
  });
}

export function formatLines(lines: number[]): string {
  const ranges: [first: number, last: number][] = [];
  for (const line of [...new Set(lines)].sort((a, b) => a - b)) {
    const range = ranges.at(-1);
    if (range?.[1] === line - 1) range[1] = line;
    else ranges.push([line, line]);
  }
  return ranges.map(([first, last]) => (first === last ? first : `${first}-${last}`)).join(",");
}

/** The options that give rows, or columns, a role. */
export const lineLists = <Axis extends "Rows" | "Cols">(axis: Axis) =>
  (["skip", "name", "data", "most", "least"] as const).map((role) => `${role}${axis}` as const);
