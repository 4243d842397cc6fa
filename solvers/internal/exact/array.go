// Package exact stores many rational numbers compactly and measures them without rounding errors.
//
// An [Array] spends one machine word on a typical number. A [FixedPoint] brackets its numbers between
// integers, which settles nearly every comparison; the rest are done in math/big.
package exact

import (
	"math"
	"math/big"
)

// A Form says what a cell's word means. A form e below fraction means word × 10^e,
// so the zero Form is a plain integer.
type Form int16

const (
	fraction Form = 1000 + iota // the word holds a numerator in its high half and a denominator in its low half
	wide                        // the word is an index into Array.wide

	// Missing holds no number, and neither does any form above it. The word is the caller's to use.
	Missing
)

// A Cell is one entry of an Array. It has a meaning only in the array that made it.
type Cell struct {
	Word int64
	Form Form
}

// IsNumber reports whether c is not a hole.
func (c Cell) IsNumber() bool { return c.Form < Missing }

// Decimal returns the cell for word × 10^exponent, where |exponent| < 1000.
func Decimal(word int64, exponent int) Cell {
	for exponent < 0 && word%10 == 0 {
		word /= 10
		exponent++
	}
	return Cell{word, Form(exponent)}
}

// ratio is a number too long for a word. It need not be in lowest terms, but a whole number has den 1.
type ratio struct{ num, den *big.Int }

// An Array is a flat list of rational numbers and holes. The zero Array is empty and ready to use.
type Array struct {
	words []int64
	forms []Form // nil while every cell is a plain integer
	wide  []ratio

	denominator *big.Int // set by Finalize
	holes       int      // set by Finalize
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
	return Cell{a.words[i], a.forms[i]}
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

// Sibling returns an empty array, with room for n cells, in which the cells of a keep their meaning.
func (a *Array) Sibling(n int) *Array {
	b := NewArray(n)
	b.wide = a.wide[:len(a.wide):len(a.wide)]
	return b
}

// Wide returns a cell of a for num/den. It keeps both integers; den must be positive, and 1 if the number is whole.
func (a *Array) Wide(num, den *big.Int) Cell {
	a.wide = append(a.wide, ratio{num, den})
	return Cell{int64(len(a.wide) - 1), wide}
}

// Encode returns a cell of a for x, or a hole for nil.
func (a *Array) Encode(x *big.Rat) Cell {
	switch {
	case x == nil:
		return Cell{Form: Missing}
	case x.IsInt() && x.Num().BitLen() < 64:
		return Cell{Word: x.Num().Int64()}
	case x.Num().BitLen() < 32 && x.Denom().BitLen() < 32:
		return Cell{x.Num().Int64()<<32 | x.Denom().Int64(), fraction}
	}
	return a.Wide(new(big.Int).Set(x.Num()), new(big.Int).Set(x.Denom()))
}

// Ratio sets num to the numerator of cell i and returns its denominator, which the caller must not change.
// The two need not be in lowest terms.
func (a *Array) Ratio(num *big.Int, i int) (den *big.Int) {
	switch c := a.Cell(i); {
	case c.Form == wide:
		num.Set(a.wide[c.Word].num)
		return a.wide[c.Word].den
	case c.Form == fraction:
		num.SetInt64(c.Word >> 32)
		return big.NewInt(c.Word & math.MaxUint32)
	case c.Form > 0:
		num.Mul(big.NewInt(c.Word), Pow10(int(c.Form)))
		return Pow10(0)
	default:
		num.SetInt64(c.Word)
		return Pow10(int(-c.Form))
	}
}

// At returns cell i as a new number, or nil for a hole.
func (a *Array) At(i int) *big.Rat {
	if a.IsMissing(i) {
		return nil
	}
	x := new(big.Rat)
	if den := a.Ratio(x.Num(), i); den != Pow10(0) {
		x.SetFrac(x.Num(), den)
	}
	return x
}

// Times sets z to cell i times scale, rounded down, and returns z.
func (a *Array) Times(z *big.Int, i int, scale *big.Int) *big.Int {
	den := a.Ratio(z, i)
	if scale.BitLen() != 1 || scale.Sign() < 0 {
		z.Mul(z, scale)
	}
	if den.BitLen() > 1 {
		z.Div(z, den)
	}
	return z
}

// Float returns cell i approximately, and finite. It serves pictures and first guesses, never a proof.
func (a *Array) Float(i int) float64 {
	switch c := a.Cell(i); {
	case c.Form == 0:
		return float64(c.Word)
	case c.Form == fraction:
		return float64(c.Word>>32) / float64(c.Word&math.MaxUint32)
	case c.Form < 0 && c.Form > -300:
		return float64(c.Word) / math.Pow10(int(-c.Form))
	case c.Form < fraction:
		return finite(float64(c.Word) * math.Pow10(min(int(c.Form), 308)))
	case c.Form == wide:
		return Quotient(a.wide[c.Word].num, a.wide[c.Word].den)
	}
	return math.NaN()
}
