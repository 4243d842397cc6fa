package explain

import (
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
	p, err := newProblem(testkit.Table(t, side, true), rapid.Bool().Draw(t, "minimize"))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func newProblem(cells [][]*big.Rat, minimize bool) (Problem, error) {
	table, err := exact.NewMatrix(cells)
	return Problem{table: table, whole: table, minimize: minimize}, err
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
		s, best := solve(p, nil), bruteForce(p)[0]
		if err := verify(p, s); err != nil {
			t.Fatal(err)
		}
		full := len(p.pairs(best)) == min(p.table.Rows, p.table.Cols)
		if s.Total.Cmp(p.total(best)) != 0 || len(p.pairs(s.Match)) != len(p.pairs(best)) || full != (s.Violator == nil) {
			t.Fatalf("got %v with total %v, want one like %v", s.Match, s.Total, best)
		}
	})
}

func TestTheWorstCellAgreesWithBruteForceUnderAnyDraw(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		p := draw(t, 5)
		p.terms = api.Terms{Objective: "worst", Seed: rapid.SampledFrom([]string{"", "1", "2"}).Draw(t, "seed")}
		s := solve(p, nil)
		if err := verify(p, s); err != nil {
			t.Fatal(err)
		} else if len(p.pairs(s.Match)) == 0 {
			return
		}
		worstOf := func(match []int) *big.Rat {
			costs := lists.Map(lists.Where(len(match), func(i int) bool { return match[i] >= 0 }), func(i int) *big.Rat { return exact.Mul(p.sign(), p.table.At(i, match[i])) })
			return exact.Mul(p.sign(), slices.MaxFunc(costs, (*big.Rat).Cmp))
		}
		best := slices.MinFunc(bruteForce(p), func(a, b []int) int { return worstOf(a).Cmp(worstOf(b)) * p.sign().Sign() })
		if len(p.pairs(s.Match)) != len(p.pairs(best)) || s.worst.Cmp(worstOf(best)) != 0 || s.Total.Cmp(p.total(best)) != 0 {
			t.Fatalf("got %v with the worst cell %v, want one like %v", s.Match, s.worst, best)
		}
		s.worst = exact.Sub(s.worst, p.sign())
		if verify(p, s) == nil {
			t.Fatal("a better worst cell passed")
		}
		s.worst, s.below = worstOf(best), s.Violator
		if verify(p, s) == nil {
			t.Fatal("a worst cell passed without its proof")
		}
	})
}

func TestAWorstCellIsNotBoughtWithAPair(t *testing.T) {
	p, _ := newProblem(testkit.Rats([]string{"1", "x"}, []string{"x", "x"}), true)
	p.terms.Objective = "worst"
	short := solve(p, nil)
	p.whole, _ = exact.NewMatrix(testkit.Rats([]string{"1", "x"}, []string{"x", "9"}))
	p.table = p.whole
	if verify(p, short) == nil {
		t.Error("one pair passed where two can be made")
	}
}
