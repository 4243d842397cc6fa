package input_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"saddle/internal/catalogue"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/input"
	"saddle/solvers/internal/input/goal"
	"saddle/solvers/internal/message"
)

var (
	fuzzProblems = []request{"assignment", "game", "center", "transport", "bimatrix", "depot"}
	fuzzOptions  = strings.Fields(`separator=space separator=tab separator=comma separator=semicolon separator=pipe
		comma=separator comma=decimal comma=thousands sizeLine=yes sizeLine=no header=yes header=no index=yes index=no
		totals=yes totals=no blank=forbidden blank=zero layout=table layout=list columns=1,2 columns=3,1
		columns=2,3,1 comma=pair dash=zero diagonal=kept diagonal=forbidden forbid=a skipRows=1 skipRows=2-3 nameRows=1-2 nameRows=3
		dataRows=1 dataRows=3-9 skipCols=1 skipCols=2-3 nameCols=1-2 nameCols=3 dataCols=1 dataCols=2-9
		layout=choices mostRows=1 mostRows=3 leastRows=2 mostCols=1 mostCols=3 leastCols=2 words=a=1,yes=x weights=1 weights=3 weights=4`)
	lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n")
)

// FuzzText checks that any text, under any two options, gives a consistent table or a known error at a real place.
func FuzzText(f *testing.F) {
	seed := func(text string) {
		for problem := range fuzzProblems {
			f.Add(text, uint8(problem), uint8(255), uint8(255), false)
		}
	}
	for _, group := range forms {
		for _, form := range group {
			seed(form.text)
		}
	}
	for _, form := range weightForms {
		seed(form.text)
	}
	seed("When,Name,Mon,Tue,Agreed\n9/1/2026 10:00:00,Ann,Yes,No,Yes\n\nBo\t 4.00 \t 2.00 \n\n9/1/2026 11:00:00,Bo,Maybe,Yes,Yes")
	for text := range pairForms {
		seed(text)
	}
	for _, r := range append(paragraphsOf(f, errorsTranscript), paragraphsOf(f, offersTranscript)...) {
		seed(r.text)
	}
	for _, c := range allocationCases(f) {
		seed(c.text)
	}
	f.Fuzz(func(t *testing.T, text string, problem, first, second uint8, large bool) {
		q := fuzzProblems[int(problem)%len(fuzzProblems)]
		want := goals[string(q)]
		for _, k := range []int{int(first), int(second)} {
			if k < len(fuzzOptions) {
				q += request(" " + fuzzOptions[k])
			}
		}
		if large {
			text = enlarge(text)
		}
		checkTable(t, q, text, int(first), int(second))
		in, refusal := q.read(text)
		if refusal != nil {
			checkMessage(t, text, refusal.Message)
			return
		}
		for _, note := range in.Notes {
			checkMessage(t, text, note)
		}
		checkInput(t, text, want, in)
		if want.Amounts && in.SetAmounts("2", text) == nil && len(in.Amounts[1]) < in.Cols {
			t.Errorf("%d amounts for %d columns", len(in.Amounts[1]), in.Cols)
		}
	})
}

// checkTable tries every edit at one place of a small table.
func checkTable(t *testing.T, q request, text string, row, col int) {
	table := q.inspect(text)
	v := table.View(everything)
	if len(v.Lines) != min(v.Rows, everything.Rows) {
		t.Errorf("%d lines of %d rows", len(v.Lines), v.Rows)
	}
	if v.Rows == 0 || len(text) > 1000 {
		return
	}
	for _, action := range []api.Action{api.SetCell, api.SetCells, api.SetDataCell, api.SetRowRole, api.SetColRole, api.AddRow, api.AddCol, api.RemoveRow, api.RemoveCol} {
		edited := table.Edit(api.Edit{Action: action, Row: row % v.Rows, Col: col % v.Cols, Text: "2,5", Cells: [][]string{{"a,b", "1"}, {}, {""}}, Role: api.RoleSkipped})
		if edited.Error != nil {
			checkMessage(t, text, edited.Error.Message)
		}
		apply(q, text, edited)
	}
}

func checkMessage(t *testing.T, text string, m message.Message) {
	if catalogue.English(m.Code, m.Args) == m.Code {
		t.Errorf("the code %q has no wording", m.Code)
	}
	for _, part := range m.Parts {
		checkMessage(t, text, part)
	}
	if m.Line == 0 {
		return
	}
	lines := strings.Split(lineEnds.Replace(text), "\n")
	if m.Line > len(lines) || m.Column < 1 || m.Column-1+m.Length > utf8.RuneCountInString(text) {
		t.Errorf("%s is at %d:%d+%d, outside the text", m.Code, m.Line, m.Column, m.Length)
	}
}

func checkInput(t *testing.T, text string, want goal.Goal, in *input.Input) {
	switch {
	case in.Rows < 1 || in.Cols < 1 || in.Cells.Len() != in.Rows*in.Cols || want.Shape == goal.Records && in.Cols != 2:
		t.Fatalf("%d × %d with %d cells", in.Rows, in.Cols, in.Cells.Len())
	case in.Weights.Rows > 0 && (in.Weights.Rows != in.Rows || in.Weights.Freeze().Denominator() == nil || in.Weights.Cells.MissingCount() > 0):
		t.Fatal("the weights do not match the records")
	case want.Shape == goal.Pairs && (in.Pairs.Second.Rows != in.Rows || in.Pairs.Second.Cols != in.Cols || in.Pairs.Second.Cells.MissingCount() > 0):
		t.Fatal("the second numbers do not match the first")
	case in.Freeze().Denominator() == nil, in.Pairs != nil && in.Pairs.Second.Freeze().Denominator() == nil:
		t.Fatal("the table is not finalized")
	case in.Listed && want.Amounts && len(in.Names.Rows) > 0 && len(in.Names.Cols) >= in.Cols: // there may be lines without cells
	case in.Names.Rows != nil && len(in.Names.Rows) != in.Rows || in.Names.Cols != nil && len(in.Names.Cols) != in.Cols:
		t.Fatalf("%d × %d with the names %s", in.Rows, in.Cols, names(in))
	}
	missing := 0
	for k := range in.Cells.Len() {
		if in.Cells.At(k) == nil {
			missing++
		}
	}
	if missing != in.Cells.MissingCount() || missing > 0 && !want.Forbidden {
		t.Errorf("%d cells are missing, and %d counted", missing, in.Cells.MissingCount())
	}
	if in.Layout == nil {
		return
	}
	if len(in.Layout.Cells) != in.Cells.Len() {
		t.Errorf("%d places for %d cells", len(in.Layout.Cells), in.Cells.Len())
	}
	end := len(units(text))
	for _, at := range append(in.Layout.Cells, in.Layout.Records...) {
		if at != nil && (at[0] < 0 || at[0] > at[1] || at[1] > end) {
			t.Errorf("the place %v is outside the text", *at)
		}
	}
}
