import { table } from "../table.mjs";

/** @typedef {import("../workloads.mjs").Cliff} Cliff */

/**
 * A game, beside one of its shape with random payoffs.
 * @param {[number, number]} shape
 * @param {(random: () => number) => (i: number, j: number) => number | string} payoffs
 * @param {(x: number) => number | string} plain writes a number between −1 and 1 with as many digits
 * @param {object} [options]
 * @returns {Cliff}
 */
const game = (shape, payoffs, plain, options) => ({
  problem: "game",
  options: { sense: "max", ...options },
  make: (random) => table(...shape, payoffs(random)),
  plain: { make: (random) => table(...shape, () => plain(2 * random() - 1)) },
});

/** @type {(most: number) => (x: number) => number} */
const upTo = (most) => (x) => Math.round(most * x);
/** @type {(places: number) => (x: number) => string} */
const decimals = (places) => (x) => x.toFixed(places);

/** A function on a grid over the unit square, without its far edges. @type {(shape: [number, number], f: (x: number, y: number) => number, write?: (x: number) => string, options?: object) => Cliff} */
const kernel = ([rows, cols], f, write = String, options = {}) =>
  game([rows, cols], () => (i, j) => write(f(i / rows, j / cols)), write, options);

/** @type {(n: number, rank: number, write: (x: number) => string) => Cliff} */
const lowRank = (n, rank, write) =>
  game(
    [n, n],
    (random) => {
      const [a, b] = [0, 1].map(() => Array.from({ length: n * rank }, () => random() - 0.5));
      return (i, j) => write(a.slice(i * rank, (i + 1) * rank).reduce((sum, x, k) => sum + x * b[j * rank + k], 0));
    },
    write,
  );

/** @type {(n: number) => Cliff} */
const duel = (n) => game([n, n], () => (i, j) => (i - j) * (n - 1) + i * j * Math.sign(j - i), upTo(n * n));

/** @type {(x: number, y: number) => number} */
const wave = (x, y) => Math.cos(2 * Math.PI * (x - y));
const unique = { want: ["unique"] };

/** Games with a structure that floats find hard. @type {Record<string, Cliff>} */
export const GAMES = {
  "game 100×100, cos 2π(x − y)": kernel([100, 100], wave),
  "game 200×200, (x − 0.3)(y − 0.6)": game([200, 200], () => (i, j) => (i / 199 - 0.3) * (j / 199 - 0.6), String),
  ...Object.fromEntries([500, 600, 1000].map((n) => [`game ${n}×${n}, silent duel`, duel(n)])),
  "game 400×400, rank 3, six places": lowRank(400, 3, decimals(6)),
  "game 30000×2, on an arc": kernel([30000, 2], (x, y) => Math.cos(Math.PI * (x / 2 - y)), decimals(9)),
  "game 600×600, a band, unique": game(
    [600, 600],
    () => (i, j) => Number(Math.abs(i - j) <= 1),
    (x) => Number(x > 0),
    unique,
  ),
  "game 200×200, exp cos 2π(x − y), fifteen places": kernel([200, 200], (x, y) => Math.exp(wave(x, y)), decimals(15)),
  "game 20×3000, cos 2π(x − y)": kernel([20, 3000], wave),
  "game 60×60, alternating Hilbert": game(
    [60, 60],
    () => (i, j) => `${(-1) ** (i + j)}/${i + j + 1}`,
    (x) => `${Math.sign(x)}/${Math.ceil(119 * Math.abs(x))}`,
  ),
  "game 300×300, probabilities that halve": game([300, 300], () => (i, j) => (i === j ? 1 : -Number(i > j)), upTo(1)),
};
