package exact

import (
	"math/big"
	"slices"

	"saddle/solvers/internal/lists"
)

// This file holds lists: tables that store only some of their cells, row by row, and in which the rest are missing.

// An Entry puts a cell of an array in a row and a column.
type Entry struct{ Row, Col, Cell int32 }

// NewList returns the table that has just the given cells of an array. It reorders the entries as it stores them:
// by row, then by column, and then as they came.
//
// It takes O(entries + rows + cols) time.
func NewList(rows, cols int, from *Array, entries []Entry) Table {
	byCol := make([]Entry, len(entries))
	distribute(byCol, entries, cols, func(e Entry) int32 { return e.Col })
	distribute(entries, byCol, rows, func(e Entry) int32 { return e.Row })
	cells := Table{Cells: from}.gather(len(entries), 1, func(k, _ int) int { return int(entries[k].Cell) }).Cells
	cells.places = make([]int, len(entries))
	for k, e := range entries {
		cells.places[k] = int(e.Row)*cols + int(e.Col)
	}
	return Table{rows, cols, cells}
}

// distribute is a stable counting sort, by a key below n.
func distribute(to, from []Entry, n int, key func(Entry) int32) {
	starts := make([]int32, n+1)
	for _, e := range from {
		starts[key(e)+1]++
	}
	for k := range n {
		starts[k+1] += starts[k]
	}
	for _, e := range from {
		at := &starts[key(e)]
		to[*at] = e
		*at++
	}
}

// IsList reports whether some cells are not stored.
func (m Matrix) IsList() bool { return m.Len() < m.Rows*m.Cols }

// Find returns the index of the cell in row i and column j, or -1 if it is not stored.
func (m Matrix) Find(i, j int) int {
	if !m.IsList() {
		return i*m.Cols + j
	}
	if k, found := slices.BinarySearch(m.cells.places, i*m.Cols+j); found {
		return k
	}
	return -1
}

// IsMissing reports whether the cell in row i and column j holds no number.
func (m Matrix) IsMissing(i, j int) bool {
	k := m.Find(i, j)
	return k < 0 || m.cells.IsMissing(k)
}

// At returns the cell in row i and column j as a new number, or nil if it is missing.
func (m Matrix) At(i, j int) *big.Rat {
	if k := m.Find(i, j); k >= 0 {
		return m.Number(k)
	}
	return nil
}

// List returns the numbers in the given rows and columns, which all differ, as a list. A row or column past the matrix's own is empty.
//
// It takes O(cells + rows + cols) time.
func (m Matrix) List(rows, cols []int) Matrix {
	row, col := lists.Invert(rows, max(m.Rows, len(rows))), lists.Invert(cols, max(m.Cols, len(cols)))
	entries := make([]Entry, 0, m.Len()-m.cells.missing)
	for k := range m.Len() {
		if at := m.Place(k); row[at[0]] >= 0 && col[at[1]] >= 0 && !m.cells.IsMissing(k) {
			entries = append(entries, Entry{int32(row[at[0]]), int32(col[at[1]]), int32(k)})
		}
	}
	return m.Relisted(len(rows), len(cols), entries)
}

// Adjacency returns the index of each row's first cell, followed by the number of cells; and each cell's column.
func (m Matrix) Adjacency() (starts []int, cols []int32) {
	starts, cols = make([]int, m.Rows+1), make([]int32, m.Len())
	for k := range cols {
		at := m.Place(k)
		starts[at[0]+1]++
		cols[k] = int32(at[1])
	}
	for i := range m.Rows {
		starts[i+1] += starts[i]
	}
	return starts, cols
}

// Blank returns a table that stores the same cells, all of them missing.
func (m Matrix) Blank() Table {
	cells := &Array{words: make([]int64, m.Len()), forms: slices.Repeat([]Form{Missing}, m.Len()), places: m.cells.places}
	return Table{m.Rows, m.Cols, cells}
}

// Relisted returns a list of some of the matrix's cells, in other places. It reorders the entries as NewList does.
func (m Matrix) Relisted(rows, cols int, entries []Entry) Matrix {
	return NewList(rows, cols, m.cells, entries).Freeze()
}
