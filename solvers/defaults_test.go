package solvers_test

import (
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"saddle/solvers"
	"saddle/solvers/internal/present"
	"saddle/solvers/internal/testkit"
)

func TestATableWithNamesIsAnsweredByName(t *testing.T) {
	for _, c := range []struct{ problem, text, output string }{
		{"assignment", "Person \\ Shift,Early,Late\nAda,4,1\nBo,2,5", "Person,Shift,value\nAda,Early,4\nBo,Late,5\n"},
		{"game", "Kicker\\Keeper,L,R\nL,2,1\nR,0,0", "player,strategy,probability\nKicker,L,1\nKicker,R,0\nKeeper,L,0\nKeeper,R,1\n"},
		{"game", "2\n1000 0\n0 1000\n", "0.50000\n0.50000\n"},
	} {
		if res := solvers.Solve(solvers.Request{Problem: c.problem, Input: c.text}, nil); res.Output != c.output {
			t.Errorf("%q gives %q, want %q", c.text, res.Output, c.output)
		}
	}
}

func TestLatitudeAndLongitudeAreMeasuredOnTheGround(t *testing.T) {
	const text = "lat,lon\n-17,179.8\n-17,-179.9"
	res := solvers.Solve(solvers.Request{Problem: "center", Input: text}, nil)
	if res.Center.X != "179.95" || res.Terms.Coordinates != "degrees" || solvers.Verify(text, res) != nil {
		t.Errorf("the centre is %v, by the terms %v", res.Center, res.Terms)
	}
}

func TestTheOrderOfASurveysRowsDecidesNothing(t *testing.T) {
	options := []string{"Art", "art", "Band", "Chess", "Drama"}
	testkit.Check(t, func(t *rapid.T) {
		rows := make([]string, rapid.IntRange(2, 9).Draw(t, "people"))
		for i := range rows {
			rows[i] = fmt.Sprintf("Pupil %c,%s", 'A'+i, strings.Join(rapid.Permutation(options).Draw(t, "choices")[:3], ","))
		}
		req := solvers.Request{Problem: "transport"}
		req.PerColumn = rapid.SampledFrom([]string{"", "1", "2", "1-3"}).Draw(t, "seats")
		req.Objective = rapid.SampledFrom([]string{"", "worst"}).Draw(t, "objective")
		req.Seed = rapid.SampledFrom([]string{"", "7"}).Draw(t, "seed")
		roster := func(rows []string) map[string]string {
			req.Input = "Name,Choice 1,Choice 2,Choice 3\n" + strings.Join(rows, "\n")
			res, gets := solvers.Solve(req, nil), map[string]string{}
			if res.Error != nil {
				t.Fatal(res.Error)
			}
			for _, f := range res.Flows {
				gets[res.Names.Row(f.Row)] = res.Names.Col(f.Col)
			}
			return gets
		}
		if a, b := roster(rows), roster(rapid.Permutation(rows).Draw(t, "order")); !maps.Equal(a, b) {
			t.Fatalf("%v became %v", a, b)
		}
	})
}

func TestADrawFavoursNobody(t *testing.T) {
	wins := map[int]int{}
	for seed := range 300 {
		req := solvers.Request{Problem: "transport", Input: "Name,Choice 1,Choice 2\nP1,Art,Band\nP2,Art,Band\nP3,Art,Band"}
		req.PerColumn, req.Seed = "Art,1\nBand,2", fmt.Sprint(seed)
		for _, f := range solvers.Solve(req, nil).Flows {
			wins[f.Row] += 1 - f.Col
		}
	}
	if min(wins[0], wins[1], wins[2]) < 70 {
		t.Errorf("of 300 draws each wins %v", wins)
	}
}

func TestNobodyIsSplit(t *testing.T) {
	for _, text := range []string{"Name,Choice 1,Choice 2\nAnn,Art,Band\nBo,Art,Band\nCy,Art,Band", ",Mon,Tue\nAnn,yes,maybe\nBo,yes,yes"} {
		req := solvers.Request{Problem: "transport", Input: text}
		req.PerColumn = "1.5"
		if res := solvers.Solve(req, nil); res.Error == nil || res.Error.Code != "transport.wholePeople" {
			t.Errorf("%q gives %v, %v", text, res.Flows, res.Error)
		}
	}
}

