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
// It takes O(rows·cols) time.
func Verify(t plain.Table, minimize bool, worst *big.Rat, optimal func(plain.Table) error, impossible func(plain.Table) bool) error {
	if worst == nil {
		return errors.New("the worst cell is not given")
	}
	words, within, better := make([]int64, t.Len()), make([]plain.Form, t.Len()), make([]plain.Form, t.Len())
	var wide []plain.Ratio
	var num, den, a, b big.Int
	for k := range words {
		c, order := t.Cell(k), 1
		if c.IsNumber() {
			t.Read(&num, &den, k)
			order = proofkit.Times(&a, &num, worst.Denom()).Cmp(proofkit.Times(&b, worst.Num(), &den))
			if !minimize {
				order = -order
			}
		}
		if c.Form == plain.Wide {
			c.Word = int64(len(wide))
			wide = append(wide, plain.Ratio{Num: new(big.Int).Set(&num), Den: new(big.Int).Set(&den)})
		}
		words[k], within[k], better[k] = c.Word, c.Form, c.Form
		if order > 0 {
			within[k] = plain.Missing
		}
		if order >= 0 {
			better[k] = plain.Missing
		}
	}
	if !impossible(plain.NewTable(t.Rows, t.Cols, words, better, wide)) {
		return errors.New("nothing shows that the worst cell cannot be bettered")
	}
	return optimal(plain.NewTable(t.Rows, t.Cols, words, within, wide))
}
