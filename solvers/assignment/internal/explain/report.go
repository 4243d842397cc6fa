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
	res.Shortage = present.Shortage(p.source.Names, wants(left.Rows), wants(left.Cols))
	proved := Proof{Total: res.Value, Row: exact.Strings(s.Row, exact.String), Col: exact.Strings(s.Col, exact.String)}
	proved.Violator, proved.Below = p.linesOf(s.Violator), p.linesOf(s.below)
	switch {
	case s.Violator != nil:
		res.Value, res.Decimal = api.Infeasible, api.Infeasible
		partial := message.New("assignment.why.partial", "n", len(res.Pairs), "total", p.brief(s.Total))
		if s.worst != nil {
			partial = message.New("assignment.why.partialWorst", "n", len(res.Pairs), "worst", p.brief(s.worst), "total", p.brief(s.Total))
		}
		res.Why = []message.Message{whyInfeasible(p, s.Violator), partial}
	case res.Contest:
		res.Why = []message.Message{message.New("assignment.why.contest", "n", len(res.Pairs), "total", p.brief(s.Total))}
	case p.minimize:
		res.Why = []message.Message{message.New("assignment.why.min", "total", p.brief(s.Total))}
	default:
		res.Why = []message.Message{message.New("assignment.why.max", "total", p.brief(s.Total))}
	}
	if s.worst != nil {
		res.Worst, res.WorstDecimal = s.worst.RatString(), p.source.Notation.Approx(s.worst)
	}
	if s.worst != nil && s.Violator == nil {
		res.Why = append(present.WhyWorst(p.brief(s.worst), whyInfeasible(p, s.below)), res.Why...)
	}
	res.Proof = proved
	return res
}

func (p Problem) linesOf(violator *proof.HallViolator) *api.Lines {
	switch {
	case violator == nil:
		return nil
	case p.tall():
		return &api.Lines{Rows: violator.Partners, Cols: violator.Members}
	}
	return &api.Lines{Rows: violator.Members, Cols: violator.Partners}
}

func (p Problem) violatorOf(lines *api.Lines) *proof.HallViolator {
	switch {
	case lines == nil:
		return nil
	case p.tall():
		return &proof.HallViolator{Members: lines.Cols, Partners: lines.Rows}
	}
	return &proof.HallViolator{Members: lines.Rows, Partners: lines.Cols}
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
	owner := lists.Invert(s.Match, p.table.Cols)
	return api.Lines{
		Rows: lists.Where(p.table.Rows, func(i int) bool { return s.Match[i] < 0 }),
		Cols: lists.Where(p.table.Cols, func(j int) bool { return owner[j] < 0 }),
	}
}

// wants returns some rows or columns that are left over as those that get 0 of 1.
func wants(left []int) []present.Want {
	zero, one := exact.Int(0), exact.Int(1)
	return lists.Map(left, func(k int) present.Want { return present.Want{Index: k, Gets: zero, Needs: one} })
}

func restore(p Problem, saved pipeline.Saved) (Solution, error) {
	var proved Proof
	if err := saved.ProofInto(&proved); err != nil {
		return Solution{}, err
	}
	numbers, ok := exact.ParseAll(slices.Concat([]string{proved.Total}, proved.Row, proved.Col))
	if !ok {
		return Solution{}, errors.New("the total or a potential is not a number")
	}
	total, potentials, n := numbers[0], numbers[1:], len(proved.Row)
	s := proof.Solution{Match: solver.Unmatched(p.table.Rows), Total: total, Row: potentials[:n], Col: potentials[n:]}
	for _, pair := range saved.Pairs {
		if pair.Row < 0 || pair.Row >= len(s.Match) {
			return Solution{}, errors.New("a pair is outside the table")
		}
		s.Match[pair.Row] = pair.Col
	}
	s.Violator = p.violatorOf(proved.Violator)
	return Solution{s, exact.Parse(saved.Worst), p.violatorOf(proved.Below)}, nil
}
