package explain

import (
	"errors"
	"math/big"
	"slices"
	"strings"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/pipeline"
	"saddle/solvers/transport/internal/proof"
)

// This file writes a solution's proof into a response, and reads it back.

func proofOf(s Solution) Proof {
	return Proof{
		Total: s.Total.RatString(), Row: exact.Strings(s.Potentials[rows], exact.String), Col: exact.Strings(s.Potentials[cols], exact.String),
		Shortage: linesOf(s.Shortage), Below: linesOf(s.below),
		Blocks: exact.Strings(s.Blocks, exact.String), Cases: writeCases(s.Cases), CasesBelow: writeCases(s.casesBelow),
	}
}

func writeCases(cases []proof.Case) (written []Case) {
	for _, c := range cases {
		if c.Potentials == nil {
			written = append(written, Case{Column: &c.Column})
		} else {
			written = append(written, Case{Potentials: strings.Join(exact.Strings(c.Potentials, exact.String), " "), Clash: c.IsClash})
		}
	}
	return written
}

// readCases leaves any leaf that it cannot read without potentials, which the verifier then refuses.
func readCases(written []Case) (cases []proof.Case) {
	for _, c := range written {
		if c.Column != nil {
			cases = append(cases, proof.Case{Column: *c.Column})
			continue
		}
		potentials, _ := exact.ParseAll(strings.Fields(c.Potentials))
		cases = append(cases, proof.Case{Column: -1, Potentials: potentials, IsClash: c.Clash})
	}
	return cases
}

func linesOf(g *proof.Group) *api.Lines {
	switch {
	case g == nil:
		return nil
	case g.Side == rows:
		return &api.Lines{Rows: g.Members, Cols: []int{}}
	}
	return &api.Lines{Rows: []int{}, Cols: g.Members}
}

func groupOf(lines *api.Lines) *proof.Group {
	switch {
	case lines == nil:
		return nil
	case len(lines.Cols) == 0:
		return &proof.Group{Side: rows, Members: lines.Rows}
	}
	return &proof.Group{Side: cols, Members: lines.Cols}
}

func restore(p Problem, saved pipeline.Saved) (s Solution, err error) {
	var proved Proof
	if err := saved.ProofInto(&proved); err != nil {
		return s, err
	}
	numbers, ok := exact.ParseAll(slices.Concat([]string{proved.Total}, proved.Row, proved.Col, proved.Blocks))
	if !ok {
		return s, errors.New("the total or a potential is not a number")
	}
	s.Total, s.Potentials = numbers[0], [2][]*big.Rat{numbers[1:][:len(proved.Row)], numbers[1+len(proved.Row):][:len(proved.Col)]}
	s.Blocks, s.Cases, s.casesBelow = numbers[len(numbers)-len(proved.Blocks):], readCases(proved.Cases), readCases(proved.CasesBelow)
	s.IsPartial, s.Bound = p.HasRules() && saved.Value == api.Infeasible, exact.Parse(saved.Bound)
	s.Shortage, s.worst, s.below = groupOf(proved.Shortage), exact.Parse(saved.Worst), groupOf(proved.Below)
	amounts := map[int]*big.Rat{}
	for _, f := range saved.Flows {
		if f.Row < 0 || f.Col < 0 || p.route(f.Row, f.Col) < 0 || exact.Parse(f.Amount) == nil {
			return s, errors.New("a flow is no amount on a route")
		}
		amounts[p.route(f.Row, f.Col)] = exact.Parse(f.Amount)
	}
	s.Flows = flowsOf(amounts)
	for _, g := range []*proof.Group{s.Shortage, s.below} {
		if g != nil && slices.ContainsFunc(g.Members, func(k int) bool { return k < 0 || k >= p.count(g.Side) }) {
			return s, errors.New("a group is outside the table")
		}
	}
	return s, nil
}
