package roles

import (
	"math/big"

	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/message"
)

// totals finds a last row and a last column that are named like "Total", or alone have no name, and hold the sums.
func totals(t table) (findings []finding, err error) {
	if t.options.Totals == "no" {
		return nil, nil
	}
	rows, cols := t.Rows, len(t.Cols)
	rowName, colName := t.RowName(rows-1), t.Heading(t.Cols[cols-1])
	lastRow := rows > 1 && totalNames.Within(rowName) || rows > 2 && rowName == "" && t.RowName(rows-2) != ""
	lastCol := cols > 1 && totalNames.Within(colName) || cols > 2 && colName == "" && t.Heading(t.Cols[cols-2]) != ""
	lastCol = lastCol && t.Layout == Matrix
	// The corner where both meet may hold anything.
	if lastRow {
		rows--
	}
	if lastCol {
		cols--
	}
	if lastRow {
		f := t.total(rowName, cols, rows, func(line, k int) int { return t.Field(k, t.Cols[line]) })
		f.row = t.Row(rows).Number
		findings = append(findings, f)
	}
	if lastCol {
		f := t.total(colName, rows, cols, func(line, k int) int { return t.Field(line, t.Cols[k]) })
		f.cols = t.Cols[cols:]
		findings = append(findings, f)
	}
	return findings, nil
}

// listTotal finds a last line of a list that is named like "Total", and names no column.
func listTotal(t table) ([]finding, error) {
	last := t.Rows - 1
	name := t.Name(t.Field(last, t.Cols[0]))
	if last == 0 || t.options.Totals == "no" || !totalNames.Within(name) || t.Kind(t.Field(last, t.Cols[1])) != number.Blank {
		return nil, nil
	}
	f := t.total(name, 1, last, func(_, k int) int { return t.Field(k, t.Cols[2]) })
	f.row = t.Row(last).Number
	return found(f)
}

// total decides whether field n of each of some lines is the sum of the fields before it.
func (t table) total(name string, lines, n int, field func(line, k int) int) finding {
	sums := true
	for line := 0; line < lines && sums; line++ {
		sum := new(big.Rat)
		for k := range n {
			// A denominator past the limit is refused later, and would make the sum slow.
			if x := t.Cells.At(field(line, k)); x != nil && sum.Denom().BitLen() <= limit.DenominatorBits {
				sum.Add(sum, x)
			}
		}
		total := t.Cells.At(field(line, n))
		sums = total == nil && name != "" || total != nil && total.Cmp(sum) == 0
	}
	switch {
	case name == "" && sums:
		return finding{role: leftOut, note: message.New("doubt.unnamedTotals").Or("totals", "no")}
	case name == "":
		return finding{}
	case sums || t.options.Totals == "yes":
		return finding{role: leftOut, note: message.New("doubt.totals", "name", message.Clip(name)).Or("totals", "no")}
	}
	return finding{note: message.New("doubt.notTotals", "name", message.Clip(name)).Or("totals", "yes")}
}