func TestANameIsOneHoweverItsAccentsAreEncoded(t *testing.T) {
	for _, text := range []string{
		"Name,Choice 1,Choice 2\nAnn,Caf\u00e9,Dock\nBo,Cafe\u0301,Dock",
		"who,what,cost\nAnn,Caf\u00e9,1\nBo,Cafe\u0301,1\nAnn,Dock,2\nBo,Dock,2",
	} {
		req := solvers.Request{Problem: "transport", Input: text}
		req.PerColumn = "Cafe\u0301,1\nDock,1"
		if res := solvers.Solve(req, nil); res.Value != "3" || len(res.Names.Cols) != 2 {
			t.Errorf("%q gives %s, %v, %v", text, res.Value, res.Names, res.Error)
		}
	}
}

func TestAShortageIsNamed(t *testing.T) {
	const survey = "Name,Choice 1,Choice 2\nAnn,Art,Band\nBo,Band,Art\nCy,,Art"
	for _, c := range []struct{ problem, text, perColumn, want string }{
		{"transport", survey, "1", "No place for Cy."},
		{"transport", survey, "5", ""},
		{"transport", ",N,S,W,Supply\nMill,1,2,9,12\nDemand,10,5,5,", "", "Nothing goes to W. Left short: S (gets 2 of 5)."},
		{"transport", ",N,S,Supply\nMill,1,2,30\nYard,5,5,30\nDemand,10,5,", "", ""},
		{"transport", ",N,S,Supply\nMill,1,2,12\nDemand,10,5,", "N,10\nS,2-5", ""},
		{"transport", ",N,S,Supply\nMill,1,x,12\nDemand,10,5,", "", "Placed only in part: Mill (gets 10 of 12). Nothing goes to S."},
		{"assignment", "1\t9\n9\t1\n0\t0", "", "No place for row 3."},
	} {
		req := solvers.Request{Problem: c.problem, Input: c.text}
		req.PerColumn = c.perColumn
		res, said := solvers.Solve(req, nil), []string{}
		for k := 0; res.Shortage != nil && k < len(res.Shortage.Says); k++ {
			said = append(said, res.Shortage.Says[k].Text)
		}
		if got := strings.Join(said, " "); got != c.want || res.Error != nil {
			t.Errorf("%q: got %q (%v), want %q", c.text, got, res.Error, c.want)
		}
	}
}

func TestWhatIfComparesNoTotalsUnderTheWorstCell(t *testing.T) {
	req := solvers.Request{Problem: "assignment", Input: "14 5 8 7\n2 12 6 5\n7 8 3 9\n2 4 6 10", Sense: "min", Cell: [2]int{0, 1}}
	req.Objective, req.Want = "worst", []string{"ranking", "cell"}
	res := solvers.Solve(req, nil)
	for _, name := range req.Want {
		if _, refused := res.Extras[name].(present.Refusal); !refused {
			t.Errorf("%s is %v", name, res.Extras[name])
		}
	}
}

func TestAGameWithASaddlePointIsAnsweredWithIt(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		cols := rapid.IntRange(1, 4).Draw(t, "cols")
		table := rapid.SliceOfN(rapid.SliceOfN(rapid.IntRange(0, 3), cols, cols), 1, 4).Draw(t, "table")
		maximin, greatest := 0, make([]int, cols)
		for _, row := range table {
			maximin = max(maximin, slices.Min(row))
			for j, x := range row {
				greatest[j] = max(greatest[j], x)
			}
		}
		res := solvers.Solve(solvers.Request{Problem: "game", Input: fmt.Sprint(table), Reading: solvers.Reading{Layout: "table"}, Want: []string{"unique"}}, nil)
		isPure := slices.Contains(res.Strategies.Row, "1") && slices.Contains(res.Strategies.Col, "1")
		if isPure != (maximin == slices.Min(greatest)) {
			t.Fatalf("got %v", res.Strategies)
		}
	})
	if res := solvers.Solve(solvers.Request{Problem: "game", Input: "1 6 2 0\n7 5 2 6"}, nil); fmt.Sprint(res.Strategies.Row, res.Strategies.Col) != "[0 1] [0 0 1 0]" {
		t.Errorf("got %v", res.Strategies)
	}
}

