package testkit

import (
	"math/big"
	"slices"
	"strconv"
	"strings"

	"pgregory.net/rapid"

	"saddle/solvers/internal/plain"
)

// Near draws x, or a number that is off by anything from far less than floats can tell to far more than they hold.
func Near(t *rapid.T, x *big.Rat) *big.Rat {
	by := Rat(rapid.SampledFrom([]string{"0", "1", "1/3", "1e-2", "1e-13", "1e-15", "1e-17", "1e-30", "1e-320", "1e19", "1e310"}).Draw(t, "by"))
	if rapid.Bool().Draw(t, "below") {
		by.Neg(by)
	}
	return by.Add(by, x)
}

// Stored returns a table of the numbers, in which each is stored in the first form that holds it.
// Whether decimals come before fractions is drawn.
func Stored(t *rapid.T, rows [][]*big.Rat) plain.Table {
	decimals := rapid.Bool().Draw(t, "decimals")
	var words []int64
	var forms []plain.Form
	var wide []plain.Ratio
	for _, x := range slices.Concat(rows...) {
		c, isDecimal := decimal(x)
		switch {
		case x == nil:
			c = plain.Cell{Word: 7, Form: plain.Missing}
		case x.IsInt() && x.Num().IsInt64():
			c = plain.Cell{Word: x.Num().Int64()}
		case isDecimal && decimals:
		case x.Num().BitLen() < 32 && x.Denom().BitLen() < 32:
			c = plain.Cell{Word: x.Num().Int64()<<32 | x.Denom().Int64(), Form: plain.Fraction}
		default:
			c = plain.Cell{Word: int64(len(wide)), Form: plain.Wide}
			wide = append(wide, plain.Ratio{Num: x.Num(), Den: x.Denom()})
		}
		words, forms = append(words, c.Word), append(forms, c.Form)
	}
	if !slices.ContainsFunc(forms, func(f plain.Form) bool { return f != 0 }) {
		forms = nil
	}
	return plain.NewTable(len(rows), len(rows[0]), words, forms, wide, nil)
}

// decimal returns x as a word times a power of ten, if it is one.
func decimal(x *big.Rat) (c plain.Cell, ok bool) {
	if x == nil {
		return c, false
	}
	places, ends := x.FloatPrec()
	digits := strings.Replace(x.FloatString(places), ".", "", 1)
	head := strings.TrimRight(digits, "0")
	word, err := strconv.ParseInt(head, 10, 64)
	return plain.Cell{Word: word, Form: plain.Form(len(digits) - len(head) - places)}, ends && err == nil
}
