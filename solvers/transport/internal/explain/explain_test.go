package explain

import (
	"cmp"
	"encoding/json"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/pipeline"
	"saddle/solvers/internal/present"
	"saddle/solvers/internal/testkit"
	"saddle/solvers/transport/internal/brute"
	"saddle/solvers/transport/internal/proof"
)

// draw returns a solved problem, as the pipeline would hand it on, and its full plans from the best to the worst.
func draw(t *rapid.T) (Problem, Solution, []brute.Plan) {
	p := Problem{Problem: brute.Draw(t, 3, 3, exact.Int(1))}
	p.whole = p.Costs
	p.terms = api.Terms{Objective: rapid.SampledFrom([]string{"", "worst"}).Draw(t, "objective"), Seed: rapid.SampledFrom([]string{"", "1"}).Draw(t, "seed")}
	s, err := solveVerified(p)
	if err != nil {
		t.Fatal(err)
	}
	plans := slices.DeleteFunc(brute.Plans(p.Problem), func(plan brute.Plan) bool { return !plan.IsFull() })
	slices.SortStableFunc(plans, p.compare)
	return narrow(p, s), s, plans
}

// worstOf returns a plan's worst cost, negated if more is better.
func (p Problem) worstOf(plan brute.Plan) (worst *big.Rat) {
	for _, f := range plan.Flows {
		if x := exact.Mul(p.whole.Number(f.Route), exact.Int(p.worse())); worst == nil || x.Cmp(worst) > 0 {
			worst = x
		}
	}
	return worst
}

func (p Problem) compare(a, b brute.Plan) int {
	if p.terms.Objective == "worst" && a.Flows != nil && p.worstOf(a).Cmp(p.worstOf(b)) != 0 {
		return p.worstOf(a).Cmp(p.worstOf(b))
	}
	return a.Cost.Cmp(b.Cost)
}

func TestTheOptimumAndItsUniquenessAgreeWithBruteForce(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		p, s, plans := draw(t)
		if (len(plans) == 0) != (s.Shortage != nil) {
			t.Fatalf("there are %d plans, and the shortage is %v", len(plans), s.Shortage)
		} else if len(plans) == 0 {
			return
		}
		if got, _ := brute.Measure(p.Problem, s.Flows); p.compare(got, plans[0]) != 0 {
			t.Fatalf("got %v, want %v", got, plans[0])
		}
		found, err := unique(p, s, api.Request{}, nil)
		if want := len(plans) == 1 || p.compare(plans[0], plans[1]) < 0; err != nil || found.(Unique).Unique != want {
			t.Fatalf("got %v and %v, want %v", found, err, want)
		}
		if other := found.(Unique).Other; other != nil && slices.Equal(other.Flows, p.listed(s.Flows)) {
			t.Fatal("the other optimum is the same")
		}
	})
}

func TestAPartialPlanUnderRulesHasTheBestWorstCellOfThoseLikeIt(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		p := Problem{Problem: brute.WithRules(t, brute.Draw(t, 3, 2, exact.Int(1)), 2, exact.Int(1))}
		p.whole, p.terms = p.Costs, api.Terms{Objective: "worst", Seed: rapid.SampledFrom([]string{"", "1"}).Draw(t, "seed")}
		s, err := solveVerified(p)
		if err != nil {
			t.Fatal(err)
		} else if !s.IsPartial || len(s.Flows) == 0 {
			return
		}
		got, _ := brute.Measure(p.Problem, s.Flows)
		for _, like := range brute.Plans(p.LoweredTo(s.Flows)) {
			if like.Missed.Sign() == 0 && moved(like.Flows).Cmp(moved(s.Flows)) == 0 && p.compare(like, got) < 0 {
				t.Fatalf("got %v, but there is %v", got, like)
			}
		}
		s.worst = exact.Add(s.worst, exact.Int(1_000_000*p.worse()))
		if verify(p, s) == nil {
			t.Fatal("a clash passed on routes that hold the plan itself")
		}
	})
}

