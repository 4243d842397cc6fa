package edit

import (
	"slices"
	"strconv"
	"strings"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/input/goal"
	"saddle/solvers/internal/input/roles"
	"saddle/solvers/internal/lists"
)

// choices is the reading options, with those that list rows or columns taken apart.
type choices struct {
	api.Reading
	rows, cols roles.Choices
}

func (e Editor) choices() choices {
	rows, cols, _ := roles.ChoicesOf(e.Options) // a list that cannot be read is replaced
	return choices{e.Options, rows, cols}
}

func (c choices) options() api.Reading {
	c.SkipRows, c.NameRows, c.DataRows = c.rows.Skipped.String(), c.rows.Names.String(), c.rows.Data.String()
	c.SkipCols, c.NameCols, c.DataCols = c.cols.Skipped.String(), c.cols.Names.String(), c.cols.Data.String()
	c.LeastRows, c.MostRows = c.rows.Amounts[roles.Least].String(), c.rows.Amounts[roles.Most].String()
	c.LeastCols, c.MostCols = c.cols.Amounts[roles.Least].String(), c.cols.Amounts[roles.Most].String()
	c.RowList, c.ColumnList = c.rows.Lists[0].String(), c.rows.Lists[1].String()
	c.HiddenRows, c.HiddenCols = c.rows.Hidden.String(), c.cols.Hidden.String()
	return c.Reading
}

// give returns the choices with a role for the rows or columns from one number to another. Any other role leaves them without one.
func give(c roles.Choices, role api.Role, from, to int) roles.Choices {
	set := func(numbers roles.Ranges, its api.Role) roles.Ranges {
		if role == its && roles.IsBound(role) { // a side has only one
			return roles.Ranges{{to, to}}
		} else if role == its {
			return numbers.With(from, to)
		}
		return numbers.Without(from, to)
	}
	c.Skipped, c.Names, c.Data = set(c.Skipped, api.RoleSkipped), set(c.Names, api.RoleNames), set(c.Data, api.RoleData)
	c.Amounts = [2]roles.Ranges{set(c.Amounts[roles.Least], api.RoleLeast), set(c.Amounts[roles.Most], api.RoleMost)}
	c.Lists = [2]roles.Ranges{set(c.Lists[0], api.RoleRowList), set(c.Lists[1], api.RoleColumnList)}
	return c
}

// shift returns the choices after some rows or columns are inserted at a place, or one is removed from it (by −1).
// New ones are data, and the options say so if they do of a neighbour.
func shift(c roles.Choices, at, by int) roles.Choices {
	isStated := by > 0 && (c.Data.Has(at-1) || c.Data.Has(at))
	for _, set := range []*roles.Ranges{&c.Skipped, &c.Names, &c.Data, &c.Amounts[0], &c.Amounts[1], &c.Lists[0], &c.Lists[1], &c.Hidden} {
		*set = set.Shifted(at, by)
	}
	if isStated {
		c.Data = c.Data.With(at, at+by-1)
	}
	return c
}

// setWeights makes the last of some rows or columns the weights, or for any other role, sees that none of them is.
func (c *choices) setWeights(role api.Role, from, to int) {
	numbers, _ := roles.ParseRanges(c.Weights)
	c.Weights = numbers.Without(from, to).String()
	if role == api.RoleWeight {
		c.Weights = strconv.Itoa(to)
	}
}

// shiftWeights follows the weights after some rows or columns are inserted at a place, or one is removed from it (by −1).
func (c *choices) shiftWeights(at, by int) {
	numbers, _ := roles.ParseRanges(c.Weights)
	c.Weights = numbers.Shifted(at, by).String()
}

