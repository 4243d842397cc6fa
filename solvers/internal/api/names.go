package api

import (
	"strconv"
)

// Row returns the name of row i, or its number counted from 1.
func (n Names) Row(i int) string { return nameOf(n.Rows, i) }

// Col returns the name of column j, or its number counted from 1.
func (n Names) Col(j int) string { return nameOf(n.Cols, j) }

func nameOf(names []string, k int) string {
	if k < len(names) && names[k] != "" {
		return names[k]
	}
	return strconv.Itoa(k + 1)
}

// Titles returns the headings for a row, a column and a cell.
func (n Names) Titles() [3]string { return [3]string{n.RowTitle, n.ColTitle, n.ValueTitle} }

// OrNil returns the names, or nil if there are none.
func (n Names) OrNil() *Names {
	if n.Rows == nil && n.Cols == nil {
		return nil
	}
	return &n
}
