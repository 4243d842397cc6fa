package assignment

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/testkit"
)

func Example() {
	n := func(x int64) *big.Rat { return big.NewRat(x, 1) }
	p, _ := New([][]*big.Rat{{n(4), n(1), nil}, {n(2), n(3), n(9)}}, true)
	s := Solve(p)
	fmt.Println(s.Match, s.Total.RatString(), Verify(p, s))
	// Output: [1 0] 3 <nil>
}

func draw(t *rapid.T, side int) Problem {
	p, err := New(testkit.Table(t, side, true), rapid.Bool().Draw(t, "minimize"))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// bruteForce lists every largest matching, the best first.
func bruteForce(p Problem) (largest [][]int) {
	most := 0
	var extend func(match []int, size int)
	extend = func(match []int, size int) {
		if len(match) == p.table.Rows {
			if size > most {
				most, largest = size, nil
			}
			if size == most {
				largest = append(largest, slices.Clone(match))
			}
			return
		}
		extend(append(match, -1), size)
		for j := range p.table.Cols {
			if !slices.Contains(match, j) && !p.table.IsMissing(len(match), j) {
				extend(append(match, j), size+1)
			}
		}
	}
	extend(nil, 0)
	slices.SortStableFunc(largest, func(a, b []int) int { return p.total(a).Cmp(p.total(b)) * p.sign().Sign() })
	return largest
}

func TestSolveAgreesWithBruteForce(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		p := draw(t, 5)
		s, best := Solve(p), bruteForce(p)[0]
		if err := Verify(p, s); err != nil {
			t.Fatal(err)
		}
		full := len(p.pairs(best)) == min(p.table.Rows, p.table.Cols)
		if s.Total.Cmp(p.total(best)) != 0 || len(p.pairs(s.Match)) != len(p.pairs(best)) || full != (s.Crowd == nil) {
			t.Fatalf("got %v with total %v, want one like %v", s.Match, s.Total, best)
		}
	})
}

func TestLargerTablesAreProved(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	sometimes := func(odds int, text string) func(i, j int) *big.Rat {
		return func(i, j int) *big.Rat {
			if r.IntN(odds) > 0 {
				return exact.Int(i*j%97 - 40)
			}
			return testkit.Rats([]string{text})[0][0]
		}
	}
	for k, cell := range []func(i, j int) *big.Rat{
		sometimes(2, "x"), sometimes(30, "1.7976931348623157e308"), sometimes(2, "-1.7e308"), sometimes(500, "1e-300"), sometimes(3, "1/3"),
		func(i, j int) *big.Rat { return sometimes(1+min(1, 30/(j+1)), "x")(i, j) },
		func(i, j int) *big.Rat { return sometimes(1+min(1, 30/(j+1)), "1.7e308")(i, j) },
		func(i, j int) *big.Rat { return big.NewRat(1, int64(i+j+1)) },
		func(_, _ int) *big.Rat { return exact.Mul(exact.Int(r.Int64N(1e17)), exact.Power(r.IntN(60)-40)) },
	} {
		for _, size := range [][2]int{{80, 80}, {70, 110}, {110, 70}} {
			cells := make([][]*big.Rat, size[0])
			for i := range cells {
				for j := range size[1] {
					cells[i] = append(cells[i], cell(i, j))
				}
			}
			for _, minimize := range []bool{false, true} {
				p, _ := New(cells, minimize)
				if err := Verify(p, Solve(p)); err != nil {
					t.Errorf("kind %d, size %v, minimize %v: %v", k, size, minimize, err)
				}
			}
		}
	}
}

func TestVerifyRejectsDamage(t *testing.T) {
	tiny := testkit.Rat("1e-400")
	move := func(from, to *[]*big.Rat, a, b int, by *big.Rat) {
		(*from)[a], (*to)[b] = exact.Sub((*from)[a], by), exact.Add((*to)[b], by)
	}
	wide := testkit.Rats([]string{"7", "2", "x", "1"}, []string{"6", "8", "3", "1"}, []string{"1", "9", "7", "1"})
	crowded := testkit.Rats([]string{"4", "x", "x"}, []string{"5", "x", "x"}, []string{"9", "2", "3"})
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
		"a false crowd":          {wide, func(s *Solution) { s.Crowd = &Crowd{[]int{0, 1}, []int{0}} }},
		"no crowd":               {crowded, func(s *Solution) { s.Crowd = nil }},
		"a member counted twice": {crowded, func(s *Solution) { s.Crowd.Members = []int{0, 0} }},
		"a partner left out":     {crowded, func(s *Solution) { s.Crowd = &Crowd{[]int{0}, nil} }},
		"a worse partial matching": {crowded, func(s *Solution) {
			s.Match, s.Total, s.Col[0] = []int{0, -1, 2}, exact.Int(7), exact.Sub(s.Col[0], exact.Int(1))
		}},
	} {
		p, _ := New(c.cells, false)
		s := Solve(p)
		if err := Verify(p, s); err != nil {
			t.Fatal(err)
		}
		c.damage(&s)
		if Verify(p, s) == nil {
			t.Errorf("accepted: %s", name)
		}
	}
}

func TestVerifyNoticesAnyCellThatBeatsItsPotentials(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		p := draw(t, 9)
		s, cells := Solve(p), p.table.Rats()
		i, j := rapid.IntRange(0, p.table.Rows-1).Draw(t, "row"), rapid.IntRange(0, p.table.Cols-1).Draw(t, "column")
		if s.Crowd != nil {
			return
		}
		by := testkit.Rat(rapid.SampledFrom([]string{"1", "1e-30", "1e300"}).Draw(t, "by"))
		cells[i][j] = exact.Sub(exact.Add(s.Row[i], s.Col[j]), exact.Mul(p.sign(), by))
		if changed, _ := New(cells, p.minimize); Verify(changed, s) == nil {
			t.Fatal("accepted")
		}
	})
}
