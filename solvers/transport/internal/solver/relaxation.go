package solver

import (
	"math/big"
	"slices"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
	"saddle/solvers/transport/internal/proof"
)

// The penalties for each unit on the arc of a sum. A least counts for more than moving all, as someone has asked for it.
const (
	towardLeast = -2
	towardAll   = -1
	intoClosed  = 2
)

// A relaxation is a forest as a network, in which the lower bounds are not demanded but rewarded. So it always has a flow,
// and it can go on from its last basis when an optional column is opened or closed.
type relaxation struct {
	*forest
	bounds   [][2]*big.Rat
	progress func(float64)
	// costs has a route's tail for its row and its head for its column, and entries says which route each cell is.
	costs   exact.Matrix
	entries []exact.Entry

	method simplex
	words  *wordPrices
	prices prices
	// arcs holds, for each sum, the first of its arcs: one up to its lower bound, if it has one, and one on to its upper bound.
	arcs []int
}

func newRelaxation(f *forest, bounds [][2]*big.Rat, progress func(float64)) *relaxation {
	r := &relaxation{forest: f, bounds: bounds, progress: progress}
	for route, ends := range f.ends {
		if f.Costs.Cell(route).IsNumber() {
			r.entries = append(r.entries, exact.Entry{Row: ends[proof.Rows], Col: ends[proof.Cols] - f.sink, Cell: int32(route)})
		}
	}
	r.costs = f.Costs.Relisted(int(f.sink), len(f.nodes)-int(f.sink), r.entries)
	r.start()
	return r
}

// start sets the network up without any flow.
func (r *relaxation) start() {
	unit, whole := r.unit(), int32(len(r.bounds)-1)
	n := newCirculation(len(r.nodes), unit, r.bounds[whole][proof.Most])
	n.rows, r.arcs = r.sink, make([]int, len(r.bounds))
	if r.Once {
		n.routeRoom = unit
	}
	for k, node := range r.nodes {
		if node.sum == none {
			continue
		}
		tail, head := r.arcOf(int32(k))
		least, most, reward := r.bounds[node.sum][proof.Least], r.bounds[node.sum][proof.Most], int8(towardLeast)
		if node.sum == whole {
			reward = towardAll
		}
		r.arcs[node.sum] = len(n.arcs)
		if least.Sign() > 0 {
			n.addEmpty(tail, head, meaning{route: none, penalties: reward}, least)
			n.penalised++
		}
		if exact.Cmp(most, least) > 0 {
			n.addEmpty(tail, head, meaning{route: none}, exact.Sub(most, least))
		}
	}
	r.method = simplex{network: n, routes: routesOf(r.costs), progress: r.progress}
	r.words = newWordPrices(Problem{Costs: r.costs, Minimize: r.Minimize}, n, r.method.routes)
}

// solve returns the best of the flows that miss some bounds by least. Those may differ from the relaxation's own in
// optional columns, which may have lost their lower bound, or their upper bound too.
func (r *relaxation) solve(bounds [][2]*big.Rat) []proof.Flow {
	if r.prices != nil && !r.words.isExact { // refining has used up the words
		r.start()
	}
	for j := range r.Amounts[proof.Cols].Rows {
		sum := r.sumOf(proof.Cols, j)
		own, meanings := r.bounds[sum], r.method.meanings[r.arcs[sum]:]
		if own[proof.Least].Sign() == 0 {
			continue
		}
		penalties := []int8{towardLeast, 0}
		if bounds[sum][proof.Most].Sign() == 0 {
			penalties = []int8{intoClosed, intoClosed}
		} else if bounds[sum][proof.Least].Sign() == 0 {
			penalties = []int8{0, 0}
		}
		for k := range 1 + exact.Cmp(own[proof.Most], own[proof.Least]) {
			meanings[k].penalties = penalties[k]
		}
	}
	r.prices = r.words
	r.prices.optimize(&r.method, r.method.sureWeight())
	if !r.words.isExact {
		r.prices = newExactPrices(r.costs, r.words)
		r.prices.optimize(&r.method, r.method.sureWeight())
	}
	flows := r.method.flows()
	for k, flow := range flows {
		flows[k].Route = int(r.entries[flow.Route].Cell)
	}
	slices.SortStableFunc(flows, byRoute)
	return flows
}

// potentials returns those of the sums that prove the last flows.
func (r *relaxation) potentials() []*big.Rat {
	nodes, _ := r.prices.potentials()
	return r.potentialsOf(nodes)
}

// broken returns the first node whose sum is outside its bounds, or none. The whole table's comes last.
func (f *forest) broken(loads []*big.Rat, bounds [][2]*big.Rat) int32 {
	for k := range f.nodes {
		node := (k + 1) % len(f.nodes)
		if sum := f.nodes[node].sum; sum != none && (exact.Cmp(loads[sum], bounds[sum][proof.Least]) < 0 || exact.Cmp(loads[sum], bounds[sum][proof.Most]) > 0) {
			return int32(node)
		}
	}
	return none
}

// clash returns the potentials that show why the best flows leave a node's sum outside its bounds.
//
// Mending it would take a cycle through its arc, and there is none. So the nodes that one end reaches are cut off, and
// so are those that reach the other. Of these two cuts it takes the one that fewer sums cross.
func (f *forest) clash(flows []proof.Flow, loads []*big.Rat, bounds [][2]*big.Rat, node int32) (fewest []*big.Rat) {
	var ways [2][][]int32 // forward and backward
	for k := range ways {
		ways[k] = make([][]int32, len(f.nodes))
	}
	join := func(from, to int32) {
		ways[0][from], ways[1][to] = append(ways[0][from], to), append(ways[1][to], from)
	}
	f.eachLink(flows, loads, bounds, func(l link) {
		if l.route != none && !f.Once || exact.Cmp(l.flow, l.most) < 0 {
			join(l.tail, l.head)
		}
		if exact.Cmp(l.flow, l.least) > 0 {
			join(l.head, l.tail)
		}
	})
	to, from := f.arcOf(node)
	if sum := f.nodes[node].sum; exact.Cmp(loads[sum], bounds[sum][proof.Most]) > 0 {
		from, to = to, from
	}
	crossing := func(potentials []*big.Rat) int {
		return len(lists.Where(len(potentials), func(k int) bool { return potentials[k].Sign() != 0 }))
	}
	for k, start := range []int32{from, to} {
		levels, reached := slices.Repeat([]*big.Rat{new(big.Rat)}, len(f.nodes)), exact.Int(2*k-1)
		for queue := []int32{start}; len(queue) > 0; queue = queue[1:] {
			if levels[queue[0]] != reached {
				levels[queue[0]], queue = reached, append(queue, ways[k][queue[0]]...)
			}
		}
		if potentials := f.potentialsOf(levels); fewest == nil || crossing(potentials) < crossing(fewest) {
			fewest = potentials
		}
	}
	return fewest
}
