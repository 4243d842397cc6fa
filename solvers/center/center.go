// Package center finds the point, or the grid cell, whose greatest Manhattan distance to a set of points
// is least, and proves that none is nearer.
//
// With u = x + y and v = x − y, the Manhattan distance is the larger of |Δu| and |Δv|,
// and a grid cell is a pair of integers u and v of equal parity.
package center

import (
	"errors"
	"math/big"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input"
)

// A Point is a place in the plane.
type Point struct{ X, Y *big.Rat }

// A Problem is a set of points, and whether the centre must be a grid cell.
type Problem struct {
	points exact.Table // a row for each point
	grid   bool

	source  input.Input // the names and places in the text, if the points were read from one
	contest bool
}

// New returns the problem for some points. The centre has whole coordinates if grid is set.
func New(points []Point, grid bool) (Problem, error) {
	rows := make([][]*big.Rat, len(points))
	for k, p := range points {
		rows[k] = []*big.Rat{p.X, p.Y}
		if p.X == nil || p.Y == nil {
			return Problem{}, errors.New("a coordinate is missing")
		}
	}
	table, err := exact.NewTable(rows)
	return Problem{points: table, grid: grid}, err
}

// A Solution is a centre and its radius, with the proof.
type Solution struct {
	Center Point
	Radius *big.Rat
	// Witnesses are the indices of at most four points that no centre can bring within a smaller radius.
	Witnesses []int
}

func (p Problem) point(k int) Point { return Point{p.points.At(k, 0), p.points.At(k, 1)} }

func (p Problem) place() string {
	if p.grid {
		return "grid"
	}
	return "plane"
}

// rotated returns u and v.
func (a Point) rotated() [2]*big.Rat { return [2]*big.Rat{exact.Add(a.X, a.Y), exact.Sub(a.X, a.Y)} }

// unrotated returns the point with the given u and v.
func unrotated(u, v *big.Rat) Point { return Point{half(exact.Add(u, v)), half(exact.Sub(u, v))} }

func half(x *big.Rat) *big.Rat { return exact.Mul(x, big.NewRat(1, 2)) }

func (a Point) distance(b Point) *big.Rat {
	return exact.Add(exact.Abs(exact.Sub(a.X, b.X)), exact.Abs(exact.Sub(a.Y, b.Y)))
}

// Label writes a point for people, rounded if it is long.
func (a Point) Label() string { return "(" + exact.Brief(a.X) + ", " + exact.Brief(a.Y) + ")" }

// batch is how many points are read off a ruler at a time.
const batch = 2048
