package input_test

import (
	"strings"
	"testing"

	"saddle/solvers/internal/api"
)

const dilemma = "[3,2 0,5; 4,-1 1,6]"

var pairForms = map[string]string{
	"3,2 0,5\n4,-1 1,6":                                           dilemma + " (pairs)",
	"3, 2  0, 5\n4, −1  1, 6":                                     dilemma + " (pairs)",
	"3;2 0;5\n4;-1 1;6":                                           dilemma + " (pairs)",
	"3,2;0,5\n4,-1;1,6":                                           dilemma + " (pairs)",
	"3,2 0,5; 4,-1 1,6":                                           dilemma + " (pairs)",
	"3/2 0/5\n4/-1 1/6":                                           dilemma + " (pairs)",
	"(3,2)(0,5)\n(4,-1)(1,6)":                                     dilemma + " (pairs)",
	"[3,2] [0,5]\n[4,-1] [1,6]":                                   dilemma + " (pairs)",
	"(3 2) (0 5)\n(4 -1) (1 6)":                                   dilemma + " (pairs)",
	"2 2\n3,2 0,5\n4,-1 1,6":                                      dilemma + " (pairs)",
	"[[(3,2),(0,5)],[(4,-1),(1,6)]]":                              dilemma + " (pairs)",
	"[[[3,2],[0,5]],[[4,-1],[1,6]]]":                              dilemma + " (pairs note.oneTable)",
	"Ann\\Bob L R\nU 3,2 0,5\nD 4,-1 1,6":                         dilemma + ` U,D|L,R Ann\Bob (pairs)`,
	"Player 2\n L R\nU 3,2 0,5\nD 4,-1 1,6":                       dilemma + " U,D|L,R (pairs note.skipped)",
	"  10 20\n10 3,2 0,5\n20 4,-1 1,6":                            dilemma + " 10,20|10,20 (pairs note.header)",
	",L,R\nU,\"3,2\",\"0, 5\"\nD,\"4,-1\",\"1,6\"":                dilemma + " U,D|L,R (pairs)",
	"\t\tBob\t\n\t\tL\tR\nAnn\tU\t3,2\t0,5\n\tD\t4,-1\t1,6":       dilemma + ` U,D|L,R Ann\Bob (pairs note.skipped)`,
	"||L|R|\n|-|-|-|\n|U|(3, 2)|0, **5**|\n|D|4*, -1|1*, 6*|":     dilemma + " U,D|L,R (pairs)",
	`NFG 1 R "" {"Ann" "Bob"} {2 2} 3 2 4 -1 0 5 1 6`:             dilemma + ` Ann\Bob (nfg)`,
	`\begin{pmatrix} (3,2) & 0,5 \\ 4,-1 & 1,\,6 \end{pmatrix}`:   dilemma + " (latex pairs)",
	"3,5;1,5\t2,5;0,5\n1,5;2,5\t0,5;4,5":                          "[3.5,1.5 2.5,0.5; 1.5,2.5 0.5,4.5] (pairs)",
	"1/3,2/3 .5,1e3":                                              "[1/3,2/3 0.5,1000] (pairs)",
	"1,5\n2,7":                                                    "ask.oneColumn at 0:0",
	"3 0\n4 1\n\n2 5\n-1 6":                                       dilemma + " (twoTables)",
	"3,0\n4,1\n\n2,5\n-1,6":                                       dilemma + " (twoTables)",
	"3 1\n0 2\n\n2 1\n0 3":                                        "[3,2 1,1; 0,0 2,3] (twoTables)",
	"1,5;2\n3;4\n\n5;6,5\n7;8":                                    "[1.5,5 2,6.5; 3,7 4,8] (twoTables decimalComma)",
	"2 2\n3 0\n4 1\n2 5\n-1 6":                                    dilemma + " (twoTables)",
	"2 2\n\n3 0\n4 1\n\n2 5\n-1 6":                                dilemma + " (twoTables)",
	"# A\n3 0\n4 1\n# B\n2 5\n-1 6":                               dilemma + " (twoTables comments)",
	"Firm 1\n3 0\n4 1\nFirm 2\n2 5\n-1 6":                         dilemma + " (twoTables note.skipped note.skipped)",
	"Row player\n3 0\n4 1\n\nColumn player\n2 5\n-1 6":            dilemma + " (twoTables note.skipped note.skipped)",
	"Ann,L,R\nU,3,0\nD,4,1\n,,\nBob,L,R\nU,2,5\nD,-1,6":           dilemma + " U,D|L,R (twoTables)",
	"A = [3 0; 4 1]; B = [2 5; -1 6];":                            dilemma + " (twoTables)",
	"nash.Game([[3, 0], [4, 1]], [[2, 5], [-1, 6]])":              dilemma + " (twoTables)",
	"A = np.array([[3,0],[4,1]])\nB = [[2,5],[-1,6]]\nGame(A, B)": dilemma + " (twoTables)",
	"A <- matrix(c(3,4,0,1), 2)\nB <- matrix(c(2,-1,5,6), 2)":     dilemma + " (twoTables byColumns)",
	"A = [[1, 2]]\nB = [[4, 5]]":                                  "[1,4 2,5] (twoTables)",

	`A = \begin{pmatrix} 3 & 0 \\ 4 & 1 \end{pmatrix}, B = \begin{pmatrix} 2 & 5 \\ -1 & 6 \end{pmatrix}`: dilemma + " (twoTables latex)",
	`\begin{tabular}{cc|c|c|} & & \multicolumn{2}{c}{Bob} \\ & & $L$ & $R$ \\ \cline{3-4}
	\multirow{2}*{Ann} & $U$ & $(3,2)$ & $0,\underline{5}$ \\ & $D$ & $4,-1$ & $\underline{1},\underline{6}$ \end{tabular}`: dilemma + ` U,D|L,R Ann\Bob (latex pairs note.skipped)`,

	`$A$ / $B$ & $L$ & $R$ \\ $U$ & 3,2 & 0,5 \\ $D$ & 4,-1 & 1,6`:    dilemma + ` U,D|L,R A\B (latex pairs)`,
	`Ann $\backslash$ Bob & L & R \\ U & 3,2 & 0,5 \\ D & 4,-1 & 1,6`: dilemma + ` U,D|L,R Ann\Bob (latex pairs)`,
	`\begin{tabular}{cccc} & & \multicolumn{2}{c}{Player $Y$} \\ & & $L$ & $R$ \\
	\multirow{2}*{Player $X$} & $U$ & $3,2$ & $0,5$ \\ & $D$ & $4,-1$ & $1,6$ \end{tabular}`: dilemma + ` U,D|L,R Player X\Player Y (latex pairs note.skipped)`,

	"3 0\n4 1":                                  "shape.single at 1:1",
	"3/1 2/3\n1/2 4/5":                          "shape.slashes at 1:1",
	",L,R\nU,3/3,0/5\nD,5/0,1/1":                "shape.slashes at 2:3",
	"1/2 3\n4 5":                                "shape.single at 1:1",
	"1,000 2,000\n3,500 4,000":                  "shape.single at 1:1",
	"2 3\n\n3 0 1\n5 1 1":                       "shape.single at 3:1",
	"1,2 3,4\n5,6 7":                            "number.notPair at 2:5",
	"#REF!,2 3,4\n5,6 7,8":                      "number.notPair at 1:1",
	"1 3,4\n5,6 7,8":                            "number.notPair at 1:1",
	"1 2 3\n4 5 6\n\n1 2\n3 4":                  "tables.size at 4:1",
	"1 2\n\n3 4\n\n5 6\n\n7 8":                  "tables.gap at 1:1",
	"1 2\n3 4\n\n5 6\n7 8o":                     "number.typo at 5:3",
	"A = [1 2; 3 4]; Б = [5 6; 7 8o]":           "number.typo at 1:29",
	",L,R\nU,3,0\nD,5,1\n\n,U,D\nL,3,0\nR,5,1":  "tables.names at 6:3",
	"Player 2\n3 0\n4 1\n\nPlayer 1\n2 5\n-1 6": "tables.order at 2:1",
	"B = [[3,0],[4,1]]\nA = [[2,5],[1,6]]":      "tables.order at 1:7",
	"A = [[3,0],[4,1]]\nB = [[2,5],[1,6]]\nB.T": "text.changed at 3:1",
	`NFG 1 R "" {"a" "b" "c"} {1 1 1} 1 2 3`:    "nfg.players at 1:12",
}

