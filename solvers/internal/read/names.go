package read

import (
	"strings"

	"saddle/solvers/internal/wire"
)

// isNames reports whether a column is plainly names, and not numbers with a few typos.
func (f *frame) isNames(col int) bool {
	s := f.sheet
	if s.holes[word] == 0 {
		return false
	}
	var counts [kinds]int
	for i := range f.rows {
		counts[s.kind(f.at(i, col))]++
	}
	if f.rows == 1 && counts[word] == 1 && f.head == nil {
		return !numberLike(s.name(f.at(0, col)))
	}
	if f.head != nil {
		return counts[word] > counts[number]
	}
	return counts[word] > 0 && counts[number] == 0 && counts[word] >= counts[mark]+counts[fault]
}

// counts reports whether a column counts the rows from 0 or 1.
func (f *frame) counts(col int) bool {
	return f.sheet.consecutive(f.rows, func(i int) int { return f.at(i, col) })
}

// consecutive reports whether n fields count up from 0 or 1.
func (s *sheet) consecutive(n int, index func(int) int) bool {
	start, _ := s.natural(index(0))
	for k := range n {
		if value, ok := s.natural(index(k)); !ok || value != start+k || start > 1 {
			return false
		}
	}
	return true
}

// takeNames sets aside the leading columns that name the rows.
func (f *frame) takeNames() {
	if f.options.Index == "no" || len(f.cols) < 2 {
		return
	}
	first, corner := f.cols[0], f.heading(f.cols[0])
	switch {
	case f.options.Index == "yes" || f.isNames(first):
	case len(f.cols) > 2 && f.isNames(f.cols[1]): // an id before a name
	case f.indexed, indexNames.within(corner), strings.ContainsAny(corner, `\/`) && !strings.ContainsAny(f.heading(f.cols[1]), `\/`),
		f.head != nil && (f.rows > 2 && f.counts(first) || rowRoles.has(corner)):
		f.note(wire.Say("doubt.index").Or("index", "no"))
	default:
		if f.head != nil && f.rows == 2 && f.counts(first) || f.rows > 3 && f.counts(first) && f.sheet.row(0).first == f.first(0) {
			f.note(wire.Say("doubt.noIndex").Or("index", "yes"))
		}
		return
	}
	n := 1
	for n < min(marginCols, len(f.cols)-1) && f.all(f.cols[n], word) && f.rows > 1 && !numberLike(f.sheet.name(f.at(0, f.cols[n]))) {
		n++
	}
	// "Worker 1", "Worker 2" and so on, split at the space.
	if d, _ := f.syntax.(delimited); n == 1 && d.separator == ' ' && f.rows > 1 && len(f.cols) > 2 && f.counts(f.cols[1]) &&
		f.sheet.name(f.at(0, first)) == f.sheet.name(f.at(f.rows-1, first)) {
		n++
	}
	f.naming, f.cols = f.cols[:n], f.cols[n:]
}

// rowName returns the name of row i, or "".
func (f *frame) rowName(i int) string {
	if len(f.naming) == 0 && f.names != nil {
		return f.names[i]
	}
	name := ""
	for _, col := range f.naming {
		name = strings.TrimSpace(name + " " + f.sheet.name(f.at(i, col)))
	}
	return name
}

// rowNames returns the names of the rows, or nil if they have none.
func (f *frame) rowNames() []string {
	if len(f.naming) == 0 && f.names == nil {
		return nil
	}
	return wire.Labels(wire.Where(f.rows, nil), f.rowName)
}
