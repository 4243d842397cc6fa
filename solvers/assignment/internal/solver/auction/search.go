package auction

import (
	"iter"

	"saddle/solvers/internal/fast"
)

// far is beyond every price and distance.
const far int64 = 1 << 62

// A search is Dijkstra's method, for how far each node of a side can lower its price before a chain of bids
// from it ends: at an unmatched partner, or at some node's floor. An edge is as long as its slack plus ε.
type search struct {
	distance []int64
	// via holds the cell by which each node was reached, or None for its own floor.
	via   []int32
	queue fast.RadixHeap
}

// nearest yields the nodes of a side in the order of their distances.
func (k *Market) nearest(s int) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		own, other, q := &k.sides[s], &k.sides[1-s], &k.search
		q.queue.Reset()
		for a := range own.count() {
			q.distance[a], q.via[a] = far, None
			if own.floors != nil {
				q.distance[a] = max(0, own.nodes[a].price-own.floors[a])
				q.queue.Push(q.distance[a], a)
			}
		}
		for b := range other.count() {
			if other.nodes[b].mate == None {
				k.offer(own, other, b, 0)
			}
		}
		for q.queue.Len() > 0 {
			if distance, a := q.queue.Pop(); distance == q.distance[a] {
				if !yield(a) {
					return
				}
				if b := own.nodes[a].mate; b != None {
					k.offer(own, other, b, distance)
				}
			}
		}
	}
}

// offer reaches the nodes that could bid for a partner at a given distance.
//
//go:noinline
func (k *Market) offer(own, other *side, b int32, distance int64) {
	q, base := &k.search, distance+other.nodes[b].price+k.epsilon
	for _, e := range other.edgesOf(b) {
		if d := base + e.cost + own.nodes[e.to].price; d < q.distance[e.to] {
			q.distance[e.to], q.via[e.to] = d, e.cell
			q.queue.Push(d, e.to)
		}
	}
}

// reprice lowers the prices of a side by their distances, as far as the last of so many bidders.
// Each of those then has a chain of cheapest partners to follow to its end.
func (k *Market) reprice(s, bidders int) {
	own, other, distance := &k.sides[s], &k.sides[1-s], k.search.distance
	var reach int64
	for a := range k.nearest(s) {
		if own.mustBid(a) {
			reach, bidders = distance[a], bidders-1
			if bidders == 0 {
				break
			}
		}
	}
	for a := range own.count() {
		change := min(distance[a], reach)
		own.nodes[a].price -= change
		if b := own.nodes[a].mate; b != None {
			other.nodes[b].price += change
		}
	}
	k.report()
}

// Tree yields each column, after Improve, with what keeps its price from falling: the cell of a row that would
// then rather have it, or None for its floor. That row's own column comes earlier.
func (k *Market) Tree(yield func(j, cell int) bool) {
	for j := range k.nearest(cols) {
		if !yield(int(j), int(k.search.via[j])) {
			return
		}
	}
}
