package explain

import (
	"fmt"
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
		s := solve(p, nil)
		value, cols := bruteForce(p.gains())
		_, rows := bruteForce(p.gains().opponent())
		if err := verify(p, s); err != nil || p.columnPlayer().Signed(value).Cmp(s.Value) != 0 {
			t.Fatalf("got %v (%v), want ±%v", s.Value, err, value)
		}
		if got, err := unique(p, s, api.Request{}, nil); err != nil || got.(Unique).Unique != (len(cols)+len(rows) == 2) {
			t.Fatalf("got %v (%v); the optimal vertices are %v and %v", got, err, rows, cols)
		}
	})
}
