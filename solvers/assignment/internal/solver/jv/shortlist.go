package jv

import "saddle/solvers/internal/plain"

// A shortlist holds a row's cheapest cells at the prices of some earlier time, and a floor under the net
// cost, cost − v, of all the others. Prices only ever fall, so the floor stays true.
type shortlist struct {
	floor int64
	// reach is how far the floor was above the cheapest cell, which is a good guess for the next time.
	reach int64
	count int
	cols  [listRoom]int32
	costs [listRoom]int64
}

const (
	listRoom = 32
	// listKeep is how many cells stay when a list overflows, and listLeast how few make a list too short.
	listKeep  = 14
	listLeast = 6
	// stretch is how many columns are scanned in order.
	stretch = 128
)

// shortlistAll builds the lists of the rows from a given one on. One row's floor is a good bound for the next;
// where it lets in too few cells, the row is scanned again without one, unless that did no good the last time.
func (s *solver) shortlistAll(from int) {
	bound, futile := int64(infinity), int64(infinity)
	for i := from; i < s.n; i++ {
		list, row := &s.lists[i], s.row(i)
		s.collect(list, row, i, bound)
		if list.count < listLeast && bound != futile {
			s.collect(list, row, i, infinity)
			if list.floor == bound {
				futile = bound
			}
		}
		s.fill(list, row)
		bound = list.floor
	}
}

// refresh rebuilds a row's list after prices have fallen, given the net cost of one of its cells.
// The new list holds a cheapest cell, or the floor is that cell's net cost.
func (s *solver) refresh(i int, known int64) {
	list, row := &s.lists[i], s.row(i)
	s.collect(list, row, i, min(infinity, known+list.reach+1))
	s.fill(list, row)
	if list.count < listLeast {
		list.reach = min(infinity, 2*list.reach+1)
	}
}

func (s *solver) fill(list *shortlist, row plain.View[int64]) {
	least := list.floor
	for k, j := range list.cols[:list.count] {
		list.costs[k] = row.At(int(j))
		least = min(least, row.At(int(j))-s.v[j])
	}
	list.reach = list.floor - least
}

// collect gathers the columns with a net cost below a bound, and lowers the bound whenever they overflow.
// It starts at a column that depends on the row, so that rows full of ties list different columns,
// and it hops between stretches, so that a row that falls steadily does not overflow all the time.
func (s *solver) collect(list *shortlist, row plain.View[int64], i int, bound int64) {
	s.effort += s.m
	list.count = 0
	stretches := (s.m + stretch - 1) / stretch
	for k, at := 0, 0; k < stretches; k, at = k+1, (at+s.search.hop)%stretches {
		from := (i + at*stretch) % s.m
		to := from + min(stretch, s.m-at*stretch)
		if to > s.m {
			bound = s.collectRange(list, row, from, s.m, bound)
			from, to = 0, to-s.m
		}
		bound = s.collectRange(list, row, from, to, bound)
	}
	list.floor = bound
}

func (s *solver) collectRange(list *shortlist, row plain.View[int64], from, to int, bound int64) int64 {
	for {
		from, list.count = below(row.Slice(0, to), s.v, from, bound, list.cols[:], list.count)
		if from == to {
			return bound
		}
		bound = s.prune(list, row)
	}
}

// prune keeps the cheapest cells of a full list, and returns the least net cost among those it drops.
func (s *solver) prune(list *shortlist, row plain.View[int64]) int64 {
	var nets [listRoom]int64
	for k, j := range list.cols {
		nets[k] = row.At(int(j)) - s.v[j]
	}
	// Hoare's selection puts the right cell at listKeep, with none dearer before it.
	for lo, hi := 0, listRoom-1; lo < hi; {
		pivot, a, b := nets[listKeep], lo, hi
		for a <= b {
			for nets[a] < pivot {
				a++
			}
			for nets[b] > pivot {
				b--
			}
			if a <= b {
				nets[a], nets[b], list.cols[a], list.cols[b] = nets[b], nets[a], list.cols[b], list.cols[a]
				a, b = a+1, b-1
			}
		}
		if b < listKeep {
			lo = a
		}
		if a > listKeep {
			hi = b
		}
	}
	list.count = listKeep
	s.effort += 8 * listRoom
	return nets[listKeep]
}
