package input

import (
	"strings"

	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// A size is what a text says of its own shape. A lone number gives both sides.
type size struct {
	rows, cols int
	lone       bool
	at         span
	top        int // the rows of the sheet that it takes up
}

// sizeAt returns the size that row i gives, if it can give one.
func (r *reader) sizeAt(i int) *size {
	s := r.sheet
	row := s.row(i)
	used := s.used(row)
	if s.rows < i+2 || used == 0 || used > 2 || s.header != nil || len(s.labels) > 0 {
		return nil
	}
	z := &size{at: r.spanOf(row.first), top: i + 1}
	// In brackets, a first row of one number is a row.
	if b, ok := r.syntax.(brackets); ok && strings.ContainsAny(r.text[b.from:z.at.from], "[{(") {
		return nil
	}
	// "3 4" is a single field above rows with another separator.
	sides := strings.Fields(s.field(z.at))
	if used == 2 {
		sides = []string{s.field(z.at), s.field(r.spanOf(row.first + 1))}
	}
	if len(sides) == 0 || len(sides) > 2 {
		return nil
	}
	z.rows, z.cols, z.lone = s.side(sides[0]), s.side(sides[len(sides)-1]), len(sides) == 1
	if z.rows < 0 || z.cols < 0 {
		return nil
	}
	return z
}

// side reads a whole number that could be a size, or returns -1. A price, say, is not one.
func (s *sheet) side(field string) int {
	var n numeral
	if n.parse(field, s.style) == "" && n.dress == 0 && n.denominator == nil {
		if c := n.cell(s.cells); c.Form == 0 && c.Word >= 0 && c.Word < 1<<31 {
			return int(c.Word)
		}
	}
	return -1
}

// titledSize returns a lone size that stands between titles and wider rows, if there is one.
func (r *reader) titledSize() *size {
	s, top := r.sheet, 0
	for top < min(s.rows-2, marginRows) && isName(s.name(s.row(top).first)) && s.census(s.row(top))[number] <= 1 {
		top++
	}
	z := r.sizeAt(top)
	if top == 0 || z == nil || !z.lone || s.row(top).width > 1 || s.commonWidth(z.top) < 2 || z.rows > s.count() {
		return nil
	}
	for i := range top {
		r.skip(i)
	}
	return z
}

// size decides whether the first line is a size.
func (r *reader) size() (*size, error) {
	s := r.sheet
	if s.declared != nil {
		return s.declared, nil
	}
	if _, tex := r.syntax.(latex); tex || r.options.SizeLine == "no" {
		return nil, nil
	}
	z := r.sizeAt(0)
	if z == nil {
		if z = r.titledSize(); z == nil && r.options.SizeLine == "yes" {
			return nil, r.fail(r.spanOf(0), message.New("size.missing").Or("sizeLine", "no"))
		}
		return z, nil
	}
	if r.options.SizeLine == "yes" {
		return z, nil
	}
	first, width := s.row(0), s.commonWidth(1)
	// Some lines may end with a separator and others not.
	if s.used(first) == 2 && s.used(s.row(1)) == 2 && s.used(s.row(s.rows-1)) == 2 && width <= 3 && s.holes[blank] > 0 {
		first.width, width = 2, 2
	}
	rectangle := first.width == width
	fits := s.rows-1 == z.rows && (width == z.cols || z.lone && r.goal.Points)
	switch {
	case z.lone && first.width == 1:
		if rectangle && !r.goal.Points && s.count()-1 == z.rows*z.cols {
			r.note(message.New("doubt.size").Or("sizeLine", "no"))
		}
		return z, nil
	case !rectangle:
		// Two numbers above rows of another width are either a size or a row cut short.
		if fits || s.count()-first.width == z.rows*z.cols || s.holes[word] > 0 || s.rows-1 == z.rows || width == z.cols {
			return z, nil
		}
	case fits && s.used(first) < width: // a size line that a spreadsheet padded with blanks
		r.note(message.New("doubt.size").Or("sizeLine", "no"))
		return z, nil
	case fits:
		r.note(message.New("doubt.notSize").Or("sizeLine", "yes"))
	}
	return nil, nil
}

// after counts the fields of a kind, other than numbers, that follow a size.
func (s *sheet) after(z *size, k kind) int {
	return s.holes[k] - s.census(row{width: s.row(z.top).first})[k]
}

// isBare reports whether no names or blanks follow a size.
func (r *reader) isBare(z *size) bool { return r.sheet.after(z, word)+r.sheet.after(z, blank) == 0 }

// flat returns a frame over the fields after a size, however they are wrapped, if there are just enough.
func (r *reader) flat(z *size, cols int) *frame {
	s := r.sheet
	start := s.row(z.top).first
	if s.after(z, blank) > 0 || s.count()-start != z.rows*cols || r.options.Header == "yes" || r.options.Index == "yes" {
		return nil
	}
	return &frame{reader: r, rows: z.rows, cols: lists.Range(cols), first: func(i int) int { return start + i*cols }}
}

// miscount explains why the fields after a size, in rows of cols, are not as many as it says.
func (r *reader) miscount(z *size, cols int) error {
	s := r.sheet
	start, width := s.row(z.top).first, s.commonWidth(z.top)
	if width == cols || s.rows-z.top == z.rows && s.row(z.top).width == cols {
		if err := r.ragged(z.top, s.rows, cols); err != nil {
			return err
		}
	}
	found := s.count() - start
	m := message.New("size.count", "rows", z.rows, "cols", cols, "need", z.rows*cols, "found", found)
	switch {
	case r.goal.Points && z.lone && found == z.rows*z.rows && width == z.rows:
		return r.fail(z.at, message.New("shape.table").Or("problem", "assignment"))
	case r.goal.Points:
		m = message.New("size.points", "n", z.rows, "need", z.rows*cols, "found", found)
	case z.lone && found == 2*z.rows && width == 2:
		return r.fail(z.at, message.New("shape.points").Or("problem", "center"))
	case z.lone && width == 1:
		m = m.Or("sizeLine", "no")
	}
	if surplus := start + z.rows*cols; surplus < s.count() {
		return r.fail(r.spanOf(surplus), m)
	}
	return r.fail(z.at, m)
}

// ragged returns an error at the first of some rows that is not of the given width, or nil.
func (r *reader) ragged(top, bottom, width int) error {
	s := r.sheet
	for _, run := range s.runs {
		i := max(run.index, top)
		if run.width == width || i >= min(run.index+run.count, bottom) {
			continue
		}
		row := s.row(i)
		for k := range row.width {
			if kind := s.kind(row.first + k); kind == fault || kind == word && numberLike(s.name(row.first+k)) && k > 0 {
				return r.notANumber(row.first + k)
			}
		}
		if row.width > width {
			return r.fail(r.spanOf(row.first+width), message.New("row.long", "found", row.width, "need", width))
		}
		return r.fail(r.spanOf(row.first+row.width-1), message.New("row.short", "found", row.width, "need", width))
	}
	return nil
}
