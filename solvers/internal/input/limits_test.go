package input_test

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/input"
	"saddle/solvers/internal/input/goal"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/message"
)

// codeFor returns the code of a text's refusal, or "".
func codeFor(text string, want goal.Goal) string {
	var refusal *message.Error
	if _, err := input.Read(text, want, api.Reading{}, nil); errors.As(err, &refusal) {
		return refusal.Code
	}
	return ""
}

func repeat(n int, line func(k int) string) string {
	var b strings.Builder
	for k := range n {
		b.WriteString(line(k))
	}
	return b.String()
}

func TestLimitsOnCellsAndPointsAreExact(t *testing.T) {
	table, points := goal.Goal{Forbidden: true, Most: 400}, goal.Goal{Shape: goal.Records, Fields: goal.Coordinates, Most: 100}
	rows := func(n int, row string) string { return strings.Repeat(row, n) }
	for name, c := range map[string]struct {
		goal  goal.Goal
		write func(n int) string // the limit is reached at 100
		code  string
	}{
		"bare":  {table, func(n int) string { return rows(n, "5 6 7 8\n") }, "limit.cells"},
		"sized": {table, func(n int) string { return fmt.Sprintln(n, 4) + rows(n, "5 6 7 8\n") }, "limit.cells"},
		"named": {table, func(n int) string { return ",A,B,C,D\n" + rows(n, "Ann,5,6,7,8\n") }, "limit.cells"},
		"JSON":  {table, func(n int) string { return "[" + rows(n, "[5,6,7,8],") + "]" }, "limit.cells"},
		"list": {goal.Goal{Most: 400}, func(n int) string {
			return repeat(4*n, func(k int) string { return fmt.Sprintf("w%d,t%d,5\n", k/4, k%4) })
		}, "limit.cells"},
		"points":           {points, func(n int) string { return rows(n, "5 6\n") }, "limit.points"},
		"counted points":   {points, func(n int) string { return fmt.Sprintln(n) + rows(n, "5 6\n") }, "limit.points"},
		"points on a line": {points, func(n int) string { return rows(n, "5 6 ") }, "limit.points"},
		"points by rows":   {points, func(n int) string { return "x" + rows(n, " 5") + "\ny" + rows(n, " 6") }, "limit.points"},
	} {
		for n, want := range map[int]string{100: "", 101: c.code, 20_000: c.code} {
			if got := codeFor(c.write(n), c.goal); got != want {
				t.Errorf("%s, %d rows: got %q, want %q", name, n, got, want)
			}
		}
	}
}

func TestAListIsLimitedByItsOwnSize(t *testing.T) {
	for size, want := range map[int]string{limit.UnlistedSide: "", 2000: "size.count", 5_000_000: "limit.cells"} {
		if got := codeFor(fmt.Sprintln(size)+"1 1 7\n2 2 7\n3 3 7", goals["assignment"]); got != want {
			t.Errorf("%d rows: got %q, want %q", size, got, want)
		}
	}
	start := repeat(5000, func(k int) string { return fmt.Sprintf("worker%d,job%d,5\n", k/2, k) })
	if got := codeFor(start+strings.Repeat("?\n", limit.ListedPairs), goals["assignment"]); got != "limit.pairs" {
		t.Errorf("too many lines: got %q", got)
	}
}

func TestLimitsOnNumbers(t *testing.T) {
	nested := func(depth int) string { return strings.Repeat("[", depth) + "1, 2" + strings.Repeat("]", depth) }
	fractions := func(n int) string { return repeat(n, func(k int) string { return fmt.Sprintf("1/%d ", 1_000_000+k) }) }
	for text, want := range map[string]string{
		strings.Repeat("7", limit.Digits):                  "",
		"0.00" + strings.Repeat("7", limit.Digits) + "000": "",
		strings.Repeat("7", limit.Digits+1):                "number.digits",
		"9.9e324 1e-324 0e999":                             "",
		"10e324":                                           "number.exponent",
		"0.1e-324":                                         "number.exponent",
		"1e99999999999999999999":                           "number.exponent",
		nested(limit.BracketDepth):                         "",
		nested(limit.BracketDepth + 1):                     "limit.depth",
		fractions(100):                                     "",
		fractions(2000):                                    "limit.denominator",
	} {
		if got := codeFor(text, goals["game"]); got != want {
			t.Errorf("%.50q: got %q, want %q", text, got, want)
		}
	}
}

func TestRefusalsAllocateLittle(t *testing.T) {
	for name, c := range map[string]struct{ text, code string }{
		"bytes":   {strings.Repeat(" ", limit.InputBytes+1), "limit.bytes"},
		"table":   {strings.Repeat(strings.Repeat("7 ", 1000)+"7\n", 1100), "limit.cells"},
		"size":    {"2000000000\n1 2 3\n4 5 6", "limit.cells"},
		"triples": {"5000\n1 1 7\n2 2 7\n3 3 7", "limit.cells"},
		"Gambit":  {`NFG 1 R "" {"" ""} {100000 100000} 1 -1`, "limit.cells"},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		got := codeFor(c.text, goals["game"])
		runtime.ReadMemStats(&after)
		if spent := after.TotalAlloc - before.TotalAlloc; got != c.code || spent > 2<<20 {
			t.Errorf("%s: got %q after allocating %d bytes", name, got, spent)
		}
	}
}

// Each of these texts has a million of something, so a scan that starts again at each would never end.
func TestRepetitiveTexts(t *testing.T) {
	for _, c := range []struct{ start, piece, end, code string }{
		{"", "$ ", "1", ""},
		{"", "# note\n", "1 2 3", ""},
		{"[[1, 2 ", "...\n", "]]", ""},
		{"[[1, 2] ", "/* ", "", "text.unclosed"},
		{"1,2\n3,4\n5,6\na", " # ", ",1", "number.word"},
		{"1 & 2", `\\[`, "", "row.long"},
		{"", ",", "1,2", ""},
	} {
		text := c.start + strings.Repeat(c.piece, 1_000_000) + c.end
		if got := codeFor(text, goals["assignment"]); got != c.code {
			t.Errorf("many %q: got %q, want %q", c.piece, got, c.code)
		}
	}
}
