// Package proof states the assignment problem, and verifies a solution of it.
package proof

import (
	"math/big"

	"saddle/solvers/internal/plain"
	"saddle/solvers/internal/proofkit"
)

// A Problem is a table, in which a missing cell is forbidden, and a direction.
type Problem struct {
	Table    plain.Table
	Minimize bool
}

// A Solution is the best of the largest matchings, with its proof.
type Solution struct {
	// Match holds each row's column, or -1.
	Match []int
	// Total is the sum of the matched cells.
	Total *big.Rat
	// Row and Col are the potentials.
	Row, Col []*big.Rat
	// Violator is nil if every line of the shorter side is matched.
	Violator *HallViolator
}

// A HallViolator is a set of lines of the shorter side (rows, in a square table) that has
// fewer allowed Partners than Members.
type HallViolator struct{ Members, Partners []int }

// Total returns the sum of the cells of a matching, which must all be allowed.
func (p Problem) Total(match []int) *big.Rat {
	var cells []*big.Rat
	for i, j := range match {
		if j >= 0 {
			cells = append(cells, p.Table.At(i, j))
		}
	}
	return proofkit.Sum(proofkit.CommonDenominator(cells))
}

// worse returns the sign of a change that makes a total worse.
func (p Problem) worse() int {
	if p.Minimize {
		return 1
	}
	return -1
}
