package solvers_test

import (
	"fmt"
	"strings"
	"testing"

	"saddle/solvers"
)

func wordVerdict(v *solvers.Verdict) string {
	said := v.Verdict + ": " + v.Reason.Text
	for _, claim := range v.Claims {
		said += fmt.Sprintf(" [%s %v]", claim.Name.Text, claim.Holds)
	}
	if v.Missing == nil {
		return said + " Nothing is missing."
	}
	return said + " " + v.Missing.Text
}

// expectVerdicts checks that the verdict on each answer, with its reason, holds some text.
func expectVerdicts(t *testing.T, problem, input, as string, wants map[string]string) {
	t.Helper()
	for answer, want := range wants {
		v := solvers.Solve(solvers.Request{Problem: problem, Input: input, As: as, Answer: &answer}, nil).Verdict
		if got := wordVerdict(v); !strings.Contains(got, want) {
			t.Errorf("%s, %q:\n got %s\nwant %s", problem, answer, got, want)
		}
	}
}

func expectAccepted(t *testing.T, problem, input, as string, answers ...string) {
	t.Helper()
	for _, answer := range answers {
		expectVerdicts(t, problem, input, as, map[string]string{answer: "accepted: "})
	}
}

const (
	halves = "\tB1\tB2\tB3\nA1\t5\t9\t0\nA2\t5\t1\t8\nA3\t5\t3\t0\n"
	ninths = "\tB1\tB2\tB3\nA1\t3\t1\t8\nA2\t4\t2\t9\nA3\t5\t8\t1\n"
	places = "\tx\ty\nP1\t-6\t-9\nP2\t6\t4\nP3\t0\t-8\nP4\t8\t-9\nP5\t-4\t-6\nP6\t-6\t-2\n"
	jobs   = "\tB1\tB2\tB3\nA1\t1\t9\t2\nA2\t8\t1\t3\nA3\t2\t3\t7\n"
	depots = "\tB1\tB2\tSupply\nA1\t1\t5\t20\nA2\t4\t2\t40\nDemand\t20\t30\t\n"
)

func TestAMixIsReadAsPeopleWriteIt(t *testing.T) {
	expectAccepted(t, "game", halves, "", "0, 0.5, 0.5", "0,0.5,0.5", "(0, 1/2, 1/2)", "[0; 0,5; 0,5]", "0 0,5 0,5", "0, 0,5, 0,5.",
		"q = (0, 1/2, 1/2)", "0% 50% 50 %", "B2 1/2\nB3 1/2", "b3: 50%, В2: 50%", "q2 = 0,5; q3 = 0,5; q1 = 0", "B3,B2,B1\n0.5,0.5,0")
	expectVerdicts(t, "game", halves, "", map[string]string{
		"B2":                      "wrong: Against this mix, row A1 wins 9",
		"B1 1/2 B3 1/2":           "wrong: ",
		"B2 1/2 B2 1/2":           "wrong: ",
		"B2 1/2 1/2":              "wrong: ",
		"0,5 0,5":                 "should have 3 numbers, but has 2",
		"A1 0 A2 1/2 A3 1/2":      "wrong: These are the column player's",
		"(c, b, a) = (0, .5, .5)": "unreadable: ",
		"0, half, half":           `unreadable: Line 1, position 4: "half" cannot be read here. Write it as in “p = (1/3, 1/3, 1/3), q`,
	})
	expectAccepted(t, "game", ",Plan 1,Plan 2,Plan 21\nUp,5,1,7\nDown,6,2,8", "", "Plan 2 1", "plan 2")
}

func TestAPlaceIsReadAsPeopleWriteIt(t *testing.T) {
	expectAccepted(t, "center", places, "", "(2, -4)", "2,-4", "x=2, y=-4", "y = -4, x = 2", "(2; −4)", "C(2; -4)", "(y, x) = (-4, 2)")
	expectVerdicts(t, "center", places, "", map[string]string{
		"y=2, x=-4": "wrong: ", "y=2, -4": "wrong: ", "1,5": "wrong: ", "1,5 2": "(1.5, 2) is not a grid cell", "200% -4": "(10, -20)",
	})
}

