package explain

import (
	"saddle/solvers/bimatrix/internal/proof"
	"saddle/solvers/bimatrix/internal/solver"
	"saddle/solvers/internal/api"
)

func solve(p Problem, progress api.Progress) Solution {
	return solver.Solve(p.Game, func(done float64) { progress.Report("solve", done) })
}

func verify(p Problem, s Solution) error { return proof.Verify(p.Statement, s) }
