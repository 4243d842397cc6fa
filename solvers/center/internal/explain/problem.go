package explain

import (
	"errors"
	"math/big"
	"slices"

	"saddle/solvers/center/internal/proof"
	"saddle/solvers/center/internal/solver"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input"
	"saddle/solvers/internal/message"
)

// A Problem is a set of points and whether the centre must be a grid cell, with the text that it was read from.
type Problem struct {
	points exact.Matrix // a row for each point
	grid   bool
	whole  bool // every point is a grid cell

	source  input.Input // the names and places in the text
	contest bool
}

type (
	// A Point is a place in the plane.
	Point = proof.Point
	// A Solution is a centre and its radius, with the proof.
	Solution = proof.Solution
)

// NewPoints copies rows of x and y.
func NewPoints(rows [][]*big.Rat) (exact.Matrix, error) {
	if slices.ContainsFunc(rows, func(row []*big.Rat) bool { return slices.Contains(row, nil) }) {
		return exact.Matrix{}, errors.New("a coordinate is missing")
	}
	return exact.NewMatrix(rows)
}

// statement returns the problem as its verifier sees it.
func (p Problem) statement() proof.Problem {
	return proof.Problem{Points: p.points.Table, Grid: p.grid}
}

func (p Problem) point(k int) Point { return solver.PointAt(p.points, k) }

func (p Problem) place() string {
	if p.grid {
		return "grid"
	}
	return "plane"
}

// Label writes a point for people, rounded if it is long.
func Label(a Point) string { return "(" + exact.Brief(a.X) + ", " + exact.Brief(a.Y) + ")" }

// label names point k for people.
func (p Problem) label(k int) string {
	if names := p.source.Names; names.Rows != nil {
		return message.Clip(names.Row(k)) + " " + Label(p.point(k))
	}
	return Label(p.point(k))
}
