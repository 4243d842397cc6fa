package solver

import (
	"cmp"
	"math"
	"math/big"
	"slices"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/lists"
	"saddle/solvers/transport/internal/proof"
)

// solveUnderRules returns the best plan, and the bounds that it is the best within: those of its own open and closed columns.
// Of equally good choices of columns it prefers the fairest, and then that of an earlier plan.
func solveUnderRules(f *forest, ties Ties, progress func(float64)) (s proof.Solution, bounds [][2]*big.Rat) {
	bounds = f.undecided()
	if f.Optional {
		search := newSearch(f, limit.CaseWork, progress)
		if ties.Keep != nil {
			search.dive(f.decided(f.loads(ties.Keep)))
		}
		s.Cases, s.Bound = search.explore(f.undecided(), nil, 1), search.bound
		if search.best != nil {
			bounds = search.best
		}
		if s.Bound != nil && !search.isBetter(s.Bound, search.total) {
			s.Bound = nil
		}
		if ties.FewestWorst && search.best != nil && s.Bound == nil && f.Costs.IsWhole() {
			bounds = fairestColumns(f.Problem, bounds)
		}
	}
	// Without a full plan, columns that stay below their lower bound are closed one by one.
	for {
		r := newRelaxation(f, bounds, progress)
		s.Flows = r.solve(bounds)
		loads := f.loads(s.Flows)
		if sum := f.emptiest(loads); sum != none {
			bounds[sum] = closedBounds()
			continue
		}
		s.Total, s.Potentials, s.Blocks = f.Total(s.Flows), [2][]*big.Rat{}, r.potentials()
		for side, amounts := range f.Amounts {
			s.Potentials[side], s.Blocks = s.Blocks[:amounts.Rows:amounts.Rows], s.Blocks[amounts.Rows:]
		}
		node := f.broken(loads, bounds)
		s.IsPartial = node != none
		if s.IsPartial && !f.Optional {
			s.Cases = []proof.Case{{Potentials: f.clash(s.Flows, loads, bounds, node), IsClash: true}}
		}
		return s, f.decided(loads)
	}
}

// fairestColumns returns the choice of open columns that allows the fewest of the worst cost, then of the next, among
// those that are as good as a given one. For each cost in turn it searches again, with a surcharge on that cost which is
// too small to outweigh what was settled before. No proof rests on this, so it has little work to spend.
func fairestColumns(p Problem, bounds [][2]*big.Rat) [][2]*big.Rat {
	costs, work := p.Costs, limit.TieWork
	routes := lists.Where(costs.Len(), func(route int) bool { return costs.Cell(route).IsNumber() })
	for _, level := range p.levels(routes) {
		isLevel := func(route int) bool { return costs.Float(route) == level }
		count := int64(0)
		for _, flow := range newRelaxation(newForest(p), bounds, func(float64) {}).solve(bounds) {
			if isLevel(flow.Route) {
				count += int64(exact.Float(flow.Amount))
			}
		}
		charged := costs.Blank()
		for _, route := range routes {
			cost := p.Costs.Float(route) * float64(count+1)
			if isLevel(route) {
				cost += float64(proof.Problem{Minimize: p.Minimize}.Worse())
			}
			if math.Abs(cost) >= 1<<53 {
				return bounds
			}
			charged.Cells.Set(route, exact.Cell{Word: int64(cost)})
		}
		charged.Cells.Finalize() // whole numbers have no denominator to outgrow
		p.Costs = charged.Freeze()
		if count > 0 {
			search := newSearch(newForest(p), work, func(float64) {})
			search.dive(bounds)
			search.explore(search.undecided(), nil, 1)
			bounds, work = search.best, work-search.work
		}
	}
	return bounds
}

// LoweredTo returns the problem whose full plans are those like a partial one: they close the same columns, move as
// much, and miss no lower bound by more.
func (p Problem) LoweredTo(partial []proof.Flow) Problem {
	f := newForest(p)
	loads := f.loads(partial)
	bounds, sum := f.decided(loads), 0
	for _, table := range []*exact.Matrix{&p.Amounts[proof.Rows], &p.Amounts[proof.Cols], &p.Bounds} {
		lowered := make([][]*big.Rat, table.Rows)
		for k := range lowered {
			lowered[k] = []*big.Rat{slices.MinFunc([]*big.Rat{bounds[sum][proof.Least], loads[sum]}, exact.Cmp), bounds[sum][proof.Most]}
			sum++
		}
		*table, _ = exact.NewMatrix(lowered) // loads have no denominator that the amounts lack
	}
	p.Optional, p.Moved = false, loads[sum]
	return p
}

func closedBounds() [2]*big.Rat { return [2]*big.Rat{new(big.Rat), new(big.Rat)} }

// optionalSums returns those of the columns that may be closed.
func (f *forest) optionalSums() (sums []int) {
	for j := 0; f.Optional && j < f.Amounts[proof.Cols].Rows; j++ {
		if sum := f.sumOf(proof.Cols, j); f.bounds[sum][proof.Least].Sign() > 0 {
			sums = append(sums, sum)
		}
	}
	return sums
}

// undecided returns the bounds under which optional columns may take anything up to their upper bound.
func (f *forest) undecided() [][2]*big.Rat {
	bounds := slices.Clone(f.bounds)
	for _, sum := range f.optionalSums() {
		bounds[sum][proof.Least] = new(big.Rat)
	}
	return bounds
}

// decided returns the bounds under which the optional columns with a load are open, and the others closed.
func (f *forest) decided(loads []*big.Rat) [][2]*big.Rat {
	bounds := slices.Clone(f.bounds)
	for _, sum := range f.optionalSums() {
		if loads[sum].Sign() == 0 {
			bounds[sum] = closedBounds()
		}
	}
	return bounds
}

// belowLeast returns the optional columns that have a load, but less than their lower bound.
func (f *forest) belowLeast(loads []*big.Rat) []int {
	return slices.DeleteFunc(f.optionalSums(), func(sum int) bool {
		return loads[sum].Sign() == 0 || exact.Cmp(loads[sum], f.bounds[sum][proof.Least]) >= 0
	})
}

// share returns how much of its lower bound a sum has.
func (f *forest) share(loads []*big.Rat, sum int) float64 {
	return exact.Float(loads[sum]) / exact.Float(f.bounds[sum][proof.Least])
}

// emptiest returns the one of those that is furthest from its lower bound, or none.
func (f *forest) emptiest(loads []*big.Rat) int {
	below := f.belowLeast(loads)
	if len(below) == 0 {
		return none
	}
	return slices.MinFunc(below, func(a, b int) int { return cmp.Compare(f.share(loads, a), f.share(loads, b)) })
}
