// Package auction solves a sparse assignment problem nearly, on machine integers, for the smallest total.
//
// It is Bertsekas's auction with ε-scaling, in which the columns of a wide table bid in turn (Bertsekas and
// Castañon, 1992). Where bids alone would take long to carry a price across the graph, a search sets all the
// prices at once (Goldberg and Kennedy, 1997).
package auction

import (
	"math"
	"math/bits"
)

// The two sides, either of which can bid for the other.
const (
	rows = 0
	cols = 1
)

// None stands for no node or no cell.
const None = -1

// A Market is a bipartite graph with a matching and a price for each node.
//
// An edge's slack is its cost plus the prices of its two ends. It is 0 in the matching and at least −ε elsewhere.
// A node may stay unmatched once its price has fallen to its floor.
type Market struct {
	sides [2]side
	// epsilon is the least that a bid raises a price by, and boldest the most.
	epsilon, boldest int64

	search   search
	steps    int
	progress func(done float64)
}

type side struct {
	// nodes has one more at the end, at which the edges end.
	nodes []node
	edges []edge
	// floors is nil if every node must be matched.
	floors []int64
}

type node struct {
	price       int64
	mate, first int32
}

type edge struct {
	cost     int64
	to, cell int32
}

func (s *side) count() int32 { return int32(len(s.nodes) - 1) }

func (s *side) edgesOf(a int32) []edge { return s.edges[s.nodes[a].first:s.nodes[a+1].first] }

// New returns the market of n rows and m columns, without a matching. Of so many cells, ends gives each one's
// row and column, and whether it is allowed. Progress is told a rising share of the work.
func New(n, m, cells int, ends func(cell int) ([2]int, bool), progress func(done float64)) *Market {
	k := &Market{progress: progress}
	for s, count := range [2]int{n, m} {
		nodes := make([]node, count+1)
		for cell := range cells {
			if at, allowed := ends(cell); allowed {
				nodes[at[s]].first++
			}
		}
		var sum int32
		for a := range nodes {
			sum += nodes[a].first
			nodes[a] = node{mate: None, first: sum}
		}
		edges := make([]edge, sum)
		for cell := cells - 1; cell >= 0; cell-- {
			if at, allowed := ends(cell); allowed {
				nodes[at[s]].first--
				edges[nodes[at[s]].first] = edge{to: int32(at[1-s]), cell: int32(cell)}
			}
		}
		k.sides[s] = side{nodes: nodes, edges: edges}
	}
	k.search.distance, k.search.via = make([]int64, max(n, m)), make([]int32, max(n, m))
	return k
}

// Match finds a largest matching in a new market. With costs of 0 and ε = 1 an augmenting path is at least as long
// as its row's price is below 0, so a row gives up at a price that no path could have.
func (k *Market) Match() {
	own := &k.sides[rows]
	k.epsilon, k.boldest = 1, int64(len(own.nodes))
	own.floors = make([]int64, own.count())
	for i := range own.floors {
		own.floors[i] = -k.boldest
	}
	k.clear(rows)
	own.floors = nil
}

// Held returns the row that holds a column, and their cell; or None for both.
func (k *Market) Held(j int) (i, cell int) {
	own := &k.sides[cols]
	for _, e := range own.edgesOf(int32(j)) {
		if e.to == own.nodes[j].mate {
			return int(e.to), int(e.cell)
		}
	}
	return None, None
}

// Mates returns each row's column, or None.
func (k *Market) Mates() []int {
	mates := make([]int, k.sides[rows].count())
	for i := range mates {
		mates[i] = int(k.sides[rows].nodes[i].mate)
	}
	return mates
}

// Crowded marks the rows and the columns that alternating paths reach from the unmatched rows of a largest matching.
func (k *Market) Crowded() (members, partners []bool) {
	own, other := &k.sides[rows], &k.sides[cols]
	members, partners = make([]bool, own.count()), make([]bool, other.count())
	for queue := k.bidders(rows); len(queue) > 0; queue = queue[1:] {
		members[queue[0]] = true
		for _, e := range own.edgesOf(queue[0]) {
			if !partners[e.to] {
				partners[e.to], queue = true, append(queue, other.nodes[e.to].mate)
			}
		}
	}
	return members, partners
}

// MaxCost bounds the size of a cost and of a floor.
const (
	maxCostBits = 56
	MaxCost     = 1 << maxCostBits
)

// GainBits returns the bits that a cost below 0 may have. No cycle of such gains makes up for a quarter of MaxCost,
// so dearer cells may be capped; and prices move by a few such cycles at most, so nothing overflows.
func (k *Market) GainBits() int { return maxCostBits - 2 - bits.Len(uint(len(k.sides[rows].nodes))) }

// Improve changes a matching of every row until no slack is below −ε.
//
// The costs are by cell: 0 in the matching, and above −2^GainBits elsewhere. The floors are by column: 0 for an
// unmatched one, and at most 0 for the rest. All prices start at 0.
func (k *Market) Improve(costs, floors []int64, epsilon int64) {
	for _, s := range k.sides {
		for a := range s.nodes {
			s.nodes[a].price = 0
		}
		for at, e := range s.edges {
			s.edges[at].cost = costs[e.cell]
		}
	}
	k.sides[cols].floors, k.boldest = floors, 1<<k.GainBits()
	for k.epsilon = k.boldest; k.epsilon > epsilon; {
		k.epsilon = max(epsilon, k.epsilon/epsilonStep)
		k.release()
		k.clear(rows)
		k.clear(cols)
	}
}

// epsilonStep is how many times less each ε is than the last.
const epsilonStep = 16

// release undoes the pairs that a new ε does not allow.
func (k *Market) release() {
	own, other := &k.sides[rows], &k.sides[cols]
	for i := range own.count() {
		row := &own.nodes[i]
		col, floor := &other.nodes[row.mate], other.floors[row.mate]
		best := int64(math.MaxInt64)
		for _, e := range own.edgesOf(i) {
			best = min(best, e.cost+other.nodes[e.to].price)
		}
		if min(best+row.price, col.price-floor) < -k.epsilon {
			row.price, col.price = -best, max(col.price, floor)
			row.mate, col.mate = None, None
		}
	}
}
