package solver

import (
	"math/bits"

	"saddle/solvers/internal/lists"
)

// isSparse reports whether both sides have far more lines than a line has routes.
//
// Ties then let the tree grow into long paths, one node at a time, and each pivot walks along them.
// Costs that all differ join small trees to each other instead, and keep the paths short.
func (w *wordPrices) isSparse() bool {
	const far = 256
	short := int(min(w.rows, w.root-w.rows))
	return short*short > far*len(w.costs)
}

// optimizePerturbed breaks ties by noise in the bits that the costs leave spare, and takes it out again.
// The noise is so far below a unit of cost that the basis is nearly always the best without it too.
func (w *wordPrices) optimizePerturbed(s *simplex) {
	spare := bits.Len64(uint64(w.limit)) - bits.Len64(uint64(w.largest+1)) - 1
	if spare <= headroom {
		return
	}
	w.changeCosts(func(route int, cost int64) int64 { return cost<<spare + int64(lists.Scatter(route, 1<<(spare/2))) })
	w.reset(w.penalty << spare)
	s.optimize(w)
	w.changeCosts(func(_ int, cost int64) int64 { return cost >> spare })
}

// changeCosts gives each open route a new cost, whether it is in the network or not.
func (w *wordPrices) changeCosts(change func(route int, cost int64) int64) {
	for route, cost := range w.costs {
		if cost != closed {
			w.costs[route] = change(route, cost)
		}
	}
	for a, m := range w.meanings {
		if sign := int64(1 - 2*m.turned); m.route != none {
			w.arcs[a].cost = sign * change(int(m.route), sign*w.arcs[a].cost)
		}
	}
}
