package center

import (
	"errors"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/contest"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input"
	"saddle/solvers/internal/input/goal"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/pipeline"
	"saddle/solvers/internal/present"
)

// Door returns the parts of Adapter.
//
// Deprecated: Use package solvers.
func Door() (pipeline.Solver, contest.Format) { return Adapter().Solver, format }

// Adapter returns the problem's parts for package solvers, which is how other programs should reach them.
func Adapter() pipeline.Adapter {
	return pipeline.Adapter{Contest: &format, Solver: pipeline.Pipeline[Problem, Solution]{
		Options: []string{"place"},
		Read:    readProblem, Solve: solve, Verify: Verify, Report: report, Restore: restore,
		Formats: map[string]func(Problem, Solution) string{
			"contest": writeContest,
			"csv":     func(p Problem, s Solution) string { return sheet(p, s).CSV() },
			"tsv":     func(p Problem, s Solution) string { return sheet(p, s).TSV() },
		},
		Checks:        map[string]func(Problem, Solution, string) api.Verdict{"contest": check},
		DefaultFormat: "contest", DefaultCheck: "contest",
		Extras: map[string]func(Problem, Solution, api.Request, api.Progress) (any, error){
			"picture": picture, "steps": steps, "unique": unique,
		},
	}}
}

func readProblem(req api.Request, progress api.Progress) (Problem, []message.Message, error) {
	in, err := input.Read(req.Input, goal.Goal{Shape: goal.Records, Fields: goal.Coordinates, Most: limit.Points, Offers: map[goal.Shape]string{goal.Matrix: "assignment", goal.Pairs: "game"}}, req.Reading, progress)
	if err != nil {
		return Problem{}, nil, err
	}
	notes, within := format.Notes(in)
	grid := req.Place == "grid" || req.Place == "" && in.Cells.IsWhole()
	return Problem{points: in.Table, grid: grid, source: *in, contest: within}, notes, nil
}

// A proof is the part of a Solution that a response's centre leaves out.
type proof struct {
	Radius    string `json:"radius"`
	Witnesses []int  `json:"witnesses"`
}

func report(p Problem, s Solution) api.Response {
	res := present.Valued(s.Radius)
	res.Contest = p.contest && p.grid
	res.Center = &api.Center{X: exact.String(s.Center.X), Y: exact.String(s.Center.Y), Place: p.place()}
	res.Proof = proof{res.Value, s.Witnesses}
	res.Why = []message.Message{message.New("center.why.reach."+p.place(), "center", s.Center, "radius", s.Radius)}
	if s.Radius.Sign() > 0 {
		res.Why = append(res.Why, lowerBound(p, s))
	}
	return res
}

// lowerBound says why no centre does better.
func lowerBound(p Problem, s Solution) message.Message {
	a, b := s.Witnesses[0], s.Witnesses[len(s.Witnesses)-1]
	apart := p.point(a).distance(p.point(b))
	args := []any{
		"a", p.label(a), "b", p.label(b), "apart", apart, "points", message.List(s.Witnesses, p.label),
		"radius", s.Radius, "less", exact.Sub(s.Radius, exact.Int(1)),
	}
	switch {
	case !p.grid:
		return message.New("center.why.plane", args...)
	case !p.points.Cells.IsWhole():
		return message.New("center.why.cells", args...)
	case len(s.Witnesses) == 2 && apart.Cmp(exact.Sub(exact.Add(s.Radius, s.Radius), exact.Int(1))) >= 0:
		return message.New("center.why.pair", args...)
	}
	box := newBox(p)
	return message.New("center.why.parity", append(args, "middle", unrotated(box.middle(0), box.middle(1)))...)
}

// label names a point for people.
func (p Problem) label(k int) string {
	if names := p.source.Names; names.Rows != nil {
		return message.Clip(names.Row(k)) + " " + p.point(k).Label()
	}
	return p.point(k).Label()
}

func restore(_ Problem, saved pipeline.Saved) (Solution, error) {
	var proof proof
	if err := saved.ProofInto(&proof); err != nil {
		return Solution{}, err
	}
	if saved.Center == nil {
		return Solution{}, errors.New("there is no centre")
	}
	numbers, ok := exact.ParseAll([]string{saved.Center.X, saved.Center.Y, proof.Radius})
	if !ok {
		return Solution{}, errors.New("the centre or the radius is not a number")
	}
	return Solution{Center: Point{numbers[0], numbers[1]}, Radius: numbers[2], Witnesses: proof.Witnesses}, nil
}
