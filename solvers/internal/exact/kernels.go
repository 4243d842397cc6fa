package exact

// These loops see every cell, so they are tuned for Go's WebAssembly, where every jump is dear.

// stretch is how many cells are read at a time. One awkward cell sends its stretch the slow way.
const stretch = 64

// commonFactors holds a ruler's factors for the usual forms, each at its form plus lowestCommon.
// A factor that is not known yet reaches no word but 0, which it reads rightly.
type commonFactors [64]struct{ mul, divLess1, reach int64 }

const lowestCommon = 48

// read is Floor for a stretch of holes and common decimals. It reports whether they all were that.
//
//go:noinline
func (c *commonFactors) read(out, words []int64, forms []Form) (done, exact bool) {
	words, forms = words[:len(out)], forms[:len(out)]
	var beyond, remainders int64
	for k, form := range forms {
		number := (int64(form) - int64(Missing)) >> 63 // all ones, or 0 for a hole
		place, word := (int64(form)+lowestCommon)&number, words[k]&number
		f := &c[place&63]
		// Signed division is a call in Go's WebAssembly. For a negative x, ⌊x/d⌋ is the complement of ⌊^x/d⌋.
		product, div := word*f.mul, f.divLess1+1
		sign := product >> 63
		size := int64(uint64(product^sign) / uint64(div))
		quotient := size ^ sign
		beyond |= place | (63 - place) | (f.reach - ((word ^ word>>63) - word>>63)) | (Saturated - 2 - size)
		remainders |= product - quotient*div
		out[k] = quotient | Saturated&^number
	}
	return beyond >= 0, remainders == 0
}

// readWholes is Floor for a stretch of holes and plain integers within ±reach, on a whole scale.
// It reports whether they all were that.
//
//go:noinline
func readWholes(out, words []int64, forms []Form, scale, reach int64) bool {
	if len(out) != stretch || forms[0] != 0 && forms[0] < Missing {
		return false
	}
	o, w, f := (*[stretch]int64)(out), (*[stretch]int64)(words), (*[stretch]Form)(forms)
	var beyond, others int64
	for k := 0; k < stretch-1; k += 2 {
		first, second := (int64(f[k])-int64(Missing))>>63, (int64(f[k+1])-int64(Missing))>>63 // all ones, or 0 for a hole
		a, b := w[k]&first, w[k+1]&second
		beyond |= (reach - (a ^ a>>63) - 1) | (reach - (b ^ b>>63) - 1)
		others |= int64(f[k])&first | int64(f[k+1])&second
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

//go:noinline
func multiply(out, words []int64, by int64) {
	for ; len(words) >= 8 && len(out) >= 8; out, words = out[8:], words[8:] {
		o, w := (*[8]int64)(out), (*[8]int64)(words)
		o[0], o[1], o[2], o[3] = w[0]*by, w[1]*by, w[2]*by, w[3]*by
		o[4], o[5], o[6], o[7] = w[4]*by, w[5]*by, w[6]*by, w[7]*by
	}
	for k, w := range words {
		out[k] = w * by
	}
}

// census returns the lowest form, or 0, and counts the holes and the numbers that are not short decimals.
//
//go:noinline
func census(forms []Form) (lowest Form, holes, others int) {
	var low int
	for _, form := range forms {
		f := int(form)
		low += (f - low) & ((f - low) >> 63)
		holes -= (int(Missing) - 1 - f) >> 63
		others -= (int(fraction) - 1 - f) >> 63
	}
	return Form(low), holes, others - holes
}
