package explain

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"saddle/solvers/game/internal/solver"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/payoff"
	"saddle/solvers/internal/present"
	"saddle/solvers/internal/testkit"
)

func TestEachStepFollowsFromTheOneBefore(t *testing.T) {
	methods := map[string]bool{}
	testkit.Check(t, func(t *rapid.T) {
		p := draw(t, 6)
		if rapid.Bool().Draw(t, "mixed") { // most drawn tables have a saddle point
			small := rapid.IntRange(0, 10)
			table, _ := NewTable(testkit.Generated(rapid.IntRange(2, 5).Draw(t, "m"), rapid.IntRange(2, 5).Draw(t, "n"), func(i, j int) *big.Rat {
				return exact.Int((small.Draw(t, "cell")+3*i*j+5*i+7*j)%11 - 5)
			}))
			p = Problem{table: table}
		}
		s := solve(p, nil)
		result, err := steps(p, s, api.Request{}, nil)
		if err != nil {
			t.Fatal(err)
		}
		worked := result.(Steps).Steps
		last := worked[len(worked)-1]
		shown := slices.Equal(last.Board.Cells[p.table.Rows][:p.table.Cols], exact.Strings(s.Col, exact.Fraction))
		if last.Args["value"] != exact.Fraction(s.Value) || last.Code == "minimax.same" && !shown {
			t.Fatalf("it ends with %v", last)
		}
		for k := 1; k < len(worked); k++ {
			methods[worked[k].Code] = true
			if !follows(worked[k-1].Board, worked[k]) {
				t.Fatalf("step %d, %v, does not follow from %v", k+1, worked[k], worked[k-1].Board)
			}
			if args := worked[k].Args; args["shift"] == "0" || args["pivot"] == "1" {
				t.Fatalf("step %d, %v, speaks of arithmetic that does nothing", k+1, worked[k])
			}
			if graph := worked[k].Graph; graph != nil {
				letter := map[string]string{"row": "p", "col": "q"}[graph.Side]
				if formula := worked[k+2].Args[letter]; graph.AtFirst != formula {
					t.Fatalf("the graph has %s = %s, and the formula %s", letter, graph.AtFirst, formula)
				}
			}
		}
	})
	for _, code := range []string{"saddle", "dominatedRow", "dominatedCol", "graph.row", "graph.col", "formulaResult", "shift", "pivot", "optimal"} {
		if !methods["minimax."+code] {
			t.Errorf("no case had the step %s", code)
		}
	}
}

// follows redoes a step from what its sentence says and the board before it, as a student would.
func follows(before present.Board, step Step) bool {
	if strings.Contains(fmt.Sprint(before, step), "≈") {
		return true // rounded numbers cannot be redone
	}
	numbers := func(b present.Board) (g gains) {
		for _, row := range b.Cells {
			if strings.HasPrefix(b.Cols[len(b.Cols)-1], "b/") { // the ratios
				row = row[:len(row)-1]
			}
			cells, _ := exact.ParseAll(row)
			g = append(g, cells)
		}
		return g
	}
	b, old, g := step.Board, numbers(before), numbers(step.Board)
	every := func(want func(i, j int) *big.Rat) bool {
		return len(lists.Where(len(g)*len(g[0]), func(k int) bool { return g[k/len(g[0])][k%len(g[0])].Cmp(want(k/len(g[0]), k%len(g[0]))) != 0 })) == 0
	}
	atLeast := func(a, b []*big.Rat) bool {
		return slices.EqualFunc(a, b, func(x, y *big.Rat) bool { return x.Cmp(y) >= 0 })
	}
	switch strings.TrimPrefix(step.Code, "minimax.") {
	case "negate":
		return every(func(i, j int) *big.Rat { return exact.Neg(old[i][j]) })
	case "shift":
		return every(func(i, j int) *big.Rat { return exact.Add(old[i][j], exact.Parse(step.Args["shift"])) })
	case "saddle":
		i, j := b.Marked[0][0], b.Marked[0][1]
		return b.Cells[i][j] == b.Cells[i][len(b.Cols)-1] && b.Cells[i][j] == b.Cells[len(b.Rows)-1][j]
	case "dominatedRow":
		return atLeast(g[b.Ticked.Rows[0]], g[b.Struck.Rows[0]])
	case "dominatedCol":
		return atLeast(g.opponent()[b.Ticked.Cols[0]], g.opponent()[b.Struck.Cols[0]])
	case "mixedRow", "mixedCol":
		lines, struck, ticked := g, b.Struck.Rows, b.Ticked.Rows
		said, _ := exact.ParseAll(strings.Split(step.Args["payoffs"], ", "))
		if struck == nil {
			lines, struck, ticked, said = g.opponent(), b.Struck.Cols, b.Ticked.Cols, payoff.Table{said}.Negated()[0]
		}
		mix := exact.Zeros(len(lines))
		for k, term := range strings.Split(step.Args["by"], " + ") {
			mix[ticked[k]] = exact.Parse(strings.Trim(strings.Fields(term)[1], "()"))
		}
		pays := payoff.Table(lines).Transposed().Against(mix)
		return exact.Sum(mix).Cmp(exact.Int(1)) == 0 && mix[struck[0]].Sign() == 0 && atLeast(pays, lines[struck[0]]) && fmt.Sprint(pays) == fmt.Sprint(said)
	case "graph.row", "graph.col":
		value, _ := bruteForce(g)
		return step.Graph.Value == exact.Fraction(value)
	case "formulaResult":
		value, _ := bruteForce(old)
		return step.Args["value"] == exact.Fraction(value)
	case "pivot", "pivotOne":
		r, c := before.Marked[0][0], before.Marked[0][1]
		return every(func(i, j int) *big.Rat {
			if scaled := exact.Quo(old[r][j], old[r][c]); i != r {
				return exact.Sub(old[i][j], exact.Mul(old[i][c], scaled))
			}
			return exact.Quo(old[r][j], old[r][c])
		}) && !slices.ContainsFunc(g[:len(g)-1], func(row []*big.Rat) bool { return row[len(row)-1].Sign() < 0 })
	}
	return true
}

func TestRoundedOptimaAreAcceptedAndWorseMixesAreNot(t *testing.T) {
	written := func(mix []*big.Rat) string { return strings.Join(exact.Strings(mix, fiveDecimals), " ") }
	testkit.Check(t, func(t *rapid.T) {
		p := draw(t, 5)
		s := solve(p, nil)
		for rowPlayer, as := range map[bool]string{false: "column", true: "row"} {
			check := func(text string) api.Verdict { return rubric(p, s).Judge(text, as) }
			me, ours := p.columnPlayer(), s.Col
			if rowPlayer {
				me, ours = me.Opponent(), s.Row
			}
			for _, mix := range [][]*big.Rat{ours, solver.AnotherMix(p.table, p.minimize, s, rowPlayer, func(float64) {})} {
				if mix != nil && check(written(mix)).Verdict != api.Accepted {
					t.Fatalf("%v: %v", mix, check(written(mix)))
				}
			}
			pure := exact.Zeros(me.Strategies())
			pure[0] = exact.Int(1)
			beaten := slices.ContainsFunc(me.Payoffs(pure), func(x *big.Rat) bool { return x.Cmp(s.Value) == me.Worse() })
			plain := !slices.ContainsFunc(slices.Concat(p.table.Rats()...), func(x *big.Rat) bool { return !x.IsInt() || x.Num().BitLen() > 4 })
			if v := check(written(pure)); plain && (v.Verdict == api.Wrong) != beaten {
				t.Fatalf("the first pure strategy: %v", v)
			}
		}
	})
}
