package center

import (
	"errors"
	"math/big"
	"slices"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/message"
)

// Verify reports why s is not optimal for p, or nil if it is.
//
// Every point must be within the radius of the centre. A centre with a smaller radius would have its
// x + y strictly within the radius of every witness's, and so would its x − y. That leaves two open
// intervals; if one is empty, or on the grid they hold no two integers of equal parity, there is no such centre.
//
// It takes O(n) time.
func Verify(p Problem, s Solution) error {
	if p.grid && (!s.Center.X.IsInt() || !s.Center.Y.IsInt()) {
		return errors.New("the centre is not a grid cell")
	}
	if len(s.Witnesses) == 0 || slices.Min(s.Witnesses) < 0 || slices.Max(s.Witnesses) >= p.points.Rows {
		return errors.New("the witnesses are not points of the input")
	}
	uFrom, uTo := nearerThan(p, s, exact.Add)
	vFrom, vTo := nearerThan(p, s, exact.Sub)
	room := uFrom.Cmp(uTo) < 0 && vFrom.Cmp(vTo) < 0
	if p.grid {
		room = parities(uFrom, uTo)&parities(vFrom, vTo) != 0
	}
	if room {
		return errors.New("the witnesses allow a smaller radius")
	}
	return verifyReach(p, s)
}

// nearerThan returns the open interval that is less than the radius from every witness, along one diagonal.
func nearerThan(p Problem, s Solution, diagonal func(x, y *big.Rat) *big.Rat) (from, to *big.Rat) {
	var places []*big.Rat
	for _, k := range s.Witnesses {
		places = append(places, diagonal(p.points.At(k, 0), p.points.At(k, 1)))
	}
	return exact.Sub(slices.MaxFunc(places, (*big.Rat).Cmp), s.Radius), exact.Add(slices.MinFunc(places, (*big.Rat).Cmp), s.Radius)
}

// parities has bit 0 set if an open interval holds an even integer, and bit 1 if it holds an odd one.
func parities(from, to *big.Rat) (bits uint) {
	for k, n := 0, exact.Floor(from); k < 2; k++ {
		n.Add(n, big.NewInt(1))
		if new(big.Rat).SetInt(n).Cmp(to) < 0 {
			bits |= 1 << n.Bit(0)
		}
	}
	return bits
}

// verifyReach checks every point's distance, which is within the radius just if its x + y and its x − y
// are. Integers that bracket the numbers settle most points, and fractions settle the rest.
func verifyReach(p Problem, s Solution) error {
	ruler := p.points.Cells.FittingFixedPoint()
	u, v := exact.Add(s.Center.X, s.Center.Y), exact.Sub(s.Center.X, s.Center.Y)
	// The readings of u, −u, v and −v must be at most these. A bound off the ruler's end is not trusted far.
	var bounds [4]int64
	for k, at := range []*big.Rat{u, exact.Neg(u), v, exact.Neg(v)} {
		bounds[k], _ = ruler.FloorOf(exact.Add(at, s.Radius))
		if bounds[k] == -exact.Saturated {
			bounds[k] *= 3
		}
		bounds[k] = min(bounds[k], exact.Saturated/2)
	}
	buffer := make([]int64, 2*batch)
	for first := 0; first < p.points.Rows; first += batch {
		floors, allExact := ruler.Floors(buffer[:2*min(batch, p.points.Rows-first)], 2*first)
		var slop int64
		if !allExact {
			slop = 2 // each of two floors is off by less than 1
		}
		for k := firstDoubt(floors, &bounds, slop, 0); 2*k < len(floors); k = firstDoubt(floors, &bounds, slop, k+1) {
			dx, dy := exact.Sub(p.points.At(first+k, 0), s.Center.X), exact.Sub(p.points.At(first+k, 1), s.Center.Y)
			if exact.Add(dx.Abs(dx), dy.Abs(dy)).Cmp(s.Radius) > 0 {
				return proofError("point ", first+k+1, " is beyond the radius")
			}
		}
	}
	return nil
}

// firstDoubt returns the first point, from a given one on, that may break a bound; or the number of points.
// A point off the ruler's end does, since the larger of its |u| and |v| is at least its |x| and its |y|.
//
//go:noinline
func firstDoubt(floors []int64, bounds *[4]int64, slop int64, k int) int {
	a, b, c, d := bounds[0]-slop, bounds[1]-slop, bounds[2]-slop, bounds[3]-slop
	for ; 2*k+1 < len(floors); k++ {
		if u, v := floors[2*k]+floors[2*k+1], floors[2*k]-floors[2*k+1]; (a-u)|(b+u)|(c-v)|(d+v) < 0 {
			break
		}
	}
	return k
}

func proofError(parts ...any) error {
	text := ""
	for _, part := range parts {
		text += message.New("", "", part).Args[""]
	}
	return errors.New(text)
}
