// Code generated from package solvers by "make generate". DO NOT EDIT.

package solvers

import "saddle/solvers/internal/api"

// A Request asks for one problem to be solved. Only Problem and Input are needed.
//
// Its fields are:
//
//	Problem string
//	    Problem is the name of the problem.
//	Input string
//	    Input is the text to read.
//	Sense string
//	    The largest (default, but for transport) or smallest total; in a game, what the row player wants.
//	    One of "max", "min".
//	Place string
//	    Where a centre may be (default: grid if every coordinate is whole).
//	    One of "grid", "plane".
//	Format string
//	    The form of the output (default: csv for a table with names, else contest where there is one).
//	    One of "contest", "csv", "tsv", "library-checker", "text".
//	Locale string
//	    The language of the spreadsheet that csv or tsv is for.
//	    One of "en", "ru".
//	Start string
//	    How the worked steps of a transport find their first plan (default: northwest).
//	    One of "northwest", "cheapest", "vogel".
//	Method string
//	    How the worked steps solve a game (default: the shortest way that applies).
//	    One of "graph", "simplex", "inverse", "fictitious".
//	Accuracy string
//	    How close the bounds must come in the method fictitious (default: 0.1).
//	Opponent string
//	    Whom the picture and the worked steps take to pick the column (default: nature if a row holds probabilities).
//	    One of "player", "nature".
//	Optimism string
//	    The weight of the best case in Hurwicz's criterion, from 0 to 1 (default: 0.5).
//	Equilibrium string
//	    The equilibrium that the picture is about and the worked steps start with, counted from 1.
//	Terms
//	    It is embedded: see its own fields.
//	Reading
//	    It is embedded: see its own fields.
//	Answer *string
//	    Answer is someone's own answer, to be judged.
//	As string
//	    The form of the answer (default: contest for a contest's input and settings, else any).
//	    One of "any", "contest", "pairs", "library-checker", "row", "column", "columns", "table", "value", "mixes".
//	Want []string
//	    Want names the extras to work out, such as "picture", "steps" and "unique".
//	Cell [2]int
//	    Cell is the row and column, from 0, that the extra "cell" is about.
//	View *[4]float64
//	    View is the part of the plane that the extra "picture" of a centre should show: left, bottom, right, top.
//	At [2]float64
//	    At is the place in that picture that the extra "cost" is about.
type Request = api.Request

// Reading holds the options that settle what the reader would otherwise decide from the text.
//
// Its fields are:
//
//	Separator string
//	    What separates the cells.
//	    One of "space", "tab", "comma", "semicolon", "pipe".
//	Comma string
//	    What a comma between digits is.
//	    One of "separator", "decimal", "thousands", "pair".
//	SizeLine string
//	    Whether the first line is a size.
//	    One of "yes", "no".
//	Header string
//	    Whether the first row is names.
//	    One of "yes", "no".
//	Index string
//	    Whether the first column is names.
//	    One of "yes", "no".
//	Totals string
//	    Whether a last row or column of totals is left out.
//	    One of "yes", "no".
//	Blank string
//	    What a blank cell is.
//	    One of "forbidden", "zero".
//	Layout string
//	    Whether the text is a table, a list of row, column and value, or each row's choices, ranked or ticked.
//	    One of "table", "list", "choices", "ticks".
//	Columns string
//	    The columns of x and y, or of a list's row, column and value, counted from 1, as in 2,3.
//	Weights string
//	    The column that holds the weight of each point, counted from 1.
//	Dash string
//	    What a dash in a cell is.
//	    One of "forbidden", "zero".
//	Diagonal string
//	    What the diagonal of a square table is.
//	    One of "forbidden", "kept".
//	Forbid string
//	    More words that mark a forbidden cell, as in BIG,n/a.
//	Words string
//	    What each word in the cells is worth, or x if it forbids, as in yes=1,maybe=2.5,no=x.
//	Spelling string
//	    Which spellings are one choice of a survey: none, those that differ in case or spaces (the default), or rare slips too.
//	    One of "exact", "apart", "near".
//	Unranked string
//	    Whether someone may get a choice that they did not rank, as a last resort (default: forbidden).
//	    One of "forbidden", "allowed".
//	Repeats string
//	    Which of the rows of a survey with one name counts: the last, the first, or all.
//	    One of "latest", "first", "all".
//	SkipRows string
//	    The rows to leave out, counted from 1 with any empty lines, as in 1,4-6.
//	NameRows string
//	    The rows that name the columns.
//	DataRows string
//	    The rows that are data, whatever they look like.
//	SkipCols string
//	    The columns to leave out, counted from 1, as in 1,4-6.
//	NameCols string
//	    The columns that name the rows.
//	DataCols string
//	    The columns that are data, whatever they look like.
//	MostRows string
//	    The row that holds the most that each column takes.
//	LeastRows string
//	    The row that holds the least that each column takes.
//	MostCols string
//	    The column that holds the most that each row takes.
//	LeastCols string
//	    The column that holds the least that each row takes.
//	RowList string
//	    The rows of the text that list each row's amount, or each point's weight.
//	ColumnList string
//	    The rows of the text that list each column's amount.
//	AmountColumns string
//	    In a list of amounts with several columns of numbers, that of the most, or those of the least and the most, as in 2,3.
//	HiddenRows string
//	    The rows that a workbook hides, and that are still to be asked about.
//	HiddenCols string
//	    Such columns.
type Reading = api.Reading

