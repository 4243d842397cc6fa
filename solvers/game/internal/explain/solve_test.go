package explain

import (
	"fmt"
	"maps"
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/testkit"
)

func draw(t *rapid.T, side int) Problem {
	table, err := NewTable(testkit.Table(t, side, false))
	if err != nil {
		t.Fatal(err)
	}
	return Problem{table: table, minimize: rapid.Bool().Draw(t, "minimize")}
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
		z := testkit.Eliminate(system)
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

func sameMixes(listed [][]string, want map[string]bool) bool {
	got := map[string]bool{}
	for _, texts := range listed {
		mix, _ := exact.ParseAll(texts)
		got[fmt.Sprint(mix)] = true
	}
	return len(listed) == len(want) && maps.Equal(got, want)
}

func TestSolveAndUniquenessAgreeWithBruteForce(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		p := draw(t, 4)
		s := solve(p, nil)
		value, cols := bruteForce(p.gains())
		_, rows := bruteForce(p.gains().opponent())
		if err := verify(p, s); err != nil || p.columnPlayer().Signed(value).Cmp(s.Value) != 0 {
			t.Fatalf("got %v (%v), want ±%v", s.Value, err, value)
		}
		if got, err := unique(p, s, api.Request{}, nil); err != nil || got.(Unique).Unique != (len(cols)+len(rows) == 2) {
			t.Fatalf("got %v (%v); the optimal vertices are %v and %v", got, err, rows, cols)
		}
		got, err := optima(p, s, api.Request{}, nil)
		if err != nil || !got.(Optima).Complete || !sameMixes(got.(Optima).Row, rows) || !sameMixes(got.(Optima).Col, cols) {
			t.Fatalf("got %v (%v); the optimal vertices are %v and %v", got, err, rows, cols)
		}
	})
}

func TestTheRemedyForTooManyBitsWorks(t *testing.T) {
	const side = 70
	for name, kind := range map[string]struct {
		cell  func(k int) *big.Rat
		power int
	}{
		"fractions":     {func(k int) *big.Rat { return big.NewRat(1, int64(1e6+k%side)) }, 0},
		"decimals":      {func(k int) *big.Rat { return exact.Power(-5 * (k % 60)) }, 0},
		"large numbers": {func(k int) *big.Rat { return exact.Mul(exact.Int(k), exact.Power(290)) }, -290},
		"small numbers": {func(k int) *big.Rat { return exact.Mul(exact.Int(k), exact.Power(-290)) }, 285},
	} {
		cell := func(i, j int) *big.Rat { return kind.cell(i*side + j) }
		rounded := func(i, j int) *big.Rat {
			return exact.Parse(exact.Mul(cell(i, j), exact.Power(kind.power)).FloatString(9))
		}
		_, before := NewTable(testkit.Generated(side, side, cell))
		if _, after := NewTable(testkit.Generated(side, side, rounded)); before == nil || after != nil {
			t.Errorf("%s give %v, and once rounded %v", name, before, after)
		}
	}
}

func TestFiveDecimalsRoundsAsFractionsDo(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		den := rapid.SampledFrom([]int64{1, 7, 1e5, 2e5, 1e18}).Draw(t, "denominator")
		x := big.NewRat(rapid.Int64Range(0, den).Draw(t, "numerator"), den)
		if got := fiveDecimals(x); got != x.FloatString(5) {
			t.Fatalf("%v is rounded to %s", x, got)
		}
	})
}
