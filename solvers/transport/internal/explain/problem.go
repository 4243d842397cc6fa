package explain

import (
	"errors"
	"math/big"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/bottleneck"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/lottery"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/plain"
	"saddle/solvers/internal/proofkit/threshold"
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
}

// A Solution is a plan with its proof.
type Solution struct {
	proof.Solution
	// worst is the plan's worst cost, if that was the objective; and on better routes there is the shortage below.
	worst *big.Rat
	below *proof.Group
}

func solve(p Problem, progress api.Progress) Solution {
	report := func(done float64) { progress.Report("solve", done) }
	var orders *[2][]int
	if p.terms.Seed != "" {
		orders = new(lottery.Orders(p.terms.Seed, p.lines(rows), p.lines(cols)))
	}
	if p.terms.Objective != "worst" {
		return Solution{Solution: solver.Solve(p.Problem, orders, report)}
	}
	// Most thresholds that are too strict fail at a glance, and only the last of them needs its shortage.
	needs := p.needs()
	found := bottleneck.Search(p.Costs, p.Minimize, func(costs exact.Matrix) (plan func() proof.Solution, used []int) {
		on := p.Problem
		on.Costs = costs
		plan = func() proof.Solution { return solver.Solve(on, orders, func(float64) {}) }
		if p.strandsLine(costs, needs) {
			return plan, nil
		}
		s := plan()
		if s.Shortage == nil {
			used = lists.Map(lists.Range(len(s.Flows)), func(k int) int { return s.Flows[k].Route })
		}
		return func() proof.Solution { return s }, used
	}, report)
	if found.Worst == nil {
		return Solution{Solution: found.Best()}
	}
	return Solution{found.Best(), found.Worst, found.Failure().Shortage}
}

// strandsLine reports whether some costs leave a line that needs something without an open route.
func (p Problem) strandsLine(costs exact.Matrix, needs func(side, k int) *big.Rat) bool {
	served := [2][]bool{make([]bool, p.lines(rows)), make([]bool, p.lines(cols))}
	for route := range costs.Len() {
		if costs.Cell(route).IsNumber() {
			ends := costs.Place(route)
			served[rows][ends[rows]], served[cols][ends[cols]] = true, true
		}
	}
	for side, lines := range served {
		for k, isServed := range lines {
			if !isServed && needs(side, k).Sign() > 0 {
				return true
			}
		}
	}
	return false
}

func verify(p Problem, s Solution) error { return verifyBy(proof.Verify, p, s) }

func verifyFast(p Problem, s Solution) error { return verifyBy(proof.VerifyFast, p, s) }

func verifyBy(verifier func(proof.Problem, proof.Solution) error, p Problem, s Solution) error {
	statement := p.Statement()
	if p.terms.Objective != "worst" || s.Shortage != nil || len(s.Flows) == 0 {
		if s.worst != nil {
			return errors.New("a worst cost is given where there is none")
		}
		return verifier(statement, s.Solution)
	}
	optimal := func(costs plain.Table) error {
		statement.Costs = costs
		return verifier(statement, s.Solution)
	}
	impossible := func(costs plain.Table) bool {
		statement.Costs = costs
		return s.below != nil && statement.Shortfall(*s.below).Sign() > 0
	}
	return threshold.Verify(p.whole.Table, p.Minimize, s.worst, optimal, impossible)
}

// solveVerified solves a problem that another's explanation needs, and verifies it like any other.
func solveVerified(p Problem) (Solution, error) {
	p.Costs = p.whole
	s := solve(p, nil)
	if err := verifyFast(p, s); err != nil {
		return s, message.Internal(err)
	}
	return s, nil
}

func narrow(p Problem, s Solution) Problem {
	if s.worst != nil {
		p.Costs = bottleneck.Within(p.whole, p.Minimize, s.worst, true)
	}
	return p
}

// lines returns how many lines a side has.
func (p Problem) lines(side int) int { return p.Amounts[side].Rows }

func (p Problem) least(side, k int) *big.Rat { return p.Amounts[side].At(k, proof.Least) }

func (p Problem) most(side, k int) *big.Rat { return p.Amounts[side].At(k, proof.Most) }

func (p Problem) mosts(side int) []*big.Rat {
	return lists.Map(lists.Range(p.lines(side)), func(k int) *big.Rat { return p.most(side, k) })
}

// needs returns what each line must get: all its amount on a side that is to be filled, and else its least.
func (p Problem) needs() func(side, k int) *big.Rat {
	filled := p.Filled()
	return func(side, k int) *big.Rat {
		if filled[side] {
			return p.most(side, k)
		}
		return p.least(side, k)
	}
}

// names returns the name of each line of a side.
func (p Problem) names(side int) func(k int) string {
	if side == rows {
		return p.source.Names.Row
	}
	return p.source.Names.Col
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

// isCapped reports whether a route can carry no more than 1 anyway.
func (p Problem) isCapped() bool {
	for side := range p.Amounts {
		k := 0
		for k < p.lines(side) && exact.Cmp(p.most(side, k), exact.Int(1)) <= 0 {
			k++
		}
		if k == p.lines(side) {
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
