// Package explain reads a game from text, reports and explains its solution, and judges other answers.
package explain

import (
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/pipeline"
)

// Adapter lists the problem's parts.
func Adapter() pipeline.Adapter {
	return pipeline.Adapter{Goal: wanted, Exercises: &recipe, Contest: &format, Solver: pipeline.Pipeline[Problem, Solution]{
		Read: readProblem, Solve: solve, Report: report, Restore: restore,
		Verify: verify, VerifyFast: verifyFast,
		Sheet:   sheet,
		Formats: map[string]func(Problem, Solution) string{"contest": writeContest},
		Rubric:  rubric, AnswerForms: []string{"column", "contest", "row", "value"},
		DefaultFormat: "contest", NamedFormat: "csv",
		Extras: map[string]func(Problem, Solution, api.Request, api.Progress) (any, error){
			"picture": picture, "steps": steps, "unique": unique, "optima": optima, "criteria": criteria,
		},
	}}
}
