package jv

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"saddle/solvers/internal/plain"
)

// textbook is the plain method, with no shortlists, heap or auction. It returns the least total.
func textbook(cost []int64, n, m int) int64 {
	u, v, owner := make([]int64, n+1), make([]int64, m+1), make([]int, m+1)
	for row := 1; row <= n; row++ {
		dist, from, done := slices.Repeat([]int64{math.MaxInt64}, m+1), make([]int, m+1), make([]bool, m+1)
		j := 0
		for owner[0] = row; owner[j] != 0; {
			i, step, next := owner[j], int64(math.MaxInt64), 0
			done[j] = true
			for k := 1; k <= m; k++ {
				if d := cost[(i-1)*m+k-1] - u[i] - v[k]; !done[k] && d < dist[k] {
					dist[k], from[k] = d, j
				}
				if !done[k] && dist[k] < step {
					step, next = dist[k], k
				}
			}
			for k := range dist {
				if done[k] {
					u[owner[k]], v[k] = u[owner[k]]+step, v[k]-step
				} else {
					dist[k] -= step
				}
			}
			j = next
		}
		for ; j != 0; j = from[j] {
			owner[j] = owner[from[j]]
		}
	}
	return -v[0]
}

func TestAgreesWithThePlainMethod(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	place := func(k int) int64 { return int64(k) * 7919 % 1009 }
	kinds := map[string]func(i, j int) int64{
		"uniform":  func(_, _ int) int64 { return r.Int64N(1e6) },
		"ties":     func(_, _ int) int64 { return r.Int64N(3) },
		"equal":    func(_, _ int) int64 { return 7 },
		"extreme":  func(_, _ int) int64 { return r.Int64N(2*MaxCost+1) - MaxCost },
		"products": func(i, j int) int64 { return int64(i * j) },
		"falling":  func(i, j int) int64 { return -int64(i*j) + r.Int64N(5) },
		"line":     func(i, j int) int64 { return max(place(i)-place(j+500), place(j+500)-place(i)) },
		"columns":  func(_, j int) int64 { return place(j)*1000 + r.Int64N(9) },
		"capped":   func(i, j int) int64 { return []int64{int64(i * j), MaxCost}[min(1, r.IntN(20))] },
		"crowded":  func(i, j int) int64 { return []int64{int64(i * j), MaxCost}[min(1, j/40)] },
	}
	for _, name := range slices.Sorted(maps.Keys(kinds)) {
		for _, size := range [][2]int{{1, 1}, {1, 70}, {5, 9}, {33, 33}, {64, 64}, {70, 200}, {70, 400}, {150, 151}, {260, 260}} {
			n, m := size[0], size[1]
			cost := make([]int64, n*m)
			for k := range cost {
				cost[k] = kinds[name](k/m, k%m)
			}
			want := textbook(cost, n, m)
			check(t, name, cost, m, Solve(plain.ViewOf(cost), n, m, func(float64) {}), want)
			if n >= auctionFrom { // also where the paths would not have called for it
				s := newSolver(plain.ViewOf(cost), n, m, func(float64) {})
				s.auction()
				s.augmentAll(infinity)
				check(t, name+", by auction", cost, m, s.result(), want)
			}
		}
	}
}

func check(t *testing.T, name string, cost []int64, m int, r Result, want int64) {
	t.Helper()
	var total, bound int64
	for i, j := range r.Mate {
		total, bound = total+cost[i*m+j], bound+r.U[i]
	}
	for k, c := range cost {
		if r.U[k/m]+r.V[k%m] > c || r.V[k%m] > 0 {
			t.Fatalf("%s, %d×%d: the potentials fail at cell %d", name, len(r.U), m, k)
		}
	}
	for _, v := range r.V {
		bound += v
	}
	if distinct := len(slices.Compact(slices.Sorted(slices.Values(r.Mate)))); total != want || bound != want || distinct != len(r.U) {
		t.Errorf("%s, %d×%d: total %d and bound %d in %d columns, want %d", name, len(r.U), m, total, bound, distinct, want)
	}
}
