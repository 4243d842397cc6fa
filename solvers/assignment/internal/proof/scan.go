package proof

import (
	"iter"
	"slices"

	"saddle/solvers/internal/proofkit"
)

// VerifyFast is Verify up to the contest's size, and VerifyByScan beyond it.
func VerifyFast(p Problem, s Solution) error {
	if p.Table.Len() <= proofkit.PlainUpTo {
		return Verify(p, s)
	}
	return VerifyByScan(p, s)
}

// VerifyByScan gives the verdict of Verify, but spares math/big the cells that are surely within their bounds.
func VerifyByScan(p Problem, s Solution) error { return verify(p, s, doubtfulCells) }

// doubtfulCells yields every cell that its potentials do not bound, and few others.
func doubtfulCells(p Problem, s Solution) iter.Seq2[int, int] {
	return func(yield func(i, j int) bool) {
		t := p.Table
		filter := proofkit.NewFilter(t, p.worse(), slices.Concat(s.Row, s.Col))
		v, row := make([]float64, t.Cols), make([]float64, t.Cols)
		for j := range v {
			v[j] = filter.Ceiling(s.Col[j])
		}
		for i := range t.Rows {
			margin := filter.Estimate(row, i*t.Cols)
			u := filter.Ceiling(s.Row[i]) + margin
			for j := firstDoubt(row, v, u, 0); j < t.Cols; j = firstDoubt(row, v, u, j+1) {
				if !yield(i, j) {
					return
				}
			}
		}
	}
}

// firstDoubt returns the first j, from a given one on, for which row[j] ≥ u + v[j] fails; or len(row).
// It takes four cells to a jump, because jumps are dear in Go's WebAssembly.
//
//go:noinline
func firstDoubt(row, v []float64, u float64, j int) int {
	for ; j+4 <= len(row); j += 4 {
		a, b := row[j:j+4], v[j:j+4]
		if passed := a[0] >= u+b[0] && a[1] >= u+b[1] && a[2] >= u+b[2] && a[3] >= u+b[3]; !passed {
			break
		}
	}
	for j < len(row) && row[j] >= u+v[j] {
		j++
	}
	return j
}
