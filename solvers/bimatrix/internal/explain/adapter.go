// Package explain reads a game with two payoffs from text, reports and explains its equilibria, and judges other mixes.
package explain

import (
	"saddle/solvers/bimatrix/internal/proof"
	"saddle/solvers/bimatrix/internal/solver"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/input/goal"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/pipeline"
)

// wanted is what the problem asks of the reader.
var wanted = goal.Goal{Shape: goal.Pairs, Most: limit.GameCells, Offers: map[goal.Shape]string{goal.Matrix: "game", goal.Records: "center"}}

// Adapter lists the problem's parts.
func Adapter() pipeline.Adapter {
	return pipeline.Adapter{Goal: wanted, Exercises: &recipe, Solver: pipeline.Pipeline[Problem, Solution]{
		Options: []string{"sense", "equilibrium"},
		Read:    readProblem, Solve: solve, Verify: verify, Report: report, Restore: restore,
		Sheet:         sheet,
		Formats:       map[string]func(Problem, Solution) string{"text": writeText},
		Checks:        map[string]func(Problem, Solution, string) api.Verdict{"mixes": checkMixes},
		Criterion:     criterion,
		DefaultFormat: "text", DefaultCheck: "mixes",
		Extras: map[string]func(Problem, Solution, api.Request, api.Progress) (any, error){
			"picture": picture, "steps": steps,
		},
	}}
}

func solve(p Problem, progress api.Progress) Solution {
	return solver.Solve(p.Game, func(done float64) { progress.Report("solve", done) })
}

func verify(p Problem, s Solution) error { return proof.Verify(p.Statement, s) }
