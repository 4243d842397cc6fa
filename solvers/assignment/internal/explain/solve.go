package explain

import (
	"errors"

	"saddle/solvers/assignment/internal/proof"
	"saddle/solvers/assignment/internal/solver"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/bottleneck"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lottery"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/plain"
	"saddle/solvers/internal/proofkit/threshold"
)

func solve(p Problem, progress api.Progress) Solution {
	report := func(done float64) { progress.Report("solve", done) }
	solveOn := func(t exact.Matrix, report func(float64)) proof.Solution {
		if p.terms.Seed == "" {
			return solver.Solve(t, p.minimize, report)
		}
		return solver.SolveInOrder(t, p.minimize, lottery.Orders(p.terms.Seed, t.Rows, t.Cols), report)
	}
	if p.terms.Objective != "worst" {
		return Solution{Solution: solveOn(p.table, report)}
	}
	// The search needs only some plan at each threshold, which in a list is far easier to find than the best.
	found := bottleneck.Search(p.table, p.minimize, func(t exact.Matrix) (s proof.Solution, used []int) {
		if t.IsList() {
			s = solver.Match(t)
		} else {
			s = solveOn(t, func(float64) {})
		}
		for i, j := range s.Match {
			if j >= 0 && s.Violator == nil {
				used = append(used, t.Find(i, j))
			}
		}
		return s, used
	}, report)
	s := Solution{found.Best, found.Worst, found.Failure.Violator}
	if p.table.IsList() {
		s.Solution = solveOn(narrow(p, s).table, func(float64) { report(1) })
	}
	return s
}

func verify(p Problem, s Solution) error { return verifyBy(proof.Verify, p, s) }

func verifyFast(p Problem, s Solution) error { return verifyBy(proof.VerifyFast, p, s) }

func verifyBy(verify func(proof.Problem, proof.Solution) error, p Problem, s Solution) error {
	if p.terms.Objective != "worst" || s.Violator != nil {
		if s.worst != nil {
			return errors.New("a worst cell is given where there is none")
		}
		return verify(p.statement(), s.Solution)
	}
	optimal := func(t plain.Table) error { return verify(proof.Problem{Table: t, Minimize: p.minimize}, s.Solution) }
	impossible := func(t plain.Table) bool {
		return s.below != nil && proof.VerifyViolator(proof.Problem{Table: t}, *s.below) == nil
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
