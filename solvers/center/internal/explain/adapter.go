// Package explain reads points from text, reports and explains their centre, and judges other answers.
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
		Rubric:  rubric, AnswerForms: []string{"contest", "value"},
		DefaultFormat: "contest",
		Extras: map[string]func(Problem, Solution, api.Request, api.Progress) (any, error){
			"picture": picture, "steps": steps, "unique": unique, "given": given, "cost": cost, "compare": compare,
		},
	}}
}
