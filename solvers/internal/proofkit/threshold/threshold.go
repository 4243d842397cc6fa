// Package threshold verifies that the worst cell of a plan is as good as it can be, for any problem on a table.
package threshold

import (
	"errors"
	"math/big"

	"saddle/solvers/internal/plain"
	"saddle/solvers/internal/proofkit"
)

// Verify reports why a plan's worst cell is not the best possible, or its total not the best under that; or nil.
//
// It hands optimal the cells that are no worse than worst, to verify that the plan is the best on them,
// and impossible the strictly better cells, to verify that there is no plan on those.
//
// It takes O(cells) time.
func Verify(t plain.Table, minimize bool, worst *big.Rat, optimal func(plain.Table) error, impossible func(plain.Table) bool) error {
	if worst == nil {
		return errors.New("the worst cell is not given")
	}
	within, better := make([]plain.Form, t.Len()), make([]plain.Form, t.Len())
	var num, den, a, b big.Int
	for k := range within {
		c, order := t.Cell(k), 1
		if c.IsNumber() {
			t.Read(&num, &den, k)
			order = proofkit.Times(&a, &num, worst.Denom()).Cmp(proofkit.Times(&b, worst.Num(), &den))
			if !minimize {
				order = -order
			}
		}
		within[k], better[k] = c.Form, c.Form
		if order > 0 {
			within[k] = plain.Missing
		}
		if order >= 0 {
			better[k] = plain.Missing
		}
	}
	if !impossible(t.WithForms(better)) {
		return errors.New("nothing shows that the worst cell cannot be bettered")
	}
	return optimal(t.WithForms(within))
}
