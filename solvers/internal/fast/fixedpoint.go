// Package fast is the solvers' tuned arithmetic. No verifier may import it, so a fault here cannot pass for a proof.
//
// A [FixedPoint] brackets numbers between integers, which settles nearly every comparison, and [Weights] add up
// long products in machine words. Both leave what does not fit to math/big.
package fast

import (
	"math"
	"math/big"
	"slices"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/plain"
)

// Saturated is the end of the fixed-point range. A floor of Saturated means "at least Saturated, or missing",
// and -Saturated means "at most -Saturated". Seven floors can be added without overflow.
const Saturated int64 = 1 << 60

// A FixedPoint reads each number x of a matrix as the integer ⌊x·scale⌋, held within ±Saturated.
// The scale may be negative.
type FixedPoint struct {
	matrix  exact.Matrix
	scale   *big.Rat
	factors [2 * plain.Fraction]*factor // by form, offset by plain.Fraction; filled as needed
	common  commonFactors
	z, rest big.Int
}

// A factor is scale × 10^e for one form e, as mul/div. Words within ±reach can use it in machine arithmetic.
type factor struct {
	mul, div, reach int64
}

// NewFixedPoint reads a matrix on the given scale, which must not be zero.
func NewFixedPoint(m exact.Matrix, scale *big.Rat) *FixedPoint {
	return &FixedPoint{matrix: m, scale: scale}
}

// FittingFixedPoint reads a matrix on a scale that suits its typical number.
func FittingFixedPoint(m exact.Matrix) *FixedPoint {
	var typical []*big.Rat
	for _, k := range m.Sample(32) {
		typical = append(typical, m.Number(k))
	}
	return NewFixedPoint(m, ScaleFor(m.Denominator(), typical...))
}

func (p *FixedPoint) factor(form plain.Form) *factor {
	if f := p.factors[form+plain.Fraction]; f != nil {
		return f
	}
	x := new(big.Rat).Mul(p.scale, exact.Power(int(form)))
	f := &factor{div: 1}
	switch size := x.Num().BitLen() - x.Denom().BitLen(); {
	case x.Num().BitLen() < 62 && x.Denom().BitLen() < 64:
		f.mul, f.div = x.Num().Int64(), x.Denom().Int64()
		f.reach = math.MaxInt64 / max(f.mul, -f.mul)
	case size < -64: // every word reads as 0 or -1, and none exactly
		f.mul, f.div, f.reach = int64(x.Sign()), math.MaxInt64, math.MaxInt64-1
	case size > 61: // every word but 0 is saturated
		f.mul = int64(x.Sign()) * Saturated
	}
	p.factors[form+plain.Fraction] = f
	if place := int(form) + lowestCommon; 0 <= place && place < len(p.common) {
		p.common[place].mul, p.common[place].divLess1, p.common[place].reach = f.mul, f.div-1, f.reach
	}
	return f
}

// Floor returns the floor of cell i, and whether it is exactly the cell times the scale.
func (p *FixedPoint) Floor(i int) (floor int64, isExact bool) {
	c := p.matrix.Cell(i)
	if c.Form >= plain.Missing {
		return Saturated, false
	}
	word, div := c.Word, int64(1)
	if c.Form == plain.Fraction {
		word, div, c.Form = word>>32, word&math.MaxUint32, 0
	}
	if c.Form != plain.Wide {
		f := p.factor(c.Form)
		switch {
		case -f.reach <= word && word <= f.reach && (div == 1 || f.div < 1<<31):
			return floorDiv(word*f.mul, div*f.div)
		case f.div == 1 && div == 1 && f.mul != 0 && (word > 0) == (f.mul > 0):
			return Saturated, false
		case f.div == 1 && div == 1 && f.mul != 0:
			return -Saturated, false
		}
	}
	den := p.matrix.Ratio(&p.z, i)
	return p.measure(&p.z, den)
}

