import { table } from "../table.mjs";

/** @typedef {import("../workloads.mjs").Cliff} Cliff */
/** @typedef {(below: (bound: number) => number) => string | number} Cell */

/** @type {(rows: number, cols: number, cell?: Cell) => (random: () => number) => string} */
const numbers =
  (rows, cols, cell = (below) => below(1e6)) =>
  (random) =>
    table(rows, cols, () => cell((bound) => Math.floor(random() * bound)));

/** A million cells, with their spaces and lines rewritten. @type {(cell?: Cell, rewrite?: (text: string) => string) => Cliff} */
const written = (cell, rewrite = (text) => text) => ({
  problem: "assignment",
  make: (random) => rewrite(numbers(1000, 1000, cell)(random)),
  plain: { make: numbers(1000, 1000) },
});
/** @type {(separator: string) => (text: string) => string} */
const by = (separator) => (text) => text.replaceAll(" ", separator);
/** @type {Cell} */
const euros = (below) => `${1 + below(999)}.${100 + below(900)},${10 + below(90)}€`;
/** @type {(text: string) => string} */
const withNames = (text) =>
  by(",")(table(1, 1001, (_, j) => (j ? `Task${j}` : "")) + text.replace(/^(?=.)/gm, (_, at) => `Worker${at} `));

/** @type {(problem: string, as: string, answer: Cliff["answer"]) => Cliff} */
const checked = (problem, as, answer) => ({
  problem,
  options: { as },
  make: numbers(100, 100),
  answer,
  plain: { answer: () => "1 1" },
});

/** Inputs and answers that are awkward to read. @type {Record<string, Cliff>} */
export const TEXTS = {
  "text: fractions": written((below) => `${below(1000)}/${1 + below(20)}`),
  "text: quoted cells": written((below) => `"${below(1e6)}"`, by(",")),
  "text: CSV with names, blanks and CRLF": written(
    (below) => (below(10) ? below(1e6) : ""),
    (text) => withNames(text).replaceAll("\n", "\r\n"),
  ),
  "text: euros with thousands and decimal commas": written(euros, by(";")),
  "text: Python's lists, with exponents": written(
    (below) => below(1e6).toExponential(),
    (text) => `[[${by(", ")(text.trimEnd()).replaceAll("\n", "],\n [")}]]`,
  ),
  "text: 1×16,000,000": {
    problem: "assignment",
    make: () => "7 ".repeat(16e6),
    refusal: "limit.lines",
    plain: { make: () => `${"7 ".repeat(4000)}\n`.repeat(4000), problem: "game", refusal: "limit.cells" },
  },
  "answer: 100 numbers of 99,000 digits": checked("game", "contest", () =>
    `0.00${"123456789".repeat(11_000)} `.repeat(100),
  ),
  "answer: 20 MB of pairs": checked("assignment", "pairs", () => "12 34\n".repeat(20e6 / 6)),
};
