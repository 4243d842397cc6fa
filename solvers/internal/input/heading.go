package input

import (
	"strings"

	"saddle/solvers/internal/message"
)

// How many rows at either end, and columns at the start, may be other than the table's own.
const (
	marginRows = 24
	marginCols = 4
)

// A body is the rows of a sheet between its titles and header and its footnotes.
type body struct {
	*reader
	top, bottom int
	width       int
	numeric     []bool // by column: whether it holds cells rather than names
	left        int    // the first column that is not empty

	head    []string
	headRow row
	indexed bool
}

// body finds the body among the rows from top on.
func (r *reader) body(top int) *body {
	s := r.sheet
	b := &body{reader: r, top: top, bottom: s.rows, width: s.commonWidth(top), head: s.header}
	b.profile()
	if b.head == nil {
		b.findHeader()
	}
	for b.head == nil && b.top < min(b.bottom-1, marginRows) && b.isRemark(s.row(b.top), s.row(b.top+1).gap) {
		b.skip(b.top)
		b.top++
	}
	if b.head == nil {
		b.findNumericHeader()
	}
	// Footnotes go as a block, since only the first of them follows the gap.
	for i := b.bottom - 1; i > max(b.top, s.rows-marginRows) && b.isRemark(s.row(i), true); i-- {
		if row := s.row(i); row.gap || b.isRemark(row, false) && (b.numeric[b.left] || isFootnote(s.name(s.lead(row)))) {
			b.bottom = i
		}
	}
	for i := b.bottom; i < s.rows; i++ {
		b.skip(i)
	}
	return b
}

// profile learns which columns hold numbers, from rows in the lower half of the sheet.
func (b *body) profile() {
	s := b.sheet
	balance, filled := make([]int32, b.width), b.width-1
	for i, seen := s.rows-1, 0; i >= b.top && (seen == 0 || i >= (b.top+s.rows)/2) && seen < 8; i-- {
		row := s.row(i)
		if c := s.census(row); row.width != b.width || c[number]+c[mark] == 0 {
			continue
		}
		seen++
		for col := range b.width {
			switch s.kind(row.first + col) {
			case blank:
				continue
			case word:
				balance[col]--
			default:
				balance[col]++
			}
			filled = min(filled, col)
		}
	}
	// A column is empty only if it is blank near the top too.
	for i := b.top; i < min(s.rows, marginRows); i++ {
		row := s.row(i)
		if row.width == b.width && s.census(row)[number] > 0 {
			filled = min(filled, s.lead(row)-row.first)
		}
	}
	b.left, b.numeric = filled, make([]bool, b.width)
	for col := filled; col < b.width; col++ {
		b.numeric[col] = balance[col] >= 0
	}
}

// tally counts a row's fields by kind, over the columns that hold numbers, with the row moved right by shift.
func (b *body) tally(r row, shift int) (counts [kinds]int) {
	for k := range min(r.width, b.width-shift) {
		if b.numeric[k+shift] {
			counts[b.sheet.kind(r.first+k)]++
		}
	}
	return counts
}

// shift returns how a row lines up with the body as a header: 0, or 1 if it has no corner, or -1 if it cannot.
func (b *body) shift(i int) int {
	s := b.sheet
	row, below := s.row(i), min(b.bottom-i-1, 3)
	start, numbered := 0, false
	if below > 1 {
		start, numbered = s.consecutive(below, func(k int) int { return s.row(i + 1 + k).first })
	}
	switch {
	case row.width == b.width-1 && s.used(s.row(b.bottom-1)) < b.width: // the body ends its lines with a separator
		return 0
	case row.width == b.width-1 && (!b.numeric[0] || numbered && start <= 1):
		return 1
	case row.width >= b.width && s.used(row) <= b.width:
		return 0
	}
	return -1
}

// isHeader reports whether a row has names where the body has numbers.
func (b *body) isHeader(i int) bool {
	s, shift := b.sheet, b.shift(i)
	if shift < 0 {
		return false
	}
	row := s.row(i)
	if last := s.name(row.first + row.width - 1); b.isSpaced() && (last == "=" || strings.HasSuffix(last, ":")) {
		return false // "A =" or "Cost matrix:" is a title
	}
	c := b.tally(row, shift)
	if c[word] == 1 {
		for k := range row.width {
			if s.kind(row.first+k) == word && b.numeric[min(k+shift, b.width-1)] && numberLike(s.name(row.first+k)) {
				return false
			}
		}
	}
	filled := s.census(row)[blank] < row.width-1 || b.width-b.left == 1 || c[blank] == 0
	return c[word] > c[number]+c[fault] && filled
}

// findHeader looks for a row of names, after any titles.
func (b *body) findHeader() {
	s := b.sheet
	if b.options.Header == "no" {
		return
	}
	header := -1
	for i := b.top; i < min(b.bottom-1, marginRows); i++ {
		row := s.row(i)
		if header >= 0 {
			// What looked like a header was a title only if a better one comes right after it.
			before := s.row(header)
			better := row.gap || b.numeric[b.left] || b.shift(i) < b.shift(header) || b.tally(row, 0)[blank] < b.tally(before, 0)[blank]
			if !better || !b.isHeader(i) {
				break
			}
		}
		if b.isHeader(i) {
			header = i
		} else if complete := row.width == b.width && b.tally(row, 0)[blank] == 0; complete || s.kind(s.lead(row)) != word {
			break
		}
	}
	if header < 0 {
		return
	}
	for i := b.top; i < header; i++ {
		b.skip(i)
	}
	if row := s.row(header); b.shift(header) == 0 && s.lead(row) == row.first+b.left && b.options.Header == "" {
		for col := range min(row.width, b.width) {
			if b.numeric[col] && s.looksNumeric(row.first+col) {
				b.note(message.New("doubt.header").Or("header", "no"))
				break
			}
		}
	}
	b.takeHeader(header)
}