func TestAPlanIsJudgedRightInEveryFormThatWeWrite(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		p, s, plans := draw(t)
		if len(plans) == 0 || len(s.Flows) == 0 {
			return
		}
		p.source.Names = api.Names{Rows: []string{"Ada", "Bo, jr", "=Cy"}, Cols: []string{"x", "y z", "1/2"}}
		plan := rapid.SampledFrom(plans).Draw(t, "plan")
		locale := rapid.SampledFrom([]string{"", "ru"}).Draw(t, "locale")
		for by, as := range map[string]string{"rows": "pairs", "columns": "pairs", "table": "table"} {
			p.terms.By = by
			text := sheet(p, Solution{Solution: proof.Solution{Flows: plan.Flows}}).CSV(locale)
			if verdict := rubric(p, s).Judge(text, as); (verdict.Verdict == api.Accepted) != (p.compare(plan, plans[0]) == 0) || verdict.Verdict == api.Malformed {
				t.Fatalf("%s got %v", text, verdict)
			}
		}
		if p.terms.Objective == "" && p.compare(plan, plans[0]) > 0 {
			better, allowed := brute.Measure(p.Problem, improvement(p, plan.Flows, s.Flows).apply(plan.Flows))
			if !allowed || !better.IsFull() || p.compare(better, plan) >= 0 {
				t.Fatalf("the cycle turns %v into %v", plan, better)
			}
		}
	})
}

func TestAPlanThatBreaksARuleIsToldWhich(t *testing.T) {
	amounts := brute.Matrix(testkit.Rats([]string{"0", "2"}, []string{"0", "1"}))
	var p Problem
	p.Costs, p.Amounts, p.Minimize = brute.Matrix(testkit.Rats([]string{"1", "4"}, []string{"x", "2"})), [2]exact.Matrix{amounts, amounts}, true
	p.whole = p.Costs
	for answer, want := range map[string]string{
		"1 1 2\n2 2":   "answer.optimal",
		"1 1 3":        "transport.check.over",
		"1 1 2":        "transport.check.under",
		"2 1 1":        "transport.check.closed",
		"1 1 -1":       "transport.check.negative",
		"1 3 1":        "answer.noColumn",
		"1 1 2\n2 2 z": "answer.noRow",
		"7":            "answer.otherForm",
	} {
		if got := rubric(p, solve(p, nil)).Judge(answer, "pairs").Reason.Code; got != want {
			t.Errorf("%q: got %s, want %s", answer, got, want)
		}
	}
}

func TestTheWorthOfAUnitIsWhatBruteForceFinds(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		p, s, _ := draw(t)
		found, err := worth(p, s, api.Request{}, nil)
		if err != nil {
			t.Fatal(err)
		} else if p.terms.Objective == "worst" {
			return
		}
		j := rapid.IntRange(0, p.count(cols)-1).Draw(t, "column")
		more, amounts := p.Problem, p.Amounts[cols].Rats()
		amounts[j][proof.Most] = exact.Add(amounts[j][proof.Most], exact.Int(1))
		more.Amounts[cols] = brute.Matrix(amounts)
		best, got := brute.Plans(more)[0], found.(Worth).Cols[j]
		if want := p.brief(exact.Sub(more.Total(best.Flows), s.Total)); strings.TrimPrefix(got.Change, "+") != want || got.Infeasible == best.IsFull() {
			t.Fatalf("got %v, want %s from %v", got, want, best)
		}
	})
}

func TestAShortestPathGainsWhatSolvingAgainDoes(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		p := Problem{Problem: brute.Draw(t, 6, 4, exact.Int(1))}
		p.whole = p.Costs
		s, _ := solveVerified(p)
		for side := range p.Amounts {
			for k, known := range knownGains(p, s, side) {
				if want, err := gain(p, s, side, k); err != nil || known != nil && *known != want || known == nil && !s.IsInfeasible() && !want.Infeasible {
					t.Fatalf("side %d, %d: got %v, want %v (%v)", side, k, known, want, err)
				}
			}
		}
	})
}

func TestASavedResponseIsRestoredAndVerified(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		p, s, _ := draw(t)
		res := report(p, s)
		text, _ := json.Marshal(res.Proof)
		p.Costs = p.whole
		back, err := restore(p, pipeline.Saved{Response: res, ProofInto: func(into any) error { return json.Unmarshal(text, into) }})
		if err != nil || verify(p, back) != nil {
			t.Fatalf("%v, %v", err, verify(p, back))
		}
		if back.worst != nil {
			back.worst = exact.Add(back.worst, exact.Int(-p.worse()))
			if verify(p, back) == nil {
				t.Fatal("a better worst cell passed")
			}
		}
	})
}

