package solver

import (
	"cmp"
	"math/big"
	"slices"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
	"saddle/solvers/transport/internal/proof"
)

// A link is a route or the arc of a sum, with its flow and the bounds on that.
type link struct {
	tail, head int32
	// One of route and sum is none.
	route, sum        int32
	flow, least, most *big.Rat
}

// eachLink calls a function with the link of each sum and each open route.
func (f *forest) eachLink(flows []proof.Flow, loads []*big.Rat, bounds [][2]*big.Rat, with func(link)) {
	for k, node := range f.nodes {
		if tail, head := f.arcOf(int32(k)); node.sum != none {
			with(link{tail, head, none, node.sum, loads[node.sum], bounds[node.sum][proof.Least], bounds[node.sum][proof.Most]})
		}
	}
	zero, most := new(big.Rat), bounds[len(bounds)-1][proof.Most]
	if f.Once {
		most = exact.Int(1)
	}
	for route, ends := range f.ends {
		flow := zero
		if len(flows) > 0 && flows[0].Route == route {
			flow, flows = flows[0].Amount, flows[1:]
		}
		if f.Costs.Cell(route).IsNumber() {
			with(link{ends[proof.Rows], ends[proof.Cols], int32(route), none, flow, zero, most})
		}
	}
}

// A face is the plans that are as good as some plan. They differ from it by a circulation on the links that its
// potentials price at 0, so choosing among them is again a flow of least cost.
type face struct {
	*forest
	links []link
	// amounts holds the flow on each route in use.
	amounts map[int32]*big.Rat
}

func newFace(f *forest, s proof.Solution, bounds [][2]*big.Rat) *face {
	loads := f.loads(s.Flows)
	cell := new(big.Rat).SetFrac(big.NewInt(1), f.Costs.Denominator())
	potentials, common := exact.CommonDenominator(append(f.sumPotentials(s, loads), cell))
	// above holds, for each node, the potentials of all the sums from there to the sink.
	above := make([]big.Int, len(f.nodes))
	for k, node := range f.nodes {
		if node.sum != none {
			above[k].Add(&above[node.parent], potentials[node.sum])
		}
	}
	face := &face{forest: f, amounts: map[int32]*big.Rat{}}
	for _, flow := range s.Flows {
		face.amounts[int32(flow.Route)] = flow.Amount
	}
	var cost, sum big.Int
	filled := f.Filled()
	f.eachLink(s.Flows, loads, bounds, func(l link) {
		if l.route != none {
			if f.Costs.Times(&cost, int(l.route), common).Cmp(sum.Add(&above[l.tail], &above[l.head])) == 0 {
				face.links = append(face.links, l)
			}
			return
		}
		side := f.sideOf(l.sum)
		isFixed := int(l.sum) == len(bounds)-1 || side != none && filled[side] && !s.IsInfeasible()
		l.least = slices.MinFunc([]*big.Rat{l.least, l.flow}, exact.Cmp)
		if potentials[l.sum].Sign() == 0 && !isFixed {
			face.links = append(face.links, l)
		}
	})
	face.prune()
	return face
}

// sideOf returns whether a sum is that of a row or of a column, or none.
func (f *forest) sideOf(sum int32) int {
	switch {
	case sum < 0 || int(sum) >= f.sumOf(proof.Cols, f.Amounts[proof.Cols].Rows):
		return none
	case int(sum) < f.sumOf(proof.Cols, 0):
		return proof.Rows
	}
	return proof.Cols
}

// sumPotentials returns a solution's potential for each sum. Without rules it has none for the whole table, which then
// gets that of the best row and the best column that can take more.
func (f *forest) sumPotentials(s proof.Solution, loads []*big.Rat) (potentials []*big.Rat) {
	if f.HasRules() {
		return slices.Concat(s.Potentials[proof.Rows], s.Potentials[proof.Cols], s.Blocks)
	}
	whole := new(big.Rat)
	byWorth := func(a, b *big.Rat) int { return exact.Cmp(f.signed(a), f.signed(b)) }
	for side, own := range s.Potentials {
		level := slices.MaxFunc(own, byWorth)
		for k, x := range own {
			if sum := f.sumOf(side, k); exact.Cmp(loads[sum], f.bounds[sum][proof.Most]) < 0 && byWorth(x, level) < 0 {
				level = x
			}
		}
		for _, x := range own {
			potentials = append(potentials, exact.Sub(x, level))
		}
		whole = exact.Add(whole, level)
	}
	return append(potentials, whole)
}

