// Package solver places a centre among points. Its cases are behind one interface: Diamond, Median, Circle, Gravity,
// Weber and Radius.
package solver

import (
	"math/big"

	"saddle/solvers/center/internal/proof"
	"saddle/solvers/internal/exact"
)

// A Problem is a proof.Problem as a solver reads it. Some weight must be positive.
type Problem struct {
	// Points has a row for each point, and so has Weights unless they are all 1.
	Points, Weights exact.Matrix
	Grid            bool
	// SquaresWeights makes a Radius weight × distance, and not weight × its square.
	SquaresWeights bool
}

// Statement returns the problem as its verifier sees it.
func (p Problem) Statement() proof.Problem {
	return proof.Problem{Points: p.Points.Table, Weights: p.Weights.Table, Grid: p.Grid, SquaresWeights: p.SquaresWeights}
}

// IsWeighted reports whether weights were given.
func (p Problem) IsWeighted() bool { return p.Weights.Rows > 0 }

// Point returns point k.
func (p Problem) Point(k int) Point { return p.Statement().Point(k) }

// Weight returns the weight of point k.
func (p Problem) Weight(k int) *big.Rat { return p.Statement().Weight(k) }

// A Case is one way to put a cost on a place. In each, the cost is a convex function of the place.
type Case interface {
	// Solve returns a centre with the least cost, and its proof. It takes O(n) time, in expectation.
	Solve() proof.Solution
	// Price returns the cost of any place. It takes O(n) time.
	Price(at Point) Price
	// Optima returns the set of the centres that are as good as a solution's.
	Optima(proof.Solution) Region
}

// A Price is what a place costs.
type Price struct {
	Cost *big.Rat
	// slope is a subgradient: no place costs less than this one plus the slope times the way there.
	slope Point
	// Farthest is the point that alone sets the cost, or -1 for a total.
	Farthest int
	// Exponent is that of the lattice which an approximate cost was worked out on, and 0 for an exact one.
	Exponent int
	// isApproximate reports that the cost is right to some ten digits only.
	isApproximate bool
}

// Quote returns a price as the solution that a verifier checks it by.
func (p Price) Quote(at Point) proof.Solution {
	s := proof.Solution{Center: at, Cost: p.Cost, Witnesses: []int{}, Exponent: p.Exponent}
	if p.Farthest >= 0 {
		s.Witnesses = []int{p.Farthest}
	}
	if p.isApproximate {
		s.Low, s.Cost, s.High = bracket(p.Cost)
	}
	return s
}

// bracket returns an approximate cost as a short decimal, between two that are 8 parts in 10^10 apart.
func bracket(cost *big.Rat) (low, middle, high *big.Rat) {
	times := func(parts int64) *big.Rat { return shortened(exact.Mul(cost, big.NewRat(1e10+parts, 1e10)), 12) }
	return times(-4), shortened(cost, 11), times(4)
}

// Only returns the region that is one place.
func Only(at Point) Region { return Region{Corners: [4]Point{at, at, at, at}} }

// A Region is a parallelogram, which may have shrunk to a segment or a point.
type Region struct {
	Corners [4]Point
	// Count is the number of grid cells in it, or nil in the plane. Cells returns that many of them, or all.
	Count *big.Int
	Cells func(most int) []Point
}
