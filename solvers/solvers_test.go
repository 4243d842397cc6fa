package solvers_test

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"saddle/internal/slimjson"
	"saddle/solvers"
)

func ExampleSolve() {
	res := solvers.Solve(solvers.Request{Problem: "game", Input: "7 -2\n-1 3"}, nil)
	fmt.Print(res.Value, " ", res.Verified, "\n", res.Output)
	// Output:
	// 19/13 true
	// 0.38462
	// 0.61538
}

const (
	debts  = "3\n5 1 2\n4 8 9\n3 7 6\n"
	casino = "3\n1000 10 10\n0 1000 2\n7 3 1000\n"
	rota   = ",Till,=1+1,Van\nAda,4,6,x\n\"Lee, B\",5,3,8\n"
	names  = ",1/2,1.2\n＝A1,1/2,0\n－b,0,4\n"
	roach  = "3\n0 0\n4 7\n1 -2\n"
)

func TestVerdicts(t *testing.T) {
	for _, c := range []struct{ problem, input, as, answer, want string }{
		{"assignment", debts, "", "5 9 7\n0 0 0", "accepted: It is valid, and its total, 21, is the best possible."},
		{"assignment", debts, "", "5 8 7\n0 0 0", "wrong: A[2,3] = 9, but BR[2] + BC[3] = 8."},
		{"assignment", debts, "", "0 0 0\n5 9 7", "wrong: A[2,3] = 9, but BR[2] + BC[3] = 7. Are BR and BC swapped? In the other order they cover every cell."},
		{"assignment", debts, "", "6 10 8\n-1 -1 -1", "wrong: BC[1] is negative: -1."},
		{"assignment", debts, "", "4.5 8.5 6.5\n.5 .5 .5", "wrong: BR[1] is not an integer: 4.5."},
		{"assignment", debts, "", "0 0 0\n5 8 9", "wrong: Valid, but the total is 22 and 21 is possible."},
		{"assignment", debts, "", "18446744073709551621 9 7\n0 0 0", "wrong: Valid, but the total is 18446744073709551637 and 21 is possible."},
		{"assignment", debts, "", "infeasible", "unreadable: Line 1, position 1: \"infeasible\" is not a finite number."},
		{"assignment", debts, "", "5 9 7\n0 0", "unreadable: The answer should have 6 numbers, but has 5."},
		{"assignment", debts, "", "5 9 7\n0 0 0 0", "unreadable: Line 2, position 7: The answer should have 6 numbers, but has 7."},
		{"assignment", debts, "", "5 9 7\n0 inf 0", `unreadable: Line 2, position 3: "inf" is not a finite number.`},
		{"assignment", debts, "pairs", "1 1\n2 1\n3 2", "wrong: Column 1 is used twice: by 1 and by 2."},
		{"assignment", debts, "pairs", "1 1\n2 2\n3 3", "wrong: Valid, but the total is 19 and 21 is possible. Changing to 2 → 3, 3 → 2 already gives 21."},
		{"assignment", debts, "library-checker", "20\n0 2 1", "wrong: The optimal value is 21, not 20."},
		{"assignment", rota, "pairs", "Ada,Van\n\"Lee, B\",Till", "wrong: The cell in row Ada, column Van is forbidden."},
		{"assignment", rota, "pairs", "Ada,'=1+1\n\"Lee, B\",Van", "accepted: It is valid, and its total, 14, is the best possible."},
		{"assignment", names, "pairs", "строка;столбец;значение\n'＝A1;'1/2;0,5\n'－b;'1.2;4\n", "accepted: It is valid, and its total, 4.5, is the best possible."},
		{"assignment", debts, "columns", "1 3 2", "accepted: It is valid, and its total, 21, is the best possible."},
		{"assignment", debts, "columns", "0 2 1", `wrong: The table has no column "0".`},
		{"assignment", "1 2\n9 1\n1 9", "columns", "0 1 2", "accepted: It is valid, and its total, 18, is the best possible."},
		{"assignment", debts, "value", "21.0", "accepted: The optimal value is indeed 21."},
		{"assignment", debts, "value", "21.000001", "wrong: The optimal value is 21, not 21.000001."},
		{"assignment", "1 x\n2 x", "value", "infeasible", "accepted: 2 rows (1, 2) have only 1 allowed column between them (1), so they cannot all be matched."},
		{"game", "7 -2\n-1 3", "value", "1.46154", "accepted: The optimal value is indeed 19/13."},
		{"game", "7 -2\n-1 3", "value", "1.46", "wrong: The optimal value is ≈1.461538, not 1.46. It is close: write fractions such as 1/3, more decimals, or ≈ before rounded numbers."},
		{"center", roach, "value", "6", "accepted: The optimal value is indeed 6."},
		{"game", casino, "", "0.33333 0.33333 0.33334", "wrong: Against this mix, row 1 wins 339.9967, more than the value ≈336.8951."},
		{"game", casino, "", "0.3 0.3 0.3", "wrong: The probabilities add up to 0.9, not 1."},
		{"game", casino, "", "0.5 0.5 nan", `unreadable: Line 1, position 9: "nan" is not a finite number.`},
		{"game", "7 -2\n-1 3", "", "0.30769 0.69231", "wrong: These are the row player's probabilities, not the column player's."},
		{"game", "2\n1000 10\n0 1000", "", "0.50251 0.49749", "wrong: These are the player's probabilities, not the croupier's. Is the table transposed?"},
		{"game", "7 -2\n-1 3", "row", "4/13 9/13", "accepted: This mix holds the opponent to the value, 19/13, within the tolerance of 0.00001 on each probability."},
		{"center", roach, "", "2 2", "wrong: The point (4, 7) is 7 away; from (3, 2) all are within 6."},
		{"center", roach, "", "2.5 2.5", "wrong: (2.5, 2.5) is not a grid cell: both coordinates must be integers."},
	} {
		res := solvers.Solve(solvers.Request{Problem: c.problem, Input: c.input, As: c.as, Answer: &c.answer}, nil)
		if got := res.Verdict.Verdict + ": " + res.Verdict.Reason.Text; got != c.want {
			t.Errorf("%s, %q:\n got %s\nwant %s", c.problem, c.answer, got, c.want)
		}
	}
}