// findNumericHeader decides whether a first row of numbers is names.
func (b *body) findNumericHeader() {
	s := b.sheet
	if b.options.Header == "no" || b.top >= b.bottom-1 {
		return
	}
	row, shift := s.row(b.top), b.shift(b.top)
	if shift < 0 || row.width <= b.left {
		return
	}
	if b.options.Header == "yes" {
		b.takeHeader(b.top)
		return
	}
	corner, rest := s.kind(row.first+b.left), s.used(row)-b.left-1
	// countsFrom returns the number from which the row's fields after some count up, or -1.
	countsFrom := func(skip int) int {
		if n := s.used(row) - skip; n > 1 {
			if start, ok := s.consecutive(n, func(k int) int { return row.first + skip + k }); ok {
				return start
			}
		}
		return -1
	}
	counting := func(skip int) bool { return countsFrom(skip) == 0 || countsFrom(skip) == 1 }
	name := s.name(row.first + b.left)
	switch {
	case shift == 1 && (counting(0) || !b.numeric[0] && s.census(row)[word] == 0):
		b.note(message.New("doubt.header")) // as data the row would be too short, so there is nothing to offer
		b.takeHeader(b.top)
	case shift == 0 && corner == blank && rest > 0 && s.kind(s.row(b.top+1).first+min(b.left, s.row(b.top+1).width-1)) != blank,
		s.ruled && b.top == 0,
		shift == 0 && corner == word && (strings.Contains(name, `\`) || indexNames.has(name) || rowRoles.has(name) && b.distinctCorner(name)),
		shift == 0 && corner == word && !numberLike(name) && b.numeric[b.left] && counting(b.left+1) && rest > 2:
		b.note(message.New("doubt.header").Or("header", "no"))
		b.takeHeader(b.top)
		b.indexed = b.indexed || corner == word
	case shift == 1 || b.goal.Points:
	case corner == word && (counting(b.left+1) || countsFrom(b.left+1) >= 100), // such as years
		rest > 1 && (countsFrom(b.left) == 0 || countsFrom(b.left) >= 1000):
		b.note(message.New("doubt.noHeader").Or("header", "yes"))
	}
}

// distinctCorner tells a corner "Worker" from the first of the rows "Worker 1", "Worker 2".
func (b *body) distinctCorner(name string) bool {
	below := b.sheet.row(b.top + 1)
	return name != b.sheet.name(below.first+min(b.left, below.width-1))
}

func (b *body) takeHeader(i int) {
	s := b.sheet
	row := s.row(i)
	b.headRow, b.head = row, make([]string, b.shift(i), b.width)
	for k := range s.used(row) {
		b.head = append(b.head, s.name(row.first+k))
	}
	b.indexed = len(b.head) > b.left && b.head[b.left] == ""
	b.top = i + 1
	// pandas prints the name of its index on a line of its own.
	if b.isSpaced() && b.top < b.bottom-1 && b.width > 2 && s.row(b.top).width == 1 && isName(s.name(s.row(b.top).first)) {
		b.skip(b.top)
		b.top++
	}
}

// isRemark reports whether a row outside the body is a title or a footnote, and not a row gone wrong.
// A row that stands apart gets the benefit of the doubt.
func (b *body) isRemark(r row, apart bool) bool {
	s, lead := b.sheet, b.sheet.lead(r)
	all, cells := s.census(r), b.tally(r, 0)
	if s.kind(lead) != word || numberLike(s.name(lead)) && !strings.Contains(s.name(lead), "×") && (all[word] < 2 || all[number] > 0) {
		return false
	}
	full := r.width == b.width && cells[blank] == 0
	switch {
	case full:
		return cells[word] > 1 && cells[word] >= cells[number] && b.isSpaced()
	case all[number]+all[mark]+all[fault] == 0: // unless it is a line of a list that lacks its value
		return apart || r.width != 3 || b.width != 3 || all[word] != 2 || b.numeric[0] || b.numeric[1]
	case !apart && b.isSpaced() && !b.numeric[b.left] && all[number] == b.width-1 && s.kind(r.first+r.width-1) == number:
		return false // a row with a name of several words
	case r.width == b.width && !b.numeric[b.left]: // a named row with forbidden cells
		return false
	}
	return all[word] >= all[number] && (all[word] > 1 || apart || b.numeric[b.left] && (r.width < b.width || strings.Contains(s.name(lead), " ")))
}

// isFootnote tells a text such as "Source: payroll" or "(2 rows)" from the name of a row.
func isFootnote(text string) bool {
	return strings.Contains(text, ": ") || strings.IndexAny(text, "(*©") == 0
}

// isSpaced reports whether spaces separate the fields, so that a sentence falls into several.
func (r *reader) isSpaced() bool {
	d, _ := r.syntax.(delimited)
	return d.separator == ' '
}

// skip notes that a row is left out.
func (r *reader) skip(i int) {
	at := r.spanOf(r.sheet.lead(r.sheet.row(i)))
	at.to = lineEnd(r.text, at.from)
	r.note(place(r.text, at, message.New("note.skipped", "text", message.Clip(strings.TrimRight(at.of(r.text), ",;\t |")))))
}
