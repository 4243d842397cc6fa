// Package explain reads a game from text, reports and explains its solution, and judges other answers.
package explain

import (
	"saddle/solvers/game/internal/proof"
	"saddle/solvers/game/internal/solver"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/constantsum"
	"saddle/solvers/internal/input"
	"saddle/solvers/internal/input/goal"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/pipeline"
)

// wanted is what the problem asks of the reader.
var wanted = goal.Goal{Most: limit.GameCells, Offers: map[goal.Shape]string{goal.Records: "center", goal.Pairs: "bimatrix"}}

// Adapter lists the problem's parts.
func Adapter() pipeline.Adapter {
	return pipeline.Adapter{Goal: wanted, Exercises: &recipe, Contest: &format, Solver: pipeline.Pipeline[Problem, Solution]{
		Options: []string{"sense"},
		Read:    readProblem, Solve: solve, Report: report, Restore: restore,
		Verify: verify, VerifyFast: verifyFast,
		Sheet:   sheet,
		Formats: map[string]func(Problem, Solution) string{"contest": writeContest},
		Checks: map[string]func(Problem, Solution, string) api.Verdict{
			"contest": checkColumnPlayer, "column": checkColumnPlayer, "row": checkRowPlayer, "value": checkValue,
		},
		Criterion:     criterion,
		DefaultFormat: "contest", DefaultCheck: "contest",
		Extras: map[string]func(Problem, Solution, api.Request, api.Progress) (any, error){
			"picture": picture, "steps": steps, "unique": unique, "optima": optima,
		},
	}}
}

func readProblem(req api.Request, progress api.Progress) (Problem, []message.Message, error) {
	in, err := input.Read(req.Input, wanted, req.Reading, progress)
	if err == nil {
		err = constantsum.Reduce(in)
	}
	if err != nil {
		return Problem{}, nil, err
	}
	notes, within := format.Notes(in)
	if within && req.Minimize() {
		notes = append(notes, message.New("game.contest.sense").Or("sense", "max"))
	}
	p := Problem{table: in.Freeze(), minimize: req.Minimize(), source: *in, contest: within}
	return p, notes, checkSize(p.table)
}

func solve(p Problem, progress api.Progress) Solution {
	return solver.Solve(p.table, p.minimize, func(done float64) { progress.Report("solve", done) })
}

func verify(p Problem, s Solution) error { return proof.Verify(p.statement(), s.Solution) }

func verifyFast(p Problem, s Solution) error { return proof.VerifyFast(p.statement(), s.Solution) }
