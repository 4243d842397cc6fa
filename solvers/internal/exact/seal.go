package exact

import (
	"math"
	"math/big"

	"saddle/solvers/internal/limit"
)

// Finalize finishes the array: it counts the holes and finds a common denominator. It returns the index of
// the cell at which that denominator outgrows limit.DenominatorBits, or -1 if all is well.
func (a *Array) Finalize() int {
	common := big.NewInt(1)
	lowest, holes := Form(0), 0
	small, large := map[int64]bool{}, map[*big.Int]bool{}
	var others int
	for start := 0; start < len(a.forms); start += 1 << 12 {
		low, empty, odd := census(a.forms[start:min(start+1<<12, len(a.forms))])
		lowest, holes, others = min(lowest, low), holes+empty, others+odd
	}
	for i := 0; others > 0 && i < len(a.forms); i++ {
		switch word, form := a.words[i], a.forms[i]; {
		case form == fraction && !small[word&math.MaxUint32]:
			small[word&math.MaxUint32] = true
			common = LCM(common, big.NewInt(word&math.MaxUint32))
		case form == wide && !large[a.wide[word].den]:
			large[a.wide[word].den] = true
			common = LCM(common, a.wide[word].den)
		}
		if common.BitLen() > limit.DenominatorBits {
			return i
		}
	}
	a.denominator, a.holes = LCM(common, Pow10(int(-lowest))), holes
	return -1
}

// Denominator returns a common denominator of a finalized array's numbers, which is 1 if they are all whole.
func (a *Array) Denominator() *big.Int { return a.denominator }

// IsWhole reports whether every number of a finalized array is an integer.
func (a *Array) IsWhole() bool { return a.denominator.BitLen() == 1 }

// MissingCount returns the number of holes in a finalized array.
func (a *Array) MissingCount() int { return a.holes }

// Select returns a finalized array of n cells, of which cell k is cell index(k) of the finalized array a,
// or a hole where index returns a negative number.
func (a *Array) Select(n int, index func(k int) int) *Array {
	b := a.Sibling(n)
	b.denominator = a.denominator
	for k := range n {
		c := Cell{Form: Missing}
		if i := index(k); i >= 0 {
			c = a.Cell(i)
		}
		if !c.IsNumber() {
			b.holes++
		}
		b.Append(c)
	}
	return b
}

// Integers returns the cells, to be left unchanged, if they are all plain integers of one word; or nil.
func (a *Array) Integers() []int64 {
	if a.forms != nil {
		return nil
	}
	return a.words
}
