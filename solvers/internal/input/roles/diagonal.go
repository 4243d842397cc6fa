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

// diagonal finds what the diagonal of a square table stands for. In a table of distances it is no cost, and so is forbidden.
// In a game, an empty diagonal is an even result: half of what opposite cells add up to, as in a table of win rates.
func diagonal(t table) ([]finding, error) {
	if t.Rows != len(t.Cols) || t.Rows < 2 || t.Options.Diagonal == "kept" {
		return nil, nil
	}
	forbidden := asDiagonal(grid.Encode(number.Mark, source.Span{}))
	isEmpty := func(k int) bool {
		return t.KindAt(k, t.Cols[k]) == number.Blank || t.KindAt(k, t.Cols[k]) == number.Mark
	}
	isZeroToItself := func(k int) bool {
		return t.Cells.Cell(t.Field(k, t.Cols[k])) == exact.Cell{} && t.RowName(k) == t.Heading(t.Cols[k])
	}
	switch {
	case !t.goal.Forbidden:
		if t.Options.Blank != "zero" && t.Options.Dash != "zero" && every(t.Rows, isEmpty) {
			return t.evenDiagonal(), nil
		}
	case t.Options.Diagonal == "forbidden":
		return found(forbidden)
	case t.Distances:
		forbidden.note = message.New("note.diagonal").Or("diagonal", "kept")
		return found(forbidden)
	case t.Rows > 2 && t.Head != nil && every(t.Rows, isZeroToItself):
		return found(finding{note: message.New("ask.diagonal").Asking(message.Offer{"diagonal": "forbidden"}, message.Offer{"diagonal": "kept"})})
	}
	return nil, nil
}

// asDiagonal returns the finding that every field of the diagonal stands for a cell.
func asDiagonal(cell exact.Cell) finding {
	return finding{amend: func(r *Roles) { r.Diagonal = &cell }}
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
	f := asDiagonal(t.Cells.Encode(even))
	f.note = message.New("note.even", "value", even)
	return []finding{f}
}
