package explain

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"saddle/solvers/center/internal/solver"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/present"
	"saddle/solvers/internal/testkit"
)

func at(x, y int) Point { return Point{X: exact.Int(x), Y: exact.Int(y)} }

func draw(t *rapid.T, numbers *rapid.Generator[*big.Rat], grid bool) (Problem, []Point) {
	table, err := NewPoints(testkit.Points(t, numbers, 8))
	if err != nil {
		t.Fatal(err)
	}
	p := newProblem(solver.Problem{Points: table, Grid: grid}, &diamondVariant)
	return p, lists.Map(lists.Range(table.Rows), p.Point)
}

func reach(points []Point, from Point) *big.Rat {
	farthest := slices.MaxFunc(points, func(a, b Point) int { return solver.Distance(a, from).Cmp(solver.Distance(b, from)) })
	return solver.Distance(farthest, from)
}

func TestSolveCheckAndCountAgreeWithBruteForce(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		over := rapid.SampledFrom([]int64{1, 1, 3}).Draw(t, "denominator")
		p, points := draw(t, rapid.Map(rapid.Int64Range(-3*over, 3*over), func(n int64) *big.Rat { return big.NewRat(n, over) }), true)
		s, count := solve(p, nil), 0
		if err := verify(p, s); err != nil {
			t.Fatal(err)
		}
		for k := range 11 * 11 {
			x, y := k/11-5, k%11-5
			order := reach(points, at(x, y)).Cmp(s.Cost)
			if accepted := rubric(p, s).Judge(fmt.Sprint(x, y), "any").Verdict == api.Accepted; order < 0 || accepted != (order == 0) {
				t.Fatalf("(%d, %d) compares %d with the radius %v, and is accepted: %v", x, y, order, s.Cost, accepted)
			}
			count += 1 - order
		}
		d, _ := picture(p, s, api.Request{}, nil)
		u, err := unique(p, s, api.Request{}, nil)
		if err != nil || d.(Picture).Count != strconv.Itoa(count) || len(d.(Picture).Cells) != count || u.(Unique).Unique != (count == 1) {
			t.Fatalf("%d cells are optimal, but the picture has %v and uniqueness %v (%v)", count, d, u, err)
		}
	})
}

func TestAnyNumbersAreProvedAndExplained(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		p, points := draw(t, testkit.Numbers(t), rapid.Bool().Draw(t, "grid"))
		s := solve(p, nil)
		if err := verify(p, s); err != nil || reach(points, s.Center).Cmp(s.Cost) != 0 {
			t.Fatalf("%v: %v", s, err)
		}
		result, err := steps(p, s, api.Request{}, nil)
		if err != nil {
			t.Fatal(err)
		}
		worked := result.(present.Steps).Steps
		last := worked[len(worked)-1]
		for k, point := range points {
			if want := exact.Strings([]*big.Rat{point.X, point.Y, exact.Add(point.X, point.Y), exact.Sub(point.X, point.Y)}, exact.Brief); !slices.Equal(last.Board.Cells[k], want) {
				t.Fatalf("point %d is rotated to %v", k, last.Board.Cells[k])
			}
		}
		for k := 2; k < len(worked); k++ { // after the rotation, steps only add lines
			if before := worked[k-1].Board.Cells; !slices.EqualFunc(before, worked[k].Board.Cells[:len(before)], slices.Equal) {
				t.Fatalf("step %d changes the board", k+1)
			}
		}
		if last.Args["center"] != Label(s.Center) {
			t.Fatalf("the steps end at %v", last.Args)
		}
	})
}
