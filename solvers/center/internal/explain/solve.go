package explain

import "saddle/solvers/internal/api"

func solve(p Problem, _ api.Progress) Solution { return p.pricer().Solve() }

func verify(p Problem, s Solution) error { return p.verify(p.Statement(), s) }

// verifyFast is the plain verifier up to the contest's size, and the scan beyond it.
func verifyFast(p Problem, s Solution) error {
	if p.Points.Rows <= format.MaxSize {
		return verify(p, s)
	}
	return p.verifyByScan(p.Statement(), s)
}
