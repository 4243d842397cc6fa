// Code generated from package solvers by "make generate". DO NOT EDIT.

import type { Center, Failure, Flow, Lines, Message, Pair, Problem, Reading, Strategies } from "./saddle";

/** An ExerciseRequest asks for variants of one problem, to be worked by hand. Only `problem` is needed. */
export interface ExerciseRequest extends ExerciseSettings {
  problem: Problem;
  /** The language of the words. */
  locale?: "en" | "ru";
}

/** ExerciseSettings say what the variants are like. Each problem takes some of them, and has its own defaults. */
export interface ExerciseSettings {
  /** How many variants to make. */
  count?: string;
  /** A whole number that picks one sheet. */
  seed?: string;
  /** The rows of a table, or the number of points. */
  rows?: string;
  /** The columns of a table. */
  cols?: string;
  /** The least number in a cell. */
  low?: string;
  /** The greatest number in a cell. */
  high?: string;
  /** The largest denominator in an answer. */
  denominator?: string;
  /** Whether more or less is better. */
  sense?: "max" | "min";
  /** How the first plan is found, from which the rounds are counted. */
  start?: "northwest" | "cheapest" | "vogel";
  /** Which distance is to be least. */
  objective?: "worst" | "total";
  /** Whether distances run along streets or in a straight line. */
  metric?: "manhattan" | "euclid";
  /** Whether the points have weights. */
  weighted?: "yes" | "no";
  /** Whether there is just one optimum or equilibrium. */
  unique?: "yes" | "no" | "any";
  /** Whether there is a saddle point. */
  saddle?: "yes" | "no" | "any";
  /** Whether one strategy dominates another. */
  dominance?: "yes" | "no" | "any";
  /** Whether there is a pure equilibrium. */
  pure?: "yes" | "no" | "any";
  /** Whether there is a mixed equilibrium. */
  mixed?: "yes" | "no" | "any";
  /** Whether the equilibria are finitely many. */
  finite?: "yes" | "no" | "any";
  /** Whether supply equals demand. */
  balanced?: "yes" | "no" | "any";
  /** Whether some plan on the way has a basic cell of 0. */
  degenerate?: "yes" | "no" | "any";
  /** The least rounds of the method (adjustments, cycles or pivots), or a range such as 2-3. */
  rounds?: string;
}

/** An ExerciseSheet holds the variants that were asked for, or an `error`. */
export interface ExerciseSheet {
  /** `settings` has a value for each setting that the problem takes. They make the same sheet again. */
  settings: ExerciseSettings;
  exercises?: Exercise[];
  error?: Failure["error"];
}

/** An Exercise is an `input`, and the verified `value` that it has when it is solved with the `options`. */
export interface Exercise {
  input: string;
  value: string;
  options?: Record<string, string>;
}

/** A Window is a part of an input's table. It counts the table's rows and columns from 0. */
export interface Window {
  row: number;
  col: number;
  rows: number;
  cols: number;
}

/** A TableView shows an input as it was read, whether or not it could be solved. */
export interface TableView {
  /** `rows` and `cols` count all the rows and columns. They are 0 if the text cannot be cut into cells. */
  rows: number;
  cols: number;
  /** `lines` holds the rows in the window, and `columns` its columns. */
  lines: TableRow[];
  columns: TableColumn[];
  /** `rowRoles` and `colRoles` list the roles that a row, and a column, can be given. */
  rowRoles: Role[];
  colRoles: Role[];
  /** `reading` holds the value in effect, chosen or not, of each option that applies to this text. */
  reading: Reading;
  /** `nameRow` and `nameCol` count the rows, and the columns, up to the last that holds names. */
  nameRow: number;
  nameCol: number;
  /** `editable` reports whether cells can be changed, and `resizable` whether rows and columns can be added and removed. */
  editable: boolean;
  resizable: boolean;
}

/** A Role is what a row or a column is to the problem. */
export type Role =
  | "data"
  | "names"
  | "skipped"
  | "size"
  | "x"
  | "y"
  | "weight"
  /** Such a row holds an amount for each column, and such a column one for each row. */
  | "most"
  | "least"
  /** These rows list a number for each row of the table, or for each column. */
  | "rowList"
  | "columnList"
  /** These are the three columns of a list. */
  | "rowKey"
  | "colKey"
  | "value";