func TestAnAnswerInAnotherFormIsOfferedButNeverAccepted(t *testing.T) {
	for _, c := range []struct{ problem, input, as, answer, want string }{
		{"assignment", debts, "", "21", "value"},
		{"assignment", debts, "", "20", "value"},
		{"assignment", debts, "", "1 3 2", "columns"},
		{"assignment", debts, "", "3 1 2", "columns"},
		{"assignment", debts, "", "21\n0 2 1", "library-checker"},
		{"assignment", debts, "", "(5, 9, 7), (0, 0, 0)", "any"},
		{"assignment", debts, "value", "5 9 7\n0 0 0", "contest"},
		{"assignment", debts, "", "5 9 7", ""},
		{"assignment", debts, "", "5 9 7\n0", ""},
		{"assignment", debts, "", "", ""},
		{"game", "7 -2\n-1 3", "column", "19/13", "value"},
		{"game", "7 -2\n-1 3", "", "4/13 9/13", "row"},
		{"game", "7 -2 9\n-1 3 9", "contest", "0.5 0.5", "any"},
		{"game", "7 -2 9\n-1 3 9", "row", "5/13 8/13 0", "any"},
		{"game", "7 -2 9\n-1 3 9", "", "0.5 0.2", ""},
		{"center", roach, "", "6", "value"},
	} {
		v := solvers.Solve(solvers.Request{Problem: c.problem, Input: c.input, As: c.as, Answer: &c.answer}, nil).Verdict
		if v.Verdict == "accepted" || v.Reason.Other["as"] != c.want {
			t.Errorf("%s, %q: got %+v, want the offer %q", c.problem, c.answer, v, c.want)
		}
	}
}

