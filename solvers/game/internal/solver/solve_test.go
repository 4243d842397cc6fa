package solver

import (
	"errors"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"saddle/solvers/game/internal/proof"

	"pgregory.net/rapid"

	"saddle/solvers/game/internal/solver/tableau"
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
		if err := verify(table, minimize, finish(ColumnPlayer(table, minimize), active, quiet)); err != nil {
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
		me := ColumnPlayer(matrix(testkit.Generated(70, 90, func(_, _ int) *big.Rat { return exact.Int(r.IntN(spread)) })), false)
		guess := tableau.Guess(me.m, me.n, me.floats(), quiet)
		if !slices.Equal(guess, finish(me, guess, quiet).active) {
			t.Errorf("payoffs below %d needed exact pivots", spread)
		}
	}
}
