package api

import "saddle/solvers/internal/message"

// A Response is either a verified answer or an Error. Exact numbers travel as strings,
// and rows, columns and points are counted from 0.
//
// Its "ts" tags describe an answer to TypeScript (see internal/generate). When a saved response is rechecked, each field
// must be what the proof implies, unless its tag "recheck" says that it is the "proof" itself or is "unchecked".
type Response struct {
	Problem string `json:"problem,omitempty" ts:"Problem,required"`
	Sense   string `json:"sense,omitempty" ts:"NonNullable<Request['sense']>"`
	// Value is the optimal total, game value or radius, or the count of equilibria, as an integer or p/q in lowest terms, or "infeasible".
	// One that no fraction gives is a root, or a decimal between the bounds of its proof.
	Value string `json:"value,omitempty" ts:",required"`
	// Number is the double nearest to Value. It is missing if that is "infeasible", or too large for a double.
	Number *float64 `json:"number,omitempty"`
	// Decimal is Value for people. It starts with "≈" if it is rounded.
	Decimal string `json:"decimal,omitempty" ts:",required"`
	// Bound, if there is one, is all that the proof shows: no plan is better than it. The answer is then not known to be the best.
	Bound string `json:"bound,omitempty"`
	// Shortage names who goes without, if anyone does. It should be told before the value.
	Shortage *Shortage `json:"shortage,omitempty"`
	// Output is the answer in the Format that was requested, or that suits the input.
	Output string `json:"output,omitempty" ts:",required"`
	Format string `json:"format,omitempty" ts:"NonNullable<Request['format']>,required"`
	// Contest reports whether the input is in the contest's form and within its limits.
	Contest bool `json:"contest,omitempty"`

	// Pairs lists the chosen cells of an assignment.
	Pairs []Pair `json:"pairs,omitzero"`
	// Unmatched lists the rows and columns that are in no pair.
	Unmatched *Lines `json:"unmatched,omitempty"`
	// Flows lists the routes that a plan with amounts uses.
	Flows []Flow `json:"flows,omitzero"`
	// Ranks holds, for ranked choices, how many get their first, their second and so on.
	Ranks []string `json:"ranks,omitempty"`
	// Worst is the worst cell in use, if that was the objective, and WorstDecimal is it for people.
	Worst        string `json:"worst,omitempty"`
	WorstDecimal string `json:"worstDecimal,omitempty"`
	// Loads says how much of each row's and each column's amount such a plan uses.
	Loads *Loads `json:"loads,omitempty"`
	// Moves lists the rows that differ from the plan that was to be kept.
	Moves []Move `json:"moves,omitzero"`
	// Strategies is the answer to a game.
	Strategies *Strategies `json:"strategies,omitempty"`
	// Equilibria lists the extreme equilibria of a game with two payoffs, and Complete says whether those are all.
	Equilibria []Equilibrium `json:"equilibria,omitzero"`
	Complete   *bool         `json:"complete,omitempty"`
	// ConvexSets lists the sets of them between which more equilibria lie.
	ConvexSets []ConvexSet `json:"convexSets,omitempty"`
	// Center is the answer for a set of points.
	Center *Center `json:"center,omitempty"`
	Names  *Names  `json:"names,omitempty"`

	// Proof is what the verifier checked; docs/api.md gives its fields for each problem.
	Proof any `json:"proof,omitempty" ts:"Proof,required" recheck:"proof"`
	// Why is the proof in words.
	Why      []message.Message `json:"why,omitempty" ts:",required" recheck:"unchecked"`
	Verified bool              `json:"verified,omitempty" ts:"true,required"`
	// Notes says how the input was read. One that names a decision offers the other reading.
	Notes []message.Message `json:"notes,omitempty" ts:",required" recheck:"unchecked"`
	// Reading repeats the reading options of the request, so that a saved response can be rechecked.
	Reading Reading `json:"reading,omitzero"`
	// Terms repeats those of the request likewise, and says so if the text was taken to be in degrees.
	Terms Terms `json:"terms,omitzero"`

	// Verdict judges the answer that the request gave.
	Verdict *Verdict `json:"verdict,omitempty" recheck:"unchecked"`
	// Extras holds what the request wanted. An extra that cannot be had is {"refused": message}.
	Extras map[string]any `json:"extras,omitempty" recheck:"unchecked"`

	Error *message.Error `json:"error,omitempty" ts:"undefined"`
}

// Infeasible is the Value of a problem that has no plan.
const Infeasible = "infeasible"

// A Shortage lists the rows and the columns that get nothing, or less than they need.
type Shortage struct {
	Lines
	// Says is that in words.
	Says []message.Message `json:"says"`
}

// A Pair is one chosen cell of an assignment.
type Pair struct {
	Row   int    `json:"row"`
	Col   int    `json:"col"`
	Value string `json:"value"`
	// Shown is the value as a time, if the input had times. Value is then its seconds.
	Shown string `json:"shown,omitempty"`
}

// A Flow is the Amount that goes from a row to a column, at a Value for each unit.
type Flow struct {
	Row    int    `json:"row"`
	Col    int    `json:"col"`
	Amount string `json:"amount"`
	Value  string `json:"value"`
	// Shown is the value as a time, if the input had times. Value is then its seconds.
	// For a choice that was not ranked it is a dash.
	Shown string `json:"shown,omitempty"`
}