func floorDiv(num, den int64) (floor int64, isExact bool) {
	q := num
	if den != 1 {
		q = num / den
		if q*den > num {
			q--
		}
	}
	return max(-Saturated, min(Saturated, q)), q*den == num && -Saturated < q && q < Saturated
}

// measure reads num/den in math/big.
func (p *FixedPoint) measure(num, den *big.Int) (floor int64, isExact bool) {
	if !p.scale.IsInt() {
		den = new(big.Int).Mul(den, p.scale.Denom())
	}
	q, rest := p.z.DivMod(p.z.Mul(num, p.scale.Num()), den, &p.rest)
	if q.BitLen() > 60 {
		return int64(q.Sign()) * Saturated, false
	}
	return q.Int64(), rest.Sign() == 0
}

// floorOf is Floor for a number outside the matrix.
func (p *FixedPoint) floorOf(x *big.Rat) (floor int64, isExact bool) {
	return p.measure(x.Num(), x.Denom())
}

// Floors fills a buffer with the floors of the cells from a given one on, and reports whether every
// number among them was read exactly.
func (p *FixedPoint) Floors(buffer []int64, from int) (allExact bool) {
	words, forms, whole := p.matrix.Words(), p.matrix.Forms(), p.factor(0)
	wholeScale := whole.div == 1 && whole.reach >= 16
	if p.matrix.HasOnlyWords() && wholeScale {
		p.matrix.CopyWords(buffer, from)
		if within(buffer, whole.reach/16) {
			if whole.mul != 1 {
				multiply(buffer, whole.mul)
			}
			return true
		}
	}
	allExact = true
	for start := 0; start < len(buffer); start += stretch {
		out, at := buffer[start:min(start+stretch, len(buffer))], from+start
		if !p.matrix.HasOnlyWords() {
			words, forms := words.Slice(at, at+len(out)), forms.Slice(at, at+len(out))
			if wholeScale && readWholes(out, words, forms, whole.mul, whole.reach/16) {
				continue
			}
			if done, all := p.common.read(out, words, forms); done {
				allExact = allExact && all
				continue
			}
		}
		for k := range out {
			floor, isExact := p.Floor(at + k)
			out[k], allExact = floor, allExact && (isExact || !p.matrix.Cell(at+k).IsNumber())
		}
	}
	return allExact
}

// ScaleFor returns a positive scale on which the typical one of the values is read finely and well
// within ±Saturated. If it can, it is the least multiple of grain that makes them all whole.
// Any scale gives true floors; a good one gives useful floors.
func ScaleFor(grain *big.Int, values ...*big.Rat) *big.Rat {
	var sizes []int
	for _, x := range values {
		if x.Sign() != 0 {
			sizes = append(sizes, x.Num().BitLen()-x.Denom().BitLen()+1)
		}
		if !x.IsInt() && grain.BitLen() < 2048 {
			grain = exact.LCM(grain, x.Denom())
		}
	}
	size := 0
	if len(sizes) > 0 {
		slices.Sort(sizes)
		size = sizes[len(sizes)*3/4]
	}
	const typicalBits = 54
	if grain.BitLen()+size <= typicalBits {
		return new(big.Rat).SetInt(grain)
	}
	return exact.PowerBelow(typicalBits - size)
}

// Ceilings returns, for each number x, an integer to stand for x·scale in a test of the form
// "a + b ≤ floor". It is no less than x·scale, or else so large that the test fails; and the test
// fails for a floor of -Saturated. So a test that passes proves the same of the numbers themselves.
func (p *FixedPoint) Ceilings(values []*big.Rat) []int64 {
	ceilings := make([]int64, len(values))
	for k, x := range values {
		floor, isExact := p.floorOf(x)
		if !isExact {
			floor++
		}
		ceilings[k] = max(floor, -Saturated/4)
		if floor > Saturated/4 {
			ceilings[k] = 2 * Saturated
		}
	}
	return ceilings
}
