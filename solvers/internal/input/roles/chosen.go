package roles

import (
	"math"
	"slices"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/message"
)

// Choices are the roles that the user has given to rows, or to columns. If one has several, the earliest field counts.
type Choices struct {
	Skipped, Names Ranges
	// Amounts holds the row or column of the Least, and that of the Most.
	Amounts [2]Ranges
	Data    Ranges
	// Lists holds the rows that list a number for each row, and for each column.
	Lists [2]Ranges
	// Hidden holds what a workbook hides, until the user has said whether that counts.
	Hidden Ranges
}

func (c Choices) any() bool { return c.touches(0, math.MaxInt) }

// touches reports whether any row or column from one number to another has a role.
func (c Choices) touches(from, to int) bool {
	all := slices.Concat(c.Skipped, c.Names, c.Data, c.Amounts[Least], c.Amounts[Most], c.Lists[0], c.Lists[1])
	return slices.ContainsFunc(all, func(r [2]int) bool { return r[0] <= to && from <= r[1] })
}

func (c Choices) holdsAmounts(n int) bool {
	return c.Amounts[Least].Has(n) || c.Amounts[Most].Has(n)
}

// keeps reports whether the user has said that a row or a column holds numbers.
func (c Choices) keeps(n int) bool { return c.Data.Has(n) || c.holdsAmounts(n) }

// ChoicesOf returns the choices in some options.
func ChoicesOf(o api.Reading) (rows, cols Choices, err error) {
	parse := func(option, value string) Ranges {
		set, ok := ParseRanges(value)
		if !ok {
			err = message.New("option.lines", "option", option, "value", message.Clip(value)).BadRequest()
		}
		return set
	}
	rows = Choices{
		Skipped: parse("skipRows", o.SkipRows),
		Names:   parse("nameRows", o.NameRows),
		Amounts: [2]Ranges{parse("leastRows", o.LeastRows), parse("mostRows", o.MostRows)},
		Data:    parse("dataRows", o.DataRows),
		Lists:   [2]Ranges{parse("rowList", o.RowList), parse("columnList", o.ColumnList)},
		Hidden:  parse("hiddenRows", o.HiddenRows),
	}
	cols = Choices{
		Skipped: parse("skipCols", o.SkipCols),
		Names:   parse("nameCols", o.NameCols),
		Amounts: [2]Ranges{parse("leastCols", o.LeastCols), parse("mostCols", o.MostCols)},
		Data:    parse("dataCols", o.DataCols),
		Hidden:  parse("hiddenCols", o.HiddenCols),
	}
	return rows, cols, err
}

// overrules reports whether the user has already settled what a finding is about.
func (t table) overrules(f finding) bool {
	settled := func(col int) bool {
		return t.cols.keeps(col+1) || t.cols.Names.Has(col+1) && f.role != names
	}
	return !f.chosen && (t.rows.keeps(f.row) || f.role != data && slices.ContainsFunc(f.cols, settled))
}

// leadingRowsLeftOut is rowsLeftOut for those at the top, which may hide a size.
func leadingRowsLeftOut(t table) (findings []finding, err error) {
	next := 0
	for _, r := range t.rows.Skipped {
		if next < t.Rows && r[0] <= t.Row(next).Number && t.Row(next).Number <= r[1] {
			findings = append(findings, finding{role: leftOut, row: r[0], through: r[1], chosen: true})
			next = t.Rows - t.Without(0, r[1]).Rows
		}
	}
	return findings, nil
}

// rowsLeftOut takes the user's word for the rows to leave out.
func rowsLeftOut(t table) (findings []finding, err error) {
	for _, r := range t.rows.Skipped {
		findings = append(findings, finding{role: leftOut, row: r[0], through: r[1], chosen: true})
	}
	return findings, nil
}

// rowsOfNames takes the user's word for the header. What stands above it without a full row of numbers is a title.
func rowsOfNames(t table) (findings []finding, err error) {
	var headers []finding
	for _, r := range t.rows.Names {
		for n := r[0]; n <= r[1] && n < r[0]+grid.MarginRows; n++ {
			if _, ok := t.Find(n); ok {
				headers = append(headers, finding{role: names, row: n, chosen: true})
			}
		}
	}
	for i := 0; headers != nil && t.Row(i).Number < headers[0].row && i < grid.MarginRows; i++ {
		if row := t.Row(i); !t.isFull(row) || t.tally(row, 0)[number.Word] > 0 {
			findings = append(findings, t.skip(i))
		}
	}
	return append(findings, headers...), nil
}

// columnsLeftOut takes the user's word for the columns to leave out, where a size has made the columns.
func columnsLeftOut(t table) ([]finding, error) {
	return chosenColumns(t, t.cols.Skipped, leftOut)
}

// columnsOfNames takes the user's word for the columns that name the rows.
func columnsOfNames(t table) ([]finding, error) { return chosenColumns(t, t.cols.Names, names) }

func chosenColumns(t table, chosen Ranges, as role) ([]finding, error) {
	cols := where(t.Cols, func(col int) bool { return chosen.Has(col + 1) })
	if len(cols) == 0 {
		return nil, nil
	}
	return found(finding{role: as, cols: cols, chosen: true})
}
