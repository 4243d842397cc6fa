package center

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/present"
	"saddle/solvers/internal/testkit"
)

func at(x, y int) Point { return Point{exact.Int(x), exact.Int(y)} }

func Example() {
	square := []Point{at(0, 0), at(1, 0), at(0, 1), at(1, 1)}
	for _, grid := range []bool{true, false} {
		p, _ := New(square, grid)
		s := Solve(p)
		fmt.Println(s.Center.Label(), s.Radius.RatString(), s.Witnesses, Verify(p, s))
	}
	// Output:
	// (1, 1) 2 [0 1 2 3] <nil>
	// (0.5, 0.5) 1 [0 3] <nil>
}

func draw(t *rapid.T, numbers *rapid.Generator[*big.Rat]) (Problem, []Point) {
	points := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) Point { return Point{numbers.Draw(t, "x"), numbers.Draw(t, "y")} }), 1, 8).Draw(t, "points")
	p, err := New(points, rapid.Bool().Draw(t, "grid"))
	if err != nil {
		t.Fatal(err)
	}
	return p, points
}

func reach(points []Point, from Point) *big.Rat {
	return slices.MaxFunc(points, func(a, b Point) int { return a.distance(from).Cmp(b.distance(from)) }).distance(from)
}

func TestSolveCheckAndCountAgreeWithBruteForce(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		over := rapid.SampledFrom([]int64{1, 1, 3}).Draw(t, "denominator")
		p, points := draw(t, rapid.Map(rapid.Int64Range(-3*over, 3*over), func(n int64) *big.Rat { return big.NewRat(n, over) }))
		p.grid = true
		s, count := Solve(p), 0
		if err := Verify(p, s); err != nil {
			t.Fatal(err)
		}
		for k := range 11 * 11 {
			x, y := k/11-5, k%11-5
			order := reach(points, at(x, y)).Cmp(s.Radius)
			if accepted := check(p, s, fmt.Sprint(x, y)).Verdict == api.Accepted; order < 0 || accepted != (order == 0) {
				t.Fatalf("(%d, %d) compares %d with the radius %v, and is accepted: %v", x, y, order, s.Radius, accepted)
			}
			count += 1 - order
		}
		d, _ := picture(p, s, api.Request{}, nil)
		u, err := unique(p, s, api.Request{}, nil)
		if err != nil || d.(drawing).Count != strconv.Itoa(count) || len(d.(drawing).Cells) != count || u.(present.Unique).Unique != (count == 1) {
			t.Fatalf("%d cells are optimal, but the picture has %v and uniqueness %v (%v)", count, d, u, err)
		}
	})
}

func TestAnyNumbersAreProvedAndExplained(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		p, points := draw(t, testkit.Numbers(t))
		s := Solve(p)
		if err := Verify(p, s); err != nil || reach(points, s.Center).Cmp(s.Radius) != 0 {
			t.Fatalf("%v: %v", s, err)
		}
		result, err := steps(p, s, api.Request{}, nil)
		if err != nil {
			t.Fatal(err)
		}
		lesson := result.(present.Steps).Steps
		last := lesson[len(lesson)-1]
		for k, point := range points {
			if want := exact.Strings([]*big.Rat{point.X, point.Y, exact.Add(point.X, point.Y), exact.Sub(point.X, point.Y)}, exact.Brief); !slices.Equal(last.Board.Cells[k], want) {
				t.Fatalf("point %d is rotated to %v", k, last.Board.Cells[k])
			}
		}
		for k := 2; k < len(lesson); k++ { // after the rotation, steps only add lines
			if before := lesson[k-1].Board.Cells; !slices.EqualFunc(before, lesson[k].Board.Cells[:len(before)], slices.Equal) {
				t.Fatalf("step %d changes the board", k+1)
			}
		}
		if last.Args["center"] != s.Center.Label() {
			t.Fatalf("the steps end at %v", last.Args)
		}
	})
}

func TestVerifyRejectsAnyOtherRadiusAndAnyPointBeyondIt(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		p, points := draw(t, testkit.Numbers(t))
		s, by := Solve(p), testkit.Rat(rapid.SampledFrom([]string{"1", "1e-400", "1e300"}).Draw(t, "by"))
		for _, radius := range []*big.Rat{exact.Add(s.Radius, by), exact.Sub(s.Radius, by)} {
			if Verify(p, Solution{s.Center, radius, s.Witnesses}) == nil {
				t.Fatalf("accepted the radius %v", radius)
			}
		}
		beyond := exact.Mul(exact.Add(s.Radius, by), exact.Int(rapid.SampledFrom([]int{-1, 1}).Draw(t, "side")))
		for _, stray := range []Point{{exact.Add(s.Center.X, beyond), s.Center.Y}, {s.Center.X, exact.Add(s.Center.Y, beyond)}} {
			if more, _ := New(append(points, stray), p.grid); Verify(more, s) == nil {
				t.Fatalf("accepted the point %v", stray)
			}
		}
	})
}

func TestVerifyRejectsDamage(t *testing.T) {
	p, _ := New([]Point{at(0, 0), at(1, 0), at(0, 1), at(1, 1)}, true)
	for name, s := range map[string]Solution{
		"off the grid":          {Point{big.NewRat(1, 2), big.NewRat(1, 2)}, exact.Int(1), []int{0, 3}},
		"parity ignored":        {at(0, 0), exact.Int(1), []int{0, 3}},
		"too few witnesses":     {at(0, 0), exact.Int(2), []int{0, 1, 3}},
		"no witnesses":          {at(0, 0), exact.Int(2), nil},
		"an unknown witness":    {at(0, 0), exact.Int(2), []int{0, 1, 2, 4}},
		"a centre that is poor": {at(2, 2), exact.Int(4), []int{0, 1, 2, 3}},
	} {
		if Verify(p, s) == nil {
			t.Errorf("accepted: %s", name)
		}
	}
}
