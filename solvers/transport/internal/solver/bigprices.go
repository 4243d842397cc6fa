package solver

import (
	"math/big"

	"saddle/solvers/internal/exact"
)

// bigPrices prices exactly, on the scale of the costs' common denominator. It takes over from wordPrices,
// whose basis is nearly always the best already, and whose rounded costs spare it most routes.
type bigPrices struct {
	*network
	words *wordPrices
	table exact.Matrix
	// scale is the common denominator, with the sign that makes less better.
	scale *big.Int
	// costs holds each arc's cost in its forward direction.
	costs            []*big.Int
	largest, penalty *big.Int
	potential        []big.Int
	// above and below bracket each potential on the scale of the words.
	above, below   []int64
	reduced, least big.Int
}

func newBigPrices(table exact.Matrix, w *wordPrices) *bigPrices {
	b := &bigPrices{network: w.network, words: w, table: table, potential: make([]big.Int, len(w.tree))}
	b.scale = new(big.Int).Mul(table.Denominator(), big.NewInt(int64(w.scale.Sign())))
	b.above, b.below = make([]int64, len(w.tree)), make([]int64, len(w.tree))
	b.largest = exact.Ceil(exact.Quo(exact.Mul(exact.Int(w.largest+1), new(big.Rat).SetInt(b.scale)), w.scale))
	b.costs = make([]*big.Int, len(w.arcs))
	for a, m := range w.meanings {
		if m.route != none {
			b.costs[a] = b.cost(new(big.Int), int(m.route))
			b.widen(b.costs[a])
		}
	}
	for route, cost := range w.costs {
		if cost == w.limit || cost == -w.limit {
			b.widen(b.cost(&b.reduced, route))
		}
		if cost == -w.limit { // it may be any lower, so it must always be doubtful
			w.costs[route] = -closed / 2
		}
	}
	return b
}

func (b *bigPrices) cost(z *big.Int, route int) *big.Int { return b.table.Times(z, route, b.scale) }

func (b *bigPrices) widen(cost *big.Int) {
	if cost.CmpAbs(b.largest) > 0 {
		b.largest.Abs(cost)
	}
}

// reducedCost returns a number that the next call overwrites.
func (b *bigPrices) reducedCost(a int) *big.Int {
	b.reduced.Sub(&b.potential[b.arcs[a].tail], &b.potential[b.arcs[a].head])
	if b.meanings[a].turned == 1 {
		return b.reduced.Sub(&b.reduced, b.costs[a])
	}
	return b.reduced.Add(&b.reduced, b.costs[a])
}

func (b *bigPrices) reset(weight int64) {
	b.penalty = new(big.Int).Mul(b.largest, big.NewInt(weight))
	for a, m := range b.meanings {
		if m.route == none {
			b.costs[a] = new(big.Int).Mul(b.penalty, big.NewInt(int64(m.penalties)))
		}
	}
	for _, k := range b.tree.subtree(b.root, b.nodes)[1:] {
		a := int(b.tree[k].up / 2)
		b.tighten(a, []int32{k}, b.arcs[a].tail == k)
	}
}

func (b *bigPrices) bestArc(from, to int) int {
	best := none
	b.least.SetInt64(0)
	for a := from; a < to; a++ {
		if reduced := b.reducedCost(a); reduced.Cmp(&b.least) < 0 {
			best = a
			b.least.Set(reduced)
		}
	}
	return best
}

func (b *bigPrices) tighten(arc int, nodes []int32, atTail bool) {
	change := b.reducedCost(arc)
	if atTail {
		change.Neg(change)
	}
	for _, k := range nodes {
		b.potential[k].Add(&b.potential[k], change)
	}
}

// prepare brackets the potentials. One that is out of the words' range makes every route through it doubtful.
func (b *bigPrices) prepare() {
	const reach = 1 << 60
	num, den := new(big.Int).Abs(b.words.scale.Num()), new(big.Int).Mul(b.words.scale.Denom(), b.table.Denominator())
	for k := range b.potential {
		x := b.reduced.Sub(&b.potential[k], &b.potential[b.root])
		b.below[k], b.above[k] = -reach, reach
		x.Div(x.Mul(x, num), den)
		if x.BitLen() < 59 {
			b.below[k], b.above[k] = x.Int64(), x.Int64()+1
		}
	}
}

func (b *bigPrices) bestRoute(row int32, from, to int) int {
	best, w, cols := none, b.words, b.above[b.rows:]
	b.least.SetInt64(0)
	for k := from; ; k++ {
		k = w.routes.firstBelow(w.costs, cols, -b.below[row], row, k, to)
		if k == to {
			return best
		}
		reduced := b.cost(&b.reduced, k)
		reduced.Sub(reduced.Add(reduced, &b.potential[row]), &b.potential[b.rows+w.routes.col(row, k)])
		if reduced.Cmp(&b.least) < 0 {
			best = k
			b.least.Set(reduced)
		}
	}
}

func (b *bigPrices) admit(route int) {
	b.costs, b.words.costs[route] = append(b.costs, b.cost(new(big.Int), route)), closed
}

func (b *bigPrices) potentials() (lines []*big.Rat, penalty *big.Rat) {
	nums := []*big.Int{b.penalty}
	for k := range b.root {
		nums = append(nums, new(big.Int).Sub(&b.potential[k], &b.potential[b.root]))
	}
	values := exact.Over(nums, b.table.Denominator())
	return values[1:], values[0]
}
