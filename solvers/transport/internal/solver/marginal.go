package solver

import (
	"container/heap"
	"math/big"

	"saddle/solvers/internal/exact"
	"saddle/solvers/transport/internal/proof"
)

// MarginalValues returns how the best total changes if the upper bound of one row, or one column, rises by 1; or nil
// where there would be no plan. The amounts must be whole, without rules, and s must be a full plan.
//
// The new unit goes along a path that adds to one route, takes from the next, and so on. If the other side has room,
// it must end there. Otherwise it may end where a unit can be spared, or not be used at all. A route's slack is never
// of the wrong sign, so Dijkstra's method finds the best path for all at once.
//
// It takes O(routes · log routes) time.
func MarginalValues(p Problem, s proof.Solution, side int) []*big.Rat {
	other, n := 1-side, newResidual(p, s)
	mustMove := !p.Filled()[other]
	for at, loads := range p.Loads(s.Flows) {
		for k, load := range loads {
			if mustMove && at == other && load.Cmp(p.Amounts[at].At(k, proof.Most)) < 0 {
				n.offer(at, k, n.potentials[at][k])
			} else if !mustMove && at == side && load.Cmp(p.Amounts[at].At(k, proof.Least)) > 0 {
				n.offer(at, k, new(big.Int).Neg(n.potentials[at][k]))
			}
		}
	}
	n.search(side)
	values := make([]*big.Rat, p.Amounts[side].Rows)
	for k, distance := range n.distances[side] {
		if distance != nil {
			distance.Add(distance, n.potentials[side][k])
		}
		if !mustMove && (distance == nil || distance.Sign() > 0) {
			values[k] = new(big.Rat)
		} else if distance != nil {
			values[k] = new(big.Rat).SetFrac(distance, n.scale)
		}
	}
	return values
}

// A residual is the network of what a plan can still change. Its numbers are times scale, which is negative if more is better.
type residual struct {
	Problem
	scale                 *big.Int
	potentials, distances [2][]*big.Int
	isUsed                []bool
	queue                 labels
}

func newResidual(p Problem, s proof.Solution) *residual {
	n := &residual{Problem: p, scale: p.Costs.Denominator(), isUsed: make([]bool, p.Costs.Len())}
	for _, potentials := range s.Potentials {
		for _, x := range potentials {
			n.scale = exact.LCM(n.scale, x.Denom())
		}
	}
	if !p.Minimize {
		n.scale = new(big.Int).Neg(n.scale)
	}
	for side, potentials := range s.Potentials {
		n.distances[side] = make([]*big.Int, len(potentials))
		for _, x := range potentials {
			n.potentials[side] = append(n.potentials[side], exact.Mul(x, new(big.Rat).SetInt(n.scale)).Num())
		}
	}
	for _, flow := range s.Flows {
		n.isUsed[flow.Route] = true
	}
	return n
}

// offer lowers the distance of a row or a column, if it can.
func (n *residual) offer(side, k int, distance *big.Int) {
	if known := n.distances[side][k]; known == nil || distance.Cmp(known) < 0 {
		n.distances[side][k] = new(big.Int).Set(distance)
		heap.Push(&n.queue, label{side, k, n.distances[side][k]})
	}
}

// search goes backward along the paths that start on one side.
func (n *residual) search(start int) {
	routes, z := [2][][]int32{n.Incidence(proof.Rows), n.Incidence(proof.Cols)}, new(big.Int)
	for len(n.queue) > 0 {
		at := heap.Pop(&n.queue).(label)
		if at.distance != n.distances[at.side][at.k] {
			continue
		}
		for _, route := range routes[at.side][at.k] {
			isTaking, isFull := at.side == start, n.Once && n.isUsed[route]
			if isTaking && !n.isUsed[route] || !isTaking && isFull {
				continue
			}
			ends := n.Costs.Place(int(route))
			slack := n.Costs.Times(z, int(route), n.scale)
			slack.Sub(slack, n.potentials[proof.Rows][ends[proof.Rows]]).Sub(slack, n.potentials[proof.Cols][ends[proof.Cols]])
			n.offer(1-at.side, ends[1-at.side], slack.Add(slack.Abs(slack), at.distance))
		}
	}
}

type label struct {
	side, k  int
	distance *big.Int
}

// labels is a heap with the least distance on top.
type labels []label

func (h labels) Len() int           { return len(h) }
func (h labels) Less(a, b int) bool { return h[a].distance.Cmp(h[b].distance) < 0 }
func (h labels) Swap(a, b int)      { h[a], h[b] = h[b], h[a] }
func (h *labels) Push(x any)        { *h = append(*h, x.(label)) }

func (h *labels) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