func TestAValueIsReadAsPeopleWriteIt(t *testing.T) {
	expectAccepted(t, "game", halves, "value", "4,5", "v = 4.5", "v=9/2", "Цена игры: 4,50", "≈4.5")
	expectAccepted(t, "transport", depots, "value", "F = 80", "F(x*) = 80.")
	expectAccepted(t, "assignment", jobs, "value", "F max = 24", "вес × длина = 24")
	expectAccepted(t, "assignment", "1001000 0\n0 60.5", "", "F = 1 001 060,5", "Итого: 1\u00a0001\u202f060.5 руб.", "F = 1001000 + 60.5 = 1 001 060.5")
	expectVerdicts(t, "assignment", "1000 0\n0 360", "", map[string]string{"F = 1 360": "accepted: ", "F = 1 361": "wrong: ", "F = 13 60": "wrong: "})
	expectVerdicts(t, "game", halves, "value", map[string]string{
		"4,500": "That may be 4.5 or 4500.", "0,500": "wrong: ", "sqrt(4.5)": "wrong: ", "v >= 4.5": "unreadable: ", "4, 5": "unreadable: ",
	})
}

func TestTwoListsMayEachHaveALabel(t *testing.T) {
	expectVerdicts(t, "assignment", jobs, "", map[string]string{
		"u = (9, 8, 7)\nv = (0, 0, 0)": "accepted: ", "v = (0, 0, 0)\nu = (9, 8, 7)": "accepted: ", "v = (9, 8, 7)\nu = (0, 0, 0)": "wrong: ",
	})
	expectVerdicts(t, "bimatrix", "(2, 1) (0, 0)\n(0, 0) (1, 2)", "", map[string]string{
		"p = (2/3, 1/3), q = (1/3, 2/3)": "accepted: ", "q = (1/3, 2/3), p = (2/3, 1/3)": "accepted: ", "q = (2/3, 1/3), p = (1/3, 2/3)": "wrong: ",
	})
}

func TestAContestsInputIsJudgedStrictly(t *testing.T) {
	for _, c := range [][3]string{
		{"game", casino, "(1, 0, 0)"}, {"game", casino, "1/3 1/3 1/3"}, {"center", roach, "(3, 2)"}, {"center", roach, "3.0 2"}, {"center", roach, "+3 2"},
		{"assignment", debts, "5, 9, 7\n0, 0, 0"}, {"assignment", debts, "5 9 7e0\n0 0 0"}, {"assignment", debts, "1-1\n2-3\n3-2"},
	} {
		expectVerdicts(t, c[0], c[1], "", map[string]string{c[2]: "unreadable: "})
	}
	expectAccepted(t, "assignment", debts, "any", "5, 9, 7\n0, 0, 0", "1-1\n2-3\n3-2", "A1-B1, A2-B3, A3-B2; F = 21", "21\n0 2 1")
}

