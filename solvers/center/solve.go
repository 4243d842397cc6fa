package center

import (
	"math/big"
	"slices"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
)

// Solve returns a centre with the least radius, and its proof. The same problem always gives the same solution.
//
// It takes O(n) time.
func Solve(p Problem) Solution { return solve(p, nil) }

func solve(p Problem, _ api.Progress) Solution {
	b := newBox(p)
	s := b.around(b.middle(0), b.middle(1))
	if p.grid {
		even, odd := b.nearest(0), b.nearest(1)
		s = even
		if odd.Radius.Cmp(even.Radius) < 0 {
			s = odd
		}
	}
	// Two points are proof enough if one diagonal alone needs the radius.
	s.Witnesses = slices.Concat(b.ends[0][:], b.ends[1][:])
	for axis := 1; axis >= 0; axis-- {
		if b.reachAlone(axis, p.grid).Cmp(s.Radius) == 0 {
			s.Witnesses = b.ends[axis][:]
		}
	}
	s.Witnesses = slices.Compact(slices.Sorted(slices.Values(s.Witnesses)))
	return s
}

// A box is the span of the points along u (axis 0) and v (axis 1).
type box struct {
	ends      [2][2]int // by axis: the first point with the least value, and the first with the greatest
	low, high [2]*big.Rat
}

func newBox(p Problem) box {
	b := box{ends: extremes(p)}
	for axis, ends := range b.ends {
		b.low[axis], b.high[axis] = p.point(ends[0]).rotated()[axis], p.point(ends[1]).rotated()[axis]
	}
	return b
}

func (b box) middle(axis int) *big.Rat { return half(exact.Add(b.low[axis], b.high[axis])) }

// reach returns the distance along an axis from a place to the farther end.
func (b box) reach(axis int, at *big.Rat) *big.Rat {
	return larger(exact.Sub(b.high[axis], at), exact.Sub(at, b.low[axis]))
}

// reachAlone returns the least reach along an axis, from any place or from a whole one.
func (b box) reachAlone(axis int, whole bool) *big.Rat {
	if whole {
		return b.reach(axis, new(big.Rat).SetInt(exact.Floor(exact.Add(b.middle(axis), big.NewRat(1, 2)))))
	}
	return b.reach(axis, b.middle(axis))
}

// around returns the centre at the given u and v, with the radius that it needs.
func (b box) around(u, v *big.Rat) Solution {
	return Solution{Center: unrotated(u, v), Radius: larger(b.reach(0, u), b.reach(1, v))}
}

// nearest returns the cell nearest to the middle among those whose u and v have the given parity.
func (b box) nearest(parity int) Solution {
	var at [2]*big.Rat
	for axis := range at {
		n := exact.Floor(half(exact.Add(b.middle(axis), exact.Int(1-parity))))
		at[axis] = new(big.Rat).SetInt(n.Add(n.Lsh(n, 1), big.NewInt(int64(parity))))
	}
	return b.around(at[0], at[1])
}

func larger(a, b *big.Rat) *big.Rat {
	if a.Cmp(b) < 0 {
		return b
	}
	return a
}
