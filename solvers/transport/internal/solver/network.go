package solver

import (
	"math/big"
	"slices"

	"saddle/solvers/internal/exact"
	"saddle/solvers/transport/internal/proof"
)

// A network is the problem as a flow of least cost, with a basis of the network simplex method.
//
// Its nodes are the rows, the columns and a root. Each row sends its upper bound to the root: by a route and a column,
// or straight, at a penalty for each unit and a second one for each that its lower bound is missed by. A column's arc
// to the root pays a penalty back for each unit up to its lower bound. So there is always a flow, and with a large
// enough penalty the best one moves all that can be moved, and meets all the lower bounds that can be met.
//
// The basis is strongly feasible (Cunningham, 1976): every node can send some more to the root along the tree.
// That keeps degenerate pivots from cycling.
type network struct {
	rows, root int32
	tree       tree
	// arcs has those of the rows and columns first, and then the routes that pricing has brought in.
	arcs []arc
	// meanings says what each arc is.
	meanings  []meaning
	residuals residuals
	// unit is 1 on the scale of the residuals, and routeRoom is what a route can carry.
	unit, routeRoom *big.Int
	// largest is more than any arc of a circulation can come to carry.
	largest *big.Int
	// penalised counts the penalties that a path may meet beyond those of a row or column.
	penalised int64

	cycle, fromTail, fromHead, nodes []int32 // buffers
}

// An arc points the way in which its flow can change, if it is not in the tree.
type arc struct {
	tail, head int32
	// cost is for wordPrices to use, and changes sign when the arc is turned.
	cost int64
}

type meaning struct {
	// route is none for a row's or column's arc, which costs so many penalties.
	route     int32
	penalties int8
	// turned is 1 while the arc points backward.
	turned int8
}

func newNetwork(p Problem) *network {
	rows, cols := p.Amounts[proof.Rows].Rows, p.Amounts[proof.Cols].Rows
	n := &network{rows: int32(rows), root: int32(rows + cols), tree: newTree(rows + cols + 1), nodes: make([]int32, rows+cols+2)}
	n.tree[n.root].size = n.root + 1
	n.unit = p.unit()
	var bounds [][2]*big.Int
	unlimited := new(big.Int).Set(n.unit)
	for _, amounts := range p.Amounts {
		for k := range amounts.Rows {
			least, most := amounts.Times(new(big.Int), 2*k, n.unit), amounts.Times(new(big.Int), 2*k+1, n.unit)
			unlimited.Add(unlimited, most)
			bounds = append(bounds, [2]*big.Int{least, most.Sub(most, least)})
		}
	}
	n.residuals, n.routeRoom = newResiduals(new(big.Int).Lsh(unlimited, 1)), unlimited
	if p.Once {
		n.routeRoom = n.unit
	}
	zero := new(big.Int)
	for k, b := range bounds {
		node, least, spare := int32(k), b[0], b[1]
		add := func(penalties int8, room, flow *big.Int) {
			n.add(node, n.root, meaning{route: none, penalties: penalties}, room, flow)
		}
		// The last of a row's or column's arcs starts in the tree.
		switch hasLeast, hasSpare := least.Sign() > 0, spare.Sign() > 0; {
		case node < n.rows && !hasLeast:
			add(1, unlimited, spare)
		case node < n.rows:
			if hasSpare {
				add(1, zero, spare)
				n.turn(2*int32(len(n.arcs)) - 1)
			}
			add(2, unlimited, least)
		case !hasLeast && !hasSpare: // a column that takes nothing still needs a way to the root, which must never pay
			add(3, unlimited, zero)
		default:
			if hasSpare {
				add(0, spare, zero)
			}
			if hasLeast {
				add(-1, least, zero)
			}
		}
		n.tree.link(node, n.root, 2*int32(len(n.arcs)-1))
	}
	return n
}

// newCirculation returns a network of some nodes without any flow, whose arcs will carry up to some amount. Its root is
// one more node. Every node has an arc to it and none comes back, so those never carry anything.
func newCirculation(nodes int, unit *big.Int, most *big.Rat) *network {
	n := &network{root: int32(nodes), tree: newTree(nodes + 1), nodes: make([]int32, nodes+2), unit: unit}
	n.tree[n.root].size = n.root + 1
	n.routeRoom = exact.Ceil(exact.Mul(exact.Add(most, exact.Int(1)), new(big.Rat).SetInt(unit)))
	n.residuals = newResiduals(new(big.Int).Lsh(n.routeRoom, 1))
	n.largest = n.routeRoom
	for k := range n.root {
		n.add(k, n.root, meaning{route: none}, n.routeRoom, new(big.Int))
		n.tree.link(k, n.root, 2*k)
	}
	return n
}

