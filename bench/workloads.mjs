/** The benchmark's inputs, made in the browser from a fixed seed. */

import { GAMES } from "./cliffs/games.mjs";
import { fivePairsEach, LISTS } from "./cliffs/lists.mjs";
import { OTHERS } from "./cliffs/others.mjs";
import { TEXTS } from "./cliffs/texts.mjs";
import { table } from "./table.mjs";

/**
 * @typedef {object} Workload
 * @property {string} problem
 * @property {(random: () => number) => string} make the input
 * @property {object} [options] further fields of the request
 * @property {(random: () => number) => string} [answer] an answer to check
 * @property {string} [refusal] the code of the error that is expected
 */
/** @typedef {Workload & {plain: Partial<Workload>}} Cliff `plain` overrides what makes it hard. */

/** @type {(random: () => number, n: number) => number[][]} */
const vectors = (random, n) => Array.from({ length: n }, () => [random(), random(), random()]);

/** @type {Record<string, (n: number, random: () => number) => string>} */
const squares = {
  "uniform to 10^6": (n, random) => table(n, n, () => Math.floor(random() * 1e6)),
  "uniform to 100": (n, random) => table(n, n, () => Math.floor(random() * 101)),
  distances(n, random) {
    const [a, b] = [vectors(random, n), vectors(random, n)];
    return table(n, n, (i, j) => Math.round(1e6 * Math.hypot(a[i][0] - b[j][0], a[i][1] - b[j][1])));
  },
  products: (n) => table(n, n, (i, j) => (i + 1) * (j + 1)),
};

/** @type {(make: Workload["make"]) => Workload} */
const assignment = (make) => ({ problem: "assignment", make });
/** @type {(n: number) => Workload} */
const game = (n) => ({
  problem: "game",
  make: (random) => table(n, n, () => Math.floor(random() * 201) - 100),
});
/** @type {(n: number, reach?: number) => Workload} */
const center = (n, reach = 1e9) => ({
  problem: "center",
  make: (random) => table(n, 2, () => Math.floor((2 * random() - 1) * reach)),
});
/** A square of costs with a last column of supplies, and a last row of the same amounts in reverse. @type {(n: number, kind: string) => Workload} */
const transport = (n, kind) => ({
  problem: "transport",
  make(random) {
    const amounts = Array.from({ length: n }, () => 1 + Math.floor(random() * 100));
    const costs = squares[kind](n, random).trimEnd().split("\n");
    return `${costs.map((row, i) => `${row} ${amounts[i]}`).join("\n")}\n${amounts.toReversed().join(" ")}\n`;
  },
});
/** In lrsnash's format. @type {(n: number) => Workload} */
const bimatrix = (n) => ({
  problem: "bimatrix",
  make: (random) => `${n} ${n}\n\n${[0, 1].map(() => table(n, n, () => Math.floor(random() * 1000))).join("\n")}`,
});
/** Each person ranks five projects, of which some are far more popular. @type {(people: number, projects: number) => Workload} */
const survey = (people, projects) => ({
  problem: "transport",
  make(random) {
    const answer = (k) => {
      const choices = new Set();
      while (choices.size < 5) choices.add(`Project ${Math.floor(projects * random() ** 1.3)}`);
      return `Person ${k},${[...choices]}\n`;
    };
    return `Name,Choice 1,Choice 2,Choice 3,Choice 4,Choice 5\n${Array.from({ length: people }, (_, k) => answer(k)).join("")}`;
  },
});
/** @type {(n: number) => [string, Workload][]} */
const ofSide = (n) =>
  Object.entries(squares).map(([name, make]) => [`${n}×${n} ${name}`, assignment((random) => make(n, random))]);