func TestEachClaimIsJudgedAndTheRestIsAskedFor(t *testing.T) {
	expectVerdicts(t, "game", halves, "", map[string]string{
		"p = (7/16, 9/16, 0)": "[the row player’s mix p true] Still missing: the column player’s mix q, the value of the game.",
		"Ответ: X* = (7/16; 9/16; 0), Y* = (0; 1; 0), цена игры v = 4,5": "[the row player’s mix p true] [the column player’s mix q false] [the value of the game true] Nothing is missing.",
		"α = 1, β = 5": "accepted: ", "α = 4.5": "wrong: It is 1, not 4.5.", "p = 4.5": "unreadable: ", "q = (7/16, 9/16, 0)": "wrong: ",
		"p = (7/16, 9/16, 0) ≈ (0.44, 0.56, 0)": "accepted: ", "p = (7/16, 9/16, 0) ≈ (0.45, 0.55, 0)": "wrong: 0.4375 does not round to 0.45.",
		"v = 4.5, and so on": "unreadable: ", "v = 9/2 = 4.6": "wrong: ",
	})
	expectAccepted(t, "game", halves, "", "(7/16, 9/16, 0), (0, 1/2, 1/2), 4.5", "7/16 9/16 0\n0 .5 .5\n4.5", "Player 1: 7/16 A1 + 9/16 A2\nPlayer 2: q2 = q3 = 1/2",
		"Value for the first player: 4.5", `$p^* = \left(\frac{7}{16}, \frac{9}{16}, 0\right)$`, "p1=7/16 p2=9/16 p3=0 q1=0 q2=0,5 q3=0,5 V=4,5")
	expectAccepted(t, "assignment", jobs, "", "A1-B2 A2-B1 A3-B3 F = 9 + 8 + 7 = 24", "x12 = x21 = x33 = 1", "24\n2\n1\n3", "24 1 0 2", "24\n0 1\n1 0\n2 2",
		"[[0, 1, 0], [1, 0, 0], [0, 0, 1]]", "1. A1 → B2 (9)\n2. A2 → B1 (8)\n3. A3 → B3 (7)\nИтого: 24 руб.", "- A1 to B2\n- A2 to B1\n- A3 to B3",
		"| | B1 | B2 | B3 |\n|---|---|---|---|\n| A1 | | 1 | |\n| A2 | 1 | | |\n| A3 | | | 1 |", "u1 = 10, u2 = 9, u3 = 8; v1 = v2 = v3 = -1")
	expectVerdicts(t, "assignment", jobs, "", map[string]string{
		"A1-B1, A2-B1, A3-B1, total = 24": "wrong: Column B1 is used twice", "X-Y, Z-W, total = 24": "unreadable: ", "A9-B9 total = 24": "unreadable: ",
		"F = 9 + 8 + 8 = 24": "wrong: ", "24\n2 1 3\n25": "unreadable: Both 24 and 25", "2 1 3\ninfeasible": "wrong: ",
	})
	expectVerdicts(t, "assignment", "9 1\n1 9", "", map[string]string{"1 0\n0 1": "accepted: ", "0 1\n1 0": "wrong: "})
	expectAccepted(t, "transport", depots, "", "X = (20 0; 0 30), F = 20·1 + 30·2 = 80", "u = (0, 0), v = (1, 2)", "u = (5, 5), v = (-4, -3, -5)", "B1: A1 (20)\nB2: A2 (30)\nLeft over: A2 (10)")
	expectVerdicts(t, "transport", depots, "", map[string]string{
		"u = (0, 0), v = (2, 2)": "wrong: A1 → B1 costs 1", "u = (0, 0), v = (0, 2)": "wrong: ", "u = (0, 0), v = (1, 2, -1)": "wrong: ", "A1,B1,20,2\nA2,B2,30,2": "is 1, not 2.",
	})
	expectVerdicts(t, "bimatrix", "(2,1) (0,0) (1,0)\n(0,0) (1,2) (0,0)", "", map[string]string{
		"1 0 1; 0 0": "unreadable: ", "(A1, B1): (2, 1)": "accepted: ", "(A1, B1), payoffs (2, 2)": "wrong: ", "(1,0),(1,0,0), (0,1),(0,1,0)": "accepted: ",
	})
}

func TestARoundedPlaceIsJudgedAtItsPrecision(t *testing.T) {
	req := solvers.Request{Problem: "center", Input: "x,y\n0,0\n7,0\n2,6"} // the circle's centre is (7/2, 13/6)
	req.Metric = "euclid"
	for answer, want := range map[string]string{
		"(3.5, 2.2)": "accepted", "(3.5, 2.17), r = 4.12": "accepted", "3,5; 2,167": "accepted", "r = √610/6": "accepted", "r = sqrt(305/18) ≈ 4.1": "accepted",
		"(3.5, 2.1)": "wrong", "(3.5, 2.20)": "wrong", "(4, 2)": "wrong", "r = 4.1": "wrong", "r = √17": "wrong",
	} {
		if v := verdictOn(req, answer); v.Verdict != want {
			t.Errorf("%q: got %s, want %s", answer, wordVerdict(v), want)
		}
	}
}

