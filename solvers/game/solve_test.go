package game

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"saddle/solvers/game/internal/tableau"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/present"
	"saddle/solvers/internal/testkit"
)

func Example() {
	n := func(x int64) *big.Rat { return big.NewRat(x, 1) }
	p, _ := New([][]*big.Rat{{n(7), n(-2)}, {n(-1), n(3)}}, false)
	s := Solve(p)
	fmt.Println(s.Value, s.Row, s.Col, Verify(p, s))
	// Output: 19/13 [4/13 9/13] [5/13 8/13] <nil>
}

func draw(t *rapid.T, side int) Problem {
	p, err := New(testkit.Table(t, side, false), rapid.Bool().Draw(t, "minimize"))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// bruteForce returns the least loss that the column player can be sure of, and the mixes at the vertices that reach it.
// It tries every square part of the table, by Gaussian elimination.
func bruteForce(g gains) (value *big.Rat, mixes map[string]bool) {
	subset := func(n, bits int) []int { return lists.Where(n, func(k int) bool { return bits>>k&1 == 1 }) }
	for choice := range 1 << (len(g) + len(g[0])) {
		rows, cols := subset(len(g), choice), subset(len(g[0]), choice>>len(g))
		if len(rows) != len(cols) || len(rows) == 0 {
			continue
		}
		system := [][]*big.Rat{append(slices.Repeat([]*big.Rat{exact.Int(1)}, len(cols)), exact.Int(0), exact.Int(1))}
		for _, row := range g.part(rows, cols) {
			system = append(system, append(row, exact.Int(-1), exact.Int(0)))
		}
		z := eliminate(system)
		if z == nil || slices.ContainsFunc(z[:len(cols)], func(y *big.Rat) bool { return y.Sign() < 0 }) {
			continue
		}
		mix, v := exact.Zeros(len(g[0])), z[len(cols)]
		for k, j := range cols {
			mix[j] = z[k]
		}
		if slices.ContainsFunc(g, func(row []*big.Rat) bool { return dot(row, mix).Cmp(v) > 0 }) || value != nil && v.Cmp(value) > 0 {
			continue
		}
		if value == nil || v.Cmp(value) < 0 {
			value, mixes = v, map[string]bool{}
		}
		mixes[fmt.Sprint(mix)] = true
	}
	return value, mixes
}

func dot(a, b []*big.Rat) *big.Rat {
	sum := new(big.Rat)
	for k := range a {
		sum.Add(sum, exact.Mul(a[k], b[k]))
	}
	return sum
}

func eliminate(system [][]*big.Rat) (solution []*big.Rat) {
	t := classroomTableau{cells: system, basic: make([]int, len(system))}
	for k := range system {
		pivot := slices.IndexFunc(system[k:], func(row []*big.Rat) bool { return row[k].Sign() != 0 })
		if pivot < 0 {
			return nil
		}
		system[k], system[k+pivot] = system[k+pivot], system[k]
		t.pivot(k, k)
	}
	for _, row := range system {
		solution = append(solution, row[len(system)])
	}
	return solution
}

func TestSolveAndUniquenessAgreeWithBruteForce(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		p := draw(t, 4)
		s := Solve(p)
		value, cols := bruteForce(p.gains())
		_, rows := bruteForce(p.gains().opponent())
		if err := Verify(p, s); err != nil || p.columnPlayer().signed(value).Cmp(s.Value) != 0 {
			t.Fatalf("got %v (%v), want ±%v", s.Value, err, value)
		}
		if got, err := unique(p, s, api.Request{}, nil); err != nil || got.(present.Unique).Unique != (len(cols)+len(rows) == 2) {
			t.Fatalf("got %v (%v); the optimal vertices are %v and %v", got, err, rows, cols)
		}
	})
}

func TestExactPivotsReachTheOptimumFromAnyBasis(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		p := draw(t, 6)
		m, n := p.table.Rows, p.table.Cols
		k, active := rapid.IntRange(1, min(m, n)).Draw(t, "size"), make([]bool, m+n)
		for place, i := range rapid.Permutation(lists.Range(m)).Draw(t, "rows") {
			active[i] = place < k
		}
		for place, j := range rapid.Permutation(lists.Range(n)).Draw(t, "columns") {
			active[m+j] = place >= k
		}
		if err := Verify(p, finish(p.columnPlayer(), active, nil)); err != nil {
			t.Fatal(err)
		}
	})
}

func generated(m, n int, cell func(i, j int) *big.Rat) Problem {
	cells := make([][]*big.Rat, m)
	for i := range cells {
		for j := range n {
			cells[i] = append(cells[i], cell(i, j))
		}
	}
	p, err := New(cells, false)
	if err != nil {
		panic(err)
	}
	return p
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
			p := generated(size[0], size[1], cell)
			if err := Verify(p, Solve(p)); err != nil {
				t.Errorf("kind %d, size %v: %v", k, size, err)
			}
		}
	}
}

func TestTheFloatGuessIsRightOnOrdinaryGames(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 8))
	for _, spread := range []int{2, 3, 201} {
		me := generated(70, 90, func(_, _ int) *big.Rat { return exact.Int(r.IntN(spread)) }).columnPlayer()
		guess := tableau.Guess(me.m, me.n, me.floats(), func(float64) {})
		if !slices.Equal(guess, finish(me, guess, nil).active) {
			t.Errorf("payoffs below %d needed exact pivots", spread)
		}
	}
}

func TestVerifyRejectsDamage(t *testing.T) {
	tiny, numbers := testkit.Rat("1e-400"), func(texts ...string) []*big.Rat { return testkit.Rats(texts)[0] }
	for _, minimize := range []bool{false, true} {
		p, _ := New(testkit.Rats([]string{"7", "-2", "7"}, []string{"-1", "3", "-1"}), minimize)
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
			s := Solve(p)
			if err := Verify(p, s); err != nil {
				t.Fatal(err)
			}
			damage(&s)
			if Verify(p, s) == nil {
				t.Errorf("accepted: %s (minimize: %v)", name, minimize)
			}
		}
	}
}
