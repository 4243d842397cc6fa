package input_test

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"pgregory.net/rapid"

	"saddle/internal/option"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/testkit"
)

// apply returns the request and the text after an edit.
func apply(q request, text string, edited api.Edited) (request, string) {
	problem, _, _ := strings.Cut(string(q), " ")
	q = request(problem)
	for _, o := range option.Of(&edited.Reading) {
		if *o.Value != "" {
			q = q.with(map[string]string{o.Name: *o.Value})
		}
	}
	written := units(text)
	for _, c := range slices.Backward(edited.Changes) {
		written = slices.Replace(written, c.From, c.To, units(c.Insert)...)
	}
	return q, string(utf16.Decode(written))
}

func set(row, col int, text string) api.Edit {
	return api.Edit{Action: api.SetCell, Row: row, Col: col, Text: text}
}

// block sets rows of cells, which are parted by bars.
func block(row, col int, rows ...string) api.Edit {
	edit := api.Edit{Action: api.SetCells, Row: row, Col: col}
	for _, cells := range rows {
		edit.Cells = append(edit.Cells, strings.Split(cells, "|"))
	}
	return edit
}

func onRow(action api.Action, row int) api.Edit { return api.Edit{Action: action, Row: row} }
func onCol(action api.Action, col int) api.Edit { return api.Edit{Action: action, Col: col} }

func TestEditsKeepTheStyleOfTheText(t *testing.T) {
	for _, c := range []struct {
		request request
		text    string
		edit    api.Edit
		want    string // the text, or the code of the refusal
	}{
		{"assignment", "1,2\n3,4", set(0, 1, "2,5"), "1,2.5\n3,4"},
		{"assignment", "1,5;2\n3;4", set(1, 1, "2.5"), "1,5;2\n3;2,5"},
		{"assignment", "1\t2\n3\t4", set(1, 1, "2,5"), "1\t2\n3\t2,5"},
		{"assignment", "1 2\n3 4", set(1, 1, "1 1/2"), "1 2\n3 1.5"},
		{"assignment", "1 2\n3 4", set(1, 0, ""), "1 2\nx 4"},
		{"assignment", "1,2\n3,4", set(1, 0, ""), "1,2\n,4"},
		{"assignment", "1,2,3\n4\n5,6,7", set(1, 1, "9"), "1,2,3\n4,9\n5,6,7"},
		{"assignment", "1 2\n3 5o", set(1, 1, "50"), "1 2\n3 50"},
		{"assignment", ",A,B\n😀,1,2\nBo,3,4", set(2, 0, `Lee, "Bo"`), ",A,B\n😀,1,2\n\"Lee, \"\"Bo\"\"\",3,4"},
		{"assignment", "Ann,1:05,59\nBo,58,57", set(1, 1, "1:08,42"), "Ann,1:05,59\nBo,1:08.42,57"},
		{"game", "(1,-1) (2,-2)\n(3,-3) (0,0)", set(1, 1, "(5, -5)"), "(1,-1) (2,-2)\n(3,-3) (5, -5)"},
		{"assignment", "1 2\n3 4", set(1, 1, "5o"), "number.typo"},
		{"game", "1\t2\n3\t4", set(1, 1, "1,125"), "edit.ambiguous"},
		{"game", "1,5\t2\n3\t4", set(1, 1, "1.125"), "edit.ambiguous"},
		{"game", "1,5\t2\n3\t4", set(1, 1, "1,125"), "1,5\t2\n3\t1,125"},
		{"game", "1,500.5\t2\n3\t4", set(1, 1, "1,125"), "1,500.5\t2\n3\t1125"},
		{"game", "1 2\n3 4", set(1, 1, "x"), "number.mark"},
		{"game", "1 2\n3 4", set(1, 1, ""), "number.blank"},
		{"game", "1 2\n3 4", set(2, 1, "5"), "edit.refused"},

		{"assignment", "2\n1 2\n3 4", onRow(api.AddRow, 2), "3 2\n1 2\n3 4\nx x"},
		{"assignment", "2 3\n1 2 3\n4 5 6", onCol(api.RemoveCol, 0), "2 2\n2 3\n5 6"},
		{"assignment", ",Van 1,Van 2\nA,1,2\nB,3,4", onRow(api.AddRow, 1), ",Van 1,Van 2\nA,1,2\nC,,\nB,3,4"},
		{"assignment", ",Van 1,Van 2\nA,1,2\nB,3,4", onCol(api.AddCol, 2), ",Van 1,Van 2,Van 3\nA,1,2,\nB,3,4,"},
		{"assignment", "[[1, 2]]", onRow(api.AddRow, 0), "[[1, 2], [x, x]]"},
		{"assignment", "| | A |\n|---|---|\n| Ann | 1 |", onCol(api.AddCol, 1), "| | A | B |\n| --- | --- | --- |\n| Ann | 1 |  |"},
		{"game", "1 2\n3 4", api.Edit{Action: api.AddRow, Row: 1, Count: 2}, "1 2\n3 4\n? ?\n? ?"},
		{"game", ",Y,Z\nA,1,2", api.Edit{Action: api.AddCol, Col: 2, Count: 2}, ",Y,Z,C3,C4\nA,1,2,,"},
		{"game", "1 2", api.Edit{Action: api.AddRow, Count: 5001}, "edit.refused"},

		{"game", ",A,B\nC,1,2\nD,3,4", block(1, 0, "Lee, Bo|2,5|7", "Ng, Al|8|9"), ",A,B\n\"Lee, Bo\",2.5,7\n\"Ng, Al\",8,9"},
		{"assignment", "1,2,3\n4\n5,6,7", block(1, 1, "8|9", "|1"), "1,2,3\n4,8,9\n5,,1"},
		{"game", "1 2\n3 4", block(0, 0, "5|6", "7|5o"), "number.typo"},
		{"game", "1 2\n3 4", block(1, 0, "5", "6"), "edit.refused"},

		{"center", "2\n5 6\n7 8\n", onRow(api.RemoveRow, 1), "1\n7 8\n"},
		{"center", "5 6\n7 8", onCol(api.RemoveCol, 1), "edit.last"},
		{"game", "5 6", onRow(api.RemoveRow, 0), "edit.last"},
	} {
		edited := c.request.inspect(c.text).Edit(c.edit)
		_, got := apply(c.request, c.text, edited)
		if edited.Error != nil {
			got = edited.Error.Code
		}
		if got != c.want {
			t.Errorf("%+v in %q gives %q, want %q", c.edit, c.text, got, c.want)
		}
	}
}

