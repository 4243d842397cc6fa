import { table } from "../table.mjs";

/** @typedef {import("../workloads.mjs").Workload["make"]} Make */
/** @typedef {(random: () => number, i: number, j: number) => unknown} Cost */
/** @typedef {(random: () => number, worker: number, n: number) => number[]} Jobs */

/** @type {Cost} */
const uniform = (random) => Math.floor(random() * 1e6);

/** Lines of a worker's number, a job's and a cost, for n of each. @type {(n: number, jobs: Jobs, cost?: Cost) => Make} */
const list =
  (n, jobs, cost = uniform) =>
  (random) => {
    const lines = (i) => [...new Set(jobs(random, i, n))].map((j) => `${i},${j},${cost(random, i, j)}\n`).join("");
    return `worker,job,cost\n${Array.from({ length: n }, (_, i) => lines(i)).join("")}`;
  };

/** @type {Jobs} */
const anyFour = (random, _, n) => Array.from({ length: 4 }, () => Math.floor(random() * n));
/** The fifth job differs for every worker, so that all can have one. @type {Jobs} */
const five = (random, i, n) => [...anyFour(random, i, n), (i * 7919) % n];
/** @type {(n: number) => Make} */
export const fivePairsEach = (n) => list(n, five);
/** @type {Jobs} */
const neighbours = (_, i, n) => [i - 100, i - 1, i, i + 1, i + 100].filter((j) => j >= 0 && j < n);

/** @type {(jobs: Jobs, cost?: Cost, options?: object) => import("../workloads.mjs").Cliff} */
const againstRandom = (jobs, cost, options) => ({
  problem: "assignment",
  make: list(10_000, jobs, cost),
  options,
  plain: { make: list(10_000, five), options: {} },
});

/** @type {(cost: Cost) => import("../workloads.mjs").Cliff} */
const ranked = (cost) => ({
  problem: "assignment",
  make: (random) => table(200, 200, (i, j) => cost(random, i, j)),
  options: { want: ["ranking"] },
  plain: { options: {} },
});

/** Assignments given as lists, and their next best plans. @type {Record<string, import("../workloads.mjs").Cliff>} */
export const LISTS = {
  "list 20,000×5, against a table of as many numbers": {
    problem: "assignment",
    make: list(20_000, five),
    plain: { make: (random) => table(316, 316, () => uniform(random, 0, 0)) },
  },
  "list 10,000×5 fractions": againstRandom(
    five,
    (random) => `${Math.floor(random() * 1000)}/${Math.ceil(random() * 100)}`,
  ),
  "list 10,000×5 neighbours in a grid, with ties": againstRandom(neighbours, (random) => Math.floor(random() * 5)),
  "list 10,000×2 one long chain": againstRandom(
    (_, i, n) => [i, (i + 1) % n],
    (_, i, j) => (i !== j ? 2 : i ? 1 : 1e6),
  ),
  "list 10,000×4 infeasible": againstRandom(anyFour),
  "list 10,000×5 objective=worst": againstRandom(five, uniform, { objective: "worst" }),
  "list of the ten next best, 200×200 17-digit floats": ranked((random) => random()),
};
