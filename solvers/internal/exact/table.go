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

// newTable copies rows of equal length, in which nil is a missing cell.
func newTable(rows [][]*big.Rat) (Table, error) {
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

// At returns the cell in row i and column j as a new number, or nil if it is missing.
func (t Table) At(i, j int) *big.Rat { return t.Cells.At(i*t.Cols + j) }

// Part returns a copy of the cells in the given rows and columns.
func (t Table) Part(rows, cols []int) Table {
	return t.gather(len(rows), len(cols), func(i, j int) int { return rows[i]*t.Cols + cols[j] })
}

// Transpose returns a copy with rows and columns exchanged.
func (t Table) Transpose() Table {
	return t.gather(t.Cols, t.Rows, func(i, j int) int { return j*t.Cols + i })
}

// gather returns a table whose cell in row i and column j is cell index(i, j) of t.
func (t Table) gather(rows, cols int, index func(i, j int) int) Table {
	cells := t.Cells.Sibling(rows * cols)
	cells.Resize(rows * cols)
	cells.denominator = t.Cells.denominator
	for i := range rows {
		for j := range cols {
			c := t.Cells.Cell(index(i, j))
			cells.Set(i*cols+j, c)
			if !c.IsNumber() {
				cells.missing++
			}
		}
	}
	return Table{rows, cols, cells}
}

// Rats returns every cell as a new number, or nil if it is missing. It suits small tables.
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
