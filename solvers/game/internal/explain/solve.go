package explain

import (
	"saddle/solvers/game/internal/proof"
	"saddle/solvers/game/internal/solver"
	"saddle/solvers/internal/api"
)

func solve(p Problem, progress api.Progress) Solution {
	return solver.Solve(p.table, p.minimize, func(done float64) { progress.Report("solve", done) })
}

func verify(p Problem, s Solution) error { return proof.Verify(p.statement(), s.Solution) }

func verifyFast(p Problem, s Solution) error { return proof.VerifyFast(p.statement(), s.Solution) }
