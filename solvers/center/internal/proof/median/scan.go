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

// A sum is an integer of three words, the lowest first, in two's complement.
type sum [3]uint64

// add adds weight·x.
func (s *sum) add(weight uint64, x int64) {
	high, low := bits.Mul64(weight, uint64(x))
	high -= weight & uint64(x>>63)
	var carry uint64
	s[0], carry = bits.Add64(s[0], low, 0)
	s[1], carry = bits.Add64(s[1], high, carry)
	s[2] += uint64(int64(high)>>63) + carry
}

// addTo adds s/10ⁿ to a number.
func (s sum) addTo(total *big.Rat, n int) {
	z := big.NewInt(int64(s[2]))
	z.Lsh(z, 64).Add(z, new(big.Int).SetUint64(s[1])).Lsh(z, 64).Add(z, new(big.Int).SetUint64(s[0]))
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
	for k := range p.Points.Rows {
		weight := plain.Cell{Word: 1}
		if p.Weights.Rows > 0 {
			weight = p.Weights.Cell(k)
		}
		if !w.add(p.Points.Cell(2*k+axis), weight) {
			s.add(p.Points.At(k, axis), p.Weight(k), at)
		}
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

// add takes a point, unless one of its numbers is no short decimal, or is as large as a clamped bound.
func (w *words) add(x, weight plain.Cell) bool {
	n, m := uint16(-x.Form), uint16(-weight.Form)
	if n|m >= places || weight.Word < 0 || x.Word == math.MaxInt64 || x.Word <= -math.MaxInt64 {
		return false
	}
	side := 1
	if x.Word < w.ceiling[n] {
		side = 0
	} else if x.Word > w.floor[n] {
		side = 2
	}
	w.weight[side][m].add(uint64(weight.Word), 1)
	w.moment[side][n+m].add(uint64(weight.Word), x.Word)
	return true
}
