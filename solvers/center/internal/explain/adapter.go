// Package explain reads points from text, reports and explains their centre, and judges other answers.
package explain

import (
	"saddle/solvers/center/internal/proof"
	"saddle/solvers/center/internal/solver"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/input"
	"saddle/solvers/internal/input/goal"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/pipeline"
)

// wanted is what the problem asks of the reader.
var wanted = goal.Goal{
	Shape: goal.Records, Fields: goal.Coordinates, Most: limit.Points,
	Offers: map[goal.Shape]string{goal.Matrix: "assignment", goal.Pairs: "bimatrix"},
}

// Adapter lists the problem's parts.
func Adapter() pipeline.Adapter {
	return pipeline.Adapter{Goal: wanted, Contest: &format, Solver: pipeline.Pipeline[Problem, Solution]{
		Options: []string{"place"},
		Read:    readProblem, Solve: solve, Report: report, Restore: restore,
		Verify: verify, VerifyFast: verifyFast,
		Sheet:         sheet,
		Formats:       map[string]func(Problem, Solution) string{"contest": writeContest},
		Checks:        map[string]func(Problem, Solution, string) api.Verdict{"contest": check, "value": checkRadius},
		Criterion:     criterion,
		DefaultFormat: "contest", DefaultCheck: "contest",
		Extras: map[string]func(Problem, Solution, api.Request, api.Progress) (any, error){
			"picture": picture, "steps": steps, "unique": unique,
		},
	}}
}

func readProblem(req api.Request, progress api.Progress) (Problem, []message.Message, error) {
	in, err := input.Read(req.Input, wanted, req.Reading, progress)
	if err != nil {
		return Problem{}, nil, err
	}
	notes, within := format.Notes(in)
	p := Problem{points: in.Freeze(), source: *in, contest: within}
	p.whole = p.points.IsWhole()
	p.grid = req.Place == "grid" || req.Place == "" && p.whole
	if within && !p.grid {
		notes = append(notes, message.New("center.contest.place").Or("place", "grid"))
	}
	return p, notes, nil
}

func solve(p Problem, _ api.Progress) Solution { return solver.Solve(p.points, p.grid) }

func verify(p Problem, s Solution) error { return proof.Verify(p.statement(), s) }

func verifyFast(p Problem, s Solution) error { return proof.VerifyFast(p.statement(), s) }
