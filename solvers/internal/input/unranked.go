package input

import (
	"math"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
)

// AllowUnranked gives a cost to every cell of ranked choices that is blank, and returns it. A cell that is marked stays forbidden.
// The amounts must be set by now, since they may add rows or columns.
//
// The cost is so bad that the best plan has the fewest such cells: one plan turns into another along cycles,
// and a cycle passes each column once, where it exchanges one rank for another.
func (in *Input) AllowUnranked() (cost int64, err error) {
	ranks, rows, cols := in.Freeze(), in.count(grid.Rows), in.count(grid.Cols)
	if rows*cols > in.Goal.Most {
		return 0, in.Goal.TooMany().Or("unranked", "").Err()
	}
	cells, highest := in.Cells.Sibling(rows*cols), 1.0
	for k := range ranks.Len() {
		if ranks.Cell(k).IsNumber() {
			highest = max(highest, math.Abs(ranks.Float(k)))
		}
	}
	cost = 100
	for float64(cost) <= min(2*highest*float64(cols), 1e17) {
		cost *= 10
	}
	if in.Goal.Largest {
		cost = -cost
	}
	for range rows * cols {
		cells.Append(exact.Cell{Word: cost})
	}
	for k := range ranks.Len() {
		if c, at := in.Cells.Cell(k), ranks.Place(k); c.IsNumber() || grid.KindOf(c) == number.Mark {
			cells.Set(at[0]*cols+at[1], c)
		}
	}
	if rows != in.Rows || cols != in.Cols {
		in.Layout = nil
	}
	in.Table = exact.Table{Rows: rows, Cols: cols, Cells: cells}
	return cost, in.Finalize()
}