func TestADeclaredSizeCostsNoMoreThanItsText(t *testing.T) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for _, problem := range solvers.Problems() {
		if res := solvers.Solve(solvers.Request{Problem: problem, Input: "5000000\n3 4 8"}, nil); res.Error == nil {
			t.Errorf("%s is solved", problem)
		}
	}
	runtime.ReadMemStats(&after)
	if bytes := after.TotalAlloc - before.TotalAlloc; bytes > 4<<20 {
		t.Errorf("it took %d bytes", bytes)
	}
}

func TestTheSummarySaysWhetherAnythingIsLeftOut(t *testing.T) {
	for _, c := range []struct {
		problem, text string
		want          bool
	}{
		{"assignment", ",A,B\nAnn,1,2\nBo,3,5", false},
		{"assignment", ",A,,B\nAnn,1,,2\n,,,\nBo,3,,5", false},
		{"assignment", ",A,B,Notes\nAnn,1,2,on sick leave\nBo,3,5,", true},
		{"center", "name,x,y,salary\nAnn,1,2,3000\nBo,3,5,2000", true},
		{"transport", "Email,Choice 1,Choice 2\na@x.org,Art,Band\nb@x.org,Art,Band\na@x.org,Band,Art", true},
	} {
		if res := solvers.Solve(solvers.Request{Problem: c.problem, Input: c.text}, nil); res.Notes[0].LeavesOut != c.want {
			t.Errorf("%q: got %v", c.text, res.Notes)
		}
	}
}

func TestAnOptionOfAnotherProblemGetsANote(t *testing.T) {
	req := solvers.Request{Problem: "game", Input: "7 -2\n-1 3", Sense: "min"}
	req.Spelling, req.Metric = "near", "euclid"
	notes := solvers.Solve(req, nil).Notes
	if len(notes) != 3 || notes[1].Args["option"] != "metric" || notes[2].Args["option"] != "spelling" {
		t.Errorf("got %v", notes)
	}
}

func TestWhatCouldMeanTwoThingsIsAskedAbout(t *testing.T) {
	for _, c := range []struct{ problem, text, want string }{
		{"center", "Stadt;Breite;Länge\nBerlin;52,52;13,40\nKöln;50,94;6,96\nUlm;48,40;9,99", "ask.degrees"},
		{"center", "name,x,y\nA,52.52,13.41\nB,50.94,6.96", ""},
		{"assignment", "Costs,A,B\nAnn,4,1\nBo,2,5", "ask.costs"},
		{"transport", "Scores,A,B\nAnn,4,1\nBo,2,5", "ask.gains"},
		{"transport", "Name,Mon,Tue\nAnn,1,0\nBo,1,1", "ask.direction"},
		{"transport", "Name,Mon,Tue\nAnn,4,0\nBo,1,7", ""},
	} {
		res, got := solvers.Solve(solvers.Request{Problem: c.problem, Input: c.text}, nil), ""
		if res.Error != nil {
			got = res.Error.Code
		}
		if got != c.want || got != "" && !res.Error.Question {
			t.Errorf("%q: got %q, want %q", c.text, got, c.want)
		}
	}
}

func TestAmountsThatAreGivenReplaceTheMarginsOfABareTable(t *testing.T) {
	const costs = "30 31 32 12 48\n2 24 2 2 101\n35 26 30 39 71\n"
	for _, input := range []string{costs + "59 61 45 55", costs + "59 61 45 55 220"} {
		for _, terms := range [][2]string{{"", "1"}, {"1", ""}, {"1", "1"}} {
			req := solvers.Request{Problem: "transport", Input: input, Sense: "min"}
			req.PerRow, req.PerColumn = terms[0], terms[1]
			if res := solvers.Solve(req, nil); res.Error != nil || len(res.Loads.Rows) != 3 || len(res.Loads.Cols) != 4 {
				t.Errorf("%q with %q is read as %v, %v", input, terms, res.Notes, res.Error)
			}
		}
	}
}
