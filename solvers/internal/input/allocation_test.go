package input_test

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input"
	"saddle/solvers/internal/message"
)

// This transcript has a paragraph for each text: a request, the quoted text and any quoted perRow and perColumn; then what is read.
const allocations = "testdata/allocations.txt"

type allocationCase struct {
	form
	line    string
	amounts [2]string
}

func allocationCases(t testing.TB) (all []allocationCase) {
	data, err := os.ReadFile(allocations)
	if err != nil {
		t.Fatal(err)
	}
	for paragraph := range strings.SplitSeq(strings.TrimSpace(string(data)), "\n\n") {
		line, want, _ := strings.Cut(paragraph, "\n")
		q, _, _ := strings.Cut(line, ` "`)
		var texts [3]string
		for k, rest := 0, line[len(q):]; rest != ""; k++ {
			quoted, err := strconv.QuotedPrefix(rest[1:])
			if err != nil {
				t.Fatalf("%s: %v", line, err)
			}
			texts[k], _ = strconv.Unquote(quoted)
			rest = rest[1+len(quoted):]
		}
		all = append(all, allocationCase{form{request(q), texts[0], strings.TrimSpace(want)}, line, [2]string(texts[1:])})
	}
	return all
}

func offered(m message.Message) (text string) {
	for _, other := range append([]map[string]string{m.Other}, m.More...) {
		if other != nil {
			text += " →"
		}
		for _, name := range slices.Sorted(maps.Keys(other)) {
			text += " " + name + "=" + other[name]
		}
	}
	return text
}

// allocated writes all that is read of a text, or its refusal.
func (c allocationCase) allocated(text string) string {
	in, refusal := c.request.read(text)
	if refusal == nil {
		refusal, _ = errors.AsType[*message.Error](in.SetAmounts(c.amounts[0], c.amounts[1]))
	}
	if refusal != nil {
		return refusal.Text + offered(refusal.Message)
	}
	line := strings.TrimSpace("[" + values(in) + "] " + names(in))
	for side, amounts := range in.Amounts {
		if amounts != nil {
			line += [2]string{" rows:", " cols:"}[side]
		}
		for _, a := range amounts {
			line += " " + strings.TrimPrefix(exact.String(a.Least)+"-", "0-") + exact.String(a.Most)
		}
	}
	if in.Ranked {
		line += " ranked"
	}
	for _, word := range in.Words {
		value := "x"
		if word.Value != nil {
			value = exact.String(word.Value)
		}
		line += " " + word.Text + "=" + value
	}
	if titles := in.Names.Titles(); titles != [3]string{} {
		line += " titles: " + strings.Join(titles[:], "/")
	}
	for _, note := range in.Notes {
		line += "\n\t" + note.InEnglish().Text + offered(note)
	}
	return line
}

