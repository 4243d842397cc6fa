package explain

import (
	"math/big"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"saddle/solvers/assignment/internal/proof"
	"saddle/solvers/assignment/internal/solver"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/present"
	"saddle/solvers/internal/testkit"
)

func extra[T any](t *rapid.T, work func(Problem, Solution, api.Request, api.Progress) (any, error), p Problem, req api.Request) T {
	result, err := work(p, solve(p, nil), req, nil)
	if err != nil {
		t.Fatal(err)
	}
	return result.(T)
}

func TestWhatIfAgreesWithBruteForce(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		p := draw(t, 5)
		s, all := solve(p, nil), bruteForce(p)
		if s.Violator != nil {
			return
		}
		if got, want := extra[Unique](t, unique, p, api.Request{}).Unique, len(all) == 1 || p.total(all[1]).Cmp(s.Total) != 0; got != want {
			t.Fatalf("unique: %v, want %v", got, want)
		}

		plans, seen := extra[Ranking](t, ranking, p, api.Request{}).Plans, [][]api.Pair{p.pairs(s.Match)}
		if len(plans) != min(10, len(all)-1) {
			t.Fatalf("%d plans of %d", len(plans), len(all))
		}
		for k, plan := range plans {
			repeated := slices.ContainsFunc(seen, func(pairs []api.Pair) bool { return slices.Equal(pairs, plan.Pairs) })
			seen = append(seen, plan.Pairs)
			if repeated || plan.Value != p.total(all[k+1]).RatString() {
				t.Fatalf("plan %d is %v, want a new one like %v", k+2, plan, all[k+1])
			}
		}

		i, j := rapid.IntRange(0, p.table.Rows-1).Draw(t, "row"), rapid.IntRange(0, p.table.Cols-1).Draw(t, "column")
		report := extra[Cell](t, cell, p, api.Request{Cell: [2]int{i, j}})
		other := slices.IndexFunc(all, func(match []int) bool { return (match[i] == j) != (s.Match[i] == j) })
		if (other < 0) != (report.Instead == nil) || other >= 0 && report.Instead.Value != p.total(all[other]).RatString() {
			t.Fatalf("instead of cell (%d, %d): %v", i, j, report.Instead)
		}
		// At its bound the answer still stands, and just past it, it does not.
		if bound := exact.Parse(report.From + report.To); bound != nil {
			past := testkit.Rat(map[bool]string{true: "1e-400", false: "-1e-400"}[report.To != ""])
			for _, by := range []*big.Rat{new(big.Rat), past} {
				cells := p.table.Rats()
				cells[i][j] = exact.Add(bound, by)
				changed, _ := newProblem(cells, p.minimize)
				if stands := solve(changed, nil).Total.Cmp(changed.total(s.Match)) == 0; stands != (by != past) {
					t.Fatalf("the bound %v is wrong", bound)
				}
			}
		}
	})
}

func TestEachStepFollowsFromTheOneBefore(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		p := draw(t, 7)
		s, worked := solve(p, nil), extra[present.Steps](t, steps, p, api.Request{}).Steps
		last := worked[len(worked)-1]
		if (last.Code == "hungarian.infeasible") != (s.Violator != nil) {
			t.Fatalf("it ends with %s", last.Code)
		}
		if s.Violator == nil {
			match := solver.Unmatched(p.table.Rows)
			for _, cell := range last.Board.Marked {
				match[cell[0]] = cell[1]
			}
			if !slices.Equal(match, s.Match) {
				t.Fatalf("it ends with %s at %v, and the answer is %v", last.Code, match, s.Match)
			}
		}
		for k := 1; k < len(worked)-1; k++ {
			if worked[k].Code != "program.assignment" && !follows(worked[k-1].Board, worked[k]) {
				t.Fatalf("step %d, %v, does not follow from %v", k+1, worked[k], worked[k-1].Board)
			}
		}
	})
}

// follows redoes a step from what its sentence says and the board before it, as a student would.
func follows(before present.Board, step present.Step) bool {
	b, code := step.Board, strings.TrimSuffix(strings.TrimPrefix(step.Code, "hungarian."), "Done")
	if strings.Contains(strings.Join(slices.Concat(slices.Concat(before.Cells...), slices.Concat(b.Cells...)), "")+step.Args["amounts"], "≈") {
		return true // rounded numbers cannot be redone
	}
	amounts := strings.Split(step.Args["amounts"], ", ")
	for i, row := range b.Cells {
		for j, text := range row {
			old := "0"
			if i < len(before.Cells) && j < len(before.Cells[i]) {
				old = before.Cells[i][j]
			}
			want, lines := exact.Parse(old), len(slices.DeleteFunc([]bool{slices.Contains(b.Struck.Rows, i), slices.Contains(b.Struck.Cols, j)}, func(on bool) bool { return !on }))
			switch {
			case want == nil || text == "×":
				if text != old {
					return false
				}
				continue
			case code == "flip":
				want = exact.Sub(exact.Parse(step.Args["top"]), want)
			case code == "rows":
				want = exact.Sub(want, exact.Parse(amounts[i]))
			case code == "cols":
				want = exact.Sub(want, exact.Parse(amounts[j]))
			case code == "adjust":
				want = exact.Add(want, exact.Mul(exact.Int(lines-1), exact.Parse(step.Args["least"])))
			case strings.HasPrefix(code, "cover") && (text == "0" && lines == 0 || len(b.Struck.Rows)+len(b.Struck.Cols) != len(b.Marked)):
				return false
			}
			negative := want.Sign() < 0 && !strings.HasPrefix(code, "pad")
			if exact.Parse(text).Cmp(want) != 0 || negative || slices.Contains(b.Marked, [2]int{i, j}) && text != "0" {
				return false
			}
		}
	}
	return true
}

func TestEveryOptimumIsAcceptedAndNothingElse(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		p := draw(t, 4)
		s := solve(p, nil)
		if v := rubric(p, s).Judge(writeContest(p, s), "contest"); v.Verdict != api.Accepted {
			t.Fatalf("our own output: %v", v)
		}
		for _, match := range bruteForce(p) {
			theirs, want := Solution{Solution: proof.Solution{Match: match, Total: p.total(match)}}, api.Wrong
			if s.Violator == nil && theirs.Total.Cmp(s.Total) == 0 {
				want = api.Accepted
			}
			byPairs := rubric(p, s).Judge(sheet(p, theirs).CSV(rapid.SampledFrom([]string{"", "ru"}).Draw(t, "locale")), "pairs")
			byColumns := rubric(p, s).Judge(writeLibraryChecker(p, theirs), "library-checker")
			if s.Violator == nil && byPairs.Verdict != want || byColumns.Verdict != want {
				t.Fatalf("%v: got %v and %v, want %s", match, byPairs, byColumns, want)
			}
			if s.Violator == nil && want == api.Wrong && p.total(improve(p, match, s.Match)).Cmp(theirs.Total) != -p.sign().Sign() {
				t.Fatalf("the change offered for %v is no gain", match)
			}
		}
	})
}
