/** The best that a web developer could pick for each problem: `split` and `Number`, then the library's fastest call. */
import loadHighs from "../node_modules/highs/build/highs.mjs";
import { munkres } from "../node_modules/munkres/dist/munkres.mjs";

/** @typedef {{read(text: string): any, solve(data: any): number}} Peer */

/** @type {(text: string) => number[][]} */
const readRows = (text) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => line.split(" ").map(Number));

/** @type {Record<string, () => Promise<Peer>>} */
export const PEERS = {
  assignment: async () => ({
    read: readRows,
    solve: (rows) => munkres(rows).reduce((sum, [i, j]) => sum + rows[i][j], 0),
  }),

  async game() {
    const highs = await loadHighs();
    return { read: readRows, solve: (rows) => solveGame(highs, rows) };
  },

  center: async () => ({
    read: (text) => text.trimEnd().split(/\s/),
    solve(words) {
      let [uLow, uHigh, vLow, vHigh] = [Infinity, -Infinity, Infinity, -Infinity];
      for (let k = 0; k < words.length; k += 2) {
        const x = Number(words[k]);
        const y = Number(words[k + 1]);
        uLow = Math.min(uLow, x + y);
        uHigh = Math.max(uHigh, x + y);
        vLow = Math.min(vLow, x - y);
        vHigh = Math.max(vHigh, x - y);
      }
      const [u, v] = [uHigh - uLow, vHigh - vLow];
      return Math.ceil(Math.max(u, v) / 2) + Number(u === v && u % 2 === 0 && (uLow - vLow) % 2 !== 0);
    },
  }),
};

/**
 * The value when the row player minimises: the largest v with A·y ≥ v, where y is a distribution.
 * @param {any} highs
 * @param {number[][]} rows
 * @returns {number}
 */
export function solveGame(highs, rows) {
  const [m, n] = [rows.length, rows[0].length];
  const [starts, indices, values] = [
    new Int32Array(m + 2),
    new Int32Array((m + 1) * (n + 1)),
    new Float64Array((m + 1) * (n + 1)),
  ];
  let count = 0;
  for (let i = 0; i <= m; i++) {
    for (let j = 0; j <= n; j++) {
      values[count] = i < m ? (rows[i][j] ?? -1) : Number(j < n);
      indices[count] = j;
      if (values[count] !== 0) count++;
    }
    starts[i + 1] = count;
  }
  const ending = (length, value, last) => new Float64Array(length + 1).fill(value).fill(last, length);
  const model = highs.createModel({
    numCols: n + 1,
    numRows: m + 1,
    colCost: ending(n, 0, -1),
    colLower: ending(n, 0, -highs.infinity),
    colUpper: ending(n, highs.infinity, highs.infinity),
    rowLower: ending(m, 0, 1),
    rowUpper: ending(m, highs.infinity, 1),
    matrix: {
      format: "csr",
      numRows: m + 1,
      numCols: n + 1,
      starts,
      indices: indices.subarray(0, count),
      values: values.subarray(0, count),
    },
  });
  try {
    model.options.set({ output_flag: false, presolve: "off" });
    model.run();
    return -model.getObjectiveValue();
  } finally {
    model.dispose();
  }
}
