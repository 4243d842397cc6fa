// Package explain reads a transportation problem from text, reports and explains its solution, and judges other plans.
package explain

import (
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/input/goal"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/pipeline"
)

// wanted is what the problem asks of the reader.
var wanted = goal.Goal{Forbidden: true, Amounts: true, Most: limit.AssignmentCells, Offers: map[goal.Shape]string{
	goal.Records: "center", goal.Pairs: "bimatrix", goal.ConstantSum: "game",
}}

// Adapter lists the problem's parts.
func Adapter() pipeline.Adapter {
	return pipeline.Adapter{Goal: wanted, Exercises: &recipe, Solver: pipeline.Pipeline[Problem, Solution]{
		Options: []string{"sense", "objective", "perRow", "perColumn", "once", "seed", "by", "start"},
		Read:    readProblem, Solve: solve, Verify: verify, VerifyFast: verifyFast, Narrow: narrow,
		Report: report, Restore: restore, Sheet: sheet,
		Checks: map[string]func(Problem, Solution, string) api.Verdict{
			"pairs": orInfeasible(checkList),
			"table": orInfeasible(checkTable),
			"value": orInfeasible(checkTotal),
		},
		Criterion:     criterion,
		DefaultFormat: "csv", DefaultCheck: "pairs",
		Extras: map[string]func(Problem, Solution, api.Request, api.Progress) (any, error){
			"picture": picture, "steps": steps, "unique": unique, "worth": worth, "cell": cell,
		},
	}}
}
