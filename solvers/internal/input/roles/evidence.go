package roles

import (
	"slices"

	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/limit"
)

// This file holds the evidence that several rules weigh.

// sampleRows bounds the rows that are looked at where a sample will do. smallSample does so where each costs more, as when
// one row or column is compared with the others.
const sampleRows, smallSample = 4096, 64

// A profile is what the typical row of a grid looks like.
type profile struct {
	width   int
	numeric []bool // by column: whether it holds cells rather than names
	left    int    // the first column that is not empty
}

// profileOf learns which columns hold numbers, from the user and from rows in the lower half of the grid.
func (t table) profileOf() profile {
	g := t.Grid
	width := max(1, g.CommonWidth())
	if width > 2*limit.TableSide { // such a row is wrapped or refused
		return profile{width, slices.Repeat([]bool{true}, width), 0}
	}
	balance, left := make([]int32, width), width-1
	for i, seen := g.Rows-1, 0; i >= 0 && (seen == 0 || i >= g.Rows/2) && seen < 8; i-- {
		row := g.Row(i)
		if c := g.Count(row); row.Width != width || c[number.Number]+c[number.Mark] == 0 {
			continue
		}
		seen++
		for col := range width {
			switch g.Kind(row.First + col) {
			case number.Blank:
				continue
			case number.Word:
				balance[col]--
			default:
				balance[col]++
			}
			left = min(left, col)
		}
	}
	// A column is empty only if it is blank near the top too.
	for i := 0; i < min(g.Rows, grid.MarginRows) && left > 0; i++ {
		if row := g.Row(i); row.Width == width && g.Count(row)[number.Number] > 0 {
			left = min(left, g.Lead(row)-row.First)
		}
	}
	for left < width-1 && t.isDropped(left) {
		left++
	}
	p := profile{width, make([]bool, width), left}
	for col := left; col < width; col++ {
		p.numeric[col] = (balance[col] >= 0 || t.cols.keeps(col+1)) && !t.cols.Names.Has(col+1) && !t.isDropped(col)
	}
	return p
}

// tally counts a row's fields by kind, over the columns that hold numbers, with the row moved right by shift.
func (t table) tally(r grid.Row, shift int) (counts grid.Counts) {
	for k := range min(r.Width, t.width-shift) {
		if t.numeric[k+shift] {
			counts[t.Kind(r.First+k)]++
		}
	}
	return counts
}

// all reports whether every field of a column is of one kind.
func (t table) all(col int, kind number.Kind) bool {
	return every(t.Rows, func(i int) bool { return t.Kind(t.Field(i, col)) == kind })
}

// isNames reports whether a column is plainly names, and not numbers with a few typos.
func (t table) isNames(col int) bool {
	if t.Counts[number.Word] == 0 || t.cols.Names.Has(col+1) || t.cols.Data.Has(col+1) {
		return t.cols.Names.Has(col + 1)
	}
	var c grid.Counts
	for i := range t.Rows {
		c[t.Kind(t.Field(i, col))]++
	}
	texts := c[number.Word]
	switch {
	case t.Head != nil:
		return texts > c[number.Number]
	case t.Rows == 1 && texts == 1:
		return !number.Resembles(t.Name(t.Field(0, col)))
	}
	return texts > 0 && c[number.Number] == 0 && texts >= c[number.Mark]+c[number.Fault]
}

// headed returns the one column whose name is, or failing that contains, one of some words; or -1.
func (t table) headed(words source.Vocabulary) int {
	for _, matches := range []func(string) bool{words.Has, words.Within, words.WithinCamel} {
		cols := where(t.Cols, func(col int) bool { return matches(t.Heading(col)) })
		if len(cols) == 1 {
			return cols[0]
		}
	}
	return -1
}

// consecutive reports whether n fields count up, and from what.
func (t table) consecutive(n int, field func(k int) int) (start int, ok bool) {
	start, _ = t.Natural(field(0))
	for k := range n {
		if value, ok := t.Natural(field(k)); !ok || value != start+k {
			return 0, false
		}
	}
	return start, true
}

// numbersRows reports whether a column counts the rows from 0 or 1.
func (t table) numbersRows(col int) bool {
	start, ok := t.consecutive(t.Rows, func(i int) int { return t.Field(i, col) })
	return ok && start <= 1
}

// looksNumeric reports whether a field is a number or starts like one, as "5 kg" does.
func (t table) looksNumeric(field int) bool {
	if t.Kind(field) != number.Word {
		return t.Kind(field) == number.Number
	}
	unsigned, _ := number.CutSign(t.Name(field))
	return unsigned != "" && source.IsDigit(unsigned[0])
}

// variety counts the texts that differ in the first rows of a column.
func (t table) variety(col int) int {
	seen := map[string]int{"": 0}
	for i := range min(t.Rows, sampleRows) {
		seen[t.TextAt(i, col)]++
	}
	return len(seen) - 1
}

// mostlyNumbers reports whether there are many numbers for each word.
func (t table) mostlyNumbers() bool {
	c := t.Counts
	return t.Len()-c[number.Blank]-c[number.Mark] > 8*(c[number.Word]+c[number.Fault])
}
