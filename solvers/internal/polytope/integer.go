package polytope

import (
	"encoding/binary"
	"math/big"
	"math/bits"
	"slices"
)

// An integer is in two's complement, with its lowest word first. Its arithmetic wraps around, and
// takes operands of one length. On a few words that is ten times as fast as big.Int.
type integer []uint64

func newInteger(x *big.Int, width int) integer {
	z, bytes := make(integer, width), x.FillBytes(make([]byte, 8*width))
	for k := range z {
		z[width-1-k] = binary.BigEndian.Uint64(bytes[8*k:])
	}
	if x.Sign() < 0 {
		z.negate()
	}
	return z
}

func (x integer) big() *big.Int {
	var bytes []byte
	for _, word := range slices.Backward(x) {
		bytes = binary.BigEndian.AppendUint64(bytes, word^x.fill())
	}
	z := new(big.Int).SetBytes(bytes)
	if x.fill() != 0 {
		z.Not(z)
	}
	return z
}

// floatWords is the most words for which the product of two floats is finite.
const floatWords = 7

// float rounds x. Of a longer integer it takes only the highest floatWords words.
func (x integer) float() float64 {
	f, fill := 0.0, x.fill()
	for k := len(x) - 1; k >= max(0, len(x)-floatWords); k-- {
		f = f*0x1p64 + float64(x[k]^fill)
	}
	if fill != 0 {
		return -f - 1
	}
	return f
}

// fill returns the word that goes on without end above x.
func (x integer) fill() uint64 { return uint64(int64(x[len(x)-1]) >> 63) }

func (x integer) sign() int {
	if x.fill() != 0 {
		return -1
	}
	for _, word := range x {
		if word != 0 {
			return 1
		}
	}
	return 0
}

// bitLen returns the least n for which −2ⁿ ≤ x < 2ⁿ.
func (x integer) bitLen() int {
	k, fill := len(x)-1, x.fill()
	for k > 0 && x[k] == fill {
		k--
	}
	return 64*k + bits.Len64(x[k]^fill)
}

func (x integer) trailingZeros() int {
	k := slices.IndexFunc(x, func(word uint64) bool { return word != 0 })
	return 64*k + bits.TrailingZeros64(x[k])
}

// appendTo appends x in more words.
func (x integer) appendTo(words []uint64, width int) []uint64 {
	words = append(words, x...)
	for range width - len(x) {
		words = append(words, x.fill())
	}
	return words
}

func (x integer) negate() {
	var borrow uint64
	for k, word := range x {
		x[k], borrow = bits.Sub64(0, word, borrow)
	}
}

// setShifted sets x to y / 2ⁿ, rounded down.
func (x integer) setShifted(y integer, n int) {
	high, skipped, shift := y.fill(), n/64, uint(n%64)
	for k := len(x) - 1; k >= 0; k-- {
		low := high
		if k+skipped < len(y) {
			low = y[k+skipped]
		}
		x[k], high = low>>shift|high<<(64-shift), low
	}
}

// addProduct adds a·b to x, which is neither of them.
func (x integer) addProduct(a, b integer) {
	for i, factor := range a {
		var carry uint64
		rest := x[i:]
		for j, word := range b[:len(rest)-1] {
			high, low := bits.Mul64(factor, word)
			low, first := bits.Add64(low, carry, 0)
			low, second := bits.Add64(low, rest[j], 0)
			rest[j], carry = low, high+first+second
		}
		rest[len(rest)-1] += factor*b[len(rest)-1] + carry
	}
}

// setInverse sets x so that x·odd is 1, by Newton's iteration x ← x + x·(1 − x·odd), which doubles the bits that are right.
func (x integer) setInverse(odd integer) {
	clear(x)
	x[0] = odd[0]
	for right := 3; right < 64; right *= 2 {
		x[0] += x[0] * (1 - x[0]*odd[0])
	}
	for words := 1; words < len(x); words *= 2 {
		miss := make(integer, len(x))
		miss[0] = 1
		miss.negate()
		miss.addProduct(x, odd)
		miss.negate()
		x.addProduct(slices.Clone(x), miss)
	}
}
