package explain

import (
	"math/big"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/message"
	"saddle/solvers/transport/internal/proof"
)

// A graph holds the ways in which a plan may change. Its nodes are the rows, the columns, and a hub for each side,
// through which one row or column takes what another gives up. So every cycle leads to another plan.
type graph struct {
	Problem
	// out holds the edges that leave each node.
	out [][]*edge
}

// An edge adds to a route if it leaves a row, and takes from it otherwise. That of a hub has the route -1.
type edge struct {
	from, to, route int
	room            *big.Rat
}

func newGraph(p Problem) graph {
	return graph{p, make([][]*edge, p.count(rows)+p.count(cols)+2)}
}

// add adds an edge or its reverse, unless it has no room.
func (g graph) add(e edge, forward bool) {
	if !forward {
		e.from, e.to = e.to, e.from
	}
	if e.room.Sign() > 0 {
		g.out[e.from] = append(g.out[e.from], &e)
	}
}

// route returns the edge that adds to a route.
func (g graph) route(route int, room *big.Rat) edge {
	ends := g.Costs.Place(route)
	return edge{ends[rows], g.count(rows) + ends[cols], route, room}
}

// load returns the edge that adds to a row's or column's load.
func (g graph) load(side, k int, room *big.Rat) edge {
	if side == rows {
		return edge{len(g.out) - 2, k, -1, room}
	}
	return edge{g.count(rows) + k, len(g.out) - 1, -1, room}
}

// A cycle is a change to a plan: an amount that goes onto some routes and comes off others.
type cycle struct {
	amount    *big.Rat
	onto, off []int
}

// cycleOf sends all that it can round some edges.
func (g graph) cycleOf(edges []*edge) (c cycle) {
	for _, e := range edges {
		if c.amount == nil || e.room.Cmp(c.amount) < 0 {
			c.amount = e.room
		}
		if e.route >= 0 && e.from < g.count(rows) {
			c.onto = append(c.onto, e.route)
		} else if e.route >= 0 {
			c.off = append(c.off, e.route)
		}
	}
	return c
}

// walk follows the first edge out of each node that it comes to, and returns the cycle that it ends up in.
func (g graph) walk(start int) (edges []*edge) {
	seen := map[int]int{}
	for at := start; seen[at] == 0; at = edges[len(edges)-1].to {
		edges = append(edges, g.out[at][0])
		seen[at] = len(edges)
	}
	return edges[seen[edges[len(edges)-1].to]-1:]
}

// apply returns the flows after the change.
func (c cycle) apply(flows []proof.Flow) []proof.Flow {
	amounts := amountsOf(flows)
	for _, route := range c.onto {
		addTo(amounts, route, c.amount)
	}
	for _, route := range c.off {
		addTo(amounts, route, exact.Neg(c.amount))
	}
	return flowsOf(amounts)
}

func (c cycle) inWords(p Problem) Change {
	return Change{exact.Brief(c.amount), message.List(c.onto, p.routeName), message.List(c.off, p.routeName)}
}

func amountsOf(flows []proof.Flow) map[int]*big.Rat {
	amounts := map[int]*big.Rat{}
	for _, f := range flows {
		amounts[f.Route] = f.Amount
	}
	return amounts
}

// difference returns what must be added to each route of one plan to give another.
func difference(from, to []proof.Flow) []proof.Flow {
	amounts := amountsOf(to)
	for _, f := range from {
		addTo(amounts, f.Route, exact.Neg(f.Amount))
	}
	return flowsOf(amounts)
}

// improvement returns a short cycle that betters a plan. The difference to the best plan falls into cycles, each of
// which can be applied alone, and at least one of them gains.
func improvement(p Problem, theirs, best []proof.Flow) (shortest cycle) {
	g, changes := newGraph(p), difference(theirs, best)
	for _, f := range changes {
		g.add(g.route(f.Route, exact.Abs(f.Amount)), f.Amount.Sign() > 0)
	}
	for side, loads := range p.Loads(changes) {
		for k, change := range loads {
			g.add(g.load(side, k, exact.Abs(change)), change.Sign() > 0)
		}
	}
	for start := range g.out {
		for len(g.out[start]) > 0 {
			edges := g.walk(start)
			c := g.cycleOf(edges)
			for _, e := range edges {
				e.room = exact.Sub(e.room, c.amount)
				if e.room.Sign() == 0 {
					g.out[e.from] = g.out[e.from][1:]
				}
			}
			if p.Total(c.apply(nil)).Sign() == -p.worse() && (shortest.amount == nil || len(c.onto) < len(shortest.onto)) {
				shortest = c
			}
		}
	}
	return shortest
}
