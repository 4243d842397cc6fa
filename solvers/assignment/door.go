package assignment

import (
	"errors"
	"slices"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/constantsum"
	"saddle/solvers/internal/contest"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input"
	"saddle/solvers/internal/input/goal"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/lists"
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
		Options: []string{"sense"},
		Read:    readProblem, Solve: solve, Verify: Verify, Report: report, Restore: restore,
		Formats: map[string]func(Problem, Solution) string{
			"contest":         writeContest,
			"library-checker": writeLibraryChecker,
			"csv":             func(p Problem, s Solution) string { return sheet(p, s).CSV() },
			"tsv":             func(p Problem, s Solution) string { return sheet(p, s).TSV() },
		},
		Checks: map[string]func(Problem, Solution, string) api.Verdict{
			"contest":         orInfeasible(checkPotentials),
			"library-checker": orInfeasible(checkLibraryChecker),
			"pairs":           orInfeasible(checkPairs),
		},
		DefaultFormat: "contest", DefaultCheck: "contest",
		Extras: map[string]func(Problem, Solution, api.Request, api.Progress) (any, error){
			"picture": picture, "steps": steps, "unique": unique, "opposite": opposite,
			"ranking": ranking, "cell": whatIf,
		},
	}}
}

func readProblem(req api.Request, progress api.Progress) (Problem, []message.Message, error) {
	in, err := input.Read(req.Input, goal.Goal{Forbidden: true, Most: limit.AssignmentCells, Offers: map[goal.Shape]string{goal.Records: "center"}}, req.Reading, progress)
	if err == nil {
		err = constantsum.Reduce(in)
	}
	if err != nil {
		return Problem{}, nil, err
	}
	notes, within := format.Notes(in)
	return Problem{table: in.Table, minimize: req.Minimize(), source: *in, contest: within}, notes, nil
}

// A proof is the part of a Solution that a response's pairs leave out.
type proof struct {
	Total string   `json:"total"`
	Row   []string `json:"row"`
	Col   []string `json:"col"`
	// Crowd holds the rows and columns of a Crowd. The longer list is its members.
	Crowd *api.Lines `json:"crowd,omitempty"`
}

func report(p Problem, s Solution) api.Response {
	res := present.Valued(s.Total)
	left := leftOver(p, s)
	res.Sense, res.Contest = api.Sense(p.minimize), p.contest && !p.minimize
	res.Pairs, res.Unmatched, res.Names = p.pairs(s.Match), &left, p.source.Names.OrNil()
	proof := proof{Total: res.Value, Row: exact.Strings(s.Row, exact.String), Col: exact.Strings(s.Col, exact.String)}
	switch {
	case s.Crowd != nil:
		res.Value, res.Decimal = infeasible, infeasible
		res.Why = []message.Message{crowded(p, s.Crowd), message.New("assignment.why.partial", "n", len(res.Pairs), "total", s.Total)}
		proof.Crowd = (&api.Lines{Rows: s.Crowd.Members, Cols: s.Crowd.Partners})
		if p.tall() {
			proof.Crowd = &api.Lines{Rows: s.Crowd.Partners, Cols: s.Crowd.Members}
		}
	case res.Contest:
		res.Why = []message.Message{message.New("assignment.why.contest", "n", len(res.Pairs), "total", s.Total)}
	default:
		res.Why = []message.Message{message.New("assignment.why."+res.Sense, "total", s.Total)}
	}
	res.Proof = proof
	return res
}

// crowded names the group that has too few partners.
func crowded(p Problem, crowd *Crowd) message.Message {
	code, member, partner := "assignment.why.crowdedRows", p.source.Names.Row, p.source.Names.Col
	if p.tall() {
		code, member, partner = "assignment.why.crowdedCols", partner, member
	}
	if len(crowd.Partners) == 0 {
		code += "None"
	}
	return message.New(code, "n", len(crowd.Members), "members", message.List(crowd.Members, member),
		"k", len(crowd.Partners), "partners", message.List(crowd.Partners, partner))
}

func leftOver(p Problem, s Solution) api.Lines {
	owner := invert(s.Match, p.table.Cols)
	return api.Lines{
		Rows: lists.Where(p.table.Rows, func(i int) bool { return s.Match[i] < 0 }),
		Cols: lists.Where(p.table.Cols, func(j int) bool { return owner[j] < 0 }),
	}
}

func restore(p Problem, saved pipeline.Saved) (Solution, error) {
	var proof proof
	if err := saved.ProofInto(&proof); err != nil {
		return Solution{}, err
	}
	potentials, ok := exact.ParseAll(slices.Concat([]string{proof.Total}, proof.Row, proof.Col))
	if !ok {
		return Solution{}, errors.New("the total or a potential is not a number")
	}
	s := Solution{Match: unmatched(p.table.Rows), Total: potentials[0], Row: potentials[1:][:len(proof.Row)], Col: potentials[1+len(proof.Row):]}
	for _, pair := range saved.Pairs {
		if pair.Row < 0 || pair.Row >= len(s.Match) {
			return Solution{}, errors.New("a pair is outside the table")
		}
		s.Match[pair.Row] = pair.Col
	}
	if c := proof.Crowd; c != nil && p.tall() {
		s.Crowd = &Crowd{Members: c.Cols, Partners: c.Rows}
	} else if c != nil {
		s.Crowd = &Crowd{Members: c.Rows, Partners: c.Cols}
	}
	return s, nil
}
