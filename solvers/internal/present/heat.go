package present

import (
	"cmp"
	"math"
	"slices"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/limit"
)

// A Heat is a table as a heat map needs it. A large table is shown in blocks of cells.
type Heat struct {
	Rows int `json:"rows"`
	Cols int `json:"cols"`
	// BlockRows and BlockCols count the blocks down and across. In a small table a block is a cell.
	BlockRows int `json:"blockRows"`
	BlockCols int `json:"blockCols"`
	// Shades holds each block's place between Low (0) and High (100), row by row, or -1 if it is all forbidden.
	Shades []int  `json:"shades"`
	Low    string `json:"low"`
	High   string `json:"high"`
	// Cells holds each cell of a small table, with "" for a forbidden one.
	Cells []string `json:"cells,omitempty"`
}

// blocks returns into how many blocks, of about one size, n rows or columns are gathered.
func blocks(n int) int {
	const most = 170
	size := (n + most - 1) / most
	return (n + size - 1) / size
}

// NewHeat summarises a table.
func NewHeat(t exact.Matrix, notation exact.Notation) Heat {
	if t.IsList() {
		return NewListHeat(t, notation, t.Rows, t.Cols)
	}
	return heatOf(t, notation, t.Rows, t.Cols, func(h Heat, add func(i, j, cell int)) {
		// A few rows and columns of each block stand for it.
		down, across := max(1, t.Rows/h.BlockRows/3), max(1, t.Cols/h.BlockCols/3)
		for i := 0; i < t.Rows; i += down {
			for j := 0; j < t.Cols; j += across {
				add(i, j, i*t.Cols+j)
			}
		}
	})
}

// NewListHeat summarises every stored cell of a table, in a picture that may have more rows and columns.
func NewListHeat(cells exact.Matrix, notation exact.Notation, rows, cols int) Heat {
	return heatOf(cells, notation, rows, cols, func(_ Heat, add func(i, j, cell int)) {
		for k := range cells.Len() {
			at := cells.Place(k)
			add(at[0], at[1], k)
		}
	})
}

// heatOf makes a heat map from the cells that visit adds.
func heatOf(t exact.Matrix, notation exact.Notation, rows, cols int, visit func(Heat, func(i, j, cell int))) Heat {
	h := Heat{Rows: rows, Cols: cols, BlockRows: rows, BlockCols: cols}
	if rows*cols > limit.DetailCells {
		h.BlockRows, h.BlockCols = blocks(rows), blocks(cols)
	} else {
		h.Cells = make([]string, rows*cols)
	}
	// The scale leaves out a few outliers, so that one marker does not wash out the rest.
	sample := t.Sample(1000)
	slices.SortFunc(sample, func(a, b int) int { return cmp.Compare(t.Float(a), t.Float(b)) })
	var low, high float64
	if trim := len(sample) / 25; len(sample) > 0 {
		first, last := sample[trim], sample[len(sample)-1-trim]
		if t.Float(first) == t.Float(last) {
			first, last = sample[0], sample[len(sample)-1]
		}
		low, high = t.Float(first), t.Float(last)
		h.Low, h.High = notation.Brief(t.Number(first)), notation.Brief(t.Number(last))
		if t.Float(sample[0]) < low {
			h.Low = "≤ " + h.Low
		}
		if t.Float(sample[len(sample)-1]) > high {
			h.High = "≥ " + h.High
		}
	}
	sums, counts := make([]float64, h.BlockRows*h.BlockCols), make([]int, h.BlockRows*h.BlockCols)
	visit(h, func(i, j, cell int) {
		if !t.Cell(cell).IsNumber() {
			return
		}
		block := i*h.BlockRows/rows*h.BlockCols + j*h.BlockCols/cols
		counts[block]++
		if high > low {
			sums[block] += max(0, min(1, (t.Float(cell)-low)/(high-low)))
		}
		if h.Cells != nil {
			h.Cells[block] = notation.Brief(t.Number(cell))
		}
	})
	h.Shades = make([]int, len(sums))
	for block, sum := range sums {
		h.Shades[block] = -1
		if counts[block] > 0 {
			h.Shades[block] = int(math.Round(100 * sum / float64(counts[block])))
		}
	}
	return h
}
