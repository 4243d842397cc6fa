package solver_test

import (
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lottery"
	"saddle/solvers/internal/testkit"
	"saddle/solvers/transport/internal/brute"
	"saddle/solvers/transport/internal/proof"
	"saddle/solvers/transport/internal/proof/amounts"
	"saddle/solvers/transport/internal/proof/rules"
	"saddle/solvers/transport/internal/solver"
)

func verify(p solver.Problem, s proof.Solution) error {
	if p.HasRules() {
		return rules.Verify(p.Statement(), s)
	}
	return amounts.Verify(p.Statement(), s)
}

func solveVerified(t *rapid.T, p solver.Problem, ties solver.Ties) proof.Solution {
	if rapid.Bool().Draw(t, "draw") {
		ties.Orders = new(lottery.Orders("a", p.Costs.Rows, p.Costs.Cols))
	}
	s := solver.Solve(p, ties, func(float64) {})
	if err := verify(p, s); err != nil {
		t.Fatal(err)
	}
	return s
}

func fullPlans(p solver.Problem) []brute.Plan {
	return slices.DeleteFunc(brute.Plans(p), func(plan brute.Plan) bool { return !plan.IsFull() })
}

// drawRoster returns people who each get one of a few places, which mostly have room and often a minimum.
func drawRoster(t *rapid.T, people, places int) solver.Problem {
	p := solver.Problem{Minimize: rapid.Bool().Draw(t, "minimize"), Once: rapid.Bool().Draw(t, "once")}
	p.Costs = brute.Matrix(testkit.Generated(people, places, func(int, int) *big.Rat {
		return exact.Parse(rapid.SampledFrom([]string{"1", "2", "3", "4", "x"}).Draw(t, "rank"))
	}))
	p.Amounts[proof.Rows] = brute.Matrix(testkit.Generated(people, 2, func(_, bound int) *big.Rat { return exact.Int(bound) }))
	least := rapid.IntRange(0, 1+people/places).Draw(t, "least")
	p.Amounts[proof.Cols] = brute.Matrix(testkit.Generated(places, 2, func(_, bound int) *big.Rat {
		return exact.Int(least + bound*rapid.IntRange(0, 3).Draw(t, "more"))
	}))
	p.Optional = rapid.Bool().Draw(t, "optional") && !p.Filled()[proof.Cols]
	return p
}

func drawSmall(t *rapid.T) solver.Problem {
	switch rapid.IntRange(0, 2).Draw(t, "kind") {
	case 0:
		return drawRoster(t, 5, 3)
	case 1:
		return brute.WithRules(t, drawRoster(t, 4, 3), 1, exact.Int(1))
	}
	return brute.WithRules(t, brute.Draw(t, 3, 3, exact.Int(1)), 3, exact.Int(1))
}

func TestRulesAgreeWithBruteForce(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		p := drawSmall(t)
		s, plans := solveVerified(t, p, solver.Ties{}), fullPlans(p)
		got, allowed := brute.Measure(p, s.Flows)
		if !allowed || s.IsInfeasible() != (len(plans) == 0) || len(plans) > 0 && brute.Compare(got, plans[0]) != 0 {
			t.Fatalf("got %v, want the first of %v", got, plans)
		}
		if len(plans) == 0 || p.Optional {
			return
		}
		other := solver.Another(p, s)
		if isTied := len(plans) > 1 && brute.Compare(plans[0], plans[1]) == 0; isTied != (other != nil) {
			t.Fatalf("the other optimum is %v, of %v", other, plans)
		}
	})
}

