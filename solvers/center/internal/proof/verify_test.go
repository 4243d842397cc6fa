package proof_test

import (
	"fmt"
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"saddle/solvers/center/internal/proof"
	"saddle/solvers/center/internal/solver"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/testkit"
)

func matrix(points [][]*big.Rat) exact.Matrix {
	table, err := exact.NewMatrix(points)
	if err != nil {
		panic(err)
	}
	return table
}

func solved(points [][]*big.Rat, grid bool) (proof.Problem, proof.Solution) {
	table := matrix(points)
	return proof.Problem{Points: table.Table, Grid: grid}, solver.Solve(table, grid)
}

func TestVerifyRejectsAnyOtherRadiusAndAnyPointBeyondIt(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		points := testkit.Points(t, testkit.Numbers(t), 8)
		p, s := solved(points, rapid.Bool().Draw(t, "grid"))
		by := testkit.Rat(rapid.SampledFrom([]string{"1", "1e-400", "1e300"}).Draw(t, "by"))
		for _, radius := range []*big.Rat{exact.Add(s.Radius, by), exact.Sub(s.Radius, by)} {
			if proof.Verify(p, proof.Solution{Center: s.Center, Radius: radius, Witnesses: s.Witnesses}) == nil {
				t.Fatalf("accepted the radius %v", radius)
			}
		}
		beyond := exact.Mul(exact.Add(s.Radius, by), exact.Int(rapid.SampledFrom([]int{-1, 1}).Draw(t, "side")))
		for _, stray := range [][]*big.Rat{{exact.Add(s.Center.X, beyond), s.Center.Y}, {s.Center.X, exact.Add(s.Center.Y, beyond)}} {
			p.Points = matrix(append(points, stray)).Table
			if proof.Verify(p, s) == nil {
				t.Fatalf("accepted the point %v", stray)
			}
		}
	})
}

func TestVerifyRejectsDamage(t *testing.T) {
	p, _ := solved(testkit.Rats([]string{"0", "0"}, []string{"1", "0"}, []string{"0", "1"}, []string{"1", "1"}), true)
	claim := func(xy, radius string, witnesses ...int) proof.Solution {
		return proof.Solution{Center: proof.Point{X: testkit.Rat(xy), Y: testkit.Rat(xy)}, Radius: testkit.Rat(radius), Witnesses: witnesses}
	}
	for name, s := range map[string]proof.Solution{
		"off the grid":          claim("1/2", "1", 0, 3),
		"parity ignored":        claim("0", "1", 0, 3),
		"too few witnesses":     claim("0", "2", 0, 1, 3),
		"no witnesses":          claim("0", "2"),
		"an unknown witness":    claim("0", "2", 0, 1, 2, 4),
		"a centre that is poor": claim("2", "4", 0, 1, 2, 3),
	} {
		if proof.Verify(p, s) == nil {
			t.Errorf("accepted: %s", name)
		}
	}
}

func TestTheScanGivesThePlainVerdict(t *testing.T) {
	verdicts := map[bool]int{}
	testkit.Check(t, func(t *rapid.T) {
		points := testkit.Points(t, testkit.Numbers(t), 12)
		p, s := solved(points, rapid.Bool().Draw(t, "grid"))
		if rapid.IntRange(0, 19).Draw(t, "many") == 19 { // more than one batch
			points = slices.Repeat(points, 2100/len(points))
		}
		// One more point is on the boundary, or off it by some amount.
		sign := rapid.SampledFrom([]int{-1, 1})
		dx := exact.Mul(s.Radius, big.NewRat(rapid.Int64Range(0, 10).Draw(t, "tenths"), 10))
		dy := testkit.Near(t, exact.Sub(s.Radius, dx))
		dx, dy = exact.Mul(dx, exact.Int(sign.Draw(t, "side"))), exact.Mul(dy, exact.Int(sign.Draw(t, "side")))
		p.Points = testkit.Stored(t, append(points, []*big.Rat{exact.Add(s.Center.X, dx), exact.Add(s.Center.Y, dy)}))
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
