// Package proof states a zero-sum matrix game, and verifies a solution of it.
package proof

import (
	"math/big"

	"saddle/solvers/internal/plain"
)

// A Problem is a table of what the row player gets, and whether that player wants less of it.
type Problem struct {
	Table    plain.Table
	Minimize bool
}

// A Solution is the value of a game and both players' optimal probabilities.
type Solution struct {
	Value    *big.Rat
	Row, Col []*big.Rat
}
