package proof_test

import (
	"fmt"
	"math/big"
	"testing"

	"pgregory.net/rapid"

	"saddle/solvers/assignment/internal/proof"
	"saddle/solvers/assignment/internal/solver"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/testkit"
)

type Solution = proof.Solution

func solved(cells [][]*big.Rat, minimize bool) (proof.Problem, Solution) {
	table, err := exact.NewMatrix(cells)
	if err != nil {
		panic(err)
	}
	return proof.Problem{Table: table.Table, Minimize: minimize}, solver.Solve(table, minimize, func(float64) {})
}

func TestVerifyRejectsDamage(t *testing.T) {
	tiny := testkit.Rat("1e-400")
	move := func(from, to *[]*big.Rat, a, b int, by *big.Rat) {
		(*from)[a], (*to)[b] = exact.Sub((*from)[a], by), exact.Add((*to)[b], by)
	}
	wide := testkit.Rats([]string{"7", "2", "x", "1"}, []string{"6", "8", "3", "1"}, []string{"1", "9", "7", "1"})
	infeasible := testkit.Rats([]string{"4", "x", "x"}, []string{"5", "x", "x"}, []string{"9", "2", "3"})
	for name, c := range map[string]struct {
		cells  [][]*big.Rat
		damage func(s *Solution)
	}{
		"a row is missing":           {wide, func(s *Solution) { s.Match = s.Match[:2] }},
		"a row is unmatched":         {wide, func(s *Solution) { s.Match[0] = -1 }},
		"a column is used twice":     {wide, func(s *Solution) { s.Match = []int{0, 1, 1} }},
		"a column is outside":        {wide, func(s *Solution) { s.Match[0] = 4 }},
		"a cell is forbidden":        {wide, func(s *Solution) { s.Match = []int{2, 0, 1} }},
		"the pairs are worse":        {wide, func(s *Solution) { s.Match = []int{0, 2, 1} }},
		"the potentials are high":    {wide, func(s *Solution) { s.Row[0] = exact.Add(s.Row[0], tiny) }},
		"a cell is not covered":      {wide, func(s *Solution) { move(&s.Row, &s.Row, 0, 1, tiny) }},
		"a spare column is negative": {wide, func(s *Solution) { move(&s.Col, &s.Col, 3, 0, tiny) }},
		"a worse answer with low potentials": {wide, func(s *Solution) {
			s.Match, s.Total, s.Row[1] = []int{0, 2, 1}, exact.Int(19), exact.Sub(s.Row[1], exact.Int(3))
		}},
		"a false violator":       {wide, func(s *Solution) { s.Violator = &proof.HallViolator{Members: []int{0, 1}, Partners: []int{0}} }},
		"no violator":            {infeasible, func(s *Solution) { s.Violator = nil }},
		"a member counted twice": {infeasible, func(s *Solution) { s.Violator.Members = []int{0, 0} }},
		"a partner left out":     {infeasible, func(s *Solution) { s.Violator = &proof.HallViolator{Members: []int{0}} }},
		"a worse partial matching": {infeasible, func(s *Solution) {
			s.Match, s.Total, s.Col[0] = []int{0, -1, 2}, exact.Int(7), exact.Sub(s.Col[0], exact.Int(1))
		}},
	} {
		p, s := solved(c.cells, false)
		if err := proof.Verify(p, s); err != nil {
			t.Fatal(err)
		}
		c.damage(&s)
		if proof.Verify(p, s) == nil {
			t.Errorf("accepted: %s", name)
		}
	}
}

func TestVerifyNoticesAnyCellThatBeatsItsPotentials(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		cells, minimize := testkit.Table(t, 9, true), rapid.Bool().Draw(t, "minimize")
		p, s := solved(cells, minimize)
		i, j := rapid.IntRange(0, p.Table.Rows-1).Draw(t, "row"), rapid.IntRange(0, p.Table.Cols-1).Draw(t, "column")
		if s.Violator != nil {
			return
		}
		by := testkit.Rat(rapid.SampledFrom([]string{"1", "1e-30", "1e300"}).Draw(t, "by"))
		if minimize {
			by.Neg(by)
		}
		cells[i][j] = exact.Add(exact.Add(s.Row[i], s.Col[j]), by)
		if changed, _ := solved(cells, minimize); proof.Verify(changed, s) == nil {
			t.Fatal("accepted")
		}
	})
}

func TestTheScanGivesThePlainVerdict(t *testing.T) {
	verdicts := map[bool]int{}
	testkit.Check(t, func(t *rapid.T) {
		cells, minimize := testkit.Table(t, 12, true), rapid.Bool().Draw(t, "minimize")
		p, s := solved(cells, minimize)
		i, j := rapid.IntRange(0, p.Table.Rows-1).Draw(t, "row"), rapid.IntRange(0, p.Table.Cols-1).Draw(t, "column")
		switch bound := exact.Add(s.Row[i], s.Col[j]); rapid.IntRange(0, 2).Draw(t, "damage") {
		case 1:
			cells[i][j] = testkit.Near(t, bound)
		case 2: // the sum of the potentials stays
			moved := testkit.Near(t, s.Row[i])
			s.Row[i], s.Col[j] = moved, exact.Sub(bound, moved)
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
