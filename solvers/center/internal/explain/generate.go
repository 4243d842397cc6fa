package explain

import "saddle/solvers/internal/contest"

var families = []contest.Family{
	{Name: "random", Make: uniform(-maxGenerated, maxGenerated)},
	{Name: "small", Make: uniform(-9, 9)},
	// Many points in the same place.
	{Name: "ties", Make: uniform(0, 1)},
	// Sums that are negative and often odd, where division toward zero rounds the wrong way.
	{Name: "negative-odd", Make: uniform(-19, -1)},
	// The corners of a square with an odd side, and points inside it: the middle falls between cells.
	{Name: "parity", Make: func(r *contest.Rand, _ int) func(i, j int) int64 {
		corner, side := [2]int64{r.Between(-9, 9), r.Between(-9, 9)}, 2*r.Between(0, 4)+1
		return func(i, j int) int64 {
			if i < 4 {
				return corner[j] + side*int64(i>>j&1)
			}
			return corner[j] + r.Between(0, side)
		}
	}},
	// All on one diagonal, so that one span is zero and many cells are optimal.
	{Name: "diagonal", Make: func(r *contest.Rand, _ int) func(i, j int) int64 {
		slope, offset, x := r.Pick(-1, 1), r.Between(-9, 9), int64(0)
		return func(_, j int) int64 {
			if j == 0 {
				x = r.Between(-999, 999)
				return x
			}
			return slope*x + offset
		}
	}},
	// Near the corners of the range, where sums overflow 32 bits.
	{Name: "extreme", Make: func(r *contest.Rand, _ int) func(i, j int) int64 {
		return func(_, _ int) int64 { return r.Pick(-1, 1) * (maxGenerated - r.Between(0, 3)) }
	}},
}

func uniform(lo, hi int64) func(*contest.Rand, int) func(i, j int) int64 {
	return func(r *contest.Rand, _ int) func(i, j int) int64 {
		return func(_, _ int) int64 { return r.Between(lo, hi) }
	}
}
