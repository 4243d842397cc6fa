package answer

import (
	"math/big"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
)

// A Number is one as someone has written it.
type Number struct {
	X *big.Rat
	// square is that of a number with a root in it, which X then only approximates.
	square *big.Rat
	// Decimals counts the places of a decimal, less its exponent. IsDecimal is false for an integer or a fraction.
	Decimals  int
	IsDecimal bool
	isPercent bool
	// isApproximate reports that "≈" stands before it, or before its list.
	isApproximate bool
}

// Tolerance returns how far off the numbers of a list may be: by some amount or, after "≈", by the rounding of two or more decimals.
func Tolerance(numbers []Number, least *big.Rat) *big.Rat {
	finest := slices.MaxFunc(numbers, func(a, b Number) int { return a.Decimals - b.Decimals })
	if half := exact.Quo(finest.Step(), exact.Int(2)); finest.isApproximate && finest.Decimals >= 2 && half.Cmp(least) > 0 {
		return half
	}
	return least
}

// Step returns the unit of a decimal's last digit.
func (n Number) Step() *big.Rat { return exact.Power(-n.Decimals) }

// Rounds reports whether n is x, or x rounded to the digits that n has.
func (n Number) Rounds(x *big.Rat) bool {
	off := exact.Abs(exact.Sub(n.X, x))
	return n.square == nil && (off.Sign() == 0 || n.IsDecimal && exact.Add(off, off).Cmp(n.Step()) <= 0)
}

// Is reports whether n is x, to the 15 digits that a spreadsheet keeps.
func (n Number) Is(x *big.Rat) bool {
	if !n.IsDecimal {
		return n.square == nil && n.X.Cmp(x) == 0
	}
	return exact.Mul(exact.Abs(exact.Sub(n.X, x)), exact.Power(14)).Cmp(exact.Abs(x)) <= 0
}

// Rats returns the values of some numbers.
func Rats(numbers []Number) []*big.Rat {
	values := make([]*big.Rat, len(numbers))
	for k, n := range numbers {
		values[k] = n.X
	}
	return values
}

// parse reads a number whose decimal mark may be a comma. It returns nil for anything else.
func parse(text string) *big.Rat {
	return exact.Parse(strings.Replace(strings.Replace(text, ",", ".", 1), "−", "-", 1))
}

func (c Cursor) isNumber() bool {
	_, _, ok := c.factor()
	return ok
}

// Number reads the next number.
func (c Cursor) Number() (Cursor, Number, bool) {
	next, _ := c.gap()
	if end, n, ok := next.number(); ok {
		return end, n, true
	}
	return c, Number{}, false
}

// number reads an integer, a decimal, a fraction, a percentage or a time, with its sign.
func (c Cursor) number() (_ Cursor, n Number, ok bool) {
	sign := ""
	switch r, size := utf8.DecodeRuneInString(c.text[c.at:]); r {
	case '-', '−', '–':
		sign, c.at = "-", c.at+size
	case '+':
		c.at += size
	}
	if c.atEnd() || !source.IsDigit(c.text[c.at]) && c.text[c.at] != '.' {
		return c, n, false
	}
	from := c.at
	c.at = c.wordEnd()
	if c.text[c.at-1]|0x20 == 'e' && c.at+1 < len(c.text) && source.IsOneOf(c.text[c.at], "+-") {
		c.at++
		c.at = c.wordEnd()
	}
	text := strings.Replace(c.text[from:c.at], ",", ".", 1)
	mantissa, exponent, hasExponent := strings.Cut(strings.ToLower(text), "e")
	_, decimals, hasPoint := strings.Cut(mantissa, ".")
	power, _ := strconv.Atoi(exponent)
	n = Number{X: exact.Parse(sign + text), Decimals: len(decimals) - power, IsDecimal: hasPoint || hasExponent}
	if number.IsTime(text) {
		n.X = new(big.Rat)
		for part := range strings.SplitSeq(text, ":") {
			n.X = exact.Add(exact.Mul(n.X, exact.Int(60)), exact.Parse(sign+part))
		}
	}
	if n.X == nil {
		return c, n, false
	}
	if end, found := c.cut("%"); found {
		c, n.X, n.Decimals, n.IsDecimal, n.isPercent = end, exact.Quo(n.X, exact.Int(100)), n.Decimals+2, true, true
	} else if end, found := c.cut("/ "); found {
		if end, below, ok := end.number(); ok && below.X.Sign() != 0 {
			c, n = end, Number{X: exact.Quo(n.X, below.X)}
		}
	}
	return c, n, true
}
