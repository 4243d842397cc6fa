package input_test

import (
	"fmt"
	"strings"
	"testing"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/input"
	"saddle/solvers/internal/message"
)

const features = `{"type":"FeatureCollection","features":[
{"geometry":{"type":"Point","coordinates":[1,2]},"properties":{"name":"A","pop":3}},
{"geometry":{"type":"Point","coordinates":[4,5]},"properties":{"name":"B","pop":0}}]}`

var weightForms = []form{
	{"depot weights=4", "name,x,y,weight\nA,1,2,3\nB,4,5,0", "[1 2; 4 5] A,B| weighing 3 0 (weights)"},
	{"depot weights=1", "w;lat;lon\n0,5;2;1\n1/3;5;4", "[1 2; 4 5] weighing 0.5 1/3 (weights decimalComma)"},
	{"depot weights=3", "1 2 3\n4 5 6", "[1 2; 4 5] weighing 3 6 (weights)"},
	{"depot weights=3", "1 2 3", "[1 2] weighing 3 (weights)"},
	{"depot weights=3", "2\n1 2 3\n\n4 5 6", "[1 2; 4 5] weighing 3 6 (emptyRows weights)"},
	{"depot weights=4", "2\n1 7 8 3\n2 4 5 6", "[7 8; 4 5] 1,2| weighing 3 6 (weights note.numbered)"},
	{"depot weights=3", "[(1, 2, 3), (4, 5, 6)]", "[1 2; 4 5] weighing 3 6 (weights)"},
	{"depot weights=3", `[{"x": 1, "y": 2, "w": 3}, {"w": 6, "y": 5, "x": 4}]`, "[1 2; 4 5] weighing 3 6 (weights)"},
	{"depot weights=2", "at\tload\nPOINT (1 2)\t3\nPOINT (4 5)\t6", "[1 2; 4 5] weighing 3 6 (weights)"},
	{"depot weights=3", "x = [1, 4, 7]\ny = [2, 5, 8]\nw = [3, 6, 9]", "[1 2; 4 5; 7 8] weighing 3 6 9 (byColumns weights)"},
	{"depot weights=3", "x = [1, 4]\ny = [2, 5]\nw = [3, 6]", "[1 2; 4 5] weighing 3 6 (byColumns weights)"},
	{"depot weights=1", "cbind(c(3, 6), c(1, 4), c(2, 5))", "[1 2; 4 5] weighing 3 6 (byColumns weights)"},
	{"depot weights=4", features, "[1 2; 4 5] A,B| weighing 3 0 (geojson weights)"},
	{"depot", "X 1 2\nY 3 4\nW 5 6", "[1 2; 3 4; 5 6] X,Y,W|"},
	{"center weights=3", "x,y,w\n1,2,3\n4,5,6", "[1 2; 4 5] (note.columns)"},

	{"depot weights=3", "x,y,w\n1,2,3\n4,5,-1", "weight.negative at 3:5"},
	{"depot weights=3", "x,y,w\n1,2,3\n4,5,-1/3", "weight.negative at 3:5"},
	{"depot weights=3", "x,y,w\n1,2,3\n4,5,-123456789012345678901234567890", "weight.negative at 3:5"},
	{"depot weights=3", "x,y,w\n1,2,\n4,5,6", "weight.blank at 2:5"},
	{"depot weights=3", "x,y,w\n1,2,3\n4,5,many", "number.word at 3:5"},
	{"depot weights=3", "x,y,w\n1,2,3\n4,5\n7,8,9", "row.short at 3:3"},
	{"depot weights=3", "x 1 4 7\ny 2 5 8\nw 3 -6 9", "weight.negative at 3:5"},
	{"depot weights=1", "x,y,w\n1,2,3\n4,5,6", "option.weights at 0:0"},
	{"depot weights=2", "1 2\n4 5", "option.weights at 0:0"},
	{"depot weights=3", "2\n1 2\n4 5", "option.weights at 0:0"},
	{"depot weights=2", "x 1 4 7\ny 2 5 8", "option.weights at 0:0"},
	{"depot weights=w", "x,y,w\n1,2,3\n4,5,6", "option.weights at 0:0"},
}

func TestWeights(t *testing.T) {
	for _, f := range weightForms {
		f.check(t)
	}
}

