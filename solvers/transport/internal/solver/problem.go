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

	Groups   [2][]int
	Blocks   []proof.Block
	Bounds   exact.Matrix
	Optional bool
	// Moved, if it is not nil, is what a plan must move, in place of all that one side has.
	Moved *big.Rat
}

// HasRules reports whether the problem has more to it than supplies and demands.
func (p Problem) HasRules() bool { return len(p.Blocks) > 0 || p.Optional || p.Moved != nil }

// Statement returns the problem as its verifier sees it.
func (p Problem) Statement() proof.Problem {
	amounts := [2]plain.Table{p.Amounts[proof.Rows].Table, p.Amounts[proof.Cols].Table}
	return proof.Problem{
		Costs: p.Costs.Table, Amounts: amounts, Once: p.Once, Minimize: p.Minimize,
		Groups: [2]plain.View[int]{plain.ViewOf(p.Groups[proof.Rows]), plain.ViewOf(p.Groups[proof.Cols])},
		Blocks: plain.ViewOf(p.Blocks), Bounds: p.Bounds.Table, Optional: p.Optional,
	}
}

// Loads returns what some flows bring to each row and column.
func (p Problem) Loads(flows []proof.Flow) [2][]*big.Rat {
	loads := [2][]*big.Rat{newSums(p.Amounts[proof.Rows].Rows), newSums(p.Amounts[proof.Cols].Rows)}
	for _, f := range flows {
		for side, k := range p.Costs.Place(f.Route) {
			exact.AddTo(loads[side][k], f.Amount)
		}
	}
	return loads
}

// newSums returns some zeros that can be added to.
func newSums(n int) []*big.Rat {
	zeros, sums := make([]big.Rat, n), make([]*big.Rat, n)
	for k := range sums {
		sums[k] = &zeros[k]
	}
	return sums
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
	unit := exact.LCM(p.Amounts[proof.Rows].Denominator(), p.Amounts[proof.Cols].Denominator())
	if p.Bounds.Rows > 0 {
		unit = exact.LCM(unit, p.Bounds.Denominator())
	}
	if p.Moved != nil {
		unit = exact.LCM(unit, p.Moved.Denom())
	}
	return unit
}

// signed returns a cost or a potential with the sign that makes less better, and back.
func (p Problem) signed(x *big.Rat) *big.Rat {
	if p.Minimize {
		return x
	}
	return exact.Neg(x)
}

// ScopeOf returns the scope of some kind that holds a row or column. That of one in no group has the index −1.
func (p Problem) ScopeOf(side, k int, kind proof.ScopeKind) proof.Scope {
	switch {
	case kind == proof.All:
		return proof.Scope{}
	case kind == proof.Single:
		return proof.Scope{Kind: kind, Index: k}
	case p.Groups[side] == nil:
		return proof.Scope{Kind: kind, Index: none}
	}
	return proof.Scope{Kind: kind, Index: p.Groups[side][k]}
}

// Incidence returns, for each member of a side, its open routes.
func (p Problem) Incidence(side int) [][]int32 {
	routes := make([][]int32, p.Amounts[side].Rows)
	for route := range p.Costs.Len() {
		if p.Costs.Cell(route).IsNumber() {
			k := p.Costs.Place(route)[side]
			routes[k] = append(routes[k], int32(route))
		}
	}
	return routes
}