/** A TableRow is one row of a TableView. */
export interface TableRow {
  /** `number` is its number in the options, from 1. Empty lines and comments are counted, but are not rows. */
  number: number;
  role: Role;
  /** `label` is a name that the text gives it outside its cells, such as a key in JSON. */
  label?: string;
  /** `name` is what it has in the last column of names, which may lie outside the window. */
  name?: string;
  cells: TableCell[];
}

/** A TableColumn is one column of a TableView. */
export interface TableColumn {
  /** `number` is its number in the options, from 1. */
  number: number;
  role: Role;
  /** `label` is a name that the text gives it outside its cells, such as a key in JSON. */
  label?: string;
  /** `name` is its heading, whose row may lie outside the window. */
  name?: string;
}

/** A TableCell is one cell of a TableView. */
export interface TableCell {
  text: string;
  kind: CellKind;
}

/** A CellKind is what a cell was taken for. */
export type CellKind =
  | "number"
  | "name"
  | "forbidden"
  | "skipped"
  /** "invalid" should be a number, and is none. */
  | "invalid"
  /** "absent" is past the end of its row. */
  | "absent";

/** An Edit is a change to an input's table. It counts rows and columns as a Window does. */
export interface Edit {
  action: Action;
  row?: number;
  col?: number;
  /** `text` is what a cell is set to. */
  text?: string;
  /** `cells` is what a block of cells is set to, row by row, from the given one on. */
  cells?: string[][];
  /** `role` is what some rows or columns become. */
  role?: Role;
  /** `count` is how many rows or columns get a role or are added, if that is more than one. */
  count?: number;
}

/** An Action is a kind of Edit. */
export type Action =
  | "setCell"
  | "setCells"
  | "setDataCell"
  | "setRowRole"
  | "setColRole"
  | "addRow"
  | "addCol"
  | "removeRow"
  | "removeCol";

/** Edited is what an Edit comes to: changes to the text and new reading options, or a refusal. */
export interface Edited {
  /** `changes` are in order, and do not overlap. */
  changes: Change[];
  /** `reading` replaces all the reading options. */
  reading: Reading;
  error?: Failure["error"];
}

/** A Change replaces a stretch of the text, which is counted in UTF-16 units as JavaScript does. */
export interface Change {
  from: number;
  to: number;
  insert: string;
}

/** The extras of each problem, by their names in a request's `want`. */
export interface Extras {
  assignment: {
    picture: AssignmentPicture;
    steps: Steps;
    unique: AssignmentUnique;
    opposite: AssignmentOpposite;
    ranking: AssignmentRanking;
    cell: AssignmentCell;
  };
  game: {
    picture: GamePicture;
    steps: GameSteps;
    unique: GameUnique;
    optima: GameOptima;
    criteria: GameCriteria;
  };
  center: {
    picture: CenterPicture;
    steps: Steps;
    unique: CenterUnique;
    given: CenterGiven;
    cost: CenterCost;
    compare: CenterCompare;
  };
  transport: {
    picture: TransportPicture;
    steps: Steps;
    unique: TransportUnique;
    worth: TransportWorth;
    cell: TransportCell;
    reason: TransportReason;
    alternative: TransportAlternative;
  };
  bimatrix: {
    picture: BimatrixPicture;
    steps: Steps;
  };
}

/** A Picture is what the picture of the proof needs beyond the response. */
export interface AssignmentPicture {
  heat: Heat;
  /** `row` holds the rows' potentials for people, if there is room to show them. */
  row?: string[];
  /** `col` holds the columns' potentials likewise. */
  col?: string[];
  /** `slack` holds each cell's slack, for a table that is sent whole. */
  slack?: string[];
  /** `layout` says where the cells of a small table stand in the text. */
  layout?: Layout;
}

/** Steps is a worked solution. */
export interface Steps {
  steps: Step[];
  /** `starts` holds the ways to begin, to be compared, where a course has several. */
  starts?: Step[];
}

/** Unique says whether the optimum is the only one. */
export interface AssignmentUnique {
  unique: boolean;
  /** `other` is another optimum, if there is one. */
  other?: AssignmentPlan;
}

/** Opposite is the best total in the other direction. */
export interface AssignmentOpposite {
  /** `value` is an integer or p/q. */
  value: string;
  /** `decimal` is `value` for people. */
  decimal: string;
}

