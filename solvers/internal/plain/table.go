// Package plain stores a table of rational numbers, and reads its cells as big numbers. It does nothing else,
// because every verifier rests on it.
//
// A Table gives out only copies and read-only views, so a solver cannot change what its verifier will see.
package plain

import (
	"math"
	"math/big"
)

// A Form says what a cell's word means. A form e below Fraction means word × 10^e,
// so the zero Form is a plain integer.
type Form int16

const (
	// Fraction has a numerator in the word's high half, and a positive denominator in its low half.
	Fraction Form = 1000 + iota
	// Wide has the index of a Ratio in the word.
	Wide
	// Missing holds no number, and neither does any form above it.
	Missing
)

// A Cell is one entry of a table, as it is stored.
type Cell struct {
	Word int64
	Form Form
}

// IsNumber reports whether c is not missing.
func (c Cell) IsNumber() bool { return c.Form < Missing }

// A Ratio is a number too long for a word. It need not be in lowest terms, but Den is positive.
type Ratio struct{ Num, Den *big.Int }

// A Table is rows of equal length. It stores its cells row by row: all of them, or if it is a list, only some.
type Table struct {
	Rows, Cols int
	cells      *storage
}

type storage struct {
	words  []int64
	forms  []Form
	wide   []Ratio
	places []int // in a list, each cell's row times Cols plus its column, rising
}

// NewTable returns a table that reads the given slices. Nil forms make every cell a plain integer.
func NewTable(rows, cols int, words []int64, forms []Form, wide []Ratio, places []int) Table {
	return Table{rows, cols, &storage{words, forms, wide, places}}
}

// WithForms returns a table that differs only in its forms, by which cells can go missing.
func (t Table) WithForms(forms []Form) Table {
	return NewTable(t.Rows, t.Cols, t.cells.words, forms, t.cells.wide, t.cells.places)
}

// Len returns the number of stored cells.
func (t Table) Len() int { return len(t.cells.words) }

// Indices yields the index of each cell.
func (t Table) Indices(yield func(int) bool) {
	for k := 0; k < t.Len() && yield(k); {
		k++
	}
}

// Words returns every cell's word.
func (t Table) Words() View[int64] { return ViewOf(t.cells.words) }

// Forms returns every cell's form. It may be empty instead, if every cell is a plain integer.
func (t Table) Forms() View[Form] { return ViewOf(t.cells.forms) }

// Cell returns cell k.
func (t Table) Cell(k int) Cell {
	if t.cells.forms == nil {
		return Cell{Word: t.cells.words[k]}
	}
	return Cell{t.cells.words[k], t.cells.forms[k]}
}

// Place returns the row and the column of cell k.
func (t Table) Place(k int) [2]int {
	if t.cells.places != nil {
		k = t.cells.places[k]
	}
	return [2]int{k / t.Cols, k % t.Cols}
}

// At returns the number in row i and column j of a table that is not a list.
func (t Table) At(i, j int) *big.Rat { return t.Number(i*t.Cols + j) }

// Number returns cell k as a new number, or nil if it is missing.
func (t Table) Number(k int) *big.Rat {
	switch c := t.Cell(k); {
	case c.Form == 0:
		x := new(big.Rat) // whose denominator is 1, and takes no memory
		x.Num().SetInt64(c.Word)
		return x
	case c.IsNumber():
		num, den := new(big.Int), new(big.Int)
		t.Read(num, den, k)
		return new(big.Rat).SetFrac(num, den)
	}
	return nil
}

// Read sets num/den to cell k, which must not be missing. It leaves den positive, and does not reduce them.
func (t Table) Read(num, den *big.Int, k int) {
	switch c := t.Cell(k); {
	case c.Form <= 0:
		num.SetInt64(c.Word)
		setPow10(den, -c.Form)
	case c.Form < Fraction:
		setPow10(den, c.Form)
		num.Mul(big.NewInt(c.Word), den)
		den.SetInt64(1)
	case c.Form == Fraction:
		num.SetInt64(c.Word >> 32)
		den.SetInt64(c.Word & math.MaxUint32)
	case c.Form == Wide:
		num.Set(t.cells.wide[c.Word].Num)
		den.Set(t.cells.wide[c.Word].Den)
	default:
		panic("a missing cell was read as a number")
	}
}

// setPow10 sets z to 10^n, for n ≥ 0.
func setPow10(z *big.Int, n Form) {
	if n <= 18 { // it fits a word, and a float holds it exactly
		z.SetInt64(int64(math.Pow10(int(n))))
	} else {
		z.Exp(big.NewInt(10), big.NewInt(int64(n)), nil)
	}
}