func TestAContestInputSolvedAnotherWayGetsAnOfferAndVerdictsSayHow(t *testing.T) {
	for _, c := range []struct {
		req              solvers.Request
		offer, criterion string
	}{
		{solvers.Request{Problem: "assignment", Input: debts}, "map[]", "largest total"},
		{solvers.Request{Problem: "assignment", Input: debts, Sense: "min"}, "map[sense:max]", "smallest total"},
		{solvers.Request{Problem: "assignment", Input: debts[2:], Sense: "min"}, "map[]", "smallest total"},
		{solvers.Request{Problem: "assignment", Input: debts, Sense: "min", Format: "library-checker"}, "map[]", "smallest total"},
		{solvers.Request{Problem: "game", Input: casino}, "map[]", "largest payoff"},
		{solvers.Request{Problem: "game", Input: casino, Sense: "min"}, "map[sense:max]", "smallest loss"},
		{solvers.Request{Problem: "center", Input: roach}, "map[]", "grid cell"},
		{solvers.Request{Problem: "center", Input: roach, Place: "plane"}, "map[place:grid]", "in the plane"},
	} {
		c.req.As, c.req.Answer = "value", new("0")
		res := solvers.Solve(c.req, nil)
		if offer := fmt.Sprint(res.Notes[len(res.Notes)-1].Other); offer != c.offer || !strings.Contains(res.Verdict.Criterion.Text, c.criterion) {
			t.Errorf("%+v: got %s and %q", c.req, offer, res.Verdict.Criterion.Text)
		}
	}
}

func TestTolerancesDoNotAddUpToExcuseAnyMix(t *testing.T) {
	const half = 50_000
	repeat := strings.Repeat
	// Any mix is optimal that gives each half of the columns one half.
	input := repeat("1 ", half) + repeat("0 ", half) + "\n" + repeat("0 ", half) + repeat("1 ", half)
	for _, c := range []struct{ answer, want string }{
		{repeat("0.00001 ", 2*half), "game.check.optimal"},
		{"0.50001 " + repeat("0 ", 2*half-2) + "0.5", "game.check.optimal"},
		{repeat("0 ", 2*half), "game.check.sum"},
		{"0.5 " + repeat("0.00001 ", 2*half-2) + "0.5", "game.check.sum"},
		{"1 " + repeat("-0.00001 ", 2*half-2) + "1", "game.check.negative"},
		{"0.7 " + repeat("0 ", 2*half-2) + "0.3", "game.check.row.max"},
		{repeat("0.00002 ", half) + repeat("0 ", half), "game.check.row.max"},
	} {
		res := solvers.Solve(solvers.Request{Problem: "game", Input: input, Answer: &c.answer}, nil)
		if res.Error != nil || res.Verdict.Reason.Code != c.want {
			t.Errorf("%.20s…: got %v, %v, want %s", c.answer, res.Error, res.Verdict, c.want)
		}
	}
}

func TestOutputs(t *testing.T) {
	for _, c := range []struct {
		req  solvers.Request
		want string
	}{
		{solvers.Request{Problem: "assignment", Input: rota, Format: "csv"}, "row,column,value\n,Till,unfilled\nAda,'=1+1,6\n\"Lee, B\",Van,8\n"},
		{solvers.Request{Problem: "assignment", Input: "1,5;2\n3;4,25", Format: "csv"}, "row;column;value\n1;1;1,5\n2;2;4,25\n"},
		{solvers.Request{Problem: "assignment", Input: names, Format: "csv"}, "row,column,value\n'＝A1,'1/2,0.5\n'－b,1.2,4\n"},
		{solvers.Request{Problem: "assignment", Input: names, Format: "csv", Locale: "ru"}, "строка;столбец;значение\n'＝A1;'1/2;0,5\n'－b;'1.2;4\n"},
		{solvers.Request{Problem: "game", Input: "1 0\n0 1", Format: "tsv", Locale: "ru"}, "игрок\tстратегия\tвероятность\nпервый\t1\t0,5\nпервый\t2\t0,5\nвторой\t1\t0,5\nвторой\t2\t0,5\n"},
		{solvers.Request{Problem: "center", Input: "0 0\n2/3 0", Format: "csv", Locale: "ru"}, "x;y;радиус\n0,33333333333333333;0;0,33333333333333333\n"},
		{solvers.Request{Problem: "assignment", Input: debts, Sense: "min", Format: "library-checker"}, "11\n1 0 2\n"},
		{solvers.Request{Problem: "assignment", Input: "1 x\n2 x"}, "infeasible\n"},
		{solvers.Request{Problem: "game", Input: "1 0\n0 2", Format: "tsv"}, "player\tstrategy\tprobability\nrow\t1\t0.66666666666666667\nrow\t2\t0.33333333333333333\ncolumn\t1\t0.66666666666666667\ncolumn\t2\t0.33333333333333333\n"},
		{solvers.Request{Problem: "center", Input: "0 0\n1/3 1"}, "1/6 0.5\n"},
		{solvers.Request{Problem: "center", Input: "0 0\n1 0", Place: "plane"}, "0.5 0\n"},
	} {
		if res := solvers.Solve(c.req, nil); res.Output != c.want {
			t.Errorf("%+v:\n got %q (%v)\nwant %q", c.req, res.Output, res.Error, c.want)
		}
	}
}

