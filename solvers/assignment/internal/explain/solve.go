package explain

import (
	"cmp"
	"errors"

	"saddle/solvers/assignment/internal/proof"
	"saddle/solvers/assignment/internal/solver"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/bottleneck"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/lottery"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/plain"
	"saddle/solvers/internal/proofkit/threshold"
)

func solve(p Problem, progress api.Progress) Solution {
	report := func(done float64) { progress.Report("solve", done) }
	if p.terms.Objective == "worst" {
		return solveForWorst(p, report)
	}
	return Solution{Solution: p.solveOn(p.table, report)}
}

func (p Problem) solveOn(t exact.Matrix, report func(float64)) proof.Solution {
	if p.terms.Seed == "" {
		return solver.Solve(t, p.minimize, report)
	}
	return solver.SolveInOrder(t, p.minimize, p.orders(), report)
}

// orders returns those of the rows and the columns that break ties.
func (p Problem) orders() [2][]int {
	if p.terms.Seed == "" {
		return [2][]int{lists.Range(p.table.Rows), lists.Range(p.table.Cols)}
	}
	return lottery.Orders(p.terms.Seed, p.table.Rows, p.table.Cols)
}

// solveForWorst searches for the strictest threshold that allows as many pairs as the whole table, which is tried first.
func solveForWorst(p Problem, report func(float64)) Solution {
	var first *proof.Solution
	found := bottleneck.Search(p.table, p.minimize, func(t exact.Matrix) (s proof.Solution, used []int) {
		if t.IsList() { // in a list some largest matching is far easier to find than the best
			s = solver.Match(t)
		} else {
			s = p.solveOn(t, func(float64) {})
		}
		first = cmp.Or(first, &s)
		if s.Violator.Deficiency() > first.Violator.Deficiency() {
			return s, nil
		}
		for i, j := range s.Match {
			if j >= 0 {
				used = append(used, t.Find(i, j))
			}
		}
		return s, used
	}, report)
	s, finishing := Solution{found.Best, found.Worst, found.Failure.Violator}, func(float64) { report(1) }
	switch {
	case first.Violator != nil: // only this violator holds on the whole table
		s.Solution = solver.SolvePartial(narrow(p, s).table, p.minimize, first.Violator, p.orders(), finishing)
	case p.table.IsList():
		s.Solution = p.solveOn(narrow(p, s).table, finishing)
	}
	return s
}

func verify(p Problem, s Solution) error { return verifyBy(proof.Verify, p, s) }

func verifyFast(p Problem, s Solution) error { return verifyBy(proof.VerifyFast, p, s) }

func verifyBy(verify func(proof.Problem, proof.Solution) error, p Problem, s Solution) error {
	// A partial matching need not say anything of its worst cell.
	if p.terms.Objective != "worst" || s.Violator != nil && s.worst == nil {
		if s.worst != nil {
			return errors.New("a worst cell is given where there is none")
		}
		return verify(p.statement(), s.Solution)
	}
	if s.Violator != nil && proof.VerifyViolator(proof.Problem{Table: p.whole.Table}, *s.Violator) != nil {
		return errors.New("worse cells might give more pairs")
	}
	optimal := func(t plain.Table) error { return verify(proof.Problem{Table: t, Minimize: p.minimize}, s.Solution) }
	impossible := func(t plain.Table) bool {
		return s.below != nil && s.below.Deficiency() > s.Violator.Deficiency() && proof.VerifyViolator(proof.Problem{Table: t}, *s.below) == nil
	}
	return threshold.Verify(p.whole.Table, p.minimize, s.worst, optimal, impossible)
}

// narrow forbids the cells that are worse than the worst, so that all that follows is about the total on the rest.
func narrow(p Problem, s Solution) Problem {
	if s.worst != nil {
		p.table = bottleneck.Within(p.whole, p.minimize, s.worst, true)
	}
	return p
}

// solveVerified solves a problem that another's explanation needs, and verifies it like any other.
func solveVerified(p Problem) (Solution, error) {
	s := solve(p, nil)
	if err := verifyFast(p, s); err != nil {
		return s, message.Internal(err)
	}
	return s, nil
}
