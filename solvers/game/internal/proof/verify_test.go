package proof_test

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"saddle/solvers/game/internal/proof"
	"saddle/solvers/game/internal/solver"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/testkit"
)

type Solution = proof.Solution

func solved(cells [][]*big.Rat, minimize bool) (proof.Problem, Solution) {
	table, err := exact.NewMatrix(cells)
	if err != nil {
		panic(err)
	}
	return proof.Problem{Table: table.Table, Minimize: minimize}, solver.Solve(table, minimize, func(float64) {}).Solution
}

func TestVerifyRejectsDamage(t *testing.T) {
	tiny, numbers := testkit.Rat("1e-400"), func(texts ...string) []*big.Rat { return testkit.Rats(texts)[0] }
	for _, minimize := range []bool{false, true} {
		cells := testkit.Rats([]string{"7", "-2", "7"}, []string{"-1", "3", "-1"})
		for name, damage := range map[string]func(s *Solution){
			"the value is high":         func(s *Solution) { s.Value = exact.Add(s.Value, tiny) },
			"the value is low":          func(s *Solution) { s.Value = exact.Sub(s.Value, tiny) },
			"the rows' mix is off":      func(s *Solution) { s.Row = []*big.Rat{exact.Add(s.Row[0], tiny), exact.Sub(s.Row[1], tiny)} },
			"the columns' mix is off":   func(s *Solution) { s.Col = numbers("1/2", "1/2", "0") },
			"a probability is negative": func(s *Solution) { s.Col = numbers("6/13", "8/13", "-1/13") },
			"a mix adds up to less":     func(s *Solution) { s.Col = numbers("5/26", "8/26", "0") },
			"a mix adds up to more":     func(s *Solution) { s.Row = numbers("8/13", "18/13") },
			"a mix is short":            func(s *Solution) { s.Col = numbers("5/13", "8/13") },
		} {
			p, s := solved(cells, minimize)
			if err := proof.Verify(p, s); err != nil {
				t.Fatal(err)
			}
			damage(&s)
			if proof.Verify(p, s) == nil {
				t.Errorf("accepted: %s (minimize: %v)", name, minimize)
			}
		}
	}
}

func TestVerifyRejectsAMissingPayoff(t *testing.T) {
	_, s := solved(testkit.Rats([]string{"1", "2"}, []string{"0", "3"}), false)
	table, _ := exact.NewMatrix(testkit.Rats([]string{"1", "2"}, []string{"0", "x"}))
	if proof.Verify(proof.Problem{Table: table.Table}, s) == nil {
		t.Error("accepted")
	}
}

func TestTheScanGivesThePlainVerdict(t *testing.T) {
	verdicts := map[bool]int{}
	testkit.Check(t, func(t *rapid.T) {
		cells := testkit.Table(t, 6, false)
		if rapid.Bool().Draw(t, "short decimals") { // with long fractions for an answer, and up to the scan's bounds
			r, side := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 1)), rapid.IntRange(2, 24).Draw(t, "side")
			most, over := rapid.SampledFrom([]int64{9, 1e4, 1 << 26, 1 << 31}).Draw(t, "most"), rapid.SampledFrom([]int64{1, 100, 1e6, 1e7}).Draw(t, "over")
			cells = testkit.Generated(side, side+1, func(_, _ int) *big.Rat { return big.NewRat(r.Int64N(2*most)-most, over) })
		}
		p, s := solved(cells, rapid.Bool().Draw(t, "minimize"))
		i, j := rapid.IntRange(0, p.Table.Rows-1).Draw(t, "row"), rapid.IntRange(0, p.Table.Cols-1).Draw(t, "column")
		switch rapid.IntRange(0, 3).Draw(t, "damage") {
		case 1:
			cells[i][j] = testkit.Near(t, cells[i][j])
		case 2:
			s.Value = testkit.Near(t, s.Value)
		case 3: // the sum of the probabilities stays
			moved := testkit.Near(t, new(big.Rat))
			s.Col[0] = exact.Add(s.Col[0], moved)
			s.Col[j] = exact.Sub(s.Col[j], moved)
		}
		p.Table = testkit.Stored(t, cells)
		plain, scan := proof.Verify(p, s), proof.VerifyByScan(p, s)
		if fmt.Sprint(plain) != fmt.Sprint(scan) {
			t.Fatalf("the plain verifier says %v, and the scan %v", plain, scan)
		}
		verdicts[plain == nil]++
	})
	if verdicts[true] < 40 || verdicts[false] < 40 {
		t.Errorf("too few of one verdict: %v", verdicts)
	}
}