func TestAnInputOutsideTheContestGetsANote(t *testing.T) {
	for input, want := range map[string]string{
		"2\n1000 0\n0 1000": "read", "1000 0\n0 7": "read",
		"2\n1000 0\n0 7": "outside.fixed", "2\n1000 11\n0 1000": "outside.number", "1\n1000": "outside.size",
	} {
		if notes := solvers.Solve(solvers.Request{Problem: "game", Input: input}, nil).Notes; notes[len(notes)-1].Code != want {
			t.Errorf("%q: got %v, want %s", input, notes, want)
		}
	}
}

func TestAnOptionThatAProblemIgnoresGetsANote(t *testing.T) {
	for _, c := range []struct {
		req  solvers.Request
		want string
	}{
		{solvers.Request{Problem: "center", Sense: "min", Place: "plane"}, "sense"},
		{solvers.Request{Problem: "game", Sense: "min", Place: "plane"}, "place"},
		{solvers.Request{Problem: "assignment", Sense: "min", Format: "csv", Locale: "ru", As: "pairs"}, ""},
	} {
		c.req.Input = "5 1\n2 7\n4 4"
		got := ""
		for _, note := range solvers.Solve(c.req, nil).Notes {
			if note.Code == "note.ignored" {
				got += note.Args["option"]
			}
		}
		if got != c.want {
			t.Errorf("%+v ignores %q, want %q", c.req, got, c.want)
		}
	}
}

func TestAPartialAssignmentHeedsTheWorstCell(t *testing.T) {
	req := solvers.Request{Problem: "assignment", Input: "1 6 x\n6 9 x\nx x x"}
	req.Objective, req.Sense = "worst", "min"
	if res := solvers.Solve(req, nil); !res.Verified || res.Value != "infeasible" || res.Worst != "6" || len(res.Pairs) != 2 {
		t.Errorf("got the worst %q on %v: %v", res.Worst, res.Pairs, res.Error)
	}
}

