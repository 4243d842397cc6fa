/** Saddle's solvers for browsers and Node. Exact numbers are strings; rows, columns and points count from 0. */

export type Problem = "assignment" | "game" | "center";

/** Settles what the reader would otherwise decide from the text. */
export interface Reading {
  separator?: "space" | "tab" | "comma" | "semicolon" | "pipe";
  /** What a comma between digits is. */
  comma?: "separator" | "decimal" | "thousands";
  /** Whether the first line is a size. */
  sizeLine?: "yes" | "no";
  /** Whether the first row is names. */
  header?: "yes" | "no";
  /** Whether the first column is names. */
  index?: "yes" | "no";
  /** Whether a last row or column named like "Total" is left out. */
  totals?: "yes" | "no";
  blank?: "forbidden" | "zero";
  layout?: "table" | "list";
  /** The columns of x and y, counted from 1, as in "2,3". */
  columns?: string;
}

export interface Request extends Reading {
  problem: Problem;
  input: string;
  /** The default is "max". For a game it is what the row player wants. */
  sense?: "max" | "min";
  /** For a centre. The default is "grid" if every coordinate is whole. */
  place?: "grid" | "plane";
  /** The form of `output`. The default is "contest". */
  format?: "contest" | "csv" | "tsv" | "library-checker";
  /** Someone's own answer, to be judged. */
  answer?: string;
  /** The form of `answer`. The default is "contest". */
  as?: "contest" | "pairs" | "library-checker" | "row" | "column";
  /** The extras to work out. */
  want?: ("picture" | "steps" | "unique" | "opposite" | "ranking" | "cell")[];
  /** The row and column that the extra "cell" is about. */
  cell?: [number, number];
  /** The part of the plane that a centre's "picture" should show: left, bottom, right, top. */
  view?: [number, number, number, number];
}

/** Something to tell the user: a code, the values that fill it in, and its English wording. */
export interface Message {
  code: string;
  args?: Record<string, string>;
  parts?: Message[];
  message?: string;
  /** The place in the text, counted from 1 and in characters. */
  line?: number;
  column?: number;
  length?: number;
  /** The request fields that pick another reading. */
  other?: Record<string, string>;
}

export interface Pair {
  row: number;
  col: number;
  value: string;
}

export interface Lines {
  rows: number[];
  cols: number[];
}

export interface Strategies {
  row: string[];
  col: string[];
  rowDecimal: string[];
  colDecimal: string[];
}

export interface Center {
  x: string;
  y: string;
  place: "grid" | "plane";
}

/** The potentials, and for an infeasible table the crowded group with its partners. */
export interface AssignmentProof {
  total: string;
  row: string[];
  col: string[];
  crowd?: Lines;
}

export interface GameProof {
  value: string;
  row: string[];
  col: string[];
}

export interface CenterProof {
  radius: string;
  witnesses: number[];
}

export interface Verdict {
  verdict: "accepted" | "wrong" | "unreadable";
  reason: Message;
  /** The cells at fault; -1 stands for a whole row or column. */
  cells?: [number, number][];
  /** For a centre: the answer and the point farthest from it. */
  points?: [number, number][];
}

/** An answer whose proof has passed the verifier. */
export interface Answer {
  error?: undefined;
  problem: Problem;
  sense?: "max" | "min";
  /** An integer, p/q in lowest terms, or "infeasible". */
  value: string;
  /** The value for people. It starts with "≈" if it is rounded. */
  decimal: string;
  output: string;
  /** Whether the input is in the contest's form and within its limits. */
  contest?: boolean;
  pairs?: Pair[];
  unmatched?: Lines;
  strategies?: Strategies;
  center?: Center;
  names?: { rows?: string[]; cols?: string[] };
  proof: AssignmentProof | GameProof | CenterProof;
  /** The proof in words. */
  why: Message[];
  verified: true;
  /** How the input was read, and any doubts. */
  notes: Message[];
  reading?: Reading;
  verdict?: Verdict;
  extras?: Record<string, unknown>;
}

/** A refusal: bad input, a bad option, or a limit. */
export interface Failure {
  error: Message & { message: string };
}

export type Response = Answer | Failure;

export interface TestRequest {
  problem: Problem;
  /** The default is "random". */
  family?: string;
  /** The default is 5. */
  size?: number;
  /** From 0 to 2^64 − 1. The default is 1. */
  seed?: number | bigint | string;
}

export interface Test {
  error?: undefined;
  input: string;
  /** All the problem's families. */
  families: string[];
}

export interface Progress {
  phase: "load" | "read" | "solve" | "verify" | "explain";
  /** The share of the phase that is done, from 0 to 1. */
  done: number;
  /** Milliseconds since the worker took the job. */
  elapsed: number;
  /** Bytes of WebAssembly memory. */
  memory: number;
}

export interface CallOptions {
  /** Aborting rejects the call with the signal's reason, and stops the work. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** Runs one job at a time in a worker. Bad input resolves with an error; an abort, a dead worker or closing rejects. */
export interface Saddle {
  solve(request: Request, options?: CallOptions): Promise<Response>;
  generate(request: TestRequest, options?: CallOptions): Promise<Test | Failure>;
  /** Frees the worker, and rejects the calls that are not finished. */
  close(): void;
}

export interface LoadOptions {
  /** Where the WebAssembly is, if not beside this module. */
  wasm?: string | URL;
  onProgress?: (progress: Progress) => void;
}

/** Loads the solvers. An idle engine does not keep Node alive. */
export function load(options?: LoadOptions): Promise<Saddle>;
