package solver

import (
	"math"
	"math/big"
	"math/bits"
	"slices"
)

// crash brings in every route, finds a nearly best flow by cost scaling, and makes that the basis.
// It does nothing if the amounts could overflow a word on the way.
func (w *wordPrices) crash(s *simplex) {
	words, areWords := w.residuals.(*wordResiduals)
	if !areWords || w.routeRoom.BitLen() > 31 || slices.Max(*words) > math.MaxInt32 {
		return
	}
	w.admitAll()
	rooms := *words
	w.reset(w.penalty)
	// Finer units than the costs' own make the flow the very best, unless its paths are very long.
	shift := max(0, min(6, bits.Len64(uint64(w.limit))-bits.Len64(uint64(w.largest+1))-1))
	scaled, edgeOf := w.newScaling(rooms, shift)
	scaled.report = func() {
		s.pivots += int(w.root) / 4
		s.report()
	}
	for epsilon := (w.largest + 2) << shift; epsilon > 1; {
		epsilon = max(1, epsilon/epsilonStep)
		scaled.refine(epsilon, w.rows)
	}
	directedOf := make([]int32, len(scaled.edges))
	for directed, at := range edgeOf {
		rooms[directed], directedOf[at] = int64(scaled.edges[at].room), int32(directed)
	}
	w.plant(scaled, directedOf)

	// Outside the tree each arc must be empty or full, and point the way that it can change.
	hangsBy := func(k int32, a int) bool { return k != w.root && int(w.tree[k].up/2) == a }
	for a, arc := range w.arcs {
		switch directed := w.directed(a); {
		case hangsBy(arc.tail, a), hangsBy(arc.head, a), rooms[directed^1] == 0:
		case rooms[directed] == 0:
			w.turn(directed ^ 1)
		default:
			if arc.cost+w.potential[arc.tail]-w.potential[arc.head] > 0 {
				w.turn(directed ^ 1)
			}
			w.pivot(a, w)
		}
	}
}

// admitAll brings in the routes that are not in the network yet.
func (w *wordPrices) admitAll() {
	zero := new(big.Int)
	for row := range w.rows {
		for route := w.routes.starts[row]; route < w.routes.starts[row+1]; route++ {
			if w.costs[route] != closed {
				w.add(row, w.rows+w.routes.col(row, route), meaning{route: int32(route)}, w.routeRoom, zero)
				w.admit(route)
			}
		}
	}
}

// newScaling lays the network out by nodes, with its costs shifted left. It also returns the edge of each directed arc.
func (w *wordPrices) newScaling(rooms []int64, shift int) (s *scaling, edgeOf []int32) {
	s = &scaling{nodes: make([]vertex, w.root+2), edges: make([]edge, 2*len(w.arcs)), root: w.root}
	s.distance, s.via, edgeOf = make([]int64, w.root+1), make([]int32, w.root+1), make([]int32, len(s.edges))
	for _, a := range w.arcs {
		s.nodes[a.tail+1].first++
		s.nodes[a.head+1].first++
	}
	for k := range w.root + 1 {
		s.nodes[k].current = s.nodes[k].first
		s.nodes[k+1].first += s.nodes[k].first
	}
	for k, a := range w.arcs {
		directed, out, in := w.directed(k), s.nodes[a.tail].current, s.nodes[a.head].current
		s.nodes[a.tail].current, s.nodes[a.head].current = out+1, in+1
		room, back := uint32(rooms[directed]), uint32(rooms[directed^1])
		s.edges[out] = edge{a.cost << shift, room, back, a.head, in}
		s.edges[in] = edge{-a.cost << shift, back, room, a.tail, out}
		edgeOf[directed], edgeOf[directed^1] = out, in
	}
	return s, edgeOf
}

// plant makes the tree that of the shortest paths to the root. They all have room, so it is strongly feasible.
func (w *wordPrices) plant(s *scaling, directedOf []int32) {
	copy(w.tree, newTree(len(w.tree)))
	order := w.nodes[:0]
	for k := range s.nearest {
		if k != w.root {
			back := s.edges[s.via[k]].twin
			w.tree.link(k, s.edges[back].to, directedOf[back])
			order = append(order, k)
		}
	}
	for at := len(order) - 1; at >= 0; at-- {
		w.tree[w.tree[order[at]].parent].size += w.tree[order[at]].size
	}
	w.reset(w.penalty)
}