func TestPairsAreReadAsPeopleWriteThem(t *testing.T) {
	expectAccepted(t, "assignment", jobs, "pairs", "a1 b2\na2 b1\na3 b3", "A1-B2\nA2-B1\nA3-B3", "A1 -> B2, A2 -> B1, A3 -> B3",
		"A1: B2\nA2: B1\nA3: B3", "А1 В2\nА2 В1\nА3 В3", "1 2\n2 1\n3 3", "1-2, 2-1, 3-3", "A1 B2 9\nA2 B1 8\nA3 B3 7",
		"B2 A1\nB1 A2\nB3 A3", "x11=0, x12=1, x21=1, x33=1", "(A1,B2),(A2,B1),(A3,B3)", "{(1, 2), (2, 1), (3, 3)}",
		"(A1; B2)\n(A2; B1)\n(A3; B3).", "[('A1', 'B2'), ('A2', 'B1'), ('A3', 'B3')]")
	expectVerdicts(t, "assignment", jobs, "pairs", map[string]string{
		"A1 B2 99\nA2 B1\nA3 B3":   "wrong: The cell in row A1, column B2 is 9, not 99.",
		"A1-B2: 99; A2-B1; A3-B3":  "is 9, not 99.",
		"(1, 1), (2, 2), (3, 3)":   "wrong: ",
		"[(0, 1), (1, 0), (2, 2)]": "accepted: ",
		"(1, 2) or (2, 1), (3, 3)": "wrong: ",
		"(2, 1, 3)":                "wrong: ",
		"1 4":                      `no column "4"`,
		"A1-B2\nA2-B7":             `no column "B7"`,
	})
	expectVerdicts(t, "assignment", ",Room,1\nAda,1,9\nBo,8,1", "pairs", map[string]string{"1 2\n2 1": "unreadable: "})
	expectVerdicts(t, "assignment", "1 2\n9 1\n1 9", "pairs", map[string]string{"1 3\n2 2": `no column "3"`})
	expectAccepted(t, "transport", depots, "pairs", "1 1 20\n2 2 30", "A1 B1 20\nA2 B2 30\nA2 ∅ 10", "A1-B1: 20; A2-B2: 30; A2 → ∅: 10",
		"(A1, B1, 20), (A2, B2, 30)")
	expectVerdicts(t, "transport", depots, "pairs", map[string]string{
		"A1 B1 20\nA2 B2 30\nA2 ∅ 15": "wrong: A2 has 10 left for the dummy, not 15.",
		"A1 B1 20\nA2 B2 30\n∅ B2 10": "wrong: B2 has 0 left",
	})
}

func TestARoundedAnswerIsWrongButClose(t *testing.T) {
	for _, c := range []struct {
		input, as, answer string
		isClose           bool
	}{
		{ninths, "", "0.8889 0 0.1111", true}, {ninths, "", "0.88 0 0.11", true}, {ninths, "", "89% 0 11%", true}, {ninths, "value", "4.556", true},
		{ninths, "", "0.8 0 0.2", false}, {ninths, "", "89/100, 0, 11/100", false}, {ninths, "value", "4.5", false},
	} {
		v := solvers.Solve(solvers.Request{Problem: "game", Input: c.input, As: c.as, Answer: &c.answer}, nil).Verdict
		if v.Verdict != "wrong" || (v.Reason.Code == "answer.near") != c.isClose {
			t.Errorf("%q: got %+v", c.answer, v)
		}
	}
}

func TestEachOfSeveralEquilibriaIsJudged(t *testing.T) {
	expectVerdicts(t, "bimatrix", "\tB1\tB2\nA1\t(2, 1)\t(0, 0)\nA2\t(0, 0)\t(1, 2)\n", "", map[string]string{
		"A1 B1\nA2 B2":        "[A1 against B1 true] [A2 against B2 true] Still missing: further equilibria.",
		"A1 B1\nA2 B2\nA1 B1": "Still missing",
		"(A1, B1),\n(а2, в2),\n\n(2/3, 1/3), (1/3, 2/3)": "true] Nothing is missing.",
		"A1 B1\nA1 B2": "wrong: A would do better",
		"A1 B1\nA2 B7": `unreadable: Line 2, position 4: "B7" cannot be read`,
		"1 0\n1 0":     "accepted: Neither player",
		"\n":           "unreadable: ",
	})
}

