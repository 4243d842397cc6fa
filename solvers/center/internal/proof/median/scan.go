package median

import (
	"math"
	"math/big"

	"saddle/solvers/center/internal/proof"
	"saddle/solvers/internal/plain"
	"saddle/solvers/internal/proofkit/wide"
)

// VerifyByScan gives the verdict of Verify, but adds up short decimals in machine words.
func VerifyByScan(p proof.Problem, s proof.Solution) error { return verify(p, s, byScan) }

// places bounds the decimal places of a short decimal.
const places = 32

// words holds sums for each side and each number of decimal places.
type words struct {
	weight, moment [3][2 * places]wide.Sum
	// A word with n places is below the place if it is less than ceiling[n], and above it if it is more than floor[n].
	floor, ceiling [places]int64
}

func byScan(p proof.Problem, axis int, at *big.Rat) *split {
	s, w := new(split), new(words)
	for n := range places {
		floor, rest := new(big.Int).DivMod(new(big.Int).Mul(at.Num(), wide.Pow10(n)), at.Denom(), new(big.Int))
		w.floor[n], w.ceiling[n] = clamp(floor), clamp(new(big.Int).Add(floor, big.NewInt(int64(rest.Sign()))))
	}
	for k := w.addFrom(p, axis, 0); k < p.Points.Rows; k = w.addFrom(p, axis, k+1) {
		s.add(p.Points.At(k, axis), p.Weight(k), at)
	}
	for side := range 3 {
		for n := range 2 * places {
			s.weight[side].Add(&s.weight[side], w.weight[side][n].Over(n))
			s.moment[side].Add(&s.moment[side], w.moment[side][n].Over(n))
		}
	}
	return s
}

func clamp(x *big.Int) int64 {
	if x.BitLen() < 64 {
		return x.Int64()
	}
	return int64(x.Sign()) * math.MaxInt64
}

// addFrom takes the points from k on, and returns the first with a number that is no short decimal, or is as large as a
// clamped bound.
func (w *words) addFrom(p proof.Problem, axis, k int) int {
	xs, xForms, weights, weightForms := p.Points.Words(), p.Points.Forms(), plain.View[int64]{}, plain.View[plain.Form]{}
	if p.Weights.Rows > 0 {
		weights, weightForms = p.Weights.Words(), p.Weights.Forms()
	}
	for ; k < p.Points.Rows; k++ {
		x, n, weight, m := xs.At(2*k+axis), uint16(0), int64(1), uint16(0)
		if xForms.Len() > 0 {
			n = uint16(-xForms.At(2*k + axis))
		}
		if weights.Len() > 0 {
			weight = weights.At(k)
		}
		if weightForms.Len() > 0 {
			m = uint16(-weightForms.At(k))
		}
		if n|m >= places || weight < 0 || x == math.MaxInt64 || x <= -math.MaxInt64 {
			break
		}
		side := count(x >= w.ceiling[n]) + count(x > w.floor[n])
		w.weight[side][m].Add(weight, 1)
		w.moment[side][n+m].Add(weight, x)
	}
	return k
}

func count(truth bool) int {
	if truth {
		return 1
	}
	return 0
}
