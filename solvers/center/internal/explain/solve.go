package explain

import (
	"saddle/solvers/center/internal/proof"
	"saddle/solvers/center/internal/proof/choice"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/limit"
)

func solve(p Problem, _ api.Progress) Solution {
	best := p.pricer().Solve()
	if p.candidates != nil {
		return p.rank(best)
	}
	return Solution{Solution: best}
}

func verify(p Problem, s Solution) error { return p.verifyBy(p.verify, s) }

// verifyFast is the plain verifier up to the contest's size, or for a few points if it takes roots; and the scan beyond that.
func verifyFast(p Problem, s Solution) error {
	if p.Points.Rows <= format.MaxSize && (!p.isBounded || p.Points.Rows <= limit.StepsPoints) {
		return verify(p, s)
	}
	return p.verifyBy(p.verifyByScan, s)
}

func (p Problem) verifyBy(verifier func(proof.Problem, proof.Solution) error, s Solution) error {
	if p.candidates == nil {
		return verifier(p.Statement(), s.Solution)
	}
	if err := verifier(p.Statement(), s.ranking.anywhere); err != nil {
		return err
	}
	return choice.Verify(p.Statement(), p.candidates.places.Table, s.ranking.quotes, s.Solution, p.verifyPrice)
}
