package solver

import (
	"math/big"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
	"saddle/solvers/transport/internal/proof"
)

// unmet returns the rows and columns that get less than they need, or nil. Those of a side that is to be filled come before any
// that miss a least: if there are some, only they are returned, as a group for each such side.
func unmet(p Problem, flows []proof.Flow) (groups []proof.Group) {
	filled := p.Filled()
	loads := p.Loads(flows)
	for _, need := range []int{proof.Most, proof.Least} {
		for side, amounts := range p.Amounts {
			if filled[side] != (need == proof.Most) {
				continue
			}
			short := lists.Where(amounts.Rows, func(k int) bool { return exact.Cmp(loads[side][k], amounts.At(k, need)) < 0 })
			if len(short) > 0 {
				groups = append(groups, proof.Group{Side: side, Members: short})
			}
		}
		if groups != nil {
			break
		}
	}
	return groups
}

// shortage returns a group that shows why some rows or columns stay short in the best partial plan, or nil if none does.
// Where both sides have one, it is that of the rows if they are few, and else the smaller.
func shortage(p Problem, flows []proof.Flow, short []proof.Group) (smallest *proof.Group) {
	const few = 12
	for _, g := range short {
		g = withRivals(p, flows, g)
		if smallest == nil || len(smallest.Members) > max(few, len(g.Members)) {
			smallest = &g
		}
	}
	return smallest
}

// withRivals returns a group with all on its side that a member could take something from, by way of a partner.
// Since the plan cannot be bettered, those partners are full, and serve no one else.
func withRivals(p Problem, flows []proof.Flow, g proof.Group) proof.Group {
	own, other := g.Side, 1-g.Side
	served, full := make([][]int, p.Amounts[other].Rows), map[int]bool{}
	for _, f := range flows {
		ends := p.Costs.Place(f.Route)
		served[ends[other]] = append(served[ends[other]], ends[own])
		full[f.Route] = p.Once && f.Amount.Cmp(big.NewRat(1, 1)) == 0
	}
	routes, member := p.Incidence(own), make([]bool, p.Amounts[own].Rows)
	for queue := g.Members; len(queue) > 0; queue = queue[1:] {
		if member[queue[0]] {
			continue
		}
		member[queue[0]] = true
		for _, route := range routes[queue[0]] {
			if partner := p.Costs.Place(int(route))[other]; !full[int(route)] {
				queue, served[partner] = append(queue, served[partner]...), nil
			}
		}
	}
	return proof.Group{Side: own, Members: lists.Where(len(member), func(k int) bool { return member[k] })}
}
