package explain

import (
	"math/big"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"saddle/solvers/game/internal/proof"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/payoff"
	"saddle/solvers/internal/present"
	"saddle/solvers/internal/testkit"
)

// drawText draws a small game with many ties, and reads it under some options.
func drawText(t *rapid.T, req api.Request, last string) (Problem, Solution) {
	rows, cols := rapid.IntRange(2, 4).Draw(t, "rows"), rapid.IntRange(2, 4).Draw(t, "cols")
	if last != "" {
		cols = strings.Count(last, ",")
	}
	req.Input, req.Sense = ",B1,B2,B3,B4"[:3*cols], rapid.SampledFrom([]string{"min", "max"}).Draw(t, "sense")
	for i := range rows {
		req.Input += "\nA" + "1234"[i:i+1]
		for range cols {
			req.Input += "," + exact.String(exact.Int(rapid.IntRange(-3, 6).Draw(t, "cell")))
		}
	}
	req.Input += "\n" + last
	p, _, err := readProblem(req, nil)
	if err != nil {
		t.Skip()
	}
	return p, solve(p, nil)
}

func numbersOf(cells [][]string, rows, from, to int) (table payoff.Table) {
	for _, row := range cells[:rows] {
		numbers, _ := exact.ParseAll(row[from:to])
		table = append(table, numbers)
	}
	return table
}

func TestEveryMethodEndsAtTheAnswerOrSaysWhyNot(t *testing.T) {
	seen := map[string]bool{}
	testkit.Check(t, func(t *rapid.T) {
		p, s := drawText(t, api.Request{Accuracy: "1/4"}, "")
		for _, method := range []string{"", "graph", "simplex", "inverse", "fictitious"} {
			worked, err := steps(p, s, api.Request{Method: method}, nil)
			if refusal, isRefused := worked.(present.Refusal); isRefused && (method == "graph" || method == "inverse") {
				seen[refusal.Refused.Code] = true
				continue
			}
			if err != nil {
				t.Fatal(err)
			}
			all := worked.(Steps).Steps
			if last := all[len(all)-1]; !slices.Equal(last.Lines, []string{"p = (" + listed(s.Row) + ")", "q = (" + listed(s.Col) + ")", "v = " + exact.Fraction(s.Value)}) {
				t.Fatalf("%q ends at %v", method, last.Lines)
			}
			for k, step := range all[1:] {
				seen[method+" "+step.Code] = true
				if !follows(all[k].Board, step) {
					t.Fatalf("%q: %v does not follow from %v", method, step, all[k].Board)
				}
				switch step.Code {
				case "minimax.inverse":
					expectInverse(t, all[k].Board, step.Board)
				case "minimax.fictitious":
					expectBestReplies(t, p, s, step.Board)
				}
			}
		}
	})
	for _, want := range []string{
		"method.noGraph", "method.notSquare", "method.negative", "graph minimax.graph.row", "graph minimax.needless", "simplex minimax.pivot",
		"inverse minimax.inverse", "fictitious minimax.fictitiousResult", " minimax.other",
	} {
		if !seen[want] {
			t.Errorf("no case had %q", want)
		}
	}
}

// expectInverse multiplies a board by the one before it.
func expectInverse(t *rapid.T, before, b present.Board) {
	n := len(b.Rows) - 1
	game := numbersOf(before.Cells, n, 0, n)
	for j, column := range numbersOf(b.Cells, n, 0, n).Transposed() {
		if listed(game.Against(column)) != listed(payoff.Pure(n, j)) {
			t.Fatalf("%v is not the inverse of %v", b.Cells, before.Cells)
		}
	}
}

