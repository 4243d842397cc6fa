// Package contest describes a contest's input format, and generates, validates and shrinks tests in it.
package contest

import (
	"strconv"
	"strings"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input"
	"saddle/solvers/internal/message"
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

// Breach returns how a table is outside the contest's limits, or nil if it is within them.
func (f Format) Breach(t exact.Table) *message.Message {
	var m message.Message
	switch {
	case t.Cols != f.width(t.Rows):
		m = message.New("outside.shape")
		return &m
	case t.Rows < f.MinSize || t.Rows > f.MaxSize:
		m = message.New("outside.size", "lo", f.MinSize, "hi", f.MaxSize)
		return &m
	}
	ruler := t.Cells.FixedPoint(exact.Int(1))
	for k := range t.Cells.Len() {
		i, j := k/t.Cols, k%t.Cols
		lo, hi := f.Range(i, j)
		if x, whole := ruler.Floor(k); !whole || x < lo || x > hi {
			if m = message.New("outside.number", "row", i+1, "col", j+1, "lo", lo, "hi", hi); lo == hi {
				m.Code = "outside.fixed"
			}
			return &m
		}
	}
	return nil
}

// Notes returns the reader's notes, with one more if an input in the contest's form is outside the limits,
// and reports whether the input is one that the contest could give.
func (f Format) Notes(in *input.Input) (notes []message.Message, within bool) {
	breach := f.Breach(in.Table)
	if breach != nil && in.Sized {
		return append(in.Notes, *breach), false
	}
	return in.Notes, breach == nil && in.Sized
}

// Validate returns why a text is not exactly in the format, or nil if it is: single spaces, a line feed
// after every line, integers without a plus or leading zeros, and nothing else.
func (f Format) Validate(text string) error {
	_, err := f.parse(text)
	return err
}

func (f Format) parse(text string) ([][]int64, error) {
	c := cursor{text: text, line: 1}
	n, err := c.integer(int64(f.MinSize), int64(f.MaxSize), '\n')
	if err != nil {
		return nil, err
	}
	rows := make([][]int64, n)
	for i := range rows {
		rows[i] = make([]int64, f.width(len(rows)))
		for j := range rows[i] {
			end := byte(' ')
			if j == len(rows[i])-1 {
				end = '\n'
			}
			lo, hi := f.Range(i, j)
			if rows[i][j], err = c.integer(lo, hi, end); err != nil {
				return nil, err
			}
		}
	}
	if c.text != "" {
		return nil, c.fail("validate.end")
	}
	return rows, nil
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
		return 0, c.fail("validate.integer", "lo", lo, "hi", hi, "text", message.Clip(token))
	}
	c.text, c.before = c.text[length:], c.before+length
	switch found := strings.HasPrefix(c.text, string(end)); {
	case !found && end == ' ':
		return 0, c.fail("validate.space")
	case !found:
		return 0, c.fail("validate.newline")
	case end == '\n':
		c.line, c.before = c.line+1, -1
	}
	c.text, c.before = c.text[1:], c.before+1
	return x, nil
}

func (c *cursor) fail(code string, args ...any) error {
	m := message.New(code, args...)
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
