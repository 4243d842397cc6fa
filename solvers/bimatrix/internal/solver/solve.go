// Package solver lists the extreme Nash equilibria of a game with two payoffs in each cell.
package solver

import (
	"cmp"
	"math/big"
	"slices"

	"saddle/solvers/bimatrix/internal/proof"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/payoff"
	"saddle/solvers/internal/polytope"
)

// Solve returns the extreme equilibria, those that use the fewest strategies first. Past the limits it returns
// the pure ones, those that it had found, and those that Lemke–Howson finds soonest.
// It tells progress the share of the work that is done.
//
// The time grows exponentially with the sides that are left once dominated strategies are gone.
func Solve(g Game, progress func(done float64)) proof.Solution {
	return solveWithin(g, limit.EquilibriumWork, progress)
}

func solveWithin(g Game, budget int64, progress func(float64)) proof.Solution {
	c := newCollection(g)
	if max(len(c.kept[0]), len(c.kept[1])) <= limit.EnumeratedSide {
		budget *= limit.EnumeratedFactor
	}
	shown := 0.0
	s := search{pair: c.pair, found: c.add, goOn: func(done float64) bool {
		spent := float64(c.work()) / float64(budget)
		shown = min(1, max(done, spent))
		progress(shown)
		// The share that is done is a rough guess, so only a search that is far behind is given up early.
		return spent < 1 && spent < 0.05+16*done
	}}
	complete := s.run()
	if !complete && !c.isFull() {
		end := c.work() + limit.EquilibriumWork/8
		if len(c.found) == 0 {
			end += limit.EquilibriumWork * limit.EnumeratedFactor
		}
		c.lemkeHowson(c.add, func() bool {
			progress(shown) // which shows that the work goes on
			return c.work() < end
		})
	}
	return proof.Solution{Equilibria: c.sorted(), Complete: complete}
}

// A collection gathers equilibria of a game from the vertices of its undominated part.
type collection struct {
	pair
	game Game
	kept [2][]int
	// mixes holds the mix at each vertex that has been met, and seen each pair of them.
	mixes [2]map[polytope.Vertex][]*big.Rat
	seen  map[[2]polytope.Vertex]bool
	found []proof.Equilibrium
}

// newCollection starts with the pure equilibria.
func newCollection(g Game) *collection {
	c := &collection{game: g, kept: g.undominatedByMixes(), seen: map[[2]polytope.Vertex]bool{}}
	c.pair, c.mixes = newPair(g.Part(c.kept)), [2]map[polytope.Vertex][]*big.Rat{{}, {}}
	for _, cell := range g.PureEquilibria() {
		c.keep([2][]*big.Rat{payoff.Pure(g.Size(0), cell[0]), payoff.Pure(g.Size(1), cell[1])})
	}
	return c
}

// add takes a pair of vertices that have all the labels, and reports whether there is room for more.
func (c *collection) add(vertices [2]polytope.Vertex) bool {
	mixes := [2][]*big.Rat{c.mixAt(0, vertices[0]), c.mixAt(1, vertices[1])}
	// The two origins are no equilibrium, and the pure ones are in already.
	if !c.seen[vertices] && supportSize(mixes) > 2 {
		c.seen[vertices] = true
		c.keep(mixes)
	}
	return !c.isFull()
}

// isFull reports whether an equilibrium has had to be left out.
func (c *collection) isFull() bool { return len(c.found) > c.game.MostEquilibria() }

func (c *collection) keep(mixes [2][]*big.Rat) {
	if c.isFull() {
		return
	}
	e := proof.Equilibrium{Mixes: mixes}
	for side, gains := range c.game.Gains {
		used := payoff.Support(mixes[side])[0]
		e.Payoffs[side] = c.game.Payoff(gains[used : used+1].Against(mixes[1-side])[0])
	}
	c.found = append(c.found, e)
}

// mixAt returns the mix of all a player's strategies at a vertex. At the origin it is all zeros.
func (c *collection) mixAt(side int, v polytope.Vertex) []*big.Rat {
	if c.mixes[side][v] == nil {
		mix := exact.Zeros(c.game.Size(side))
		for k, x := range c.polytopes[side].Mix(v) {
			mix[c.kept[side][k]] = x
		}
		c.mixes[side][v] = mix
	}
	return c.mixes[side][v]
}

func supportSize(mixes [2][]*big.Rat) int {
	return len(payoff.Support(mixes[0])) + len(payoff.Support(mixes[1]))
}

func (c *collection) sorted() []proof.Equilibrium {
	found := c.found[:min(len(c.found), c.game.MostEquilibria())]
	order := lists.Range(len(found))
	sizes := lists.Map(order, func(k int) int { return supportSize(found[k].Mixes) })
	slices.SortFunc(order, func(a, b int) int {
		if sizes[a] != sizes[b] {
			return sizes[a] - sizes[b]
		}
		x, y := found[a].Mixes, found[b].Mixes
		return cmp.Or(polytope.CompareMixes(x[0], y[0]), polytope.CompareMixes(x[1], y[1]))
	})
	return lists.Map(order, func(k int) proof.Equilibrium { return found[k] })
}
