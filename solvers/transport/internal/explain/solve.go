package explain

import (
	"cmp"
	"errors"
	"math/big"
	"slices"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/bottleneck"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/pipeline"
	"saddle/solvers/internal/plain"
	"saddle/solvers/internal/proofkit/threshold"
	"saddle/solvers/transport/internal/proof"
	"saddle/solvers/transport/internal/proof/amounts"
	"saddle/solvers/transport/internal/proof/rules"
	"saddle/solvers/transport/internal/solver"
)

func solve(p Problem, progress api.Progress) Solution {
	report, ties := func(done float64) { progress.Report("solve", done) }, p.ties()
	if p.terms.Objective != "worst" {
		return Solution{Solution: solver.Solve(p.Problem, ties, report)}
	}
	s := solveForWorst(p, ties, report)
	if !s.IsPartial || s.Bound != nil || len(s.Flows) == 0 {
		return s
	}
	// The rules clash, so the search is among the plans that come as near to them as this one.
	clash := s.Cases
	p.Problem = p.LoweredTo(s.Flows)
	s = solveForWorst(p, ties, report)
	s.IsPartial, s.Cases = true, clash
	return s
}

// solveForWorst makes the worst cell as good as it can be, unless rules clash.
func solveForWorst(p Problem, ties solver.Ties, report func(float64)) Solution {
	solveOn := func(costs exact.Matrix, ties solver.Ties) proof.Solution {
		on := p.Problem
		on.Costs = costs
		return solver.Solve(on, ties, func(float64) {})
	}
	// A threshold passes if its plan is as full as that on the whole table, which comes first.
	// Most that are too strict fail at a glance, and only the last of them needs its shortage.
	var first *proof.Solution
	needs := p.needs()
	found := bottleneck.Search(p.Costs, p.Minimize, func(costs exact.Matrix) (plan func() proof.Solution, used []int) {
		plan = func() proof.Solution { return solveOn(costs, solver.Ties{Orders: ties.Orders}) }
		if first != nil && !first.IsInfeasible() && p.Moved == nil && p.strands(costs, needs) {
			return plan, nil
		}
		s := plan()
		first = cmp.Or(first, &s)
		if !s.IsPartial && p.isAsFull(s, *first) {
			used = lists.Map(lists.Range(len(s.Flows)), func(k int) int { return s.Flows[k].Route })
		}
		return func() proof.Solution { return s }, used
	}, report)
	if found.Worst == nil {
		return Solution{Solution: solveOn(p.Costs, ties)}
	}
	failure := found.Failure()
	s := Solution{Solution: found.Best(), worst: found.Worst, below: failure.Shortage, casesBelow: failure.Cases}
	if ties.HasAny() || p.HasRules() { // the search may have ended on a looser threshold, which depends on the order of the text
		s.Solution = solveOn(bottleneck.Within(p.Costs, p.Minimize, found.Worst, true), ties)
	}
	s.Shortage = first.Shortage
	return s
}

func solveAndAdvise(p Problem, progress api.Progress) Solution {
	s := solve(p, progress)
	if s.IsInfeasible() && s.Bound == nil {
		s.remedies = p.remediesFor(s)
	}
	return s
}

// isAsFull reports whether a plan moves as much as another and, if that is all, misses the lower bounds by as little.
func (p Problem) isAsFull(s, other proof.Solution) bool {
	if other.Shortage == nil || s.Shortage == nil {
		return s.Shortage == nil
	}
	side, statement := other.Shortage.Side, p.Statement()
	return moved(s.Flows).Cmp(moved(other.Flows)) == 0 && amounts.Lack(statement, side, s.Flows).Cmp(amounts.Lack(statement, side, other.Flows)) == 0
}

// strands reports whether some costs leave a row or column that needs something without an open route.
func (p Problem) strands(costs exact.Matrix, needs func(side, k int) *big.Rat) bool {
	served := [2][]bool{make([]bool, p.count(rows)), make([]bool, p.count(cols))}
	for route := range costs.Len() {
		if costs.Cell(route).IsNumber() {
			ends := costs.Place(route)
			served[rows][ends[rows]], served[cols][ends[cols]] = true, true
		}
	}
	for side, flags := range served {
		for k, isServed := range flags {
			if !isServed && needs(side, k).Sign() > 0 && !p.isClosed(side, k, new(big.Rat)) {
				return true
			}
		}
	}
	return false
}

func verify(p Problem, s Solution) error { return verifyBy(amounts.Verify, p, s) }

func verifyFast(p Problem, s Solution) error { return verifyBy(amounts.VerifyFast, p, s) }

func verifyBy(verifier func(proof.Problem, proof.Solution) error, p Problem, s Solution) error {
	statement := p.Statement()
	if p.HasRules() {
		verifier = rules.Verify
	}
	isUndecided := func(c proof.Case) bool { return c.Potentials != nil && !c.IsClash }
	if s.IsPartial && s.Bound != nil || slices.ContainsFunc(s.casesBelow, isUndecided) {
		return message.New("limit.cases").Or("optional", "").Err()
	}
	// A partial plan need not say anything of its worst cost.
	if p.terms.Objective != "worst" || s.IsInfeasible() && s.worst == nil || len(s.Flows) == 0 {
		if s.worst != nil {
			return errors.New("a worst cost is given where there is none")
		}
		return verifier(statement, s.Solution)
	}
	optimal := func(costs plain.Table) error {
		within := statement
		within.Costs = costs
		isShortEverywhere := s.Shortage == nil || amounts.Shortfall(statement, *s.Shortage).Cmp(amounts.Shortfall(within, *s.Shortage)) == 0
		if !isShortEverywhere || s.IsPartial && !rules.Refutes(statement, s.Cases) {
			return errors.New("worse cells might give a fuller plan")
		}
		return verifier(within, s.Solution)
	}
	impossible := func(costs plain.Table) bool {
		better := statement
		better.Costs = costs
		switch {
		case s.IsPartial:
			return rules.RefutesLike(statement, s.Solution, costs, s.casesBelow)
		case p.HasRules():
			return rules.Refutes(better, s.casesBelow)
		}
		return s.below != nil && amounts.Shortfall(better, *s.below).Cmp(amounts.Lack(better, s.below.Side, s.Flows)) > 0
	}
	return threshold.Verify(p.whole.Table, p.Minimize, s.worst, optimal, impossible)
}

func narrow(p Problem, s Solution) Problem {
	if s.worst != nil {
		p.Costs = bottleneck.Within(p.whole, p.Minimize, s.worst, true)
	}
	return p
}

// solveVerified solves a problem that another's explanation needs, and verifies it like any other.
func solveVerified(p Problem) (Solution, error) {
	p.Costs = p.whole
	s := solve(p, nil)
	return s, pipeline.Rejection(verifyFast(p, s))
}
