package solver

import (
	"math/big"
	"math/bits"
	"slices"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/fast"
)

// wordPrices prices in machine integers, on costs that may have been rounded down and held within ±limit.
//
// A potential is at most (3·weight + nodes) times the largest cost away from the root's, and the weight is at
// most 2·nodes. So with limit = 2^57/nodes they are within 2^60, and a closed route's reduced cost is positive.
// Under rules a path may meet more penalties, and the limit is that much lower.
// Between calls of prepare the root's potential may drift, and wrap, which leaves all differences as they are.
type wordPrices struct {
	*network
	routes routes
	// costs holds each route's cost times scale, or closed. A route in the network counts as closed.
	costs          []int64
	scale          *big.Rat
	limit, largest int64
	isExact        bool

	penalty   int64
	potential []int64
}

const closed = 1 << 62

// headroom is how many bits a scale leaves for costs that are larger than the one it was chosen by.
const headroom = 6

func newWordPrices(p Problem, n *network, r routes) *wordPrices {
	w := &wordPrices{network: n, routes: r, costs: make([]int64, p.Costs.Len()), potential: make([]int64, len(n.tree))}
	w.limit = 1 << 57 / int64(len(n.tree)) / (1 + n.penalised)
	w.scale = scaleWithin(p.Costs, bits.Len64(uint64(w.limit))-1)
	if !p.Minimize {
		w.scale.Neg(w.scale)
	}
	w.isExact = fast.NewFixedPoint(p.Costs, w.scale).Floors(w.costs, 0)
	for k, cost := range w.costs {
		switch size := max(cost, -cost); {
		case size <= w.largest:
		case !p.Costs.Cell(k).IsNumber():
			w.costs[k] = closed
		case size >= w.limit:
			w.costs[k], w.largest, w.isExact = max(-w.limit, min(w.limit, cost)), w.limit, false
		default:
			w.largest = size
		}
	}
	return w
}

// scaleWithin returns a scale on which the typical costs are within so many bits: one that makes them whole, if it can.
func scaleWithin(costs exact.Matrix, within int) *big.Rat {
	sizes := []int{0}
	for _, k := range costs.Sample(32) {
		if x := costs.Number(k); x.Sign() != 0 {
			sizes = append(sizes, x.Num().BitLen()-x.Denom().BitLen()+1)
		}
	}
	slices.Sort(sizes)
	spare := within - headroom - sizes[len(sizes)*3/4]
	if costs.Denominator().BitLen() <= spare {
		return new(big.Rat).SetInt(costs.Denominator())
	}
	return exact.PowerBelow(spare)
}

func (w *wordPrices) optimize(s *simplex, weight int64) {
	w.penalty = weight*w.largest + 1
	if w.isSparse() {
		w.crash(s)
	}
	w.reset(w.penalty)
	s.optimize(w)
}

// sparseness is how many times more it takes. Tests lower it.
var sparseness = 256

// isSparse reports whether both sides have far more rows or columns than one of them has routes.
// The tree's paths are then long, and the simplex method alone takes time by the square of their number.
func (w *wordPrices) isSparse() bool {
	short := int(min(w.rows, w.root-w.rows))
	return short*short > sparseness*len(w.costs)
}

// reset gives the rows' and columns' arcs their costs for a penalty, and works out the potentials from the tree.
func (w *wordPrices) reset(penalty int64) {
	for a, m := range w.meanings {
		if m.route == none {
			w.arcs[a].cost = penalty * int64(m.penalties*(1-2*m.turned))
		}
	}
	w.potential[w.root] = 0
	for _, k := range w.tree.subtree(w.root, w.nodes)[1:] {
		a := w.arcs[w.tree[k].up/2]
		if a.tail == k {
			w.potential[k] = w.potential[a.head] - a.cost
		} else {
			w.potential[k] = w.potential[a.tail] + a.cost
		}
	}
}

// bestArc returns the arc that gains the most in a range of the network's, or none.
func (w *wordPrices) bestArc(from, to int) int {
	best, least, potential := none, int64(0), w.potential
	for k, a := range w.arcs[from:to] {
		if reduced := a.cost + potential[a.tail] - potential[a.head]; reduced < least {
			best, least = from+k, reduced
		}
	}
	return best
}

// tighten changes the potentials of the nodes at one end of an arc, so that its reduced cost becomes 0.
func (w *wordPrices) tighten(arc int, nodes []int32, atTail bool) {
	a, potential := w.arcs[arc], w.potential
	change := a.cost + potential[a.tail] - potential[a.head]
	if atTail {
		change = -change
	}
	for _, k := range nodes {
		potential[k] += change
	}
}

// prepare comes between any pivot and bestRoute.
func (w *wordPrices) prepare() {
	drift := w.potential[w.root]
	for k := range w.potential {
		w.potential[k] -= drift
	}
}

// bestRoute returns a route that gains, in a range of one row's that are not in the network yet; or none.
func (w *wordPrices) bestRoute(row int32, from, to int) int {
	best, cols, bound := none, w.potential[w.rows:], -w.potential[row]
	for k := w.routes.firstBelow(w.costs, cols, bound, row, from, to); k < to; k = w.routes.firstBelow(w.costs, cols, bound, row, k+1, to) {
		best, bound = k, w.costs[k]-cols[w.routes.col(row, k)]
	}
	return best
}

// admit sets the cost of the network's last arc, which is a route.
func (w *wordPrices) admit(route int) {
	w.arcs[len(w.arcs)-1].cost, w.costs[route] = w.costs[route], closed
}

func (w *wordPrices) potentials() (nodes []*big.Rat, penalty *big.Rat) {
	nums := []*big.Int{big.NewInt(w.penalty)}
	for _, x := range w.potential[:w.root] {
		nums = append(nums, big.NewInt(x-w.potential[w.root]))
	}
	for _, num := range nums {
		num.Mul(num, w.scale.Denom())
	}
	values := exact.Over(nums, new(big.Int).Abs(w.scale.Num()))
	return values[1:], values[0]
}