/** Timed beside a peer. @type {Record<string, Workload>} */
export const RACES = {
  ...Object.fromEntries([...ofSide(1000), ...ofSide(2000)]),
  "500×2000 rectangular": assignment((random) => table(500, 2000, () => Math.floor(random() * 1e6))),
  "1000×1000 mostly forbidden": assignment((random) =>
    table(1000, 1000, (i, j) => (i === j || random() < 0.05 ? Math.floor(random() * 1e6) : "Infinity")),
  ),
  "1000×1000 low rank plus noise": assignment((random) => {
    const [a, b] = [vectors(random, 1000), vectors(random, 1000)];
    return table(1000, 1000, (i, j) =>
      Math.round(3e5 * a[i].reduce((sum, x, k) => sum + x * b[j][k], 0) + 1e3 * random()),
    );
  }),
  "1000×1000 17-digit floats": assignment((random) => table(1000, 1000, () => random().toPrecision(17))),
  "game 200×200": game(200),
  "game 500×500": game(500),
  "centre of 10^6 points": center(1e6),
  ...Object.fromEntries(
    [300, 1000].flatMap((n) =>
      ["uniform to 10^6", "distances"].map((kind) => [`transport ${n}×${n} ${kind}`, transport(n, kind)]),
    ),
  ),
};

/** Timed on the command line, beside lrsnash. @type {Record<string, Workload>} */
export const NATIVE = Object.fromEntries([12, 13, 14, 15].map((n) => [`bimatrix ${n}×${n}`, bimatrix(n)]));

/** @type {(problem: string, n: number) => Cliff} */
const tenfold = (problem, n) => ({ problem, make: fivePairsEach(10 * n), plain: { make: fivePairsEach(n) } });
/** @type {(workload: Workload, flags: string[], plain: string[]) => Cliff} */
const withFlags = (workload, flags, plain) => ({
  ...workload,
  options: { flags },
  plain: { options: { flags: plain } },
});

/** Timed on the command line, each against a smaller job. @type {Record<string, Cliff>} */
export const GROWTH = {
  "transport list, 100,000 rows against 10,000": tenfold("transport", 10_000),
  "assignment list, 200,000 rows against 20,000": tenfold("assignment", 20_000),
  "marginal values of 330×330 against solving": withFlags(
    transport(330, "uniform to 10^6"),
    ["--want", "worth"],
    ["--json"],
  ),
  "steps of 19×19 as LaTeX against JSON": withFlags(
    transport(19, "uniform to 100"),
    ["--format", "latex"],
    ["--want", "steps"],
  ),
};

/** Timed alone, against one of the races: a tenth of its size, or with one awkward number. @type {Record<string, Workload & {against: string}>} */
export const VARIATIONS = {
  "316×316 uniform to 10^6": {
    ...assignment((random) => squares["uniform to 10^6"](316, random)),
    against: "1000×1000 uniform to 10^6",
  },
  "centre of 10^5 points": { ...center(1e5), against: "centre of 10^6 points" },
  ...Object.fromEntries(
    ["1000×1000 uniform to 10^6", "game 200×200", "centre of 10^6 points"].flatMap((against) =>
      ["1.7e308", "-1.7e308", "1e-300", "1/3"].map((number) => [
        `${against}, one ${number}`,
        { ...RACES[against], against, make: (random) => RACES[against].make(random).replace(/^\S+/, number) },
      ]),
    ),
  ),
};

/** @type {(options: Record<string, string>, point: (random: () => number, k: number) => number[]) => Workload} */
const sites = (options, point) => ({
  problem: "center",
  options,
  make: (random) => `${Array.from({ length: 1e6 }, (_, k) => point(random, k).join(" ")).join("\n")}\n`,
});
/** @type {Record<string, (random: () => number, k: number) => number[]>} */
const layouts = {
  random: (random) => [0, 1].map(() => Math.floor((2 * random() - 1) * 1e9)),
  "sorted, on a line": (_, k) => [2000 * k - 1e9, 1000 * k - 7e8],
  "sorted, rounded to a circle": (_, k) =>
    [Math.cos, Math.sin].map((f) => Math.round(1e9 * f((2 * Math.PI * k) / 1e6))),
};

const STRAIGHT = {
  "straight total": { weights: "3", objective: "total", metric: "euclid" },
  "straight weighted worst": { weights: "3", metric: "euclid" },
  "centre of gravity": { weights: "3", metric: "squared" },
};
/** The rest pull on the first point with 0.6 of their 999,999. @type {(weight: number) => (random: () => number, k: number) => number[]} */
const pulled = (weight) => (random, k) => {
  const far = 1 + Math.floor(random() * 2e8);
  return k ? [3 * far, (k % 2 ? 4 : -4) * far, 1] : [0, 0, weight];
};

