package roles

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"saddle/solvers/internal/input/goal"
	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// A table is a grid as the rules so far have left it. A rule never changes it: the method with returns a changed copy.
type table = *tableState

type tableState struct {
	Roles
	profile
	goal       goal.Goal
	rows, cols Choices

	headRow  grid.Row // the last row of the header
	dropped  []int    // the columns that were left out before Cols was known
	indexCol int      // the column that the header shows to be names, or -1
	settled  bool     // a size accounts for every field, or the rows are choices, so nothing is left to guess
}

// A role is what a finding makes of its rows or columns.
type role int

const (
	unchanged role = iota // the finding is just a note
	leftOut
	names
	data // these columns, in this order, are all the data
)

// A finding is one thing that a rule has seen, and what it has to say of it.
type finding struct {
	role role
	row  int // the row's number, or 0
	// through is the number of the last row to leave out with it.
	through int
	cols    []int // the columns
	// chosen marks the user's own choice.
	chosen bool

	// size is the size that the row holds.
	size *grid.Size
	// wrap says that every field from start on is data, in rows of this width.
	wrap, start int
	// layout, if it is not Matrix, replaces the table's.
	layout Layout
	// corner says that a header's first name is not a column's.
	corner bool
	// indexed says that the first column is names, though they are numbers.
	indexed bool
	// flush says that a header starts in the first column, however wide it is.
	flush bool
	// grid replaces the table's, and amend records what the finding knows beyond the roles of its rows or columns.
	grid  *grid.Grid
	amend func(*Roles)

	fact, note message.Message
	// omitted is the first line of what the note says is left out, if anything.
	omitted source.Span
}

// found returns the findings of a rule that has no error.
func found(findings ...finding) ([]finding, error) { return findings, nil }

// with returns the table after a finding.
func (t table) with(f finding) table {
	t = new(*t)
	if f.fact.Code != "" {
		t.Facts = append(t.Facts, f.fact)
	}
	if f.note.Code != "" {
		t.Remarks = append(t.Remarks, f.note)
	}
	if !f.omitted.IsZero() {
		t.Omissions = append(t.Omissions, grid.Omission{Text: f.omitted.Of(t.Text), Note: f.note})
	}
	if f.layout != Matrix {
		t.Layout = f.layout
	}
	if f.indexed {
		t.indexCol = t.left
	}
	if f.amend != nil {
		f.amend(&t.Roles)
	}
	if f.grid != nil {
		whole := *t.Whole
		whole.Cells, whole.Written = f.grid.Cells, f.grid.Written
		t.Grid, t.Whole = f.grid, &whole
		t.profile = t.profileOf()
	}
	t.settled = t.settled || f.layout == ChoiceList
	if f.size != nil {
		t.Size, t.SizeRow = f.size, f.row
	}
	switch {
	case f.wrap > 0:
		return t.wrapped(f.start, f.wrap)
	case f.size != nil:
		t.Grid = t.Without(f.row, f.row)
		t.profile = t.profileOf()
		return t
	case f.row > 0:
		return t.withRow(f)
	}
	return t.withColumns(f)
}

// wrapped returns the table in which all that follows the size is data.
func (t table) wrapped(start, width int) table {
	t.Sized = t.SizeRow == t.Whole.Row(0).Number && t.Size.Lone && t.Layout != List && t.Layout != Triples && !t.Chosen
	wrapped := t.Whole.Wrapped(start, width)
	t.Whole, t.Rewrapped, t.Width = wrapped, wrapped != t.Whole, wrapped.Widest()
	t.Grid, t.Cols, t.settled = wrapped, lists.Range(width), true
	for t.Rows > 0 && t.Row(0).First < start {
		t.Grid = t.Without(0, t.Row(0).Number)
	}
	t.profile = t.profileOf()
	return t
}

func (t table) withRow(f finding) table {
	if f.role == names {
		t = t.withHeader(f)
	}
	if f.role != unchanged {
		t.Grid = t.Without(f.row, max(f.row, f.through))
	}
	if f.chosen || f.through > 0 {
		t.profile = t.profileOf()
	}
	return t
}

// withHeader adds a row's names to those of the columns.
func (t table) withHeader(f finding) table {
	i, _ := t.Find(f.row)
	t.headRow, t.headRows = t.Row(i), append(t.headRows, f.row)
	shift := max(0, t.shift(i))
	if f.flush {
		shift = 0
	} else if shift > 0 {
		t.cornerless = f.row
	}
	head := make([]string, max(len(t.Head), shift+t.used(t.headRow)))
	copy(head, t.Head)
	for k := range t.used(t.headRow) {
		head[shift+k] = strings.TrimSpace(head[shift+k] + " " + t.Name(t.headRow.First+k))
	}
	t.Head, t.indexCol = head, -1
	if f.corner || len(head) > t.left && head[t.left] == "" {
		t.indexCol = t.left
	}
	return t
}

func (t table) withColumns(f finding) table {
	switch f.role {
	case data:
		t.Cols = f.cols
	case names:
		t.NameCols, t.Cols = slices.Sorted(slices.Values(slices.Concat(t.NameCols, f.cols))), except(t.Cols, f.cols...)
	case leftOut:
		t.Cols, t.dropped = except(t.Cols, f.cols...), slices.Concat(t.dropped, f.cols)
	}
	return t
}

// isDropped reports whether a column has been left out.
func (t table) isDropped(col int) bool {
	return t.cols.Skipped.Has(col+1) || slices.Contains(t.dropped, col)
}

// used returns a row's width without the blanks and the columns left out that it ends with.
func (t table) used(r grid.Row) int {
	for r.Width > 0 && (t.Kind(r.First+r.Width-1) == number.Blank || t.isDropped(r.Width-1)) {
		r.Width--
	}
	return r.Width
}

// indexed reports whether the header shows that the first column is names.
func (t table) indexed() bool { return slices.Contains(t.Cols, t.indexCol) }

// labelOf returns the name of a row or a column as a message quotes it, or else its number.
func labelOf(name string, number int) string {
	return cmp.Or(message.Clip(name), strconv.Itoa(number))
}

// failAt returns an error at a field.
func (t table) failAt(field int, m message.Message) error {
	return unplaced(func() error { return t.Place(field, m).Err() })
}

// An unplaced error finds its place in the text only when it is called. Finding it takes a pass over a large text,
// which is wasted if a later decision mends the error.
type unplaced func() error

func (e unplaced) Error() string { return e().Error() }

// notANumber returns the error that says why a field is not a cell.
func (t table) notANumber(field int) error { return t.NotANumber(field, t.goal.Forbidden) }
