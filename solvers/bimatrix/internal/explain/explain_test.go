package explain

import (
	"cmp"
	"math/big"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"saddle/solvers/bimatrix/internal/proof"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/payoff"
	"saddle/solvers/internal/present"
	"saddle/solvers/internal/testkit"
)

const entry = ",Left,Right\nUp,\"0,4\",\"0,4\"\nDown,\"-2,-1\",\"1,2\"\n"

func respond(t *testing.T, req api.Request) api.Response {
	t.Helper()
	res, err := Adapter().Solver.Respond(req, nil)
	if err != nil {
		t.Fatal(err)
	}
	return res
}

func TestConvexSetsAreSaidPlainly(t *testing.T) {
	want := `1. Up, against Left: 0, 4
2. Down, against Right: 1, 2
3. Up, against Left (1/3) + Right (2/3): 0, 4
Also: Up, against any mix of Left and Right with Left at least 1/3
`
	if got := respond(t, api.Request{Input: entry}).Output; got != want {
		t.Errorf("got\n%s", got)
	}
	for input, want := range map[string]string{
		"(0,4) (0,4)\n(1,2) (-2,-1)":               "A1, against any mix of B1 and B2 with B1 at most 2/3",
		"(0,0) (0,0)\n(1,5) (-3,0)\n(-3,0) (1,5)":  "A1, against any mix of B1 and B2 with B1 from 1/4 to 3/4",
		"(1,1) (1,1) (1,1)\n(1,1) (1,1) (1,1)":     "any mix of A1, A2, against any mix of B1, B2, B3",
		"(0,0) (0,0) (0,0)\n(-1,0) (-1,0) (1,5)\n": "A1, against any average of 4 mixes [B1; B2; B1 (1/2) + B3 (1/2); B2 (1/2) + B3 (1/2)]",
	} {
		if sets := respond(t, api.Request{Input: input}).ConvexSets; len(sets) != 1 || sets[0].Says.Text != want {
			t.Errorf("%s: got %v", input, sets)
		}
	}
}

func TestAnAnswerIsJudgedByTheDefinition(t *testing.T) {
	for answer, want := range map[string]string{
		"Down, Right":            "This is equilibrium 2.",
		"(Up, Left)":             "This is equilibrium 1.",
		"(1, 0), (1/3, 2/3)":     "This is equilibrium 3.",
		"1,0;0.5,0.5":            "not one of those listed",
		"1 0\n0,5 0,5":           "not one of those listed",
		"1 0 0.33333 0.66667":    "equilibrium 3, rounded",
		"1 0 0.33 0.67":          "A would do better by switching to Down, which gives 0.01 instead of 0. It is close",
		"Down Left":              "A would do better by switching to Up, which gives 0 instead of -2.",
		"1/2 1/2 1/3 2/3":        "B would do better by switching to Right, which gives 3 instead of 2.5.",
		"1 0 1 1":                "for B add up to 2",
		"1 0 1.000001 -0.000001": "Right is negative",
		"down, RIGHT":            "This is equilibrium 2.",
		"p=1, q=1/3":             "This is equilibrium 3.",
		"1 0 1":                  "but has 3. Write it as in “(Up, Left); p = (1/2, 1/2), q = (1/2, 1/2)”",
	} {
		if got := respond(t, api.Request{Input: entry, Answer: &answer}).Verdict; !strings.Contains(got.Reason.Text, want) {
			t.Errorf("%q: got %v", answer, got)
		}
	}
}

func TestAPlayerIsNotNamedLikeAStrategy(t *testing.T) {
	got := respond(t, api.Request{Input: "\tL\tR\nT\t0,0\t0,0\nB\t1,0\t1,0\n", Answer: new("T L")}).Verdict.Reason.Text
	if !strings.HasPrefix(got, "P1 would do better by switching to B,") {
		t.Error(got)
	}
}

