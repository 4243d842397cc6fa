// Package grid holds a text's fields in rows, with their places. It is what a syntax hands to the roles.
package grid

import (
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/message"
)

// The sides of a table, by which arrays of two are indexed.
const (
	Rows = iota
	Cols
)

// A Grid is the fields of a text, in rows of any width. A field is known by its index in the whole text.
//
// Nothing changes a Grid once its syntax is done, apart from Take. Grids made from it share its fields.
type Grid struct {
	Text string
	// Cells holds each field: a number as itself, and any other as the Encode of its kind.
	Cells *exact.Array
	// Second holds, where a field is a pair, its second number. It is nil if there are no pairs.
	Second *exact.Array
	// Written holds the fields as they were before words became cells. It is nil if none did.
	Written *exact.Array
	Runs    []Run
	Rows    int

	// Counts holds how many fields are of each kind. The count of numbers leaves out those that the fast lane read.
	Counts   Counts
	Style    number.Style
	Format   number.Format
	Comments int
	// MayHaveTimes reports that some word could be read as a time.
	MayHaveTimes bool
	Traits

	// Spans holds the place of each field of a small text. For a large one, Locate finds those of some fields,
	// given in order, by reading the text again.
	Spans  []source.Span
	Locate func(fields []int) []source.Span
}

// Traits are what a syntax knows beyond the fields.
type Traits struct {
	// Header holds the keys of records, and Labels the names that are written before the rows.
	Header []string
	Labels []source.Span
	// PlayersAt holds the places of the names of those who choose a row and a column.
	PlayersAt [2]source.Span
	// Lists holds the lists of numbers that a text defines beside its table, and Caption is the name that it gives the table.
	Lists   []List
	Caption string
	// Declared is a size that is given outside the fields.
	Declared *Size
	// SizeBefore is the place before which a row may be a size. In brackets, a first row of one number is a row.
	SizeBefore int

	Ruled      bool // a rule is drawn under the first row
	Transposed bool // the rows are the table's columns
	Spaced     bool // spaces separate the fields, so that a sentence falls into several
	Flowing    bool // the ends of the lines mean nothing
	Bracketed  bool // each row stands in brackets
	Scattered  bool // the fields are not written row by row
	Distances  bool // the diagonal is how far each place is from itself

	// Separator is the value of the option "separator" in a text with a row on each line, and otherwise "".
	Separator string
}

// A List is some numbers under a label, as in "a = (160, 140)" or "demand: {York: 40, Ely: 30}".
type List struct {
	// Number is the list's in the options. It comes after those of all the rows.
	Number int
	Label  string
	At     source.Span
	// Items holds the places of the numbers, and Keys those of their names, if they have any.
	Items, Keys []source.Span
}

// A Size is what a text says of its own shape. A lone number gives both sides.
type Size struct {
	Rows, Cols int
	Lone       bool
	At         source.Span
}

// Counts is a number for each kind of field.
type Counts [number.Kinds]int

func (c *Counts) subtract(other Counts) {
	for kind, n := range other {
		c[kind] -= n
	}
}

// Encode returns the cell for a field that is not a number. It keeps the field's place.
func Encode(kind number.Kind, at source.Span) exact.Cell {
	return exact.Cell{Word: at.Pack(), Form: exact.Missing + exact.Form(kind)}
}

// KindOf returns the kind of field that a cell stands for.
func KindOf(c exact.Cell) number.Kind {
	if c.IsNumber() {
		return number.Number
	}
	return number.Kind(c.Form - exact.Missing)
}

// Kind returns the kind of a field.
func (g *Grid) Kind(field int) number.Kind { return KindOf(g.Cells.Cell(field)) }

// IsPair reports whether a field is two numbers. Its Kind is that of the first.
func (g *Grid) IsPair(field int) bool { return g.Second != nil && !g.Second.IsMissing(field) }

// Span returns the place of a field.
func (g *Grid) Span(field int) source.Span {
	switch c := g.Cells.Cell(field); {
	case g.Spans != nil:
		return g.Spans[field]
	case g.IsWorded(field):
		return source.Unpack(g.Written.Cell(field).Word)
	case c.IsNumber():
		return g.Locate([]int{field})[0]
	default:
		return source.Unpack(c.Word)
	}
}

// Bare returns the text at a place, without its quotes and markup.
func (g *Grid) Bare(at source.Span) string { return source.Bare(at.Of(g.Text)) }

// Name returns a field as text. In a large text a number loses its spelling.
func (g *Grid) Name(field int) string {
	switch {
	case g.Spans != nil || g.Kind(field) != number.Number || g.IsWorded(field):
		return source.Unescape(g.Bare(g.Span(field)))
	case g.IsPair(field):
		return exact.String(g.Cells.At(field)) + ", " + exact.String(g.Second.At(field))
	case g.Format&number.Time != 0:
		return exact.Time(g.Cells.At(field))
	}
	return exact.String(g.Cells.At(field))
}

// Natural returns a field if it is a whole number that could be a size or an index.
func (g *Grid) Natural(field int) (int, bool) {
	c := g.Cells.Cell(field)
	return int(c.Word), c.Form == 0 && 0 <= c.Word && c.Word < 1<<31 && !g.IsPair(field)
}

// Place returns m with the place of a field.
func (g *Grid) Place(field int, m message.Message) message.Message {
	return g.placeAt(g.Span(field), field, m)
}

// placeAt adds to a field's place in the text its column in the table, where each line is a row.
func (g *Grid) placeAt(at source.Span, field int, m message.Message) message.Message {
	m = source.Place(g.Text, at, m)
	for _, r := range g.Runs {
		if offset := field - r.First; g.Separator != "" && offset >= 0 && offset < r.Count*r.Width {
			m.Cell = 1 + offset%r.Width
		}
	}
	return m
}

// Fail returns an error at a place in the text.
func (g *Grid) Fail(at source.Span, m message.Message) error {
	return source.Place(g.Text, at, m).Err()
}

// NotANumber returns the error that says why a field is not a cell.
func (g *Grid) NotANumber(field int, marksAllowed bool) error {
	text := g.Bare(g.Span(field))
	m := number.Explain(text, g.Style, marksAllowed)
	switch kind := g.Kind(field); {
	case kind == number.Blank:
		m = message.New("number.blank").Or("blank", "zero")
	case kind == number.Mark && number.IsDash(text):
		m = message.New("number.mark", "text", text).Or("dash", "zero")
	case kind == number.Mark:
		m = message.New("number.mark", "text", message.Clip(text))
	}
	return g.Place(field, m).Err()
}

// How many rows at either end of a grid, and columns at its start, may be other than the data's own.
const (
	MarginRows = 24
	MarginCols = 4
)

// Notes is what a stage has to say of its reading.
type Notes struct {
	// Facts are phrases for the summary.
	Facts []message.Message
	// Remarks are decisions, questions, and what was left out.
	Remarks []message.Message
	// Omissions are those remarks that quote something left out.
	Omissions []Omission
}

// An Omission is a note that some text was left out, with the first line of that text.
type Omission struct {
	Text string
	Note message.Message
}
