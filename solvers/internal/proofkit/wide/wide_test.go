package wide

import (
	"math"
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"saddle/solvers/internal/testkit"
)

func TestASumNeverOverflows(t *testing.T) {
	edges := rapid.SampledFrom([]int64{0, 1, 1<<31 - 1, 1 << 31, math.MaxInt64})
	testkit.Check(t, func(t *rapid.T) {
		s, want := Sum{}, new(big.Rat)
		for range 5 {
			weight, x := edges.Draw(t, "weight"), edges.Draw(t, "x")^rapid.Int64Range(-1, 0).Draw(t, "sign")
			for range 4 {
				s.Add(weight, x)
				want.Add(want, new(big.Rat).Mul(big.NewRat(weight, 1), big.NewRat(x, 1)))
			}
		}
		if got := s.Over(0); got.Cmp(want) != 0 {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestADotProductIsExact(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		v := rapid.SliceOfN(rapid.Int64Range(-1<<52, 1<<52), 4, 4).Draw(t, "numbers")
		want := new(big.Int).Mul(big.NewInt(v[0]), big.NewInt(v[2]))
		want.Add(want, new(big.Int).Mul(big.NewInt(v[1]), big.NewInt(v[3])))
		got := Dot(v[0], v[1], v[2], v[3])
		if Square(v[0], v[1]) != Dot(v[0], v[1], v[0], v[1]) || got.Exceeds(Pair{}) != (want.Sign() > 0) || got.Shifted(45) != want.Rsh(want, 45).Int64() {
			t.Fatalf("got %v for %v", got, v)
		}
	})
}

func TestAFullBatchAddsUpAsItsTermsDo(t *testing.T) {
	for _, weight := range []int64{1, 1<<28 - 1, 1 << 28, math.MaxInt64} {
		for _, x := range []int64{-1 << 52, -1, 1<<52 - 1, 1 << 52} {
			var s Sum
			s.AddAll(slices.Repeat([]int64{weight}, 256), slices.Repeat([]int64{x}, 256))
			if want := new(big.Rat).Mul(big.NewRat(weight, 1), big.NewRat(256*x, 1)); s.Over(0).Cmp(want) != 0 {
				t.Errorf("%d × %d: got %v", weight, x, s.Over(0))
			}
		}
	}
}