// prune drops the links that cannot change: those without any room, and those that lead to a dead end.
func (f *face) prune() {
	f.links = slices.DeleteFunc(f.links, func(l link) bool { return exact.Cmp(l.least, l.most) == 0 })
	// The only link that a node has left is the exclusive or of all its links.
	degrees, only, isDropped := make([]int32, len(f.nodes)), make([]int, len(f.nodes)), make([]bool, len(f.links))
	count := func(k int, change int32) {
		for _, node := range []int32{f.links[k].tail, f.links[k].head} {
			degrees[node] += change
			only[node] ^= k
		}
	}
	for k := range f.links {
		count(k, 1)
	}
	for start := range f.nodes {
		for node := int32(start); degrees[node] == 1; {
			k := only[node]
			count(k, -1)
			isDropped[k], node = true, f.links[k].tail+f.links[k].head-node
		}
	}
	f.links = lists.Map(lists.Where(len(f.links), func(k int) bool { return !isDropped[k] }), func(k int) link { return f.links[k] })
}

// A slope returns what a unit on a link costs from some flow on, and up to which flow that holds; nil for all.
// It must not fall as the flow rises.
type slope func(l link, from *big.Rat) (cost int64, until *big.Rat)

// A stretch is a part of a link's range that has one cost, and lies wholly above or below its flow.
type stretch struct {
	link     int
	from, to *big.Rat
	isBelow  bool
}

// settle goes to the plan of the face that costs least, and narrows the face to the plans that cost as little.
// If one change is enough, it stops after the first cycle that gains. It reports whether the plan has changed.
func (f *face) settle(slope slope, isOneEnough bool) (hasChanged bool) {
	if len(f.links) == 0 {
		return false
	}
	n := newCirculation(len(f.nodes), f.unit(), f.bounds[len(f.bounds)-1][proof.Most])
	first := len(n.arcs)
	var stretches []stretch
	for k, l := range f.links {
		for from := l.least; exact.Cmp(from, l.most) < 0; from = stretches[len(stretches)-1].to {
			cost, until := slope(l, from)
			s := stretch{k, from, l.most, exact.Cmp(from, l.flow) < 0}
			if s.isBelow {
				s.to = l.flow
			}
			if until != nil && exact.Cmp(until, s.to) < 0 {
				s.to = until
			}
			tail, head := l.tail, l.head
			if s.isBelow {
				tail, head, cost = head, tail, -cost
			}
			n.addEmpty(tail, head, meaning{route: none}, exact.Sub(s.to, s.from))
			n.arcs[len(n.arcs)-1].cost, stretches = cost, append(stretches, s)
		}
	}
	method, prices := simplex{network: n}, &wordPrices{network: n, potential: make([]int64, len(n.tree))}
	for a := method.findArc(prices); a != none; a = method.findArc(prices) {
		n.pivot(a, prices)
		if isOneEnough && n.flowOn(a) != nil {
			break
		}
	}
	free := make([][2]*big.Rat, len(f.links))
	for k, s := range stretches {
		l := &f.links[s.link]
		if change := n.flowOn(first + k); change != nil {
			if s.isBelow {
				change.Neg(change)
			}
			l.flow, hasChanged = exact.Add(l.flow, change), true
			f.amounts[l.route] = l.flow
		}
		if a := n.arcs[first+k]; a.cost+prices.potential[a.tail] == prices.potential[a.head] {
			free[s.link] = [2]*big.Rat{cmp.Or(free[s.link][proof.Least], s.from), s.to}
		}
	}
	for k := range f.links {
		l := &f.links[k]
		l.least, l.most = cmp.Or(free[k][proof.Least], l.flow), cmp.Or(free[k][proof.Most], l.flow)
	}
	f.prune()
	return hasChanged
}

// flows returns the routes in use, in order.
func (f *face) flows() (flows []proof.Flow) {
	for route, amount := range f.amounts {
		if route != none && amount.Sign() > 0 {
			flows = append(flows, proof.Flow{Route: int(route), Amount: amount})
		}
	}
	slices.SortStableFunc(flows, byRoute)
	return flows
}

// Another returns a plan that is as good as a solution's and differs from it by one cycle, or nil if there is none.
// It has the same optional columns open.
func Another(p Problem, s proof.Solution) []proof.Flow {
	forest := newForest(p)
	f := newFace(forest, s, forest.decided(forest.loads(s.Flows)))
	links := slices.Clone(f.links)
	offBound := func(l link) int64 { return int64(exact.Cmp(l.flow, l.least) + exact.Cmp(l.flow, l.most)) }
	if f.settle(func(l link, _ *big.Rat) (int64, *big.Rat) { return offBound(l), nil }, true) {
		return f.flows()
	}
	// No link can leave a bound. Any cycle is of those that lie between their bounds, and goes either way.
	f.links = slices.DeleteFunc(links, func(l link) bool { return offBound(l) != 0 })
	f.prune()
	for _, turning := range slices.Clone(f.links) {
		links = slices.Clone(f.links)
		onward := func(l link, _ *big.Rat) (int64, *big.Rat) {
			if l.route == turning.route && l.sum == turning.sum {
				return -1, nil
			}
			return 0, nil
		}
		if f.settle(onward, true) {
			return f.flows()
		}
		f.links = links // it only joins two cycles
	}
	return nil
}
