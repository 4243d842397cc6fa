package main

import (
	"os"
	"strings"
	"testing"
)

// saddle runs the command line in this process.
func saddle(stdin string, args ...string) (code int, stdout, stderr string) {
	var out, complaints strings.Builder
	code = run(args, strings.NewReader(stdin), &out, &complaints)
	return code, out.String(), complaints.String()
}

func TestCommands(t *testing.T) {
	t.Chdir(t.TempDir())
	_, proof, _ := saddle("7 -2\n-1 3\n", "solve", "game", "--json")
	for name, text := range map[string]string{
		"points": "2\n0 0\n4 2\n", "best": "2 1\n", "other": "1 2\n", "far": "0 0\n", "junk": "two one\n", "empty": "",
		"table": "7 -2\n-1 3\n", "changed": "7 -2\n-1 4\n", "proof": proof, "seats": "Option\tSeats\n1\t0\n2\t2\n",
		"cp1251": "\xC8\xE2\xE0\xED;7;-2\n\xC0\xED\xFF;-1;3\n", "utf16": "\xFF\xFE2\x00 \x001\x00",
	} {
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct {
		command, stdin string
		code           int
		stdout, stderr string // stdout exactly, unless it ends with "…"; stderr in part
	}{
		{"solve center points", "", 0, "2 1\n", "Read as 2 points."},
		{"solve assignment --sense min --format csv", ",a,b\nr,1,\ns,3,4\n", 0, "row,column,value\nr,a,1\ns,b,4\n", "(Otherwise: --blank zero)"},
		{"solve assignment --sense min --format library-checker --blank zero", ",a,b\nr,1,\ns,3,4\n", 0, "3\n1 0\n", "2 × 2"},
		{"solve game", "1 2\n3 5o\n", 1, "", `Line 2, column 2: "5o" is not a number. Did you mean 50?`},
		{"solve game --json", "1 2\n3 5o\n", 1, `{"error":{"code":"number.typo"…`, ""},
		{"solve game --sense up", "1", 2, "", "max, min"},
		{"solve assignment cp1251 --format csv", "", 0, "row,column,value\nИван,1,7\nАня,2,3\n", "The file was read as windows-1251."},
		{"solve assignment --format csv --encoding KOI8-R", "\xE9\xD7\xC1\xCE;7\n", 0, "row,column,value\nИван,1,7\n", "read as koi8-r."},
		{"solve game cp1251 --encoding utf-16", "", 1, "", "read as utf-16le."},
		{"solve game --encoding klingon", "1", 2, "", `"klingon" is not an encoding`},
		{"solve game", "PK\x03\x04\x14\x00\x00\x00\x08\x00", 1, "", "This is not text"},
		{"solve game", "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1\x00\x00\x00\x00", 1, "", "Save the table as CSV"},
		{"check center utf16 best", "", 0, "", "\nThe file was read as utf-16le."},
		{"verify table proof --encoding latin1", "", 0, "The proof holds…", "read as windows-1252."},
		{"solve transport table --per-column-file seats", "", 0, "from,to,value\n1,2,-2\n2,2,3\n", ""},
		{"solve transport table --per-column seats", "", 1, "", "(To read that file: --per-column-file seats)"},
		{"solve transport table --per-row-file missing", "", 2, "", "missing"},
		{"solve transport table --per-row 1 --per-row-file seats", "", 2, "", "per-row-file"},
		{"solve game table --senso min", "", 2, "", "unknown flag: --senso. Did you mean --sense?"},
		{"solve assignment", "Person,Till\nA\x1bcda\u009b,4\n", 0, "Person,column,value\nA\\u001bcda\\u009b,Till,4\n", ""},
		{"solve tsp", "", 2, "", "assignment, game, center"},
		{"solve game missing", "", 2, "", "missing"},
		{"check center points best", "", 0, "", "ok From (2, 1)"},
		{"check center points other best", "", 0, "", "ok From (1, 2)"},
		{"check center points other empty", "", 0, "", "ok From (1, 2)"},
		{"check center points far best", "", 1, "", "wrong answer The point (4, 2) is 6 away"},
		{"check center points junk best", "", 2, "", "wrong output format"},
		{"check center points empty", "", 2, "", "wrong output format"},
		{"check center points best far", "", 3, "", "FAIL the jury's answer"},
		{"check center junk best", "", 3, "", "FAIL"},
		{"check center points - --as value", "3", 0, "", "ok The optimal value is indeed 3. Judged for a centre in a grid cell."},
		{"check center points -", "3", 2, "", "(Otherwise: --as value)"},
		{"check assignment table - --as columns --sense min", "1 2", 1, "", "Judged for the smallest total."},
		{"check center points -", "\x1b[2J 1", 2, "", `"\x1b[2J" is not`},
		{"solve game --format csv --locale ru", "1 0\n0 1", 0, "\uFEFFигрок;стратегия;вероятность\nпервый;1;0,5\n…", ""},
		{"solve game table --format markdown", "", 0, "## Zero-sum game\n\n**Value of the game:** 19/13 ≈…", "Read as 2 × 2."},
		{"solve center points --format latex --locale ru", "", 0, "\\documentclass[a4paper]{article}\n\\usepackage[T1,T2A]…", ""},
		{"solve game --format latex", "1 2\n3 5o\n", 1, "", "Line 2, column 2"},
		{"solve game table --format latex --locale de", "", 2, "", "en, ru"},
		{"solve game table --format latex --json", "", 2, "", "cannot go with --json"},
		{"solve game table --format md", "", 2, "", "tsv, markdown, latex"},
		{"__complete solve game --format l", "", 0, "contest\ncsv\ntsv\nlibrary-checker\ntext\nmarkdown\nlatex\n…", ""},
		{"validate center points --testset tests --group 1 --testOverviewLogFileName overview", "", 0, "", ""},
		{"gen center --seed -5", "", 2, "", `--seed takes a whole number from 0 to 2^64 − 1, not "-5"`},
		{"gen center --size 2.5", "", 2, "", `--size takes a whole number, not "2.5"`},
		{"gen center --size -1", "", 2, "", "from 1 to 5000000"},
		{"check center points", "", 3, "", "usage"},
		{"gen center --family parity --size 4 --seed 7", "", 0, "4\n…", ""},
		{"gen game --family parity", "", 2, "", "triangle"},
		{"validate center points", "", 0, "", ""},
		{"validate center", "1\n0  0\n", 1, "", "Line 2, position 3"},
		{"verify table proof", "", 0, "The proof holds. Value: 19/13\nNot checked, since no proof covers it: why, notes.\n", "saddle solve game --sense max"},
		{"verify changed proof", "", 1, "", "row 2 does better than the value"},
		{"verify table table", "", 1, "", "holds no proof"},
		{"stress center -- ./missing", "", 2, "", "missing"},
	} {
		code, stdout, stderr := saddle(c.stdin, strings.Fields(c.command)...)
		start, open := strings.CutSuffix(c.stdout, "…")
		if code != c.code || !strings.Contains(stderr, c.stderr) || stdout != c.stdout && (!open || !strings.HasPrefix(stdout, start)) {
			t.Errorf("saddle %s: exit %d\nstdout: %s\nstderr: %s", c.command, code, stdout, stderr)
		}
	}
}

func TestCheckWritesTestlibsReport(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{"points": "2\n0 0\n4 2\n", "best": "2 1\n", "far": "0 0\n"} {
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	const xml = `<?xml version="1.0" encoding="windows-1251"?><result outcome = `
	for _, c := range []struct {
		args, stdin string
		code        int
		report      string // its start
	}{
		{"points far best report", "", 1, "The point (4, 2) is 6 away"},
		{"--testset tests --group 2 points best best report -appes", "", 0, xml + `"accepted">From (2, 1)`},
		{"points far best report -APPES --group=", "", 1, xml + `"wrong-answer">The point`},
		{"points best far report -appes", "", 3, xml + `"fail">the jury's answer`},
		{"points - best report -appes", "<я\x01", 2, xml + `"presentation-error">Line 1, position 1: &#34;&#60;&#1103;\x01&#34; is not a finite number.</result>`},
	} {
		code, _, stderr := saddle(c.stdin, strings.Fields("check center "+c.args)...)
		if report, _ := os.ReadFile("report"); code != c.code || !strings.HasPrefix(string(report), c.report) {
			t.Errorf("%s: exit %d\nreport: %s\nstderr: %s", c.args, code, report, stderr)
		}
	}
}

func TestJSONNamesAnEncodingOtherThanUTF8(t *testing.T) {
	for input, want := range map[string]bool{"Produ\xE7\xE3o;1;2\n": true, "Produção;1;2\n": false} {
		_, stdout, _ := saddle(input, "solve", "game", "--json")
		noted := strings.Contains(stdout, `"notes":[{"code":"text.encoding","args":{"name":"windows-1252"}`)
		if noted != want || !strings.Contains(stdout, "Produção") {
			t.Errorf("%q gives %s", input, stdout)
		}
	}
}

func TestHelpForAProblemListsOnlyItsFlags(t *testing.T) {
	for command, want := range map[string]bool{"solve --help": true, "solve transport --help": true, "solve game --help": false, "check center -h": false} {
		_, help, _ := saddle("", strings.Fields(command)...)
		if strings.Contains(help, "--spelling") != want || strings.Contains(help, " --per-row-file FILE") != want || !strings.Contains(help, "--separator") {
			t.Errorf("saddle %s: %s", command, help)
		}
	}
}

func TestAShortageIsToldFirst(t *testing.T) {
	const orders = ",North,South,Supply\nMill,1,9,10\nDemand,10,5,\n"
	_, stdout, stderr := saddle(orders, "solve", "transport")
	if !strings.HasPrefix(stderr, "Nothing goes to South.\n") || !strings.HasPrefix(stdout, "from,to,amount,value\n,South,5,unfilled\n") {
		t.Errorf("stdout: %s\nstderr: %s", stdout, stderr)
	}
	_, stdout, _ = saddle(orders, "solve", "transport", "--format", "markdown")
	if at := strings.Index(stdout, "Nothing goes to South."); at < 0 || at > strings.Index(stdout, "Smallest total") {
		t.Errorf("the document is %s", stdout)
	}
}

func TestJSONHoldsNoControlCodes(t *testing.T) {
	_, stdout, _ := saddle(",a\nb\x7f\u009b\u202ec,1\n", "solve", "game", "--json")
	if !strings.Contains(stdout, `"rows":["b\u007f\u009b\u202ec"]`) {
		t.Errorf("got %q", stdout)
	}
}

func TestVerifySaysWhatItDidNotCheck(t *testing.T) {
	t.Chdir(t.TempDir())
	const one = `{"problem":"bimatrix","value":"1","proof":{"complete":true},"rating":"best",
		"equilibria":[{"row":["1","0"],"col":["1","0"],"rowPayoff":"2","colPayoff":"1"}]}`
	if err := os.WriteFile("proof", []byte(one), 0o644); err != nil {
		t.Fatal(err)
	}
	code, stdout, _ := saddle("(2,1) (0,0)\n(0,0) (1,2)", "verify", "-", "proof")
	if code != 0 || strings.Contains(stdout, "Value") || !strings.Contains(stdout, "Not checked: that no equilibrium is missing") || !strings.Contains(stdout, "know it: rating.") {
		t.Errorf("exit %d: %s", code, stdout)
	}
}
