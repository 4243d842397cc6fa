// Package solver finds a best plan and its potentials, by the network simplex method.
package solver

import (
	"math/big"
	"slices"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/plain"
	"saddle/solvers/transport/internal/proof"
)

// A Problem is a proof.Problem in the tables that a solver reads.
type Problem struct {
	Costs          exact.Matrix
	Ends           plain.View[[2]int32]
	Amounts        [2]exact.Matrix
	Once, Minimize bool
}

// Statement returns the problem as its verifier sees it.
func (p Problem) Statement() proof.Problem {
	amounts := [2]plain.Table{p.Amounts[proof.Rows].Table, p.Amounts[proof.Cols].Table}
	return proof.Problem{Costs: p.Costs.Table, Ends: p.Ends, Amounts: amounts, Once: p.Once, Minimize: p.Minimize}
}

// Loads returns what some flows bring to each line.
func (p Problem) Loads(flows []proof.Flow) [2][]*big.Rat {
	statement, loads := p.Statement(), [2][]*big.Rat{exact.Zeros(p.Amounts[proof.Rows].Rows), exact.Zeros(p.Amounts[proof.Cols].Rows)}
	for _, f := range flows {
		for side, k := range statement.EndsOf(f.Route) {
			loads[side][k] = exact.Add(loads[side][k], f.Amount)
		}
	}
	return loads
}

// Total returns what some flows cost.
func (p Problem) Total(flows []proof.Flow) *big.Rat {
	costs := make([]*big.Rat, len(flows))
	for k, f := range flows {
		costs[k] = exact.Mul(f.Amount, p.Costs.Number(f.Route))
	}
	return exact.Sum(costs)
}

// Solve returns the best plan, with its proof. If there is none, it returns the best of those that move the most
// and miss the leasts by least. Ties are broken by the orders of the lines, if there are any.
// It tells progress a rising share of the work.
//
// It takes O(routes) memory, and on most tables the time of a few dozen passes over them.
func Solve(p Problem, orders *[2][]int, progress func(done float64)) proof.Solution {
	if orders == nil && p.Ends.Len() == 0 {
		return solve(p, progress)
	}
	if orders == nil {
		orders = &[2][]int{lists.Range(p.Amounts[proof.Rows].Rows), lists.Range(p.Amounts[proof.Cols].Rows)}
	}
	arranged, routes := arrange(p, *orders)
	s := solve(arranged, progress)
	for k, f := range s.Flows {
		s.Flows[k].Route = routes[f.Route]
	}
	slices.SortFunc(s.Flows, byRoute)
	for side, order := range orders {
		potentials := slices.Clone(s.Potentials[side])
		for place, k := range order {
			s.Potentials[side][k] = potentials[place]
		}
	}
	if g := s.Shortage; g != nil {
		g.Members = lists.Map(g.Members, func(place int) int { return orders[g.Side][place] })
		slices.Sort(g.Members)
	}
	return s
}

// arrange returns the problem as a list with its lines in the given orders, and the route that each of its own is.
func arrange(p Problem, orders [2][]int) (Problem, []int) {
	statement, places := p.Statement(), [2][]int32{}
	for side, order := range orders {
		places[side] = make([]int32, len(order))
		for place, k := range order {
			places[side][k] = int32(place)
		}
		p.Amounts[side] = p.Amounts[side].Part(order, []int{proof.Least, proof.Most})
	}
	// Going through the columns in order leaves each row's routes in that order.
	byRow, byCol := make([][]int, len(orders[proof.Rows])), Incidence(statement, proof.Cols)
	for _, j := range orders[proof.Cols] {
		for _, route := range byCol[j] {
			place := places[proof.Rows][statement.EndsOf(int(route))[proof.Rows]]
			byRow[place] = append(byRow[place], int(route))
		}
	}
	routes := slices.Concat(byRow...)
	p.Costs, p.Ends = p.Costs.Pick(routes), plain.ViewOf(lists.Map(routes, func(route int) [2]int32 {
		ends := statement.EndsOf(route)
		return [2]int32{places[proof.Rows][ends[proof.Rows]], places[proof.Cols][ends[proof.Cols]]}
	}))
	return p, routes
}

// solve takes a problem whose routes are in the order of their rows.
func solve(p Problem, progress func(float64)) (s proof.Solution) {
	method := simplex{network: newNetwork(p), routes: routesOf(p), progress: progress}
	// A small penalty keeps the potentials near the costs, and any that gives a plan gives the best one.
	// Only one above the cost of every cycle is sure to give a plan, or the best partial one.
	weight, sure := int64(2), 2*int64(len(method.tree))
	run := func(with prices) {
		for {
			with.reset(weight)
			method.optimize(with)
			s.Flows = method.flows()
			if weight == sure || unmet(p, s.Flows) == nil {
				s.Potentials = potentialsOf(p, with)
				return
			}
			weight = sure
		}
	}
	words := newWordPrices(p, method.network, method.routes)
	run(words)
	if !words.isExact {
		run(newBigPrices(p.Costs, words))
	}
	s.Total, s.Shortage = p.Total(s.Flows), shortage(p, s.Flows)
	return s
}

// potentialsOf returns the potentials as a textbook has them: 0 for a line with something to spare, or else for the first row.
func potentialsOf(p Problem, with prices) (potentials [2][]*big.Rat) {
	lines, penalty := with.potentials()
	rows, level := p.Amounts[proof.Rows].Rows, new(big.Rat)
	switch _, filled := p.Statement().Required(); {
	case !filled[proof.Rows]:
		level = exact.Neg(penalty)
	case filled[proof.Cols]:
		level = lines[0]
	}
	for k, x := range lines {
		lines[k] = exact.Sub(x, level)
		if (k < rows) == p.Minimize {
			lines[k].Neg(lines[k])
		}
	}
	return [2][]*big.Rat{lines[:rows:rows], lines[rows:]}
}
