/** The best that a web developer could pick for each problem: `split` and `Number`, then the library's fastest call. */
import loadHighs from "../node_modules/highs/build/highs.mjs";
import { munkres } from "../node_modules/munkres/dist/munkres.mjs";

/** @typedef {{read(text: string): any, solve(data: any): number}} Peer */

/** @type {(text: string) => number[][]} */
export const readRows = (text) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => line.split(" ").map(Number));

/** @type {Record<string, (request: any) => Promise<Peer>>} */
export const PEERS = {
  assignment: async () => ({
    read: readRows,
    solve: (rows) => munkres(rows).reduce((sum, [i, j]) => sum + rows[i][j], 0),
  }),

  async game() {
    const highs = await loadHighs();
    return { read: readRows, solve: (rows) => solveGame(highs, rows) };
  },

  async transport() {
    const highs = await loadHighs();
    return { read: readRows, solve: (rows) => solveTransport(highs, rows) };
  },

  async courses({ perColumn }) {
    const highs = await loadHighs();
    const read = (text) =>
      text
        .trimEnd()
        .split("\n")
        .slice(1)
        .map((line) => line.split(",").slice(1));
    return { read, solve: (choices) => solveCourses(highs, choices, ...perColumn.split("-").map(Number)) };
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
  return -minimize(highs, {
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
}

/**
 * The least cost of a balanced table whose last column and row are its amounts.
 * @param {any} highs
 * @param {number[][]} rows
 * @returns {number}
 */
function solveTransport(highs, rows) {
  const [m, n] = [rows.length - 1, rows[0].length - 1];
  const [costs, starts, indices] = [new Float64Array(m * n), new Int32Array(m * n + 1), new Int32Array(2 * m * n)];
  for (let k = 0; k < m * n; k++) {
    const [i, j] = [Math.floor(k / n), k % n];
    costs[k] = rows[i][j];
    starts[k + 1] = 2 * k + 2;
    indices[2 * k] = i;
    indices[2 * k + 1] = m + j;
  }
  const amounts = Float64Array.from([...rows.slice(0, m).map((row) => row[n]), ...rows[m]]);
  const size = { numCols: m * n, numRows: m + n };
  return minimize(highs, {
    ...size,
    colCost: costs,
    colLower: new Float64Array(m * n),
    colUpper: new Float64Array(m * n).fill(highs.infinity),
    rowLower: amounts,
    rowUpper: amounts,
    matrix: { format: "csc", ...size, starts, indices, values: new Float64Array(2 * m * n).fill(1) },
  });
}

/**
 * The least total of ranks, where a course has no pupils or between its least and its most.
 * @param {any} highs
 * @param {string[][]} choices
 * @param {number} least
 * @param {number} most
 * @returns {number}
 */
function solveCourses(highs, choices, least, most) {
  const courses = [...new Set(choices.flat())];
  const picks = choices.flatMap((own, i) => own.map((course, k) => ({ name: `x${i}_${k}`, course, rank: k + 1 })));
  const load = (course) => picks.flatMap((pick) => (pick.course === course ? pick.name : [])).join(" + ");
  const program = [
    `Minimize\n${picks.map(({ name, rank }) => `${rank} ${name}`).join(" + ")}\nSubject To`,
    ...choices.map((own, i) => `${own.map((_, k) => `x${i}_${k}`).join(" + ")} = 1`),
    ...courses.flatMap((course, j) => [
      `${load(course)} - ${least} y${j} >= 0`,
      `${load(course)} - ${most} y${j} <= 0`,
    ]),
    `Binary\n${picks.map(({ name }) => name).join(" ")} ${courses.map((_, j) => `y${j}`).join(" ")}\nEnd`,
  ];
  return highs.solve(program.join("\n"), { output_flag: false }).ObjectiveValue;
}

/** @type {(highs: any, program: object) => number} */
function minimize(highs, program) {
  const model = highs.createModel(program);
  try {
    model.options.set({ output_flag: false, presolve: "off" });
    model.run();
    return model.getObjectiveValue();
  } finally {
    model.dispose();
  }
}
