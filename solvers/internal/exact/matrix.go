package exact

import (
	"math"
	"math/big"

	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/plain"
)

// A Matrix is a table as solvers get it. It has no method that writes, and gives out none of its memory.
// A verifier gets only the plain table in it, and so nothing that Finalize worked out.
type Matrix struct {
	plain.Table
	cells *Array
}

// Freeze returns the table as a matrix. They share their cells, so the caller must change the table no more.
func (t Table) Freeze() Matrix {
	return Matrix{plain.NewTable(t.Rows, t.Cols, t.Cells.words, t.Cells.forms, t.Cells.wide, t.Cells.places), t.Cells}
}

// NewMatrix copies rows of equal length, in which nil is a missing cell.
func NewMatrix(rows [][]*big.Rat) (Matrix, error) {
	t, err := newTable(rows)
	if err != nil {
		return Matrix{}, err
	}
	return t.Freeze(), nil
}

func (m Matrix) table() Table { return Table{m.Rows, m.Cols, m.cells} }

// Part returns the cells in the given rows and columns, which all differ.
func (m Matrix) Part(rows, cols []int) Matrix {
	if m.IsList() {
		return m.List(rows, cols)
	}
	return m.table().Part(rows, cols).Freeze()
}

// Only returns the matrix in which the numbers that are not to be kept are missing.
func (m Matrix) Only(keep func(k int) bool) Matrix {
	only := *m.cells
	only.forms = make([]Form, m.Len())
	copy(only.forms, m.cells.forms)
	for k, form := range only.forms {
		if form < Missing && !keep(k) {
			only.forms[k] = Missing
			only.missing++
		}
	}
	return Table{m.Rows, m.Cols, &only}.Freeze()
}

// Rats returns every cell as a new number, or nil if it is missing. It suits small tables that are not lists.
func (m Matrix) Rats() [][]*big.Rat { return m.table().Rats() }

// Denominator returns a common denominator of the numbers. The caller must not change it.
func (m Matrix) Denominator() *big.Int { return m.cells.denominator }

// IsWhole reports whether every number is an integer. That can decide which problem is posed,
// so it looks at the cells themselves. It takes O(rows·cols) time.
func (m Matrix) IsWhole() bool {
	for k, form := range m.cells.forms {
		if (form < 0 || plain.Fraction <= form && form < Missing) && !m.Number(k).IsInt() {
			return false
		}
	}
	return true
}

// HasOnlyWords reports whether every cell is known to be a plain integer of one word.
func (m Matrix) HasOnlyWords() bool { return m.cells.forms == nil }

// CopyWords fills a buffer with the words of the cells from a given one on.
func (m Matrix) CopyWords(buffer []int64, from int) {
	copy(buffer, m.cells.words[from:from+len(buffer)])
}

// Ratio sets num to the numerator of cell k and returns its denominator, which the caller must not change.
// The two need not be in lowest terms. A short decimal's denominator is the one that Pow10 returns.
func (m Matrix) Ratio(num *big.Int, k int) (den *big.Int) {
	switch c := m.cells.Cell(k); {
	case c.Form <= 0:
		num.SetInt64(c.Word)
		return Pow10(int(-c.Form))
	case c.Form < plain.Fraction:
		num.Mul(big.NewInt(c.Word), Pow10(int(c.Form)))
		return Pow10(0)
	}
	den = new(big.Int)
	m.Read(num, den, k)
	return den
}

// Times sets z to cell k times scale, rounded down, and returns z.
func (m Matrix) Times(z *big.Int, k int, scale *big.Int) *big.Int {
	den := m.Ratio(z, k)
	if scale.BitLen() != 1 || scale.Sign() < 0 {
		z.Mul(z, scale)
	}
	if den.BitLen() > 1 {
		z.Div(z, den)
	}
	return z
}

// Float returns cell k approximately, and finite. It serves pictures and first guesses, never a proof.
func (m Matrix) Float(k int) float64 {
	switch c := m.cells.Cell(k); {
	case c.Form == 0:
		return float64(c.Word)
	case c.Form == plain.Fraction:
		return float64(c.Word>>32) / float64(c.Word&math.MaxUint32)
	case c.Form < 0 && c.Form > -300:
		return float64(c.Word) / math.Pow10(int(-c.Form))
	case c.Form < plain.Fraction:
		return finite(float64(c.Word) * math.Pow10(min(int(c.Form), 308)))
	case c.Form == plain.Wide:
		return Quotient(m.cells.wide[c.Word].Num, m.cells.wide[c.Word].Den)
	}
	return math.NaN()
}

// Floats fills a buffer with Float of the cells from a given one on.
func (m Matrix) Floats(buffer []float64, first int) {
	if m.HasOnlyWords() {
		for k, word := range m.cells.words[first : first+len(buffer)] {
			buffer[k] = float64(word)
		}
		return
	}
	for k := range buffer {
		buffer[k] = m.Float(first + k)
	}
}

// Sample returns the indices of up to n numbers, spread over the matrix in no regular pattern.
func (m Matrix) Sample(n int) []int {
	var indices []int
	for k := range min(n, m.Len()) {
		i := k
		if m.Len() > n {
			i = lists.Scatter(k, m.Len())
		}
		if !m.cells.IsMissing(i) {
			indices = append(indices, i)
		}
	}
	return indices
}