const sevens = "7 -2\n-1 3"

func TestWordsThatChangeAClaimAreNotPassedOver(t *testing.T) {
	expectVerdicts(t, "game", "4 5 9\n2 1 3\n3 8 0", "", map[string]string{
		"No saddle point. v = 4": "wrong: The game has a saddle point", "Седловой точки нет. v = 4": "wrong: ", "The value is not 4": "unreadable: ",
		"saddle point (1,1), v = 4": "accepted: ", "(2, 1)": "wrong: ",
	})
	expectAccepted(t, "game", sevens, "", "α = -1, β = 3, седловой точки нет, v = 19/13", "There is no saddle point here.\nv = 19/13")
	expectVerdicts(t, "bimatrix", "(3,2) (0,0)\n(0,0) (2,3)", "", map[string]string{
		"The only equilibrium: (A1, B1)": "wrong: It is 3, not 1.", "No pure equilibria; p=(3/5,2/5), q=(2/5,3/5)": "wrong: It is 2, not 0.",
	})
	expectVerdicts(t, "bimatrix", "(3,3) (0,5)\n(5,0) (1,1)", "", map[string]string{"Unique NE: (A2, B2)": "accepted: "})
	expectVerdicts(t, "center", "name,x,y\nA,0,0\nB,4,0\nC,8,0", "", map[string]string{
		"B": "accepted: ", "At B (4, 0), radius 4 km": "accepted: ", "At C, radius 4": "wrong: ", "At A (4, 0)": "wrong: ",
	})
	expectVerdicts(t, "center", "x,y\n0,0\n4,2\n2,6", "", map[string]string{"(4,0)": "wrong: "})
	expectVerdicts(t, "transport", depots, "", map[string]string{
		"x11=10, x22=30, x11=10": "wrong: x11 is given twice.", "x11=20, x22=30. Left 10, F = 80": "unreadable: Both 10 and 80 could be the total.",
	})
}

func TestASaddlePointIsACellAndNoMix(t *testing.T) {
	expectVerdicts(t, "game", "5 4\n2 3", "", map[string]string{
		"Saddle point (1, 2), v = 4": "accepted: ", "Saddle point (2, 1), v = 4": "wrong: ", "2 1": "wrong: ", "The game has a saddle point (1, 2)": "accepted: ",
		"Row 1, column 2; v = 4": "accepted: ", "Row 2, column 1; v = 4": "wrong: ",
		"It has a saddle point at row 1, column 2": "accepted: ", "Saddle point at row 2, column 1": "mix p false] [the column player’s mix q false]",
	})
	expectVerdicts(t, "game", "4 6 2\n0 3 1", "", map[string]string{"Saddle point (3, 1), v = 2": "wrong: "})
	expectVerdicts(t, "game", sevens, "", map[string]string{"There is a saddle point; v = 19/13": "wrong: The game has no saddle point"})
}

func TestAValueCountsForThePlayerThatItsLabelNames(t *testing.T) {
	for label, sign := range map[string]int{
		"The row player wins": 1, "The row player loses": -1, "The payoff to player 2 is": -1, "The column player pays the row player": 1,
		"Проигрыш второго игрока": 1, "Выигрыш второго игрока": -1, "Expected payoff": 1,
		"Выигрыш в смешанных стратегиях": 1, "A wins from the column player": 1,
	} {
		right, wrong := fmt.Sprintf("%s %d/13", label, 19*sign), fmt.Sprintf("%s %d/13", label, -19*sign)
		expectVerdicts(t, "game", sevens, "", map[string]string{right: "accepted: ", wrong: "wrong: "})
	}
}

