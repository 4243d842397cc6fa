package solver

import (
	"math/big"
	"slices"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
	"saddle/solvers/transport/internal/proof"
)

// Ties says how to choose among plans with the best total. Its fields count in their order.
type Ties struct {
	// FewestWorst asks for the fewest of the worst cost, then of the next worst, and so on.
	FewestWorst bool
	// Keep is an earlier plan, to be changed least.
	Keep []proof.Flow
	// EvenLoads asks for the least sum of the squares of the rows' and columns' loads. Every flow must be 0 or 1.
	EvenLoads bool
	// Orders, if there are any, are those in which the solver meets the rows and the columns. They are a draw.
	Orders *[2][]int
}

// mostLevels bounds the costs that are counted one by one. No survey has more choices.
const mostLevels = 32

// HasAny reports whether the ties ask for anything.
func (t Ties) HasAny() bool { return t.needFace() || t.Orders != nil }

func (t Ties) needFace() bool { return t.FewestWorst || t.Keep != nil || t.EvenLoads }

// breakIn returns the plan of a face that the ties ask for.
func (t Ties) breakIn(f *face) []proof.Flow {
	if t.FewestWorst {
		var routes []int
		for _, l := range f.links {
			if l.route != none {
				routes = append(routes, int(l.route))
			}
		}
		for _, level := range f.levels(routes) {
			f.settle(func(l link, _ *big.Rat) (int64, *big.Rat) {
				if l.route != none && f.Costs.Float(int(l.route)) == level {
					return 1, nil
				}
				return 0, nil
			}, false)
		}
	}
	if t.Keep != nil {
		f.settle(distanceFrom(t.Keep), false)
	}
	if t.EvenLoads {
		f.spread()
	}
	return f.flows()
}

// levels returns the costs of some routes whose counts may differ among equally good plans, the worst first. The counts
// of the best two follow from the others, the total and the amount moved.
func (p Problem) levels(routes []int) []float64 {
	levels := lists.Map(routes, p.Costs.Float)
	slices.Sort(levels)
	levels = slices.Compact(levels)
	if p.Minimize {
		slices.Reverse(levels)
	}
	return levels[:max(0, min(len(levels)-2, mostLevels))]
}

// distanceFrom returns the slope of how much a plan differs from an earlier one.
func distanceFrom(earlier []proof.Flow) slope {
	amounts := map[int32]*big.Rat{}
	for _, flow := range earlier {
		amounts[int32(flow.Route)] = flow.Amount
	}
	return func(l link, from *big.Rat) (int64, *big.Rat) {
		switch before := amounts[l.route]; {
		case l.route == none:
			return 0, nil
		case before != nil && exact.Cmp(from, before) < 0:
			return -1, before
		}
		return 1, nil
	}
}

// spread evens out the loads. The unit that brings a row or column from k to k + 1 costs k.
func (f *face) spread() {
	routes := make([]int, len(f.bounds))
	for _, l := range f.links {
		for side := 0; side < len(f.Amounts) && l.route != none; side++ {
			routes[f.sumOf(side, f.Costs.Place(int(l.route))[side])]++
		}
	}
	isRowOrColumn := func(l link) bool { return f.sideOf(l.sum) != none }
	loads := lists.Where(len(f.links), func(k int) bool { return isRowOrColumn(f.links[k]) })
	if len(loads) == 0 {
		return
	}
	for _, k := range loads { // a load changes by at most one for each of its routes
		l := &f.links[k]
		l.least = slices.MaxFunc([]*big.Rat{l.least, exact.Sub(l.flow, exact.Int(routes[l.sum]))}, exact.Cmp)
		l.most = slices.MinFunc([]*big.Rat{l.most, exact.Add(l.flow, exact.Int(routes[l.sum]))}, exact.Cmp)
	}
	f.settle(func(l link, from *big.Rat) (int64, *big.Rat) {
		if !isRowOrColumn(l) {
			return 0, nil
		}
		return from.Num().Int64(), exact.Add(from, exact.Int(1))
	}, false)
}
