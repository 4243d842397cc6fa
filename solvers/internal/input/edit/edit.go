// Package edit changes a table by changing its text, in the style in which that is written.
//
// It knows no syntax. A new field or row copies what stands around its neighbours, and a change
// counts only if the text, read again, has the cells that it should.
package edit

import (
	"slices"
	"strings"
	"unicode/utf16"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/goal"
	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/roles"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/message"
)

// An Editor changes one text.
type Editor struct {
	*roles.Roles
	Goal    goal.Goal
	Options api.Reading
	// Reread returns the roles of another text, or nil if that has a new fault of syntax.
	Reread func(text string, options api.Reading) *roles.Roles
}

// A change replaces a span of the text.
type change struct {
	source.Span
	insert string
}

func insert(at int, text string) change { return change{source.Between(at, at), text} }

// Apply returns what an edit comes to. A cell of the solved table must first be turned into one of the grid.
func (e Editor) Apply(edit api.Edit) api.Edited {
	g := e.Whole
	switch {
	case edit.Row < 0 || edit.Row >= g.Rows+len(g.Lists) || edit.Col < 0:
		return e.Refusal()
	case edit.Action == api.SetRowRole:
		return e.setRole(edit, Editor.withRowRole)
	case edit.Row >= g.Rows:
		return e.setItem(g.Lists[edit.Row-g.Rows], edit)
	case edit.Col >= e.Width:
		return e.Refusal()
	case edit.Action == api.SetColRole:
		return e.setRole(edit, Editor.withColRole)
	case g.Scattered || len(g.Text) > limit.EditableBytes:
		return e.Refusal()
	case edit.Action == api.SetCell:
		return e.locate().setCells(edit.Row, edit.Col, [][]string{{edit.Text}})
	case edit.Action == api.SetCells:
		return e.locate().setCells(edit.Row, edit.Col, edit.Cells)
	case e.Layout == roles.Triples || edit.Count > limit.AddedAtOnce:
		return e.Refusal()
	}
	l := e.locate()
	switch edit.Action {
	case api.AddRow:
		return l.addRows(edit.Row, max(edit.Count, 1))
	case api.RemoveRow:
		return l.removeRow(edit.Row)
	case api.AddCol:
		return l.addCols(edit.Col, max(edit.Count, 1))
	case api.RemoveCol:
		return l.removeCol(edit.Col)
	}
	return e.Refusal()
}

// setItem writes a number in a list that stands beside the table.
func (e Editor) setItem(list grid.List, edit api.Edit) api.Edited {
	text := strings.TrimSpace(edit.Text)
	if edit.Action != api.SetCell || edit.Col >= len(list.Items) || exact.Parse(text) == nil {
		return e.Refusal()
	}
	return api.Edited{Changes: e.inUTF16([]change{{list.Items[edit.Col], text}}), Reading: e.Options}
}

// Refusal returns the outcome of an edit that cannot be written.
func (e Editor) Refusal() api.Edited { return e.refuse(message.New("edit.refused")) }

func (e Editor) refuse(reason message.Message) api.Edited {
	return api.Edited{Changes: []api.Change{}, Reading: e.Options, Error: reason.Err()}
}

// A plan is some changes to the text, and what should come of them.
type plan struct {
	changes []change
	// rows and cols are how many more of data there should be.
	rows, cols int
	// options returns an Editor's options as they must be afterwards.
	options func(Editor) api.Reading
	// written reports whether the fields are as they should be.
	written func(*roles.Roles) bool
	// open lets the roles be found afresh.
	open bool
}

// try returns the outcome of a plan, and whether it works.
//
// A change may spoil the evidence for a role, as when a total no longer adds up. The options then state that role.
func (e Editor) try(p plan) (edited api.Edited, ok bool) {
	text, apart := rewrite(e.Text, source.Between(0, len(e.Text)), p.changes)
	if !apart {
		return edited, false
	}
	edited.Changes = e.inUTF16(p.changes)
	for _, stated := range statements {
		options := p.options(e.stating(stated))
		after := e.Reread(text, options)
		if after == nil || !p.written(after) {
			continue
		}
		if p.open || after.Rows == e.Rows+p.rows && len(after.Cols) == len(e.Cols)+p.cols && after.Layout == e.Layout {
			edited.Reading = options
			return edited, true
		}
		if !ok && e.Separator != "" { // in a program, the size may be stated where no edit reaches
			edited.Reading, ok = options, true
		}
	}
	return edited, ok
}

func (e Editor) inUTF16(changes []change) []api.Change {
	converted, at, units := []api.Change{}, 0, 0
	for _, c := range changes {
		from := units + UTF16Len(e.Text[at:c.From])
		at, units = c.To, from+UTF16Len(c.Of(e.Text))
		converted = append(converted, api.Change{From: from, To: units, Insert: c.insert})
	}
	return converted
}

// rewrite puts some changes in order. It returns a stretch of a text after them, and whether they all lie apart within it.
func rewrite(text string, within source.Span, changes []change) (string, bool) {
	slices.SortStableFunc(changes, func(a, b change) int { return a.From - b.From })
	var b strings.Builder
	at := within.From
	for _, c := range changes {
		if c.From < at || c.To < c.From || c.To > within.To {
			return "", false
		}
		b.WriteString(text[at:c.From] + c.insert)
		at = c.To
	}
	return b.String() + text[at:within.To], true
}

// UTF16Len returns the length of a text as a Change counts it.
func UTF16Len(text string) (units int) {
	for _, r := range text {
		units += utf16.RuneLen(r)
	}
	return units
}

// separator returns what stands between two fields in a text with a row on each line, or "".
func (e Editor) separator() string {
	return map[string]string{"space": " ", "tab": "\t", "comma": ",", "semicolon": ";", "pipe": " | "}[e.Separator]
}

// takesBlanks reports whether a field may be written as nothing.
func (e Editor) takesBlanks() bool { return e.Separator != "" && e.Separator != "space" }