func TestASentenceThatIsNotJudgedIsQuoted(t *testing.T) {
	expectVerdicts(t, "transport", depots, "", map[string]string{"x11=20, x22=30. The plan is unique.": "Not judged: “The plan is unique.”"})
}

func TestSentencesAndProgramsOutputAreRead(t *testing.T) {
	expectAccepted(t, "assignment", "1 9 2\n8 1 3\n2 3 7", "any", "Worker 1 - job 2, worker 2 - job 1, worker 3 - job 3", "Работник 1 — работа 2, работник 2 — работа 1, работник 3 — работа 3",
		"Total cost = 24\nWorker 0 assigned to task 1. Cost: 9\nWorker 1 assigned to task 0. Cost: 8\nWorker 2 assigned to task 2. Cost: 7",
		"row_ind = [0 1 2]\ncol_ind = [1 0 2]\ncost = 24", "(array([0, 1, 2]), array([1, 0, 2]))", "х12=1, х21=1, х33=1, остальные xij=0")
	expectVerdicts(t, "assignment", "1 9 2\n8 1 3\n2 3 7", "any", map[string]string{
		"A-2, B-1, C-3": "unreadable: ", "Worker 1 - job 1, worker 2 - job 2, worker 3 - job 3": "wrong: ", "column 2 - row 1, column 3 - row 2, column 1 - row 3": "total is 14",
	})
	expectAccepted(t, "assignment", "1 9\n8 1\n2 3", "", "2 1 3")
	expectAccepted(t, "transport", depots, "", "Из А1 в В1 — 20 т, из А2 в В2 — 30 т", "Ship 20 units from A1 to B1, 30 from A2 to B2", "A1→B1: 20×1=20, A2→B2: 30×2=60",
		"x[0][0]=20 x[1][1]=30", "x11=20, x22=30, x23=10. План оптимален", "A1 → B1 20, A2 → B2 30, A2 → dummy 10", "x11=20, x22=30, the rest are 0",
		"u1=0, u2=0, v1=1, v2=2", "u = (3, 3), v = (4, 5)")
	expectAccepted(t, "game", sevens, "", "v = 1 6/13", "v = (7·3 − (−2)(−1))/(7+3+2+1) = 19/13", "v = (21-2)/(7+3+2+1)", "p = (1/13)(4, 9)", "p ≈ (0.308, 0.692)",
		"I: (4/13, 9/13); II: (5/13, 8/13)", "Rose: (4/13, 9/13); Colin: (5/13, 8/13)", "A plays A1 with probability 4/13 and A2 with probability 9/13",
		"(array([0.30769231, 0.69230769]), array([0.38461538, 0.61538462]))")
	expectVerdicts(t, "game", sevens, "", map[string]string{"I: (5/13, 8/13)": "wrong: ", "p ≈ (0.31, 0.70)": "wrong: ", "p ≈ (0.3, 0.7)": "wrong: "})
	expectAccepted(t, "bimatrix", "(3,2) (0,0)\n(0,0) (2,3)", "", "1) (A1; B1) 2) (A2; B2)", "(1,1), (2,2)", "NE,1,0,1,0\nNE,3/5,2/5,2/5,3/5\nNE,0,1,0,1", "σ1=(3/5,2/5), σ2=(2/5,3/5)")
}

