// Package wide adds up products of machine words exactly. Only verifiers use it.
package wide

import (
	"math/big"
	"math/bits"
)

// A Sum is a short part, and a long one for what might not fit there: three words, the lowest first, in two's complement.
type Sum struct {
	short int64
	long  [3]uint64
}

// Add adds weight·x, for a weight that is not negative.
func (s *Sum) Add(weight, x int64) {
	if (weight|(x^x>>63)|(s.short^s.short>>63)>>31)>>31 == 0 {
		s.short += weight * x
	} else {
		s.spill(weight, x)
	}
}

// spill adds weight·x to the long part, and moves the short part there once that is large.
func (s *Sum) spill(weight, x int64) {
	high, low := bits.Mul64(uint64(weight), uint64(x))
	high -= uint64(weight) & uint64(x>>63)
	var carry uint64
	s.long[0], carry = bits.Add64(s.long[0], low, 0)
	s.long[1], carry = bits.Add64(s.long[1], high, carry)
	s.long[2] += uint64(int64(high)>>63) + carry
	if short := s.short; (short^short>>63)>>62 != 0 {
		s.short = 0
		s.spill(1, short)
	}
}

// Over returns the sum divided by 10ⁿ.
func (s *Sum) Over(n int) *big.Rat {
	if *s == (Sum{}) {
		return new(big.Rat)
	}
	z := big.NewInt(int64(s.long[2]))
	z.Lsh(z, 64).Add(z, new(big.Int).SetUint64(s.long[1])).Lsh(z, 64).Add(z, new(big.Int).SetUint64(s.long[0]))
	return new(big.Rat).SetFrac(z.Add(z, big.NewInt(s.short)), Pow10(n))
}

// Pow10 returns 10ⁿ.
func Pow10(n int) *big.Int { return new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(n)), nil) }

// A Pair is an integer of two words.
type Pair struct{ high, low int64 }

// Dot returns a·c + b·d, for numbers within ±2^52. Its low word has 52 bits, and is made of halves of 26.
func Dot(a, b, c, d int64) Pair {
	const half, mask = 26, 1<<26 - 1
	middle := a>>half*(c&mask) + a&mask*(c>>half) + b>>half*(d&mask) + b&mask*(d>>half)
	low := a&mask*(c&mask) + b&mask*(d&mask) + middle&mask<<half
	return Pair{a>>half*(c>>half) + b>>half*(d>>half) + middle>>half + low>>(2*half), low & (1<<(2*half) - 1)}
}

// Square is Dot for a² + b², and small enough to be inlined.
func Square(a, b int64) Pair {
	const half, mask = 26, 1<<26 - 1
	middle := 2 * (a>>half*(a&mask) + b>>half*(b&mask))
	low := a&mask*(a&mask) + b&mask*(b&mask) + middle&mask<<half
	return Pair{a>>half*(a>>half) + b>>half*(b>>half) + middle>>half + low>>(2*half), low & (1<<(2*half) - 1)}
}

// Exceeds reports whether p is greater than q.
func (p Pair) Exceeds(q Pair) bool { return p.high > q.high || p.high == q.high && p.low > q.low }

// Shifted returns p over 2ⁿ, rounded down, for n ≤ 52. That must fit a word.
func (p Pair) Shifted(n int) int64 { return p.high<<(52-n) + p.low>>n }

// AddAll adds each weight times its x. There are at most 256, and each x is within ±2^52.
func (s *Sum) AddAll(weights, xs []int64) {
	high, low, widest := halves(weights, xs)
	if widest>>28 == 0 {
		s.spill(1<<26, high)
		s.spill(1, low)
		return
	}
	for k, weight := range weights {
		s.Add(weight, xs[k])
	}
}

// halves sums the products with the upper and the lower 26 bits of each x, which cannot overflow while the weights have 28.
//
//go:noinline
func halves(weights, xs []int64) (high, low, widest int64) {
	xs = xs[:len(weights)]
	for k, weight := range weights {
		high, low, widest = high+weight*(xs[k]>>26), low+weight*(xs[k]&(1<<26-1)), widest|weight
	}
	return high, low, widest
}
