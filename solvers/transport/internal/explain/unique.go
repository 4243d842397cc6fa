package explain

import (
	"math/big"
	"slices"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/present"
)

// unique looks for another optimum, which is a cycle of changes that each cost nothing under the potentials.
func unique(p Problem, s Solution, _ api.Request, _ api.Progress) (any, error) {
	if s.Shortage != nil {
		return present.Refuse(message.New("transport.needsPlan")), nil
	}
	g := freeChanges(p, s)
	edges := g.findCycle()
	if edges == nil {
		return Unique{Unique: true}, nil
	}
	c, other := g.cycleOf(edges), s
	other.Flows, p.Costs = c.apply(s.Flows), p.whole
	if err := verifyFast(p, other); err != nil {
		return nil, message.Internal(err)
	}
	return Unique{Other: &Plan{p.listed(other.Flows), c.inWords(p)}}, nil
}

// freeChanges returns the changes to an optimum that cost nothing under its potentials.
func freeChanges(p Problem, s Solution) graph {
	g, amounts := newGraph(p), amountsOf(s.Flows)
	unit := new(big.Rat).SetFrac(big.NewInt(1), p.Costs.Denominator())
	potentials, common := exact.CommonDenominator(slices.Concat(s.Potentials[rows], s.Potentials[cols], []*big.Rat{unit}))
	var cost, sum big.Int
	for route := range p.Costs.Len() {
		e := g.route(route, nil)
		if !p.Costs.Cell(route).IsNumber() || p.Costs.Times(&cost, route, common).Cmp(sum.Add(potentials[e.from], potentials[e.to])) != 0 {
			continue
		}
		if p.Once {
			e.room = exact.Int(1)
		}
		if flow := amounts[route]; flow != nil {
			g.add(g.route(route, flow), false)
			if p.Once {
				e.room.Sub(e.room, flow)
			}
		}
		g.add(e, true)
	}
	for side, loads := range p.Loads(s.Flows) {
		var level *big.Rat // the best potential of a line that can take more
		for k, x := range s.Potentials[side] {
			if loads[k].Cmp(p.most(side, k)) < 0 && (level == nil || level.Cmp(x) == p.worse()) {
				level = x
			}
		}
		for k, x := range s.Potentials[side] {
			if level != nil && x.Cmp(level) == 0 {
				g.add(g.load(side, k, exact.Sub(p.most(side, k), loads[k])), true)
				g.add(g.load(side, k, exact.Sub(loads[k], p.least(side, k))), false)
			}
		}
	}
	return g
}

// findCycle returns a cycle that is more than an edge and its reverse, or nil.
//
// The solver's plan is a vertex, so the edges that go both ways form a forest. Any other edge within a tree closes
// a cycle, and so does one on a cycle of trees. Those are what is left once every dead end has been pruned.
func (g graph) findCycle() []*edge {
	exists := map[[2]int]bool{}
	for _, edges := range g.out {
		for _, e := range edges {
			if e.route < 0 || e.from > e.to {
				exists[[2]int{e.from, e.to}] = true
			}
		}
	}
	// An edge that adds to a route goes both ways if the route is in use, and one that takes from it if it is not full.
	twoWay := func(e *edge) bool {
		if e.route >= 0 && e.from > e.to {
			return !g.Once || e.room.Cmp(exact.Int(1)) < 0
		}
		return exists[[2]int{e.to, e.from}]
	}
	tree := slices.Repeat([]int{-1}, len(g.out))
	for root := range g.out {
		if tree[root] < 0 {
			for node := range g.search(root, twoWay) {
				tree[node] = root
			}
		}
	}
	exits, entries, open := make([][]*edge, len(tree)), make([][]int, len(tree)), make([]int, len(tree))
	for _, e := range slices.Concat(g.out...) {
		if from, to := tree[e.from], tree[e.to]; !twoWay(e) {
			exits[from], entries[to] = append(exits[from], e), append(entries[to], from)
			open[from]++
		}
	}
	for dead := lists.Where(len(open), func(k int) bool { return open[k] == 0 }); len(dead) > 0; dead = dead[1:] {
		for _, from := range entries[dead[0]] {
			open[from]--
			if open[from] == 0 {
				dead = append(dead, from)
			}
		}
	}
	start := slices.IndexFunc(open, func(count int) bool { return count > 0 })
	if start < 0 {
		return nil
	}
	onward := func(node int) *edge {
		return exits[tree[node]][slices.IndexFunc(exits[tree[node]], func(e *edge) bool { return open[tree[e.to]] > 0 })]
	}
	first := walk(start, onward, func(node int) int { return tree[node] })[0]
	edges, via := []*edge{first}, g.search(first.to, func(*edge) bool { return true })
	for e := via[first.from]; e != nil; e = via[e.from] {
		edges = append(edges, e)
	}
	return edges
}

// search goes breadth first along some edges, and returns the edge by which it came to each node; nil for the first.
func (g graph) search(start int, along func(*edge) bool) map[int]*edge {
	via := map[int]*edge{start: nil}
	for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
		for _, e := range g.out[queue[0]] {
			if _, seen := via[e.to]; !seen && along(e) {
				via[e.to], queue = e, append(queue, e.to)
			}
		}
	}
	return via
}
