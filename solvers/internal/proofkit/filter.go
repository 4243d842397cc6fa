package proofkit

import (
	"math"
	"math/big"
	"slices"

	"saddle/solvers/internal/plain"
)

// A Filter is a floating-point filter (Fortune and Van Wyk, 1993) for tests of the form "cell ≥ bound".
// It multiplies both sides by one power of ten, rounds the bound up to an integer, and estimates the cell
// with a known error. A test that passes on the floats holds for the numbers. One that fails says nothing.
type Filter struct {
	table    plain.Table
	sign     float64
	exponent int
	num, den *big.Int // the scale, sign × 10^exponent
}

// reach bounds a ceiling, so that sums of a few are exact, and their last place is far above an estimate's error.
const reach = 1 << 48

// NewFilter returns a filter for a table's cells times sign, which is ±1. Its scale brings the typical
// numbers, apart from outliers, just within reach. Any scale would be sound; a good one leaves few doubts.
func NewFilter(t plain.Table, sign int, typical []*big.Rat) Filter {
	const typicalBits, outlierBits = 45, 16
	var sizes []int
	for _, x := range typical {
		if x != nil && x.Sign() != 0 {
			sizes = append(sizes, x.Num().BitLen()-x.Denom().BitLen()+1)
		}
	}
	size := 0
	if len(sizes) > 0 {
		slices.Sort(sizes)
		outliers, _ := slices.BinarySearch(sizes, sizes[len(sizes)*3/4]+outlierBits)
		size = sizes[outliers-1]
	}
	exponent := int(math.Floor(float64(typicalBits-size) * math.Ln2 / math.Ln10))
	num := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(max(exponent, 0))), nil)
	den := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(max(-exponent, 0))), nil)
	return Filter{t, float64(sign), exponent, num.Mul(num, big.NewInt(int64(sign))), den}
}

// Ceiling returns an integer within ±2^48 that is at least x times the scale; or NaN, which fails every test.
func (f Filter) Ceiling(x *big.Rat) float64 {
	z := new(big.Int).Mul(x.Num(), f.num)
	z.Neg(z).Div(z, new(big.Int).Mul(x.Denom(), f.den)).Neg(z)
	switch {
	case z.IsInt64() && z.Int64() <= reach:
		return float64(max(z.Int64(), -reach))
	case z.Sign() < 0:
		return -reach
	}
	return math.NaN()
}

// Estimate fills out with the cells from a given one on, times the scale. A missing cell is +Inf, and a wide one NaN.
//
// An estimate is rounded at most five times, each by one part in 2^53. So within ±2^50 it is off by less
// than 1, and beyond that it is on the right side of any sum of two ceilings. The margin is that 1;
// or it is 0 if all the cells are whole at this scale, as then nothing within ±2^50 is rounded at all.
//
//go:noinline
func (f Filter) Estimate(out []float64, from int) (margin float64) {
	words := f.table.Words().Slice(from, from+len(out))
	if f.table.Forms().Len() == 0 {
		factor, margin := f.factor(0)
		multiply(out, words, factor)
		return margin
	}
	forms := f.table.Forms().Slice(from, from+len(out))
	last, factor := plain.Missing, 0.0
	for k := range out {
		switch word, form := words.At(k), forms.At(k); {
		case form >= plain.Missing:
			out[k] = math.Inf(1)
		case form == last:
			out[k] = float64(word) * factor
		case form == plain.Wide:
			out[k] = math.NaN()
		case form == plain.Fraction:
			scale, _ := f.factor(0)
			out[k], margin = float64(word>>32)/float64(word&math.MaxUint32)*scale, 1
		default:
			next, nextMargin := f.factor(form)
			last, factor, margin = form, next, max(margin, nextMargin)
			out[k] = float64(word) * factor
		}
	}
	return margin
}

// factor returns what a word of a decimal form is multiplied by, and the margin of the product.
func (f Filter) factor(form plain.Form) (factor, margin float64) {
	n := int(form) + f.exponent
	if n < 0 {
		margin = 1
	}
	return f.sign * math.Pow10(n), margin
}

// multiply takes four words to a jump, because jumps are dear in Go's WebAssembly.
func multiply(out []float64, words plain.View[int64], by float64) {
	k := 0
	for ; k+4 <= len(out); k += 4 {
		o, w := out[k:k+4], words.Slice(k, k+4)
		o[0], o[1], o[2], o[3] = float64(w.At(0))*by, float64(w.At(1))*by, float64(w.At(2))*by, float64(w.At(3))*by
	}
	for ; k < len(out); k++ {
		out[k] = float64(words.At(k)) * by
	}
}