/** A million points, timed against the unweighted centre. @type {Record<string, Workload>} */
export const SITING = {
  ...Object.fromEntries(
    Object.entries(layouts).flatMap(([layout, point]) => {
      const weighted = (random, k) => [...point(random, k), 1 + Math.floor(random() * 1000)];
      return [
        [`weighted worst: ${layout}`, sites({ weights: "3" }, weighted)],
        [`weighted total: ${layout}`, sites({ weights: "3", objective: "total" }, weighted)],
        [`circle: ${layout}`, sites({ metric: "euclid" }, point)],
        ...Object.entries(STRAIGHT).map(([name, options]) => [`${name}: ${layout}`, sites(options, weighted)]),
      ];
    }),
  ),
  "straight total: 100 places, repeated": sites(STRAIGHT["straight total"], (_, k) => [
    1e8 * (k % 10),
    1e6 * (k % 100),
    1 + (k % 7),
  ]),
  "straight total: on a heavy point": sites(STRAIGHT["straight total"], pulled(600_000)),
  "straight total: beside a heavy point": sites(STRAIGHT["straight total"], pulled(599_999)),
  "circle: degrees": sites({ metric: "euclid", coordinates: "degrees" }, (random) =>
    [10, 50].map((from) => (from + random()).toFixed(6)),
  ),
};

/** @type {(n: number, line: (k: number) => string) => string} */
const listOf = (n, line) => Array.from({ length: n }, (_, k) => line(k)).join("\n");
/** @type {(options: Record<string, string>) => Workload} */
const supervised = (options) => ({
  ...survey(5000, 300),
  options: {
    perColumn: `Project,Seats,Supervisor\n${listOf(300, (k) => `Project ${k},20,Tutor ${k % 60}`)}`,
    ...options,
  },
});

/** Timed against the same survey without its rules. @type {Record<string, Workload>} */
export const RULES = {
  "5000 people, 300 projects, 60 supervisors": supervised({ limits: ",@*,85" }),
  "the same, and 50 people kept out of a project": supervised({
    limits: `,@*,85\n${listOf(50, (k) => `Person ${k},Project ${k},0`)}`,
  }),
};
const WITHOUT_RULES = { "without rules": supervised({}) };

/** Timed beside an integer program. @type {Record<string, Workload>} */
export const COURSES = Object.fromEntries(
  ["5-25", "8-20", "10-15", "15-25"].map((perColumn) => [
    `300 pupils, 30 optional courses of ${perColumn}`,
    { ...survey(300, 30), options: { perColumn, optional: "yes" } },
  ]),
);

/** Run once each, to show that they finish and report progress. @type {Record<string, Workload>} */
export const LIMITS = {
  "4000×4000 uniform to 10^6": assignment((random) => squares["uniform to 10^6"](4000, random)),
  "4000×4000 distances": assignment((random) => squares.distances(4000, random)),
  "game 1000×1000": game(1000),
  "centre of 5×10^6 points": center(5e6),
  "transport 3000×3000 distances": transport(3000, "distances"),
  "transport, a survey of 5000 for 300": survey(5000, 300),
  "bimatrix 15×15": bimatrix(15),
  "bimatrix 100×100, incomplete": bimatrix(100),
};

/** Each is timed against a plain request of its shape and digits. @type {Record<string, Cliff>} */
export const CLIFFS = { ...GAMES, ...LISTS, ...OTHERS, ...TEXTS };

/**
 * @param {string} name
 * @param {boolean} [plain] asks for a cliff's plain counterpart
 * @returns {{request: {problem: string, input: string}, refusal?: string}}
 */
export function makeWorkload(name, plain = false) {
  const workload = {
    ...RACES,
    ...NATIVE,
    ...GROWTH,
    ...VARIATIONS,
    ...SITING,
    ...RULES,
    ...WITHOUT_RULES,
    ...COURSES,
    ...LIMITS,
    ...CLIFFS,
  }[name];
  const { problem, options, make, answer, refusal } = plain ? { ...workload, ...workload.plain } : workload;
  let state = 2463534242;
  const word = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return state >>> 0;
  };
  const random = () => (word() * 2 ** 21 + (word() >>> 11)) / 2 ** 53;
  // Decoding makes it one flat string, as a file's text is.
  const input = new TextDecoder().decode(new TextEncoder().encode(make(random)));
  return { request: { sense: "min", ...options, problem, input, answer: answer?.(random) }, refusal };
}
