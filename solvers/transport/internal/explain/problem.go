package explain

import (
	"cmp"
	"math/big"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
	"saddle/solvers/transport/internal/proof"
	"saddle/solvers/transport/internal/solver"
)

const rows, cols = proof.Rows, proof.Cols

// A Problem is costs and amounts, with the text that they were read from.
type Problem struct {
	solver.Problem
	// whole has every cost, also once narrow has closed the routes that are too bad to use.
	whole  exact.Matrix
	terms  api.Terms
	source input.Input
	// unranked is the cost of a choice that someone did not rank, or 0 if that is forbidden.
	unranked int64

	groups [2]input.Groups
	rules  []input.Rule
	// origins holds the rule that each block comes from, or held.
	origins []int
	// withdrawn lists the rows that take no part.
	withdrawn []int
	// earlier is the plan to keep to.
	earlier []input.Placement
}

// A Solution is a plan with its proof.
type Solution struct {
	proof.Solution
	// worst is the plan's worst cost, if that was the objective. On better routes there is the shortage below or,
	// under rules, a clash in each of casesBelow.
	worst      *big.Rat
	below      *proof.Group
	casesBelow []proof.Case
	// remedies offers the smallest changes to single rules that would allow a plan.
	remedies []message.Message
}

// count returns how many rows or columns a side has.
func (p Problem) count(side int) int { return p.Amounts[side].Rows }

func (p Problem) least(side, k int) *big.Rat { return p.Amounts[side].At(k, proof.Least) }

func (p Problem) most(side, k int) *big.Rat { return p.Amounts[side].At(k, proof.Most) }

func (p Problem) upperBounds(side int) []*big.Rat {
	return lists.Map(lists.Range(p.count(side)), func(k int) *big.Rat { return p.most(side, k) })
}

// needs returns what each row and column must get: all its amount on a side that is to be filled, and else its lower bound.
func (p Problem) needs() func(side, k int) *big.Rat {
	filled := p.Filled()
	return func(side, k int) *big.Rat {
		if filled[side] {
			return p.most(side, k)
		}
		return p.least(side, k)
	}
}

// isClosed reports whether a member of a side, with some load, is an optional column that does not run.
func (p Problem) isClosed(side, k int, load *big.Rat) bool {
	return p.Optional && side == cols && load.Sign() == 0 && p.least(side, k).Sign() > 0
}

// names returns the name of each member of a side.
func (p Problem) names(side int) func(k int) string {
	if side == rows {
		return p.source.Names.Row
	}
	return p.source.Names.Col
}

// headedNames returns the names, with a survey's own headings for the sides that have no title.
func (p Problem) headedNames() api.Names {
	names := p.source.Names
	names.RowTitle, names.ColTitle = cmp.Or(names.RowTitle, p.source.NameHeading), cmp.Or(names.ColTitle, p.source.ChoiceHeading)
	return names
}

// order returns the members of a side as the user lists them.
func (p Problem) order(side int) []int {
	if side == cols && p.source.ColumnOrder != nil {
		return p.source.ColumnOrder
	}
	return lists.Range(p.count(side))
}

// routeName writes a route for a sentence.
func (p Problem) routeName(route int) string {
	ends := p.Costs.Place(route)
	return p.names(rows)(ends[rows]) + " → " + p.names(cols)(ends[cols])
}

// route returns the route between a row and a column, or -1 if there is none even to be closed.
func (p Problem) route(i, j int) int {
	if i >= p.Costs.Rows || j >= p.Costs.Cols {
		return -1
	}
	return p.Costs.Find(i, j)
}

// isOpen reports whether there is such a route in the input, and it has a cost.
func (p Problem) isOpen(route int) bool { return route >= 0 && p.whole.Cell(route).IsNumber() }

// byCost puts the better of two open routes first.
func (p Problem) byCost(a, b int) int {
	return p.worse() * exact.Cmp(p.whole.Number(a), p.whole.Number(b))
}

// isCapped reports whether a route can carry no more than 1 anyway.
func (p Problem) isCapped() bool {
	for side := range p.Amounts {
		k := 0
		for k < p.count(side) && exact.Cmp(p.most(side, k), exact.Int(1)) <= 0 {
			k++
		}
		if k == p.count(side) {
			return true
		}
	}
	return false
}

// isRoster reports whether every flow must be 1.
func (p Problem) isRoster() bool {
	return (p.Once || p.isCapped()) && p.Amounts[rows].IsWhole() && p.Amounts[cols].IsWhole()
}

// worse returns the sign of a change that makes a total worse.
func (p Problem) worse() int { return proof.Problem{Minimize: p.Minimize}.Worse() }

// brief writes a cost or a total for people.
func (p Problem) brief(x *big.Rat) string { return p.source.Notation.Brief(x) }

// moved returns the sum of some flows.
func moved(flows []proof.Flow) *big.Rat {
	return exact.Sum(lists.Map(lists.Range(len(flows)), func(k int) *big.Rat { return flows[k].Amount }))
}

// slack writes how much worse a route is than its potentials, or "" if it is closed or they do not tell.
func (p Problem) slack(s Solution, route int) string {
	cost, ends := p.Costs.Number(route), p.Costs.Place(route)
	if cost == nil || s.IsInfeasible() || p.HasRules() {
		return ""
	}
	cost.Sub(cost, exact.Add(s.Potentials[rows][ends[rows]], s.Potentials[cols][ends[cols]]))
	return p.brief(cost.Mul(cost, big.NewRat(int64(p.worse()), 1)))
}