// expectBestReplies plays the rounds again, and holds each round's bounds against the value.
func expectBestReplies(t *rapid.T, p Problem, s Solution, b present.Board) {
	g, m, n := payoff.Table(p.gains()), p.table.Rows, p.table.Cols
	played, value := [2][]*big.Rat{exact.Zeros(m), exact.Zeros(n)}, p.columnPlayer().Signed(s.Value)
	for k, row := range numbersOf(b.Cells, len(b.Rows), 2, len(b.Cols)) {
		i, j := int(b.Cells[k][0][1]-'1'), int(b.Cells[k][1][1]-'1')
		if k > 0 && (i != payoff.Best(g.Against(played[1]))[0] || j != payoff.Best(g.Transposed().Negated().Against(played[0]))[0]) {
			t.Fatalf("round %d has no best replies", k+1)
		}
		played[0][i], played[1][j] = exact.Add(played[0][i], exact.Int(1)), exact.Add(played[1][j], exact.Int(1))
		if listed(row[:m+n]) != listed(slices.Concat(g.Against(played[1]), g.Transposed().Against(played[0]))) {
			t.Fatalf("round %d has the wrong sums", k+1)
		}
		isLast, isClose := k == len(b.Rows)-1, row[m+n+2].Cmp(p.accuracy) <= 0
		if row[m+n].Cmp(value) > 0 || row[m+n+1].Cmp(value) < 0 || isClose != isLast && k < 199 {
			t.Fatalf("round %d has the bounds %v for %v", k+1, row[m+n:], value)
		}
	}
}

func TestAGameWithTheValueZeroIsShiftedToBeInverted(t *testing.T) {
	p, _, _ := readProblem(api.Request{Input: "0 -1 1\n1 0 -1\n-1 1 0"}, nil)
	worked, _ := steps(p, solve(p, nil), api.Request{Method: "inverse"}, nil)
	all := worked.(Steps).Steps
	if got := all[len(all)-2].Lines[2]; got != "v = 1/S − 2 = 0" {
		t.Errorf("got %q", got)
	}
}

func TestTheCriteriaOfAKnownGame(t *testing.T) {
	p, _, err := readProblem(api.Request{Input: ",Dry,Mild,Wet\nWheat,10,6,1\nOats,5,5,4\nRice,0,7,12\nProbability,0.5,0.3,0.2", Optimism: "0,3"}, nil)
	if err != nil || !p.isNature {
		t.Fatal(p.isNature, err)
	}
	scored, _ := criteria(p, Solution{}, api.Request{}, nil)
	c, got := scored.(Criteria), ""
	for _, r := range c.Rankings {
		got += r.Criterion + " " + strings.Join(r.Scores, " ") + " → " + p.source.Names.Row(r.Best[0]) + "\n"
	}
	for _, r := range c.Ranges {
		got += r.From + "-" + r.To + " " + p.source.Names.Row(r.Rows[0]) + "\n"
	}
	want := `wald 1 4 0 → Oats
maximax 10 5 12 → Rice
hurwicz 3.7 4.3 3.6 → Oats
savage 11 8 10 → Oats
laplace 17/3 14/3 19/3 → Rice
bayes 7 4.8 4.5 → Wheat
0-4/11 Oats
4/11-1 Rice
`
	if got != want || c.Information != "2.5" {
		t.Errorf("got\n%s%s", got, c.Information)
	}
}

func TestHurwiczsRangesAgreeWithItsScoresAndDamagedRankingsAreRefused(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		p, _ := drawText(t, api.Request{}, "Probability,0.25,0.35,0.4")
		n, err := p.nature()
		if err != nil || len(n.rankings) != len(p.criteria()) {
			t.Fatal(n.rankings, err)
		}
		for _, r := range n.ranges {
			at := p
			at.optimism = exact.Quo(exact.Add(exact.Parse(r.From), exact.Parse(r.To)), exact.Int(2))
			if inside, _ := at.nature(); !slices.Equal(inside.rankings["hurwicz"].Best, r.Rows) {
				t.Fatalf("%v, but %v win there", r, inside.rankings["hurwicz"].Best)
			}
		}
		statement := proof.Nature{Problem: p.statement(), Optimism: p.optimism, Probabilities: p.source.Probabilities}
		for _, r := range n.rankings {
			others := lists.Where(len(r.Scores), func(i int) bool { return !slices.Contains(r.Best, i) })
			moved := append([]*big.Rat{exact.Add(r.Scores[0], big.NewRat(1, 1000))}, r.Scores[1:]...)
			for _, damaged := range []proof.Ranking{{Criterion: r.Criterion, Scores: r.Scores, Best: others}, {Criterion: r.Criterion, Scores: moved, Best: r.Best}} {
				if proof.VerifyRanking(statement, damaged) == nil {
					t.Fatalf("%v passes for %v", damaged, r)
				}
			}
		}
	})
}
