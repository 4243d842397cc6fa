package read

import (
	"slices"
	"strings"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/wire"
)

// A frame is the rectangle of a sheet that is still in play, with the names found around it.
type frame struct {
	*reader
	rows  int
	cols  []int           // columns of the sheet, in order
	first func(i int) int // the index of the first field of a row

	head    []string // the header, by column of the sheet; nil if there is none
	indexed bool     // the header shows that the first column is names
	naming  []int    // the columns of the sheet that name the rows
	names   []string // names of the rows that came from elsewhere
}

// at returns the index of a field, by row of the frame and column of the sheet.
func (f *frame) at(i, col int) int { return f.first(i) + col }

// frame finds the body of the sheet from row top on, and its header.
func (r *reader) frame(top int) (*frame, error) {
	s := r.sheet
	b := r.body(top)
	if b.top >= b.bottom {
		return nil, r.notANumber(s.row(s.rows - 1).first)
	}
	// Rows may differ in how many blanks they end with, and records in how many keys they have.
	width, narrowest := 0, b.width
	for _, run := range s.runs {
		from, to := max(run.index, b.top), min(run.index+run.count, b.bottom)
		for i := from; i < to && width < run.width; i++ {
			width = max(width, s.used(s.row(i)))
		}
		if from < to {
			narrowest = min(narrowest, run.width)
		}
	}
	width = max(width, len(b.head))
	if narrowest < width && s.header != nil {
		r.pad(width)
	} else if narrowest < width {
		return nil, r.ragged(b.top, b.bottom, b.width)
	}

	f := &frame{reader: r, rows: b.bottom - b.top, head: b.head, indexed: b.indexed}
	f.first = func(i int) int { return s.row(b.top + i).first }
	if start, last := s.row(b.top), s.row(b.bottom-1); narrowest == start.width && last.first == start.first+(f.rows-1)*start.width {
		f.first = func(i int) int { return start.first + i*start.width }
	}
	if f.head != nil {
		f.head = append(f.head, make([]string, width-len(f.head))...)
	}
	f.cols = wire.Where(width, func(col int) bool { return f.heading(col) != "" || !f.all(col, blank) })
	if len(f.cols) == 0 {
		return nil, r.fail(span{}, wire.Say("text.empty"))
	}
	if inner := f.cols[len(f.cols)-1] - f.cols[0] + 1 - len(f.cols); inner > 0 {
		r.fact("read.emptyColumns", "n", inner)
	}
	if len(s.labels) == s.rows && slices.ContainsFunc(s.labels, func(l span) bool { return s.field(l) != s.field(s.labels[0]) }) {
		for _, label := range s.labels[b.top:b.bottom] {
			f.names = append(f.names, unescape(s.field(label)))
		}
	}
	return f, nil
}

// pad gives every row of the sheet the same width, with blanks.
func (r *reader) pad(width int) {
	s := r.sheet
	if s.rows*width > s.most {
		return
	}
	cells, spans := s.cells.Sibling(s.rows*width), []span(nil)
	for i := range s.rows {
		row := s.row(i)
		for k := range width {
			c, at := exact.Cell{Form: exact.Hole + exact.Form(blank)}, span{}
			if s.spans != nil {
				at = s.spans[row.first+min(k, row.width-1)]
			}
			if k < row.width {
				c = s.cells.Cell(row.first + k)
			} else {
				at.from = at.to
				s.holes[blank]++
			}
			if cells.Append(c); s.spans != nil {
				spans = append(spans, at)
			}
		}
	}
	s.cells, s.spans, s.runs = cells, spans, []run{{row{0, width, false}, 0, s.rows}}
}

// heading returns the name of a column of the sheet, or "".
func (f *frame) heading(col int) string {
	if f.head == nil {
		return ""
	}
	return f.head[col]
}

// all reports whether every field of a column is of one kind.
func (f *frame) all(col int, k kind) bool {
	for i := range f.rows {
		if f.sheet.kind(f.at(i, col)) != k {
			return false
		}
	}
	return true
}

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

// gather checks that the frame holds only numbers and allowed holes, and packs them into a table.
// The sheet's fields are gone after it.
func (f *frame) gather() (exact.Table, error) {
	s, cols := f.sheet, len(f.cols)
	if size := f.rows * cols; f.goal.Points && f.rows > f.goal.Most || !f.goal.Points && size > f.goal.Most {
		return exact.Table{}, f.tooMany().Err()
	}
	if err := f.checkCells(); err != nil {
		return exact.Table{}, err
	}
	start := f.at(0, f.cols[0])
	switch adjacent := slices.IsSorted(f.cols) && f.cols[cols-1]-f.cols[0] == cols-1; {
	case adjacent && f.at(f.rows-1, f.cols[0]) == start+(f.rows-1)*cols:
	case adjacent:
		for i := range f.rows {
			s.cells.Move(start+i*cols, f.at(i, f.cols[0]), cols)
		}
	default:
		start = 0
		row := make([]exact.Cell, cols)
		for i := range f.rows {
			for j, col := range f.cols {
				row[j] = s.cells.Cell(f.at(i, col))
			}
			for j, c := range row {
				s.cells.Set(i*cols+j, c)
			}
		}
	}
	s.cells.Keep(start, start+f.rows*cols)
	return exact.Table{Rows: f.rows, Cols: cols, Cells: s.cells}, nil
}

// checkCells refuses the first field in the frame that cannot be a cell, and fills in blanks if asked to.
func (f *frame) checkCells() error {
	s, blanks, firstBlank := f.sheet, 0, 0
	if s.holes[blank]+s.holes[word]+s.holes[fault] == 0 && (s.holes[mark] == 0 || f.goal.Forbidden) {
		return nil
	}
	for i := range f.rows {
		first := f.first(i)
		for _, col := range f.cols {
			switch k := s.kind(first + col); {
			case k == number || k == mark && f.goal.Forbidden:
			case k == blank && f.options.Blank == "zero":
				s.cells.Set(first+col, exact.Cell{})
			case k == blank && f.goal.Forbidden:
				if blanks++; blanks == 1 {
					firstBlank = first + col
				}
			default:
				return f.notANumber(first + col)
			}
		}
	}
	if blanks > 0 && f.options.Blank == "" {
		f.note(place(f.text, f.spanOf(firstBlank), wire.Say("doubt.blank", "n", blanks).Or("blank", "zero")))
	}
	return nil
}

// notANumber explains why a field is not a cell.
func (r *reader) notANumber(index int) error {
	s, at := r.sheet, r.spanOf(index)
	field := s.field(at)
	var n numeral
	trouble, text := n.parse(field, s.style), wire.Clip(field)
	m := wire.Say(notNumber, "text", text)
	switch k := s.kind(index); {
	case k == blank:
		m = wire.Say("number.blank").Or("blank", "zero")
	case k == mark && r.goal.Forbidden, k == number:
		m = wire.Say("text.empty")
	case k == mark:
		m = wire.Say("number.mark", "text", text)
	case trouble != notNumber:
		m = wire.Say(trouble, "text", text, "digits", limit.Digits, "exponent", limit.Exponent)
	case field == "..." || field == "…":
		m = wire.Say("number.ellipsis")
	case k == fault && r.goal.Forbidden:
		m = wire.Say("number.missingOrForbidden", "text", text)
	case k == fault:
		m = wire.Say("number.missing", "text", text)
	case isNumber(field, undecided):
		m = wire.Say("number.style", "text", text)
	case suggest(field, s.style) != "":
		m = wire.Say("number.typo", "text", text, "guess", wire.Clip(suggest(field, s.style)))
	}
	return r.fail(at, m)
}
