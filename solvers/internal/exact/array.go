// Package exact builds compact tables of rational numbers, and computes with such numbers and writes them.
//
// An [Array] spends one machine word on a typical number. The reader fills one, and a problem freezes it
// into a [Matrix], which nothing can change.
package exact

import (
	"math/big"

	"saddle/solvers/internal/plain"
)

type (
	// A Form says what a cell's word means. The zero Form is a plain integer.
	Form = plain.Form
	// A Cell is one entry of an Array. It has a meaning only in the array that made it.
	Cell = plain.Cell
)

// Missing holds no number, and neither does any form above it. The word is the caller's to use.
const Missing = plain.Missing

// Decimal returns the cell for word × 10^exponent, where |exponent| < 1000.
func Decimal(word int64, exponent int) Cell {
	for exponent < 0 && word%10 == 0 {
		word /= 10
		exponent++
	}
	return Cell{Word: word, Form: Form(exponent)}
}

// Scientific is Decimal, but makes a plain integer of a whole number below 10^18.
func Scientific(word int64, exponent int) Cell {
	for whole, left := word, exponent; left > 0 && -1e17 < whole && whole < 1e17; whole, left = 10*whole, left-1 {
		if left == 1 {
			return Cell{Word: 10 * whole}
		}
	}
	return Decimal(word, exponent)
}

// ShortFraction returns the cell for num/den, where |num| < 2^31 and 0 < den < 2^31.
func ShortFraction(num, den int64) Cell {
	size := uint32(max(num, -num))
	common, rest := uint32(den), size%uint32(den)
	for rest != 0 {
		common, rest = rest, common%rest
	}
	num, den = int64(size/common)*(num>>63|1), int64(uint32(den)/common)
	if den == 1 {
		return Cell{Word: num}
	}
	return Cell{Word: num<<32 | den, Form: plain.Fraction}
}

// An Array is a flat list of rational numbers, of which some may be missing. The zero Array is empty and ready to use.
type Array struct {
	words []int64
	forms []Form // nil while every cell is a plain integer
	wide  []plain.Ratio

	places []int // set by NewList

	denominator *big.Int // set by Finalize
	missing     int      // set by Finalize
}

// NewArray returns an empty array with room for n cells.
func NewArray(n int) *Array { return &Array{words: make([]int64, 0, n)} }

// Len returns the number of cells.
func (a *Array) Len() int { return len(a.words) }

// Cell returns cell i.
func (a *Array) Cell(i int) Cell {
	if a.forms == nil {
		return Cell{Word: a.words[i]}
	}
	return Cell{Word: a.words[i], Form: a.forms[i]}
}

// IsMissing reports whether cell i holds no number.
func (a *Array) IsMissing(i int) bool { return a.forms != nil && a.forms[i] >= Missing }

// Set replaces cell i.
func (a *Array) Set(i int, c Cell) {
	a.words[i] = c.Word
	if a.forms == nil {
		if c.Form == 0 {
			return
		}
		a.forms = make([]Form, len(a.words), cap(a.words))
	}
	a.forms[i] = c.Form
}

// Append adds a cell at the end.
func (a *Array) Append(c Cell) {
	a.Reserve(1)
	a.Resize(a.Len() + 1)
	a.Set(a.Len()-1, c)
}

// Reserve makes room for n more cells and returns all the spare room, for a scanner to fill before
// it calls Resize. The forms are nil while the array holds only plain integers.
func (a *Array) Reserve(n int) ([]int64, []Form) {
	size := len(a.words)
	if size+n > cap(a.words) {
		room := size + size/2 + n
		a.words = append(make([]int64, 0, room), a.words...)
		if a.forms != nil {
			a.forms = append(make([]Form, 0, room), a.forms...)
		}
	}
	if a.forms == nil {
		return a.words[size:cap(a.words)], nil
	}
	return a.words[size:cap(a.words)], a.forms[size:cap(a.words)]
}

// Resize sets the length, within the room that the array has.
func (a *Array) Resize(n int) {
	a.words = a.words[:n]
	if a.forms != nil {
		a.forms = a.forms[:n]
	}
}

// Keep discards all but the cells from index from up to index to.
func (a *Array) Keep(from, to int) {
	a.words = a.words[from:to]
	if a.forms != nil {
		a.forms = a.forms[from:to]
	}
}

// Clear empties the array and keeps its room.
func (a *Array) Clear() {
	a.Resize(0)
	a.wide = a.wide[:0]
}

// Move copies n cells from index from to index to. The ranges may overlap.
func (a *Array) Move(to, from, n int) {
	if to == from {
		return
	}
	copy(a.words[to:to+n], a.words[from:])
	if a.forms != nil {
		copy(a.forms[to:to+n], a.forms[from:])
	}
}

// Pack moves count rows of n cells, which start a step apart at index from, together at the earlier index to.
func (a *Array) Pack(to, from, n, step, count int) {
	pack(a.words, to, from, n, step, count)
	if a.forms != nil {
		pack(a.forms, to, from, n, step, count)
	}
}

// pack has a loop of its own, since a row may be too short to be worth a call of copy.
func pack[T any](items []T, to, from, n, step, count int) {
	for ; count > 0; count, to, from = count-1, to+n, from+step {
		for k := range n {
			items[to+k] = items[from+k]
		}
	}
}

// Sibling returns an empty array, with room for n cells, in which the cells of a keep their meaning.
func (a *Array) Sibling(n int) *Array {
	b := NewArray(n)
	b.wide = a.wide[:len(a.wide):len(a.wide)]
	return b
}

// Wide returns a cell of a for num/den. It keeps both integers; den must be positive, and 1 if the number is whole.
func (a *Array) Wide(num, den *big.Int) Cell {
	a.wide = append(a.wide, plain.Ratio{Num: num, Den: den})
	return Cell{Word: int64(len(a.wide) - 1), Form: plain.Wide}
}

// Encode returns a cell of a for x, which is missing if x is nil.
func (a *Array) Encode(x *big.Rat) Cell {
	switch {
	case x == nil:
		return Cell{Form: Missing}
	case x.IsInt() && x.Num().BitLen() < 64:
		return Cell{Word: x.Num().Int64()}
	case x.Num().BitLen() < 32 && x.Denom().BitLen() < 32:
		return Cell{Word: x.Num().Int64()<<32 | x.Denom().Int64(), Form: plain.Fraction}
	}
	return a.Wide(new(big.Int).Set(x.Num()), new(big.Int).Set(x.Denom()))
}

// At returns cell i as a new number, or nil if it is missing.
func (a *Array) At(i int) *big.Rat {
	return plain.NewTable(1, a.Len(), a.words, a.forms, a.wide, nil).Number(i)
}
