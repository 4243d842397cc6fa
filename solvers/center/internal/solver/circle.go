package solver

import (
	"math/big"

	"saddle/solvers/center/internal/proof"
	"saddle/solvers/internal/exact"
)

// A Circle is the Case in which a place costs the square of its straight distance to the farthest point.
// It takes no weights and no grid.
type Circle struct{ sites }

// NewCircle returns that case of a problem.
func NewCircle(p Problem) Case { return Circle{sitesOf(p)} }

// Solve implements Case.
func (c Circle) Solve() proof.Solution {
	return c.bySampling(squared, func(few sites) proof.Solution { return few.enclose(squared, c.smallest) })
}

// smallest returns the smallest circle around a few points, of which the last must be on it. That is the largest
// of those on two of them as a diameter, and through three that make an acute triangle.
func (c Circle) smallest(few []int) proof.Solution {
	last, others := few[len(few)-1], few[:len(few)-1]
	origin := c.Point(last)
	best := proof.Solution{Center: origin, Cost: new(big.Rat), Witnesses: []int{last}}
	try := func(spoke Point, witnesses ...int) {
		if cost := dot(spoke, spoke); cost.Cmp(best.Cost) > 0 {
			center := pointAt(exact.Add(origin.X, spoke.X), exact.Add(origin.Y, spoke.Y))
			best = proof.Solution{Center: center, Cost: cost, Witnesses: witnesses}
		}
	}
	for place, i := range others {
		a := minus(c.Point(i), origin)
		try(pointAt(half(a.X), half(a.Y)), i, last)
		for _, j := range others[:place] {
			b := minus(c.Point(j), origin)
			aa, bb, ab := dot(a, a), dot(b, b), dot(a, b)
			if ab.Sign() > 0 && ab.Cmp(aa) < 0 && ab.Cmp(bb) < 0 {
				// The spoke s has 2·s·a = a·a and 2·s·b = b·b.
				det := exact.Mul(exact.Int(2), determinant(a.X, a.Y, b.X, b.Y))
				try(pointAt(exact.Quo(determinant(aa, a.Y, bb, b.Y), det), exact.Quo(determinant(a.X, aa, b.X, bb), det)), j, i, last)
			}
		}
	}
	return best
}

func determinant(a, b, c, d *big.Rat) *big.Rat { return exact.Sub(exact.Mul(a, d), exact.Mul(b, c)) }

// Price implements Case.
func (c Circle) Price(at Point) Price {
	k, cost := c.farthest(at, squared)
	way := minus(at, c.Point(k))
	return Price{Cost: cost, slope: pointAt(exact.Add(way.X, way.X), exact.Add(way.Y, way.Y)), Farthest: k}
}

// Optima implements Case. There is only one.
func (Circle) Optima(s proof.Solution) Region { return Only(s.Center) }