func TestSpareNumbersAreOfferedAsWeights(t *testing.T) {
	for text, want := range map[string]string{
		"name,x,y,weight\nA,1,2,1\nB,4,5,2":           "question 4",
		"x,y,boxes\n1,2,30\n4,5,6":                    "note 3",
		"x,y,age,Demand (t)\n1,2,9,3\n4,5,7,6":        "question 3 4",
		"x,y,age,rent\n1,2,9,3\n4,5,7,1":              "note 3 4",
		"name,x,y,stop\nA,1,2,1\nB,4,5,2\nC,0,9,3":    "note 4",
		"stop,name,x,y\n1,A,1,2\n2,B,4,5\n3,C,0,9":    "",
		"name,x,y,town\nA,1,2,Ayr\nB,4,5,Ely":         "",
		"9 2 3\n4 5 6":                                "question 3",
		"9 2 3\n4 5 6\n7 8 9":                         "error 3",
		"3\n9 2 3\n4 5 6\n7 8 9":                      "error 3",
		"1 2 3\n2 5 6":                                "note 3",
		"x = [1, 4, 7]\ny = [2, 5, 8]\nw = [3, 6, 9]": "question 3",
		features: "note 4",
	} {
		var notes []message.Message
		how := "note"
		in, refusal := request("depot").read(text)
		switch {
		case refusal != nil:
			notes, how = append(notes, refusal.Message), map[bool]string{true: "question", false: "error"}[refusal.Question]
		case in.Weights.Rows > 0:
			t.Errorf("%q has weights unasked", text)
		default:
			notes = in.Notes
		}
		var got []string
		for _, m := range notes {
			for _, offer := range m.Offers() {
				if offer["weights"] != "" && mustRead(t, request("depot").with(offer), text).Weights.Rows > 0 {
					got = append(got, offer["weights"])
				}
			}
		}
		if got != nil {
			got = append([]string{how}, got...)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q offers %q, want %q", text, got, want)
		}
	}
}

func TestDegreesAndPlaces(t *testing.T) {
	for _, f := range []form{ // whether it is in degrees, and the place of the second point's y
		{"depot", "x,y\n1,2\n4,5", "false 3:3"},
		{"depot", "name,Latitude,Longitude\nA,2,1\nB,5,4", "true 3:3"},
		{"depot columns=1,2", "lat,lon\n2,1\n5,4", "false 3:3"},
		{"depot", "easting,northing\n1,2\n4,5", "false 3:3"},
		{"depot", "lats = [2, 5, 8]\nlons = [1, 4, 7]", "true 1:12"},
		{"depot", "name\tat\nA\tPOINT (1 2)\nB\tPOINT (4 5)", "false 3:3"},
		{"depot", "pickupLatitude,pickupLongitude\n2,1\n5,4", "true 3:1"},
		{"depot", features, "true 3:46"},
		{"depot", "EDGE_WEIGHT_TYPE: GEO\nNODE_COORD_SECTION\n1 2.30 1.15\n2 5.30 4.15\nEOF", "true 4:3"},
	} {
		for _, text := range []string{f.text, enlarge(f.text)} {
			in := mustRead(t, f.request, text)
			m := in.Place(1, 1, message.Message{})
			if got := fmt.Sprintf("%t %d:%d", in.Degrees, m.Line, m.Column); got != f.want {
				t.Errorf("%q: got %s, want %s", f.text, got, f.want)
			}
		}
	}
}

func TestWeightsInTheTableView(t *testing.T) {
	const text = "x,y,w\n1,2,3\n4,5,-6"
	if got := sketch(request("depot weights=3").inspect(text).View(everything)); got != "x y weight / 1 names: <x> <y> <w> / 2 data: 1 2 3 / 3 data: 4 5 -6!" {
		t.Errorf("the view is %s", got)
	}
	for _, c := range []struct {
		request request
		edit    api.Edit
		want    string
	}{
		{"depot", api.Edit{Action: api.SetColRole, Col: 2, Role: api.RoleWeight}, "depot weights=3 " + text},
		{"depot skipCols=3", api.Edit{Action: api.SetColRole, Col: 2, Role: api.RoleWeight}, "depot weights=3 " + text},
		{"depot weights=3", api.Edit{Action: api.SetColRole, Col: 2, Role: api.RoleSkipped}, "depot skipCols=3 " + text},
		{"depot weights=3", api.Edit{Action: api.SetColRole, Col: 2, Role: api.RoleY}, "depot columns=1,3 " + text},
		{"depot weights=3", set(2, 2, "6"), "depot weights=3 x,y,w\n1,2,3\n4,5,6"},
		{"depot weights=3", onRow(api.AddRow, 2), "depot weights=3 " + text + "\n?,?,?"},
		{"depot weights=3", onCol(api.RemoveCol, 2), "depot x,y\n1,2\n4,5"},
	} {
		q, after := apply(c.request, text, c.request.inspect(text).Edit(c.edit))
		if got := string(q) + " " + after; got != c.want {
			t.Errorf("%s after %v: got %q, want %q", c.request, c.edit, got, c.want)
		}
	}
}

func BenchmarkMillionPoints(b *testing.B) {
	for q, format := range map[request]string{"depot": "%d %d\n%.0s", "depot weights=3": "%d %d %s\n"} {
		var text strings.Builder
		for k := range 1_000_000 {
			fmt.Fprintf(&text, format, k*7919%1_000_003, k*104_729%1_000_003, fmt.Sprint(k%997))
		}
		want, options := q.parse()
		b.Run(string(q), func(b *testing.B) {
			for b.Loop() {
				if _, err := input.Read(text.String(), want, options, nil); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
