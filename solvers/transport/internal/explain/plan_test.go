package explain

import (
	"strings"
	"testing"

	"saddle/solvers/internal/api"
)

// The textbook problem's optimum is 1270, and leaves 30 at the suppliers.
const textbook = "Поставщики В1 В2 В3 В4 Запасы\nА1 7 8 1 2 160\nА2 4 5 9 8 140\nА3 9 2 3 6 200\nПотребности 120 50 190 110"

func mustSolve(t *testing.T, req api.Request) (Problem, Solution) {
	t.Helper()
	p, _, err := readProblem(req, nil)
	if err != nil {
		t.Fatal(err)
	}
	return p, solve(p, nil)
}

func expectVerdicts(t *testing.T, text, as string, wants map[string]string) {
	t.Helper()
	p, s := mustSolve(t, api.Request{Input: text})
	for answer, want := range wants {
		reason := rubric(p, s).Judge(answer, as).Reason
		if got := reason.Code + ": " + reason.InEnglish().Text; !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %s", answer, got, want)
		}
	}
}

func TestNoLineOfAPlanIsDroppedUnexplained(t *testing.T) {
	expectVerdicts(t, textbook, "table", map[string]string{
		"0 0 50 110\n120 0 0 0\n0 50 140 0":                                        "answer.optimal",
		"0 0 50 110 0\n120 0 0 0 20\n0 50 140 0 10":                                "answer.optimal",
		"- - 50 110 - 160\n120 - - - 20 140\n- 50 140 - 10 200\n120 50 190 110 30": "answer.optimal",
		"1 0 0 50 110\n2 120 0 0 0\n3 0 50 140 0":                                  "answer.optimal",
		"B1 B2 B3 B4 B5\nA1 0 0 50 110 0\nA2 120 0 0 0 20\nA3 0 50 140 0 10":       "answer.optimal",
		",В2,В1,В3,В4\nА2,0,120,0,0\nА1,0,0,50,110\nА3,50,0,140,0":                 "answer.optimal",
		"a\\b 120 50 190 110\n160 0 0 50 110\n140 120 0 0 0\n200 0 50 140 0":       "answer.optimal",
		"120 40 0 0 0\n0 10 130 0 0\n0 0 60 110 30":                                "3220",
		"0 0 50 110 0\n120 0 0 0 25\n0 50 140 0 10":                                "А2 has 120 of 140, and then 25",
		"0 0 50 110 0\n12o 0 0 0 20\n0 50 140 0 10":                                `"12o" cannot be read here.`,
		"7 7 7 7\n0 0 50 110\n120 0 0 0\n0 50 140 0":                               "answer.surplus",
		"А3 0 50 140 0\nА1 0 0 50 110\nА7 120 0 0 0":                               "answer.noRow",
		"0 0 50\n120 0 0\n0 50 140":                                                "answer.notTable",
	})
	expectVerdicts(t, ",A,B,Supply\nP,1,5,4\nQ,5,1,3\nDemand,5,5", "table", map[string]string{"4 0\n0 3\n1 2": "answer.optimal"})
	// The first column counts from 1, but only as amounts does it fit.
	expectVerdicts(t, ",A,B,Supply\nP,1,1,6\nQ,1,1,9\nDemand,3,4", "table", map[string]string{"1 4 1\n2 0 7": "answer.optimal"})
}

func TestAPlanIsReadInATextbooksNotation(t *testing.T) {
	expectVerdicts(t, textbook, "pairs", map[string]string{
		"А1-В3: 50\nА1-В4: 110\nА2-В1: 120\nА3-В2: 50\nА3-В3: 140":          "answer.optimal",
		"A1 → B3 = 50; a1->b4 110; A2 - B1 - 120, \nB2–A3: 50, A3-B3: 140.": "answer.optimal",
		"A1 B3 50\nA1 B4 110\nA2 B1 120\nA3 B2 50\nA3 B3 140":               "answer.optimal",
		"x13=50\nx14=110\nx21=120\nx32=50\nx33=140":                         "answer.optimal",
		"x13 = 50, Х14=110,x₂₁=120 x_{3,2} = 50,0; x[3][3]=140":             "answer.optimal",
		"x11=120, x12=40, x22=10, x23=130, x33=60, x34=110":                 "3220",
		"x13=50\nx19=110":     `"x19" does not name one cell`,
		"А1-В9: 50":           "answer.noColumn",
		"C1 D3 50\nA1 B4 110": "answer.noRow",
	})
	wide := strings.Repeat(strings.Repeat("1 ", 12)+"\n", 12)
	expectVerdicts(t, wide, "pairs", map[string]string{"x111=1": "answer.noVariable", "x1,11=2": "transport.check.over", "x110=2": "1 has 2"})
}

func TestAPairOfPeopleUsedTwiceRaisesADoubt(t *testing.T) {
	const (
		bids   = ",P,Q,R\nAda,yes,maybe,maybe\nBo,maybe,yes,conflict\nCy,maybe,maybe,yes"
		scores = ",P,Q,R\nAda,1,5,6\nBo,4,1,7\nCy,5,6,1"
	)
	for _, c := range []struct {
		text   string
		terms  api.Terms
		doubts bool
	}{
		{bids, api.Terms{PerRow: "3", PerColumn: "4"}, true},
		{bids, api.Terms{PerRow: "2", PerColumn: "4", Once: "yes"}, false},
		{bids, api.Terms{PerRow: "3", PerColumn: "4", Once: "no"}, false},
		{bids, api.Terms{PerColumn: "4"}, false},
		{scores, api.Terms{PerRow: "2", PerColumn: "2"}, true},
		{scores, api.Terms{PerRow: "50", PerColumn: "50"}, false},
		{textbook, api.Terms{}, false},
	} {
		notes := report(mustSolve(t, api.Request{Input: c.text, Terms: c.terms})).Notes
		if doubts := len(notes) == 1 && notes[0].Other["once"] == "yes"; doubts != c.doubts {
			t.Errorf("%q with %v has the notes %v", c.text, c.terms, notes)
		}
	}
}
