package solver

import (
	"errors"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"saddle/solvers/game/internal/proof"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/testkit"
)

func quiet(float64) {}

func matrix(cells [][]*big.Rat) exact.Matrix {
	table, err := exact.NewMatrix(cells)
	if err != nil {
		panic(err)
	}
	return table
}

func verify(table exact.Matrix, minimize bool, s Solution) error {
	p := proof.Problem{Table: table.Table, Minimize: minimize}
	return errors.Join(proof.Verify(p, s.Solution), proof.VerifyByScan(p, s.Solution))
}

func TestExactPivotsReachTheOptimumFromAnyBasis(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		table, minimize := matrix(testkit.Table(t, 6, false)), rapid.Bool().Draw(t, "minimize")
		m, n := table.Rows, table.Cols
		k, active := rapid.IntRange(1, min(m, n)).Draw(t, "size"), make([]bool, m+n)
		for place, i := range rapid.Permutation(lists.Range(m)).Draw(t, "rows") {
			active[i] = place < k
		}
		for place, j := range rapid.Permutation(lists.Range(n)).Draw(t, "columns") {
			active[m+j] = place >= k
		}
		if err := verify(table, minimize, finish(ColumnPlayer(table, minimize), active, &meter{report: quiet})); err != nil {
			t.Fatal(err)
		}
	})
}

func TestLargerGamesAreProved(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	for k, cell := range []func(i, j int) *big.Rat{
		func(_, _ int) *big.Rat { return exact.Int(r.IntN(2)) },
		func(i, j int) *big.Rat { return exact.Int((i*i + j) % 5) },
		func(i, j int) *big.Rat { return big.NewRat(int64(1-(i+j)%2*2), int64(i+j+1)) },
		func(_, _ int) *big.Rat { return exact.Int(r.Int64N(2)*1e18 + r.Int64N(6)) },
		func(_, _ int) *big.Rat { return exact.Int(1e18 + r.Int64N(100)) },
		func(_, _ int) *big.Rat { return big.NewRat(r.Int64N(1e17), 1e17) },
		func(_, _ int) *big.Rat { return exact.Mul(exact.Int(r.IntN(199)-99), exact.Power(r.IntN(24)-12)) },
	} {
		for _, size := range [][2]int{{24, 24}, {3, 200}, {60, 12}} {
			table := matrix(testkit.Generated(size[0], size[1], cell))
			if err := verify(table, false, Solve(table, false, quiet)); err != nil {
				t.Errorf("kind %d, size %v: %v", k, size, err)
			}
		}
	}
}

func TestTheFloatGuessIsRightOnOrdinaryGames(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 8))
	for _, spread := range []int{2, 3, 201} {
		table := matrix(testkit.Generated(70, 90, func(_, _ int) *big.Rat { return exact.Int(r.IntN(spread)) }))
		me := ColumnPlayer(table, false)
		guess := newScale(table, false).guessOptimum(me, 0, nil, quiet).Active()
		if !slices.Equal(guess, finish(me, guess, &meter{report: quiet}).active) {
			t.Errorf("payoffs below %d needed exact pivots", spread)
		}
	}
}

// smoothGames returns games that are of low rank but for their last digits, or whose answers need many.
func smoothGames() map[string]exact.Matrix {
	kernel := func(rows, cols int, f func(x, y float64) float64) exact.Matrix {
		return matrix(testkit.Generated(rows, cols, func(i, j int) *big.Rat {
			return big.NewRat(int64(1e17*f(float64(i)/float64(rows), float64(j)/float64(cols))), 1e17)
		}))
	}
	wave := func(x, y float64) float64 { return math.Cos(2 * math.Pi * (x - y)) }
	return map[string]exact.Matrix{
		"cosine":      kernel(30, 30, wave),
		"tall cosine": kernel(90, 12, wave),
		"product":     kernel(31, 33, func(x, y float64) float64 { return (x - 0.3) * (y - 0.6) }),
		"Hilbert":     matrix(testkit.Generated(30, 30, func(i, j int) *big.Rat { return big.NewRat(int64(1-(i+j)%2*2), int64(i+j+1)) })),
		"halving":     matrix(testkit.Generated(70, 70, func(i, j int) *big.Rat { return exact.Int(map[int]int{0: 1, 1: -2}[j-i]) })),
	}
}

func TestLongerPrecisionGuessesWhatFloatsCannot(t *testing.T) {
	for name, table := range smoothGames() {
		me, scale := ColumnPlayer(table, false), newScale(table, false)
		rough := scale.guessOptimum(me, 0, nil, quiet).Active()
		for _, earlier := range [][]bool{nil, rough} {
			guess := scale.guessOptimum(me, precisions[3], earlier, quiet).Active()
			if !slices.Equal(guess, finish(me, guess, &meter{report: quiet}).active) {
				t.Errorf("%s needed exact pivots", name)
			}
		}
	}
}

func TestRefinementReachesProbabilitiesFarBelowFloats(t *testing.T) {
	table := matrix(testkit.Generated(130, 130, func(i, j int) *big.Rat { return exact.Int(map[int]int{0: 1, 1: -1}[min(i-j, 1)]) }))
	s := Solve(table, false, quiet)
	if err := verify(table, false, s); err != nil || s.precision != 0 || s.Value.Denom().BitLen() < 128 {
		t.Errorf("the value %v (%v) took precision %d", s.Value, err, s.precision)
	}
}

func TestProgressNeverRunsBackwards(t *testing.T) {
	for name, table := range smoothGames() {
		var shares []float64
		s := Solve(table, false, func(done float64) { shares = append(shares, done) })
		if err := verify(table, false, s); err != nil || !slices.IsSorted(shares) || slices.Max(shares) > 1 {
			t.Errorf("%s: %v, with the progress %v", name, err, shares)
		}
	}
}

func TestEachPrecisionFindsAnotherMixJustIfExactPivotsDo(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		table, minimize := matrix(testkit.Table(t, 7, false)), rapid.Bool().Draw(t, "minimize")
		s, rowPlayer := Solve(table, minimize, quiet), rapid.Bool().Draw(t, "row player")
		s.precision = len(precisions)
		want := AnotherMix(table, minimize, s, rowPlayer, quiet)
		s.precision = rapid.IntRange(0, 2).Draw(t, "precision")
		mix, own := AnotherMix(table, minimize, s, rowPlayer, quiet), &s.Col
		if rowPlayer {
			own = &s.Row
		}
		if (mix == nil) != (want == nil) || slices.EqualFunc(mix, *own, func(a, b *big.Rat) bool { return a.Cmp(b) == 0 }) {
			t.Fatalf("got %v beside %v; exact pivots find %v", mix, *own, want)
		}
		if mix != nil {
			*own = mix
		}
		if err := verify(table, minimize, s); err != nil {
			t.Fatal(err)
		}
	})
}

func TestFloatsSettleTheSignOfASlackRightly(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		table := matrix(testkit.Table(t, 6, false))
		b := newBasis(ColumnPlayer(table, false), Solve(table, false, quiet).active, guessTries, &meter{report: quiet})
		for _, p := range []*point{b.myPoint(), b.theirPoint()} {
			for constraint := range b.active {
				if got, want := p.slackSign(constraint), p.slack(constraint).num.Sign(); got != want {
					t.Fatalf("constraint %d has the sign %d, not %d", constraint, want, got)
				}
			}
		}
	})
}