func TestADrawGivesEachOfTwoAlikeAnEvenChance(t *testing.T) {
	ones := brute.Matrix(testkit.Rats([]string{"0", "1"}, []string{"0", "1"}))
	var p Problem
	p.Costs, p.Amounts, p.Minimize = brute.Matrix(testkit.Rats([]string{"1", "2"}, []string{"1", "2"})), [2]exact.Matrix{ones, ones}, true
	wins := 0
	for seed := range 400 {
		p.terms.Seed = strconv.Itoa(seed)
		if first := solve(p, nil).Flows[0].Route; first != solve(p, nil).Flows[0].Route {
			t.Fatalf("the seed %d gave two plans", seed)
		} else if first == 0 {
			wins++
		}
	}
	if wins < 170 || wins > 230 {
		t.Errorf("the first row won %d of 400 draws", wins)
	}
}

// read returns the numbers of a board, in which M is a billion and a blank is nil.
func read(texts [][]string) (numbers [][]*big.Rat) {
	for _, row := range texts {
		numbers = append(numbers, nil)
		for _, text := range row {
			text = strings.NewReplacer("(", "", ")", "", "+θ", "", "−θ", "").Replace(text)
			x := exact.Parse(text)
			if times, rest, ok := strings.Cut(text, "M"); ok {
				x = exact.Mul(exact.Parse(map[bool]string{true: times + "1", false: times}[times == "" || times == "-"]), exact.Int(int(1e9)))
				x.Add(x, exact.Parse(map[bool]string{true: "0", false: rest}[rest == ""]))
			}
			numbers[len(numbers)-1] = append(numbers[len(numbers)-1], x)
		}
	}
	return numbers
}

// follows reports why a step does not follow from the plan so far, and brings that plan up to date.
func follows(step present.Step, plan map[[2]int]*big.Rat, cycle [][2]int) string {
	b := step.Board
	cells, costs, m, n := read(b.Cells), read(b.Corners), len(b.Rows)-b.MarginRows, len(b.Cols)-b.MarginCols
	switch step.Code {
	case "modi.fill", "modi.fillBoth", "modi.fillZero":
		at := b.Marked[0]
		left := slices.MinFunc([]*big.Rat{cells[at[0]][n], cells[m][at[1]]}, exact.Cmp)
		if b.MarginRows == 2 { // Vogel's board has the amounts that were left before the step
			left = exact.Sub(left, cells[at[0]][at[1]])
		}
		if plan[at] != nil || left.Sign() != 0 {
			return "the cell is filled twice, or not to the brim"
		}
		plan[at] = cells[at[0]][at[1]]
	case "modi.moved", "modi.degenerate":
		theta := cells[cycle[0][0]][cycle[0][1]]
		plan[cycle[0]] = new(big.Rat)
		for k, at := range cycle {
			if next := cycle[(k+1)%len(cycle)]; plan[at] == nil || at[k%2] != next[k%2] {
				return "the cycle does not turn at filled cells"
			}
			plan[at] = exact.Add(plan[at], exact.Mul(theta, exact.Int(1-2*(k%2))))
			if cells[at[0]][at[1]] == nil && plan[at].Sign() == 0 {
				delete(plan, at)
			}
		}
	}
	priced, gains := step.Code == "modi.potentials" || step.Code == "modi.optimal", false
	for i := range m {
		for j := range n {
			want := plan[[2]int{i, j}]
			if priced {
				delta := exact.Sub(costs[i][j], exact.Add(cells[i][n], cells[m][j]))
				if want != nil && delta.Sign() != 0 {
					return "the potentials do not fit a filled cell"
				}
				gains = gains || delta.Sign() < 0
				if want == nil {
					want = delta
				}
			}
			if got := cells[i][j]; (got == nil) != (want == nil) || got != nil && got.Cmp(want) != 0 || !priced && got != nil && got.Sign() < 0 {
				return "a cell is not what the step makes it"
			}
		}
	}
	for _, at := range b.Cycle {
		if theta := exact.Parse(step.Args["theta"]); step.Code == "modi.tie" {
			if strings.Contains(b.Cells[at[0]][at[1]], "−θ") {
				theta.Neg(theta)
			}
			plan[at] = exact.Add(cmp.Or(plan[at], new(big.Rat)), theta)
			if plan[at].Sign() == 0 {
				delete(plan, at)
			}
		}
	}
	if priced && (gains == (step.Code == "modi.optimal") || len(plan) != m+n-1) {
		return "the basis or the verdict is wrong"
	}
	return ""
}

