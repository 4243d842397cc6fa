package solvers_test

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"saddle/solvers"
	"saddle/solvers/internal/testkit"
)

// awkwardNames hold what could be taken for a separator, a joint, a label, a number or a formula.
var awkwardNames = []string{
	"Ann", "Lee, Ann", "Anne-Marie", "O'Neil", `Say "hi"`, "Room 1", "Room 12", "(none)", "=SUM", "R&D", "p", "F", "Zoë", "Иванов И.",
	"9-12", "c;d", "St. Mary", "x", "A to B", "Mon: early", "50% off", "v", "New York", "B1", "A1",
}

// drawTable writes a table whose cells are drawn, with plain names, awkward ones, numbers for names or none.
func drawTable(t *rapid.T, cell func() string) string {
	rows, cols := rapid.IntRange(1, 4).Draw(t, "rows"), rapid.IntRange(1, 4).Draw(t, "cols")
	naming := rapid.SampledFrom([]string{"plain", "awkward", "numbers", "none"}).Draw(t, "naming")
	awkward := rapid.Permutation(awkwardNames).Draw(t, "names")
	name := func(side, k int) string {
		switch naming {
		case "awkward":
			return `"` + strings.ReplaceAll(awkward[4*side+k], `"`, `""`) + `"`
		case "numbers":
			return strconv.Itoa(101 + 100*side + k)
		}
		return "AB"[side:side+1] + strconv.Itoa(k+1)
	}
	var lines []string
	for i := -1; i < rows; i++ {
		var fields []string
		for j := -1; j < cols; j++ {
			switch {
			case (i < 0 || j < 0) && naming == "none":
			case i < 0 && j < 0:
				fields = append(fields, "")
			case i < 0:
				fields = append(fields, name(1, j))
			case j < 0:
				fields = append(fields, name(0, i))
			default:
				fields = append(fields, cell())
			}
		}
		if fields != nil {
			lines = append(lines, strings.Join(fields, "\t"))
		}
	}
	return strings.Join(lines, "\n")
}

// drawRequest draws a small problem of any kind, and a form of output for it.
func drawRequest(t *rapid.T) solvers.Request {
	pick := func(label string, choices ...string) string { return rapid.SampledFrom(choices).Draw(t, label) }
	fraction := pick("fraction", "", "", ".5", "/3")
	number := func() string { return strconv.Itoa(rapid.IntRange(-3, 12).Draw(t, "cell")) + fraction }
	orForbidden := func() string { return pick("cell", number(), number(), number(), number(), "x") }
	req := solvers.Request{Problem: pick("problem", "assignment", "transport", "game", "bimatrix", "center"), Locale: pick("locale", "en", "ru")}
	req.Sense, req.SizeLine = pick("sense", "min", "max"), "no"
	switch req.Problem {
	case "assignment":
		req.Input, req.Format = drawTable(t, orForbidden), pick("format", "contest", "library-checker", "csv", "tsv")
	case "transport":
		req.Input, req.Format, req.By = drawTable(t, orForbidden), pick("format", "csv", "tsv"), pick("by", "rows", "columns", "table")
		req.PerRow, req.PerColumn, req.Once = pick("perRow", "1", "2", "10", "2.5"), pick("perColumn", "1", "3", "1-2", "10"), pick("once", "yes", "no")
	case "game":
		req.Input, req.Format = drawTable(t, number), pick("format", "contest", "csv", "tsv")
	case "bimatrix":
		req.Input, req.Format = drawTable(t, func() string { return "(" + number() + ", " + number() + ")" }), pick("format", "text", "csv", "tsv")
	default:
		req.Sense, req.Input, req.Format, req.By = "", "name,x,y", pick("format", "contest", "csv", "tsv"), pick("by", "", "rows")
		if pick("coordinates", "plane", "plane", "degrees") == "degrees" {
			req.Input, fraction = "name,lat,lon", ".25"
			number = func() string { return "48." + strconv.Itoa(rapid.IntRange(10, 99).Draw(t, "cell")) }
		}
		for k := range rapid.IntRange(2, 5).Draw(t, "points") {
			req.Input += fmt.Sprintf("\nP%d,%s,%s", k, number(), number())
		}
		req.Place, req.Objective, req.Metric = pick("place", "", "plane"), pick("objective", "worst", "total"), pick("metric", "manhattan", "euclid")
	}
	if strings.HasPrefix(req.Input, "\t") {
		req.NameRows, req.NameCols = "1", "1"
	}
	return req
}

func verdictOn(req solvers.Request, answer string) *solvers.Verdict {
	req.Answer = &answer
	return solvers.Solve(req, nil).Verdict
}

func TestWhateverSaddlePrintsItAccepts(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		req := drawRequest(t)
		res := solvers.Solve(req, nil)
		if res.Error != nil {
			t.Skip()
		}
		for _, printed := range []string{res.Output, res.Value, res.Decimal, res.Output + "Answer: " + res.Value} {
			if v := verdictOn(req, printed); v.Verdict != "accepted" {
				t.Fatalf("for\n%s\nthe answer\n%s\nis %s: %s", req.Input, printed, v.Verdict, v.Reason.Text)
			}
		}
	})
}

// figures finds the numbers that stand by themselves in a text, and are no part of a name.
var figures = regexp.MustCompile(`(?:^|[\t\n(-]|: |= )(\d+)\b`)

func TestAnAnswerWithOneNumberSpoiltIsNeverAccepted(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		req := drawRequest(t)
		req.Format = strings.Replace(req.Format, "csv", "tsv", 1)
		res := solvers.Solve(req, nil)
		if res.Error != nil {
			t.Skip()
		}
		right := res.Output + "Answer: " + res.Value
		for _, found := range figures.FindAllStringSubmatchIndex(right, -1) {
			spoilt := right[:found[2]] + "7777" + right[found[2]:]
			isItemNumber := req.Problem == "bimatrix" && (found[2] == 0 || right[found[2]-1] == '\n')
			isHeading := req.By == "table" && strings.Count(right[:found[2]], "\n") == 0
			if v := verdictOn(req, spoilt); v.Verdict == "accepted" && !isItemNumber && !isHeading {
				t.Fatalf("for\n%s\nthis is accepted:\n%s", req.Input, spoilt)
			}
		}
	})
}
