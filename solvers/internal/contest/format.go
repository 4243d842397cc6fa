// Package contest describes a contest's input format, and generates, validates and shrinks tests in it.
package contest

import (
	"strconv"
	"strings"

	"saddle/solvers/internal/input"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/plain"
)

// A Format is a size n on one line, and then n lines of integers.
type Format struct {
	MinSize, MaxSize int
	// Width is the number of integers on a line, or 0 if it is n.
	Width int
	// Range gives the bounds of the integer in row i and column j.
	Range func(i, j int) (lo, hi int64)
	// Families lists the kinds of test. The first is the default.
	Families []Family
	// Largest is the largest size that can be generated, which may be past the contest's limit.
	Largest int
}

func (f Format) width(n int) int {
	if f.Width == 0 {
		return n
	}
	return f.Width
}

// Holds reports whether a table is within the contest's limits.
func (f Format) Holds(t plain.Table) bool {
	return f.breach(t, func(_, _ int, m message.Message) message.Message { return m }) == nil
}

// breach returns how a table is outside the contest's limits, with the place of any cell at fault; or nil.
func (f Format) breach(t plain.Table, place func(i, j int, m message.Message) message.Message) *message.Message {
	switch {
	case t.Cols != f.width(t.Rows):
		return new(message.New("outside.shape"))
	case t.Rows < f.MinSize || t.Rows > f.MaxSize:
		return new(message.New("outside.size", "lo", f.MinSize, "hi", f.MaxSize))
	}
	for k := range t.Len() {
		i, j := k/t.Cols, k%t.Cols
		lo, hi := f.Range(i, j)
		x, whole := integer(t, i, j)
		switch {
		case whole && lo <= x && x <= hi:
		case lo == hi:
			return new(place(i, j, message.New("outside.fixed", "lo", lo)))
		default:
			return new(place(i, j, message.New("outside.number", "lo", lo, "hi", hi)))
		}
	}
	return nil
}

// integer returns a cell, if it is an integer that fits a word.
func integer(t plain.Table, i, j int) (x int64, ok bool) {
	if c := t.Cell(i*t.Cols + j); c.Form == 0 {
		return c.Word, true
	}
	if x := t.At(i, j); x != nil && x.IsInt() {
		return x.Num().Int64(), x.Num().IsInt64()
	}
	return 0, false
}

// Notes returns the reader's notes, with one more if an input in the contest's form is outside the limits,
// and reports whether the input is one that the contest could give.
func (f Format) Notes(in *input.Input) (notes []message.Message, within bool) {
	if !in.Sized {
		return in.Notes, false
	}
	if breach := f.breach(in.Freeze().Table, in.Place); breach != nil {
		return append(in.Notes, *breach), false
	}
	return in.Notes, true
}

// Validate returns why a text is not exactly in the format, or nil if it is: single spaces, a line feed
// after every line, integers without a plus or leading zeros, and nothing else.
func (f Format) Validate(text string) error {
	c := cursor{text: text, line: 1}
	size, err := c.integer(int64(f.MinSize), int64(f.MaxSize), '\n')
	if err != nil {
		return err
	}
	width := f.width(int(size))
	for k := range int(size) * width {
		end := byte(' ')
		if k%width == width-1 {
			end = '\n'
		}
		lo, hi := f.Range(k/width, k%width)
		if _, err := c.integer(lo, hi, end); err != nil {
			return err
		}
	}
	if c.text != "" {
		return c.fail(message.New("validate.end"))
	}
	return nil
}

// A cursor is the rest of a text, and where that starts.
type cursor struct {
	text         string
	line, before int
}

// integer reads an integer within bounds, and the character that must follow it.
func (c *cursor) integer(lo, hi int64, end byte) (int64, error) {
	length := strings.IndexAny(c.text, " \t\r\n")
	if length < 0 {
		length = len(c.text)
	}
	token := c.text[:length]
	x, err := strconv.ParseInt(token, 10, 64)
	if err != nil || strconv.FormatInt(x, 10) != token || x < lo || x > hi {
		return 0, c.fail(message.New("validate.integer", "lo", lo, "hi", hi, "text", message.Clip(token)))
	}
	c.text, c.before = c.text[length:], c.before+length
	switch found := strings.HasPrefix(c.text, string(end)); {
	case !found && end == ' ':
		return 0, c.fail(message.New("validate.space"))
	case !found:
		return 0, c.fail(message.New("validate.newline"))
	case end == '\n':
		c.line, c.before = c.line+1, -1
	}
	c.text, c.before = c.text[1:], c.before+1
	return x, nil
}

// fail returns an error at the cursor.
func (c *cursor) fail(m message.Message) error {
	m.Line, m.Column = c.line, c.before+1
	return m.Err()
}

// write lays out n rows in the format.
func (f Format) write(n int, cell func(i, j int) int64) string {
	text := append(strconv.AppendInt(nil, int64(n), 10), '\n')
	for i := range n {
		for j := range f.width(n) {
			text = append(strconv.AppendInt(text, cell(i, j), 10), ' ')
		}
		text[len(text)-1] = '\n'
	}
	return string(text)
}
