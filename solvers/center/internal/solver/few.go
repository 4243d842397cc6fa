package solver

import (
	"math/big"
	"slices"

	"saddle/solvers/center/internal/proof"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
)

// Few is the Diamond of a few of a problem's points, worked in fractions. Axis 0 is u, and axis 1 is v.
type Few struct {
	Problem
	Members []int
}

func (f Few) along(axis, k int) *big.Rat { return Rotate(f.Point(k))[axis] }

// reach returns the greatest weighted distance from a place along an axis.
func (f Few) reach(axis int, at *big.Rat) *big.Rat {
	return slices.MaxFunc(lists.Map(f.Members, func(k int) *big.Rat {
		return exact.Mul(f.Weight(k), exact.Abs(exact.Sub(f.along(axis, k), at)))
	}), exact.Cmp)
}

// smallest returns the least reach along an axis, with the place for both u and v of its centre.
// Some two points set it, whose weighted distances are equal at their weighted mean.
func (f Few) smallest(axis int) proof.Solution {
	at, cost, witnesses := f.along(axis, f.Members[0]), new(big.Rat), f.Members[:1]
	for place, i := range f.Members {
		for _, j := range f.Members[:place] {
			way := exact.Quo(exact.Mul(exact.Sub(f.along(axis, j), f.along(axis, i)), f.Weight(j)), exact.Add(f.Weight(i), f.Weight(j)))
			if both := exact.Mul(exact.Abs(way), f.Weight(i)); both.Cmp(cost) > 0 {
				at, cost, witnesses = exact.Add(f.along(axis, i), way), both, []int{j, i}
			}
		}
	}
	return proof.Solution{Center: unrotate(at, at), Cost: cost, Witnesses: witnesses}
}

// Middle returns the place with the least reach along an axis.
func (f Few) Middle(axis int) *big.Rat { return f.smallest(axis).Center.X }

// nearest returns the integer of a parity with the least reach along an axis; the greater, if two tie.
func (f Few) nearest(axis, parity int) *big.Rat {
	below := whole(exact.Floor(half(exact.Sub(f.Middle(axis), exact.Int(parity)))))
	below = exact.Add(exact.Add(below, below), exact.Int(parity))
	above := exact.Add(below, exact.Int(2))
	if f.reach(axis, below).Cmp(f.reach(axis, above)) < 0 {
		return below
	}
	return above
}

// Around returns the centre at the given u and v, with the radius that it needs.
func (f Few) Around(u, v *big.Rat) proof.Solution {
	return proof.Solution{Center: unrotate(u, v), Cost: slices.MaxFunc([]*big.Rat{f.reach(0, u), f.reach(1, v)}, exact.Cmp)}
}

// Nearest returns the best cell among those whose u and v have the given parity.
func (f Few) Nearest(parity int) proof.Solution {
	return f.Around(f.nearest(0, parity), f.nearest(1, parity))
}

// end returns the lower (side 0) or the upper end of the places along an axis whose reach is within
// a radius, and the first point that sets it.
func (f Few) end(axis, side int, radius *big.Rat) (k int, at *big.Rat) {
	outward := 2*side - 1
	for _, member := range slices.Sorted(slices.Values(f.Members)) {
		own := exact.Add(f.along(axis, member), exact.Mul(exact.Int(outward), exact.Quo(radius, f.Weight(member))))
		if at == nil || at.Cmp(own) == outward {
			k, at = member, own
		}
	}
	return k, at
}

// Solve returns a centre with the least radius, and its proof.
func (f Few) Solve() proof.Solution {
	s := f.Around(f.Middle(0), f.Middle(1))
	if f.Grid {
		s = slices.MinFunc([]proof.Solution{f.Nearest(0), f.Nearest(1)}, func(a, b proof.Solution) int { return a.Cost.Cmp(b.Cost) })
	}
	for axis := range 2 {
		first, _ := f.end(axis, 0, s.Cost)
		second, _ := f.end(axis, 1, s.Cost)
		s.Witnesses = append(s.Witnesses, first, second)
		// Two points are proof enough if one diagonal alone needs the radius.
		if f.reachAlone(axis).Cmp(s.Cost) == 0 {
			s.Witnesses = []int{first, second}
			break
		}
	}
	s.Witnesses = slices.Compact(slices.Sorted(slices.Values(s.Witnesses)))
	return s
}

// reachAlone returns the least reach along an axis: from any place, or on the grid from a whole one.
func (f Few) reachAlone(axis int) *big.Rat {
	if !f.Grid {
		return f.reach(axis, f.Middle(axis))
	}
	return slices.MinFunc([]*big.Rat{f.reach(axis, f.nearest(axis, 0)), f.reach(axis, f.nearest(axis, 1))}, exact.Cmp)
}