func TestPairsOfPayoffs(t *testing.T) {
	for text, want := range pairForms {
		form{"bimatrix", text, want}.check(t)
	}
}

func TestSlashesAreOfferedAsPairs(t *testing.T) {
	const text = "3/3 0/5\n5/0 1/1"
	_, refusal := request("bimatrix").read(text)
	if refusal == nil {
		t.Fatal("the text is not refused")
	}
	form{request("bimatrix").with(refusal.Other), text, "[3,3 0,5; 5,0 1,1] (pairs)"}.check(t)
}

func TestLargeTablesOneAfterTheOther(t *testing.T) {
	const n = 200
	table := func(cell, between, after string) string {
		return strings.Repeat(strings.Repeat(cell+between, n-1)+cell+after, n-1) + strings.Repeat(cell+between, n-1) + cell
	}
	for _, text := range []string{
		"200 200\n" + table("7", " ", "\n") + "\n" + table("-3", " ", "\n"),
		"A = np.array([[" + table("7", ", ", "], [") + "]])\nB = np.array([[" + table("-3", ", ", "], [") + "]])",
	} {
		in := mustRead(t, "bimatrix", text)
		if in.Rows != n || in.Cols != n || in.At(n-1, n-1).RatString() != "7" || in.Pairs.Second.At(0, 0).RatString() != "-3" {
			t.Errorf("%.20q is read as %d × %d", text, in.Rows, in.Cols)
		}
	}
}