// A Response is either a verified answer or an Error. Exact numbers travel as strings,
// and rows, columns and points are counted from 0.
//
// Its fields are:
//
//	Problem string
//	Sense string
//	Value string
//	    Value is the optimal total, game value or radius, or the count of equilibria, as an integer or p/q in lowest terms, or "infeasible".
//	    One that no fraction gives is a root, or a decimal between the bounds of its proof.
//	Number *float64
//	    Number is the double nearest to Value. It is missing if that is "infeasible", or too large for a double.
//	Decimal string
//	    Decimal is Value for people. It starts with "≈" if it is rounded.
//	Bound string
//	    Bound, if there is one, is all that the proof shows: no plan is better than it. The answer is then not known to be the best.
//	Shortage *Shortage
//	    Shortage names who goes without, if anyone does. It should be told before the value.
//	Output string
//	    Output is the answer in the Format that was requested, or that suits the input.
//	Format string
//	Contest bool
//	    Contest reports whether the input is in the contest's form and within its limits.
//	Pairs []Pair
//	    Pairs lists the chosen cells of an assignment.
//	Unmatched *Lines
//	    Unmatched lists the rows and columns that are in no pair.
//	Flows []Flow
//	    Flows lists the routes that a plan with amounts uses.
//	Ranks []string
//	    Ranks holds, for ranked choices, how many get their first, their second and so on.
//	Worst string
//	    Worst is the worst cell in use, if that was the objective, and WorstDecimal is it for people.
//	WorstDecimal string
//	Loads *Loads
//	    Loads says how much of each row's and each column's amount such a plan uses.
//	Moves []Move
//	    Moves lists the rows that differ from the plan that was to be kept.
//	Strategies *Strategies
//	    Strategies is the answer to a game.
//	Equilibria []Equilibrium
//	    Equilibria lists the extreme equilibria of a game with two payoffs, and Complete says whether those are all.
//	Complete *bool
//	ConvexSets []ConvexSet
//	    ConvexSets lists the sets of them between which more equilibria lie.
//	Center *Center
//	    Center is the answer for a set of points.
//	Names *Names
//	Proof any
//	    Proof is what the verifier checked; docs/api.md gives its fields for each problem.
//	Why []Message
//	    Why is the proof in words.
//	Verified bool
//	Notes []Message
//	    Notes says how the input was read. One that names a decision offers the other reading.
//	Reading Reading
//	    Reading repeats the reading options of the request, so that a saved response can be rechecked.
//	Terms Terms
//	    Terms repeats those of the request likewise, and says so if the text was taken to be in degrees.
//	Verdict *Verdict
//	    Verdict judges the answer that the request gave.
//	Extras map[string]any
//	    Extras holds what the request wanted. An extra that cannot be had is {"refused": message}.
//	Error *Error
type Response = api.Response
