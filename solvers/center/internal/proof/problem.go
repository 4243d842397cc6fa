// Package proof states the problem of placing a centre among points. Each of its three cases has its
// verifier in a package of its own: diamond, median and circle.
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
	// Weights has a row for each point, and none is negative. If it has no rows, every weight is 1.
	Weights plain.Table
	Grid    bool
}

// Point returns point k.
func (p Problem) Point(k int) Point { return Point{p.Points.At(k, 0), p.Points.At(k, 1)} }

// Weight returns the weight of point k.
func (p Problem) Weight(k int) *big.Rat {
	if p.Weights.Rows == 0 {
		return big.NewRat(1, 1)
	}
	return p.Weights.At(k, 0)
}

// A Solution is a centre and its cost, with the proof.
type Solution struct {
	Center Point
	// Cost is the radius, the total distance, or the square of a circle's radius.
	Cost *big.Rat
	// Witnesses are the indices of points that no centre can bring within a smaller radius.
	Witnesses []int
}
