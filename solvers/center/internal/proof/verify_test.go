package proof_test

import (
	"fmt"
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"saddle/solvers/center/internal/proof"
	"saddle/solvers/center/internal/proof/circle"
	"saddle/solvers/center/internal/proof/diamond"
	"saddle/solvers/center/internal/proof/median"
	"saddle/solvers/center/internal/solver"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/testkit"
)

type verifier func(proof.Problem, proof.Solution) error

var cases = map[string]struct {
	newCase     func(solver.Problem) solver.Case
	plain, scan verifier
}{
	"diamond": {solver.NewDiamond, diamond.Verify, diamond.VerifyByScan},
	"median":  {solver.NewMedian, median.Verify, median.VerifyByScan},
	"circle":  {solver.NewCircle, circle.Verify, circle.VerifyByScan},
}

func matrix(rows [][]*big.Rat) exact.Matrix {
	if rows == nil {
		return exact.Matrix{}
	}
	table, err := exact.NewMatrix(rows)
	if err != nil {
		panic(err)
	}
	return table
}

// draw returns points and, for some problems, weights of which the first is positive.
func draw(t *rapid.T, name string, most int) (p solver.Problem, points, weights [][]*big.Rat) {
	points = testkit.Points(t, testkit.Numbers(t), most)
	if name != "circle" && rapid.Bool().Draw(t, "weighted") {
		numbers := testkit.Numbers(t)
		weights = testkit.Generated(len(points), 1, func(_, _ int) *big.Rat { return exact.Abs(numbers.Draw(t, "weight")) })
		weights[0][0] = exact.Add(weights[0][0], exact.Int(1))
	}
	return solver.Problem{Points: matrix(points), Weights: matrix(weights), Grid: name != "circle" && rapid.Bool().Draw(t, "grid")}, points, weights
}

func TestVerifyRejectsAnyOtherCostAndAnyWorsePlace(t *testing.T) {
	for name, c := range cases {
		testkit.Check(t, func(t *rapid.T) {
			p, _, _ := draw(t, name, 8)
			s := c.newCase(p).Solve()
			if err := c.plain(p.Statement(), s); err != nil {
				t.Fatalf("%s: %v", name, err)
			}
			by := testkit.Rat(rapid.SampledFrom([]string{"1", "-1", "1e-400", "-1e-400", "1e300"}).Draw(t, "by"))
			if c.plain(p.Statement(), proof.Solution{Center: s.Center, Cost: exact.Add(s.Cost, by), Witnesses: s.Witnesses}) == nil {
				t.Fatalf("%s: accepted a cost that is off by %v", name, by)
			}
			moved := proof.Point{X: exact.Add(s.Center.X, by), Y: s.Center.Y}
			for _, cost := range []*big.Rat{s.Cost, c.newCase(p).Price(moved).Cost} {
				if c.newCase(p).Price(moved).Cost.Cmp(s.Cost) > 0 && c.plain(p.Statement(), proof.Solution{Center: moved, Cost: cost, Witnesses: s.Witnesses}) == nil {
					t.Fatalf("%s: accepted %v for %v", name, moved, cost)
				}
			}
		})
	}
}

func TestVerifyRejectsDamage(t *testing.T) {
	square := matrix(testkit.Rats([]string{"0", "0"}, []string{"1", "0"}, []string{"0", "1"}, []string{"1", "1"})).Table
	arc := proof.Problem{Points: matrix(testkit.Rats([]string{"5", "0"}, []string{"4", "3"}, []string{"0", "5"})).Table}
	grid := proof.Problem{Points: square, Grid: true}
	light := proof.Problem{Points: square, Weights: matrix(testkit.Rats([]string{"1"}, []string{"0"}, []string{"0"}, []string{"0"})).Table}
	claim := func(verify verifier, p proof.Problem, xy, cost string, witnesses ...int) error {
		return verify(p, proof.Solution{Center: proof.Point{X: testkit.Rat(xy), Y: testkit.Rat(xy)}, Cost: testkit.Rat(cost), Witnesses: witnesses})
	}
	for name, err := range map[string]error{
		"off the grid":            claim(diamond.Verify, grid, "1/2", "1", 0, 3),
		"parity ignored":          claim(diamond.Verify, grid, "0", "1", 0, 3),
		"too few witnesses":       claim(diamond.Verify, grid, "0", "2", 0, 1, 3),
		"no witnesses":            claim(diamond.Verify, grid, "0", "2"),
		"an unknown witness":      claim(diamond.Verify, grid, "0", "2", 0, 1, 2, 4),
		"a centre that is poor":   claim(diamond.Verify, grid, "2", "4", 0, 1, 2, 3),
		"a witness of no weight":  claim(diamond.Verify, light, "1/2", "1", 0, 3),
		"a median off the grid":   claim(median.Verify, grid, "1/2", "4"),
		"a median of no weight":   claim(median.Verify, light, "1", "2"),
		"three on half a circle":  claim(circle.Verify, arc, "0", "25", 0, 1, 2),
		"two that make no axis":   claim(circle.Verify, arc, "0", "25", 0, 2),
		"one witness three times": claim(circle.Verify, arc, "0", "25", 0, 0, 0),
		"a circle on the grid":    claim(circle.Verify, grid, "1/2", "1/2", 0, 3),
	} {
		if err == nil {
			t.Errorf("accepted: %s", name)
		}
	}
}

func TestTheScanGivesThePlainVerdict(t *testing.T) {
	for name, c := range cases {
		verdicts := map[bool]int{}
		testkit.Check(t, func(t *rapid.T) {
			problem, points, weights := draw(t, name, 12)
			p, s := problem.Statement(), c.newCase(problem).Solve()
			// One point is moved by anything from nothing to far more than floats hold.
			k := rapid.IntRange(0, len(points)-1).Draw(t, "moved")
			if len(s.Witnesses) > 0 {
				k = s.Witnesses[k%len(s.Witnesses)]
				points, weights = append(points, slices.Clone(points[k])), append(weights, weights[min(k, len(weights)):min(k+1, len(weights))]...)
				k = len(points) - 1
			}
			points[k][0] = testkit.Near(t, points[k][0])
			if rapid.IntRange(0, 39).Draw(t, "many") == 39 && name != "median" { // more than one batch
				copies := 1100 / len(points)
				points, weights = slices.Repeat(points, copies), slices.Repeat(weights, copies)
			}
			p.Points = testkit.Stored(t, points)
			if len(weights) > 0 {
				p.Weights = testkit.Stored(t, weights)
			}
			plain, scan := c.plain(p, s), c.scan(p, s)
			if fmt.Sprint(plain) != fmt.Sprint(scan) {
				t.Fatalf("%s: the plain verifier says %v, and the scan %v", name, plain, scan)
			}
			verdicts[plain == nil]++
		})
		if verdicts[true] < 20 || verdicts[false] < 20 {
			t.Errorf("%s: too few of one verdict: %v", name, verdicts)
		}
	}
}
