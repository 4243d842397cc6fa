// Code generated from package solvers by "make generate". DO NOT EDIT.

export const PROBLEMS = ["assignment", "game", "center", "transport", "bimatrix"] as const;

/** The options that say how one particular text is to be read. */
export const READING = ["separator", "comma", "sizeLine", "header", "index", "totals", "blank", "layout", "columns", "weights", "dash", "diagonal", "forbid", "words", "spelling", "unranked", "repeats", "skipRows", "nameRows", "dataRows", "skipCols", "nameCols", "dataCols", "mostRows", "leastRows", "mostCols", "leastCols", "rowList", "columnList", "amountColumns", "hiddenRows", "hiddenCols"] as const;

/** The fields of a request that the page keeps with a text, and writes in links and drafts. */
export const OPTIONS = ["sense", "place", "format", "start", "method", "accuracy", "opponent", "optimism", "equilibrium", "objective", "metric", "candidates", "secondList", "coordinates", "perRow", "perColumn", "once", "rowGroups", "columnGroups", "limits", "withdrawn", "optional", "keep", "hold", "seed", "by", "as", ...READING] as const;
export type Options = Partial<Record<(typeof OPTIONS)[number], string>>;

/** What each option may be. The list is empty for one that takes free text. */
export const VALUES = {
  sense: ["max", "min"],
  place: ["grid", "plane"],
  format: ["contest", "csv", "tsv", "library-checker", "text"],
  locale: ["en", "ru"],
  start: ["northwest", "cheapest", "vogel"],
  method: ["graph", "simplex", "inverse", "fictitious"],
  accuracy: [],
  opponent: ["player", "nature"],
  optimism: [],
  equilibrium: [],
  objective: ["total", "worst"],
  metric: ["manhattan", "euclid", "squared"],
  candidates: [],
  secondList: ["candidates", "points", "skip"],
  coordinates: ["plane", "degrees"],
  perRow: [],
  perColumn: [],
  once: ["yes", "no"],
  rowGroups: [],
  columnGroups: [],
  limits: [],
  withdrawn: [],
  optional: ["yes", "no"],
  keep: [],
  hold: ["yes", "no"],
  seed: [],
  by: ["rows", "columns", "table"],
  as: ["any", "contest", "pairs", "library-checker", "row", "column", "columns", "table", "value", "mixes"],
  separator: ["space", "tab", "comma", "semicolon", "pipe"],
  comma: ["separator", "decimal", "thousands", "pair"],
  sizeLine: ["yes", "no"],
  header: ["yes", "no"],
  index: ["yes", "no"],
  totals: ["yes", "no"],
  blank: ["forbidden", "zero"],
  layout: ["table", "list", "choices", "ticks"],
  columns: [],
  weights: [],
  dash: ["forbidden", "zero"],
  diagonal: ["forbidden", "kept"],
  forbid: [],
  words: [],
  spelling: ["exact", "apart", "near"],
  unranked: ["forbidden", "allowed"],
  repeats: ["latest", "first", "all"],
  skipRows: [],
  nameRows: [],
  dataRows: [],
  skipCols: [],
  nameCols: [],
  dataCols: [],
  mostRows: [],
  leastRows: [],
  mostCols: [],
  leastCols: [],
  rowList: [],
  columnList: [],
  amountColumns: [],
  hiddenRows: [],
  hiddenCols: [],
} as const;

/** The families of each problem's generated tests. */
export const FAMILIES = {
  assignment: ["random", "small", "ties", "heavy-row", "heavy-column", "products", "sums", "extreme"],
  game: ["random", "ties", "heavy-row", "heavy-column", "triangle", "extreme"],
  center: ["random", "small", "ties", "negative-odd", "parity", "diagonal", "extreme"],
  transport: [],
  bimatrix: [],
} as const;
