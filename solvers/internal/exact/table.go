package exact

import (
	"errors"
	"math/big"
)

// A Table is a finalized array read as rows of equal length.
type Table struct {
	Rows, Cols int
	Cells      *Array
}

// NewTable copies rows of equal length, in which nil is a hole.
func NewTable(rows [][]*big.Rat) (Table, error) {
	if len(rows) == 0 || len(rows[0]) == 0 {
		return Table{}, errors.New("there are no numbers")
	}
	t := Table{len(rows), len(rows[0]), NewArray(len(rows) * len(rows[0]))}
	for _, row := range rows {
		if len(row) != t.Cols {
			return Table{}, errors.New("the rows differ in length")
		}
		for _, x := range row {
			t.Cells.Append(t.Cells.Encode(x))
		}
	}
	if t.Cells.Finalize() >= 0 {
		return Table{}, errors.New("the common denominator is too large")
	}
	return t, nil
}

// At returns the cell in row i and column j as a new number, or nil for a hole.
func (t Table) At(i, j int) *big.Rat { return t.Cells.At(i*t.Cols + j) }

// IsMissing reports whether the cell in row i and column j holds no number.
func (t Table) IsMissing(i, j int) bool { return t.Cells.IsMissing(i*t.Cols + j) }

// Part returns a copy of the cells in the given rows and columns.
func (t Table) Part(rows, cols []int) Table {
	return Table{len(rows), len(cols), t.Cells.Select(len(rows)*len(cols), func(k int) int {
		return rows[k/len(cols)]*t.Cols + cols[k%len(cols)]
	})}
}

// Transpose returns a copy with rows and columns exchanged.
func (t Table) Transpose() Table {
	return Table{t.Cols, t.Rows, t.Cells.Select(t.Cells.Len(), func(k int) int { return k%t.Rows*t.Cols + k/t.Rows })}
}

// Rats returns every cell as a new number, or nil for a hole. It suits small tables.
func (t Table) Rats() [][]*big.Rat {
	rows := make([][]*big.Rat, t.Rows)
	for i := range rows {
		rows[i] = make([]*big.Rat, t.Cols)
		for j := range rows[i] {
			rows[i][j] = t.At(i, j)
		}
	}
	return rows
}

// Sample returns the indices of up to n numbers of a, spread over it in no regular pattern.
func (a *Array) Sample(n int) []int {
	var indices []int
	for k := range min(n, a.Len()) {
		i := k
		if a.Len() > n {
			i = int(uint64(k+1) * 0x9E3779B97F4A7C15 >> 16 % uint64(a.Len()))
		}
		if !a.IsMissing(i) {
			indices = append(indices, i)
		}
	}
	return indices
}
