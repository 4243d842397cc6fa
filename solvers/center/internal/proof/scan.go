package proof

import (
	"iter"
	"math/big"

	"saddle/solvers/internal/proofkit"
	"saddle/solvers/internal/proofkit/filter"
)

// VerifyFast is Verify up to the contest's size, and VerifyByScan beyond it.
func VerifyFast(p Problem, s Solution) error {
	if p.Points.Rows <= proofkit.PlainUpTo {
		return Verify(p, s)
	}
	return VerifyByScan(p, s)
}

// VerifyByScan gives the verdict of Verify, but spares math/big the points that are surely within the radius.
func VerifyByScan(p Problem, s Solution) error { return verify(p, s, doubtfulPoints) }

const (
	// sampled is how many points, evenly spaced, choose the filter's scale.
	sampled = 16
	// batch is how many points are estimated at a time.
	batch = 1024
)

// doubtfulPoints yields every point beyond the radius, and few others. A point is within the radius
// just if u = x + y, −u, v = x − y and −v are each at least the centre's less the radius.
func doubtfulPoints(p Problem, s Solution) iter.Seq[int] {
	return func(yield func(int) bool) {
		t := p.Points
		var typical []*big.Rat
		for k := range sampled {
			typical = append(typical, t.At(k*t.Rows/sampled, 0), t.At(k*t.Rows/sampled, 1))
		}
		f := filter.New(t, 1, typical)
		u, v := new(big.Rat).Add(s.Center.X, s.Center.Y), new(big.Rat).Sub(s.Center.X, s.Center.Y)
		var least [4]float64
		for side, at := range []*big.Rat{u, new(big.Rat).Neg(u), v, new(big.Rat).Neg(v)} {
			least[side] = f.Ceiling(new(big.Rat).Sub(at, s.Radius))
		}
		buffer := make([]float64, 2*min(batch, t.Rows))
		for first := 0; first < t.Rows; first += batch {
			n := min(batch, t.Rows-first)
			xys := buffer[:2*n]
			margin := 2 * f.Estimate(xys, 2*first)
			for k := firstDoubt(xys, &least, margin, 0); k < n; k = firstDoubt(xys, &least, margin, k+1) {
				if !yield(first + k) {
					return
				}
			}
		}
	}
}

// firstDoubt returns the first point, from a given one on, that fails one of the four tests; or the number of points.
// A point too far out for its estimates to be trusted fails, since the larger of |u| and |v| is |x| + |y|.
//
//go:noinline
func firstDoubt(xys []float64, least *[4]float64, margin float64, k int) int {
	a, b, c, d := least[0]+margin, least[1]+margin, least[2]+margin, least[3]+margin

	short := func(x, y float64) float64 {
		u, v := x+y, x-y
		return filter.Shortfall(u-a) + filter.Shortfall(-u-b) + (filter.Shortfall(v-c) + filter.Shortfall(-v-d))
	}
	for rest := xys[2*k:]; len(rest) >= 8; rest, k = rest[8:], k+4 { // jumps are dear in Go's WebAssembly
		if short(rest[0], rest[1])+short(rest[2], rest[3])+short(rest[4], rest[5])+short(rest[6], rest[7]) != 0 {
			break
		}
	}
	for 2*k < len(xys) && short(xys[2*k], xys[2*k+1]) == 0 {
		k++
	}
	return k
}