func TestEachProblemTakesOrOffersTheOtherShapes(t *testing.T) {
	const gambit = `NFG 1 R "" {"a" "b"} {2 1} 3 -3 1 `
	for _, c := range []struct{ problem, input, want string }{
		{"game", gambit + "-1", "3"},
		{"game", gambit + "1", "nfg.sum bimatrix"},
		{"assignment", gambit + "1", "nfg.sum bimatrix"},
		{"center", gambit + "-1", "shape.table bimatrix"},
		{"center", "5 1 2\n4 8 9\n3 7 6", "shape.table assignment"},
		{"assignment", roach, "shape.points center"},
		{"game", roach, "shape.points center"},
	} {
		res := solvers.Solve(solvers.Request{Problem: c.problem, Input: c.input}, nil)
		got := res.Value
		if res.Error != nil {
			got = strings.TrimSpace(res.Error.Code + " " + res.Error.Other["problem"])
		}
		if got != c.want {
			t.Errorf("%s of %q: got %s, want %s", c.problem, c.input, got, c.want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for want, req := range map[string]solvers.Request{
		`"tsp" is not a value of the option "problem". Use one of: assignment, game, center, transport, bimatrix.`: {Problem: "tsp"},
		`"up" is not a value of the option "sense". Use one of: max, min.`:                                         {Problem: "game", Sense: "up"},
		`"pairs" is not a value of the option "as". Use one of: any, column, contest, row, value.`:                 {Problem: "game", As: "pairs"},
		"The game's side (40) times the bits in its numbers (1993) is past the limit of 65536. Round the numbers, fractions too, to fewer decimal places. " +
			"If they are very large or very small, first divide or multiply them all by the same power of ten.": {
			Problem: "game", Input: strings.Repeat("1e300 "+strings.Repeat("1e-300 ", 39)+"\n", 40),
		},
	} {
		if res := solvers.Solve(req, nil); res.Error == nil || res.Error.Text != want || res.Verified {
			t.Errorf("got %v\nwant %s", res.Error, want)
		}
	}
}

var samples = []solvers.Request{
	{Problem: "assignment", Input: debts, Want: []string{"picture", "steps", "unique", "opposite", "ranking", "cell"}},
	{Problem: "assignment", Input: rota + "\"<\\\u2028\x01>\",1,1,1\n", Sense: "min", Format: "csv", Answer: new("1 2")},
	{Problem: "assignment", Input: "1 x\n2 x\n3 x", Want: []string{"picture", "steps", "unique"}},
	{Problem: "assignment", Input: "0,1\n5,7\n2,3", Reading: solvers.Reading{Header: "yes"}},
	{Problem: "game", Input: "4 -1 2\n-2 5 1", Sense: "min", Want: []string{"picture", "steps", "unique"}},
	{Problem: "center", Input: roach, Want: []string{"picture", "steps", "unique"}, Answer: new("0 0")},
	{Problem: "center", Input: roach, Place: "plane", Format: "csv", Locale: "ru"},
}

func TestSlimJSONAgreesWithTheStandardLibrary(t *testing.T) {
	for _, req := range append(samples, solvers.Request{Problem: "game", Input: "1 2\n3 4o"}) {
		res := solvers.Solve(req, nil)
		standard, _ := json.Marshal(res)
		var got, want any
		if err := json.Unmarshal(slimjson.Append(nil, res), &got); err != nil || json.Unmarshal(standard, &want) != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%v:\n got %v\nwant %v", err, got, want)
		}
	}
}

func TestVerifyAcceptsSavedResponsesButNoChangeToThem(t *testing.T) {
	for _, req := range samples {
		text, _ := json.Marshal(solvers.Solve(req, nil))
		verify := func(input, old, replacement string) error {
			var saved solvers.Response
			if err := json.Unmarshal([]byte(strings.Replace(string(text), old, replacement, 1)), &saved); err != nil {
				t.Fatal(err)
			}
			return solvers.Verify(input, saved)
		}
		if err := verify(req.Input, "", ""); err != nil {
			t.Errorf("%q: %v", req.Input, err)
		}
		for _, field := range []string{`"value":"`, `"output":"`, `"total":"`, `"row":["`, `"col":["`, `"x":"`, `"radius":"`} {
			if strings.Contains(string(text), field) && verify(req.Input, field, field+"7") == nil {
				t.Errorf("%q: accepted a change to %s", req.Input, field)
			}
		}
	}
	if solvers.Verify(strings.Replace(debts, "5 1 2", "5 1 20", 1), solvers.Solve(samples[0], nil)) == nil {
		t.Error("accepted the proof for another input")
	}
}

// The sums pin every family's bytes, which later releases must keep.
func TestGeneratedTestsAreValidSolvableAndUnchanged(t *testing.T) {
	pinned := map[string]string{
		"assignment random":       "cd0618a9",
		"assignment small":        "ff7ccae5",
		"assignment ties":         "3c7ce5e5",
		"assignment heavy-row":    "09fb62d9",
		"assignment heavy-column": "7218d9f2",
		"assignment products":     "abbfc66f",
		"assignment sums":         "2448ddab",
		"assignment extreme":      "bc408141",
		"game random":             "290b2c0f",
		"game ties":               "c373e556",
		"game heavy-row":          "df95e047",
		"game heavy-column":       "9e9d2a59",
		"game triangle":           "f17fb1b0",
		"game extreme":            "28f7a531",
		"center random":           "d4662be3",
		"center small":            "fe6a78a3",
		"center ties":             "e7801be7",
		"center negative-odd":     "e0358a21",
		"center parity":           "c93c956c",
		"center diagonal":         "5d633ed6",
		"center extreme":          "71f36d00",
	}
	for _, problem := range solvers.Problems() {
		contest, _ := solvers.ContestOf(problem)
		least, greatest := contest.Sizes()
		for _, family := range contest.Families() {
			sum := sha256.New()
			for seed, size := range []int{least, 3, 4, 5, 17, greatest} {
				input, err := contest.Generate(family, size, uint64(seed))
				if err != nil || contest.Validate(input) != nil {
					t.Fatalf("%s %s %d: %v, %v", problem, family, size, err, contest.Validate(input))
				}
				res := solvers.Solve(solvers.Request{Problem: problem, Input: input}, nil)
				judged := solvers.Solve(solvers.Request{Problem: problem, Input: input, Answer: &res.Output}, nil)
				if !res.Contest || judged.Output != res.Output || judged.Verdict.Verdict != "accepted" {
					t.Errorf("%s %s %d: %v, %v", problem, family, size, res.Error, judged.Verdict)
				}
				sum.Write([]byte(input))
			}
			if key, got := problem+" "+family, fmt.Sprintf("%.4x", sum.Sum(nil)); got != pinned[key] {
				t.Errorf("the tests of %q have changed: their sum is %s", key, got)
			}
		}
	}
}

func TestValidateIsStrict(t *testing.T) {
	contest, _ := solvers.ContestOf("game")
	for input, want := range map[string]string{
		"2\n1000 0\n0 1000":       "Line 3, position 7: Expected the line to end here, with a line feed alone.",
		"2\r\n1000 0\n0 1000\n":   "Line 1, position 2: Expected the line to end here, with a line feed alone.",
		"2\n1000  0\n0 1000\n":    `Line 2, position 6: Expected an integer from 0 to 10, written plainly, but found "".`,
		"2\n1000 01\n0 1000\n":    `Line 2, position 6: Expected an integer from 0 to 10, written plainly, but found "01".`,
		"2\n1000 0\n0 999\n":      `Line 3, position 3: Expected an integer from 1000 to 1000, written plainly, but found "999".`,
		"2\n1000\n0 0 1000\n":     "Line 2, position 5: Expected a single space and another number.",
		"2\n1000 0\n0 1000\n\n":   "Line 4, position 1: Expected the input to end here.",
		"101\n1000 0\n0 1000\n\n": `Line 1, position 1: Expected an integer from 2 to 100, written plainly, but found "101".`,
	} {
		if got := fmt.Sprint(contest.Validate(input)); got != want {
			t.Errorf("%q:\n got %s\nwant %s", input, got, want)
		}
	}
}

func BenchmarkSolve(b *testing.B) {
	for _, c := range []struct {
		problem, generator, family string
		size                       int
	}{
		{"assignment", "assignment", "random", 316},
		{"assignment", "assignment", "random", 1000},
		{"assignment", "assignment", "products", 1000},
		{"game", "assignment", "small", 200},
		{"game", "assignment", "small", 500},
		{"center", "center", "random", 100_000},
		{"center", "center", "random", 1_000_000},
	} {
		contest, _ := solvers.ContestOf(c.generator)
		input, _ := contest.Generate(c.family, c.size, 1)
		b.Run(fmt.Sprint(c.problem, "/", c.family, "/", c.size), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if res := solvers.Solve(solvers.Request{Problem: c.problem, Input: input, Sense: "min"}, nil); !res.Verified {
					b.Fatal(res.Error)
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(strings.Fields(input))), "ns/number")
		})
	}
}
