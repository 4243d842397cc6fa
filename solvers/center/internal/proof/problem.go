// Package proof states the problem of placing a centre among points. Each of its cases has its
// verifier in a package of its own: diamond, median, circle, gravity, weber and radius.
package proof

import (
	"errors"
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
	// SquaresWeights makes a point cost its weight squared times its distance squared, as the square of weight × distance is.
	SquaresWeights bool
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

	// Low and High bound a cost that is no fraction, and which Cost then only approximates.
	Low, High *big.Rat
	// Masses holds one for each witness of such a radius.
	Masses []*big.Rat
	// Balance is where the pulls of such a total balance, once the points are rounded down to multiples of 10^Exponent.
	Balance  Point
	Exponent int
}

// VerifyBounds checks that a solution's bounds hold its cost, and are within one part in 10⁹ of each other.
func (s Solution) VerifyBounds() error {
	if s.Low == nil || s.High == nil || s.Low.Sign() < 0 || s.Low.Cmp(s.Cost) > 0 || s.Cost.Cmp(s.High) > 0 {
		return errors.New("the value is not between its bounds")
	}
	if gap := new(big.Rat).Sub(s.High, s.Low); gap.Mul(gap, big.NewRat(1e9, 1)).Cmp(s.Low) > 0 {
		return errors.New("the bounds are too far apart")
	}
	return nil
}

// Factor returns what point k's distance, or its square, is multiplied by.
func (p Problem) Factor(k int) *big.Rat {
	weight := p.Weight(k)
	if p.SquaresWeights {
		weight.Mul(weight, weight)
	}
	return weight
}
