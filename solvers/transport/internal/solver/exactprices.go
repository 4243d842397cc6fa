package solver

import (
	"math/big"
	"math/bits"
	"slices"

	"saddle/solvers/internal/exact"
)

// exactPrices checks a basis that was found on rounded costs, on the scale of the costs' common denominator.
// The basis is nearly always the best already. If it is not, wordPrices goes on with the exact reduced costs,
// magnified: iterative refinement, as in Gleixner, Steffy and Wolter (2016).
//
// The reduced costs are rounded up, and those that are too large are closed. So a round gains at least what it
// seems to, in the total or else in the costs of the tree's paths to the root, and no basis comes back.
type exactPrices struct {
	*network
	words *wordPrices
	table exact.Matrix
	// scale is the common denominator, with the sign that makes less better.
	scale            *big.Int
	largest, penalty *big.Int
	potential        []big.Int
	// floors holds the costs that the words began with, which spare most routes an exact look.
	floors  []int64
	reduced big.Int
}

func newExactPrices(table exact.Matrix, w *wordPrices) *exactPrices {
	e := &exactPrices{network: w.network, words: w, table: table, potential: make([]big.Int, len(w.tree)), floors: w.costs}
	e.scale = new(big.Int).Mul(table.Denominator(), big.NewInt(int64(w.scale.Sign())))
	e.largest = exact.Ceil(exact.Quo(exact.Mul(exact.Int(w.largest+1), new(big.Rat).SetInt(e.scale)), w.scale))
	widen := func(route int) {
		if cost := table.Times(&e.reduced, route, e.scale); cost.CmpAbs(e.largest) > 0 {
			e.largest.Abs(cost)
		}
	}
	for _, m := range w.meanings {
		if m.route != none {
			widen(int(m.route))
		}
	}
	for route, cost := range e.floors {
		if cost == w.limit || cost == -w.limit {
			widen(route)
		}
		if cost == -w.limit { // it may be any lower, so it must always be doubtful
			e.floors[route] = -closed / 2
		}
	}
	return e
}

func (e *exactPrices) optimize(s *simplex, weight int64) {
	e.penalty = new(big.Int).Mul(e.largest, big.NewInt(weight))
	for areRoutesExact := false; ; s.optimize(e.words) {
		e.setPotentials()
		gain := e.bestGain(!areRoutesExact)
		if gain.Sign() == 0 {
			return
		}
		areRoutesExact = e.magnify(bits.Len64(uint64(e.words.limit)) - headroom - gain.BitLen())
	}
}

// arcCost returns an arc's reduced cost, in a number that the next call overwrites.
func (e *exactPrices) arcCost(a int) *big.Int {
	z, m := &e.reduced, e.meanings[a]
	if m.route == none {
		z.Mul(z.SetInt64(int64(m.penalties)), e.penalty)
	} else {
		e.table.Times(z, int(m.route), e.scale)
	}
	if m.turned == 1 {
		z.Neg(z)
	}
	return z.Sub(z.Add(z, &e.potential[e.arcs[a].tail]), &e.potential[e.arcs[a].head])
}

// routeCost is arcCost for a route that is not in the network.
func (e *exactPrices) routeCost(row int32, route int) *big.Int {
	z := e.table.Times(&e.reduced, route, e.scale)
	return z.Sub(z.Add(z, &e.potential[row]), &e.potential[e.rows+e.words.routes.col(row, route)])
}

// setPotentials makes the tree tight. The root's potential stays 0.
func (e *exactPrices) setPotentials() {
	for _, k := range e.tree.subtree(e.root, e.nodes)[1:] {
		a := int(e.tree[k].up / 2)
		change := e.arcCost(a)
		if e.arcs[a].tail == k {
			change.Neg(change)
		}
		e.potential[k].Add(&e.potential[k], change)
	}
}

// bestGain returns the least reduced cost, or 0, of the network's arcs and, if asked, of all routes.
func (e *exactPrices) bestGain(withRoutes bool) *big.Int {
	least := new(big.Int)
	note := func(reduced *big.Int) {
		if reduced.Cmp(least) < 0 {
			least.Set(reduced)
		}
	}
	for a, m := range e.meanings {
		note(e.arcCost(a))
		if m.route != none {
			e.floors[m.route] = closed
		}
	}
	if !withRoutes {
		return least
	}
	below, above := e.brackets()
	routes, cols := e.words.routes, above[e.rows:]
	for row := range e.rows {
		bound, end := -below[row], routes.starts[row+1]
		for k := routes.firstBelow(e.floors, cols, bound, row, routes.starts[row], end); k < end; k = routes.firstBelow(e.floors, cols, bound, row, k+1, end) {
			note(e.routeCost(row, k))
		}
	}
	return least
}

// brackets returns bounds on each potential, on the scale of the floors.
// One that is out of their range makes every route through it doubtful.
func (e *exactPrices) brackets() (below, above []int64) {
	const reach = 1 << 60
	below, above = slices.Repeat([]int64{-reach}, len(e.tree)), slices.Repeat([]int64{reach}, len(e.tree))
	num, den := new(big.Int).Abs(e.words.scale.Num()), new(big.Int).Mul(e.words.scale.Denom(), e.table.Denominator())
	for k := range e.potential {
		x := e.reduced.Mul(&e.potential[k], num)
		if x.Div(x, den).BitLen() < 59 {
			below[k], above[k] = x.Int64(), x.Int64()+1
		}
	}
	return below, above
}

// magnify gives the words the reduced costs times 2^shift as their costs, with potentials of 0.
// It reports whether those of the routes outside the network are exact.
func (e *exactPrices) magnify(shift int) (areExact bool) {
	w := e.words
	word := func(x *big.Int) int64 {
		x.Rsh(x.Neg(x), uint(max(0, -shift)))
		if x.Sign() != 0 && x.BitLen()+max(0, shift) >= bits.Len64(uint64(w.limit)) {
			return closed
		}
		return -x.Int64() << max(0, shift)
	}
	for a := range e.arcs {
		e.arcs[a].cost = word(e.arcCost(a))
	}
	w.costs, areExact = slices.Clone(e.floors), shift >= 0
	for row := range e.rows {
		for k := w.routes.starts[row]; k < w.routes.starts[row+1]; k++ {
			if w.costs[k] != closed {
				w.costs[k] = word(e.routeCost(row, k))
				areExact = areExact && w.costs[k] != closed
			}
		}
	}
	clear(w.potential)
	return areExact
}

func (e *exactPrices) potentials() (nodes []*big.Rat, penalty *big.Rat) {
	nums := []*big.Int{e.penalty}
	for k := range e.root {
		nums = append(nums, new(big.Int).Set(&e.potential[k]))
	}
	values := exact.Over(nums, e.table.Denominator())
	return values[1:], values[0]
}
