package audit

import (
	"math"
	"slices"

	"saddle/solvers/internal/input/grid"
)

// likeAmounts objects to making amounts up while two rows or columns at the table's edges look like supplies and demands.
// They do if they balance, if they are larger than every cell, or if the corner between them holds no cell.
func (r Reading) likeAmounts() (all []Objection) {
	rows, cols := r.size(grid.Rows), r.size(grid.Cols)
	lacks := func(side int) bool { return r.Open[side] || r.Given[side] }
	if r.Shape != Numbers || !lacks(grid.Rows) || !lacks(grid.Cols) || rows < 2 || cols < 2 {
		return nil
	}
	for _, corner := range [][2]int{{rows - 1, cols - 1}, {0, 0}} {
		row, col := r.at(grid.Rows, corner[grid.Rows], cols), r.at(grid.Cols, corner[grid.Cols], rows)
		if r.Chosen(grid.Rows, row.number) || r.Chosen(grid.Cols, col.number) {
			continue
		}
		x, cells := row.cells[corner[grid.Cols]], r.cellsBeside([]int{corner[grid.Rows]}, corner[grid.Cols])
		supplies, demands := col.without(corner[grid.Rows]), row.without(corner[grid.Cols])
		chance := chanceOfAmounts(supplies, demands, cells)
		switch isFull := cells.count == min(rows-1, across)*min(cols-1, across); {
		case chance == noMatch:
			continue
		case math.IsNaN(x) && isFull:
			chance *= Noteworthy / float64(rows*cols)
			// People who write names leave just that cell blank far more often for amounts than to forbid it.
			if r.Named[grid.Rows] && r.Data.TextAt(corner[grid.Rows], col.number-1) == "" && !r.InSeries(grid.Rows, row.number) {
				chance = min(chance, Unlikely/2)
			}
		case x == supplies.sum && supplies.count > 1 || x == demands.sum && demands.count > 1:
			chance /= supplies.and(demands.stats).spread()
		case x == 0 && cells.low > 0:
			chance /= float64(rows * cols)
		}
		all = append(all, Objection{Margins, [2][]int{{row.number}, {col.number}}, chance})
	}
	if rows == cols+2 && !r.Named[grid.Cols] { // a square table, and a row for each side's amounts
		for _, pair := range [][]int{{0, rows - 1}, {0, 1}, {rows - 2, rows - 1}} {
			a, b := r.at(grid.Rows, pair[0], cols), r.at(grid.Rows, pair[1], cols)
			if !r.Chosen(grid.Rows, a.number) && !r.Chosen(grid.Rows, b.number) {
				all = append(all, about(Lists, grid.Rows, chanceOfAmounts(a, b, r.cellsBeside(pair, -1)), a.number, b.number))
			}
		}
	}
	least := Noteworthy
	if r.Given == [2]bool{true, true} { // nothing is made up, so it takes more evidence
		least = Unlikely
	}
	return slices.DeleteFunc(all, func(o Objection) bool { return o.Chance >= least })
}

// without returns a vector without one of its cells.
func (v vector) without(place int) vector {
	rest := vector{v.number, slices.Delete(slices.Clone(v.cells), place, place+1), noStats}
	for _, x := range rest.cells {
		rest.stats = rest.with(x, v.unit)
	}
	return rest
}

// cellsBeside sums up the first cells outside some rows and a column.
func (r Reading) cellsBeside(rows []int, col int) stats {
	cells := noStats
	for i, seen := 0, 0; i < r.size(grid.Rows) && seen < across; i++ {
		if slices.Contains(rows, i) {
			continue
		}
		row := r.at(grid.Rows, i, across+1)
		if col >= 0 {
			row = row.without(min(col, len(row.cells)-1))
		}
		cells, seen = cells.and(row.stats), seen+1
	}
	return cells
}

// chanceOfAmounts returns the chance that two vectors of cells would look so much like amounts; or noMatch if they cannot be amounts.
func chanceOfAmounts(a, b vector, cells stats) float64 {
	both := a.and(b.stats)
	// The edges of a table of distances balance because it is symmetric.
	if both.count < len(a.cells)+len(b.cells) || both.low < 0 || both.high == 0 || slices.Equal(a.cells, b.cells) {
		return noMatch
	}
	chance := 1.0
	if math.Abs(a.sum-b.sum) <= 1e-12*a.sum {
		chance /= (max(both.high, cells.high)-min(both.low, cells.low))/both.unit + 1
	}
	if both.low > cells.high {
		// A whole column may well be larger than the rest, so each of the two must be evidence by itself.
		chance *= math.Pow(chanceBeyond(min(a.count, b.count), cells.count), 2)
	}
	return chance
}
