/** Saddle's solvers for browsers and Node. Exact numbers are strings; rows, columns and points count from 0. */

/** A refusal: bad input, a bad option, or a limit. */
export interface Failure {
  error: Message & { message: string };
}

export type Response = Answer | Failure;

/** A number means what JavaScript prints for it, so 0.1 is 1/10. A string is a number such as "1/3". */
export type Numeric = number | bigint | string;

/**
 * An array of rows, or one flat array that has a `shape`. Any of them may be a typed array.
 * A cell is a number; null or an infinity, which forbids it; or a pair of payoffs. A point is a row.
 */
export type Table = ArrayLike<Numeric | null | ArrayLike<Numeric | null | ArrayLike<Numeric>>>;

/** One amount for all rows (or columns), the text of the option, or for each of them an amount or [least, most]. */
export type Amounts = Numeric | ArrayLike<Numeric | readonly Numeric[]>;

/** A request that has arrays in place of text. They are copied during the call. */
export interface DataRequest extends Omit<Request, "input" | "perRow" | "perColumn"> {
  /** A table, a text, or a table for each player of a bimatrix game. */
  input: Table | string | { row: Table; col: Table };
  /** The shape of a flat array, which runs row by row: [rows, columns], or [rows, columns, 2] for pairs. */
  shape?: readonly number[];
  perRow?: Amounts;
  perColumn?: Amounts;
}

