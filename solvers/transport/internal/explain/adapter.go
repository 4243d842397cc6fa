// Package explain reads a transportation problem from text, reports and explains its solution, and judges other plans.
package explain

import (
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/pipeline"
)

// Adapter lists the problem's parts.
func Adapter() pipeline.Adapter {
	return pipeline.Adapter{Goal: wanted, Exercises: &recipe, Solver: pipeline.Pipeline[Problem, Solution]{
		Read: readProblem, Solve: solveAndAdvise, Verify: verify, VerifyFast: verifyFast, Narrow: narrow,
		Report: report, Restore: restore, Sheet: sheet,
		Rubric: rubric, AnswerForms: []string{"pairs", "table", "value"},
		DefaultFormat: "csv",
		Extras: map[string]func(Problem, Solution, api.Request, api.Progress) (any, error){
			"picture": picture, "steps": steps, "unique": unique, "worth": worth, "cell": cell, "reason": reason, "alternative": alternative,
		},
	}}
}