func TestEditsKeepTheChosenRolesInPlace(t *testing.T) {
	const text = "1 2 3\n\n4 5 6\n7 8 9"
	for _, c := range []struct {
		request request
		edit    api.Edit
		want    request
	}{
		{"game", api.Edit{Action: api.SetRowRole, Row: 1, Count: 2, Role: api.RoleSkipped}, "game skipRows=3-4"},
		{"game skipRows=1-4", api.Edit{Action: api.SetRowRole, Row: 1, Role: api.RoleData}, "game skipRows=1-2,4 dataRows=3"},
		{"game skipCols=1", api.Edit{Action: api.SetColRole, Role: api.RoleNames}, "game nameCols=1"},
		{"center columns=1,2", api.Edit{Action: api.SetColRole, Col: 1, Role: api.RoleX}, "center columns=2,1"},
		{"center", api.Edit{Action: api.SetColRole, Col: 2, Role: api.RoleY}, "center columns=1,3"},
		{"game skipRows=4", onRow(api.AddRow, 0), "game skipRows=5"},
		{"game skipRows=3-4", onRow(api.RemoveRow, 1), "game skipRows=3"},
		{"game skipCols=3", onCol(api.RemoveCol, 0), "game skipCols=2"},
		{"center columns=3,1", onCol(api.AddCol, 0), "center columns=4,1"},
	} {
		if got, _ := apply(c.request, text, c.request.inspect(text).Edit(c.edit)); got != c.want {
			t.Errorf("%+v under %q gives %q, want %q", c.edit, c.request, got, c.want)
		}
	}
}

