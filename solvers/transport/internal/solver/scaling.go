package solver

import (
	"math"

	"saddle/solvers/internal/fast"
)

// A scaling finds a nearly best flow by cost scaling (Goldberg and Tarjan, 1990), in machine integers.
//
// No edge with room has a reduced cost below −ε. Each round takes a smaller ε and undoes what that forbids. Then nodes
// with too much push it on, lowering their prices, and nodes with too little pull in what they lack. The root gives and
// takes any amount at the price 0, so its many edges are never searched.
type scaling struct {
	// nodes ends with the root, and one more at which the edges end.
	nodes   []vertex
	edges   []edge
	root    int32
	epsilon int64

	distance []int64
	// via holds the edge that leads to each node from the one before it in the last search.
	via    []int32
	queue  fast.RadixHeap
	report func()
}

type vertex struct {
	price, excess int64
	// The node's edges start at first, and those before current are not worth pushing along.
	first, current int32
}

// An edge is one direction of an arc. Its twin is the other, and has the room back.
type edge struct {
	cost       int64
	room, back uint32
	to, twin   int32
}

const (
	// epsilonStep is how many times less each ε is than the last.
	epsilonStep = 16
	// patience is how many times the edges may be scanned, on average, before a search sets all prices.
	patience = 2
	far      = int64(1) << 62
)

func (s *scaling) edgesOf(k int32) []edge { return s.edges[s.nodes[k].first:s.nodes[k+1].first] }

// send moves an amount along an edge.
func (s *scaling) send(from int32, e *edge, amount uint32) {
	twin := &s.edges[e.twin]
	e.room, e.back, twin.room, twin.back = e.room-amount, e.back+amount, twin.room+amount, twin.back-amount
	s.nodes[from].excess -= int64(amount)
	s.nodes[e.to].excess += int64(amount)
}

// refine makes the flow right for a new ε. The first nodes are the rows.
func (s *scaling) refine(epsilon int64, rows int32) {
	s.epsilon = epsilon
	// A route has no end of room, so its row's price rises instead.
	for row := range rows {
		for _, e := range s.edgesOf(row) {
			if e.room > 0 {
				s.nodes[row].price = max(s.nodes[row].price, s.nodes[e.to].price-e.cost-epsilon)
			}
		}
	}
	for k := range s.root + 1 {
		for at := range s.edgesOf(k) {
			if e := &s.edgesOf(k)[at]; e.room > 0 && e.cost+s.nodes[k].price-s.nodes[e.to].price < -epsilon {
				s.send(k, e, e.room)
			}
		}
	}
	s.drain()
	for _, n := range s.nodes[:s.root] {
		if n.excess < 0 {
			s.mirror()
			s.drain()
			s.mirror()
			break
		}
	}
}

// mirror turns every edge round, so that to push is to pull.
func (s *scaling) mirror() {
	for k, n := range s.nodes {
		s.nodes[k].price, s.nodes[k].excess = -n.price, -n.excess
	}
	for at, e := range s.edges {
		s.edges[at].cost, s.edges[at].room, s.edges[at].back = -e.cost, e.back, e.room
	}
}

// drain pushes until no node has an excess.
func (s *scaling) drain() {
	var active, next []int32
	for k := range s.root {
		s.nodes[k].current = s.nodes[k].first
		if s.nodes[k].excess > 0 {
			active = append(active, k)
		}
	}
	for work := 0; len(active) > 0; active, next = next, active[:0] {
		if work > patience*len(s.edges) {
			s.reprice(len(active))
			work = 0
		}
		for _, k := range active {
			work += 2 * len(s.edgesOf(k))
			next = s.discharge(k, next)
		}
	}
	s.report()
}

// admissible returns an edge that a node can push along, or nil if it has had to lower its price to get one.
func (s *scaling) admissible(k int32) *edge {
	n, end := &s.nodes[k], s.nodes[k+1].first
	for ; n.current < end; n.current++ {
		if e := &s.edges[n.current]; e.room > 0 && e.cost+n.price < s.nodes[e.to].price {
			return e
		}
	}
	highest := int64(math.MinInt64)
	for at := n.first; at < end; at++ {
		if e := &s.edges[at]; e.room > 0 && s.nodes[e.to].price-e.cost > highest {
			highest = s.nodes[e.to].price - e.cost
		}
	}
	if highest == math.MinInt64 { // it can only send back what it gets
		highest = n.price
	}
	n.price, n.current = highest-s.epsilon, n.first
	return nil
}

// discharge pushes a node's excess on, and appends the nodes that come to have one. A node that could not pass a push on
// lowers its price first, which often spares the push.
//
//go:noinline
func (s *scaling) discharge(k int32, active []int32) []int32 {
	for n := &s.nodes[k]; n.excess > 0; {
		e := s.admissible(k)
		if e == nil {
			continue
		}
		before := s.nodes[e.to].excess
		isSink := before < 0 || e.to == s.root
		if !isSink && s.admissible(e.to) == nil && e.cost+n.price >= s.nodes[e.to].price {
			continue
		}
		amount := min(n.excess, int64(e.room))
		s.send(k, e, uint32(amount))
		if before <= 0 && before+amount > 0 && e.to != s.root {
			active = append(active, e.to)
		}
	}
	return active
}

// nearest yields the nodes by their distance to the root or to one that lacks something. An edge is as long as its
// reduced cost plus ε.
func (s *scaling) nearest(yield func(k int32) bool) {
	s.queue.Reset()
	for k := range s.root + 1 {
		s.distance[k] = far
		if k == s.root || s.nodes[k].excess < 0 {
			s.distance[k] = 0
			s.queue.Push(0, k)
		}
	}
	for s.queue.Len() > 0 {
		if distance, k := s.queue.Pop(); distance == s.distance[k] {
			if !yield(k) {
				return
			}
			s.reach(k)
		}
	}
}

// reach finds the nodes that can push to one whose distance is known.
//
//go:noinline
func (s *scaling) reach(k int32) {
	base := s.distance[k] + s.epsilon - s.nodes[k].price
	for at := s.nodes[k].first; at < s.nodes[k+1].first; at++ {
		if e := &s.edges[at]; e.back > 0 {
			if d := base + s.nodes[e.to].price - e.cost; d < s.distance[e.to] {
				s.distance[e.to], s.via[e.to] = d, at
				s.queue.Push(d, e.to)
			}
		}
	}
}

// reprice lowers the prices by their distances, as far as the last of so many nodes with an excess.
// Each of those then has a path to push along.
func (s *scaling) reprice(active int) {
	var farthest int64
	for k := range s.nearest {
		if k != s.root && s.nodes[k].excess > 0 {
			farthest, active = s.distance[k], active-1
		}
		if active == 0 {
			break
		}
	}
	for k := range s.root {
		n := &s.nodes[k]
		n.price, n.current = n.price-min(s.distance[k], farthest), n.first
	}
	s.report()
}