func TestProseAndProgramsAreJudgedByTheirNumbers(t *testing.T) {
	const (
		cities = ",Denver,New York,Supply\nSeattle,4,8,70\nAustin,16,24,80\nDemand,100,50,"
		sites  = "x,y\n0,0\n4,2\n\nCandidates\nNorth,1,9\nSouth,3,-3"
		opera  = "\tOpera\tMatch\nOpera\t3,2\t0,0\nMatch\t0,0\t2,3"
	)
	// Each answer is right with the first number, and wrong with the second.
	for _, c := range [][5]string{
		{"transport", cities, "Seattle: 20 to Denver, # to New York\nAustin: 80 tonnes to Denver", "50", "40"},
		{"transport", cities, "Status: Optimal\nRoute_Seattle_Denver = 20.0\nRoute_Seattle_New_York = #\nRoute_Austin_Denver = 80.0", "50.0", "40.0"},
		{"transport", cities, "Total cost: $#", "1,760", "1,750"},
		{"transport", "R,201,202,203,Supply\n101,1,0,1,2\n102,0,1,1,2\n103,1,1,0,2\n104,1,1,1,2\nDemand,2,2,2,", "from,to,amount,value\n101,202,2,0\n102,201,2,0\n103,203,#,0\n104,,2,", "2", "1"},
		{"transport", depots, "Из A1 в B1 — 20, из A2 в B2 — #.", "30", "20"},
		{"assignment", jobs, "(0, 1) -> 9\n(1, 0) -> 8\n(2, 2) -> #", "7", "6"},
		{"assignment", jobs, "A1: B2 shift\nA2: B1 shift\nA3: # shift", "B3", "B1"},
		{"game", sevens, "A plays A1 4/13 of the time and strategy A2 # of the time", "9/13", "8/13"},
		{"game", sevens, "A plays A1 with probability #", "4/13", "5/13"},
		{"game", sevens, "Player 1: 4/13 row 1, # row 2", "9/13", "8/13"},
		{"bimatrix", opera, "(array([1., 0.]), array([1., 0.]))\n(array([0., 1.]), array([#]))", "0., 1.", "1., 0."},
		{"bimatrix", opera, "{(Opera, Opera), (3/5 Opera + 2/5 Match, #)}", "2/5 Opera + 3/5 Match", "3/5 Opera + 2/5 Match"},
		{"bimatrix", opera, "p = (3/5, 2/5), q = (2/5, 3/5), u1 = u2 = #", "6/5", "7/5"},
		{"bimatrix", opera, "There are # Nash equilibria: (Opera, Opera), (Match, Match)", "three", "four"},
		{"assignment", jobs, "Variant 3\nA1-B2, A2-B1, A3-B3, total #", "24", "3"},
		{"assignment", jobs, "Case 1: #", "24", "1"},
		{"transport", cities, "Z = 4(20) + 8(50) + 16(#) = 1760", "80", "70"},
		{"transport", cities, "Seattle → Denver: 20 × 4 = 80\nSeattle → New York: 50 × 8 = #\nAustin → Denver: 80 × 16 = 1280", "400", "450"},
		{"transport", cities, "From,To,Units,Cost\nSeattle,Denver,20,80\nSeattle,New York,50,400\nAustin,Denver,80,1280\nTotal,,150,#", "1760", "1750"},
		{"transport", cities, "4[20] 8[50]\n#[80] 24", "16", "15"},
		{"transport", cities, "4[20] 8[#]\n16[80] 24", "50", "40"},
		{"game", sevens, "X = 1/13 (4, #)", "9", "8"},
		{"center", sites, "North: 10, South: #. Best: South", "6", "7"},
		{"center", sites, "#", "1. South\n2. North", "1. North\n2. South"},
		{"center", "0 0\n4 2", "x̄ = 2, ȳ = #", "1", "7"},
	} {
		right, wrong := strings.Replace(c[2], "#", c[3], 1), strings.Replace(c[2], "#", c[4], 1)
		expectVerdicts(t, c[0], c[1], "any", map[string]string{right: "accepted: ", wrong: "wrong: "})
	}
}

func TestAChoiceAgainstNatureIsJudgedByItsCriterion(t *testing.T) {
	req := solvers.Request{Problem: "game", Input: "4 5 9\n2 1 13\n3 8 0", Opponent: "nature"}
	for answer, want := range map[string]string{
		"По критерию Вальда — A1, по критерию Сэвиджа — A1, максимакс — A2": "Still missing: Hurwicz’s choice, Laplace’s choice.",
		"Wald, Savage and Laplace: A1; maximax and Hurwicz: A2":             "true] Nothing is missing.",
		"Maximax: A1": "wrong: By that criterion 1 scores 9, and 2 does better with 13.", "Wald: A1 (5)": "wrong: It is 4, not 5.",
	} {
		if got := wordVerdict(verdictOn(req, answer)); !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %s", answer, got, want)
		}
	}
}
