package proof

import (
	"iter"
	"slices"

	"saddle/solvers/internal/proofkit"
	"saddle/solvers/internal/proofkit/filter"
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
		f := filter.New(t, p.worse(), slices.Concat(s.Row, s.Col))
		v, row := make([]float64, t.Cols), make([]float64, t.Cols)
		for j := range v {
			v[j] = f.Ceiling(s.Col[j])
		}
		for i := range t.Rows {
			margin := f.Estimate(row, i*t.Cols)
			u := f.Ceiling(s.Row[i]) + margin
			for j := firstDoubt(row, v, u, 0); j < t.Cols; j = firstDoubt(row, v, u, j+1) {
				if !yield(i, j) {
					return
				}
			}
		}
	}
}

// firstDoubt returns the first j, from a given one on, for which row[j] ≥ u + v[j] fails; or len(row).
// It takes eight cells to a jump, because jumps are dear in Go's WebAssembly.
//
//go:noinline
func firstDoubt(row, v []float64, u float64, j int) int {
	for ; j+8 <= len(row); j += 8 {
		a, b := row[j:j+8], v[j:j+8]
		short := func(k int) float64 { return filter.Shortfall(a[k] - (u + b[k])) }
		if short(0)+short(1)+short(2)+short(3)+(short(4)+short(5)+short(6)+short(7)) != 0 {
			break
		}
	}
	for j < len(row) && row[j] >= u+v[j] {
		j++
	}
	return j
}
