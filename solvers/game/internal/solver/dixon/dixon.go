// Package dixon solves square systems of rational equations exactly, by Dixon's p-adic lifting (1982).
//
// The matrix is factored once, modulo a prime p. Each step then finds one more base-p digit of the
// solution in machine arithmetic, and the fractions are recovered from enough digits.
// That takes O(n³·bits²) word operations, where exact elimination takes O(n⁵·bits²).
package dixon

import (
	"math/big"
	"math/bits"

	"saddle/solvers/internal/exact"
)

// MaxSize bounds n, so that a sum of n products of two digits fits in an int64.
const MaxSize = 2000

// primeBits is the length of the primes, and digitBits a lower bound on what a digit is worth.
const (
	primeBits = 26
	digitBits = 25.9
)

// An Entry sets num to the numerator of the entry in row i and column j, and returns its denominator.
type Entry func(num *big.Int, i, j int) (den *big.Int)

// A System is a factored matrix.
type System struct {
	n     int
	p     int64
	scale []*big.Int // by row: what makes it whole
	// digits[i][t] holds digit t of every entry of the scaled row i, between −p/2 and p/2.
	digits  [][][]int32
	bound   int // the determinant has at most this many bits (Hadamard)
	longest int // the most bits in a scaled entry
	lu      lu
}

// Factor prepares to solve with an n×n matrix. It returns nil if the matrix is singular modulo
// each of the given number of primes.
func Factor(n int, entry Entry, tries int) *System {
	for p := int64(1<<primeBits - 1); tries > 0; p -= 2 {
		if !isPrime(p) {
			continue
		}
		s := &System{n: n, p: p, scale: make([]*big.Int, n), digits: make([][][]int32, n)}
		for i := range n {
			s.split(i, entry)
		}
		if invertible := s.lu.factor(n, p, func(i int) []int32 { return s.digits[i][0] }); invertible {
			return s
		}
		tries--
	}
	return nil
}

func isPrime(odd int64) bool {
	for d := int64(3); d*d <= odd; d += 2 {
		if odd%d == 0 {
			return false
		}
	}
	return true
}

// split scales row i to integers and writes them in base p.
func (s *System) split(i int, entry Entry) {
	num, scale := new(big.Int), exact.Pow10(0)
	for j := range s.n {
		if den := entry(num, i, j); den != scale && den.BitLen() > 1 {
			scale = exact.LCM(scale, den)
		}
	}
	planes, longest := [][]int32{make([]int32, s.n)}, 0
	var digits []int64
	for j, factor := 0, new(big.Int); j < s.n; j++ {
		if den := entry(num, i, j); den != scale {
			num.Mul(num, factor.Quo(scale, den))
		}
		longest, digits = max(longest, num.BitLen()), s.expand(digits[:0], num)
		for t, digit := range digits {
			if t == len(planes) {
				planes = append(planes, make([]int32, s.n))
			}
			planes[t][j] = int32(digit)
		}
	}
	s.scale[i], s.digits[i] = scale, planes
	s.bound, s.longest = s.bound+longest+(bits.Len(uint(s.n))+1)/2, max(s.longest, longest)
}

// expand appends the balanced base-p digits of x, lowest first. It changes x.
func (s *System) expand(digits []int64, x *big.Int) []int64 {
	for x.BitLen() > 62 {
		rest := new(big.Int)
		x.Add(x, big.NewInt(s.p/2)).DivMod(x, big.NewInt(s.p), rest)
		digits = append(digits, rest.Int64()-s.p/2)
	}
	for word := x.Int64(); word != 0; {
		digit := balance(word, s.p)
		digits, word = append(digits, digit), (word-digit)/s.p
	}
	return digits
}

// balance returns the number between −p/2 and p/2 that equals x modulo p.
func balance(x, p int64) int64 {
	x %= p
	switch {
	case x > p/2:
		return x - p
	case x < -p/2:
		return x + p
	}
	return x
}

// Solve returns the solution for a right-hand side, over one positive denominator.
func (s *System) Solve(rhs []*big.Rat, progress func(done float64)) (nums []*big.Int, den *big.Int) {
	scaled := make([]*big.Rat, s.n)
	for i, b := range rhs {
		scaled[i] = exact.Mul(b, new(big.Rat).SetInt(s.scale[i]))
	}
	whole, common := exact.CommonDenominator(scaled)
	residual, longest := make([][]int64, s.n), 0
	for i, b := range whole {
		longest = max(longest, b.BitLen())
		residual[i] = s.expand(nil, new(big.Int).Set(b))
		residual[i] = append(residual[i], make([]int64, max(0, len(s.digits[i])-len(residual[i]))+1)...)
	}
	// By Cramer's rule the numerators and the denominator each have at most this many bits.
	size := s.bound + longest + bits.Len(uint(s.n))
	steps := int(float64(2*size+2)/digitBits)/2*2 + 2
	// They may be far shorter. Fractions so short that A·num − b·den is below the modulus are exact,
	// as that is also a multiple of the modulus; so it pays to try a few times on the way.
	spare := max(s.longest+bits.Len(uint(s.n)), longest) + 2
	var digits [][]int32
	for attempt := 4; nums == nil; attempt *= 4 {
		reach, known := steps, size
		if 4*attempt <= steps {
			worth := int(float64(attempt) * digitBits)
			reach, known = attempt, min(worth/2-16, worth-spare)
		}
		for len(digits) < reach {
			digits = append(digits, s.lift(residual))
			if len(digits)%32 == 0 {
				progress(float64(len(digits)) / float64(steps))
			}
		}
		if known > 0 {
			nums, den = reconstruct(digits, s.p, known)
		}
	}
	return nums, den.Mul(den, common)
}

// lift returns the next digit x of each unknown, and replaces the residual r by (r − A·x)/p.
func (s *System) lift(residual [][]int64) []int32 {
	x := s.lu.solve(func(i int) int64 { return residual[i][0] % s.p })
	for i, r := range residual {
		for t, plane := range s.digits[i] {
			r[t] -= dot(plane, x)
		}
		carry := r[0] / s.p // exactly
		for t := range r[1:] {
			sum := r[t+1] + carry
			r[t], carry = sum%s.p, sum/s.p
		}
		r[len(r)-1] = carry
	}
	return x
}
