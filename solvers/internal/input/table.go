package input

import (
	"sort"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/input/edit"
	"saddle/solvers/internal/input/goal"
	"saddle/solvers/internal/input/roles"
	"saddle/solvers/internal/input/syntax"
	"saddle/solvers/internal/input/view"
)

// A Table is a text as far as it can be read, to be shown and changed.
type Table struct {
	text    string
	goal    goal.Goal
	options api.Reading
	plain   bool         // it is one of two tables
	halves  []*Table     // those two, if it has them
	roles   *roles.Roles // nil if the text cannot be cut into fields
	whole   bool         // it can be cut to its end
}

// Inspect reads a text as Read does, but keeps its fields and stops at no error.
func Inspect(text string, want goal.Goal, options api.Reading) *Table {
	t := &Table{text: text, goal: want, options: options}
	var halves []syntax.Half
	if want.Shape == goal.Pairs {
		_, halves, _ = readPairs(text, syntax.Request{Goal: want, Options: options})
	}
	for _, half := range halves {
		h := &Table{text: half.Text, goal: want, options: half.Options, plain: true}
		h.roles, h.whole = h.rolesOf(h.text, h.options)
		t.halves = append(t.halves, h)
	}
	if halves == nil {
		t.roles, t.whole = t.rolesOf(text, options)
	}
	return t
}

func (t *Table) rolesOf(text string, options api.Reading) (found *roles.Roles, whole bool) {
	req := syntax.Request{Goal: t.goal, Options: options, Plain: t.plain}
	g, _, err := syntax.Read(text, req)
	if g != nil && g.MayHaveTimes {
		_, _, err = read(text, req)
		req.Times = err != nil
		g, _, err = syntax.Read(text, req)
	}
	if g == nil {
		return nil, false
	}
	r, _ := roles.Assign(g, t.goal, options) // the error is for Read to report
	return &r, err == nil
}

func (t *Table) reread(text string, options api.Reading) *roles.Roles {
	if r, whole := t.rolesOf(text, options); whole || !t.whole {
		return r
	}
	return nil
}

// View returns a window of the table. It takes time in proportion to the window.
func (t *Table) View(window api.Window) api.TableView {
	if t.halves == nil {
		return view.Of(t.roles, t.goal, t.options, window)
	}
	top := t.halves[0].View(window)
	window.Row, window.Rows = window.Row-top.Rows, window.Rows-len(top.Lines)
	return view.Stack(top, t.halves[1].View(window))
}

// editHalf makes an edit in the one of two tables that it is about.
func (t *Table) editHalf(e api.Edit) api.Edited {
	half, shift := t.halves[0], 0
	if rows := half.View(api.Window{}).Rows; e.Row >= rows {
		half, e.Row = t.halves[1], e.Row-rows
		shift = edit.UTF16Len(t.text) - edit.UTF16Len(half.text)
	}
	edited := half.Edit(e)
	edited.Reading.SizeLine = t.options.SizeLine
	for k := range edited.Changes {
		edited.Changes[k].From += shift
		edited.Changes[k].To += shift
	}
	return edited
}

// Edit returns the changes to the text and its options that make an edit. The table itself stays as it is.
func (t *Table) Edit(e api.Edit) api.Edited {
	editor := edit.Editor{Roles: t.roles, Goal: t.goal, Options: t.options, Reread: t.reread}
	if t.halves != nil && (e.Action == api.SetCell || e.Action == api.SetCells || e.Action == api.SetRowRole || e.Action == api.SetColRole) {
		return t.editHalf(e)
	}
	if t.roles == nil {
		return editor.Refusal()
	}
	if e.Action == api.SetDataCell {
		in, err := Read(t.text, t.goal, t.options, nil)
		if err != nil || e.Col < 0 || e.Col >= in.Cols {
			return editor.Refusal()
		}
		field, ok := in.Layout.Field(e.Row*in.Cols + e.Col)
		if !ok {
			return editor.Refusal()
		}
		g := t.roles.Whole
		e.Action, e.Row = api.SetCell, sort.Search(g.Rows, func(i int) bool { return g.Row(i).First > field })-1
		e.Col = field - g.Row(e.Row).First
	}
	return editor.Apply(e)
}