/** A Ranking lists the next best matchings. */
export interface AssignmentRanking {
  /** `plans` starts with the second best. */
  plans: AssignmentPlan[];
}

/** A Cell says how the answer depends on one cell. */
export interface AssignmentCell {
  /** `value` is empty for a forbidden cell. */
  value?: string;
  /** `slack` is how far the cell is from its potentials. */
  slack?: string;
  chosen: boolean;
  /** `from` is the least value of the cell for which the matching stays optimal. Empty means no bound. */
  from?: string;
  /** `to` is the greatest such value. */
  to?: string;
  /** `instead` is the best plan without a chosen cell, or with any other, if there is one. */
  instead?: AssignmentPlan;
}

/** A Picture is what the picture of the proof needs beyond the response. */
export interface GamePicture {
  heat: Heat;
  row: Edge;
  col: Edge;
  /** `saddles` lists the saddle points of a small game. */
  saddles?: [number, number][];
  /** `dominated` lists the dominated strategies of a small game. */
  dominated?: Lines;
  /** `envelope` is given for a small game in which a player has two strategies. */
  envelope?: GameEnvelope;
  /** `criteria` is given if the opponent is nature. */
  criteria?: GameCriteria;
  /** `profit` is what the casino wins in a round, if the game is the contest's. If it loses, `loss` is given instead. */
  profit?: string;
  loss?: string;
  /** `layout` says where the cells of a small table stand in the text. */
  layout?: Layout;
}

/** Steps is the game, worked as a textbook does. */
export interface GameSteps {
  steps: GameStep[];
}

/** Unique says whether both optimal mixes are the only ones. */
export interface GameUnique {
  unique: boolean;
  /** `other` is another pair of optimal mixes, if there is one. */
  other?: Strategies;
}

/** Optima lists each player's extreme optimal mixes. The optimal mixes are just their averages, if the lists are `complete`. */
export interface GameOptima {
  row: string[][];
  col: string[][];
  complete: boolean;
}

/** Criteria scores each row of a game against nature. The table of scores is the proof. */
export interface GameCriteria {
  /** `rankings` has Bayes's criterion only if the input has `probabilities`. */
  rankings: GameRanking[];
  probabilities?: string[];
  /** `optimism` is the weight of the best case in Hurwicz's criterion, and `ranges` says who wins at each weight. */
  optimism: string;
  ranges: GameHurwiczRange[];
  /** `information` is the expected value of perfect information. */
  information?: string;
}

/** A Picture is what the picture of the proof needs. Its places are floats, measured from `origin`. */
export interface CenterPicture {
  /** `origin` is empty unless the points are too far out for floats to tell them apart. */
  origin?: string;
  center: [number, number];
  /** `label` is the centre for people, where its exact coordinates are long. */
  label?: string;
  radius: number;
  witnesses: CenterWitness[];
  /** `whole` reports whether all the points are on the grid. */
  whole: boolean;
  /** `degrees` reports whether x and y are longitude and latitude. */
  degrees?: boolean;
  /** `total`, `straight`, `squared` and `weighted` say how a place is priced. A squared distance is straight. */
  total?: boolean;
  squared?: boolean;
  straight?: boolean;
  weighted?: boolean;
  /** `middle` and `reach` give a square that shows everything. `stretch` is the length of a unit of x in units of y. */
  middle: [number, number];
  reach: number;
  stretch: number;
  /** `outlines` holds the circle or the diamond around the points or, with weights, one around each witness. */
  outlines?: [number, number][][];
  /** `sides` holds, for a total, the weight left and right of the centre, and that below and above it. */
  sides?: [[string, string], [string, string]];
  /** `medians` holds the two lines through the centre of a total, if they bend, as they do in degrees. */
  medians?: [number, number][][];
  /** `pulls` holds how hard each of a few points pulls at the centre of a straight total, as a share of the hardest. */
  pulls?: number[];
  /** `candidates` lists those for the centre, from the best on, and `anywhere` is the best place in the plane. */
  candidates?: CenterCandidate[];
  anywhere?: [number, number];
  /** `anywhereSays` is that place and its cost in words. */
  anywhereSays?: Message;
  /** `planeOptimum` is the best centre in the plane, where parity keeps the grid from reaching its radius. */
  planeOptimum?: [number, number];
  /** `optima` holds the corners of the region of optimal centres. */
  optima: [[number, number], [number, number], [number, number], [number, number]];
  /** `count` is the number of optimal cells, on the grid. */
  count?: string;
  /** `cells` lists the optimal cells, if they are few. */
  cells?: [number, number][];
  /** `points` holds the points in view, unless they are too many. */
  points?: [number, number][];
  weights?: number[];
  /** `distances` holds that of each point of a small set from the centre, for people. */
  distances?: string[];
  /** `names` holds the names of a small set of points, if the input gave them. */
  names?: string[];
  /** `density` stands for the points in view, if they are too many. */
  density?: CenterDensity;
  /** `partial` reports whether another view would show more. */
  partial?: boolean;
  /** `layout` says where the coordinates of a small set stand in the text. */
  layout?: Layout;
}

