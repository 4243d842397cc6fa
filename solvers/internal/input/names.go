package input

import (
	"slices"
	"strings"

	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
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

// headed returns the one column whose name is, or failing that contains, one of some words; or -1.
func (f *frame) headed(names vocabulary) int {
	for _, matches := range []func(string) bool{names.has, names.within} {
		found := slices.DeleteFunc(slices.Clone(f.cols), func(col int) bool { return !matches(f.heading(col)) })
		if len(found) == 1 {
			return found[0]
		}
	}
	return -1
}

// counts reports whether a column counts the rows from 0 or 1.
func (f *frame) counts(col int) bool {
	start, ok := f.consecutive(col)
	return ok && start <= 1
}

func (f *frame) consecutive(col int) (start int, ok bool) {
	return f.sheet.consecutive(f.rows, func(i int) int { return f.at(i, col) })
}

// consecutive reports whether n fields count up, and from what.
func (s *sheet) consecutive(n int, index func(int) int) (start int, ok bool) {
	start, _ = s.natural(index(0))
	for k := range n {
		if value, ok := s.natural(index(k)); !ok || value != start+k {
			return 0, false
		}
	}
	return start, true
}

// looksNumeric reports whether a field is a number or starts like one, as "5 kg" does.
func (s *sheet) looksNumeric(i int) bool {
	if s.kind(i) != word {
		return s.kind(i) == number
	}
	unsigned, _ := cutSign(s.name(i))
	return unsigned != "" && isDigit(unsigned[0])
}

// dropRemarks leaves out a last column that is headed like "Notes" and holds no number.
func (f *frame) dropRemarks() {
	last := f.cols[len(f.cols)-1]
	if len(f.cols) == 1 || !remarkNames.has(f.heading(last)) {
		return
	}
	for i := range f.rows {
		if f.sheet.kind(f.at(i, last)) == number {
			return
		}
	}
	f.note(message.New("note.remarkColumn", "name", f.heading(last)))
	f.cols = f.cols[:len(f.cols)-1]
}

// takeNames sets aside the leading columns that name the rows.
func (f *frame) takeNames() {
	if f.options.Index == "no" || len(f.cols) < 2 {
		return
	}
	// A column headed like "Worker" need not come first.
	if col := f.headed(rowRoles); col > f.cols[0] && f.isNames(col) && !f.isNames(f.cols[0]) && !f.indexed && !indexNames.within(f.heading(f.cols[0])) &&
		!f.counts(f.cols[0]) {
		f.naming, f.cols = []int{col}, slices.DeleteFunc(f.cols, func(other int) bool { return other == col })
		f.note(message.New("note.nameColumn", "name", message.Clip(f.heading(col))))
		return
	}
	first, corner := f.cols[0], f.heading(f.cols[0])
	announced := f.indexed || indexNames.within(corner) || rowRoles.has(corner) ||
		strings.ContainsAny(corner, `\/`) && !strings.ContainsAny(f.heading(f.cols[1]), `\/`)
	doubt := message.New("doubt.index").Or("index", "no")
	switch {
	case f.options.Index == "yes":
	case f.isNames(first):
		for i := 0; i < min(f.rows, leading) && !announced; i++ {
			if f.sheet.looksNumeric(f.at(i, first)) {
				f.note(place(f.text, f.spanOf(f.at(i, first)), doubt))
				break
			}
		}
	case len(f.cols) > 2 && f.isNames(f.cols[1]): // an id before a name
	case announced || f.head != nil && f.rows > 2 && f.counts(first):
		f.note(doubt)
	default:
		if start, ok := f.consecutive(first); ok && (f.rows > 3 || f.rows > 1 && f.head != nil && (start <= 1 || start >= 100)) {
			f.note(message.New("doubt.noIndex").Or("index", "yes"))
		}
		return
	}
	n := f.namingColumns()
	f.naming, f.cols = f.cols[:n], f.cols[n:]
}

// namingColumns returns how many columns the rows' names take, given that they start in the first.
func (f *frame) namingColumns() int {
	s, first, n := f.sheet, f.cols[0], 1
	// After names under a blank corner, a column with a heading is cells.
	closed := f.indexed && f.isNames(first)
	for ; n < min(marginCols, len(f.cols)-1) && f.rows > 1; n++ {
		if col := f.cols[n]; !f.all(col, word) || numberLike(s.name(f.at(0, col))) || closed && f.heading(col) != "" {
			break
		}
	}
	switch {
	case n > 1:
		f.note(message.New("note.nameColumns", "n", n))
	case f.isSpaced() && f.rows > 1 && len(f.cols) > 2 && f.counts(f.cols[1]) && s.name(f.at(0, first)) == s.name(f.at(f.rows-1, first)):
		n++ // "Worker 1", "Worker 2" and so on, split at the space
	}
	return n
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
	return strings.TrimSuffix(name, ":")
}

// rowNames returns the names of the rows, or nil if they have none.
func (f *frame) rowNames() []string {
	if len(f.naming) == 0 && f.names == nil {
		return nil
	}
	return lists.Map(lists.Range(f.rows), f.rowName)
}
