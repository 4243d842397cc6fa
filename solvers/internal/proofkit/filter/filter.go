// Package filter is a floating-point filter (Fortune and Van Wyk, 1993) for tests of the form "cell ≥ bound".
// It multiplies both sides by one power of ten, rounds the bound up to an integer, and estimates the cell
// with a known error. A test that passes on the floats holds for the numbers. One that fails says nothing.
package filter

import (
	"iter"
	"math"
	"math/big"
	"slices"

	"saddle/solvers/internal/plain"
	"saddle/solvers/internal/proofkit"
)

// A filter estimates the cells of one table, on the scale sign × 10^exponent.
type filter struct {
	table          plain.Table
	sign, exponent int
	num, den       *big.Int // minus the scale
	lines          [64]line // by the low bits of a form
}

// A line estimates the cells of one form as word·slope + offset, to within a margin.
type line struct {
	form                  plain.Form
	slope, offset, margin float64
}

// reach bounds a ceiling, so that sums of a few are exact, and their last place is far above an estimate's error.
const reach = 1 << 48

// newFilter returns a filter for a table's cells times sign, which is ±1. Its scale brings the typical
// numbers, apart from outliers, just within reach. Any scale would be sound; a good one leaves few doubts.
func newFilter(t plain.Table, sign int, typical []*big.Rat) *filter {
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
	f := &filter{table: t, sign: sign, exponent: exponent, num: big.NewInt(int64(-sign))}
	f.num.Mul(f.num, new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(max(exponent, 0))), nil))
	f.den = new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(max(-exponent, 0))), nil)
	f.lines[0] = f.lineFor(0)
	return f
}

// ceiling returns an integer within ±2^48 that is at least x times the scale; or NaN, which fails every test.
func (f *filter) ceiling(x *big.Rat) float64 {
	z := new(big.Int).Mul(x.Num(), f.num)
	z.Neg(z.Div(z, proofkit.Times(new(big.Int), x.Denom(), f.den)))
	switch {
	case z.IsInt64() && z.Int64() <= reach:
		return float64(max(z.Int64(), -reach))
	case z.Sign() < 0:
		return -reach
	}
	return math.NaN()
}

// estimate fills out with the cells from a given one on, times the scale. A missing cell is 2^60, and a wide one NaN.
//
// An estimate is rounded at most five times, each by one part in 2^53. So within ±2^50 it is off by less
// than 1, and beyond that it is on the right side of any sum of two ceilings. The margin is that 1;
// or it is 0 if all the cells are whole at this scale, as then nothing within ±2^50 is rounded at all.
func (f *filter) estimate(out []float64, from int) (margin float64) {
	words, forms, done := f.table.Words().Slice(from, from+len(out)), f.table.Forms(), 0
	if forms.Len() == 0 {
		done, margin = integers(out, words, f.lines[0].slope), f.lines[0].margin
	} else {
		done, margin = f.decimals(out, words, forms.Slice(from, from+len(out)))
	}
	for k, scale := done, f.lineFor(0).slope; k < len(out); k++ {
		switch c := f.table.Cell(from + k); c.Form {
		case plain.Wide:
			out[k] = math.NaN()
		case plain.Fraction:
			out[k], margin = float64(c.Word>>32)/float64(c.Word&math.MaxUint32)*scale, 1
		default:
			l := &f.lines[c.Form&63]
			if l.form != c.Form {
				*l = f.lineFor(c.Form)
			}
			out[k], margin = l.at(c.Word), margin+l.margin
		}
	}
	return min(margin, 1)
}

func (f *filter) lineFor(form plain.Form) line {
	if form >= plain.Missing {
		return line{form: form, offset: 1 << 60}
	}
	n := int(form) + f.exponent
	return line{form: form, slope: float64(f.sign) * math.Pow10(n), margin: float64(min(max(-n, 0), 1))}
}

func (l *line) at(word int64) float64 { return float64(word)*l.slope + l.offset }

// decimals estimates the cells up to about the first whose line is not at hand, and returns how many they are.
// Like integers, it takes several cells to a jump, because jumps are dear in Go's WebAssembly.
//
//go:noinline
func (f *filter) decimals(out []float64, words plain.View[int64], forms plain.View[plain.Form]) (done int, margin float64) {
	for ; done+4 <= len(out); done += 4 {
		o, w, e := out[done:done+4], words.Slice(done, done+4), forms.Slice(done, done+4)
		a, b, c, d := &f.lines[e.At(0)&63], &f.lines[e.At(1)&63], &f.lines[e.At(2)&63], &f.lines[e.At(3)&63]
		if (a.form^e.At(0))|(b.form^e.At(1))|(c.form^e.At(2))|(d.form^e.At(3)) != 0 {
			break
		}
		o[0], o[1], o[2], o[3] = a.at(w.At(0)), b.at(w.At(1)), c.at(w.At(2)), d.at(w.At(3))
		margin += a.margin + b.margin + c.margin + d.margin
	}
	return done, margin
}

//go:noinline
func integers(out []float64, words plain.View[int64], by float64) (done int) {
	for ; done+8 <= len(out); done += 8 {
		o, w := out[done:done+8], words.Slice(done, done+8)
		o[0], o[1], o[2], o[3] = float64(w.At(0))*by, float64(w.At(1))*by, float64(w.At(2))*by, float64(w.At(3))*by
		o[4], o[5], o[6], o[7] = float64(w.At(4))*by, float64(w.At(5))*by, float64(w.At(6))*by, float64(w.At(7))*by
	}
	return done
}

// shortfall returns 0 if x ≥ 0, and something else if x is negative or NaN. It lets many tests share one jump.
func shortfall(x float64) float64 { return math.Abs(x) - x }

// Doubtful yields the index of every cell for which sign·cell ≥ sign·(u[row] + v[column]) fails, and of few others.
func Doubtful(t plain.Table, sign int, u, v []*big.Rat) iter.Seq[int] {
	return func(yield func(int) bool) {
		f := newFilter(t, sign, slices.Concat(u, v))
		ceilings, row := make([]float64, t.Cols), make([]float64, t.Cols)
		for j := range ceilings {
			ceilings[j] = f.ceiling(v[j])
		}
		for i := range t.Rows {
			bound := f.estimate(row, i*t.Cols) + f.ceiling(u[i])
			for j := firstDoubt(row, ceilings, bound, 0); j < t.Cols; j = firstDoubt(row, ceilings, bound, j+1) {
				if !yield(i*t.Cols + j) {
					return
				}
			}
		}
	}
}

// firstDoubt returns the first j, from a given one on, for which row[j] ≥ u + v[j] fails; or len(row).
// It takes eight cells to a jump, because jumps are dear in Go's WebAssembly.
//
//go:noinline
func firstDoubt(row, v []float64, u float64, j int) int {
	for ; j+8 <= len(row); j += 8 {
		a, b := row[j:j+8], v[j:j+8]
		short := func(k int) float64 { return shortfall(a[k] - (u + b[k])) }
		if short(0)+short(1)+short(2)+short(3)+(short(4)+short(5)+short(6)+short(7)) != 0 {
			break
		}
	}
	for j < len(row) && row[j] >= u+v[j] {
		j++
	}
	return j
}
