// Package rules verifies a plan under limits on blocks, or with optional columns.
package rules

import (
	"errors"
	"fmt"
	"math/big"
	"slices"

	"saddle/solvers/internal/plain"
	"saddle/solvers/transport/internal/proof"
)

// Verify reports why s is not optimal for p, or nil if it is.
//
// Call each row, column and block, and the whole table, a sum, and give each sum a potential. A cost is the potentials
// of the sums that hold its cell, plus a rest. So a plan's total is each sum's load times its potential, plus each flow
// times its rest, and it is no better than if each of those terms were at the better of its two bounds.
// A plan that reaches this bound is the best. If with all costs at 0 the bound is still worse than 0, there is no plan.
//
// An optional column is closed or open. The cases split on that until each has such a bound.
//
// It takes O(leaves · (routes + sums)) time.
func Verify(p proof.Problem, s proof.Solution) error {
	all := newSums(p)
	like, isFull, err := all.like(s)
	if err != nil {
		return err
	}
	if s.Shortage != nil || isFull == s.IsPartial {
		return errors.New("the plan is not as full as it is said to be")
	}
	if !all.bounded(like, slices.Concat(s.Potentials[proof.Rows], s.Potentials[proof.Cols], s.Blocks), s.Total) {
		return errors.New("the potentials do not bound the total")
	}
	switch {
	case s.IsPartial:
		return all.verifyCases(s.Cases, nil)
	case s.Bound != nil:
		return all.verifyCases(s.Cases, s.Bound)
	case p.Optional:
		return all.verifyCases(s.Cases, s.Total)
	}
	return nil
}

// Refutes reports whether some cases show that a problem with rules has no plan.
func Refutes(p proof.Problem, cases []proof.Case) bool {
	return newSums(p).verifyCases(cases, nil) == nil
}

// RefutesLike reports whether a clash shows that no plan like a partial one keeps to some of the routes.
func RefutesLike(p proof.Problem, partial proof.Solution, routes plain.Table, clash []proof.Case) bool {
	all := newSums(p)
	like, _, err := all.like(partial)
	all.Costs = routes
	return err == nil && len(clash) == 1 && all.bounded(like, clash[0].Potentials, nil)
}

// sums numbers the rows, the columns, the blocks and the whole table, in that order.
type sums struct {
	proof.Problem
	bounds [][2]*big.Rat
	// blocks lists those that hold each route, from its start up to the next route's.
	starts, blocks []int32
	// isWhole reports that columns are optional, all costs and bounds are integers, and no block crosses both sides' groups.
	isWhole bool
}

func newSums(p proof.Problem) sums {
	all := sums{Problem: p, starts: make([]int32, 1, p.Costs.Len()+1)}
	for _, table := range []plain.Table{p.Amounts[proof.Rows], p.Amounts[proof.Cols], p.Bounds} {
		for k := range table.Rows {
			all.bounds = append(all.bounds, [2]*big.Rat{table.At(k, proof.Least), table.At(k, proof.Most)})
		}
	}
	required, _ := p.Required()
	all.bounds = append(all.bounds, [2]*big.Rat{required, required})

	numbers, kinds := map[proof.Block][]int32{}, [][2]proof.ScopeKind{}
	for k := range p.Blocks.Len() {
		block := p.Blocks.At(k)
		numbers[block] = append(numbers[block], int32(p.Amounts[proof.Rows].Rows+p.Amounts[proof.Cols].Rows+k))
		if kind := [2]proof.ScopeKind{block[proof.Rows].Kind, block[proof.Cols].Kind}; !slices.Contains(kinds, kind) {
			kinds = append(kinds, kind)
		}
	}
	all.isWhole = p.Optional && !slices.Contains(kinds, [2]proof.ScopeKind{proof.OneGroup, proof.OneGroup}) &&
		!slices.ContainsFunc(all.bounds, func(b [2]*big.Rat) bool { return !b[proof.Least].IsInt() || !b[proof.Most].IsInt() })
	for route := range p.Costs.Len() {
		ends := p.Costs.Place(route)
		all.isWhole = all.isWhole && (!p.Costs.Cell(route).IsNumber() || p.Costs.Number(route).IsInt())
		for _, kind := range kinds {
			all.blocks = append(all.blocks, numbers[proof.Block{scopeOf(p, proof.Rows, ends[proof.Rows], kind[proof.Rows]), scopeOf(p, proof.Cols, ends[proof.Cols], kind[proof.Cols])}]...)
		}
		all.starts = append(all.starts, int32(len(all.blocks)))
	}
	return all
}

