// Package explain reads an assignment problem from text, reports and explains its solution, and judges other answers.
package explain

import (
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/pipeline"
)

// Adapter lists the problem's parts.
func Adapter() pipeline.Adapter {
	return pipeline.Adapter{Goal: wanted, Exercises: &recipe, Contest: &format, Solver: pipeline.Pipeline[Problem, Solution]{
		Read: readProblem, Solve: solve, Report: report, Restore: restore,
		Verify: verify, VerifyFast: verifyFast, Narrow: narrow,
		Sheet: sheet,
		Formats: map[string]func(Problem, Solution) string{
			"contest":         writeContest,
			"library-checker": writeLibraryChecker,
		},
		Rubric: rubric, AnswerForms: []string{"contest", "columns", "library-checker", "pairs", "table", "value"},
		DefaultFormat: "contest", NamedFormat: "csv",
		Extras: map[string]func(Problem, Solution, api.Request, api.Progress) (any, error){
			"picture": picture, "steps": steps, "unique": unique, "opposite": opposite,
			"ranking": ranking, "cell": cell,
		},
	}}
}
