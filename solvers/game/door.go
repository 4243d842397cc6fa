package game

import (
	"errors"
	"slices"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/constantsum"
	"saddle/solvers/internal/contest"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input"
	"saddle/solvers/internal/input/goal"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/pipeline"
	"saddle/solvers/internal/present"
)

// Door returns the parts of Adapter.
//
// Deprecated: Use package solvers.
func Door() (pipeline.Solver, contest.Format) { return Adapter().Solver, format }

// Adapter returns the problem's parts for package solvers, which is how other programs should reach them.
func Adapter() pipeline.Adapter {
	return pipeline.Adapter{Contest: &format, Solver: pipeline.Pipeline[Problem, Solution]{
		Options: []string{"sense"},
		Read:    readProblem, Solve: solve, Verify: Verify, Report: report, Restore: restore,
		Formats: map[string]func(Problem, Solution) string{
			"contest": writeContest,
			"csv":     func(p Problem, s Solution) string { return sheet(p, s).CSV() },
			"tsv":     func(p Problem, s Solution) string { return sheet(p, s).TSV() },
		},
		Checks: map[string]func(Problem, Solution, string) api.Verdict{
			"contest": checkColumnPlayer, "column": checkColumnPlayer, "row": checkRowPlayer,
		},
		DefaultFormat: "contest", DefaultCheck: "contest",
		Extras: map[string]func(Problem, Solution, api.Request, api.Progress) (any, error){
			"picture": picture, "steps": steps, "unique": unique,
		},
	}}
}

func readProblem(req api.Request, progress api.Progress) (Problem, []message.Message, error) {
	in, err := input.Read(req.Input, goal.Goal{Most: limit.GameCells, Offers: map[goal.Shape]string{goal.Records: "center"}}, req.Reading, progress)
	if err == nil {
		err = constantsum.Reduce(in)
	}
	if err != nil {
		return Problem{}, nil, err
	}
	notes, within := format.Notes(in)
	return Problem{table: in.Table, minimize: req.Minimize(), source: *in, contest: within}, notes, checkSize(in.Table)
}

// A proof repeats the value and the strategies: each strategy is the proof of the other.
type proof struct {
	Value string   `json:"value"`
	Row   []string `json:"row"`
	Col   []string `json:"col"`
}

func report(p Problem, s Solution) api.Response {
	res := present.Valued(s.Value)
	res.Sense, res.Contest = api.Sense(p.minimize), p.contest && !p.minimize
	res.Strategies, res.Names = strategies(s), p.source.Names.OrNil()
	res.Proof = proof{res.Value, res.Strategies.Row, res.Strategies.Col}
	res.Why = []message.Message{message.New("game.why."+res.Sense, "value", s.Value)}
	if p.isCasino() {
		profit, code := exact.Sub(exact.Int(stake), s.Value), "game.why.profit"
		if profit.Sign() < 0 {
			code = "game.why.loss"
		}
		res.Why = append(res.Why, message.New(code, "stake", stake, "amount", exact.Approx(exact.Abs(profit))))
	}
	return res
}

// isCasino reports whether the game follows the contest's story, with any number of fingers.
func (p Problem) isCasino() bool {
	anySize := format
	anySize.MaxSize = format.Largest
	return !p.minimize && anySize.Breach(p.table) == nil
}

func strategies(s Solution) *api.Strategies {
	return &api.Strategies{
		Row: exact.Fractions(s.Row), RowDecimal: exact.Strings(s.Row, fiveDecimals),
		Col: exact.Fractions(s.Col), ColDecimal: exact.Strings(s.Col, fiveDecimals),
	}
}

func restore(_ Problem, saved pipeline.Saved) (Solution, error) {
	var proof proof
	if err := saved.ProofInto(&proof); err != nil {
		return Solution{}, err
	}
	numbers, ok := exact.ParseAll(slices.Concat([]string{proof.Value}, proof.Row, proof.Col))
	if !ok {
		return Solution{}, errors.New("the value or a probability is not a number")
	}
	return Solution{Value: numbers[0], Row: numbers[1:][:len(proof.Row)], Col: numbers[1+len(proof.Row):]}, nil
}
