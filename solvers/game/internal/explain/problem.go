package explain

import (
	"math/big"

	"saddle/solvers/game/internal/proof"
	"saddle/solvers/game/internal/solver"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input"
)

// A Problem is a table of payoffs and a direction, with the text that it was read from.
type Problem struct {
	table    exact.Matrix
	minimize bool

	source  input.Input // the names and places in the text
	contest bool
	// accuracy is that of fictitious play.
	accuracy *big.Rat
	// isNature reports that the columns are taken for states of the world, and optimism is the weight in Hurwicz's criterion.
	isNature bool
	optimism *big.Rat
}

// A Solution is the value and both mixes.
type Solution = solver.Solution

// statement returns the problem as its verifier sees it.
func (p Problem) statement() proof.Problem {
	return proof.Problem{Table: p.table.Table, Minimize: p.minimize}
}

func (p Problem) columnPlayer() solver.Player { return solver.ColumnPlayer(p.table, p.minimize) }
