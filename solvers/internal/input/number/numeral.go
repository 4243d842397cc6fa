package number

import (
	"math"
	"math/big"
	"strconv"
	"strings"
	"unicode/utf8"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/limit"
)

// A defect is what keeps a field from being a number. The later ones are the graver.
type defect int

const (
	none defect = iota
	tooManyDigits
	badExponent
	zeroDenominator
	notNumber
)

// A numeral is a number as written: ± digits × 10^exponent, over a denominator if it has one.
type numeral struct {
	negative    bool
	digits      [limit.Digits]byte // without leading or trailing zeros
	count       int
	exponent    int
	denominator *numeral
	whole       int64 // what stands before a mixed fraction
	format      Format
}

// parse reads a field, and returns what is wrong with it.
func (n *numeral) parse(field string, style Style) (defect defect) {
	*n = numeral{}
	field, n.negative, n.format = cutFormat(field)
	top, bottom, isFraction := strings.Cut(field, "/")
	if !isFraction {
		defect = n.parseDecimal(field, style)
	} else {
		n.denominator = new(numeral)
		bottom, negative := CutSign(strings.TrimSpace(strings.TrimPrefix(bottom, "/"))) // Julia writes 1//2
		n.negative = n.negative != negative
		top = n.cutWhole(strings.TrimSpace(top), bottom)
		above, below := n.parseDecimal(top, style), n.denominator.parseDecimal(bottom, style)
		defect = max(above, below)
		if defect == none && n.denominator.count == 0 {
			defect = zeroDenominator
		}
	}
	if n.format&Percent != 0 {
		n.exponent -= 2
	}
	return defect
}

// cutWhole takes the whole part off the top of a mixed fraction, such as 1 1/2.
func (n *numeral) cutWhole(top, bottom string) string {
	whole, rest, mixed := strings.Cut(top, " ")
	if !mixed {
		return top
	}
	w, errWhole := strconv.ParseUint(whole, 10, 60)
	p, errTop := strconv.ParseUint(strings.TrimSpace(rest), 10, 60)
	q, errBottom := strconv.ParseUint(bottom, 10, 60)
	if errWhole != nil || errTop != nil || errBottom != nil || p >= q {
		return top
	}
	n.whole = int64(w)
	return strings.TrimSpace(rest)
}

// parseDecimal reads digits, with thousands separators, decimals and an exponent.
func (n *numeral) parseDecimal(text string, style Style) (defect defect) {
	var (
		seen, zeros int // digits in all, and zeros not yet stored
		decimals    = -1
		groups      grouping
		at          int
	)
scan:
	for ; at < len(text); at++ {
		switch c := text[at]; {
		case source.IsDigit(c):
			seen++
			groups.run++
			if decimals >= 0 {
				decimals++
			}
			zeros = n.push(c, zeros)
		case c == style.Point() && decimals < 0:
			if !groups.end() {
				return notNumber
			}
			decimals = 0
		case c|0x20 == 'e':
			break scan
		default:
			mark, size := utf8.DecodeRuneInString(text[at:])
			if decimals >= 0 || text[0] == '0' || !groups.next(mark) {
				return notNumber
			}
			n.format |= Grouped
			at += size - 1
		}
	}
	if seen == 0 || decimals < 0 && !groups.end() || decimals == 0 && style == DecimalComma {
		return notNumber
	}
	power, ok := parseExponent(text[at:])
	n.exponent = power + zeros - max(decimals, 0)
	switch size := n.exponent + n.count - 1; {
	case !ok:
		return notNumber
	case n.count == 0:
		n.exponent = 0
	case n.count > limit.Digits:
		return tooManyDigits
	case size > limit.Exponent || size < -limit.Exponent:
		return badExponent
	}
	return none
}

// push takes the next digit, given how many zeros wait before it, and returns how many wait after it.
func (n *numeral) push(digit byte, zeros int) int {
	if digit == '0' {
		return zeros + min(n.count, 1)
	}
	for ; zeros >= 0; zeros-- {
		if n.count < len(n.digits) {
			n.digits[n.count] = '0'
			if zeros == 0 {
				n.digits[n.count] = digit
			}
		}
		n.count++
	}
	return 0
}

// parseExponent reads "" or "e±digits". It holds a huge exponent at a size that is still past the limit.
func parseExponent(text string) (power int, ok bool) {
	if text == "" {
		return 0, true
	}
	digits, negative := CutSign(text[1:])
	for i := range len(digits) {
		if !source.IsDigit(digits[i]) {
			return 0, false
		}
		power = min(power*10+int(digits[i]-'0'), limit.InputBytes+2*limit.Exponent)
	}
	if negative {
		power = -power
	}
	return power, digits != ""
}

// A grouping checks thousands separators: one mark throughout, and groups of three
// (or, in the Indian way, of two before the last).
type grouping struct {
	mark  rune
	run   int // digits since the last mark
	inner int // the length of the groups between marks
}

func (g *grouping) next(mark rune) bool {
	ok := g.run >= 1 && g.run <= 3 && (strings.ContainsRune(".,'’_", mark) || source.IsSpace(mark) && mark != '\t')
	if g.mark != 0 {
		ok = mark == g.mark && (g.run == 3 || g.run == 2 && mark == ',') && (g.inner == 0 || g.inner == g.run)
		g.inner = g.run
	}
	g.mark, g.run = mark, 0
	return ok
}

func (g *grouping) end() bool { return g.mark == 0 || g.run == 3 }

// cell stores the numeral in an array's terms.
func (n *numeral) cell(a *exact.Array) exact.Cell {
	if n.denominator != nil {
		x := exact.Quo(n.rat(), n.denominator.rat())
		if n.whole > 0 {
			x.Add(x, n.wholeRat())
		}
		return a.Encode(x)
	}
	if word, ok := n.word(); ok {
		return exact.Scientific(word, n.exponent)
	}
	num := n.mantissa()
	return a.Wide(num.Mul(num, exact.Pow10(max(n.exponent, 0))), exact.Pow10(max(-n.exponent, 0)))
}

// word returns the signed digits, if they fit in a word.
func (n *numeral) word() (int64, bool) {
	if n.count > 19 {
		return 0, false
	}
	var value uint64
	for _, c := range n.digits[:n.count] {
		value = value*10 + uint64(c-'0')
	}
	if n.negative {
		return -int64(value), value <= math.MaxInt64
	}
	return int64(value), value <= math.MaxInt64
}

func (n *numeral) mantissa() *big.Int {
	z := new(big.Int)
	for digits := n.digits[:n.count]; len(digits) > 0; {
		chunk := min(len(digits), 18)
		value, _ := strconv.ParseInt(string(digits[:chunk]), 10, 64) // they are all digits
		z.Add(z.Mul(z, exact.Pow10(chunk)), big.NewInt(value))
		digits = digits[chunk:]
	}
	if n.negative {
		z.Neg(z)
	}
	return z
}

func (n *numeral) rat() *big.Rat {
	return exact.Mul(new(big.Rat).SetInt(n.mantissa()), exact.Power(n.exponent))
}

func (n *numeral) wholeRat() *big.Rat {
	x := exact.Int(n.whole)
	if n.negative {
		x.Neg(x)
	}
	if n.format&Percent != 0 {
		x.Mul(x, exact.Power(-2))
	}
	return x
}