// setRole gives some rows or columns a role, and keeps the roles of the others.
//
// The reader finds most roles by evidence that an edit may spoil: a total no longer adds up once a row is left out.
// So the options come to state what was left out or taken for amounts, and any other role that would change now.
// A text that cannot be read has no roles to keep, and there one choice should let the reader find the rest.
func (e Editor) setRole(edit api.Edit, with func(Editor, api.Edit) api.Reading) api.Edited {
	edited := api.Edited{Changes: []api.Change{}, Reading: with(e, edit)}
	isPlainRole := edit.Role == api.RoleData || edit.Role == api.RoleSkipped || edit.Role == api.RoleNames
	if e.Failed || !isPlainRole && e.Layout != roles.Matrix {
		return edited
	}
	kept := []api.Role{api.RoleSkipped, api.RoleLeast, api.RoleMost, api.RoleRowList, api.RoleColumnList}
	for _, stated := range [][]api.Role{nil, {api.RoleNames, api.RoleSize}, {api.RoleNames, api.RoleSize, api.RoleData}} {
		edited.Reading = with(e.stating(append(stated, kept...)), edit)
		if after := e.Reread(e.Text, edited.Reading); after == nil || after.Failed || e.keepsRoles(after, edit) {
			break
		}
	}
	return edited
}

// keepsRoles reports whether every row and column that an edit is not about has the same role afterwards.
func (e Editor) keepsRoles(after *roles.Roles, edit api.Edit) bool {
	isEdited := func(action api.Action, k, from int) bool {
		return edit.Action == action && from <= k && k < from+max(edit.Count, 1)
	}
	for i := range e.Whole.Rows {
		if n := e.Whole.Row(i).Number; !isEdited(api.SetRowRole, i, edit.Row) && e.RowRole(n) != after.RowRole(n) {
			return false
		}
	}
	for col := range e.Width {
		if !isEdited(api.SetColRole, col, edit.Col) && e.ColRole(col) != after.ColRole(col) {
			return false
		}
	}
	return true
}

// numberOf returns the number of a row of the view, which may be a list beside the table.
func (e Editor) numberOf(i int) int {
	if g := e.Whole; i >= g.Rows {
		return g.Lists[i-g.Rows].Number
	}
	return e.Whole.Row(i).Number
}

func (e Editor) withRowRole(edit api.Edit) api.Reading {
	c, last := e.choices(), min(edit.Row+max(edit.Count, 1), e.Whole.Rows+len(e.Whole.Lists))-1
	c.rows = give(c.rows, edit.Role, e.numberOf(edit.Row), e.numberOf(last))
	if e.Layout == roles.RecordsByColumn {
		c.setWeights(edit.Role, e.numberOf(edit.Row), e.numberOf(last))
	}
	return c.options()
}

func (e Editor) withColRole(edit api.Edit) api.Reading {
	c, last := e.choices(), min(edit.Col+max(edit.Count, 1), e.Width)-1
	if e.Layout == roles.Records {
		c.setWeights(edit.Role, edit.Col+1, last+1)
	}
	places := []api.Role{api.RoleX, api.RoleY}
	if e.Goal.Shape != goal.Records {
		places = []api.Role{api.RoleRowKey, api.RoleColKey, api.RoleValue}
	}
	if k := slices.Index(places, edit.Role); k >= 0 {
		cols := e.columnsWith(edit.Col, k, len(places))
		for _, col := range cols {
			c.cols = give(c.cols, edit.Role, col+1, col+1)
		}
		c.Columns = roles.ColumnsOption(cols)
	} else {
		c.cols = give(c.cols, edit.Role, edit.Col+1, last+1)
		if slices.ContainsFunc(e.Cols, func(col int) bool { return edit.Col <= col && col <= last }) {
			c.Columns = ""
		}
	}
	return c.options()
}

// columnsWith returns n different columns, of which the k-th is the given one. The others stay as they are,
// or else are the next ones that hold data; one that had the given column takes what the k-th had.
func (e Editor) columnsWith(col, k, n int) (cols []int) {
	candidates := slices.Concat(e.Cols, lists.Range(max(n, e.Width)))
	if len(e.Cols) != n && e.Goal.Shape != goal.Records {
		candidates = slices.Concat(e.NameCols, candidates)
	}
	for _, candidate := range candidates {
		if len(cols) < n && !slices.Contains(cols, candidate) {
			cols = append(cols, candidate)
		}
	}
	if had := slices.Index(cols, col); had >= 0 {
		cols[had] = cols[k]
	}
	cols[k] = col
	return cols
}