func draw(t *rapid.T, rows, cols int) Problem {
	cell := func(_, _ int) *big.Rat { return exact.Int(rapid.IntRange(-3, 4).Draw(t, "payoff")) }
	p, err := NewProblem([2][][]*big.Rat{testkit.Generated(rows, cols, cell), testkit.Generated(rows, cols, cell)}, rapid.Bool().Draw(t, "minimize"))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestEachStepHolds(t *testing.T) {
	seen := map[string]int{}
	testkit.Check(t, func(t *rapid.T) {
		p := draw(t, rapid.IntRange(1, 4).Draw(t, "rows"), rapid.IntRange(1, 4).Draw(t, "cols"))
		s := solve(p, nil)
		p.asked = rapid.IntRange(0, len(s.Equilibria)).Draw(t, "asked")
		worked, _ := steps(p, s, api.Request{}, nil)
		all := worked.(Steps).Steps
		for k, step := range all {
			seen[step.Code]++
			if strings.Contains(step.Args["by"], "+") {
				seen["by a mix"]++
			}
			if !holds(p, s, step, all[min(k+1, len(all)-1)]) {
				t.Fatalf("step %d: %v", k+1, step)
			}
		}
	})
	for _, kind := range []string{"nash.dominated", "by a mix", "nash.pure", "nash.equations", "nash.inequalities", "nash.unused"} {
		if seen[kind] == 0 {
			t.Errorf("no step was %s", kind)
		}
	}
}

// evaluate works out a sum such as "3·q₁ + -q₂".
func evaluate(sum string, values map[string]*big.Rat) *big.Rat {
	total := new(big.Rat)
	for term := range strings.SplitSeq(sum, " + ") {
		product := exact.Int(1)
		for factor := range strings.SplitSeq(strings.Replace(term, "-", "-1·", 1), "·") {
			product = exact.Mul(product, cmp.Or(values[factor], exact.Parse(factor)))
		}
		total.Add(total, product)
	}
	return total
}

func TestARangeOfEquilibriaIsNotCalledTheOnlySolution(t *testing.T) {
	res := respond(t, api.Request{Input: entry, Want: []string{"steps"}})
	var codes []string
	for _, step := range res.Extras["steps"].(Steps).Steps {
		codes = append(codes, step.Code)
	}
	if slices.Contains(codes, "nash.solved") || !slices.Contains(codes, "nash.extreme") || !slices.Contains(codes, "nash.range") {
		t.Errorf("got %v", codes)
	}
}

// holds redoes a step from its sentence and its board, as a student would.
func holds(p Problem, s Solution, step, next present.Step) bool {
	numbers := func(text, separator string) []*big.Rat {
		list, _ := exact.ParseAll(strings.Split(text, separator))
		return list
	}
	beats := func(a, b *big.Rat) bool { return p.Payoff(a).Cmp(p.Payoff(b)) > 0 }
	switch b := step.Board; step.Code {
	case "nash.dominated":
		side := slices.Index(letters[:], step.Args["player"])
		struck := slices.Index(p.names(side), step.Args["name"])
		isUsed := slices.ContainsFunc(s.Equilibria, func(e proof.Equilibrium) bool { return e.Mixes[side][struck].Sign() != 0 })
		return !isUsed && slices.EqualFunc(numbers(step.Args["better"], ", "), numbers(step.Args["worse"], ", "), beats)
	case "nash.pure", "nash.noPure":
		starred := slices.DeleteFunc(slices.Concat(b.Cells...), func(cell string) bool { return strings.Count(cell, "*") < 2 })
		return len(starred) == len(b.Marked) && len(starred) == len(p.PureEquilibria())
	case "nash.equations", "nash.inequalities":
		// At the solution every sum is the payoff, but for the last, which is 1.
		values := map[string]*big.Rat{}
		for solved := range strings.SplitSeq(next.Args["solution"], ", ") {
			unknown, value, _ := strings.Cut(solved, " = ")
			values[unknown] = exact.Parse(value)
		}
		for k, line := range step.Lines {
			want := exact.Parse(next.Args["payoff"])
			if k == len(step.Lines)-1 {
				want = exact.Int(1)
			}
			for sum := range strings.SplitSeq(strings.NewReplacer("≥", "=", "≤", "=", "− ", "+ -").Replace(line), " = ") {
				if evaluate(sum, values).Cmp(want) != 0 {
					return false
				}
			}
		}
		return (step.Code == "nash.equations") == (next.Code == "nash.solved")
	case "nash.unused", "nash.allUsed":
		return !slices.ContainsFunc(b.Cells[:p.Size(0)], func(row []string) bool {
			return beats(exact.Parse(row[len(row)-1]), exact.Parse(step.Args["u"]))
		})
	}
	return true
}

func TestTheCurvesAreBestReplies(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		p := draw(t, 2, 2)
		for side, curve := range curves(p, solve(p, nil)).Replies {
			for own := range 2 {
				for eighths := range 9 {
					other := big.NewRat(int64(eighths), 8)
					isBest := slices.Contains(payoff.Best(p.Gains[side].Against([]*big.Rat{other, exact.Sub(exact.Int(1), other)})), own)
					var at [2]float64
					at[side], at[1-side] = float64(1-own), exact.Float(other)
					if passes(curve, at) != isBest {
						t.Fatal(curve, at, isBest)
					}
				}
			}
		}
	})
}

// passes reports whether a curve of upright and level pieces goes through a point. An empty one fills the square.
func passes(curve [][2]float64, at [2]float64) bool {
	for k := 1; k < len(curve); k++ {
		within := func(axis int) bool { return (curve[k-1][axis]-at[axis])*(curve[k][axis]-at[axis]) <= 0 }
		if within(0) && within(1) {
			return true
		}
	}
	return len(curve) == 0
}
