// Package explain reads points from text, reports and explains their centre, and judges other answers.
package explain

import (
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/input/goal"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/pipeline"
	"saddle/solvers/internal/present"
)

// wanted is what the problem asks of the reader.
var wanted = goal.Goal{
	Shape: goal.Records, Fields: goal.Coordinates, Weights: true, Most: limit.Points,
	Offers: map[goal.Shape]string{goal.Matrix: "assignment", goal.Pairs: "bimatrix"},
}

// Adapter lists the problem's parts.
func Adapter() pipeline.Adapter {
	return pipeline.Adapter{Goal: wanted, Exercises: &recipe, Contest: &format, Solver: pipeline.Pipeline[Problem, Solution]{
		Options: []string{"place", "objective", "metric", "coordinates", "by"},
		Read:    readProblem, Solve: solve, Report: report, Restore: restore,
		Verify: verify, VerifyFast: verifyFast,
		Sheet:         sheet,
		Formats:       map[string]func(Problem, Solution) string{"contest": writeContest},
		Checks:        map[string]func(Problem, Solution, string) api.Verdict{"contest": check, "value": checkValue},
		Criterion:     criterion,
		DefaultFormat: "contest", DefaultCheck: "contest",
		Extras: map[string]func(Problem, Solution, api.Request, api.Progress) (any, error){
			"picture": picture, "steps": steps, "unique": unique, "given": given, "cost": cost,
		},
	}}
}

func solve(p Problem, _ api.Progress) Solution { return p.pricer().Solve() }

func verify(p Problem, s Solution) error { return p.verify(p.Statement(), s) }

// verifyFast is the plain verifier up to the contest's size, and the scan beyond it.
func verifyFast(p Problem, s Solution) error {
	if p.Points.Rows <= format.MaxSize {
		return verify(p, s)
	}
	return p.verifyByScan(p.Statement(), s)
}

func steps(p Problem, s Solution, _ api.Request, _ api.Progress) (any, error) {
	if p.Points.Rows > limit.StepsPoints {
		return present.Refuse(message.New("limit.stepsPoints", "most", limit.StepsPoints)), nil
	}
	worked, err := p.steps(p, s)
	if worked == nil {
		return present.Refuse(message.New("center.noSteps")), err
	}
	return *worked, nil
}
