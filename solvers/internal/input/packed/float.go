package packed

import (
	"math"
	"math/bits"
	"strconv"

	"saddle/solvers/internal/exact"
)

// asPrinted returns the shortest decimal that rounds to a finite x, and of several the nearest.
// That is what JavaScript prints.
func asPrinted(x float64) exact.Cell {
	// No two decimals of up to 15 digits round to one float, so any that rounds to x is the shortest.
	millionths := math.RoundToEven(x * 1e6)
	if -1e15 < millionths && millionths < 1e15 && millionths/1e6 == x {
		return exact.Decimal(int64(millionths), -6)
	}
	word, exponent, ok := shortestInWords(math.Abs(x))
	if !ok {
		word, exponent = shortest(math.Abs(x))
	}
	if x < 0 {
		word = -word
	}
	return exact.Scientific(word, exponent)
}

// powersOfFive ends where 200 times the next would not fit a word.
var powersOfFive = func() (powers [25]uint64) {
	powers[0] = 1
	for k := 1; k < len(powers); k++ {
		powers[k] = 5 * powers[k-1]
	}
	return powers
}()

// shortestInWords is shortest, but quicker, for an x from about 10^−8 to 10^15 that is no power of two.
//
// For x = m·2^e it takes the k for which a step between floats, 2^e·10^k, is from 2 to 23. The integers within half
// a step of x·10^k are the decimals that round to x, and at most one of them is a multiple of 100.
// In units of 2^(e+k), x·10^k is m·5^k, and a step is 5^k. That is odd, so no integer is just half a step away.
func shortestInWords(x float64) (word int64, exponent int, ok bool) {
	const hidden = 1 << 52
	raw := math.Float64bits(x)
	m, e := raw%hidden+hidden, int(raw/hidden)-1075
	k := 16 - (e+52)*78913>>18 // 78913/2^18 is log₁₀ 2
	shift := -(e + k)
	if k < 0 || k >= len(powersOfFive) || shift < 0 || m == hidden {
		return 0, 0, false
	}
	step := powersOfFive[k]
	high, low := bits.Mul64(m, step)
	whole, fraction := high<<(64-shift)|low>>shift, low&(1<<shift-1)
	for unit, zeros := uint64(100), 2; ; unit, zeros = unit/10, zeros-1 {
		n := whole / unit
		below := (whole-n*unit)<<shift + fraction
		above := unit<<shift - below
		if 2*min(below, above) > step {
			continue
		}
		if above < below || above == below && n%2 == 1 {
			n++
		}
		return int64(n), zeros - k, true
	}
}

// shortest returns the decimal word·10^exponent that asPrinted wants for a positive x.
func shortest(x float64) (word int64, exponent int) {
	var room [32]byte
	text := strconv.AppendFloat(room[:0], x, 'e', -1, 64) // d.ddde±dd, or de±dd
	word, decimals, at := int64(text[0]-'0'), 0, 1
	if text[at] == '.' {
		for at++; text[at] != 'e'; at++ {
			word = 10*word + int64(text[at]-'0')
			decimals++
		}
	}
	exponent, _ = strconv.Atoi(string(text[at+1:])) // it is a sign and digits
	return word, exponent - decimals
}