// A Move is how a row differs from an earlier plan: the names of the columns that it has less of, and of those it has more of.
type Move struct {
	Row  int      `json:"row"`
	From []string `json:"from"`
	To   []string `json:"to"`
}

// Loads holds a Load for each row and each column.
type Loads struct {
	Rows []Load `json:"rows"`
	Cols []Load `json:"cols"`
	// Roster reports whether every flow must be 1, as when people get seats.
	Roster bool `json:"roster,omitempty"`
}

// A Load is how much of a row's or a column's Most is Used. Its other fields are empty where they are 0.
type Load struct {
	Used  string `json:"used"`
	Least string `json:"least,omitempty"`
	Most  string `json:"most"`
	// Spare is what is left of that upper bound, and Short is what is needed and not given.
	Spare string `json:"spare,omitempty"`
	Short string `json:"short,omitempty"`
	// Closed reports that it is an optional column that takes nothing.
	Closed bool `json:"closed,omitempty"`
}

// Lines is a set of rows and a set of columns.
type Lines struct {
	Rows []int `json:"rows"`
	Cols []int `json:"cols"`
}

// Names holds the names of the rows and the columns, where the input gave them.
type Names struct {
	Rows []string `json:"rows,omitempty"`
	Cols []string `json:"cols,omitempty"`
	// RowTitle, ColTitle and ValueTitle are the input's own headings, such as "Student", "Project" and "Score".
	RowTitle   string `json:"rowTitle,omitempty"`
	ColTitle   string `json:"colTitle,omitempty"`
	ValueTitle string `json:"valueTitle,omitempty"`
}

// Strategies holds both players' probabilities, as exact fractions and as five-place decimals.
type Strategies struct {
	Row        []string `json:"row"`
	Col        []string `json:"col"`
	RowDecimal []string `json:"rowDecimal,omitempty" ts:",required"`
	ColDecimal []string `json:"colDecimal,omitempty" ts:",required"`
}

// An Equilibrium is both players' probabilities, and what each then gets.
type Equilibrium struct {
	Row       []string `json:"row"`
	Col       []string `json:"col"`
	RowPayoff string   `json:"rowPayoff"`
	ColPayoff string   `json:"colPayoff"`
	// BeatenBy is an equilibrium that is better for both players, if there is one.
	BeatenBy *int `json:"beatenBy,omitempty"`
}

// A ConvexSet lists some Equilibria. Any average of their row mixes, against any average of their column mixes, is one too.
type ConvexSet struct {
	Equilibria []int `json:"equilibria"`
	// Says is the set in words.
	Says message.Message `json:"says"`
}

// A Center is a point, and the Place ("grid" or "plane") in which it is the best.
type Center struct {
	X     string `json:"x"`
	Y     string `json:"y"`
	Place string `json:"place" ts:"NonNullable<Request['place']>"`
	// Name is that of the candidate that it is, if it had to be one.
	Name string `json:"name,omitempty"`
}

// The verdicts on an answer.
const (
	Accepted  = "accepted"
	Wrong     = "wrong"
	Malformed = "unreadable"
)

// A Verdict judges someone's answer.
type Verdict struct {
	// Verdict is "accepted", "wrong" or "unreadable".
	Verdict string `json:"verdict" values:"accepted wrong unreadable"`
	// Reason offers another form in its Other, if the answer looks like one.
	Reason message.Message `json:"reason"`
	// Criterion says what the answer was judged for, such as the largest total. An unreadable answer has none.
	Criterion *message.Message `json:"criterion,omitempty"`
	// Claims lists what the answer says, in its order. The verdict is that of the first which does not hold.
	Claims []Claim `json:"claims,omitempty"`
	// Missing says what else the task asks for, if anything.
	Missing *message.Message `json:"missing,omitempty"`
	// Cells lists the cells at fault as row and column; -1 stands for a whole row or column.
	Cells [][2]int `json:"cells,omitempty"`
	// Points holds, for a centre, the answer and the point farthest from it, as a picture places them.
	Points [][2]float64 `json:"points,omitempty"`

	suboptimal bool
}

// A Claim is one thing that an answer says, such as its plan or its total.
type Claim struct {
	Name   message.Message `json:"name"`
	Holds  bool            `json:"holds"`
	Reason message.Message `json:"reason"`
}

// Accept returns the verdict on a right answer.
func Accept(reason message.Message) Verdict { return Verdict{Verdict: Accepted, Reason: reason} }

// Reject returns the verdict on a wrong answer.
func Reject(reason message.Message, cells ...[2]int) Verdict {
	return Verdict{Verdict: Wrong, Reason: reason, Cells: cells}
}

// Suboptimal returns the verdict on an answer that breaks no rule, but is not the best.
func Suboptimal(reason message.Message, cells ...[2]int) Verdict {
	return Verdict{Verdict: Wrong, Reason: reason, Cells: cells, suboptimal: true}
}

// IsSuboptimal reports whether a verdict came from Suboptimal.
func IsSuboptimal(v Verdict) bool { return v.suboptimal }

// Unreadable returns the verdict on an answer that cannot be read.
func Unreadable(reason message.Message) Verdict { return Verdict{Verdict: Malformed, Reason: reason} }
