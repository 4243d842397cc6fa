package roles

import (
	"math"
	"math/big"
	"slices"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/lists"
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
		forbidden.note = message.New("note.diagonal").Or("diagonal", "kept")
		return found(forbidden)
	case t.Rows > 2 && t.Head != nil && every(func(k, field int) bool {
		return t.Cells.Cell(field) == exact.Cell{} && t.RowName(k) == t.Heading(t.Cols[k])
	}):
		return found(finding{note: message.New("ask.diagonal").Asking(message.Offer{"diagonal": "forbidden"}, message.Offer{"diagonal": "kept"})})
	}
	return nil, nil
}

// evenDiagonal returns half of what most opposite cells add up to. Rates may miss their 1 or 100 by rounding or draws.
func (t table) evenDiagonal() []finding {
	var sums []*big.Rat
	for i := range min(t.Rows, smallSample) {
		for j := range i {
			a, b := t.Cells.At(t.Field(i, t.Cols[j])), t.Cells.At(t.Field(j, t.Cols[i]))
			if a == nil || b == nil {
				return nil
			}
			sum := exact.Add(a, b)
			for _, whole := range []int{1, 100} {
				if math.Abs(exact.Float(sum)/float64(whole)-1) < 0.025 {
					sum = exact.Int(whole)
				}
			}
			sums = append(sums, sum)
		}
	}
	slices.SortStableFunc(sums, (*big.Rat).Cmp)
	median := sums[len(sums)/2]
	agreeing := len(lists.Where(len(sums), func(k int) bool { return sums[k].Cmp(median) == 0 }))
	// A few sums may agree by chance, so unless all of several do, it must be one of the usual ones.
	usual := slices.Contains([]string{"0", "1", "100"}, median.RatString())
	if 2*agreeing <= len(sums) || !usual && (agreeing < len(sums) || t.Rows == 2) {
		return nil
	}
	even := exact.Quo(median, exact.Int(2))
	return []finding{{diagonal: new(t.Cells.Encode(even)), note: message.New("note.even", "value", even)}}
}
