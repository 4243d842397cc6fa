// Package bottleneck makes the worst cell of a plan as good as it can be, for any problem on a table.
package bottleneck

import (
	"cmp"
	"math"
	"math/big"
	"slices"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/fast"
	"saddle/solvers/internal/lists"
)

// A Result is the best plan on the cells that are no worse than the least bad threshold.
type Result[S any] struct {
	Best S
	// Worst is the worst cell of Best. It is nil if there is no plan at all, or it is empty.
	Worst *big.Rat
	// Failure is what solving gave on the strictly better cells.
	Failure S
}

// Search bisects the cells' values. Solve returns the best plan on a table and the cells that it uses,
// or no cells if there is no plan.
//
// It solves O(log(rows·cols)) times, in expectation.
func Search[S any](m exact.Matrix, minimize bool, solve func(exact.Matrix) (S, []int), progress func(done float64)) Result[S] {
	best, used := solve(m)
	r := Result[S]{Best: best}
	if len(used) == 0 {
		return r
	}
	compare := orderOf(m, minimize)
	worst := slices.MaxFunc(used, compare)
	// The open cells are better than the worst so far, and worse than any threshold that has failed.
	open := lists.Where(m.Len(), func(k int) bool { return m.Cell(k).IsNumber() && compare(k, worst) < 0 })
	first, failed := math.Log1p(float64(len(open))), false
	for len(open) > 0 {
		progress(1 - math.Log1p(float64(len(open)))/first)
		sample := lists.Map(lists.Range(31), func(k int) int { return open[lists.Scatter(k, len(open))] })
		slices.SortFunc(sample, compare)
		pivot := sample[len(sample)/2]
		if s, used := solve(m.Only(func(k int) bool { return compare(k, pivot) <= 0 })); len(used) > 0 {
			r.Best, worst = s, slices.MaxFunc(used, compare)
			open = slices.DeleteFunc(open, func(k int) bool { return compare(k, worst) >= 0 })
		} else {
			r.Failure, failed = s, true
			open = slices.DeleteFunc(open, func(k int) bool { return compare(k, pivot) <= 0 })
		}
	}
	if !failed { // no cell is better than the worst
		r.Failure, _ = solve(m.Only(func(int) bool { return false }))
	}
	r.Worst = m.Number(worst)
	return r
}

// Within returns the cells that are better than a threshold, which is one of them, or, if it is inclusive, as good.
func Within(m exact.Matrix, minimize bool, threshold *big.Rat, inclusive bool) exact.Matrix {
	var cell, bound big.Int
	bound.Mul(threshold.Num(), m.Denominator()).Quo(&bound, threshold.Denom())
	return m.Only(func(k int) bool {
		order := m.Times(&cell, k, m.Denominator()).Cmp(&bound)
		return order == 0 && inclusive || order != 0 && (order < 0) == minimize
	})
}

// orderOf returns an exact comparison of two cells, in which the better is less.
func orderOf(m exact.Matrix, minimize bool) func(a, b int) int {
	floors := make([]int64, m.Len())
	allExact := fast.FittingFixedPoint(m).Floors(floors, 0)
	return func(a, b int) int {
		if !minimize {
			a, b = b, a
		}
		if order := cmp.Compare(floors[a], floors[b]); order != 0 || allExact || m.Cell(a) == m.Cell(b) {
			return order
		}
		return m.Number(a).Cmp(m.Number(b))
	}
}
