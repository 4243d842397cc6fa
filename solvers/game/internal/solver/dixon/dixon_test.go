package dixon

import (
	"math/big"
	"math/rand/v2"
	"testing"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/testkit"
)

func TestLiftingAgreesWithEliminationWhateverTheHint(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for trial := range 200 {
		n, reach, diagonal := 1+r.IntN(12), int64(1)<<r.IntN(62), trial%4 == 0
		system := testkit.Generated(n, n+1, func(i, j int) *big.Rat {
			if diagonal && i != j && j < n { // then each unknown has a denominator of its own
				return new(big.Rat)
			}
			return exact.Int(r.Int64N(2*reach+1) - reach)
		})
		s := Factor(n, func(i int, words []int64) (long []*big.Int, scale *big.Int) {
			scale = exact.Pow10(trial % 3 * 20)
			for j := range words {
				words[j], long = system[i][j].Num().Int64(), append(long, new(big.Int).Mul(system[i][j].Num(), scale))
			}
			if trial%3 == 0 {
				return nil, scale
			}
			return long, scale
		}, 3)
		var rhs []*big.Rat
		for _, row := range system {
			rhs = append(rhs, new(big.Rat).Set(row[n]))
		}
		want := testkit.Eliminate(system)
		if (s == nil) != (want == nil) {
			t.Fatalf("trial %d: only one method finds the matrix singular", trial)
		}
		if s == nil {
			continue
		}
		_, den := exact.CommonDenominator(want)
		for _, hint := range []*big.Int{nil, den, want[0].Denom(), big.NewInt(1 + r.Int64N(1e18))} {
			for k, x := range exact.Over(s.Solve(rhs, hint, func(float64) {})) {
				if x.Cmp(want[k]) != 0 {
					t.Fatalf("trial %d with the hint %v: unknown %d is %v, not %v", trial, hint, k, x, want[k])
				}
			}
		}
	}
}
