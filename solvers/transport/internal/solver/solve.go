// Package solver finds a best plan and its potentials, by the network simplex method.
package solver

import (
	"math/big"

	"saddle/solvers/internal/exact"
	"saddle/solvers/transport/internal/proof"
)

// Solve returns the best plan, with its proof. If there is none, it returns the best of those that move the most
// and miss the lower bounds by least. It tells progress a rising share of the work.
//
// It takes O(routes) memory, and on most tables the time of a few dozen passes over them.
func Solve(p Problem, ties Ties, progress func(done float64)) proof.Solution {
	if ties.Orders != nil {
		return solveInOrder(p, ties, progress)
	}
	var s proof.Solution
	if !p.HasRules() {
		s = solve(p, progress)
		if !ties.needFace() {
			return s
		}
	}
	f := newForest(p)
	bounds := f.bounds
	if p.HasRules() {
		s, bounds = solveUnderRules(f, ties, progress)
	}
	if ties.needFace() {
		s.Flows = ties.breakIn(newFace(f, s, bounds))
	}
	return s
}

// prices keeps the costs of a network's arcs and the potentials of its nodes. An arc's reduced cost is its
// cost plus its tail's potential less its head's. It is 0 in the tree, and where it is negative a pivot gains.
type prices interface {
	// optimize finds the best basis for a penalty of more than so many of the largest cost.
	optimize(s *simplex, weight int64)
	// potentials returns those of the rows and columns, with the root's at 0, and the penalty.
	potentials() (nodes []*big.Rat, penalty *big.Rat)
}

func solve(p Problem, progress func(float64)) (s proof.Solution) {
	method := simplex{network: newNetwork(p), routes: routesOf(p.Costs), progress: progress}
	// A small penalty keeps the potentials near the costs, and any that gives a plan gives the best one.
	// Only one above the cost of every cycle is sure to give a plan, or the best partial one.
	weight, sure := int64(2), method.sureWeight()
	var short []proof.Group
	run := func(with prices) {
		for {
			with.optimize(&method, weight)
			s.Flows = method.flows()
			short = unmet(p, s.Flows)
			if weight == sure || short == nil {
				s.Potentials = potentialsOf(p, with)
				return
			}
			weight = sure
		}
	}
	words := newWordPrices(p, method.network, method.routes)
	if words.isSparse() { // a second try would cost as much again
		weight = sure
	}
	run(words)
	if !words.isExact {
		run(newExactPrices(p.Costs, words))
	}
	s.Total, s.Shortage = p.Total(s.Flows), shortage(p, s.Flows, short)
	return s
}

// potentialsOf returns the potentials as a textbook has them: 0 for a row or column with something to spare, or else for the first row.
func potentialsOf(p Problem, with prices) (potentials [2][]*big.Rat) {
	nodes, penalty := with.potentials()
	rows, level := p.Amounts[proof.Rows].Rows, new(big.Rat)
	switch filled := p.Filled(); {
	case !filled[proof.Rows]:
		level = exact.Neg(penalty)
	case filled[proof.Cols]:
		level = nodes[0]
	}
	for k, x := range nodes {
		nodes[k] = exact.Sub(x, level)
		if (k < rows) == p.Minimize {
			nodes[k].Neg(nodes[k])
		}
	}
	return [2][]*big.Rat{nodes[:rows:rows], nodes[rows:]}
}
