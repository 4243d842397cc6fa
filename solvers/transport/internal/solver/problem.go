package solver

import (
	"math/big"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/plain"
	"saddle/solvers/transport/internal/proof"
)

// A Problem is a proof.Problem in the tables that a solver reads.
type Problem struct {
	Costs          exact.Matrix
	Amounts        [2]exact.Matrix
	Once, Minimize bool
}

// Statement returns the problem as its verifier sees it.
func (p Problem) Statement() proof.Problem {
	amounts := [2]plain.Table{p.Amounts[proof.Rows].Table, p.Amounts[proof.Cols].Table}
	return proof.Problem{Costs: p.Costs.Table, Amounts: amounts, Once: p.Once, Minimize: p.Minimize}
}

// Loads returns what some flows bring to each line.
func (p Problem) Loads(flows []proof.Flow) [2][]*big.Rat {
	loads := [2][]*big.Rat{exact.Zeros(p.Amounts[proof.Rows].Rows), exact.Zeros(p.Amounts[proof.Cols].Rows)}
	for _, f := range flows {
		for side, k := range p.Costs.Place(f.Route) {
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

// Filled reports for each side whether a plan uses all of its amounts.
func (p Problem) Filled() [2]bool {
	var sums [2]big.Int
	var most big.Int
	unit := p.unit()
	for side, amounts := range p.Amounts {
		for k := range amounts.Rows {
			sums[side].Add(&sums[side], amounts.Times(&most, 2*k+proof.Most, unit))
		}
	}
	order := sums[proof.Rows].Cmp(&sums[proof.Cols])
	return [2]bool{order <= 0, order >= 0}
}

// unit returns a scale on which every amount is whole.
func (p Problem) unit() *big.Int {
	return exact.LCM(p.Amounts[proof.Rows].Denominator(), p.Amounts[proof.Cols].Denominator())
}

// Incidence returns, for each line of a side, its open routes.
func (p Problem) Incidence(side int) [][]int32 {
	lines := make([][]int32, p.Amounts[side].Rows)
	for route := range p.Costs.Len() {
		if p.Costs.Cell(route).IsNumber() {
			k := p.Costs.Place(route)[side]
			lines[k] = append(lines[k], int32(route))
		}
	}
	return lines
}
