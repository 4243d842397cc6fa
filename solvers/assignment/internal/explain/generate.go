package explain

import "saddle/solvers/internal/contest"

var families = []contest.Family{
	{Name: "random", Make: uniform(maxDebt)},
	{Name: "small", Make: uniform(9)},
	// Many equal cells, and so many optima.
	{Name: "ties", Make: uniform(2)},
	// One row or column outweighs the rest, which drives raw potentials below zero.
	{Name: "heavy-row", Make: heavy(func(i, _ int) int { return i })},
	{Name: "heavy-column", Make: heavy(func(_, j int) int { return j })},
	// Every row wants the same columns, which makes augmenting paths as long as they can be.
	{Name: "products", Make: func(r *contest.Rand, n int) func(i, j int) int64 {
		factor := r.Between(1, max(1, min(9, maxDebt/int64(n*n))))
		return func(i, j int) int64 { return factor * int64(i+1) * int64(j+1) }
	}},
	// Every matching is optimal.
	{Name: "sums", Make: func(r *contest.Rand, n int) func(i, j int) int64 {
		parts := make([]int64, 2*n)
		for k := range parts {
			parts[k] = r.Between(0, maxDebt/2)
		}
		return func(i, j int) int64 { return parts[i] + parts[n+j] }
	}},
	{Name: "extreme", Make: func(r *contest.Rand, _ int) func(i, j int) int64 {
		return func(_, _ int) int64 { return r.Pick(0, 0, 1, maxDebt-1, maxDebt, maxDebt) }
	}},
}

func uniform(most int64) func(*contest.Rand, int) func(i, j int) int64 {
	return func(r *contest.Rand, _ int) func(i, j int) int64 {
		return func(_, _ int) int64 { return r.Between(0, most) }
	}
}

func heavy(along func(i, j int) int) func(*contest.Rand, int) func(i, j int) int64 {
	return func(r *contest.Rand, n int) func(i, j int) int64 {
		chosen := r.Index(n)
		return func(i, j int) int64 {
			if along(i, j) == chosen {
				return maxDebt - r.Between(0, 9)
			}
			return r.Between(0, 9)
		}
	}
}
