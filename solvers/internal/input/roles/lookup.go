package roles

import (
	"math"
	"math/big"
	"slices"
	"strings"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/lists"
)

// This file says what became of each row and column of the whole grid.

var boundRoles = [2]api.Role{api.RoleLeast, api.RoleMost}

// IsBound reports whether a role is that of a margin of amounts.
func IsBound(role api.Role) bool { return role == api.RoleLeast || role == api.RoleMost }

// IsList reports whether a role is that of a list beside the table.
func IsList(role api.Role) bool { return role == api.RoleRowList || role == api.RoleColumnList }

// RowRole returns the role of the row with a number.
func (r *Roles) RowRole(number int) api.Role {
	i, isData := r.Find(number)
	switch {
	case r.Layout == RecordsByColumn && number == r.Weights:
		return api.RoleWeight
	case isData && r.Layout == RecordsByColumn:
		if k := slices.Index(r.FieldRows, i); k >= 0 {
			return []api.Role{api.RoleX, api.RoleY}[k]
		}
	case isData:
		return api.RoleData
	case number == r.SizeRow:
		return api.RoleSize
	case slices.Contains(r.headRows, number):
		return api.RoleNames
	case slices.Contains(r.Margins[grid.Rows][:], number):
		return boundRoles[slices.Index(r.Margins[grid.Rows][:], number)]
	}
	for side, list := range r.Lists {
		if list != nil && list.Rows.Has(number) {
			return []api.Role{api.RoleRowList, api.RoleColumnList}[side]
		}
	}
	return api.RoleSkipped
}

// ColRole returns the role of a column.
func (r *Roles) ColRole(col int) api.Role {
	k := slices.Index(r.Cols, col)
	switch {
	case slices.Contains(r.NameCols, col):
		return api.RoleNames
	case slices.Contains(r.Margins[grid.Cols][:], col+1):
		return boundRoles[slices.Index(r.Margins[grid.Cols][:], col+1)]
	case r.Layout == Records && col+1 == r.Weights:
		return api.RoleWeight
	case k < 0:
		return api.RoleSkipped
	case r.Layout == List || r.Layout == Triples:
		return []api.Role{api.RoleRowKey, api.RoleColKey, api.RoleValue}[k]
	case r.Layout == Records && len(r.Cols) == 2:
		return []api.Role{api.RoleX, api.RoleY}[k]
	}
	return api.RoleData
}

// CellRole returns what a cell should hold, given the roles of its row and its column.
func (r *Roles) CellRole(row, col api.Role) api.CellKind {
	switch {
	case row == api.RoleSize || IsList(row):
		return api.CellName
	case row == api.RoleSkipped || col == api.RoleSkipped || IsBound(row) && IsBound(col):
		return api.CellSkipped
	case row == api.RoleNames || col == api.RoleNames || col == api.RoleRowKey || col == api.RoleColKey || r.Layout == ChoiceList:
		return api.CellName
	}
	return api.CellNumber
}

// FieldAt returns the field that a row of the whole grid has in a column, if any. A header without a corner starts in the second.
func (r *Roles) FieldAt(row grid.Row, col int) (field int, ok bool) {
	switch row.Number {
	case r.cornerless:
		col--
	case r.Margins[grid.Rows][Most]:
		col += r.MarginShift
	}
	return row.First + col, 0 <= col && col < row.Width
}

// LeavesOut reports whether a row or a column that holds anything has no role.
func (r *Roles) LeavesOut() bool {
	for row := range r.Whole.Beside(r.Grid) {
		if r.RowRole(row.Number) == api.RoleSkipped && r.Whole.Used(row) > 0 {
			return true
		}
	}
	if slices.ContainsFunc(r.Whole.Lists, func(list grid.List) bool { return r.RowRole(list.Number) == api.RoleSkipped }) {
		return true
	}
	isData := lists.Invert(r.Cols, r.Width)
	for col := range r.Width {
		isSkipped := isData[col] < 0 && r.ColRole(col) == api.RoleSkipped
		if isSkipped && some(r.Rows, func(i int) bool { return r.KindAt(i, col) != number.Blank }) {
			return true
		}
	}
	return r.Layout == RecordsByColumn && r.Rows > len(r.FieldRows)+min(1, r.Weights)
}

// Caption returns what the text says of its cells outside them: a program's name for the table, the titles above it,
// and the heading of its names.
func (r *Roles) Caption() string {
	said := []string{r.Whole.Caption}
	for i := 0; i < min(r.Whole.Rows, grid.MarginRows) && r.Whole.Row(i).Number < r.Row(0).Number; i++ {
		if row := r.Whole.Row(i); r.RowRole(row.Number) == api.RoleSkipped && r.Kind(r.Lead(row)) == number.Word {
			said = append(said, r.lineOf(row).Of(r.Text))
		}
	}
	if len(r.NameCols) > 0 && r.Layout == Matrix {
		said = append(said, r.Heading(r.NameCols[0]))
	}
	return strings.Join(said, " ")
}

// LastNames counts the rows, and the columns, up to the last that holds names. Either is 0 if none does.
func (r *Roles) LastNames() (rows, cols int) {
	if len(r.headRows) > 0 {
		i, _ := r.Whole.Find(slices.Max(r.headRows))
		rows = i + 1
	}
	if len(r.NameCols) > 0 {
		cols = slices.Max(r.NameCols) + 1
	}
	return rows, cols
}

// Probabilities returns the first row that is left out and gives each column of data a probability, or nil.
// Rounded ones, such as three times 0.33, are scaled to add up to 1.
func (r *Roles) Probabilities() []*big.Rat {
	if r.Layout != Matrix || len(r.Cols) < 2 {
		return nil
	}
	for row := range r.Whole.Beside(r.Grid) {
		if r.RowRole(row.Number) != api.RoleSkipped {
			continue
		}
		var shares []*big.Rat
		for _, col := range r.Cols {
			if x := r.numberAt(row.Number, col+1); x >= 0 && x < 1 {
				field, _ := r.FieldAt(row, col)
				shares = append(shares, r.Cells.At(field))
			}
		}
		if sum := exact.Sum(shares); len(shares) == len(r.Cols) && math.Abs(exact.Float(sum)-1) < 0.0201 {
			return lists.Map(lists.Range(len(shares)), func(k int) *big.Rat { return exact.Quo(shares[k], sum) })
		}
	}
	return nil
}
