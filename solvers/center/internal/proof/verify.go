package proof

import (
	"errors"
	"iter"
	"math/big"
	"slices"

	"saddle/solvers/internal/proofkit"
)

// Verify reports why s is not optimal for p, or nil if it is.
//
// Every point must be within the radius of the centre. A centre with a smaller radius would have its
// x + y strictly within the radius of every witness's, and so would its x − y. That leaves two open
// intervals; if one is empty, or on the grid they hold no two integers of equal parity, there is no such centre.
//
// It takes O(n) time.
func Verify(p Problem, s Solution) error { return verify(p, s, everyPoint) }

// A selection yields the index of each point whose distance is to be compared with the radius.
type selection func(Problem, Solution) iter.Seq[int]

func everyPoint(p Problem, _ Solution) iter.Seq[int] {
	return func(yield func(int) bool) {
		for k := range p.Points.Rows {
			if !yield(k) {
				return
			}
		}
	}
}

func verify(p Problem, s Solution, points selection) error {
	if p.Grid && (!s.Center.X.IsInt() || !s.Center.Y.IsInt()) {
		return errors.New("the centre is not a grid cell")
	}
	if len(s.Witnesses) == 0 || slices.Min(s.Witnesses) < 0 || slices.Max(s.Witnesses) >= p.Points.Rows {
		return errors.New("the witnesses are not points of the input")
	}
	uFrom, uTo := nearerThan(p, s, (*big.Rat).Add)
	vFrom, vTo := nearerThan(p, s, (*big.Rat).Sub)
	room := uFrom.Cmp(uTo) < 0 && vFrom.Cmp(vTo) < 0
	if p.Grid {
		room = parities(uFrom, uTo)&parities(vFrom, vTo) != 0
	}
	if room {
		return errors.New("the witnesses allow a smaller radius")
	}
	return verifyReach(p, s, points)
}

// nearerThan returns the open interval that is less than the radius from every witness, along one diagonal.
func nearerThan(p Problem, s Solution, diagonal func(z, x, y *big.Rat) *big.Rat) (from, to *big.Rat) {
	var places []*big.Rat
	for _, k := range s.Witnesses {
		places = append(places, diagonal(new(big.Rat), p.Points.At(k, 0), p.Points.At(k, 1)))
	}
	lowest, highest := slices.MinFunc(places, (*big.Rat).Cmp), slices.MaxFunc(places, (*big.Rat).Cmp)
	return new(big.Rat).Sub(highest, s.Radius), new(big.Rat).Add(lowest, s.Radius)
}

// parities has bit 0 set if an open interval holds an even integer, and bit 1 if it holds an odd one.
func parities(from, to *big.Rat) (bits uint) {
	n := new(big.Int).Div(from.Num(), from.Denom())
	for range 2 {
		n.Add(n, big.NewInt(1))
		if new(big.Rat).SetInt(n).Cmp(to) < 0 {
			bits |= 1 << n.Bit(0)
		}
	}
	return bits
}

// verifyReach checks |x − cx| + |y − cy| ≤ radius for the points. It multiplies through by the denominators,
// where a big.Rat would reduce every step.
func verifyReach(p Problem, s Solution, points selection) error {
	whole, common := proofkit.CommonDenominator([]*big.Rat{s.Center.X, s.Center.Y, s.Radius})
	cx, cy, radius := whole[0], whole[1], whole[2]
	var x, xDen, y, yDen, dx, dy, a, b big.Int
	for k := range points(p, s) {
		p.Points.Read(&x, &xDen, 2*k)
		p.Points.Read(&y, &yDen, 2*k+1)
		dx.Sub(proofkit.Times(&a, &x, common), proofkit.Times(&b, cx, &xDen)) // over common·xDen
		dy.Sub(proofkit.Times(&a, &y, common), proofkit.Times(&b, cy, &yDen)) // over common·yDen
		distance := a.Add(proofkit.Times(&a, dx.Abs(&dx), &yDen), proofkit.Times(&b, dy.Abs(&dy), &xDen))
		allowed := proofkit.Times(&b, proofkit.Times(&b, radius, &xDen), &yDen)
		if distance.Cmp(allowed) > 0 {
			return proofkit.Errorf("point %d is beyond the radius", k+1)
		}
	}
	return nil
}
