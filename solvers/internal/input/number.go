package input

import (
	"math"
	"math/big"
	"strconv"
	"strings"
	"unicode/utf8"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/limit"
)

// A style says which of the dot and the comma is the decimal mark. The other may group thousands.
type style int

const (
	undecided style = iota
	decimalPoint
	decimalComma
)

func (s style) point() byte {
	if s == decimalComma {
		return ','
	}
	return '.'
}

// The codes of what can be wrong with a field that has the shape of a number.
const (
	notNumber       = "number.word"
	tooManyDigits   = "number.digits"
	badExponent     = "number.exponent"
	zeroDenominator = "number.zeroDenominator"
)

// classify reads a field.
func (s *sheet) classify(field string) (exact.Cell, kind) {
	if field == "" {
		return exact.Cell{}, blank
	}
	var n numeral
	trouble := n.parse(field, s.style)
	// Money seldom has three decimals, so beside a currency even one dot raises the question.
	if s.style == undecided && (strings.Contains(field, ",") || strings.Count(field, ".") > 1 || n.dress&currency != 0) {
		if style, ambiguous := evidence(field); style != undecided || ambiguous {
			s.stop = errStyle
		}
	}
	switch {
	case trouble == "":
		s.dress |= n.dress
		return n.cell(s.cells), number
	case trouble != notNumber:
		return exact.Cell{}, fault
	case s.style != undecided && isDigit(field[0]) && isNumber(field, undecided): // in the other style
		return exact.Cell{}, fault
	}
	return exact.Cell{}, kindOfWord(field)
}

// evidence returns the only style in which a field is a number, if there is just one.
// A field is ambiguous if it is a different number in each.
func evidence(field string) (only style, ambiguous bool) {
	if !strings.ContainsAny(field, ".,") {
		return undecided, false
	}
	var a, b numeral
	point, comma := a.parse(field, decimalPoint) == "", b.parse(field, decimalComma) == ""
	switch {
	case point && comma:
		return undecided, a.exponent != b.exponent
	case point:
		return decimalPoint, false
	case comma:
		return decimalComma, false
	}
	return undecided, false
}

// isNumber reports whether a field is a number in the given style, or in either if that is undecided.
func isNumber(field string, in style) bool {
	var n numeral
	return n.parse(field, in) == "" || in == undecided && n.parse(field, decimalComma) == ""
}

// A numeral is a number as written: ± digits × 10^exponent, over a denominator if it has one.
type numeral struct {
	negative    bool
	digits      [limit.Digits]byte // without leading or trailing zeros
	count       int
	exponent    int
	denominator *numeral
	dress       dress
}

// parse reads a field, and returns the code of what is wrong with it, or "".
func (n *numeral) parse(field string, style style) (trouble string) {
	*n = numeral{}
	field, n.negative, n.dress = undress(field)
	top, bottom, isFraction := strings.Cut(field, "/")
	if !isFraction {
		trouble = n.parseDecimal(field, style)
	} else {
		n.denominator = new(numeral)
		bottom, negative := cutSign(strings.TrimSpace(strings.TrimPrefix(bottom, "/"))) // Julia writes 1//2
		n.negative = n.negative != negative
		above, below := n.parseDecimal(strings.TrimSpace(top), style), n.denominator.parseDecimal(bottom, style)
		switch trouble = max(above, below); {
		case above == notNumber || below == notNumber:
			trouble = notNumber
		case trouble == "" && n.denominator.count == 0:
			trouble = zeroDenominator
		}
	}
	if n.dress&percent != 0 {
		n.exponent -= 2
	}
	return trouble
}

// parseDecimal reads digits, with thousands separators, decimals and an exponent.
func (n *numeral) parseDecimal(text string, style style) (trouble string) {
	var (
		seen, zeros int // digits in all, and zeros not yet stored
		decimals    = -1
		groups      grouping
		at          int
	)
scan:
	for ; at < len(text); at++ {
		switch c := text[at]; {
		case isDigit(c):
			seen++
			groups.run++
			if decimals >= 0 {
				decimals++
			}
			zeros = n.push(c, zeros)
		case c == style.point() && decimals < 0:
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
			n.dress |= grouped
			at += size - 1
		}
	}
	if seen == 0 || decimals < 0 && !groups.end() || decimals == 0 && style == decimalComma {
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
	return ""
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
	digits, negative := cutSign(text[1:])
	for i := range len(digits) {
		if !isDigit(digits[i]) {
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
	ok := g.run >= 1 && g.run <= 3 && (strings.ContainsRune(".,'’_", mark) || isSpace(mark) && mark != '\t')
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
		return a.Encode(exact.Quo(n.rat(), n.denominator.rat()))
	}
	if word, ok := n.word(); ok {
		exponent := n.exponent
		for ; exponent > 0 && exponent+n.count <= 18; exponent-- {
			word *= 10
		}
		return exact.Decimal(word, exponent)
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
