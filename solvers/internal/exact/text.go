package exact

import (
	"math"
	"math/big"
	"strconv"
	"strings"

	"saddle/solvers/internal/limit"
)

// String writes x exactly: as a decimal where one ends, else as p/q.
func String(x *big.Rat) string {
	switch {
	case x.IsInt() && x.Num().IsInt64():
		return strconv.FormatInt(x.Num().Int64(), 10)
	case x.IsInt():
		return x.Num().String()
	}
	// The decimal ends if the denominator is 2^twos·5^fives, and one power of 5 has as many bits as its odd part.
	twos := x.Denom().TrailingZeroBits()
	digits := new(big.Int).Rsh(x.Denom(), twos)
	fives := uint(math.Ceil(float64(digits.BitLen()-1) * math.Ln2 / math.Log(5)))
	if digits.Lsh(digits, fives).Cmp(Pow10(int(fives))) != 0 {
		return x.String()
	}
	places := int(max(twos, fives))
	digits.Mul(x.Num(), Pow10(places-int(fives))).Lsh(digits, fives).Rsh(digits, twos)
	text := digits.Abs(digits).String()
	text = strings.Repeat("0", max(0, places+1-len(text))) + text
	return signed(x, point(text, len(text)-places))
}

// Strings applies format to each number.
func Strings(list []*big.Rat, format func(*big.Rat) string) []string {
	texts := make([]string, len(list))
	for i, x := range list {
		if x.Sign() == 0 && i > 0 && list[i-1].Sign() == 0 {
			texts[i] = texts[i-1]
		} else {
			texts[i] = format(x)
		}
	}
	return texts
}

// Fractions writes each number as an integer or p/q. Long fractions tend to share their denominators,
// so it writes each of those once.
func Fractions(list []*big.Rat) []string {
	written := map[string]string{}
	return Strings(list, func(x *big.Rat) string {
		if x.IsInt() {
			return String(x)
		}
		key := string(x.Denom().Bytes())
		if written[key] == "" {
			written[key] = x.Denom().String()
		}
		return x.Num().String() + "/" + written[key]
	})
}

// Brief writes x for people: exactly if that is short, else rounded and marked with "≈".
func Brief(x *big.Rat) string {
	const longestInteger, longestOther = 21, 14
	if x.Num().BitLen()+x.Denom().BitLen() < 128 {
		if s := String(x); len(s) <= longestOther || x.IsInt() && len(s) <= longestInteger {
			return s
		}
	}
	return Approx(x)
}

// Fraction writes x for people as p/q if that is short, else as Approx does.
func Fraction(x *big.Rat) string {
	if x.Num().BitLen()+x.Denom().BitLen() <= 64 {
		return x.RatString()
	}
	return Approx(x)
}

// Approx writes x as a decimal of at most ten significant digits, marked with "≈" if that loses anything.
func Approx(x *big.Rat) string { return marked(x, 10) }

// Short is Approx with five digits, for a cramped place.
func Short(x *big.Rat) string { return marked(x, 5) }

// Apart writes two different numbers as decimals with enough digits to tell them apart.
func Apart(x, y *big.Rat) (string, string) {
	for digits := 7; digits <= 2*limit.Digits; digits += 3 {
		a, _ := Round(x, digits)
		if b, _ := Round(y, digits); a != b {
			return marked(x, digits), marked(y, digits)
		}
	}
	return String(x), String(y)
}

func marked(x *big.Rat, digits int) string {
	if x.IsInt() && x.Num().BitLen() < 67 {
		return x.Num().String()
	}
	s, exact := Round(x, digits)
	if !exact {
		return "≈" + s
	}
	return s
}

// Round writes x to at most the given number of significant digits, with an exponent if it is very
// large or small, and reports whether that is exact.
func Round(x *big.Rat, digits int) (text string, exact bool) {
	if x.Sign() == 0 {
		return "0", true
	}
	// Start from a power of ten that is surely not too large, and step up to the leading digit's.
	power := int(math.Floor(float64(x.Num().BitLen()-x.Denom().BitLen()-1)*math.Ln2/math.Ln10)) - 1
	var mantissa string
	for len(mantissa) != digits {
		power++
		shift := digits - 1 - power
		num := new(big.Int).Mul(new(big.Int).Abs(x.Num()), Pow10(max(shift, 0)))
		den := new(big.Int).Mul(x.Denom(), Pow10(max(-shift, 0)))
		q, rest := num.QuoRem(num, den, new(big.Int))
		exact = rest.Sign() == 0
		rest.Lsh(rest, 1)
		if rest.Cmp(den) >= 0 {
			q.Add(q, Pow10(0))
		}
		mantissa = q.String()
	}
	switch {
	case power < -7 || power >= max(digits, 15):
		text = point(mantissa, 1) + "e" + strconv.Itoa(power)
	case power < 0:
		text = point(strings.Repeat("0", -power)+mantissa, 1)
	default:
		text = point(mantissa+strings.Repeat("0", max(0, power+1-digits)), power+1)
	}
	return signed(x, text), exact
}

func signed(x *big.Rat, magnitude string) string {
	if x.Sign() < 0 {
		return "-" + magnitude
	}
	return magnitude
}

// point puts a decimal point after the first n digits, unless only zeros would follow it.
func point(digits string, n int) string {
	if tail := strings.TrimRight(digits[n:], "0"); tail != "" {
		return digits[:n] + "." + tail
	}
	return digits[:n]
}
