package explain

import (
	"iter"
	"slices"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/fast"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/present"
)

// unique looks for another optimum. The optima are the full matchings of tight cells that use every row and column
// with a non-zero potential, and of these it asks for the one that shares the fewest cells with ours.
func unique(p Problem, s Solution, _ api.Request, _ api.Progress) (any, error) {
	if s.Violator != nil {
		return present.Refuse(message.New("assignment.needsFull")), nil
	}
	t := p.table
	tight := t.Blank()
	for k := range p.nearlyTight(s, 0) {
		i, j := t.Place(k)[0], t.Place(k)[1]
		if exact.Cmp(t.Number(k), exact.Add(s.Row[i], s.Col[j])) != 0 {
			continue
		}
		var cost int64
		if s.Match[i] == j {
			cost = 1
		}
		if t.Rows > t.Cols && s.Row[i].Sign() != 0 || t.Cols > t.Rows && s.Col[j].Sign() != 0 {
			cost -= int64(len(s.Match) + 1)
		}
		tight.Cells.Set(k, exact.Cell{Word: cost})
	}
	tight.Cells.Finalize()
	farthest, err := solveVerified(Problem{table: tight.Freeze(), minimize: true})
	if err != nil || slices.Equal(farthest.Match, s.Match) {
		return Unique{Unique: true}, err
	}
	other := s
	other.Match = farthest.Match
	if err := verifyFast(p, other); err != nil {
		return nil, message.Internal(err)
	}
	return Unique{Other: p.plan(other.Match, s)}, nil
}

// nearlyTight yields every allowed cell whose slack may be at most margin, which is 0 or, for "below 0", -1.
// It yields few others.
func (p Problem) nearlyTight(s Solution, margin int64) iter.Seq[int] {
	return func(yield func(cell int) bool) {
		t := p.table
		fixed := fast.NewFixedPoint(t, exact.Mul(p.sign(), fast.ScaleFor(t.Denominator(), slices.Concat(s.Row, s.Col)...)))
		u, v, floors := fixed.Ceilings(s.Row), fixed.Ceilings(s.Col), make([]int64, t.Cols)
		for first, isList := 0, t.IsList(); first < t.Len(); first += t.Cols {
			floors, row := floors[:min(t.Cols, t.Len()-first)], first/t.Cols
			fixed.Floors(floors, first)
			for k, x := range floors {
				at := [2]int{row, k}
				if isList {
					at = t.Place(first + k)
				}
				if x-u[at[0]]-v[at[1]] <= margin && t.Cell(first+k).IsNumber() && !yield(first+k) {
					return
				}
			}
		}
	}
}
