package jv

import (
	"math/bits"

	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/plain"
)

// auction finds nearly optimal prices by Bertsekas's auction with ε-scaling: a free row takes its
// cheapest column and lowers its price until it is ε worse than the second cheapest. It leaves the
// pairs that are exactly right matched. The prices are only a head start, so they need no proof.
func (s *solver) auction() {
	s.pad()
	free := make([]int32, 0, s.n)
	epsilon := s.spread()/firstEpsilon + 1
	phases := float64(bits.Len64(uint64(epsilon)))
	for settling := false; ; settling, epsilon = true, max(1, epsilon/epsilonStep) {
		s.unmatchAll()
		for i := s.n - 1; i >= 0; i-- {
			free = append(free, int32(i))
		}
		for bids := 1; len(free) > 0; bids++ {
			// In the first phase, prices may have to climb to a cost that the spread missed.
			if bids%(patience*s.n) == 0 && !settling {
				epsilon = min(MaxCost, epsilon*epsilonStep)
			}
			last := len(free) - 1
			free[last] = s.bid(free[last], epsilon)
			if free[last] < 0 {
				free = free[:last]
			}
		}
		s.progress(max(0, 1-float64(bits.Len64(uint64(epsilon)))/(phases+1)))
		if epsilon == 1 || epsilon*finalEpsilon < s.typicalReach() {
			break
		}
	}
	for i, j := range s.mate {
		list, net := &s.lists[i], s.row(i).At(int(j))-s.v[j]
		if net > list.floor {
			s.refresh(i, net)
		}
		if net > min(list.floor, s.cheapest(i)) {
			s.mate[i], s.owner[j] = -1, -1
		}
	}
}

const (
	// The first ε is this part of the spread of the costs, and each is epsilonStep times less than the last.
	firstEpsilon = 8
	epsilonStep  = 5
	// patience is how many bids for each row the first phase may take before its ε is raised.
	patience = 8
	// The auction ends when ε is this part of what a shortlist spans: paths then stay within the lists.
	finalEpsilon = 256
)

// pad makes the table square with rows of zeros, which take the columns that nobody wants.
func (s *solver) pad() {
	s.padding = plain.ViewOf(make([]int64, s.m))
	s.mate, s.search.base = make([]int32, s.m), make([]int64, s.m)
	s.lists = append(s.lists, make([]shortlist, s.m-s.n)...)
	s.n = s.m
	s.shortlistAll(s.given)
}

// spread returns how far apart a sample of the costs lie, leaving out the capped ones.
func (s *solver) spread() int64 {
	low, high := int64(MaxCost), int64(-MaxCost)
	for k := range 4 * s.n {
		if c := s.cost.At(lists.Scatter(k, s.cost.Len())); c < MaxCost {
			low, high = min(low, c), max(high, c)
		}
	}
	return max(0, high-low)
}

// typicalReach returns about the median of what the shortlists span.
func (s *solver) typicalReach() int64 {
	var counts [65]int
	for i := range s.given {
		counts[bits.Len64(uint64(s.lists[i].reach))]++
	}
	size := 0
	for seen := counts[0]; seen < s.given/2; seen += counts[size] {
		size++
	}
	return 1 << size / 2
}

// bid gives a row its cheapest column, and returns the row that held that column, or -1.
//
//go:noinline
func (s *solver) bid(i int32, epsilon int64) (outbid int32) {
	list := &s.lists[i]
	col, best, second := list.twoCheapest(s.v)
	if best > list.floor+epsilon/2 {
		s.refresh(int(i), min(best, s.row(int(i)).At(0)-s.v[0]))
		col, best, second = list.twoCheapest(s.v)
	}
	// The floor stands in for a second cheapest that is not listed. That makes a smaller bid, which is as valid.
	s.v[col] -= min(second, list.floor) - best + epsilon
	outbid = s.owner[col]
	s.owner[col], s.mate[i] = i, col
	return outbid
}

func (list *shortlist) twoCheapest(v []int64) (col int32, best, second int64) {
	best, second = 2*infinity, 2*infinity
	for k, j := range list.cols[:list.count] {
		net := list.costs[k] - v[j]
		second = min(second, max(best, net))
		if net < best {
			col, best = j, net
		}
	}
	return col, best, second
}
