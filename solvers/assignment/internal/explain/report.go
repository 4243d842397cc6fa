package explain

import (
	"errors"
	"slices"

	"saddle/solvers/assignment/internal/proof"
	"saddle/solvers/assignment/internal/solver"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/pipeline"
	"saddle/solvers/internal/present"
)

func report(p Problem, s Solution) api.Response {
	res := present.Valued(s.Total, p.source.Notation)
	left := leftOver(p, s)
	res.Sense, res.Contest = api.Sense(p.minimize), p.contest && !p.minimize
	res.Pairs, res.Unmatched, res.Names = p.pairs(s.Match), &left, p.source.Names.OrNil()
	proved := Proof{Total: res.Value, Row: exact.Strings(s.Row, exact.String), Col: exact.Strings(s.Col, exact.String)}
	switch {
	case s.Violator != nil:
		res.Value, res.Decimal = infeasible, infeasible
		res.Why = []message.Message{whyInfeasible(p, s.Violator), message.New("assignment.why.partial", "n", len(res.Pairs), "total", p.source.Notation.Brief(s.Total))}
		proved.Violator = &api.Lines{Rows: s.Violator.Members, Cols: s.Violator.Partners}
		if p.tall() {
			proved.Violator = &api.Lines{Rows: s.Violator.Partners, Cols: s.Violator.Members}
		}
	case res.Contest:
		res.Why = []message.Message{message.New("assignment.why.contest", "n", len(res.Pairs), "total", p.source.Notation.Brief(s.Total))}
	case p.minimize:
		res.Why = []message.Message{message.New("assignment.why.min", "total", p.source.Notation.Brief(s.Total))}
	default:
		res.Why = []message.Message{message.New("assignment.why.max", "total", p.source.Notation.Brief(s.Total))}
	}
	res.Proof = proved
	return res
}

// whyInfeasible names the group that has too few partners.
func whyInfeasible(p Problem, violator *proof.HallViolator) message.Message {
	member, partner := p.source.Names.Row, p.source.Names.Col
	if p.tall() {
		member, partner = partner, member
	}
	n, members := len(violator.Members), message.List(violator.Members, member)
	k, partners := len(violator.Partners), message.List(violator.Partners, partner)
	switch {
	case p.tall() && k == 0:
		return message.New("assignment.why.crowdedColsNone", "n", n, "members", members, "k", k, "partners", partners)
	case p.tall():
		return message.New("assignment.why.crowdedCols", "n", n, "members", members, "k", k, "partners", partners)
	case k == 0:
		return message.New("assignment.why.crowdedRowsNone", "n", n, "members", members, "k", k, "partners", partners)
	}
	return message.New("assignment.why.crowdedRows", "n", n, "members", members, "k", k, "partners", partners)
}

func leftOver(p Problem, s Solution) api.Lines {
	owner := solver.Invert(s.Match, p.table.Cols)
	return api.Lines{
		Rows: lists.Where(p.table.Rows, func(i int) bool { return s.Match[i] < 0 }),
		Cols: lists.Where(p.table.Cols, func(j int) bool { return owner[j] < 0 }),
	}
}

func restore(p Problem, saved pipeline.Saved) (Solution, error) {
	var proved Proof
	if err := saved.ProofInto(&proved); err != nil {
		return Solution{}, err
	}
	potentials, ok := exact.ParseAll(slices.Concat([]string{proved.Total}, proved.Row, proved.Col))
	if !ok {
		return Solution{}, errors.New("the total or a potential is not a number")
	}
	s := Solution{Match: solver.Unmatched(p.table.Rows), Total: potentials[0], Row: potentials[1:][:len(proved.Row)], Col: potentials[1+len(proved.Row):]}
	for _, pair := range saved.Pairs {
		if pair.Row < 0 || pair.Row >= len(s.Match) {
			return Solution{}, errors.New("a pair is outside the table")
		}
		s.Match[pair.Row] = pair.Col
	}
	if c := proved.Violator; c != nil && p.tall() {
		s.Violator = &proof.HallViolator{Members: c.Cols, Partners: c.Rows}
	} else if c != nil {
		s.Violator = &proof.HallViolator{Members: c.Rows, Partners: c.Cols}
	}
	return s, nil
}
