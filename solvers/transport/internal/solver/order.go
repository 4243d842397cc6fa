package solver

import (
	"math/big"
	"slices"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
	"saddle/solvers/transport/internal/proof"
)

// solveInOrder solves a problem with its rows and columns in the orders of a draw, and puts the solution back in the problem's own.
func solveInOrder(p Problem, ties Ties, progress func(float64)) proof.Solution {
	orders, arranged := *ties.Orders, p
	var places [2][]int
	arranged.Costs, arranged.Blocks = p.Costs.List(orders[proof.Rows], orders[proof.Cols]), slices.Clone(p.Blocks)
	for side, order := range orders {
		places[side], arranged.Amounts[side] = lists.Invert(order, len(order)), p.Amounts[side].Part(order, []int{proof.Least, proof.Most})
		if groups := p.Groups[side]; groups != nil {
			arranged.Groups[side] = lists.Map(order, func(k int) int { return groups[k] })
		}
		for k, block := range p.Blocks {
			if block[side].Kind == proof.Single {
				arranged.Blocks[k][side].Index = places[side][block[side].Index]
			}
		}
	}
	ties.Orders, ties.Keep = nil, renumbered(ties.Keep, p.Costs, arranged.Costs, places)
	s := Solve(arranged, ties, progress)

	s.Flows = renumbered(s.Flows, arranged.Costs, p.Costs, orders)
	restore := func(side int, potentials []*big.Rat) {
		copy(potentials, lists.Map(places[side], func(place int) *big.Rat { return potentials[place] }))
	}
	for side := range orders {
		restore(side, s.Potentials[side])
	}
	for k, c := range s.Cases {
		if c.Potentials == nil {
			s.Cases[k].Column = orders[proof.Cols][c.Column]
			continue
		}
		restore(proof.Rows, c.Potentials)
		restore(proof.Cols, c.Potentials[len(orders[proof.Rows]):])
	}
	if g := s.Shortage; g != nil {
		g.Members = lists.Map(g.Members, func(place int) int { return orders[g.Side][place] })
		slices.Sort(g.Members)
	}
	return s
}

// renumbered returns the flows on one table as those on another, given where each row and column goes. It drops any on closed routes.
func renumbered(flows []proof.Flow, from, to exact.Matrix, places [2][]int) (moved []proof.Flow) {
	for _, f := range flows {
		if at := from.Place(f.Route); from.Cell(f.Route).IsNumber() {
			moved = append(moved, proof.Flow{Route: to.Find(places[proof.Rows][at[proof.Rows]], places[proof.Cols][at[proof.Cols]]), Amount: f.Amount})
		}
	}
	slices.SortStableFunc(moved, byRoute)
	return moved
}