// addEmpty adds an arc without any flow to a circulation.
func (n *network) addEmpty(tail, head int32, m meaning, room *big.Rat) {
	if n.unit.BitLen() > 1 {
		room = exact.Mul(room, new(big.Rat).SetInt(n.unit))
	}
	n.add(tail, head, m, slices.MinFunc([]*big.Int{room.Num(), n.largest}, (*big.Int).Cmp), new(big.Int))
}

// flowOn returns the flow on an arc, or nil for 0.
func (n *network) flowOn(a int) *big.Rat {
	if amount := n.residuals.of(int32(2*a + 1)); amount != nil {
		return exact.Over([]*big.Int{amount}, n.unit)[0]
	}
	return nil
}

// sureWeight returns how many of the largest cost outweigh any cycle.
func (n *network) sureWeight() int64 { return 2 * int64(len(n.tree)) }

func (n *network) add(tail, head int32, m meaning, room, flow *big.Int) {
	n.arcs, n.meanings = append(n.arcs, arc{tail: tail, head: head}), append(n.meanings, m)
	n.residuals.add(room, flow)
}

// directed returns an arc in the direction in which it points.
func (n *network) directed(a int) int32 { return int32(2*a) + int32(n.meanings[a].turned) }

// turn makes an arc point in a direction.
func (n *network) turn(directed int32) {
	if a, m := &n.arcs[directed/2], &n.meanings[directed/2]; int32(m.turned) != directed&1 {
		*a, m.turned = arc{a.head, a.tail, -a.cost}, 1-m.turned
	}
}

// pivot sends flow round the cycle that an arc closes, and exchanges it for the last arc, from the apex on, that fills up.
func (n *network) pivot(entering int, p *wordPrices) {
	t, in, directed := n.tree, n.arcs[entering], n.directed(entering)
	n.fromTail, n.fromHead = t.paths(in.tail, in.head, n.fromTail[:0], n.fromHead[:0])
	n.cycle = n.cycle[:0]
	for _, k := range slices.Backward(n.fromTail) {
		n.cycle = append(n.cycle, t[k].up^1)
	}
	n.cycle = append(n.cycle, directed)
	for _, k := range n.fromHead {
		n.cycle = append(n.cycle, t[k].up)
	}
	at := n.residuals.push(n.cycle)
	n.turn(n.cycle[at] ^ 1)

	// The leaving arc cuts off the subtree that holds one end of the entering arc.
	inner, outer, cut, parent, atTail := n.fromTail, n.fromHead, len(n.fromTail)-at, in.head, true
	if cut == 0 {
		return
	} else if cut < 0 {
		inner, outer, cut, parent, atTail, directed = outer, inner, -cut, in.tail, false, directed^1
	}
	top := inner[cut-1]
	size := t[top].size
	t.unlink(top)
	// Only differences of potentials count, so those of the smaller part are changed.
	if 2*size <= n.root {
		p.tighten(entering, t.subtree(top, n.nodes), atTail)
	} else {
		p.tighten(entering, t.subtree(n.root, n.nodes), !atTail)
	}
	for _, k := range inner[cut:] {
		t[k].size -= size
	}
	for _, k := range outer {
		t[k].size += size
	}
	t.rehang(inner[:cut], parent, directed)
}

// flows returns the routes in use, in order.
func (n *network) flows() (flows []proof.Flow) {
	var amounts []*big.Int
	for a, m := range n.meanings {
		if m.route == none {
			continue
		}
		if amount := n.residuals.of(int32(2*a + 1)); amount != nil {
			flows, amounts = append(flows, proof.Flow{Route: int(m.route)}), append(amounts, amount)
		}
	}
	for k, amount := range exact.Over(amounts, n.unit) {
		flows[k].Amount = amount
	}
	slices.SortStableFunc(flows, byRoute)
	return flows
}

func byRoute(a, b proof.Flow) int { return a.Route - b.Route }
