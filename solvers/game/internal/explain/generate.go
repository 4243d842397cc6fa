package explain

import "saddle/solvers/internal/contest"

var families = []contest.Family{
	{Name: "random", Make: casino(func(r *contest.Rand, _, _, _ int) int64 { return r.Between(0, maxConsolation) })},
	// Every row and column is alike, and the answer is uniform.
	{Name: "ties", Make: casino(func(_ *contest.Rand, _, _, chosen int) int64 { return int64(chosen) % (maxConsolation + 1) })},
	// One row or column pays the most, which takes a probability as near to zero as it can be, and tells the players apart.
	{Name: "heavy-row", Make: casino(func(_ *contest.Rand, i, _, chosen int) int64 { return prizeIf(i == chosen) })},
	{Name: "heavy-column", Make: casino(func(_ *contest.Rand, _, j, chosen int) int64 { return prizeIf(j == chosen) })},
	// As far from symmetric as a table can be, which catches a transposed one.
	{Name: "triangle", Make: casino(func(_ *contest.Rand, i, j, chosen int) int64 { return prizeIf(i < j == (chosen%2 == 0)) })},
	{Name: "extreme", Make: casino(func(r *contest.Rand, _, _, _ int) int64 { return r.Pick(0, maxConsolation) })},
}

// casino makes a family from the prizes off the diagonal, which may single out one row or column chosen at random.
func casino(prize func(r *contest.Rand, i, j, chosen int) int64) func(*contest.Rand, int) func(i, j int) int64 {
	return func(r *contest.Rand, n int) func(i, j int) int64 {
		chosen := r.Index(n)
		return func(i, j int) int64 {
			if i == j {
				return jackpot
			}
			return prize(r, i, j, chosen)
		}
	}
}

func prizeIf(won bool) int64 {
	if won {
		return maxConsolation
	}
	return 0
}
