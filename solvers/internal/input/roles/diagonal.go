package roles

import (
	"math/big"
	"slices"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/message"
)

// diagonal finds what the diagonal of a square table stands for. In a table of distances it is no cost, and so
// forbidden. Where nothing may be forbidden and it is empty, it is the even result of opposite cells that add up alike.
func diagonal(t table) ([]finding, error) {
	forbidden := finding{diagonal: new(grid.Encode(number.Mark, source.Span{}))}
	every := func(holds func(k, field int) bool) bool {
		for k, col := range t.Cols {
			if !holds(k, t.Field(k, col)) {
				return false
			}
		}
		return true
	}
	switch {
	case t.Rows != len(t.Cols) || t.Rows < 2 || t.options.Diagonal == "kept":
	case !t.goal.Forbidden:
		isEmpty := func(_, field int) bool { return t.Kind(field) == number.Blank || t.Kind(field) == number.Mark }
		if t.options.Blank != "zero" && t.options.Dash != "zero" && every(isEmpty) {
			return t.evenDiagonal(), nil
		}
	case t.options.Diagonal == "forbidden":
		return found(forbidden)
	case t.Distances:
		forbidden.note = message.New("doubt.diagonal").Or("diagonal", "kept")
		return found(forbidden)
	case t.Rows > 2 && t.Head != nil && every(func(k, field int) bool {
		return t.Cells.Cell(field) == exact.Cell{} && t.RowName(k) == t.Heading(t.Cols[k])
	}):
		return found(finding{note: message.New("doubt.zeroDiagonal").Or("diagonal", "forbidden")})
	}
	return nil, nil
}

// evenDiagonal returns half of what opposite cells add up to. Rates may miss their 1 or 100 by rounding or draws.
func (t table) evenDiagonal() []finding {
	var low, high *big.Rat
	for i := range t.Rows {
		for j := range i {
			a, b := t.Cells.At(t.Field(i, t.Cols[j])), t.Cells.At(t.Field(j, t.Cols[i]))
			if a == nil || b == nil {
				return nil
			}
			total := a.Add(a, b)
			if low == nil || total.Cmp(low) < 0 {
				low = total
			}
			if high == nil || total.Cmp(high) > 0 {
				high = total
			}
		}
	}
	for _, whole := range []int{1, 100} {
		if l, h := exact.Float(low)/float64(whole), exact.Float(high)/float64(whole); l > 0.975 && h < 1.025 {
			low, high = exact.Int(whole), exact.Int(whole)
		}
	}
	// Any two cells have a sum, so a 2 × 2 table needs one of the usual ones.
	if low.Cmp(high) != 0 || t.Rows == 2 && !slices.Contains([]string{"0", "1", "100"}, low.RatString()) {
		return nil
	}
	even := exact.Quo(low, exact.Int(2))
	return []finding{{diagonal: new(t.Cells.Encode(even)), note: message.New("note.even", "value", even)}}
}