func TestEachStepFollowsFromTheLast(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		m, n := rapid.IntRange(1, 5).Draw(t, "rows"), rapid.IntRange(1, 5).Draw(t, "cols")
		var p Problem
		p.Minimize, p.terms.Objective = rapid.Bool().Draw(t, "minimize"), rapid.SampledFrom([]string{"", "", "worst"}).Draw(t, "objective")
		p.Costs = brute.Matrix(testkit.Generated(m, n, func(int, int) *big.Rat {
			return exact.Parse(rapid.SampledFrom([]string{"3", "1", "2", "7", "-4", "2.5", "x"}).Draw(t, "cost"))
		}))
		p.whole = p.Costs
		for side, lines := range []int{m, n} {
			p.Amounts[side] = brute.Matrix(testkit.Generated(lines, 2, func(_, bound int) *big.Rat { return exact.Int(bound * rapid.IntRange(0, 4).Draw(t, "most")) }))
		}
		s := solve(p, nil)
		worked, err := steps(narrow(p, s), s, api.Request{Start: rapid.SampledFrom([]string{"", "cheapest", "vogel"}).Draw(t, "start")}, nil)
		if err != nil {
			t.Fatal(err)
		}
		all, plan := worked.(Steps).Steps, map[[2]int]*big.Rat{}
		for k, step := range all {
			if why := follows(step, plan, all[max(0, k-1)].Board.Cycle); why != "" {
				t.Fatalf("step %d, %s: %s\n%v", k+1, step.Code, why, step.Board)
			}
		}
		if last := all[len(all)-1].Code; (last == "modi.done") != (s.Shortage == nil) {
			t.Fatalf("the steps end on %s, and the shortage is %v", last, s.Shortage)
		}
		for _, f := range s.Flows {
			if got := plan[p.Costs.Place(f.Route)]; s.Shortage == nil && (got == nil || got.Cmp(f.Amount) != 0) {
				t.Fatalf("the steps end on %v, and the answer is %v", plan, s.Flows)
			}
		}
	})
}

func TestEachFirstPlanIsItsMethods(t *testing.T) {
	var p Problem
	p.Minimize = true
	p.Costs = brute.Matrix(testkit.Rats([]string{"5", "1", "9"}, []string{"6", "2", "4"}, []string{"7", "3", "20"}))
	p.Amounts[rows] = brute.Matrix(testkit.Rats([]string{"0", "10"}, []string{"0", "20"}, []string{"0", "30"}))
	p.Amounts[cols] = brute.Matrix(testkit.Rats([]string{"0", "15"}, []string{"0", "25"}, []string{"0", "20"}))
	p.whole = p.Costs
	// 10·5 + 5·6 + 15·2 + 10·3 + 20·20; 10·1 + 15·2 + 5·4 + 15·7 + 15·20; and 20·4 + 25·3 + 10·5 + 5·7.
	for method, want := range map[string]string{"northwest": "540", "cheapest": "465", "vogel": "240"} {
		worked, _ := steps(p, solve(p, nil), api.Request{Start: method}, nil)
		all := worked.(Steps).Steps
		if !slices.ContainsFunc(worked.(Steps).Starts, func(s present.Step) bool { return s.Code == "modi.start."+method && s.Args["total"] == want }) {
			t.Errorf("%s is not among the starts", method)
		}
		if first := all[slices.IndexFunc(all, func(s present.Step) bool { return s.Code == "modi.first" })]; first.Args["total"] != want {
			t.Errorf("%s costs %s, want %s", method, first.Args["total"], want)
		}
	}
}
