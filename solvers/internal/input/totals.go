package input

import (
	"math/big"

	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/message"
)

// dropTotals leaves out a last row and a last column that are named like "Total", or alone have no name,
// and hold the sums.
func (f *frame) dropTotals() {
	if f.options.Totals == "no" {
		return
	}
	rows, cols := f.rows, f.cols
	rowName, colName := f.rowName(rows-1), f.heading(cols[len(cols)-1])
	lastRow := rows > 1 && totalNames.within(rowName) || rows > 2 && rowName == "" && f.rowName(rows-2) != ""
	lastCol := len(cols) > 1 && totalNames.within(colName) || len(cols) > 2 && colName == "" && f.heading(cols[len(cols)-2]) != ""
	lastCol = lastCol && !f.goal.Points
	// The corner where both meet may hold anything.
	if lastRow {
		rows--
	}
	if lastCol {
		cols = cols[:len(cols)-1]
	}
	if lastRow && f.isTotal(rowName, len(cols), rows, func(line, k int) int { return f.at(k, cols[line]) }) {
		f.rows--
	}
	if lastCol && f.isTotal(colName, rows, len(cols), func(line, k int) int { return f.at(line, f.cols[k]) }) {
		f.cols = cols
	}
}

// isTotal decides whether field n of each of some lines is the sum of the fields before it, and says so.
func (f *frame) isTotal(name string, lines, n int, index func(line, k int) int) bool {
	cells, sums := f.sheet.cells, true
	for line := 0; line < lines && sums; line++ {
		sum := new(big.Rat)
		for k := range n {
			// A denominator past the limit is refused later, and would make the sum slow.
			if x := cells.At(index(line, k)); x != nil && sum.Denom().BitLen() <= limit.DenominatorBits {
				sum.Add(sum, x)
			}
		}
		total := cells.At(index(line, n))
		sums = total == nil && name != "" || total != nil && total.Cmp(sum) == 0
	}
	switch {
	case name == "" && sums:
		f.note(message.New("doubt.unnamedTotals").Or("totals", "no"))
	case name == "":
	case sums || f.options.Totals == "yes":
		f.note(message.New("doubt.totals", "name", message.Clip(name)).Or("totals", "no"))
		return true
	default:
		f.note(message.New("doubt.notTotals", "name", message.Clip(name)).Or("totals", "yes"))
	}
	return sums
}
