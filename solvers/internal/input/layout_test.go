package input_test

import (
	"strings"
	"testing"
	"unicode/utf16"

	"saddle/solvers/internal/input/shape"
)

// units returns a text as JavaScript holds it.
func units(text string) []uint16 { return utf16.Encode([]rune(text)) }

// pieces returns the text at each place, between bars.
func pieces(text string, places ...*shape.Range) string {
	var parts []string
	for _, at := range places {
		part := "none"
		if at != nil {
			part = string(utf16.Decode(units(text)[at[0]:at[1]]))
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, "|")
}

func TestLayoutPlacesEachCell(t *testing.T) {
	for _, f := range []form{
		{"game", "2\r\n10 -2\r\n3\r\n4.50\r\n", "10|-2|3|4.50"},
		{"assignment", "\uFEFF;Крой;🧵\n🙂; 1,5 ;x\nБоб;;\"4\"", `1,5|x||"4"`},
		{"assignment", ",A,B,Total\nAnn,5,2,7\nBob,3,4,7", "5|2|3|4"},
		{"assignment", "Ann,Cut,5\nBob,Sew,6\nAnn,Sew,7", "5|7|none|6"},
		{"game", "np.array([[1, np.float64(2)],\u2028[3, 4]])", "1|2|3|4"},
		{"center", `[{"y": 2, "x": 1}, {"x": 3, "y": 4}]`, "1|2|3|4"},
	} {
		if got := pieces(f.text, mustRead(t, f.request, f.text).Layout.Cells...); got != f.want {
			t.Errorf("%q: got %s, want %s", f.text, got, f.want)
		}
	}
}

func TestLayoutAddsAPoint(t *testing.T) {
	for _, c := range []struct{ text, records, count, want string }{
		{"2\n1 2\n3 4\n", "1 2|3 4", "2", "2\n1 2\n3 4\n8 9\n"},
		{"1 2 3 4", "1 2|3 4", "none", "1 2 3 4 8 9"},
		{"name,x,y\nA,1,2\nB,3,4", "A,1,2|B,3,4", "none", "name,x,y\nA,1,2\nB,3,4\nP3,8,9"},
		{"id;x;y\n6;1;2\n7;3;4", "6;1;2|7;3;4", "none", "id;x;y\n6;1;2\n7;3;4\n8;8;9"},
		{"[[1, 2], [3, 4]]", "1, 2|3, 4", "none", "[[1, 2], [3, 4], [8, 9]]"},
		{"\t1\t2", "\t1\t2", "none", "\t1\t2\n\t8\t9"},
		{"(1, 2)", "1, 2", "none", "(1, 2), (8, 9)"},
	} {
		l := mustRead(t, "center", c.text).Layout
		end := l.Records[len(l.Records)-1][1]
		added := c.text[:end] + l.Next[0] + "8" + l.Next[1] + "9" + l.Next[2] + c.text[end:]
		if records, count := pieces(c.text, l.Records...), pieces(c.text, l.Count); records != c.records || count != c.count || added != c.want {
			t.Errorf("%q: records %s, count %s, with a new point %q", c.text, records, count, added)
		}
	}
}

func TestNoLayoutWhereEditingCannotWork(t *testing.T) {
	for _, f := range []form{
		{request: "game", text: enlarge("1 2 3")},
		{request: "game", text: strings.Repeat("1 2 3 4\n", 1001)},
		{request: "game", text: "cbind(c(1,2), c(3,4))"},
		{request: "center", text: "x 1 2 3\ny 4 5 6"},
	} {
		if mustRead(t, f.request, f.text).Layout != nil {
			t.Errorf("%.40q has a layout", f.text)
		}
	}
}
