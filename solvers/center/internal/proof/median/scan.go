package median

import (
	"math"
	"math/big"
	"math/bits"

	"saddle/solvers/center/internal/proof"
	"saddle/solvers/internal/plain"
)

// VerifyByScan gives the verdict of Verify, but adds up short decimals in machine words.
func VerifyByScan(p proof.Problem, s proof.Solution) error { return verify(p, s, byScan) }

// places bounds the decimal places of a short decimal.
const places = 32

// A sum is a short part, and a long one for what might not fit there.
type sum struct {
	short int64
	long  long
}

// addShort adds weight·x, unless that might overflow.
func (s *sum) addShort(weight, x int64) bool {
	if (weight|(x^x>>63)|(s.short^s.short>>63)>>31)>>31 != 0 {
		return false
	}
	s.short += weight * x
	return true
}

// spill adds weight·x, and empties the short part.
func (s *sum) spill(weight uint64, x int64) {
	s.long.add(weight, x)
	s.long.add(1, s.short)
	s.short = 0
}

// A long is an integer of three words, the lowest first, in two's complement.
type long [3]uint64

func (s *long) add(weight uint64, x int64) {
	high, low := bits.Mul64(weight, uint64(x))
	high -= weight & uint64(x>>63)
	var carry uint64
	s[0], carry = bits.Add64(s[0], low, 0)
	s[1], carry = bits.Add64(s[1], high, carry)
	s[2] += uint64(int64(high)>>63) + carry
}

// addTo adds s/10ⁿ to a number.
func (s sum) addTo(total *big.Rat, n int) {
	s.spill(0, 0)
	z := big.NewInt(int64(s.long[2]))
	z.Lsh(z, 64).Add(z, new(big.Int).SetUint64(s.long[1])).Lsh(z, 64).Add(z, new(big.Int).SetUint64(s.long[0]))
	if z.Sign() != 0 {
		total.Add(total, new(big.Rat).SetFrac(z, pow10(n)))
	}
}

func pow10(n int) *big.Int { return new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(n)), nil) }

// words holds sums for each side and each number of decimal places.
type words struct {
	weight, moment [3][2 * places]sum
	// A word with n places is below the place if it is less than ceiling[n], and above it if it is more than floor[n].
	floor, ceiling [places]int64
}

func byScan(p proof.Problem, axis int, at *big.Rat) *split {
	s, w := new(split), new(words)
	for n := range places {
		floor, rest := new(big.Int).DivMod(new(big.Int).Mul(at.Num(), pow10(n)), at.Denom(), new(big.Int))
		w.floor[n], w.ceiling[n] = clamp(floor), clamp(new(big.Int).Add(floor, big.NewInt(int64(rest.Sign()))))
	}
	for k := w.addFrom(p, axis, 0); k < p.Points.Rows; k = w.addFrom(p, axis, k+1) {
		s.add(p.Points.At(k, axis), p.Weight(k), at)
	}
	for side := range 3 {
		for n := range 2 * places {
			w.weight[side][n].addTo(&s.weight[side], n)
			w.moment[side][n].addTo(&s.moment[side], n)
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
		total, moment := &w.weight[side][m], &w.moment[side][n+m]
		if !total.addShort(weight, 1) {
			total.spill(uint64(weight), 1)
		}
		if !moment.addShort(weight, x) {
			moment.spill(uint64(weight), x)
		}
	}
	return k
}

func count(truth bool) int {
	if truth {
		return 1
	}
	return 0
}
