package answer

import (
	"math"
	"math/big"
	"strconv"
	"strings"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
)

// mostFactors bounds the factors of a product, whose length they multiply.
const mostFactors = 4

// A Number is one as someone has written it.
type Number struct {
	X *big.Rat
	// square is that of a number with a root in it, which X then only approximates.
	square *big.Rat
	// Decimals counts the places of a decimal, less its exponent. IsDecimal is false for an integer or a fraction.
	Decimals  int
	IsDecimal bool
	isPercent bool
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
	for _, mark := range []string{"-", "−", "–", "+"} {
		if strings.HasPrefix(c.text[c.at:], mark) {
			sign, c.at = "-", c.at+len(mark)
			if mark == "+" {
				sign = ""
			}
			break
		}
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

// factor reads a number, or its root as in √5, √(5/4) or sqrt(5).
func (c Cursor) factor() (Cursor, Number, bool) {
	inner, isRoot := c.cut("√", "sqrt")
	if !isRoot {
		c, _ = c.cut("")
		if inner, isBracketed := c.cut("("); isBracketed { // as in 3·(−2)
			end, n, ok := inner.number()
			end, isClosed := end.cut(")")
			return end, n, ok && isClosed
		}
		return c.number()
	}
	inner, _ = inner.cut("$")
	inner, isBracketed := inner.cut("(")
	end, n, ok := inner.number()
	if !ok || n.X.Sign() < 0 {
		return c, n, false
	}
	if slash := strings.IndexByte(c.text[inner.at:end.at], '/'); isBracketed {
		end, _ = end.cut(")")
	} else if slash >= 0 { // √5/2 is half the root
		end.at = inner.at + slash
		n.X = parse(c.text[inner.at:end.at])
	}
	return end, root(n.X), true
}

func root(square *big.Rat) Number {
	return Number{X: new(big.Rat).SetFloat64(math.Sqrt(exact.Float(square))), square: square}
}

func (n Number) squared() *big.Rat {
	if n.square != nil {
		return n.square
	}
	return exact.Mul(n.X, n.X)
}

// product reads a number, or a few that are multiplied and divided, as in 5·4 and 3√2/2.
func (c Cursor) product() (Cursor, Number, bool) {
	c, n, ok := c.factor()
	for k := 1; ok && k < mostFactors; k++ {
		next, divides := c.cut("/")
		multiplies := strings.HasPrefix(c.text[c.at:], "√")
		if !divides && !multiplies {
			next, multiplies = c.cut("·", "⋅", "×", "*")
		}
		end, by, found := next.factor()
		if !divides && !multiplies || !found || divides && by.X.Sign() == 0 {
			break
		}
		combine := exact.Mul
		if divides {
			combine = exact.Quo
		}
		result := Number{X: combine(n.X, by.X)}
		if n.square != nil || by.square != nil {
			result.square = combine(n.squared(), by.squared())
		}
		c, n = end, result
	}
	return c, n, ok
}

// sum reads a product, or several without roots that are added and subtracted, as in 5·4 + 25·1.
func (c Cursor) sum() (Cursor, Number, bool) {
	c, n, ok := c.product()
	for ok && n.square == nil {
		next, adds := c.cut("+")
		if !adds {
			next, ok = c.cut("- ", "− ")
		}
		end, term, found := next.product()
		if !ok || !found || term.square != nil {
			return c, n, true
		}
		if !adds {
			term.X = exact.Neg(term.X)
		}
		c, n = end, Number{X: exact.Add(n.X, term.X)}
	}
	return c, n, ok
}
