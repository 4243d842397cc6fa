package api

import (
	"strconv"
	"strings"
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

// A NameIndex finds lines by name. Lines that share a name are handed out in turn.
type NameIndex map[string][]int

// NewNameIndex returns the index of n lines.
func NewNameIndex(n int, name func(int) string) NameIndex {
	index := NameIndex{}
	for k := range n {
		index[name(k)] = append(index[name(k)], k)
	}
	return index
}

// Has reports whether Find would find a name.
func (index NameIndex) Has(name string) bool {
	return index[name] != nil || index[strings.TrimPrefix(name, "'")] != nil
}

// Find returns a line with the given name, or -1.
func (index NameIndex) Find(name string) int {
	if index[name] == nil {
		name = strings.TrimPrefix(name, "'") // which keeps a name from being a formula
	}
	lines := index[name]
	if len(lines) == 0 {
		return -1
	}
	index[name] = lines[min(1, len(lines)-1):]
	return lines[0]
}
