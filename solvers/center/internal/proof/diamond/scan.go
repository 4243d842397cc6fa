package diamond

import (
	"iter"
	"math"
	"math/big"

	"saddle/solvers/center/internal/proof"
	"saddle/solvers/center/internal/proof/reach"
)

// doubtfulPoints is a Selection of every point beyond the radius, and few others. Without weights, a point is within
// the radius just if its x + y and its x − y are each within the radius of the centre's. Those bounds are found
// exactly, so one far point does not blur the tests of the rest.
func doubtfulPoints(p proof.Problem, s proof.Solution, power reach.Power) iter.Seq[int] {
	if p.Weights.Rows > 0 {
		return reach.DoubtfulPoints(p, s, power)
	}
	uFrom, uTo := within(new(big.Rat).Add(s.Center.X, s.Center.Y), s.Cost)
	vFrom, vTo := within(new(big.Rat).Sub(s.Center.X, s.Center.Y), s.Cost)
	// Integers inside small bounds are never rounded, so among them a tie needs no second look.
	margin := 0x1p-48
	if p.Points.Forms().Len() == 0 && max(-uFrom, uTo, -vFrom, vTo) < 0x1p50 {
		margin = 0
	}
	return reach.Scan(p, func(xys, weights []float64, k int) int {
		for ; k < len(weights); k++ {
			x, y := xys[2*k], xys[2*k+1]
			u, v, off := x+y, x-y, margin*(math.Abs(x)+math.Abs(y))
			if inside := uFrom <= u-off && u+off <= uTo && vFrom <= v-off && v+off <= vTo; !inside {
				break
			}
		}
		return k
	})
}

// within returns the interval of a radius around a middle, rounded inward.
func within(middle, radius *big.Rat) (from, to float64) {
	return -roundDown(new(big.Rat).Sub(radius, middle)), roundDown(new(big.Rat).Add(middle, radius))
}

func roundDown(x *big.Rat) float64 {
	f, _ := new(big.Float).SetRat(x).Float64() // one of the two floats around x
	if math.IsInf(f, 0) || new(big.Rat).SetFloat64(f).Cmp(x) > 0 {
		return math.Nextafter(f, math.Inf(-1))
	}
	return f
}