/** Unique says whether the centre is the only optimal one. */
export interface CenterUnique {
  unique: boolean;
  /** `other` is another optimal centre, if there is one. */
  other?: Center;
}

/** Given is a given point that costs the least as the centre. */
export interface CenterGiven {
  point: number;
  label: string;
  price: CenterCost;
}

/** Cost is what a place costs, for people. If that is more than the optimum, it has the `excess`, also as a `percent` of it. */
export interface CenterCost {
  cost: string;
  excess?: string;
  percent?: string;
  /** `isLess` reports that it is less than the optimum, as a place may be that is no cell or no candidate. */
  isLess?: boolean;
}

/** Compare lists what each method gives for the same points. */
export interface CenterCompare {
  methods: CenterMethod[];
}

/** A Picture is what the picture of the proof needs beyond the response. */
export interface TransportPicture {
  heat: Heat;
  row: TransportEdge;
  col: TransportEdge;
  /** `slack` holds each cell's slack, for a table that is sent whole. */
  slack?: string[];
  /** `shares` holds each flow as a share of the largest. */
  shares: number[];
  /** `columnOrder` lists the columns of a survey as its table of seats does. */
  columnOrder?: number[];
  /** `costs` holds what each flow costs, unless the plan is a roster. */
  costs?: string[];
  /** `freeSeats` holds, under rules, how much more they let each column take. */
  freeSeats?: string[];
  /** `lastChoices` lists the people of a survey who got the worst that they would take, or something that they did not choose. */
  lastChoices?: number[];
  /** `choiceTitle` is what the list of seats calls a survey's choices, such as "Project". */
  choiceTitle?: string;
  /** `shortage` holds a group that is short, with its partners. */
  shortage?: Lines;
  /** `partial` measures the best partial plan, where there is no full one. */
  partial?: TransportPartial;
  /** `words` lists the words that stood for cells. */
  words?: TransportWord[];
  /** `layout` says where the cells of a small table stand in the text. */
  layout?: Layout;
}

/** Unique says whether the optimum is the only one. */
export interface TransportUnique {
  unique: boolean;
  /** `other` is another optimum, if there is one. */
  other?: TransportPlan;
}

/** Worth says what one more unit of each row's and column's amount would change. */
export interface TransportWorth {
  /** `rows` is empty where each row is one person. */
  rows: TransportGain[];
  cols: TransportGain[];
}

/** A Cell describes one route, with its row and its column. */
export interface TransportCell {
  /** `value` and `slack` are empty for a closed route. */
  value?: string;
  slack?: string;
  row: TransportGain;
  col: TransportGain;
}

/** A Reason says why one person on a roster did no better, in words that can be sent on. */
export interface TransportReason {
  paragraphs: Message[][];
  /** `options` lists the columns that the person can be given. */
  options: number[];
}

/** An Alternative is what the other `objective` would give. It is empty if that is no different. */
export interface TransportAlternative {
  objective?: string;
  total?: string;
  worst?: string;
  ranks?: string[];
}

/** A Picture is what the picture of the proof needs beyond the response. Its pairs start with the row player. */
export interface BimatrixPicture {
  /** `heat` holds both payoffs in each cell, with a star on a best reply. A cell is darker for each star. */
  heat: Heat;
  players: [string, string];
  strategies: [string[], string[]];
  /** `worded` holds the first equilibria, for people. */
  worded: BimatrixWorded[];
  /** `chosen` is the equilibrium that the `edges` show. They are missing if none was found. */
  chosen: number;
  edges?: [Edge, Edge];
  /** `pure` lists the cells that are equilibria. */
  pure?: [number, number][];
  /** `dominated` lists the strategies that go when those that another one always beats are removed, again and again. */
  dominated: Lines;
  /** `curves` is given for a 2 × 2 game. */
  curves?: BimatrixCurves;
  /** `layout` says where the cells of a small table stand in the text. */
  layout?: Layout;
}

