// Package amounts verifies a plan that has only supplies and demands to keep to.
package amounts

import (
	"errors"
	"fmt"
	"iter"
	"math/big"
	"slices"

	"saddle/solvers/internal/proofkit"
	"saddle/solvers/internal/proofkit/filter"
	"saddle/solvers/transport/internal/proof"
)

// Verify reports why s is not optimal for p, or nil if it is.
//
// Write each cost as its row's potential, plus its column's, plus a rest. Another plan that moves as much
// differs in its total by each change on a route times its rest, and each change of a row's or column's load times its
// potential. Neither sum can be a gain if no route with a favourable rest has room, none with an unfavourable
// one is in use, and no row or column that can take more has a better potential than one of its side that can spare some.
//
// It takes O(routes + rows + cols) time.
func Verify(p proof.Problem, s proof.Solution) error {
	return verify(p, s, p.Costs.Indices)
}

// VerifyFast gives the verdict of Verify, but on a large, full table spares math/big the routes whose rest is surely no gain.
func VerifyFast(p proof.Problem, s proof.Solution) error {
	if p.Costs.Len() < p.Costs.Rows*p.Costs.Cols || p.Costs.Len() <= proofkit.PlainUpTo {
		return Verify(p, s)
	}
	return verify(p, s, filter.Doubtful(p.Costs, p.Worse(), s.Potentials[proof.Rows], s.Potentials[proof.Cols]))
}

func verify(p proof.Problem, s proof.Solution, routes iter.Seq[int]) error {
	if len(s.Potentials[proof.Rows]) != p.Amounts[proof.Rows].Rows || len(s.Potentials[proof.Cols]) != p.Amounts[proof.Cols].Rows {
		return errors.New("the solution does not have the table's shape")
	}
	if p.HasRules() || s.IsPartial || s.Bound != nil {
		return errors.New("the problem or the solution has rules")
	}
	loads, err := verifyPlan(p, s)
	if err != nil {
		return err
	}
	potentials, common := proofkit.CommonDenominator(slices.Concat(s.Potentials[:]...))
	worse := p.Worse()
	var num, den, sum, a, b big.Int
	// rest returns 1 for an unfavourable rest and -1 for a favourable one, by multiplying across.
	rest := func(route int) int {
		ends := p.Costs.Place(route)
		p.Costs.Read(&num, &den, route)
		sum.Add(potentials[ends[proof.Rows]], potentials[p.Amounts[proof.Rows].Rows+ends[proof.Cols]])
		return worse * proofkit.Times(&a, &num, common).Cmp(proofkit.Times(&b, &sum, &den))
	}
	full := map[int]bool{}
	for _, f := range s.Flows {
		full[f.Route] = p.Once && f.Amount.Cmp(big.NewRat(1, 1)) == 0
		if rest(f.Route) > 0 {
			return fmt.Errorf("route %d is in use, and worse than its potentials", f.Route+1)
		}
	}
	for route := range routes {
		if p.Costs.Cell(route).IsNumber() && rest(route) < 0 && !full[route] {
			return fmt.Errorf("route %d has room, and is better than its potentials", route+1)
		}
	}
	for side, amounts := range p.Amounts {
		var taker, giver *big.Rat // the best potential that can take more, and the worst that can spare some
		for k, x := range s.Potentials[side] {
			if loads[side][k].Cmp(amounts.At(k, proof.Most)) < 0 && (taker == nil || taker.Cmp(x) == worse) {
				taker = x
			}
			if loads[side][k].Cmp(amounts.At(k, proof.Least)) > 0 && (giver == nil || x.Cmp(giver) == worse) {
				giver = x
			}
		}
		if taker != nil && giver != nil && giver.Cmp(taker) == worse {
			return errors.New("a row or column that can take more has a better potential than one that can spare some")
		}
	}
	return nil
}

// verifyPlan checks the flows, and returns each row's and column's load. Unless they meet every amount, the shortage must show that
// no plan does, and that none moves more.
func verifyPlan(p proof.Problem, s proof.Solution) (loads [2][]big.Rat, err error) {
	loads, moved, err := proof.VerifyFlows(p, s)
	if err != nil {
		return loads, err
	}
	unmoved, filled := p.Required()
	unmoved.Sub(unmoved, moved)
	if g := s.Shortage; g != nil {
		if short := Shortfall(p, *g); short.Sign() <= 0 || unmoved.Sign() > 0 && (!filled[g.Side] || short.Cmp(unmoved) != 0) {
			return loads, errors.New("the group does not fall short by what the plan leaves")
		}
	}
	for side, amounts := range p.Amounts {
		for k := 0; k < amounts.Rows && s.Shortage == nil; k++ {
			if unmoved.Sign() > 0 || loads[side][k].Cmp(amounts.At(k, proof.Least)) < 0 {
				return loads, errors.New("the plan leaves an amount unmet")
			}
		}
	}
	return loads, nil
}

// Shortfall returns by how much a group needs more than its routes can bring it. If that is positive, there is no plan.
func Shortfall(p proof.Problem, g proof.Group) *big.Rat {
	own, other := p.Amounts[g.Side], p.Amounts[1-g.Side]
	short, need := new(big.Rat), needOf(p, g.Side)
	member, routes := make([]bool, own.Rows), make([]int64, other.Rows)
	for _, k := range g.Members {
		if 0 <= k && k < own.Rows && !member[k] {
			member[k] = true
			short.Add(short, own.At(k, need))
		}
	}
	for route := range p.Costs.Len() {
		if ends := p.Costs.Place(route); member[ends[g.Side]] && p.Costs.Cell(route).IsNumber() {
			routes[ends[1-g.Side]]++
		}
	}
	for k, count := range routes {
		bring := other.At(k, proof.Most)
		if count == 0 || p.Once && bring.Cmp(big.NewRat(count, 1)) > 0 {
			bring.SetInt64(count)
		}
		short.Sub(short, bring)
	}
	return short
}

// Lack returns by how much the members of a side get less than they need from some flows. Every plan lacks at least the
// Shortfall of any group on that side.
func Lack(p proof.Problem, side int, flows []proof.Flow) *big.Rat {
	own, need := p.Amounts[side], needOf(p, side)
	loads, lack := make([]big.Rat, own.Rows), new(big.Rat)
	for _, f := range flows {
		if 0 <= f.Route && f.Route < p.Costs.Len() {
			load := &loads[p.Costs.Place(f.Route)[side]]
			load.Add(load, f.Amount)
		}
	}
	for k := range loads {
		if short := new(big.Rat).Sub(own.At(k, need), &loads[k]); short.Sign() > 0 {
			lack.Add(lack, short)
		}
	}
	return lack
}

// needOf returns which of their amounts the members of a side must get.
func needOf(p proof.Problem, side int) int {
	if _, filled := p.Required(); filled[side] {
		return proof.Most
	}
	return proof.Least
}
