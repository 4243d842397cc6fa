package polytope

import (
	"math/big"
	"testing"

	"pgregory.net/rapid"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/testkit"
)

// The numbers sit at the ends of words and have many factors of two, where carries and shifts go wrong.
func awkward(t *rapid.T) *big.Int {
	x := big.NewInt(rapid.Int64Range(-3, 3).Draw(t, "high"))
	x.Lsh(x, rapid.SampledFrom([]uint{0, 1, 31, 62, 63, 64, 127, 128, 200}).Draw(t, "shift"))
	return x.Add(x, big.NewInt(rapid.Int64Range(-1, 1).Draw(t, "low")))
}

func TestPivotsAgreeWithFractions(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		rows, cols := rapid.IntRange(1, 4).Draw(t, "rows"), rapid.IntRange(2, 5).Draw(t, "cols")
		var entries []*big.Int
		want := testkit.Generated(rows, cols, func(_, _ int) *big.Rat {
			entries = append(entries, awkward(t))
			return new(big.Rat).SetInt(entries[len(entries)-1])
		})
		table := newTable(entries, cols)
		for range 8 {
			r, c := rapid.IntRange(0, rows-1).Draw(t, "row"), rapid.IntRange(1, cols-1).Draw(t, "col")
			old, p := want, want[r][c]
			if p.Sign() == 0 {
				continue
			}
			table.pivot(r, c)
			want = testkit.Generated(rows, cols, func(i, j int) (x *big.Rat) {
				switch {
				case i == r && j == c:
					x = new(big.Rat).Inv(p)
				case i == r:
					x = exact.Neg(exact.Quo(old[i][j], p))
				case j == c:
					x = exact.Quo(old[i][j], p)
				default:
					x = exact.Sub(old[i][j], exact.Quo(exact.Mul(old[i][c], old[r][j]), p))
				}
				if got := new(big.Rat).SetFrac(table.at(i, j).big(), table.det.big()); got.Cmp(x) != 0 || table.sign(i, j) != x.Sign() {
					t.Fatalf("entry %d, %d is %v, want %v", i, j, got, x)
				}
				return x
			})
			order := exact.Mul(want[0][0], want[r][c]).Cmp(exact.Mul(want[r][0], want[0][c]))
			if got := table.compareRatios(r, 0, 0, c); got != order {
				t.Fatalf("the ratios compare as %d, want %d", got, order)
			}
		}
	})
}