/** A Heat is a table as a heat map needs it. A large table is shown in blocks of cells. */
export interface Heat {
  rows: number;
  cols: number;
  /** `blockRows` and `blockCols` count the blocks down and across. In a small table a block is a cell. */
  blockRows: number;
  blockCols: number;
  /** `shades` holds each block's place between `low` (0) and `high` (100), row by row, or -1 if it is all forbidden. */
  shades: number[];
  low: string;
  high: string;
  /** `cells` holds each cell of a small table, with "" for a forbidden one. */
  cells?: string[];
}

/** A Layout says where an input's parts stand in its text, so that a picture can edit them. */
export interface Layout {
  /** `cells` holds the place of each cell, row by row, or nil for one that is not written. */
  cells: (Range | null)[];
  /** `decimalComma` says how a new number should be written. */
  decimalComma?: boolean;
  /** `records` holds the place of each point, from its first field to its last. */
  records?: Range[];
  /** `count` is the place of the number of points, if the text gives it. */
  count?: Range;
  /**
   * `next` is what to write after the last record to add a point. It goes around the two coordinates,
   * which come in the order in which the last point has them.
   */
  next?: [string, string, string];
}

/** A Step is one sentence of a worked solution, and the board as it stands after it. */
export interface Step extends Message {
  /** `lines` holds the formulas that stand under the sentence. They are in no language. */
  lines?: string[];
  board: Board;
  /** `isProgram` marks the step that only restates the problem as a linear program. */
  isProgram?: boolean;
  /** `start` names the method of one of the ways to begin, as the option "start" does. */
  start?: string;
}

/** A Plan is a full matching, as the extras show it. */
export interface AssignmentPlan {
  /** `value` is its total, as an integer or p/q. */
  value: string;
  /** `decimal` is `value` for people. */
  decimal: string;
  pairs: Pair[];
  /** `loss` is how much worse it is than the best. */
  loss: string;
}

/** An Edge is one player's mix, as bars along the table. */
export interface Edge {
  /** `bars` holds the probability in each block of the heat map, as a share of the largest. */
  bars: number[];
  /** `mix` holds each strategy's probability, and `payoffs` what it gives against the other player's mix. */
  mix?: string[];
  payoffs?: string[];
  /** `best` reports whether each of those is the best. */
  best?: boolean[];
}

/**
 * An Envelope is the classic graph of a player with two strategies. As the probability of the second goes
 * from 0 to 1, each of the opponent's strategies is a line, and the player gets the worst of them.
 */
export interface GameEnvelope {
  /** `side` is "row" or "col": whose two strategies these are. */
  side: "row" | "col";
  /** `ends` names the two strategies. */
  ends: [string, string];
  /** `lines` holds each line's payoffs to the row player at 0 and at 1. */
  lines: [number, number][];
  /** `names` holds each line's name. */
  names: string[];
  /** `corners` traces the envelope from 0 to 1. */
  corners: [number, number][];
  /** `best` is the envelope's best point. */
  best: [number, number];
  /** `at` is the probability of the second strategy at the best point, for people. */
  at: string;
  /** `atFirst` is the probability of the first strategy there. */
  atFirst: string;
  /** `value` is the payoff at the best point, for people. */
  value: string;
}

/** A Step is one sentence of the worked solution, with its board. */
export interface GameStep extends Step {
  /** `graph` is shown beside the board, in the step of the graphical method. */
  graph?: GameEnvelope;
}

/** A Ranking is each row's score by one criterion, and the rows that are the best by it. */
export interface GameRanking {
  criterion: "wald" | "maximax" | "hurwicz" | "savage" | "laplace" | "bayes";
  scores: string[];
  best: number[];
}

/** A HurwiczRange is the weights of the best case at which some rows win. */
export interface GameHurwiczRange {
  from: string;
  to: string;
  rows: number[];
}

/** A Witness is one of the points that prove the radius. */
export interface CenterWitness {
  at: [number, number];
  label: string;
}

