// Package dixon solves square systems of rational equations exactly, by Dixon's p-adic lifting (1982).
//
// The matrix is factored once, modulo a prime p. Each step then finds one more base-p digit of the
// solution in machine arithmetic, and the fractions are recovered from enough digits.
// That takes O(n³·bits²) word operations, where exact elimination takes O(n⁵·bits²).
package dixon

import (
	"math"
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

// cofactorBits is the length of the factor that a hint may lack.
const cofactorBits = 40

// MaxWord bounds the size of a coefficient that is given as a word.
const MaxWord = 1 << 62

// An Equation gives row i of a matrix, times a scale that makes it whole. It either fills in the words and
// returns no long numbers, or returns the row as long numbers, which may then be changed.
type Equation func(i int, words []int64) (long []*big.Int, scale *big.Int)

// A System is a factored matrix.
type System struct {
	n     int
	p     int64
	scale []*big.Int // by row: what makes it whole
	// digits[i][t] holds digit t of every entry of the scaled row i, between −p/2 and p/2.
	digits  [][][]int32
	bound   float64 // the determinant has at most this many bits (Hadamard)
	longest int     // no scaled entry has more bits
	lu      lu
}

// Factor prepares to solve with an n×n matrix. It returns nil if the matrix is singular modulo
// each of the given number of primes.
func Factor(n int, equation Equation, tries int) *System {
	for p := int64(1<<primeBits - 1); tries > 0; p -= 2 {
		if !isPrime(p) {
			continue
		}
		s := &System{n: n, p: p, scale: make([]*big.Int, n), digits: make([][][]int32, n)}
		words := make([]int64, n)
		for i := range n {
			var long []*big.Int
			long, s.scale[i] = equation(i, words)
			s.split(i, words, long)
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

// split writes row i in base p.
func (s *System) split(i int, words []int64, long []*big.Int) {
	longest := 0
	for _, x := range long {
		longest = max(longest, x.BitLen())
	}
	// The row's length is measured in units of 2^shift, which keep it within the range of floats.
	shift, squares, scratch := max(0, longest-62), 0.0, new(big.Int)
	planes := [][]int32{make([]int32, s.n)}
	var digits []int64
	for j, word := range words {
		if long == nil {
			digits = s.expandWord(digits[:0], word)
		} else {
			word = scratch.Rsh(long[j], uint(shift)).Int64()
			digits = s.expand(digits[:0], long[j])
		}
		squares += float64(float64(word) * float64(word))
		for t, digit := range digits {
			if t == len(planes) {
				planes = append(planes, make([]int32, s.n))
			}
			planes[t][j] = int32(digit)
		}
	}
	// A tangent to the logarithm lies above it, and leaves room for the rounding here.
	fraction, exponent := math.Frexp(squares)
	length := float64(shift) + float64((float64(exponent)+float64(2*fraction)-1.9)/2)
	s.digits[i], s.bound, s.longest = planes, s.bound+length, max(s.longest, int(length)+1)
}

// expand appends the balanced base-p digits of x, lowest first. It changes x.
func (s *System) expand(digits []int64, x *big.Int) []int64 {
	for x.BitLen() > 62 {
		rest := new(big.Int)
		x.Add(x, big.NewInt(s.p/2)).DivMod(x, big.NewInt(s.p), rest)
		digits = append(digits, rest.Int64()-s.p/2)
	}
	return s.expandWord(digits, x.Int64())
}

// expandWord is expand for a word. It gives at least one digit.
func (s *System) expandWord(digits []int64, word int64) []int64 {
	for uint64(word+s.p>>1) >= uint64(s.p) {
		digit := balance(word, s.p)
		digits, word = append(digits, digit), (word-digit)/s.p
	}
	return append(digits, word)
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
// A hint may give a number that lacks only a small factor to be such a denominator, which saves half the steps.
func (s *System) Solve(rhs []*big.Rat, hint *big.Int, progress func(done float64)) (nums []*big.Int, den *big.Int) {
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
	size := int(s.bound) + 1 + longest + bits.Len(uint(s.n))
	steps := digitsFor(2*size + 2)
	var digits [][]int32
	first := func(count int) [][]int32 {
		for len(digits) < count {
			digits = append(digits, s.lift(residual))
			if len(digits)%8 == 0 {
				progress(float64(len(digits)) / float64(steps))
			}
		}
		return digits[:count]
	}
	// Fractions so short that A·num − b·den is below the modulus are exact, as that is also a multiple of the modulus.
	spare := max(s.longest+bits.Len(uint(s.n)), longest) + 2
	tryHint := func() {
		known := hint.BitLen() + s.longest + cofactorBits
		if count := digitsFor(known + max(spare, cofactorBits+2)); count < steps {
			nums, den = reconstruct(first(count), s.n, s.p, hint, known)
		}
	}
	if hint != nil {
		tryHint()
	}
	// They may be far shorter than the bound, so it pays to try a few times on the way.
	for count := 4; nums == nil && 3*count <= steps; count *= 4 {
		worth := int(float64(count) * digitBits)
		if known := min(worth/2-16, worth-spare); known > 0 {
			nums, den = reconstruct(first(count), s.n, s.p, exact.Pow10(0), known)
		}
	}
	if nums == nil { // the first unknown's denominator is a hint for the others
		_, hint = reconstruct(first(steps), 1, s.p, exact.Pow10(0), size)
		tryHint()
	}
	if nums == nil {
		nums, den = reconstruct(first(steps), s.n, s.p, exact.Pow10(0), size)
	}
	return nums, den.Mul(den, common)
}

// digitsFor returns an even number of digits that are worth more than the given bits.
func digitsFor(bits int) int { return int(float64(bits)/digitBits)/2*2 + 2 }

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