func TestAnEditStatesTheRolesWhoseEvidenceItSpoils(t *testing.T) {
	for _, c := range []struct {
		text string
		edit api.Edit
		want request
	}{
		{",A,B,C\nAnn,61,35,38\nBo,74,80,47\nYhteensä,135,115,85", set(1, 1, "7"), "game skipRows=4"},
		{",A,B\nAnn,61,35\nBo,74,80", set(1, 1, "7"), "game"},
		{"2\n1 2\n3 4", onRow(api.AddRow, 2), "game sizeLine=yes"},
		{"2 5 6 7 0", onCol(api.AddCol, 0), "game"},
		{"0 5 6 7 8", set(0, 0, "2"), "game sizeLine=no"},
	} {
		if got, _ := apply("game", c.text, request("game").inspect(c.text).Edit(c.edit)); got != c.want {
			t.Errorf("%+v in %q gives %q, want %q", c.edit, c.text, got, c.want)
		}
	}
}

// after returns the grid after an edit that counts its own rows and columns.
func (g grid) after(e api.Edit) (edited grid) {
	for i, row := range g {
		row = slices.Clone(row)
		switch {
		case e.Action == api.SetCell && i == e.Row:
			row[e.Col] = e.Text
		case e.Action == api.AddCol:
			row = slices.Insert(row, e.Col+1, "0")
		case e.Action == api.RemoveCol:
			row = slices.Delete(row, e.Col, e.Col+1)
		case e.Action == api.RemoveRow && i == e.Row:
			continue
		}
		edited = append(edited, row)
		if e.Action == api.AddRow && i == e.Row {
			edited = append(edited, slices.Repeat([]string{"0"}, len(row)))
		}
	}
	return edited
}

func TestAnEditMeansTheSameInEveryForm(t *testing.T) {
	// These forms do not keep a row's cells together, or state their size in code.
	mayRefuse := []string{"Gambit", "R"}
	testkit.Check(t, func(t *rapid.T) {
		g := drawGrid(t, plainNumber, rapid.IntRange(4, 6).Draw(t, "cols"))
		e := api.Edit{
			Action: rapid.SampledFrom([]api.Action{api.SetCell, api.AddRow, api.AddCol, api.RemoveRow, api.RemoveCol}).Draw(t, "action"),
			Row:    rapid.IntRange(0, len(g)-1).Draw(t, "row"),
			Col:    rapid.IntRange(0, len(g[0])-1).Draw(t, "col"),
			Text:   plainNumber.Draw(t, "text"),
		}
		forms := g.everyForm()
		name := rapid.SampledFrom(slices.Sorted(maps.Keys(forms))).Draw(t, "form")
		table, at := request("game").inspect(forms[name]), e
		if name == "list" {
			e.Action, at.Action = api.SetCell, api.SetDataCell
		} else {
			v := table.View(everything)
			at.Row += slices.IndexFunc(v.Lines, func(row api.TableRow) bool { return row.Role == api.RoleData })
			at.Col += slices.IndexFunc(v.Columns, func(col api.TableColumn) bool { return col.Role == api.RoleData })
		}
		edited := table.Edit(at)
		if edited.Error != nil && slices.Contains(mayRefuse, name) {
			return
		}
		q, changed := apply("game", forms[name], edited)
		if e.Action == api.AddRow || e.Action == api.AddCol {
			if _, err := q.read(changed); err == nil {
				t.Fatalf("%s\nbecomes\n%s\nwhose new cells are not missed", forms[name], changed)
			}
			zeros := block(at.Row+1, at.Col-e.Col, strings.Repeat("|0", len(g[0]))[1:])
			if e.Action == api.AddCol {
				zeros = block(at.Row-e.Row, at.Col+1, slices.Repeat([]string{"0"}, len(g))...)
			}
			edited = q.inspect(changed).Edit(zeros)
			q, changed = apply(q, changed, edited)
		}
		if q.answersTo(changed, g.after(e).values(), 2) < 0 {
			t.Fatalf("%s\nbecomes\n%s\nand gives %s (%v)", forms[name], changed, outcome(q.read(changed)), edited.Error)
		}
	})
}
