package roles

import (
	"slices"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/input/goal"
	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// A table is a grid as the rules so far have left it. Rules get it by value, and only with changes it.
type table struct {
	Roles
	profile
	whole   *grid.Grid
	goal    goal.Goal
	options api.Reading

	sizeRow  int  // the number of the row that holds the size, or 0
	indexCol int  // the column that the header shows to be names, or -1
	settled  bool // a size accounts for every field, so no question is left
}

// A role is what a finding makes of its lines.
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
	row  int   // the row's number, or 0
	cols []int // the columns

	// size is the size that the row holds.
	size *grid.Size
	// wrap says that every field from start on is data, in rows of this width.
	wrap, start int
	// layout, if it is not Matrix, replaces the table's; and fieldRows goes with RecordsByColumn.
	layout    Layout
	fieldRows []int
	// corner says that a header's first name is not a column's.
	corner bool

	fact, note message.Message
}

// found returns the findings of a rule that has no error.
func found(findings ...finding) ([]finding, error) { return findings, nil }

// with returns the table after a finding.
func (t table) with(f finding) table {
	if f.fact.Code != "" {
		t.Facts = append(t.Facts, f.fact)
	}
	if f.note.Code != "" {
		t.Remarks = append(t.Remarks, f.note)
	}
	if f.layout != Matrix {
		t.Layout, t.FieldRows = f.layout, f.fieldRows
	}
	if f.size != nil {
		t.Size, t.sizeRow = f.size, f.row
	}
	switch {
	case f.wrap > 0:
		return t.wrapped(f.start, f.wrap)
	case f.size != nil:
		t.Grid = t.Without(f.row, f.row)
		t.profile = profileOf(t.Grid)
		return t
	case f.row > 0:
		return t.withRow(f)
	}
	return t.withColumns(f)
}

// wrapped returns the table in which all that follows the size is data.
func (t table) wrapped(start, width int) table {
	t.Sized = t.sizeRow == t.whole.Row(0).Number && t.Size.Lone && t.Layout != Triples
	t.whole = t.whole.Wrapped(start, width)
	t.Grid, t.Cols, t.settled = t.whole.Without(0, t.sizeRow), lists.Range(width), true
	return t
}

func (t table) withRow(f finding) table {
	if f.role == names {
		i, _ := t.Find(f.row)
		t.HeadRow, t.Head = t.Row(i), make([]string, t.shift(i), t.width)
		for k := range t.Used(t.HeadRow) {
			t.Head = append(t.Head, t.Name(t.HeadRow.First+k))
		}
		if f.corner || len(t.Head) > t.left && t.Head[t.left] == "" {
			t.indexCol = t.left
		}
	}
	if f.role != unchanged {
		t.Grid = t.Without(f.row, f.row)
	}
	return t
}

func (t table) withColumns(f finding) table {
	switch f.role {
	case data:
		t.Cols = f.cols
	case names:
		t.NameCols, t.Cols = f.cols, except(t.Cols, f.cols...)
	case leftOut:
		t.Cols = except(t.Cols, f.cols...)
	}
	return t
}

// except returns a list without some of its items.
func except(list []int, unwanted ...int) []int {
	return slices.DeleteFunc(slices.Clone(list), func(k int) bool { return slices.Contains(unwanted, k) })
}

// indexed reports whether the header shows that the first column is names.
func (t table) indexed() bool { return slices.Contains(t.Cols, t.indexCol) }

// failAt returns an error at a field.
func (t table) failAt(field int, m message.Message) error { return t.Place(field, m).Err() }

// notANumber returns the error that says why a field is not a cell.
func (t table) notANumber(field int) error { return t.NotANumber(field, t.goal.Forbidden) }
