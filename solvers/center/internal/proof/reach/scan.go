package reach

import (
	"iter"
	"math"
	"math/big"
	"slices"

	"saddle/solvers/center/internal/proof"
	"saddle/solvers/internal/plain"
)

// batch is how many points are estimated at a time.
const batch = 1024

// DoubtfulPoints is a Selection of every point beyond the radius, and few others. It is a floating-point filter
// (Fortune and Van Wyk, 1993): it overstates each distance by more than all its roundings could take off.
func DoubtfulPoints(p proof.Problem, s proof.Solution, power Power) iter.Seq[int] {
	// Small multiples of one half are never rounded, so among integers a tie needs no second look.
	margin := 0.0
	var floats [3]float64
	for k, x := range []*big.Rat{s.Center.X, s.Center.Y, s.Cost} {
		floats[k], _ = new(big.Float).SetRat(x).Float64()
		if x.Denom().Cmp(big.NewInt(2)) > 0 || x.Num().BitLen() > 48 || p.SquaresWeights || p.Points.Forms().Len() > 0 || p.Weights.Rows > 0 && p.Weights.Forms().Len() > 0 {
			margin = 0x1p-48
		}
	}
	cx, cy, bound := floats[0], floats[1], min(floats[2], 1e300)*(1-margin)
	if s.Cost.Sign() < 0 || p.SquaresWeights && bound < 1e-200 { // a cost may round to 0, and so may a product
		bound = -1
	}
	// The last term keeps a product from underflowing.
	offX, offY := margin*(math.Abs(cx)+1e-100), margin*(math.Abs(cy)+1e-100)
	return Scan(p, func(xys, weights []float64, k int) int {
		for ; k < len(weights); k++ {
			x, y := xys[2*k], xys[2*k+1]
			dx, dy := math.Abs(x-cx)+margin*math.Abs(x)+offX, math.Abs(y-cy)+margin*math.Abs(y)+offY
			if power == 2 {
				dx, dy = dx*dx, dy*dy
			}
			if p.SquaresWeights {
				dx, dy = weights[k]*dx, weights[k]*dy
			}
			if within := weights[k]*(dx+dy) <= bound; !within {
				break
			}
		}
		return k
	})
}

// Scan yields the points that fail a test on their estimates. The test is given a batch of them,
// and returns the first that fails from k on, or their number.
func Scan(p proof.Problem, firstDoubt func(xys, weights []float64, k int) int) iter.Seq[int] {
	return func(yield func(int) bool) {
		xys, weights := make([]float64, 2*batch), slices.Repeat([]float64{1}, batch)
		for first := 0; first < p.Points.Rows; first += batch {
			n := min(batch, p.Points.Rows-first)
			estimate(xys[:2*n], p.Points, 2*first)
			if p.Weights.Rows > 0 {
				estimate(weights[:n], p.Weights, first)
			}
			for k := firstDoubt(xys, weights[:n], 0); k < n; k = firstDoubt(xys, weights[:n], k+1) {
				if !yield(first + k) {
					return
				}
			}
		}
	}
}

// estimate fills out with the cells from a given one on, each rounded at most four times. One that is
// long, huge or tiny is NaN, which fails every test.
//
//go:noinline
func estimate(out []float64, t plain.Table, from int) {
	for k := range out {
		switch c := t.Cell(from + k); {
		case c.Form == 0:
			out[k] = float64(c.Word)
		case -80 <= c.Form && c.Form <= 80:
			out[k] = float64(c.Word) * math.Pow10(int(c.Form))
		case c.Form == plain.Fraction:
			out[k] = float64(c.Word>>32) / float64(c.Word&math.MaxUint32)
		default:
			out[k] = math.NaN()
		}
	}
}
