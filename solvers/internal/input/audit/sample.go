package audit

import (
	"math"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/grid"
)

const (
	// across bounds the cells of a row or a column that are looked at. So many leave no doubt of any pattern.
	across = 16
	// longest bounds the rows or columns of a side that are looked at. Nobody keeps totals in a longer sheet.
	longest = 5000
	// Of a table that has no names and more than bareCells, only the first few rows and columns can be other than data.
	bareCells, bareSample = 10_000, 16
	// compared bounds the others that a row or a column is compared with, one by one.
	compared = 64
)

// A vector is the first cells of a row or a column, as floats. A cell without a number is NaN.
type vector struct {
	number int
	cells  []float64
	stats
}

// A sample holds the vectors of one side that are looked at.
type sample struct {
	side int
	// used lists those that are data. skipped lists the first that the user left out, which a total may still include.
	used, skipped []vector
	hasAllVectors bool // used has every row, or every column, of the data
	hasAllCells   bool // no vector is cut short
}

// stats sums up some numbers. unit is the place value of the last digit that any of them shows.
type stats struct {
	count                int
	sum, low, high, unit float64
}

var noStats = stats{low: math.Inf(1), high: math.Inf(-1), unit: 1}

func (s stats) and(other stats) stats {
	return stats{s.count + other.count, s.sum + other.sum, min(s.low, other.low), max(s.high, other.high), min(s.unit, other.unit)}
}

func (s stats) with(x, unit float64) stats {
	if math.IsNaN(x) {
		return s
	}
	return s.and(stats{1, x, x, x, unit})
}

// spread returns how many different numbers fit in the range.
func (s stats) spread() float64 { return (s.high-s.low)/s.unit + 1 }

// numberAt returns the number in a row's column and the place value of its last digit, or NaN.
func (r Reading) numberAt(row grid.Row, col int) (x, unit float64) {
	g, field := r.Whole, row.First+col
	if col >= row.Width || !g.Cells.Cell(field).IsNumber() || g.IsWorded(field) {
		return math.NaN(), 1
	}
	switch c := g.Cells.Cell(field); {
	case c.Form == 0:
		return float64(c.Word), 1
	case c.Form < 0:
		unit = math.Pow10(int(c.Form))
		return float64(c.Word) * unit, unit
	}
	return exact.Float(g.Cells.At(field)), 1e-12 // a fraction or a long number, which is not rounded
}

// row returns a row's cells in the first n columns of data, and column a column's in the first n rows.
func (r Reading) row(row grid.Row, n int) vector {
	v := vector{row.Number, make([]float64, min(n, len(r.Cols))), noStats}
	for k := range v.cells {
		x, unit := r.numberAt(row, r.Cols[k])
		v.cells[k], v.stats = x, v.with(x, unit)
	}
	return v
}

func (r Reading) column(col, n int) vector {
	v := vector{col + 1, make([]float64, min(n, r.Data.Rows)), noStats}
	for k := range v.cells {
		x, unit := r.numberAt(r.Data.Row(k), col)
		v.cells[k], v.stats = x, v.with(x, unit)
	}
	return v
}

func (r Reading) size(side int) int { return [2]int{r.Data.Rows, len(r.Cols)}[side] }

// at returns the first n cells of the kth row or column of data.
func (r Reading) at(side, k, n int) vector {
	if side == grid.Rows {
		return r.row(r.Data.Row(k), n)
	}
	return r.column(r.Cols[k], n)
}

func (r Reading) isBare() bool { return r.Named == [2]bool{} }

func (r Reading) sampleOf(side int) sample {
	n := r.size(side)
	if n > longest || r.isBare() && r.size(grid.Rows)*r.size(grid.Cols) > bareCells {
		n = min(n, bareSample)
	}
	s := sample{side: side, hasAllVectors: n == r.size(side), hasAllCells: r.size(1-side) <= across}
	for k := range n {
		s.used = append(s.used, r.at(side, k, across))
	}
	for _, v := range r.leftOut(side) {
		if len(s.skipped) < compared && r.Chosen(side, v.number) {
			s.skipped = append(s.skipped, v)
		}
	}
	return s
}

// leftOut returns the first rows or columns that have no role.
func (r Reading) leftOut(side int) (vectors []vector) {
	if side == grid.Rows {
		for row := range r.Whole.Beside(r.Data) {
			if len(vectors) < longest && r.Role(grid.Rows, row.Number) == api.RoleSkipped {
				vectors = append(vectors, r.row(row, across))
			}
		}
		return vectors
	}
	for col, next := 0, 0; col < r.Width && len(vectors) < compared; col++ {
		if next < len(r.Cols) && r.Cols[next] == col { // which spares asking about each column of a wide table
			next++
		} else if r.Role(grid.Cols, col+1) == api.RoleSkipped {
			vectors = append(vectors, r.column(col, across))
		}
	}
	return vectors
}

// crossing returns, for each place along some vectors, the stats of their cells there, added to earlier ones if there are any.
func crossing(vectors []vector, n int, earlier []stats) []stats {
	all := make([]stats, n)
	for k := range all {
		all[k] = noStats
		if earlier != nil {
			all[k] = earlier[k]
		}
		for _, v := range vectors {
			all[k] = all[k].with(v.cells[k], v.unit)
		}
	}
	return all
}

func overall(vectors []vector) stats {
	s := noStats
	for _, v := range vectors {
		s = s.and(v.stats)
	}
	return s
}