export interface TestRequest {
  problem: Problem;
  /** The default is "random". */
  family?: string;
  /** A whole number. The default is 5. */
  size?: number | bigint | string;
  /** A whole number from 0 to 2^64 − 1. The default is 1. */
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
  solve(request: Request | DataRequest, options?: CallOptions): Promise<Response>;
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

// Start of what "make generate" writes from the Go types.

export type Problem = "assignment" | "game" | "center" | "transport" | "bimatrix";

export type ExtraName = "picture" | "steps" | "unique" | "opposite" | "ranking" | "cell" | "optima" | "criteria" | "given" | "cost" | "compare" | "worth" | "reason" | "alternative";

export type Proof = AssignmentProof | GameProof | CenterProof | TransportProof | BimatrixProof;

/** An answer whose proof has passed the verifier. */
export interface Answer {
  problem: Problem;
  sense?: NonNullable<Request["sense"]>;
  /**
   * `value` is the optimal total, game value or radius, or the count of equilibria, as an integer or p/q in lowest terms, or "infeasible".
   * One that no fraction gives is a root, or a decimal between the bounds of its proof.
   */
  value: string;
  /** `number` is the double nearest to `value`. It is missing if that is "infeasible", or too large for a double. */
  number?: number;
  /** `decimal` is `value` for people. It starts with "≈" if it is rounded. */
  decimal: string;
  /** `bound`, if there is one, is all that the proof shows: no plan is better than it. The answer is then not known to be the best. */
  bound?: string;
  /** `shortage` names who goes without, if anyone does. It should be told before the value. */
  shortage?: Shortage;
  /** `output` is the answer in the `format` that was requested, or that suits the input. */
  output: string;
  format: NonNullable<Request["format"]>;
  /** `contest` reports whether the input is in the contest's form and within its limits. */
  contest?: boolean;
  /** `pairs` lists the chosen cells of an assignment. */
  pairs?: Pair[];
  /** `unmatched` lists the rows and columns that are in no pair. */
  unmatched?: Lines;
  /** `flows` lists the routes that a plan with amounts uses. */
  flows?: Flow[];
  /** `ranks` holds, for ranked choices, how many get their first, their second and so on. */
  ranks?: string[];
  /** `worst` is the worst cell in use, if that was the objective, and `worstDecimal` is it for people. */
  worst?: string;
  worstDecimal?: string;
  /** `loads` says how much of each row's and each column's amount such a plan uses. */
  loads?: Loads;
  /** `moves` lists the rows that differ from the plan that was to be kept. */
  moves?: Move[];
  /** `strategies` is the answer to a game. */
  strategies?: Strategies;
  /** `equilibria` lists the extreme equilibria of a game with two payoffs, and `complete` says whether those are all. */
  equilibria?: Equilibrium[];
  complete?: boolean;
  /** `convexSets` lists the sets of them between which more equilibria lie. */
  convexSets?: ConvexSet[];
  /** `center` is the answer for a set of points. */
  center?: Center;
  names?: Names;
  /** `proof` is what the verifier checked; docs/api.md gives its fields for each problem. */
  proof: Proof;
  /** `why` is the proof in words. */
  why: Message[];
  verified: true;
  /** `notes` says how the input was read. One that names a decision offers the other reading. */
  notes: Message[];
  /** `reading` repeats the reading options of the request, so that a saved response can be rechecked. */
  reading?: Reading;
  /** `terms` repeats those of the request likewise, and says so if the text was taken to be in degrees. */
  terms?: Terms;
  /** `verdict` judges the answer that the request gave. */
  verdict?: Verdict;
  /** `extras` holds what the request wanted. An extra that cannot be had is {"refused": message}. */
  extras?: Record<string, unknown>;
  error?: undefined;
}

/** A Request asks for one problem to be solved. Only `problem` and `input` are needed. */
export interface Request extends Terms, Reading {
  /** `problem` is the name of the problem. */
  problem: Problem;
  /** `input` is the text to read. */
  input: string;
  /** The largest (default, but for transport) or smallest total; in a game, what the row player wants. */
  sense?: "max" | "min";
  /** Where a centre may be (default: grid if every coordinate is whole). */
  place?: "grid" | "plane";
  /** The form of the output (default: csv for a table with names, else contest where there is one). */
  format?: "contest" | "csv" | "tsv" | "library-checker" | "text";
  /** The language of the spreadsheet that csv or tsv is for. */
  locale?: "en" | "ru";
  /** How the worked steps of a transport find their first plan (default: northwest). */
  start?: "northwest" | "cheapest" | "vogel";
  /** How the worked steps solve a game (default: the shortest way that applies). */
  method?: "graph" | "simplex" | "inverse" | "fictitious";
  /** How close the bounds must come in the method fictitious (default: 0.1). */
  accuracy?: string;
  /** Whom the picture and the worked steps take to pick the column (default: nature if a row holds probabilities). */
  opponent?: "player" | "nature";
  /** The weight of the best case in Hurwicz's criterion, from 0 to 1 (default: 0.5). */
  optimism?: string;
  /** The equilibrium that the picture is about and the worked steps start with, counted from 1. */
  equilibrium?: string;
  /** `answer` is someone's own answer, to be judged. */
  answer?: string;
  /** The form of the answer (default: contest for a contest's input and settings, else any). */
  as?: "any" | "contest" | "pairs" | "library-checker" | "row" | "column" | "columns" | "table" | "value" | "mixes";
  /** `want` names the extras to work out, such as "picture", "steps" and "unique". */
  want?: ExtraName[];
  /** `cell` is the row and column, from 0, that the extra "cell" is about. */
  cell?: [number, number];
  /** `view` is the part of the plane that the extra "picture" of a centre should show: left, bottom, right, top. */
  view?: [number, number, number, number];
  /** `at` is the place in that picture that the extra "cost" is about. */
  at?: [number, number];
}

/** A Shortage lists the rows and the columns that get nothing, or less than they need. */
export interface Shortage extends Lines {
  /** `says` is that in words. */
  says: Message[];
}

/** A Pair is one chosen cell of an assignment. */
export interface Pair {
  row: number;
  col: number;
  value: string;
  /** `shown` is the value as a time, if the input had times. `value` is then its seconds. */
  shown?: string;
}

/** Lines is a set of rows and a set of columns. */
export interface Lines {
  rows: number[];
  cols: number[];
}

/** A Flow is the `amount` that goes from a row to a column, at a `value` for each unit. */
export interface Flow {
  row: number;
  col: number;
  amount: string;
  value: string;
  /**
   * `shown` is the value as a time, if the input had times. `value` is then its seconds.
   * For a choice that was not ranked it is a dash.
   */
  shown?: string;
}

/** Loads holds a Load for each row and each column. */
export interface Loads {
  rows: Load[];
  cols: Load[];
  /** `roster` reports whether every flow must be 1, as when people get seats. */
  roster?: boolean;
}

/** A Move is how a row differs from an earlier plan: the names of the columns that it has less of, and of those it has more of. */
export interface Move {
  row: number;
  from: string[];
  to: string[];
}

/** Strategies holds both players' probabilities, as exact fractions and as five-place decimals. */
export interface Strategies {
  row: string[];
  col: string[];
  rowDecimal: string[];
  colDecimal: string[];
}

/** An Equilibrium is both players' probabilities, and what each then gets. */
export interface Equilibrium {
  row: string[];
  col: string[];
  rowPayoff: string;
  colPayoff: string;
  /** `beatenBy` is an equilibrium that is better for both players, if there is one. */
  beatenBy?: number;
}

/** A ConvexSet lists some `equilibria`. Any average of their row mixes, against any average of their column mixes, is one too. */
export interface ConvexSet {
  equilibria: number[];
  /** `says` is the set in words. */
  says: Message;
}

/** A Center is a point, and the `place` ("grid" or "plane") in which it is the best. */
export interface Center {
  x: string;
  y: string;
  place: NonNullable<Request["place"]>;
  /** `name` is that of the candidate that it is, if it had to be one. */
  name?: string;
}

/** Names holds the names of the rows and the columns, where the input gave them. */
export interface Names {
  rows?: string[];
  cols?: string[];
  /** `rowTitle`, `colTitle` and `valueTitle` are the input's own headings, such as "Student", "Project" and "Score". */
  rowTitle?: string;
  colTitle?: string;
  valueTitle?: string;
}

/** A Message is something to tell the user: a code, the values that fill it in, and its English wording. */
export interface Message {
  code: string;
  args?: Record<string, string>;
  /** `parts` are phrases that fill the slot "parts", joined by commas. */
  parts?: Message[];
  /** `message` is the English wording, place included. */
  message?: string;
  /** `line` is the line of the text, or the row of the array, that the message is about, counted from 1. */
  line?: number;
  /** `column` is the place in that line, counted from 1 and in characters or cells. */
  column?: number;
  /** `cell` is the column of the table that the place is in, counted from 1, if that is known. */
  cell?: number;
  /** `length` is the number of characters that the message is about. */
  length?: number;
  /** `other` holds the request fields that pick another reading of the input, if there is one. */
  other?: Record<string, string>;
  /** `more` holds further offers, each like `other`. */
  more?: Record<string, string>[];
  /**
   * `question` reports that the text has several likely readings. `other` and `more` hold the choices, the likeliest first,
   * and `rows` and `cols` the numbers of the rows and columns that it is about, as the options count them.
   */
  question?: boolean;
  rows?: number[];
  cols?: number[];
  /** `certain` reports that the text is beyond doubt meant for the problem that `other` offers. */
  certain?: boolean;
  /** `leavesOut` reports, in the summary of a reading, that the text has rows or columns that are not used. */
  leavesOut?: boolean;
  /** `sized` reports there that the text is bare numbers after a lone size, as a contest's input is, within its limits or not. */
  sized?: boolean;
  /** `incomplete` reports that a note says why a list in the answer stops short. */
  incomplete?: boolean;
  /** `cause` is what an error is due to, if that is not the input: a field of the "request", or a fault in "saddle". */
  cause?: "request" | "saddle";
  /** `field` names the request's field that holds the amounts which an error is about. */
  field?: string;
  /** `breaksRule` reports that the reason against an answer holds whatever the optimum is, and so tells nothing of it. */
  breaksRule?: boolean;
  /** `practice` is what a student may be told in place of a reason that would give the optimum away. */
  practice?: Message;
}

/** Reading holds the options that settle what the reader would otherwise decide from the text. */
export interface Reading {
  /** What separates the cells. */
  separator?: "space" | "tab" | "comma" | "semicolon" | "pipe";
  /** What a comma between digits is. */
  comma?: "separator" | "decimal" | "thousands" | "pair";
  /** Whether the first line is a size. */
  sizeLine?: "yes" | "no";
  /** Whether the first row is names. */
  header?: "yes" | "no";
  /** Whether the first column is names. */
  index?: "yes" | "no";
  /** Whether a last row or column of totals is left out. */
  totals?: "yes" | "no";
  /** What a blank cell is. */
  blank?: "forbidden" | "zero";
  /** Whether the text is a table, a list of row, column and value, or each row's choices, ranked or ticked. */
  layout?: "table" | "list" | "choices" | "ticks";
  /** The columns of x and y, or of a list's row, column and value, counted from 1, as in 2,3. */
  columns?: string;
  /** The column that holds the weight of each point, counted from 1. */
  weights?: string;
  /** What a dash in a cell is. */
  dash?: "forbidden" | "zero";
  /** What the diagonal of a square table is. */
  diagonal?: "forbidden" | "kept";
  /** More words that mark a forbidden cell, as in BIG,n/a. */
  forbid?: string;
  /** What each word in the cells is worth, or x if it forbids, as in yes=1,maybe=2.5,no=x. */
  words?: string;
  /** Which spellings are one choice of a survey: none, those that differ in case or spaces (the default), or rare slips too. */
  spelling?: "exact" | "apart" | "near";
  /** Whether someone may get a choice that they did not rank, as a last resort (default: forbidden). */
  unranked?: "forbidden" | "allowed";
  /** Which of the rows of a survey with one name counts: the last, the first, or all. */
  repeats?: "latest" | "first" | "all";
  /** The rows to leave out, counted from 1 with any empty lines, as in 1,4-6. */
  skipRows?: string;
  /** The rows that name the columns. */
  nameRows?: string;
  /** The rows that are data, whatever they look like. */
  dataRows?: string;
  /** The columns to leave out, counted from 1, as in 1,4-6. */
  skipCols?: string;
  /** The columns that name the rows. */
  nameCols?: string;
  /** The columns that are data, whatever they look like. */
  dataCols?: string;
  /** The row that holds the most that each column takes. */
  mostRows?: string;
  /** The row that holds the least that each column takes. */
  leastRows?: string;
  /** The column that holds the most that each row takes. */
  mostCols?: string;
  /** The column that holds the least that each row takes. */
  leastCols?: string;
  /** The rows of the text that list each row's amount, or each point's weight. */
  rowList?: string;
  /** The rows of the text that list each column's amount. */
  columnList?: string;
  /** In a list of amounts with several columns of numbers, that of the most, or those of the least and the most, as in 2,3. */
  amountColumns?: string;
  /** The rows that a workbook hides, and that are still to be asked about. */
  hiddenRows?: string;
  /** Such columns. */
  hiddenCols?: string;
}

/** Terms holds the options that, with the input and the direction, say what is to be solved and how it is listed. */
export interface Terms {
  /** What to make best first (default: total, but worst for points, unless their metric is squared). */
  objective?: "total" | "worst";
  /** Whether distances run along streets or in a straight line, or are the squares of that, for the centre of gravity (default: manhattan). */
  metric?: "manhattan" | "euclid" | "squared";
  /** A list of points, with or without names, of which the place must be one. */
  candidates?: string;
  /** What a second list of points in the text is (default: candidates if it is called so). */
  secondList?: "candidates" | "points" | "skip";
  /** Whether x and y are longitude and latitude (default: degrees if the text names them so). */
  coordinates?: "plane" | "degrees";
  /** The amount of each row: 3, a range 2-4, or lines of name, amount or name, least, most. */
  perRow?: string;
  /** The amount of each column, likewise. */
  perColumn?: string;
  /** Whether a pair is used at most once (default: only in a survey). */
  once?: "yes" | "no";
  /** The group of each row: lines of name, group; or the heading of a column that has them. */
  rowGroups?: string;
  /** The group of each column, likewise (default: the one column of words in the table of amounts). */
  columnGroups?: string;
  /** Lines of rows, columns, amount; a side is a name, @group, * for each, @* for each group, or empty for all. */
  limits?: string;
  /** The names of rows that take no part, one on each line. */
  withdrawn?: string;
  /** Whether a column may take nothing rather than its least (default: no). */
  optional?: "yes" | "no";
  /** An earlier plan, as Saddle's CSV, to be changed least among equally good ones. */
  keep?: string;
  /** Whether all that is placed in that plan must stay (default: no). */
  hold?: "yes" | "no";
  /** Any text, which picks the repeatable draw that breaks ties. */
  seed?: string;
  /** How a plan is listed in csv and tsv (default: rows); for points, rows lists their distances. */
  by?: "rows" | "columns" | "table";
}

/** A Verdict judges someone's answer. */
export interface Verdict {
  /** `verdict` is "accepted", "wrong" or "unreadable". */
  verdict: "accepted" | "wrong" | "unreadable";
  /** `reason` offers another form in its Other, if the answer looks like one. */
  reason: Message;
  /** `criterion` says what the answer was judged for, such as the largest total. An unreadable answer has none. */
  criterion?: Message;
  /** `claims` lists what the answer says, in its order. The verdict is that of the first which does not hold. */
  claims?: Claim[];
  /** `missing` says what else the task asks for, if anything. */
  missing?: Message;
  /** `cells` lists the cells at fault as row and column; -1 stands for a whole row or column. */
  cells?: [number, number][];
  /** `points` holds, for a centre, the answer and the point farthest from it, as a picture places them. */
  points?: [number, number][];
}

/** A Proof is the part of a solution that a response's pairs leave out. */
export interface AssignmentProof {
  /** `total` is the sum of the pairs, also where the value is "infeasible". */
  total: string;
  /** `row` holds the potentials of the rows. */
  row: string[];
  /** `col` holds the potentials of the columns. */
  col: string[];
  /** `crowd` is, for an infeasible table, a group with too few partners. The longer list is its members. */
  crowd?: Lines;
  /** `below` is such a group for the cells that are better than the response's worst. */
  below?: Lines;
}

/** A Proof repeats the value and the strategies: each strategy is the proof of the other. */
export interface GameProof {
  value: string;
  /** `row` holds the row player's probabilities. */
  row: string[];
  /** `col` holds the column player's probabilities. */
  col: string[];
}

/** A Proof is the part of a solution that a response's centre leaves out. */
export interface CenterProof {
  /** `radius` repeats the value, unless that is a `total`. */
  radius: string;
  total?: string;
  /** `center` is the exact centre of points in degrees, in metres east and north in their plane. */
  center?: string[];
  /** `witnesses` are the indices of at most four points that no centre can bring within a smaller radius. */
  witnesses: number[];
  /** `low` and `high` are the exact bounds of a value that no fraction gives. */
  low?: string;
  high?: string;
  /** `masses` holds one for each witness of such a radius. */
  masses?: string[];
  /** `balance` is where the pulls of such a total balance, once the points are rounded down to multiples of 10^`exponent`. */
  balance?: string[];
  exponent?: number;
  /** `candidates` holds what each costs, and `anywhere` the proof of the best place in the plane. Each has its `center`. */
  candidates?: CenterProof[];
  anywhere?: CenterProof;
}

/** A Proof is the part of a solution that a response's flows leave out. */
export interface TransportProof {
  /** `total` is the cost of the flows, also where the value is "infeasible". */
  total: string;
  /** `row` holds the potentials of the rows. */
  row: string[];
  /** `col` holds the potentials of the columns. */
  col: string[];
  /** `shortage` is, where there is no plan, a group of rows or of columns that needs more than its routes can bring. */
  shortage?: Lines;
  /** `below` is such a group for the routes that are better than the response's worst. */
  below?: Lines;
  /** `blocks` holds, under rules, a potential for each block that is limited, and then one for the whole table. */
  blocks?: string[];
  /**
   * `cases` is a tree in preorder over the optional columns, or the one clash of the rules.
   * `casesBelow` is likewise for the routes that are better than the response's worst.
   */
  cases?: TransportCase[];
  casesBelow?: TransportCase[];
}

/** A Proof adds nothing to the response's equilibria, each of which is its own proof. */
export interface BimatrixProof {
  /** `complete` repeats the solver's word that there are no others, which no verifier can check. */
  complete: boolean;
}

/** A Load is how much of a row's or a column's `most` is `used`. Its other fields are empty where they are 0. */
export interface Load {
  used: string;
  least?: string;
  most: string;
  /** `spare` is what is left of that upper bound, and `short` is what is needed and not given. */
  spare?: string;
  short?: string;
  /** `closed` reports that it is an optional column that takes nothing. */
  closed?: boolean;
}

/** A Claim is one thing that an answer says, such as its plan or its total. */
export interface Claim {
  name: Message;
  holds: boolean;
  reason: Message;
}

/** A Case is a fork or a leaf. A fork is followed by the cases in which its `column` is closed, and then by those in which it is open. */
export interface TransportCase {
  column?: number;
  /** `potentials` holds those of a leaf, between spaces: of the rows, the columns, the blocks and the whole table. */
  potentials?: string;
  /** `clash` reports that they show the leaf to have no plan. Otherwise they bound its total. */
  clash?: boolean;
}

// End of what "make generate" writes.
