package proof

import (
	"saddle/solvers/internal/proofkit"
	"saddle/solvers/internal/proofkit/filter"
)

// VerifyFast is Verify up to the contest's size and on a list, and VerifyByScan beyond it.
func VerifyFast(p Problem, s Solution) error {
	if t := p.Table; t.Len() <= proofkit.PlainUpTo || t.Len() < t.Rows*t.Cols {
		return Verify(p, s)
	}
	return VerifyByScan(p, s)
}

// VerifyByScan gives the verdict of Verify, but spares math/big the cells that are surely within their bounds.
func VerifyByScan(p Problem, s Solution) error {
	return verify(p, s, filter.Doubtful(p.Table, p.worse(), s.Row, s.Col))
}
