package grid

import (
	"math/big"

	"saddle/solvers/internal/input/number"
)

// Reworded returns the grid with values in place of the words in some fields. A word whose value is nil becomes a mark.
func (g *Grid) Reworded(fields []int, value func(word string) *big.Rat) *Grid {
	other := *g
	other.Written, other.Cells = g.Cells, g.Cells.Sibling(g.Cells.Len())
	for field := range g.Cells.Len() {
		other.Cells.Append(g.Cells.Cell(field))
	}
	for _, field := range fields {
		cell := Encode(number.Mark, g.Span(field))
		if x := value(g.Name(field)); x != nil {
			cell = other.Cells.Encode(x)
		}
		other.Counts[g.Kind(field)]--
		other.Counts[KindOf(cell)]++
		other.Cells.Set(field, cell)
	}
	return &other
}

// IsWorded reports whether a field is a word that stands for a cell.
func (g *Grid) IsWorded(field int) bool {
	return g.Written != nil && g.Written.Cell(field) != g.Cells.Cell(field)
}
