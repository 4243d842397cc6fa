package exact

import (
	"math"
	"math/big"
	"slices"
)

// Saturated is the end of a ruler. A reading of Saturated means "at least Saturated, or a hole", and -Saturated means
// "at most -Saturated". Seven readings can be added without overflow.
const Saturated int64 = 1 << 60

// A FixedPoint reads each number x of an array as the integer ⌊x·scale⌋, held within ±Saturated.
// The scale may be negative.
type FixedPoint struct {
	array   *Array
	scale   *big.Rat
	unit    bool                  // the scale is 1
	factors [2 * fraction]*factor // by form, offset by fraction; filled as needed
	common  commonFactors
	z, rest big.Int
}

// A factor is scale × 10^e for one form e, as mul/div. Words within ±reach can use it in machine arithmetic.
type factor struct {
	mul, div, reach int64
}

// FixedPoint returns a ruler for a with the given scale, which must not be zero.
func (a *Array) FixedPoint(scale *big.Rat) *FixedPoint {
	return &FixedPoint{array: a, scale: scale, unit: scale.Cmp(big.NewRat(1, 1)) == 0}
}

// FittingFixedPoint returns a ruler that suits the typical number of a finalized array.
func (a *Array) FittingFixedPoint() *FixedPoint {
	var typical []*big.Rat
	for _, k := range a.Sample(32) {
		typical = append(typical, a.At(k))
	}
	return a.FixedPoint(ScaleFor(a.denominator, typical...))
}

func (r *FixedPoint) factor(form Form) *factor {
	if f := r.factors[form+fraction]; f != nil {
		return f
	}
	x := new(big.Rat).Mul(r.scale, Power(int(form)))
	f := &factor{div: 1}
	switch size := x.Num().BitLen() - x.Denom().BitLen(); {
	case x.Num().BitLen() < 62 && x.Denom().BitLen() < 64:
		f.mul, f.div = x.Num().Int64(), x.Denom().Int64()
		f.reach = math.MaxInt64 / max(f.mul, -f.mul)
	case size < -64: // every word reads as 0 or -1, and none exactly
		f.mul, f.div, f.reach = int64(x.Sign()), math.MaxInt64, math.MaxInt64-1
	case size > 61: // every word but 0 is off the end
		f.mul = int64(x.Sign()) * Saturated
	}
	r.factors[form+fraction] = f
	if place := int(form) + lowestCommon; 0 <= place && place < len(r.common) {
		r.common[place].mul, r.common[place].divLess1, r.common[place].reach = f.mul, f.div-1, f.reach
	}
	return f
}

// Floor returns the reading of cell i, and whether it is exactly the cell times the scale.
func (r *FixedPoint) Floor(i int) (reading int64, exact bool) {
	c := r.array.Cell(i)
	if c.Form >= Missing {
		return Saturated, false
	}
	word, div := c.Word, int64(1)
	if c.Form == fraction {
		word, div, c.Form = word>>32, word&math.MaxUint32, 0
	}
	if c.Form != wide {
		f := r.factor(c.Form)
		switch {
		case -f.reach <= word && word <= f.reach && (div == 1 || f.div < 1<<31):
			return floorDiv(word*f.mul, div*f.div)
		case f.div == 1 && div == 1 && f.mul != 0 && (word > 0) == (f.mul > 0):
			return Saturated, false
		case f.div == 1 && div == 1 && f.mul != 0:
			return -Saturated, false
		}
	}
	den := r.array.Ratio(&r.z, i)
	return r.measure(&r.z, den)
}

func floorDiv(num, den int64) (reading int64, exact bool) {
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
func (r *FixedPoint) measure(num, den *big.Int) (reading int64, exact bool) {
	if !r.scale.IsInt() {
		den = new(big.Int).Mul(den, r.scale.Denom())
	}
	q, rest := r.z.DivMod(r.z.Mul(num, r.scale.Num()), den, &r.rest)
	if q.BitLen() > 60 {
		return int64(q.Sign()) * Saturated, false
	}
	return q.Int64(), rest.Sign() == 0
}

// FloorOf is Floor for a number outside the array.
func (r *FixedPoint) FloorOf(x *big.Rat) (reading int64, exact bool) {
	return r.measure(x.Num(), x.Denom())
}

// Floors returns the readings of len(buffer) cells, starting at cell from, and whether every
// number among them was read exactly. The result is either buffer or, to be left unchanged, the array's own memory.
func (r *FixedPoint) Floors(buffer []int64, from int) (readings []int64, exact bool) {
	words := r.array.words[from : from+len(buffer)]
	if r.array.forms == nil {
		if r.unit && within(words, Saturated/2) {
			return words, true
		}
		if f := r.factor(0); f.div == 1 && f.reach >= 16 && within(words, f.reach/16) {
			multiply(buffer, words, f.mul)
			return buffer, true
		}
	}
	exact = true
	for start := 0; start < len(buffer); start += stretch {
		out := buffer[start:min(start+stretch, len(buffer))]
		if r.array.forms != nil {
			if f := r.factor(0); f.div == 1 && f.reach >= 16 && readWholes(out, words[start:], r.array.forms[from+start:], f.mul, f.reach/16) {
				continue
			}
			if done, all := r.common.read(out, words[start:], r.array.forms[from+start:]); done {
				exact = exact && all
				continue
			}
		}
		for k := range out {
			reading, ok := r.Floor(from + start + k)
			out[k], exact = reading, exact && (ok || r.array.IsMissing(from+start+k))
		}
	}
	return buffer, exact
}

// ScaleFor returns a positive scale on which the typical one of the values is read finely and well
// within ±Saturated. If it can, it is the least multiple of grain that makes them all whole.
// Any scale gives true readings; a good one gives useful readings.
func ScaleFor(grain *big.Int, values ...*big.Rat) *big.Rat {
	var sizes []int
	for _, x := range values {
		if x.Sign() != 0 {
			sizes = append(sizes, x.Num().BitLen()-x.Denom().BitLen()+1)
		}
		if !x.IsInt() && grain.BitLen() < 2048 {
			grain = LCM(grain, x.Denom())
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
	return PowerBelow(typicalBits - size)
}

// Ceilings returns, for each number x, an integer to stand for x·scale in a test of the form
// "a + b ≤ reading". It is no less than x·scale, or else so large that the test fails; and the test
// fails for a reading of -Saturated. So a test that passes proves the same of the numbers themselves.
func (r *FixedPoint) Ceilings(values []*big.Rat) []int64 {
	ceilings := make([]int64, len(values))
	for k, x := range values {
		reading, exact := r.FloorOf(x)
		if !exact {
			reading++
		}
		ceilings[k] = max(reading, -Saturated/4)
		if reading > Saturated/4 {
			ceilings[k] = 2 * Saturated
		}
	}
	return ceilings
}
