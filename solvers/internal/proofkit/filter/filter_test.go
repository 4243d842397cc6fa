package filter

import (
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"saddle/solvers/internal/plain"
	"saddle/solvers/internal/testkit"
)

// passes reports whether cell k of a table is found to be at least a bound, or at most for the sign -1.
func passes(table plain.Table, sign, k int, bound *big.Rat) bool {
	f, estimates := newFilter(table, sign, []*big.Rat{bound}), make([]float64, table.Len())
	f.estimate(estimates, 0) // the second time, the lines are at hand
	margin := f.estimate(estimates, 0)
	return shortfall(estimates[k]-(f.ceiling(bound)+margin)) == 0
}

func TestATestThatPassesIsTrue(t *testing.T) {
	passed := 0
	testkit.Check(t, func(t *rapid.T) {
		cells := testkit.Table(t, 6, false)
		scale := testkit.Rat(rapid.SampledFrom([]string{"1", "1", "1e-7", "1e-310", "1e290"}).Draw(t, "scale"))
		for _, row := range cells {
			for j, x := range row {
				row[j] = new(big.Rat).Mul(x, scale)
			}
		}
		table, sign := testkit.Stored(t, cells), rapid.SampledFrom([]int{-1, 1}).Draw(t, "sign")
		for k, x := range slices.Concat(cells...) {
			bound := testkit.Near(t, x)
			if !passes(table, sign, k, bound) {
				continue
			}
			passed++
			if bound.Cmp(x) == sign {
				t.Fatalf("%v passed the bound %v with the sign %d", x, bound, sign)
			}
		}
	})
	if passed < 200 {
		t.Errorf("only %d tests passed", passed)
	}
}

// Ties are common, and each one that failed would go to math/big.
func TestShortDecimalsPassTheirOwnValue(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		words := rapid.SliceOfN(rapid.Int64Range(-1e9, 1e9), 1, 20).Draw(t, "words")
		forms := slices.Repeat([]plain.Form{plain.Form(rapid.IntRange(-4, 0).Draw(t, "form"))}, len(words))
		table := plain.NewTable(1, len(words), words, forms, nil, nil)
		for k := range words {
			if !passes(table, 1, k, table.At(0, k)) || !passes(table, -1, k, table.At(0, k)) {
				t.Fatalf("%v is doubted", table.At(0, k))
			}
		}
	})
}
