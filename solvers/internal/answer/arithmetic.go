package answer

import (
	"math"
	"math/big"
	"strings"
	"unicode/utf8"

	"saddle/solvers/internal/exact"
)

// mostFactors bounds the factors of a product, whose length they multiply, and mostDepth the brackets around a number.
const mostFactors, mostDepth = 4, 3

// factor reads a number, a sum in brackets, or a root as in √5, √(5/4) or sqrt(5).
func (c Cursor) factor() (Cursor, Number, bool) {
	inner, isRoot := c.cut("√", "sqrt")
	if !isRoot {
		c, _ = c.cut("")
		if inner, isBracketed := c.cut("("); isBracketed && c.depth < mostDepth {
			inner.depth++
			end, n, ok := inner.sum()
			end.depth--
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

// product reads a number, or a few that are multiplied and divided, as in 5·4 and 3√2/2. In a term of a sum, or within
// brackets, 5(4) is one too.
func (c Cursor) product(isTerm bool) (Cursor, Number, bool) {
	c, n, ok := c.factor()
	for k := 1; ok && k < mostFactors; k++ {
		next, divides := c.cut("/")
		multiplies := strings.HasPrefix(c.text[c.at:], "√") || (isTerm || c.depth > 0) && strings.HasPrefix(c.text[c.at:], "(")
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

// firstTerm reads the product that starts a sum. Only a plus after it shows that 5(4) is a term.
func (c Cursor) firstTerm() (Cursor, Number, bool) {
	end, n, ok := c.product(false)
	if !strings.HasPrefix(c.text[end.at:], "(") {
		return end, n, ok
	}
	further, term, isTerm := c.product(true)
	if _, adds := further.cut("+"); adds {
		return further, term, isTerm
	}
	return end, n, ok
}

// sum reads a product, or several without roots that are added and subtracted, as in 5·4 + 25·1.
func (c Cursor) sum() (Cursor, Number, bool) {
	c, n, ok := c.firstTerm()
	for ok && n.square == nil {
		next, adds := c.cut("+")
		if !adds {
			next, ok = c.cut("- ", "− ")
		}
		if !ok && c.depth > 0 && !strings.HasPrefix(c.text[c.at:], " ") { // "(21-2)", but not the pair "(21 -2)"
			next, ok = c.cut("-", "−")
		}
		end, term, found := next.product(true)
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

// expression reads a sum whose first brackets lie in the gap before the cursor. After a label it may be a mixed
// number such as 1 6/13, or have spaces between its thousands. Two numbers in brackets, as in "(4,0)", are a pair and no decimal.
func (c Cursor) expression(before gap, isLabelled bool) (Cursor, Number, bool) {
	end, n, ok := c.sum()
	opened := len(before) - len(strings.TrimRight(string(before), "("))
	if ok && opened > 0 && !before.has("=≈") && n.IsDecimal && strings.Contains(c.text[c.at:end.at], ",") {
		return c, n, false
	}
	for k := 1; k <= min(opened, mostDepth); k++ {
		if further, whole, found := c.to(c.at - k).sum(); found && further.at > end.at+k {
			end, n, ok = further, whole, true
		}
	}
	if !ok || !isLabelled || n.IsDecimal || !n.X.IsInt() || n.X.Sign() == 0 {
		return end, n, ok
	}
	if after, grouped, found := c.grouped(); found {
		return after, grouped, true
	}
	if !strings.HasPrefix(c.text[end.at:], " ") {
		return end, n, true
	}
	next, _ := end.cut("")
	if after, part, found := next.number(); found && !part.IsDecimal && part.X.Sign() > 0 && part.X.Cmp(exact.Int(1)) < 0 {
		return after, Number{X: exact.Add(n.X, exact.Mul(part.X, exact.Int(n.X.Sign())))}, true
	}
	return end, n, true
}

// grouped reads a number with a space before each three digits, as in 12 360,5.
func (c Cursor) grouped() (Cursor, Number, bool) {
	const mostGroups = 6
	end, n, ok := c.number()
	groups := 0
	for ok = ok && exact.Abs(n.X).Cmp(exact.Int(1000)) < 0; ok && !n.IsDecimal && groups < mostGroups; groups++ {
		space, size := utf8.DecodeRuneInString(c.text[end.at:])
		rest := c.text[end.at+size:]
		if !strings.ContainsRune(" \u00a0\u2009\u202f", space) || len(rest)-len(strings.TrimLeft(rest, "0123456789")) != 3 {
			break
		}
		after, group, found := c.to(end.at + size).number()
		if !found || !group.IsDecimal && !group.X.IsInt() {
			break
		}
		group.X = exact.Add(exact.Mul(n.X, exact.Int(1000)), exact.Mul(group.X, exact.Int(n.X.Sign())))
		end, n = after, group
	}
	return end, n, groups > 0
}