// afterColumn gives the options after some columns are inserted at a place, or one is removed from it (by −1).
func afterColumn(at, by int) func(Editor) api.Reading {
	moved := func(col int) int {
		if col >= at {
			return col + by
		}
		return col
	}
	return func(e Editor) api.Reading {
		c := e.choices()
		c.cols = shift(c.cols, at+1, by)
		if e.Layout == roles.Records {
			c.shiftWeights(at+1, by)
		}
		if c.Columns != "" && (by > 0 || !slices.Contains(e.Cols, at)) {
			c.Columns = roles.ColumnsOption(lists.Map(e.namedCols(), moved))
		} else {
			c.Columns = ""
		}
		return c.options()
	}
}

// afterRow gives the options after some rows are inserted at a number, or one is removed from it (by −1).
func afterRow(at, by int) func(Editor) api.Reading {
	return func(e Editor) api.Reading {
		c := e.choices()
		c.rows = shift(c.rows, at, by)
		if e.Layout == roles.RecordsByColumn {
			c.shiftWeights(at, by)
		}
		return c.options()
	}
}

// statements lists the roles that options may have to state, from none to all.
var statements = [][]api.Role{
	nil,
	{api.RoleSize},
	{api.RoleLeast, api.RoleMost, api.RoleRowList, api.RoleColumnList},
	{api.RoleSkipped},
	{api.RoleNames, api.RoleSkipped},
	{api.RoleData},
	{api.RoleSize, api.RoleNames, api.RoleSkipped, api.RoleData, api.RoleLeast, api.RoleMost, api.RoleRowList, api.RoleColumnList},
}

// stating returns the Editor with options that name each row and column that has one of some roles.
func (e Editor) stating(stated []api.Role) Editor {
	if stated == nil {
		return e
	}
	c, g := e.choices(), e.Whole
	for first, i := 0, 0; i < g.Rows; i++ {
		role := e.RowRole(g.Row(i).Number)
		if i+1 < g.Rows && e.RowRole(g.Row(i+1).Number) == role {
			continue
		}
		if slices.Contains(stated, role) {
			c.rows = give(c.rows, role, g.Row(first).Number, g.Row(i).Number)
		}
		first = i + 1
	}
	for _, list := range g.Lists {
		if role := e.RowRole(list.Number); slices.Contains(stated, role) && roles.IsList(role) {
			c.rows = give(c.rows, role, list.Number, list.Number)
		}
	}
	for col := range e.Width {
		if role := e.ColRole(col); slices.Contains(stated, role) && (role != api.RoleSkipped || e.Layout == roles.Matrix && !e.Survey) {
			c.cols = give(c.cols, role, col+1, col+1)
		}
	}
	if slices.Contains(stated, api.RoleSize) {
		c.SizeLine = "no"
		if e.SizeRow > 0 {
			c.SizeLine = "yes"
		}
	}
	switch {
	case !slices.Contains(stated, api.RoleData):
	case e.Layout == roles.Matrix:
		c.Layout = "table"
	case e.Ticked:
		c.Layout = "ticks"
	case e.Layout == roles.ChoiceList:
		c.Layout = "choices"
	case e.Layout == roles.List || e.Layout == roles.Records:
		c.Columns = roles.ColumnsOption(e.namedCols())
	}
	e.Options = c.options()
	return e
}

// namedCols returns the columns as the option "columns" names them, which is twice for pairs in the other order.
func (e Editor) namedCols() []int {
	if len(e.Cols) == 1 && strings.Contains(e.Options.Columns, ",") {
		return slices.Repeat(e.Cols, 2)
	}
	return e.Cols
}
