// Package explain reads a game with two payoffs from text, reports and explains its equilibria, and judges other mixes.
package explain

import (
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/pipeline"
)

// Adapter lists the problem's parts.
func Adapter() pipeline.Adapter {
	return pipeline.Adapter{Goal: wanted, Exercises: &recipe, Solver: pipeline.Pipeline[Problem, Solution]{
		Read: readProblem, Solve: solve, Verify: verify, Report: report, Restore: restore, Unproved: unproved,
		Sheet:   sheet,
		Formats: map[string]func(Problem, Solution) string{"text": writeText},
		Rubric:  rubric, AnswerForms: []string{"mixes"},
		DefaultFormat: "text",
		Extras: map[string]func(Problem, Solution, api.Request, api.Progress) (any, error){
			"picture": picture, "steps": steps,
		},
	}}
}
