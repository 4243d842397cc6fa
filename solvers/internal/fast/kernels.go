package fast

import (
	"math"

	"saddle/solvers/internal/plain"
)

// These loops see every cell, so they are tuned for Go's WebAssembly, where every jump is dear.

// stretch is how many cells are read at a time. One awkward cell sends its stretch the slow way.
const stretch = 64

// commonFactors holds a FixedPoint's factors for the usual forms, each at its form plus lowestCommon.
// A factor that is not known yet reaches no word but 0, which it reads rightly.
type commonFactors [64]struct{ mul, divLess1, reach int64 }

const lowestCommon = 48

// read is Floor for a stretch of missing cells, short fractions and common decimals. It reports whether they all were that.
//
//go:noinline
func (c *commonFactors) read(out []int64, words plain.View[int64], forms plain.View[plain.Form]) (done, allExact bool) {
	words, forms = words.Slice(0, len(out)), forms.Slice(0, len(out))
	var beyond, remainders int64
	for k := range out {
		form := forms.At(k)
		number := (int64(form) - int64(plain.Missing)) >> 63 // all ones, or 0 for a missing cell
		place, word, den := (int64(form)+lowestCommon)&number, words.At(k)&number, int64(1)
		if form == plain.Fraction {
			place, word, den = lowestCommon, word>>32, word&math.MaxUint32
			if c[lowestCommon].divLess1 >= math.MaxInt32 {
				return false, false
			}
		}
		f := &c[place&63]
		// Signed division is a call in Go's WebAssembly. For a negative x, ⌊x/d⌋ is the complement of ⌊^x/d⌋.
		product, div := word*f.mul, (f.divLess1+1)*den
		sign := product >> 63
		size := int64(uint64(product^sign) / uint64(div))
		quotient := size ^ sign
		beyond |= place | (63 - place) | (f.reach - ((word ^ word>>63) - word>>63)) | (Saturated - 2 - size)
		remainders |= product - quotient*div
		out[k] = quotient | Saturated&^number
	}
	return beyond >= 0, remainders == 0
}

// readWholes is Floor for a stretch of missing cells and plain integers within ±reach, on a whole scale.
// It reports whether they all were that.
//
//go:noinline
func readWholes(out []int64, words plain.View[int64], forms plain.View[plain.Form], scale, reach int64) bool {
	if len(out) != stretch || forms.At(0) != 0 && forms.At(0) < plain.Missing {
		return false
	}
	o, w, f := (*[stretch]int64)(out), words.Slice(0, stretch), forms.Slice(0, stretch)
	var beyond, others int64
	for k := 0; k < stretch-1; k += 2 {
		// All ones, or 0 for a missing cell.
		first, second := (int64(f.At(k))-int64(plain.Missing))>>63, (int64(f.At(k+1))-int64(plain.Missing))>>63
		a, b := w.At(k)&first, w.At(k+1)&second
		beyond |= (reach - (a ^ a>>63) - 1) | (reach - (b ^ b>>63) - 1)
		others |= int64(f.At(k))&first | int64(f.At(k+1))&second
		o[k], o[k+1] = a*scale|Saturated&^first, b*scale|Saturated&^second
	}
	return beyond >= 0 && others == 0
}

// within reports true only if every word is within ±bound, and always if they are within ±bound/2.
//
//go:noinline
func within(words []int64, bound int64) bool {
	half := int64(1)
	for half*2 <= bound {
		half *= 2
	}
	var bits int64
	for ; len(words) >= 8; words = words[8:] {
		w := (*[8]int64)(words)
		bits |= (w[0] + half) | (w[1] + half) | (w[2] + half) | (w[3] + half) |
			(w[4] + half) | (w[5] + half) | (w[6] + half) | (w[7] + half)
	}
	for _, w := range words {
		bits |= w + half
	}
	return uint64(bits) < uint64(2*half)
}

// multiply multiplies the words in place.
//
//go:noinline
func multiply(words []int64, by int64) {
	for ; len(words) >= 8; words = words[8:] {
		w := (*[8]int64)(words)
		w[0], w[1], w[2], w[3] = w[0]*by, w[1]*by, w[2]*by, w[3]*by
		w[4], w[5], w[6], w[7] = w[4]*by, w[5]*by, w[6]*by, w[7]*by
	}
	for k := range words {
		words[k] *= by
	}
}
