// Code generated from package solvers by "make generate". DO NOT EDIT.

/** What each setting of a sheet of exercises may be. The list is empty for a number. */
export const SETTINGS = {
  count: [],
  seed: [],
  rows: [],
  cols: [],
  low: [],
  high: [],
  denominator: [],
  sense: ["max", "min"],
  start: ["northwest", "cheapest", "vogel"],
  objective: ["worst", "total"],
  metric: ["manhattan", "euclid"],
  weighted: ["yes", "no"],
  unique: ["yes", "no", "any"],
  saddle: ["yes", "no", "any"],
  dominance: ["yes", "no", "any"],
  pure: ["yes", "no", "any"],
  mixed: ["yes", "no", "any"],
  finite: ["yes", "no", "any"],
  balanced: ["yes", "no", "any"],
  degenerate: ["yes", "no", "any"],
  rounds: [],
} as const;