/** A Candidate has its `index` among those that were given, where its place was written as `x` and `y`. */
export interface CenterCandidate {
  index: number;
  name: string;
  at: [number, number];
  x: string;
  y: string;
  /** `inText` reports that it stands in the text, and not in the option. */
  inText?: boolean;
  /** `price` sets it beside the best place anywhere. */
  price: CenterCost;
}

/** A Density counts the points in each of `side` × `side` boxes of a `view`. */
export interface CenterDensity {
  /** `view` is left, bottom, right and top. */
  view: [number, number, number, number];
  side: number;
  /** `counts` runs row by row from the bottom. */
  counts: number[];
}

/** A Method is an `objective` and a `metric`, with its best `place` in the plane and what that costs by it. */
export interface CenterMethod {
  objective: string;
  metric: string;
  place: string;
  value: string;
  /** `distance` is the total weighted straight distance from there, beside the least. */
  distance: CenterCost;
}

/** An Edge is the rows or the columns, as the picture shows them along the table. */
export interface TransportEdge {
  /** `used` holds the share of its amounts that each block of the heat map uses. */
  used: number[];
  /** `levels` holds each block's mean potential, between the side's lowest (0) and highest (1). */
  levels?: number[];
  /** `potentials` holds each member's potential for people, if there is a plan. */
  potentials?: string[];
  /** `groups` parts the side, if anything does, and `groupings` lists the headings of the columns that could. */
  groups?: TransportGroups;
  groupings?: string[];
  /** `details` holds what else the side's table of amounts says of its members, such as their titles and rooms. */
  details?: TransportDetail[];
}

/** A Partial says how much of the `required` amount a plan has `moved`, and at what `total`. */
export interface TransportPartial {
  moved: string;
  required: string;
  total: string;
}

/** A Word is what cells hold instead of a number. Its `worth` is empty if it forbids them. */
export interface TransportWord {
  text: string;
  worth: string;
}

/** A Plan is another optimum. */
export interface TransportPlan {
  flows: Flow[];
  /** `change` says in words how it differs. */
  change: TransportChange;
}

/** A Gain is what one more unit of a row's or column's amount would change. */
export interface TransportGain {
  /** `change` is that of the total, with its sign. */
  change: string;
  /** `more` is how much more would be moved, unless that is 0. */
  more?: string;
  /** `worst` is the new worst cost, if that is the objective and it changes. */
  worst?: string;
  /** `infeasible` reports whether there would be no plan. The other fields are then about the best partial one. */
  infeasible?: boolean;
}

/** Worded is an equilibrium's mixes and payoffs, for people. */
export interface BimatrixWorded {
  mixes: [string, string];
  payoffs: [string, string];
}

/** Curves is the square of the probabilities that each player gives to the first of two strategies. */
export interface BimatrixCurves {
  /** `replies` traces each player's best replies. For one who is always indifferent they fill the square, and it is empty. */
  replies: [[number, number][], [number, number][]];
  /** `crossings` holds the place of each equilibrium. */
  crossings: [number, number][];
}

/** A Range is a stretch of the text, in the UTF-16 units that JavaScript counts. */
export type Range = [number, number];

/** A Board is a table as a teacher would write it. */
export interface Board {
  rows: string[];
  cols: string[];
  cells: string[][];
  /** `changed` lists the cells that this step changed, and `marked` those that it points at. */
  changed?: [number, number][];
  marked?: [number, number][];
  /** `ticked` lines carry a tick, and `struck` lines have a line drawn through them. */
  ticked?: Lines;
  struck?: Lines;
  /** `corners` holds a small number for the corner of each cell, such as its cost; or is nil. */
  corners?: string[][];
  /** `cycle` lists the cells at which a closed path along rows and columns turns. */
  cycle?: [number, number][];
  /** `marginRows` and `marginCols` count the last lines that stand apart, such as a right-hand side. */
  marginRows?: number;
  marginCols?: number;
}

/** Groups holds the `names` of a side's groups, and the group `of` each member or −1. */
export interface TransportGroups {
  heading?: string;
  names: string[];
  of: number[];
}

/** A Detail is a column of words, with one of its `values` for each member of the side. */
export interface TransportDetail {
  heading: string;
  values: string[];
}

/** A Change moves an `amount` onto some routes and off others. */
export interface TransportChange {
  amount: string;
  onto: string;
  off: string;
}
