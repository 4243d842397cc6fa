package solver

import (
	"math/big"

	"saddle/solvers/center/internal/proof"
	"saddle/solvers/internal/exact"
)

// PointAt returns point k.
func PointAt(points exact.Matrix, k int) proof.Point {
	return proof.Point{X: points.At(k, 0), Y: points.At(k, 1)}
}

// Rotate returns a point's u and v.
func Rotate(a proof.Point) [2]*big.Rat { return [2]*big.Rat{exact.Add(a.X, a.Y), exact.Sub(a.X, a.Y)} }

// Unrotate returns the point with the given u and v.
func Unrotate(u, v *big.Rat) proof.Point {
	return proof.Point{X: half(exact.Add(u, v)), Y: half(exact.Sub(u, v))}
}

// Distance returns the Manhattan distance.
func Distance(a, b proof.Point) *big.Rat {
	return exact.Add(exact.Abs(exact.Sub(a.X, b.X)), exact.Abs(exact.Sub(a.Y, b.Y)))
}

func half(x *big.Rat) *big.Rat { return exact.Mul(x, big.NewRat(1, 2)) }
