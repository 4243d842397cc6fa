// Package jv solves the assignment problem on machine integers, for the smallest total.
//
// It follows Jonker and Volgenant (1987): shortest augmenting paths over column prices. It departs from
// them in two ways. A row is looked at through a shortlist of its cheapest cells (shortlist.go), and
// when the paths grow long, an auction (auction.go) finds nearly right prices first.
package jv

import "saddle/solvers/internal/plain"

// MaxCost bounds the size of a cost. Prices then stay within a few hundred times that, and nothing overflows.
const (
	MaxCostBits = 52
	MaxCost     = 1 << MaxCostBits
)

const infinity = 1 << 61

// A Result is a best matching with its potentials: U[i] + V[j] is at most the cost of every cell and equals
// it on the matching, no V is positive, and V is 0 for an unmatched column.
type Result struct {
	Mate   []int
	U, V   []int64
	solver *solver
}

// Near returns the columns in which a row's cost is less than a slack above its potentials. The next call reuses the list.
func (r Result) Near(i int, slack int64) []int32 {
	s, bound := r.solver, r.U[i]+slack
	list, found := &s.lists[i], s.search.found
	if list.floor < bound {
		_, count := below(s.row(i), s.v, 0, bound, found, 0)
		return found[:count]
	}
	found = found[:0]
	for k, j := range list.cols[:list.count] {
		if list.costs[k]-s.v[j] < bound {
			found = append(found, j)
		}
	}
	return found
}

// A solver holds a partial matching in which every matched row has a cheapest column at the prices v.
type solver struct {
	cost        plain.View[int64]
	given, n, m int               // rows past the given ones are padding
	padding     plain.View[int64] // a row of zeros
	v           []int64
	mate, owner []int32 // each row's column and each column's row, or -1

	lists  []shortlist
	search search
	// effort counts the cells looked at, and the steps of a search as several cells each.
	effort   int
	progress func(done float64)
}

// Solve matches each of n rows of costs, within ±MaxCost, to one of m ≥ n columns.
//
// It takes O(n²·m·log m) time at worst.
func Solve(cost plain.View[int64], n, m int, progress func(done float64)) Result {
	s := newSolver(cost, n, m, progress)
	budget := infinity
	if n >= auctionFrom && m <= paddedUpTo*n {
		budget = pathPasses * n * m
	}
	if finished := s.augmentAll(budget); !finished {
		s.auction()
		s.augmentAll(infinity)
	}
	return s.result()
}

const (
	// pathPasses is how many passes over the table the paths may cost before the auction takes over.
	pathPasses = 8
	// earlyShare is the part of that which the first rows may take.
	earlyShare = 0.08
	// auctionFrom is the side below which paths alone are quick on any table.
	auctionFrom = 64
	// paddedUpTo is how many times wider than tall a table may be for the auction, which needs a square.
	paddedUpTo = 4
)

func newSolver(cost plain.View[int64], n, m int, progress func(float64)) *solver {
	s := &solver{cost: cost, given: n, n: n, m: m, v: make([]int64, m), progress: progress}
	s.mate, s.owner, s.lists = make([]int32, n), make([]int32, m), make([]shortlist, n)
	s.search.init(n, m)
	s.unmatchAll()
	s.shortlistAll(0)
	s.effort = 0
	return s
}

func (s *solver) row(i int) plain.View[int64] {
	if i >= s.given {
		return s.padding
	}
	return s.cost.Slice(i*s.m, (i+1)*s.m)
}

func (s *solver) unmatchAll() {
	for i := range s.mate {
		s.mate[i] = -1
	}
	for j := range s.owner {
		s.owner[j] = -1
	}
}

// augmentAll matches every free row, and reports whether that took no more than the given effort.
func (s *solver) augmentAll(budget int) bool {
	for i := range s.n {
		if s.mate[i] >= 0 {
			continue
		}
		// Paths grow longer as columns run out, so a budget that goes early will not last.
		done := float64(i+1) / float64(s.n)
		s.augment(i)
		if float64(s.effort) > float64(budget)*(earlyShare+float64(done*done*done*done)) {
			return false
		}
		if i%64 == 63 {
			s.progress(done)
		}
	}
	return true
}

func (s *solver) result() Result {
	// The padding holds the columns of the highest price, which becomes 0.
	top := int64(-infinity)
	for _, v := range s.v {
		top = max(top, v)
	}
	for j := range s.v {
		s.v[j] -= top
	}
	for i := range s.lists {
		s.lists[i].floor += top
	}
	r := Result{Mate: make([]int, s.given), U: make([]int64, s.given), V: s.v, solver: s}
	for i, j := range s.mate[:s.given] {
		r.Mate[i], r.U[i] = int(j), s.row(i).At(int(j))-s.v[j]
	}
	return r
}