func TestAllocations(t *testing.T) {
	var paragraphs []string
	for _, c := range allocationCases(t) {
		got := c.allocated(c.text)
		if got != c.want && !*update {
			t.Errorf("%s\n got %s\nwant %s", c.line, got, c.want)
		}
		if large := c.allocated(enlarge(c.text)); large != got {
			t.Errorf("%s gives %s, but when large %s", c.line, got, large)
		}
		paragraphs = append(paragraphs, c.line+"\n\t"+got+"\n")
	}
	if *update {
		if err := os.WriteFile(allocations, []byte(strings.Join(paragraphs, "\n")), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func TestOffersLeadOutOfAnAssignmentsRefusal(t *testing.T) {
	for _, c := range allocationCases(t) {
		_, refusal := c.request.read(c.text)
		if refusal == nil || refusal.Other["problem"] != "transport" {
			continue
		}
		for _, other := range refusal.More {
			if _, again := c.request.with(other).read(c.text); again != nil {
				t.Errorf("%s with %v: %v", c.line, other, again)
			}
		}
	}
}

func TestLongListsAndSurveysStaySparse(t *testing.T) {
	const people, projects, choices = 5000, 300, 4
	project := func(i, k int) int { return (i*7 + k*(1+i%50)) % projects }
	var list, survey, oneCell strings.Builder
	for i := range people {
		fmt.Fprintf(&survey, "S%d", i)
		fmt.Fprintf(&oneCell, "S%d,", i)
		for k := range choices {
			fmt.Fprintf(&list, "S%d,P%d,%d\n", i, project(i, k), k+1)
			fmt.Fprintf(&survey, ",P%d", project(i, k))
			fmt.Fprintf(&oneCell, "P%d;", project(i, k))
		}
		survey.WriteString("\n")
		oneCell.WriteString("\n")
	}
	for _, text := range []string{list.String(), survey.String(), oneCell.String()} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		in := mustRead(t, "transport", text)
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; used > 8*people*projects {
			t.Errorf("%q takes %d bytes, which a full table would", message.Clip(text), used)
		}
		if err := in.SetAmounts("", "20\nUnloved, 5"); err != nil {
			t.Fatal(err)
		}
		size := in.Notes[0].Parts[0].InEnglish().Text
		if in.Cells.Len() != people*choices || size != "5000 × 301" || len(in.Amounts[1]) != projects+1 {
			t.Fatalf("%q gives %d cells of %s", message.Clip(text), in.Cells.Len(), size)
		}
		for k, list := 0, in.Freeze(); k < list.Len(); k++ {
			at, rank := list.Place(k), int(list.Float(k))
			got := in.Names.Rows[at[0]] + " " + in.Names.Cols[at[1]]
			if want := fmt.Sprintf("S%d P%d", k/choices, project(k/choices, rank-1)); got != want {
				t.Fatalf("cell %d is %s, want %s", k, got, want)
			}
		}
	}
	if _, refusal := request("transport").read(list.String() + "S0,P0,9\n"); refusal == nil || refusal.Code != "list.twice" {
		t.Errorf("a pair twice gives %v", refusal)
	}
}

func TestEditsOfAnAllocation(t *testing.T) {
	const (
		plain  = ",A,B,C\nAnn,5,2,9\nBo,3,4,7\nCy,6,1,8"
		bare   = "30 35 32 8\n2 24 2 40\n20 21 7"
		words  = ",Mon,Tue\nAnn,yes,no\nBo,maybe,yes"
		survey = "Name,First choice,Second choice\nAnn,Dock,Mill\nBo,Mill"
	)
	for _, c := range []struct {
		request request
		text    string
		edit    api.Edit
		want    string
	}{
		{"transport", plain, api.Edit{Action: api.SetRowRole, Row: 3, Role: api.RoleMost}, "[5 2 9; 3 4 7] Ann,Bo|A,B,C cols: 6 1 8"},
		{"transport mostCols=4", plain, api.Edit{Action: api.SetColRole, Col: 1, Role: api.RoleMost}, "[2 9; 4 7; 1 8] Ann,Bo,Cy|B,C rows: 5 3 6"},
		{"transport mostCols=4", plain, api.Edit{Action: api.SetColRole, Col: 1, Role: api.RoleLeast}, "[2; 4; 1] Ann,Bo,Cy|B rows: 5-9 3-7 6-8"},
		{"transport mostRows=4", plain, api.Edit{Action: api.RemoveRow, Row: 1}, "[3 4 7] Bo|A,B,C cols: 6 1 8"},
		{"transport mostCols=4", plain, api.Edit{Action: api.RemoveCol, Col: 1}, "[2; 4; 1] Ann,Bo,Cy|B rows: 9 7 8"},
		{"assignment", plain, api.Edit{Action: api.SetRowRole, Row: 3, Role: api.RoleMost}, "This table has amounts"},
		{"transport", bare, api.Edit{Action: api.SetCell, Col: 3, Text: "9"}, "[30 35 32; 2 24 2] rows: 9 40 cols: 20 21 7"},
		{"transport", "ai \\ bj 6 9\n8 5 2\n4 3 1", api.Edit{Action: api.SetCell, Col: 2, Text: "7"}, "[5 2; 3 1] rows: 8 4 cols: 6 7"},
		{"transport", "а = (8, 4)\nb = (6, 9)\n5 2\n3 1", api.Edit{Action: api.SetCell, Col: 1, Text: "7"}, "[5 7; 3 1] rows: 8 4 cols: 6 9"},
		{"transport", words, api.Edit{Action: api.SetCell, Row: 1, Col: 2, Text: "maybe"}, "[1 2; 2 1] Ann,Bo|Mon,Tue"},
		{"transport", survey, api.Edit{Action: api.SetCell, Row: 2, Col: 2, Text: "Old Yard"}, "[1 2 x; x 1 2] Ann,Bo|Dock,Mill,Old Yard"},
		{"transport", survey, api.Edit{Action: api.SetColRole, Col: 2, Role: api.RoleSkipped}, "[1 x; x 1] Ann,Bo|Dock,Mill"},
	} {
		q, text := apply(c.request, c.text, c.request.inspect(c.text).Edit(c.edit))
		if got := (allocationCase{form: form{request: q}}).allocated(text); !strings.HasPrefix(got, c.want) {
			t.Errorf("%v of %q gives %s, want %s", c.edit, c.text, got, c.want)
		}
	}
}

func TestViewOfAnAllocation(t *testing.T) {
	want, options := request("transport").parse()
	v := input.Inspect(",Mon,Tue,Max\nAnn,yes,no,2\nBo,yse,yes,-1\nSeats,1,2,3", want, options).View(everything)
	var got []string
	for _, line := range v.Lines {
		got = append(got, fmt.Sprint(line.Role, line.Cells[1:]))
	}
	if want := []string{
		"names[{Mon name} {Tue name} {Max name}]", "data[{yes number} {no forbidden} {2 number}]",
		"data[{yse invalid} {yes number} {-1 invalid}]", "most[{1 number} {2 number} {3 skipped}]",
	}; !slices.Equal(got, want) || v.Columns[3].Role != api.RoleMost || !slices.Contains(v.RowRoles, api.RoleLeast) {
		t.Errorf("the view has %q under %v", got, v.Columns)
	}
}
