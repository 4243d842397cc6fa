package input_test

import (
	"fmt"
	"strings"
	"testing"

	"saddle/solvers/internal/api"
)

var everything = api.Window{Rows: 100, Cols: 100}

var cellFormats = map[api.CellKind]string{
	api.CellNumber: "%s", api.CellName: "<%s>", api.CellForbidden: "[%s]", api.CellSkipped: "(%s)", api.CellInvalid: "%s!", api.CellAbsent: "_%s",
}

// sketch writes the roles of the columns, and then each row with its number, its role and its cells.
func sketch(v api.TableView) string {
	var words []string
	for _, col := range v.Columns {
		words = append(words, col.Label+string(col.Role))
	}
	for _, row := range v.Lines {
		words = append(words, fmt.Sprintf("/ %d %s%s:", row.Number, row.Label, row.Role))
		for _, cell := range row.Cells {
			words = append(words, fmt.Sprintf(cellFormats[cell.Kind], cell.Text))
		}
	}
	return strings.Join(words, " ")
}

func TestViews(t *testing.T) {
	for _, f := range []form{
		{"assignment", "Costs\n\n,A,B,Sum\nAnn,5,x,5\nBo,3,4,7", "names data data skipped / 1 skipped: (Costs) _ _ _ / 3 names: <> <A> <B> (Sum) / 4 data: <Ann> 5 [x] (5) / 5 data: <Bo> 3 4 (7)"},
		{"assignment", "2\n1 2 3\n4", "data data / 1 size: <2> _ / 2 data: 1 2 / 3 data: 3 4"},
		{"assignment", "1 2 3\n4 5o\n7 8 9", "data data data / 1 data: 1 2 3 / 2 data: 4 5o! _ / 3 data: 7 8 9"},
		{"assignment blank=zero skipRows=2", "1,,3\n4,5,6\n7,8,9", "data data data / 1 data: 1  3 / 2 skipped: (4) (5) (6) / 3 data: 7 8 9"},
		{"assignment diagonal=forbidden", "0 5\n6 0", "data data / 1 data: [0] 5 / 2 data: 6 [0]"},
		{"game", "1,\n3,4\n5,x", "data data / 1 data: 1 ! / 2 data: 3 4 / 3 data: 5 x!"},
		{"assignment", "day,who,what,hours\nMon,Ann,Cut,5\nMon,Ann,Sew,6\nTue,Bo,Cut,7", "skipped rowKey colKey value / 1 names: (day) <who> <what> <hours> / 2 data: (Mon) <Ann> <Cut> 5 / 3 data: (Mon) <Ann> <Sew> 6 / 4 data: (Tue) <Bo> <Cut> 7"},
		{"assignment", `{"Ann": {"Cut": 5, "Sew": 6}, "Bo": {"Cut": 7, "Sew": 1}}`, "Cutdata Sewdata / 1 Anndata: 5 6 / 2 Bodata: 7 1"},
		{"center", "name,lat,w,lon\nA,1,2,3", "names y skipped x / 1 names: <name> <lat> (w) <lon> / 2 data: <A> 1 (2) 3"},
		{"assignment", "5,6\n3,\"4", "data data / 1 data: 5 6 / 2 data: 3 _"},
	} {
		for size, text := range map[string]string{"small": f.text, "large": enlarge(f.text)} {
			if got := sketch(f.request.inspect(text).View(everything)); got != f.want {
				t.Errorf("%s %q, %s:\n got %s\nwant %s", f.request, f.text, size, got, f.want)
			}
		}
	}
}

func TestAWindowShowsItsPartOfALargeTable(t *testing.T) {
	text := repeat(400, func(i int) string { return repeat(300, func(j int) string { return fmt.Sprint(i*1000+j, " ") }) + "\n" })
	v := request("game").inspect(text).View(api.Window{Row: 398, Col: 150, Rows: 5, Cols: 2})
	if got, want := sketch(v), "data data / 399 data: 398150 398151 / 400 data: 399150 399151"; got != want || v.Rows != 400 || v.Cols != 300 {
		t.Errorf("%d × %d: %s, want %s", v.Rows, v.Cols, got, want)
	}
}

func TestAViewSaysWhichOptionsAreInEffect(t *testing.T) {
	got := request("assignment blank=zero").inspect("1,5;-\n2;4").View(everything).Reading
	want := api.Reading{Separator: "semicolon", Comma: "decimal", Layout: "table", Blank: "zero", Dash: "forbidden", Diagonal: "kept"}
	if got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
