package exact

import (
	"math"
	"math/big"

	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/plain"
)

// Finalize finishes the array: it counts the missing cells and finds a common denominator. It returns the index of
// the cell at which that denominator outgrows limit.DenominatorBits, or -1 if all is well.
func (a *Array) Finalize() int {
	lowest, missing, others := Form(0), 0, 0
	for start := 0; start < len(a.forms); start += 1 << 12 {
		low, empty, odd := countForms(a.forms[start:min(start+1<<12, len(a.forms))])
		lowest, missing, others = min(lowest, low), missing+empty, others+odd
	}
	common := big.NewInt(1)
	small, copies := map[int64]bool{}, map[*big.Int]*big.Int{}
	var recent [1024]uint32 // denominators that are in small, by their low bits
	for i := 0; others > 0 && i < len(a.forms); i++ {
		switch word, form := a.words[i], a.forms[i]; {
		case form == plain.Fraction && recent[word&1023] != uint32(word):
			recent[word&1023] = uint32(word)
			if den := word & math.MaxUint32; !small[den] {
				small[den], common = true, LCM(common, big.NewInt(den))
			}
		case form == plain.Wide:
			// The array takes a copy, because a denominator may be a result of Pow10, which solvers also hold.
			den := a.wide[word].Den
			if copies[den] == nil {
				copies[den] = new(big.Int).Set(den)
				common = LCM(common, den)
			}
			a.wide[word].Den = copies[den]
		default:
			continue
		}
		if common.BitLen() > limit.DenominatorBits {
			return i
		}
	}
	a.denominator, a.missing = LCM(common, Pow10(int(-lowest))), missing
	return -1
}

// countForms returns the lowest form, or 0, and counts the missing cells and the numbers that are not short decimals.
// It sees every cell, so it does without jumps, which are dear in Go's WebAssembly.
//
//go:noinline
func countForms(forms []Form) (lowest Form, missing, others int) {
	var low int
	for _, form := range forms {
		f := int(form)
		low += (f - low) & ((f - low) >> 63)
		missing -= (int(Missing) - 1 - f) >> 63
		others -= (int(plain.Fraction) - 1 - f) >> 63
	}
	return Form(low), missing, others - missing
}

// MissingCount returns the number of missing cells in a finalized array.
func (a *Array) MissingCount() int { return a.missing }

// Integers returns the cells, to be left unchanged, if they are all plain integers of one word; or nil.
func (a *Array) Integers() []int64 {
	if a.forms != nil {
		return nil
	}
	return a.words
}