// scopeOf returns the scope of some kind that holds a row or column.
func scopeOf(p proof.Problem, side, k int, kind proof.ScopeKind) proof.Scope {
	switch kind {
	case proof.Single:
		return proof.Scope{Kind: kind, Index: k}
	case proof.OneGroup:
		return proof.Scope{Kind: kind, Index: p.Groups[side].At(k)}
	}
	return proof.Scope{}
}

func (all sums) blocksOf(route int) []int32 { return all.blocks[all.starts[route]:all.starts[route+1]] }

func (all sums) isOptional(k int) bool {
	col := k - all.Amounts[proof.Rows].Rows
	return all.Optional && 0 <= col && col < all.Amounts[proof.Cols].Rows && all.bounds[k][proof.Least].Sign() > 0
}

// like returns the bounds of the plans that close the same columns as one, move as much, and miss no lower bound by more.
func (all sums) like(s proof.Solution) (bounds [][2]*big.Rat, isFull bool, err error) {
	sideLoads, moved, err := proof.VerifyFlows(all.Problem, s)
	if err != nil {
		return nil, false, err
	}
	loads := slices.Concat(sideLoads[proof.Rows], sideLoads[proof.Cols], make([]big.Rat, all.Blocks.Len()), []big.Rat{*moved})
	for _, f := range s.Flows {
		for _, k := range all.blocksOf(f.Route) {
			loads[k].Add(&loads[k], f.Amount)
		}
	}
	bounds, isFull = slices.Clone(all.bounds), true
	for k := range bounds {
		switch load := &loads[k]; {
		case load.Cmp(bounds[k][proof.Most]) > 0:
			return nil, false, fmt.Errorf("sum %d is above its upper bound", k+1)
		case all.isOptional(k) && load.Sign() == 0:
			bounds[k] = [2]*big.Rat{load, load}
		case load.Cmp(bounds[k][proof.Least]) < 0:
			bounds[k][proof.Least], isFull = load, false
		}
	}
	bounds[len(bounds)-1] = [2]*big.Rat{moved, moved}
	return bounds, isFull, nil
}

// undecided returns the bounds that hold whether optional columns are closed or open.
func (all sums) undecided() [][2]*big.Rat {
	bounds := slices.Clone(all.bounds)
	for k := range bounds {
		if all.isOptional(k) {
			bounds[k][proof.Least] = new(big.Rat)
		}
	}
	return bounds
}

// verifyCases checks that no case has a plan that is better than a total or, without a total, any plan.
func (all sums) verifyCases(cases []proof.Case, total *big.Rat) error {
	zero, bounds := new(big.Rat), all.undecided()
	var walk func(depth int) bool
	walk = func(depth int) bool {
		if len(cases) == 0 || depth > all.Amounts[proof.Cols].Rows {
			return false
		}
		c, k := cases[0], all.Amounts[proof.Rows].Rows+cases[0].Column
		cases = cases[1:]
		switch {
		case c.Potentials != nil && c.IsClash:
			return all.bounded(bounds, c.Potentials, nil)
		case c.Potentials != nil:
			return total != nil && all.bounded(bounds, c.Potentials, total)
		case !all.isOptional(k):
			return false
		}
		undecided := bounds[k]
		bounds[k] = [2]*big.Rat{zero, zero}
		holds := walk(depth + 1)
		bounds[k] = all.bounds[k]
		holds = holds && walk(depth+1)
		bounds[k] = undecided
		return holds
	}
	if !walk(0) || len(cases) > 0 {
		return errors.New("the cases do not rule out every better plan")
	}
	return nil
}
