package solver

import (
	"math/big"

	"saddle/solvers/center/internal/proof"
	"saddle/solvers/internal/exact"
)

// A Box is the span of the points along u (axis 0) and v (axis 1).
type Box struct {
	Ends      [2][2]int // by axis: the first point with the least value, and the first with the greatest
	Low, High [2]*big.Rat
}

// NewBox returns the span of some points.
func NewBox(points exact.Matrix) Box {
	b := Box{Ends: extremes(points)}
	for axis, ends := range b.Ends {
		b.Low[axis], b.High[axis] = Rotate(PointAt(points, ends[0]))[axis], Rotate(PointAt(points, ends[1]))[axis]
	}
	return b
}

// Middle returns the middle of the span along an axis.
func (b Box) Middle(axis int) *big.Rat { return half(exact.Add(b.Low[axis], b.High[axis])) }

// reach returns the distance along an axis from a place to the farther end.
func (b Box) reach(axis int, at *big.Rat) *big.Rat {
	return larger(exact.Sub(b.High[axis], at), exact.Sub(at, b.Low[axis]))
}

// reachAlone returns the least reach along an axis, from any place or from a whole one.
func (b Box) reachAlone(axis int, whole bool) *big.Rat {
	if whole {
		return b.reach(axis, new(big.Rat).SetInt(exact.Floor(exact.Add(b.Middle(axis), big.NewRat(1, 2)))))
	}
	return b.reach(axis, b.Middle(axis))
}

// Around returns the centre at the given u and v, with the radius that it needs.
func (b Box) Around(u, v *big.Rat) proof.Solution {
	return proof.Solution{Center: Unrotate(u, v), Radius: larger(b.reach(0, u), b.reach(1, v))}
}

// Nearest returns the cell nearest to the middle among those whose u and v have the given parity.
func (b Box) Nearest(parity int) proof.Solution {
	var at [2]*big.Rat
	for axis := range at {
		n := exact.Floor(half(exact.Add(b.Middle(axis), exact.Int(1-parity))))
		at[axis] = new(big.Rat).SetInt(n.Add(n.Lsh(n, 1), big.NewInt(int64(parity))))
	}
	return b.Around(at[0], at[1])
}

func larger(a, b *big.Rat) *big.Rat {
	if a.Cmp(b) < 0 {
		return b
	}
	return a
}
