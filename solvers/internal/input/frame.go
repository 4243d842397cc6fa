package input

import (
	"slices"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// A frame is the rectangle of a sheet that is still in play, with the names found around it.
type frame struct {
	*reader
	rows  int
	cols  []int           // columns of the sheet, in order
	first func(i int) int // the index of the first field of a row

	head    []string // the header, by column of the sheet; nil if there is none
	headRow row      // where the header stands, if it is a row of the sheet
	indexed bool     // the header shows that the first column is names
	naming  []int    // the columns of the sheet that name the rows
	names   []string // names of the rows that came from elsewhere

	coordinateRows []int // the rows of x and y, if each point is a column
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
	switch {
	case narrowest >= width:
	case s.header == nil:
		return nil, r.ragged(b.top, b.bottom, b.width)
	case s.rows*width > s.most:
		return nil, r.tooMany().Err()
	default:
		r.pad(width)
	}
	r.mentionGaps(b.top, b.bottom)

	f := &frame{reader: r, rows: b.bottom - b.top, head: b.head, headRow: b.headRow, indexed: b.indexed}
	f.first = func(i int) int { return s.row(b.top + i).first }
	if start, last := s.row(b.top), s.row(b.bottom-1); narrowest == start.width && last.first == start.first+(f.rows-1)*start.width {
		f.first = func(i int) int { return start.first + i*start.width }
	}
	if f.head != nil {
		f.head = append(f.head, make([]string, width-len(f.head))...)
	}
	f.cols = lists.Where(width, func(col int) bool { return f.heading(col) != "" || !f.all(col, blank) })
	if len(f.cols) == 0 {
		return nil, r.fail(span{}, message.New("text.empty"))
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

// mentionGaps says so if empty rows stand between the rows from top to bottom.
func (r *reader) mentionGaps(top, bottom int) {
	if slices.ContainsFunc(r.sheet.runs, func(run run) bool { return run.gap && top < run.index && run.index < bottom }) {
		r.fact("read.emptyRows")
	}
}

// pad gives every row of the sheet the same width, with blanks.
func (r *reader) pad(width int) {
	s := r.sheet
	cells, spans := s.cells.Sibling(s.rows*width), []span(nil)
	for i := range s.rows {
		row := s.row(i)
		for k := range width {
			c, at := exact.Cell{Form: exact.Missing + exact.Form(blank)}, span{}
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
