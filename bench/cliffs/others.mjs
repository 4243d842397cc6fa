import { table } from "../table.mjs";

/** @typedef {import("../workloads.mjs").Cliff} Cliff */
/** @typedef {import("../workloads.mjs").Workload["make"]} Make */
/** @typedef {(random: () => number, i: number, j: number) => unknown} Cost */

/** @type {Cost} */
const uniform = (random) => Math.floor(random() * 1e6);
/** @type {Cost} */
const float = (random) => random();

/** A table in which every row and column has an amount of 3. @type {(cost: Cost) => Cliff} */
const dense = (cost) => ({
  problem: "transport",
  make: (random) => table(500, 500, (i, j) => cost(random, i, j)),
  options: { perRow: "3", perColumn: "3" },
  plain: { make: (random) => table(500, 500, (i, j) => float(random, i, j)) },
});

const WORKERS = 10_000;

/** Each worker has the job of the same number, and so many at random. @type {(others: number, cost: Cost) => Make} */
const list = (others, cost) => (random) => {
  const jobs = (i) => new Set([i, ...Array.from({ length: others }, () => Math.floor(random() * WORKERS))]);
  const lines = (i) => [...jobs(i)].map((j) => `${i},${j},${cost(random, i, j)}\n`).join("");
  return `worker,job,cost\n${Array.from({ length: WORKERS }, (_, i) => lines(i)).join("")}`;
};

/** @type {(problem: string, cost: Cost, options?: object) => Cliff} */
const sparse = (problem, cost, options) => ({
  problem,
  make: list(4, cost),
  options,
  plain: { make: list(4, uniform), options: {} },
});

/** Transports, and lists with awkward costs. @type {Record<string, Cliff>} */
export const OTHERS = {
  "transport 500×500, half the routes at 10^18": dense((random) => (random() < 0.5 ? 1e18 : uniform(random, 0, 0))),
  "transport 500×500, near ties in 17-digit floats": dense((_, i, j) => (i + 0.5) / 7 + j / 13),
  "transport 10,000×5 equal costs": sparse("transport", () => 1),
  "transport 10,000×5 objective=worst": sparse("transport", uniform, { objective: "worst" }),
  "list 10,000×5 costs over 60 decades": sparse("assignment", (random) => (10 ** (60 * random())).toExponential(5), {
    sense: "min",
  }),
};
