// Package solver finds the Manhattan centre of a set of points.
//
// With u = x + y and v = x − y, the Manhattan distance is the larger of |Δu| and |Δv|,
// and a grid cell is a pair of integers u and v of equal parity.
package solver

import (
	"slices"

	"saddle/solvers/center/internal/proof"
	"saddle/solvers/internal/exact"
)

// Solve returns a centre with the least radius, and its proof.
//
// It takes O(n) time.
func Solve(points exact.Matrix, grid bool) proof.Solution {
	b := NewBox(points)
	s := b.Around(b.Middle(0), b.Middle(1))
	if grid {
		even, odd := b.Nearest(0), b.Nearest(1)
		s = even
		if odd.Radius.Cmp(even.Radius) < 0 {
			s = odd
		}
	}
	// Two points are proof enough if one diagonal alone needs the radius.
	s.Witnesses = slices.Concat(b.Ends[0][:], b.Ends[1][:])
	for axis := 1; axis >= 0; axis-- {
		if b.reachAlone(axis, grid).Cmp(s.Radius) == 0 {
			s.Witnesses = b.Ends[axis][:]
		}
	}
	s.Witnesses = slices.Compact(slices.Sorted(slices.Values(s.Witnesses)))
	return s
}
