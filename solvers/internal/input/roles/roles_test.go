package roles

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/input/goal"
	"saddle/solvers/internal/input/syntax"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

var (
	matrix  = goal.Goal{Forbidden: true, Most: 1000}
	records = goal.Goal{Shape: goal.Records, Fields: goal.Coordinates, Most: 1000}
)

// An example has a text in which a rule finds something, what comes of that, and a like text in which it finds nothing.
type example struct {
	goal             goal.Goal
	text, want, lack string
}

// The outcome lists the numbers of the rows of data, the columns of data counted from 1, and the notes; or the error.
var examples = map[string]example{
	"run of records":        {records, "2 5 6 7 8", "[2 3] [1 2] []", "5 6\n7 8"},
	"size line":             {matrix, "2 3\n5 6 7\n8 9 4", "[2 3] [1 2 3] []", "2 3\n5 6\n8 9"},
	"size under titles":     {matrix, "Costs\n2\n5 6\n7 8", "[3 4] [1 2] [note.skipped]", "Costs\n5 6\n7 8"},
	"cells after a size":    {matrix, "2\n5 6 7\n8", "[2 3] [1 2] []", "2\nA B\n5 6\n7 8"},
	"triples after a size":  {matrix, "2\n1 1 5\n2 2 6\n1 2 7", "[2 3 4] [1 2 3] []", "2\n1 1 5\n2 2 6\n1 3 7"},
	"wrong size":            {matrix, "2\n5 6\n7 8\n9 9", "size.count", "2\nA B\n5 6\n7 8"},
	"records after a count": {records, "2\n5 6 7\n8", "[2 3] [1 2] []", "2\nA 5 6\nB 7 8"},

	"header of words":      {matrix, "Costs\n,A,B\nAnn,5,2\nBo,3,4", "[3 4] [2 3] [note.skipped]", "Ann,5,2\nBo,3,4"},
	"titles":               {matrix, "Cost matrix:\n5 2 3\n3 4 5", "[2 3] [1 2 3] [note.skipped]", "Ann 5 2\nBo 3 4"},
	"header of numbers":    {matrix, ",7,9\nAnn,5,2\nBo,3,4", "[2 3] [2 3] [doubt.header]", "Cy,9,7\nAnn,5,2\nBo,3,4"},
	"caption of the index": {matrix, "task A B\nworker\nAnn 5 2\nBo 3 4", "[3 4] [2 3] [note.skipped]", "task A B\nAnn 5 2\nBo 3 4"},
	"footnotes":            {matrix, ",A,B\nAnn,5,2\nBo,3,4\nSource: me", "[2 3] [2 3] [note.skipped]", ",A,B\nAnn,5,2\nBo,3,4\nCy,x,x"},
	"columns in use":       {matrix, "5,,2,\n3,,4", "[1 2] [1 3] []", "2\n5 2\n3 4"},

	"column of remarks":         {matrix, ",A,B,Notes\nAnn,5,2,\nBo,3,4,ill", "[2 3] [2 3] [note.remarkColumn]", ",A,B,Notes\nAnn,5,2,1\nBo,3,4,9"},
	"numbered list":             {matrix, "0,Ann,Cut,5\n1,Ann,Sew,7", "[1 2] [2 3 4] []", "0,4,9,5\n1,2,8,7"},
	"list among other columns":  {matrix, "day,cost,task,worker\n9,5,Cut,Ann\n4,7,Sew,Ann", "[2 3] [4 3 2] [note.listColumns]", "day,cost,size,worker\n9,5,1,Ann\n4,7,2,Bo"},
	"list":                      {matrix, "Ann,Cut,5\nBo,Sew,7", "[1 2] [1 2 3] []", "Ann,4,5\nBo,2,7"},
	"value taken for a heading": {matrix, "Ann,Cut,M\nAnn,Sew,7\nBo,Cut,2", "number.word", "who,what,pay\nAnn,Sew,7\nBo,Cut,2"},
	"total of a list":           {matrix, "Ann,Cut,5\nBo,Sew,7\nTotal,,12", "[1 2] [1 2 3] [doubt.totals]", "Ann,Cut,5\nBo,Sew,7\nTotal,Cut,12"},
	"names further right":       {matrix, "A,B,worker\n5,2,Ann\n3,4,Bo", "[2 3] [1 2] [note.nameColumn]", "worker,A,B\nAnn,5,2\nBo,3,4"},
	"leading names":             {matrix, "id,A,B\n7,5,2\n9,3,4", "[2 3] [2 3] [doubt.index]", "C,A,B\n9,5,2\n7,3,4"},

	"a row for each field":    {records, "x 1 2 3\ny 4 5 6", "[1 2] [2 3 4] []", "X 1 2\nY 3 4\nZ 5 6"},
	"a column for each field": {records, "lat,w,lon\n1,2,3\n4,5,6", "[2 3] [3 1] [note.columns]", "x 1 2 3\ny 4 5 6"},

	"totals":                {matrix, ",A,B,Sum\nAnn,5,2,7\nBo,3,1,4\nTotal,8,3,", "[2 3] [2 3] [doubt.totals doubt.totals]", ",A,B\nAnn,5,2\nBo,3,1"},
	"records, not a matrix": {matrix, "x y\n5 2\n3 4", "[2 3] [1 2] [doubt.points]", "A B\n5 2\n3 4"},
}

func assign(t *testing.T, text string, want goal.Goal) (r Roles, outcome string) {
	t.Helper()
	g, _, err := syntax.Read(text, want, api.Reading{}, nil)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	r, err = Assign(g, want, api.Reading{})
	if refusal, ok := errors.AsType[*message.Error](err); ok {
		return r, refusal.Code
	}
	rows := lists.Map(lists.Range(r.Rows), func(i int) int { return r.Row(i).Number })
	cols := lists.Map(r.Cols, func(col int) int { return col + 1 })
	return r, fmt.Sprint(rows, cols, lists.Map(lists.Range(len(r.Remarks)), func(k int) string { return r.Remarks[k].Code }))
}

func TestEachRuleNeedsItsEvidence(t *testing.T) {
	if len(examples) != len(rules) {
		t.Errorf("there are %d examples for %d rules", len(examples), len(rules))
	}
	for _, rule := range rules {
		t.Run(rule.name, func(t *testing.T) {
			e := examples[rule.name]
			if r, got := assign(t, e.text, e.goal); got != e.want || !slices.Contains(r.Rules, rule.name) {
				t.Errorf("%q gives %s by %q, want %s", e.text, got, r.Rules, e.want)
			}
			if r, _ := assign(t, e.lack, e.goal); slices.Contains(r.Rules, rule.name) {
				t.Errorf("it finds something in %q", e.lack)
			}
		})
	}
}
