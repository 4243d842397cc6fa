// Package view shows a window of a grid with its roles, as a spreadsheet would.
package view

import (
	"cmp"
	"slices"

	"saddle/internal/option"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/input/goal"
	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/roles"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/limit"
)

// Of returns a window of the table, and how the whole was read.
//
// It takes time in proportion to the window.
func Of(r *roles.Roles, want goal.Goal, options api.Reading, w api.Window) api.TableView {
	v := api.TableView{Lines: []api.TableRow{}, Columns: []api.TableColumn{}, RowRoles: []api.Role{}, ColRoles: []api.Role{}}
	v.Reading = inEffect(r, want, options)
	if r == nil {
		return v
	}
	g := r.Whole
	v.Rows, v.Cols = g.Rows+len(g.Lists), r.Width
	for _, list := range g.Lists {
		v.Cols = max(v.Cols, len(list.Items))
	}
	v.RowRoles, v.ColRoles = offeredRoles(r, want, options)
	v.Editable = !g.Scattered && len(g.Text) <= limit.EditableBytes
	v.Resizable = v.Editable && r.Layout != roles.Triples

	v.NameRow, v.NameCol = r.LastNames()
	from := max(0, w.Col)
	for col := from; col < min(v.Cols, from+min(w.Cols, limit.WindowSide)); col++ {
		column := api.TableColumn{Number: col + 1, Role: r.ColRole(col)}
		if col < len(g.Header) {
			column.Label = g.Header[col]
		} else {
			column.Name = r.Heading(col)
		}
		v.Columns = append(v.Columns, column)
	}
	from = max(0, w.Row)
	for i := from; i < min(v.Rows, from+min(w.Rows, limit.WindowSide)); i++ {
		if i >= g.Rows {
			v.Lines = append(v.Lines, listRow(r, g.Lists[i-g.Rows], v.Columns))
			continue
		}
		row := g.Row(i)
		shown := api.TableRow{Number: row.Number, Role: r.RowRole(row.Number), Cells: []api.TableCell{}}
		if r.Labelled {
			shown.Label = source.Unescape(g.Bare(g.Labels[row.Number-1]))
		}
		if field, ok := r.FieldAt(row, v.NameCol-1); ok {
			shown.Name = g.Name(field)
		}
		for _, column := range v.Columns {
			cell := api.TableCell{Kind: api.CellAbsent}
			if field, ok := r.FieldAt(row, column.Number-1); ok {
				cell = api.TableCell{Text: g.Name(field), Kind: kindOf(r, want, options, field, shown, column)}
			}
			shown.Cells = append(shown.Cells, cell)
		}
		v.Lines = append(v.Lines, shown)
	}
	return v
}

// listRow shows a list that stands beside the table as one more row.
func listRow(r *roles.Roles, list grid.List, columns []api.TableColumn) api.TableRow {
	shown := api.TableRow{Number: list.Number, Role: r.RowRole(list.Number), Label: list.Label, Cells: []api.TableCell{}}
	for _, column := range columns {
		cell := api.TableCell{Kind: api.CellAbsent}
		if column.Number <= len(list.Items) {
			cell = api.TableCell{Text: list.Items[column.Number-1].Of(r.Text), Kind: api.CellSkipped}
		}
		if cell.Text != "" && roles.IsList(shown.Role) {
			cell.Kind = api.CellNumber
		}
		shown.Cells = append(shown.Cells, cell)
	}
	return shown
}

func kindOf(r *roles.Roles, want goal.Goal, options api.Reading, field int, row api.TableRow, col api.TableColumn) api.CellKind {
	if roles.IsList(row.Role) && r.Kind(field) == number.Number {
		return api.CellNumber
	}
	if kind := r.CellRole(row.Role, col.Role); kind != api.CellNumber {
		return kind
	}
	kind := r.Kind(field)
	if i, _ := r.Find(row.Number); r.Diagonal != nil && row.Role == api.RoleData && r.Cols[i] == col.Number-1 {
		kind = grid.KindOf(*r.Diagonal)
	} else if r.IsConflict(i) {
		kind = number.Mark
	}
	isAmount := roles.IsBound(row.Role) || roles.IsBound(col.Role) || row.Role == api.RoleWeight || col.Role == api.RoleWeight
	switch {
	case r.IsUnknown(field),
		r.Second != nil && want.HasPayoffs() && !r.IsPair(field),
		isAmount && (kind != number.Number || r.IsWorded(field) || r.Cells.At(field).Sign() < 0):
		return api.CellInvalid
	case kind == number.Number, kind == number.Blank && options.Blank == "zero",
		kind == number.Mark && options.Dash == "zero" && number.IsDash(r.Name(field)):
		return api.CellNumber
	case want.Forbidden && (kind == number.Blank || kind == number.Mark):
		return api.CellForbidden
	}
	return api.CellInvalid
}

