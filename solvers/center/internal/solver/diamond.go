package solver

import (
	"math/big"
	"slices"

	"saddle/solvers/center/internal/proof"
	"saddle/solvers/internal/exact"
)

// A Diamond is the Case in which a place costs its greatest weighted Manhattan distance.
//
// With u = x + y and v = x − y, that distance is the larger of |Δu| and |Δv|, so each axis is a problem
// of its own. A grid cell is a pair of integers u and v of equal parity.
type Diamond struct{ sites }

// NewDiamond returns that case of a problem. Without weights, only the four extreme points can be the farthest.
func NewDiamond(p Problem) Case {
	if p.IsWeighted() {
		return Diamond{sitesOf(p)}
	}
	ends := Extremes(p.Points)
	return Diamond{sitesAt(p, slices.Concat(ends[0][:], ends[1][:]))}
}

// Solve implements Case.
func (d Diamond) Solve() proof.Solution {
	return d.bySampling(manhattan, func(few sites) proof.Solution { return Diamond{few}.solveShuffled() })
}

func (d Diamond) solveShuffled() proof.Solution {
	few := Few{Problem: d.Problem}
	for axis, m := range []metric{alongU, alongV} {
		few.Members = append(few.Members, d.enclose(m, func(members []int) proof.Solution {
			return Few{d.Problem, members}.smallest(axis)
		}).Witnesses...)
	}
	if !d.IsWeighted() { // of points that tie, the first is then the witness
		few.Members = d.indices()
	}
	// Those fix the middle. Each cell next to it may have another farthest point.
	for {
		s := few.Solve()
		k, cost := d.farthest(s.Center, manhattan)
		if cost.Cmp(s.Cost) == 0 {
			return s
		}
		few.Members = append(few.Members, k)
	}
}

func (d Diamond) indices() (members []int) {
	for _, s := range d.list {
		members = append(members, s.index)
	}
	return members
}

// Price implements Case.
func (d Diamond) Price(at Point) Price {
	k, cost := d.farthest(at, manhattan)
	way := minus(at, d.Point(k))
	slope := func(x *big.Rat) *big.Rat { return exact.Mul(d.Weight(k), exact.Int(x.Sign())) }
	return Price{Cost: cost, slope: pointAt(slope(way.X), slope(way.Y)), Farthest: k}
}

// Optima implements Case. They are a box of u and v. Each end is where some point's reach ends,
// and it is found by going in from the end of one that does not reach so far (Dinkelbach, 1967).
func (d Diamond) Optima(s proof.Solution) Region {
	var ends [2][2]*big.Rat
	for axis, m := range []metric{alongU, alongV} {
		for side := range 2 {
			few := Few{d.Problem, slices.Clone(s.Witnesses)}
			for settled := false; !settled; {
				_, ends[side][axis] = few.end(axis, side, s.Cost)
				k, cost := d.farthest(unrotate(ends[side][axis], ends[side][axis]), m)
				few.Members, settled = append(few.Members, k), cost.Cmp(s.Cost) <= 0
			}
		}
	}
	low, high := ends[0], ends[1]
	var lattices [][2]run
	for parity := uint(0); d.Grid && parity < 2; parity++ {
		lattices = append(lattices, [2]run{runWithin(low[0], high[0], 2, parity), runWithin(low[1], high[1], 2, parity)})
	}
	return regionOf(low, high, unrotate, lattices...)
}
