// Package proof states the problem of the Manhattan centre, and verifies a solution of it.
package proof

import (
	"math/big"

	"saddle/solvers/internal/plain"
)

// A Point is a place in the plane.
type Point struct{ X, Y *big.Rat }

// A Problem is a table with a row of x and y for each point, and whether the centre must be a grid cell.
type Problem struct {
	Points plain.Table
	Grid   bool
}

// A Solution is a centre and its radius, with the proof.
type Solution struct {
	Center Point
	Radius *big.Rat
	// Witnesses are the indices of points that no centre can bring within a smaller radius.
	Witnesses []int
}
