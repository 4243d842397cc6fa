package median

import (
	"math"
	"math/big"
	"testing"

	"pgregory.net/rapid"

	"saddle/solvers/internal/testkit"
)

func TestASumNeverOverflows(t *testing.T) {
	edges := rapid.SampledFrom([]int64{0, 1, 1<<31 - 1, 1 << 31, math.MaxInt64})
	testkit.Check(t, func(t *rapid.T) {
		s, want, got := sum{}, new(big.Rat), new(big.Rat)
		for range 5 {
			weight, x := edges.Draw(t, "weight"), edges.Draw(t, "x")^rapid.Int64Range(-1, 0).Draw(t, "sign")
			for range 4 {
				if !s.addShort(weight, x) {
					s.spill(uint64(weight), x)
				}
				want.Add(want, new(big.Rat).Mul(big.NewRat(weight, 1), big.NewRat(x, 1)))
			}
		}
		s.addTo(got, 0)
		if got.Cmp(want) != 0 {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}