func TestOtherProblemsOfferTheOneWithPairs(t *testing.T) {
	for _, q := range []request{"game", "assignment"} {
		for _, text := range []string{
			"(3,2) (0,5)\n(4,-1) (1,6)", "3,2 0,5\n4,1 1,6", "Player 2\n L R\nU 3,2 0,5\nD 4,1 1,6", "3;2 0;5\n4;1 1;6", "3 0\n4 1\n\n2 5\n1 6",
			"2 2\n3 0\n4 1\n2 5\n1 6", "2 3\n\n3 0 1\n4 1 1\n\n2 5 2\n1 6 2", "A = [3 0; 4 1]; B = [2 5; 1 6]", `NFG 1 R "" {"" ""} {2 2} 3 2 4 1 0 5 1 6`,
		} {
			in, refusal := q.read(text)
			var offer map[string]string
			if refusal != nil {
				offer = refusal.Other
			} else if len(in.Notes) > 1 {
				offer = in.Notes[1].Other
			}
			if offer["problem"] != "bimatrix" {
				t.Errorf("%s %q offers %v", q, text, offer)
			} else if got := values(mustRead(t, q.with(offer), text)); !strings.HasPrefix(got, "3,2 0,5") {
				t.Errorf("%q is then read as %s", text, got)
			}
		}
	}
}

func TestPairsInTheTableView(t *testing.T) {
	const tables, arrays = "2 2\n3 0\n4 1\n2 5\n1 6", "А = [3 0; 4 1]; B = [2 5; 1 6]"
	for text, want := range map[string]string{
		"1,2 3,4\n5,6 7": "data data / 1 data: 1,2 3,4 / 2 data: 5,6 7!",
		tables:           "data data / 1 size: <2> <2> / 2 data: 3 0 / 3 data: 4 1 / 4 data: 2 5 / 5 data: 1 6",
		"1 2\n\n3 4 5":   "data data data / 1 data: 1 2 _ / 3 data: 3 4 5",
	} {
		if got := sketch(request("bimatrix").inspect(text).View(everything)); got != want {
			t.Errorf("%q:\n got %s\nwant %s", text, got, want)
		}
	}
	if got := sketch(request("bimatrix").inspect(tables).View(api.Window{Row: 4, Rows: 9, Cols: 1})); got != "data / 5 data: 1" {
		t.Errorf("the last row is %s", got)
	}
	for _, c := range []struct {
		text string
		edit api.Edit
		want string
	}{
		{"1,2 3,4", set(0, 1, "7, -1/2"), "1,2 7, -1/2"},
		{"(1, 2) (3, 4)", set(0, 0, "7"), "number.notPair"},
		{"\tL\tR\nU\t(1, 2)\t(3, 4)\nD\t\t(5, 6)", set(2, 1, "7, 8"), "\tL\tR\nU\t(1, 2)\t(3, 4)\nD\t7, 8\t(5, 6)"},
		{tables, set(1, 0, "9"), "2 2\n9 0\n4 1\n2 5\n1 6"},
		{tables, set(4, 1, "9"), "2 2\n3 0\n4 1\n2 5\n1 9"},
		{arrays, set(2, 0, "-9"), "А = [3 0; 4 1]; B = [-9 5; 1 6]"},
		{tables, onRow(api.AddRow, 1), "edit.refused"},
	} {
		edited := request("bimatrix").inspect(c.text).Edit(c.edit)
		q, got := apply("bimatrix", c.text, edited)
		if edited.Error != nil {
			got = edited.Error.Code
		}
		if got != c.want || q != "bimatrix" {
			t.Errorf("%q after %v is %s %q, want %q", c.text, c.edit, q, got, c.want)
		}
	}
}