func TestEverySolutionUnderRulesIsVerified(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		unit := testkit.Rat(rapid.SampledFrom([]string{"1", "1", "1/3", "1e19", "0.12345678901234567890123"}).Draw(t, "unit"))
		units := rapid.SampledFrom([]int{1, 4, 100}).Draw(t, "units")
		solveVerified(t, brute.WithRules(t, brute.Draw(t, 10, units, unit), units, unit), solver.Ties{})
		solveVerified(t, drawRoster(t, 24, 10), solver.Ties{})
		solveVerified(t, brute.WithRules(t, drawRoster(t, 20, 8), 4, exact.Int(1)), solver.Ties{FewestWorst: true, EvenLoads: true})
	})
}

// merits returns what ties are broken by, in order, and so that less is better.
func merits(p solver.Problem, flows, earlier []proof.Flow) []int {
	counts, changes, squares := make([]int, 4), len(flows)+len(earlier), 0
	for _, f := range flows {
		counts[int(p.Costs.Float(f.Route))-1]++
		if slices.ContainsFunc(earlier, func(e proof.Flow) bool { return e.Route == f.Route }) {
			changes -= 2
		}
	}
	if p.Minimize {
		slices.Reverse(counts)
	}
	for _, load := range p.Loads(flows)[proof.Cols] {
		squares += int(exact.Float(load) * exact.Float(load))
	}
	return append(counts, changes, squares)
}

func TestTiesGoByLastChoicesThenChangesThenLoads(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		p := drawRoster(t, 5, 3)
		if rapid.Bool().Draw(t, "rules") {
			p = brute.WithRules(t, p, 2, exact.Int(1))
		}
		plans := fullPlans(p)
		if len(plans) == 0 {
			return
		}
		ties := solver.Ties{FewestWorst: true, EvenLoads: true}
		if rapid.Bool().Draw(t, "keep") {
			ties.Keep = rapid.SampledFrom(plans).Draw(t, "earlier").Flows
		}
		got := merits(p, solveVerified(t, p, ties).Flows, ties.Keep)
		if p.Optional { // the later ties are broken among the plans that run the same columns
			got = got[:4]
		}
		for _, plan := range plans {
			if want := merits(p, plan.Flows, ties.Keep); brute.Compare(plan, plans[0]) == 0 && slices.Compare(want[:len(got)], got) < 0 {
				t.Fatalf("got %v, but %v has %v", got, plan.Flows, want)
			}
		}
	})
}

func TestADamagedProofUnderRulesIsRefused(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		p := drawSmall(t)
		s, plans := solveVerified(t, p, solver.Ties{}), fullPlans(p)
		refuses := func(what string, damaged proof.Solution) {
			if p.HasRules() && verify(p, damaged) == nil {
				t.Fatalf("%s passed: %v", what, damaged)
			}
		}
		flipped, cut := s, s
		flipped.IsPartial = !s.IsPartial
		refuses("the opposite verdict", flipped)
		if len(s.Cases) > 0 {
			cut.Cases = s.Cases[:len(s.Cases)-1]
			refuses("a missing case", cut)
		}
		for _, plan := range brute.Plans(p) {
			other := s
			other.Flows, other.Total, other.IsPartial = plan.Flows, p.Total(plan.Flows), !plan.IsFull()
			if len(plans) > 0 && brute.Compare(plan, plans[0]) != 0 {
				refuses("a worse plan", other)
			}
		}
		if len(plans) > 0 && p.Optional {
			s.Bound = exact.Add(s.Total, exact.Int(p.Statement().Worse()))
			refuses("a bound beyond the plan", s)
		}
	})
}

func TestABasisFromCostScalingLeadsToAProof(t *testing.T) {
	solver.TakeAllForSparse(t)
	testkit.Check(t, func(t *rapid.T) {
		units := rapid.SampledFrom([]int{1, 4, 100}).Draw(t, "units")
		p := brute.Draw(t, 10, units, exact.Int(1))
		solveVerified(t, p, solver.Ties{})
		solveVerified(t, brute.WithRules(t, p, units, exact.Int(1)), solver.Ties{})
		solveVerified(t, drawRoster(t, 12, 5), solver.Ties{FewestWorst: true})
	})
}