// offeredRoles returns the roles that the user may give to a row, and to a column.
func offeredRoles(r *roles.Roles, want goal.Goal, options api.Reading) (rows, cols []api.Role) {
	rows, cols = []api.Role{api.RoleData, api.RoleNames, api.RoleSkipped}, colRoles(r, want, options)
	if want.KnowsAllocations() && r.Layout == roles.Matrix && options.Layout != "list" {
		rows, cols = append(rows, api.RoleMost, api.RoleLeast), append(cols, api.RoleMost, api.RoleLeast)
	}
	if want.KnowsAllocations() {
		rows = append(rows, api.RoleRowList, api.RoleColumnList)
	} else if want.Weights && r.Layout == roles.Records {
		rows = append(rows, api.RoleRowList)
	}
	switch {
	case want.Weights && r.Layout == roles.RecordsByColumn:
		rows = append(rows, api.RoleWeight)
	case want.Weights:
		cols = slices.Insert(cols, len(want.Fields), api.RoleWeight)
	}
	return rows, cols
}

func colRoles(r *roles.Roles, want goal.Goal, options api.Reading) []api.Role {
	switch {
	case r.Layout == roles.Triples:
		return []api.Role{}
	case r.Layout == roles.List || want.Shape != goal.Records && options.Layout == "list":
		return []api.Role{api.RoleRowKey, api.RoleColKey, api.RoleValue}
	case r.Layout == roles.Records:
		return []api.Role{api.RoleX, api.RoleY, api.RoleNames, api.RoleSkipped}
	}
	return []api.Role{api.RoleData, api.RoleNames, api.RoleSkipped}
}

// inEffect returns the options that need a control, each with the value that it has or would be read by.
func inEffect(r *roles.Roles, want goal.Goal, chosen api.Reading) api.Reading {
	found := api.Reading{Separator: "space", Comma: "separator"}
	if want.Shape == goal.Matrix {
		found.Layout = "table"
	}
	if want.Forbidden {
		found.Blank = "forbidden"
	}
	if r != nil {
		found.Separator = r.Separator
		switch {
		case r.Second != nil && want.Shape != goal.Records:
			found.Comma = "pair"
		case r.Style == number.DecimalComma:
			found.Comma = "decimal"
		case r.Format&number.Grouped != 0 || r.Separator != "comma" && r.Separator != "":
			found.Comma = "thousands"
		}
		if r.Layout == roles.List || r.Layout == roles.Triples {
			found.Layout = "list"
		}
		if r.Layout == roles.ChoiceList {
			found.Layout, found.Blank = "choices", ""
		}
		if r.Ticked {
			found.Layout = "ticks"
		}
		if want.Forbidden && r.Whole.Counts[number.Mark] > 0 {
			found.Dash = "forbidden"
		}
		if want.Forbidden && r.Diagonal != nil {
			found.Diagonal = "forbidden"
		} else if want.Forbidden && r.Layout == roles.Matrix && r.Rows == len(r.Cols) {
			found.Diagonal = "kept"
		}
	}
	defaults := option.Of(&found)
	for k, o := range option.Of(&chosen) {
		*o.Value = cmp.Or(*o.Value, *defaults[k].Value)
	}
	return chosen
}

// Stack returns a window of two tables, one above the other, from a window of each. Neither can be resized alone.
func Stack(top, bottom api.TableView) api.TableView {
	v := top
	v.Rows, v.Lines, v.Resizable = top.Rows+bottom.Rows, append(v.Lines, bottom.Lines...), false
	if bottom.Cols > top.Cols {
		v.Cols, v.Columns = bottom.Cols, bottom.Columns
	}
	for i := range v.Lines {
		for shown := &v.Lines[i]; len(shown.Cells) < len(v.Columns); {
			shown.Cells = append(shown.Cells, api.TableCell{Kind: api.CellAbsent})
		}
	}
	return v
}
