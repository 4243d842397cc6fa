package amounts_test

import (
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/testkit"
	"saddle/solvers/transport/internal/brute"
	"saddle/solvers/transport/internal/proof"
	"saddle/solvers/transport/internal/proof/amounts"
	"saddle/solvers/transport/internal/solver"
)

func solve(p solver.Problem) proof.Solution { return solver.Solve(p, solver.Ties{}, func(float64) {}) }

func TestAProofFitsJustTheOptimalPlans(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		p := brute.Draw(t, 3, 2, exact.Int(1))
		s, plans := solve(p), brute.Plans(p)
		for _, plan := range plans {
			s.Flows, s.Total = plan.Flows, p.Total(plan.Flows)
			err, optimal := amounts.Verify(p.Statement(), s), brute.Compare(plan, plans[0]) == 0
			// A partial plan may hold its own among those that miss the same lower bounds, but never moves less than it could.
			if err != nil && optimal || err == nil && !optimal && (plans[0].IsFull() || plan.Left.Cmp(plans[0].Left) != 0 || plan.Missed.Sign() == 0) {
				t.Fatalf("%v against the best, %v: %v", plan, plans[0], err)
			}
		}
	})
}

func TestNoPotentialsProveAWorsePlanAndNoGroupAFalseShortage(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		p := brute.Draw(t, 3, 2, exact.Int(1))
		plans := brute.Plans(p)
		plan := rapid.SampledFrom(plans).Draw(t, "plan")
		// The potentials that suit the plan best are those of a table on which it is optimal.
		bent := p
		bent.Costs = p.Costs.Only(func(route int) bool {
			return slices.ContainsFunc(plan.Flows, func(f proof.Flow) bool { return f.Route == route })
		})
		s := solve(bent)
		s.Flows, s.Total = plan.Flows, p.Total(plan.Flows)
		if rapid.Bool().Draw(t, "with a group") {
			s.Shortage = &proof.Group{Side: rapid.IntRange(0, 1).Draw(t, "side"), Members: rapid.SliceOfN(rapid.IntRange(-1, 3), 0, 4).Draw(t, "members")}
		}
		if amounts.Verify(p.Statement(), s) == nil && plans[0].IsFull() && (s.Shortage != nil || brute.Compare(plan, plans[0]) != 0) {
			t.Fatalf("%v passed with the shortage %v, but %v is better", plan, s.Shortage, plans[0])
		}
	})
}

func TestDamageIsRefused(t *testing.T) {
	bounds := brute.Matrix(testkit.Rats([]string{"0", "3"}, []string{"0", "2"}))
	p := solver.Problem{Costs: brute.Matrix(testkit.Rats([]string{"1", "4"}, []string{"x", "2"})), Amounts: [2]exact.Matrix{bounds, bounds}, Minimize: true}
	for name, damage := range map[string]func(s *proof.Solution){
		"another total":       func(s *proof.Solution) { s.Total = exact.Int(6) },
		"a missing potential": func(s *proof.Solution) { s.Potentials[proof.Cols] = s.Potentials[proof.Cols][1:] },
		"a high potential":    func(s *proof.Solution) { s.Potentials[proof.Rows][0] = exact.Int(9) },
		"a low potential":     func(s *proof.Solution) { s.Potentials[proof.Rows][0] = exact.Int(-9) },
		"a closed route":      func(s *proof.Solution) { s.Flows[1].Route = 2 },
		"a route outside":     func(s *proof.Solution) { s.Flows[1].Route = 4 },
		"a route twice":       func(s *proof.Solution) { s.Flows[1].Route, s.Total = 0, exact.Int(5) },
		"too much":            func(s *proof.Solution) { s.Flows[0].Amount, s.Total = exact.Int(4), exact.Int(8) },
		"too little":          func(s *proof.Solution) { s.Flows[0].Amount, s.Total = exact.Int(2), exact.Int(6) },
		"a member twice":      func(s *proof.Solution) { s.Shortage = &proof.Group{Members: []int{1, 1}} },
	} {
		s := solve(p)
		if err := amounts.Verify(p.Statement(), s); err != nil {
			t.Fatal(err)
		}
		damage(&s)
		if amounts.Verify(p.Statement(), s) == nil {
			t.Errorf("%s passed", name)
		}
	}
}

func TestTheScanGivesThePlainVerdict(t *testing.T) {
	const n = 101
	ones := brute.Matrix(slices.Repeat([][]*big.Rat{{exact.Int(0), exact.Int(1)}}, n))
	cells := testkit.Generated(n, n, func(i, j int) *big.Rat { return big.NewRat(int64((i*i*31+j*17+i*j)%1009), 100) })
	p := solver.Problem{Costs: brute.Matrix(cells), Amounts: [2]exact.Matrix{ones, ones}, Minimize: true}
	s, refused := solve(p), 0
	for k, by := range []string{"0", "1e-30", "-1e-30", "-1/3", "1e19", "-1e19"} {
		i, j := 7*k+1, 100-k
		changed := slices.Clone(cells)
		changed[i] = slices.Clone(cells[i])
		changed[i][j] = exact.Sum([]*big.Rat{s.Potentials[proof.Rows][i], s.Potentials[proof.Cols][j], testkit.Rat(by)})
		p.Costs = brute.Matrix(changed)
		plain, fast := amounts.Verify(p.Statement(), s), amounts.VerifyFast(p.Statement(), s)
		if (plain == nil) != (fast == nil) {
			t.Errorf("a rest of %s: %v, but by the scan %v", by, plain, fast)
		} else if plain != nil {
			refused++
		}
	}
	if refused != 3 {
		t.Errorf("%d of the three gains were refused", refused)
	}
}
