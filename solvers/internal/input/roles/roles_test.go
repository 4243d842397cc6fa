package roles

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/input/audit"
	"saddle/solvers/internal/input/goal"
	"saddle/solvers/internal/input/syntax"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

var (
	matrix   = chosen(api.Reading{})
	amounted = syntax.Request{Goal: goal.Goal{Amounts: true, Forbidden: true, Most: 1000}}
	depots   = goal.Goal{Shape: goal.Records, Fields: goal.Coordinates, Weights: true, Most: 1000}
	payoffs  = syntax.Request{Goal: goal.Goal{Shape: goal.Pairs, Most: 1000}}
	records  = syntax.Request{Goal: goal.Goal{Shape: goal.Records, Fields: goal.Coordinates, Most: 1000}}
)

func chosen(options api.Reading) syntax.Request {
	return syntax.Request{Goal: goal.Goal{Forbidden: true, Most: 1000}, Options: options}
}

// An example has a text in which a rule finds something, what comes of that, and a like text in which it finds nothing.
// The like text is read without options.
type example struct {
	request          syntax.Request
	text, want, lack string
}

// The outcome lists the numbers of the rows of data, the columns of data counted from 1, and the notes; or the error.
var examples = map[string]example{
	"hidden rows and columns":  {chosen(api.Reading{HiddenRows: "2"}), "5 6\n7 8\n9 4", "ask.hiddenRows", "5 6\n7 8\n9 4"},
	"run of records":           {records, "2 5 6 7 8", "[2 3] [1 2] []", "5 6\n7 8"},
	"size on the same line":    {matrix, "2 5 6 7 8", "[2 3] [1 2] [note.oneLine]", "3 5 6 7 8"},
	"size line":                {matrix, "2 3\n5 6 7\n8 9 4", "[2 3] [1 2 3] []", "2 3\n5 6\n8 9"},
	"size under titles":        {matrix, "Costs\n2\n5 6\n7 8", "[3 4] [1 2] [note.skipped]", "Costs\n5 6\n7 8"},
	"too many rows or columns": {syntax.Request{Goal: goal.Goal{Most: 2 * limit.TableSide}}, strings.Repeat("0 ", limit.TableSide+100), "limit.lines", "0 0 0"},
	"cells after a size":       {matrix, "2\n5 6 7\n8", "[2 3] [1 2] []", "2\nA B\n5 6\n7 8"},
	"triples after a size":     {matrix, "2\n1 1 5\n2 2 6\n1 2 7", "[2 3 4] [1 2 3] []", "2\n1 1 5\n2 2 6\n1 3 7"},
	"wrong size":               {matrix, "2\n5 6\n7 8\n9 9", "size.count", "2\nA B\n5 6\n7 8"},
	"records after a count":    {records, "2\n5 6 7\n8", "[2 3] [1 2] []", "2\nA 5 6\nB 7 8"},

	"first rows left out by the user": {chosen(api.Reading{SkipRows: "1"}), "9 9 9\n2\n5 6\n7 8", "[3 4] [1 2] []", "9 9 9\n2\n5 6\n7 8"},
	"rows left out by the user":       {chosen(api.Reading{SkipRows: "2"}), "5 6\n7 8\n9 4", "[1 3] [1 2] []", "5 6\n7 8\n9 4"},
	"header named by the user":        {chosen(api.Reading{NameRows: "1"}), "5 6\n7 8\n9 4", "[2 3] [1 2] []", "5 6\n7 8\n9 4"},
	"columns left out by the user":    {chosen(api.Reading{SkipCols: "1"}), "2\n5 6\n7 8", "[2 3] [2] []", "2\n5 6\n7 8"},
	"list in chosen columns":          {chosen(api.Reading{Columns: "2,3,1"}), "5 11 21\n6 11 22", "[1 2] [2 3 1] []", "5 11 21\n6 11 22"},
	"names chosen by the user":        {chosen(api.Reading{NameCols: "3"}), "5 6 7\n8 9 4", "[1 2] [1 2] []", "5 6 7\n8 9 4"},

	"header of words":      {matrix, "Costs\n,A,B\nAnn,5,2\nBo,3,4", "[3 4] [2 3] [note.skipped]", "Ann,5,2\nBo,3,4"},
	"second header":        {matrix, ",N,N\nWho,A,B\nAnn,5,2", "[3] [2 3] []", ",N,S\nWho,A,B\nAnn,5,2"},
	"titles":               {matrix, "Cost matrix:\n5 2 3\n3 4 5", "[2 3] [1 2 3] [note.skipped]", "Ann 5 2\nBo 3 4"},
	"header of numbers":    {matrix, ",7,9\nAnn,5,2\nBo,3,4", "[2 3] [2 3] []", "Cy,9,7\nAnn,5,2\nBo,3,4"},
	"caption of the index": {matrix, "task A B\nworker\nAnn 5 2\nBo 3 4", "[3 4] [2 3] [note.skipped]", "task A B\nAnn 5 2\nBo 3 4"},
	"footnotes":            {matrix, ",A,B\nAnn,5,2\nBo,3,4\nSource: me", "[2 3] [2 3] [note.skipped]", ",A,B\nAnn,5,2\nBo,3,4\nCy,x,x"},
	"what follows a gap":   {matrix, ",A,B\nAnn,6,3\nBo,7,8\n\n,C,D\nCy,5,4", "[2 3] [2 3] [note.below]", ",A,B\nAnn,6,3\nBo,7,8\n\nCy,5,4"},
	"rows without numbers": {matrix, "Who,A,B\n,min,min\nAnn,6,3\nBo,7,8", "[3 4] [2 3] [note.skipped]", "Who,A,B\nCy,x,x\nAnn,6,3\nBo,7,8"},
	"figures below":        {matrix, ",A,B,C,D\nAnn,6,3,8,5\nBo,7,8,4,2\nBudget,500,,,", "[2 3] [2 3 4 5] [note.below]", ",A,B,C,D\nAnn,6,3,8,5\nBo,7,8,4,2\nCy,5,,4,"},
	"columns in use":       {matrix, "5,,2,\n3,,4", "[1 2] [1 3] []", "2\n5 2\n3 4"},

	"columns after a gap":             {matrix, ",A,B,,Rate\nAnn,6,3,,15\nBo,7,8,,", "[2 3] [2 3] [note.beside]", ",A,B,,C\nAnn,6,3,,15\nBo,7,8,,4"},
	"columns of words":                {matrix, ",A,Dept,B\nAnn,6,Sales,3\nBo,7,Ops,8", "[2 3] [2 4] [note.wordColumn]", ",A,Dept,B\nAnn,6,Sales,3\nBo,7,4,8"},
	"numbers of rows joined to cells": {matrix, "1-79 20\n2-75 13", "number.glued", "1-79 20\n5-75 13"},
	"names out of line":               {matrix, "Van 1 7 3\nVan 2 2 8\nSpare 9 11", "names.outOfLine", "Van 1 7 3\nVan 2 2 8\nVan 3 9 11"},
	"list among other columns":        {matrix, "day,cost,task,worker\n9,5,Cut,Ann\n4,7,Sew,Ann", "[2 3] [4 3 2] [note.listColumns]", "day,cost,size,worker\n9,5,1,Ann\n4,7,2,Bo"},
	"list":                            {matrix, "Ann,Cut,5\nBo,Sew,7", "[1 2] [1 2 3] []", "Ann,4,5\nBo,2,7"},
	"value taken for a heading":       {matrix, "Ann,Cut,big\nAnn,Sew,7\nBo,Cut,2", "number.word", "who,what,pay\nAnn,Sew,7\nBo,Cut,2"},
	"total of a list":                 {matrix, "Ann,Cut,5\nBo,Sew,7\nTotal,,12", "[1 2] [1 2 3] [note.totals]", "Ann,Cut,5\nBo,Sew,7\nTotal,Cut,12"},
	"names further right":             {matrix, "A,B,worker\n5,2,Ann\n3,4,Bo", "[2 3] [1 2] [note.nameColumn]", "worker,A,B\nAnn,5,2\nBo,3,4"},
	"leading names":                   {matrix, "id,A,B\n7,5,2\n9,3,4", "[2 3] [2 3] [note.index]", "C,A,B\n9,5,2\n7,3,4"},

	"blocks of lists":            {amounted, "Ann,Cut,5\nBo,Sew,7\n\nCut,2\nSew,1", "[1 2] [1 2 3] []", "Ann,Cut,5\nBo,Sew,7\n\nAnn,Sew,2"},
	"lists chosen by the user":   {syntax.Request{Goal: amounted.Goal, Options: api.Reading{RowList: "3"}}, "5 6\n7 8\n9 4", "[1 2] [1 2] []", "5 6\n7 8\n9 4"},
	"slots":                      {amounted, "s = [9, 4]\nd = [6, 7]\n5 2\n3 1", "ask.unusedRows", "5 2\n3 1"},
	"conflicts of interest":      {matrix, "worker,task,score,conflict\nAnn,Cut,5,\nAnn,Sew,7,yes\nBo,Cut,2,", "[2 3 4] [1 2 3] [note.listColumns note.conflicts]", "worker,task,score\nAnn,Cut,5\nAnn,Sew,7"},
	"amounts chosen by the user": {syntax.Request{Goal: amounted.Goal, Options: api.Reading{MostCols: "1"}}, "5 6 7\n8 9 4", "[1 2] [2 3] []", "5 6 7\n8 9 4"},
	"amounts in place of names":  {amounted, "ai\\bj 6 9\n8 5 2\n4 3 1", "[2 3] [2 3] []", "a\\b 1 2\n1 5 2\n2 3 1"},
	"choices":                    {amounted, "Ann,Cut,Sew\nBo,Sew,Cut\nCy,Cut,Sew", "[1 2 3] [2 3] []", "Ann,Cut,5\nBo,Sew,7\nCy,Cut,2"},
	"below the choices":          {amounted, "Name,Choice 1\nAnn,Cut\nBo,Sew\n\nSent on Monday", "[2 3] [2] [note.below]", "Name,Choice 1\nAnn,Cut\nBo,Sew\nCy"},
	"cells of words":             {amounted, ",A,B\nAnn,yes,no\nBo,no,yes", "[2 3] [2 3] []", ",A,B\nAnn,5,no\nBo,3,yes"},
	"words in use":               {amounted, ",A,B\nAnn,yes,no\nBo,meh,yes", "ask.words", ",A,B\nAnn,5,2\nBo,3,4"},
	"grid of a form":             {amounted, "Who,Rank [A],Rank [B]\nAnn,1,2\nBo,2,1", "[2 3] [2 3] []", "Who,Cost [A],Cost [B]\nAnn,5,2\nBo,3,4"},
	"columns of a form":          {amounted, "Email,Name,A,B\na@x.org,Ann,5,2\nb@x.org,Bo,3,4", "[2 3] [3 4] []", "Team,Name,A,B\nRed,Ann,5,2\nBlue,Bo,3,4"},
	"shared address":             {amounted, "Email,Name,Choice 1\na@x.org,Ann,Cut\na@x.org,Bo,Sew", "[2 3] [3] [note.sharedAddress]", "Email,Name,Choice 1\na@x.org,Ann,Cut\nb@x.org,Bo,Sew"},
	"empty answers":              {amounted, "Name,Choice 1\nAnn,Cut\nBo,\nCy,Sew", "[2 3 4] [2] [note.emptyAnswer]", "Name,Choice 1\nAnn,Cut\nBo,Sew\nCy,Sew"},
	"answered twice":             {amounted, "Name,Choice 1\nAnn,Cut\nBo,Sew\nAnn,Sew", "ask.namesakes", "Name,Choice 1\nAnn,Cut\nBo,Sew\nCy,Sew"},
	"ranks":                      {amounted, ",A,B\nAnn,1,2\nBo,,1\nCy,2,1", "[2 3 4] [2 3] []", ",A,B\nAnn,1,2\nBo,2,2\nCy,2,1"},

	"captions":               {payoffs, "Firm 1\n5 2\n3 4", "[2 3] [1 2] [note.skipped]", "Up Down\n5 2\n3 4"},
	"player beside the rows": {payoffs, "Ann;U;5,1;2,3\n;D;3,0;4,2", "[1 2] [3 4] []", "Ann;U;5,1;2,3\nBo;D;3,0;4,2"},

	"a row for each field":    {records, "x 1 2 3\ny 4 5 6", "[1 2] [2 3 4] []", "X 1 2\nY 3 4\nZ 5 6"},
	"a column for each field": {records, "lat,w,lon\n1,2,3\n4,5,6", "[2 3] [3 1] [note.columns]", "x 1 2 3\ny 4 5 6"},

	"points without coordinates": {records, "x,y\n1,\n3,4", "ask.blankPoints", "x,y\n1,2\n3,4"},
	"spare rows":                 {syntax.Request{Goal: depots}, "x 1 4 7\ny 2 5 8\nn 3 6 9", "ask.weights", "x 1 4 7\ny 2 5 8"},
	"weights chosen by the user": {syntax.Request{Goal: depots, Options: api.Reading{Weights: "1"}}, "9 2 3\n4 5 6", "[1 2] [2 3] []", "9 2 3\n4 5 6"},

	"rows after a gap":      {matrix, ",A,B\nAnn,6,3\nBo,7,8\n\nSeats,2,1", "ask.apart", ",A,B\nAnn,6,3\nBo,7,8\nSeats,2,1"},
	"diagonal":              {matrix, ",A,B,C\nA,0,6,4\nB,5,0,2\nC,9,7,0", "ask.diagonal", ",A,B,C\nA,0,6,4\nB,5,1,2\nC,9,7,0"},
	"records, not a matrix": {matrix, "x y\n5 2\n3 4", "[2 3] [1 2] [note.points]", "A B\n5 2\n3 4"},
}

func assign(t *testing.T, text string, req syntax.Request) (r Roles, outcome string) {
	t.Helper()
	g, _, err := syntax.Read(text, req)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	r, err = Assign(g, req.Goal, req.Options)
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
			if r, got := assign(t, e.text, e.request); got != e.want || !slices.Contains(r.fired, rule.name) {
				t.Errorf("%q gives %s by %q, want %s", e.text, got, r.fired, e.want)
			}
			if r, _ := assign(t, e.lack, syntax.Request{Goal: e.request.Goal}); slices.Contains(r.fired, rule.name) {
				t.Errorf("it finds something in %q", e.lack)
			}
		})
	}
}

// Each case reads a text by the rules alone, so that no evidence is weighed, and may damage what they found.
func TestTheAuditObjectsToADamagedReading(t *testing.T) {
	const (
		table  = ",A,B,C\nAnn,61,35,38\nBo,74,80,47\nCy,42,34,28"
		survey = "Name,Top,Next,Last\nAnn,Dock,Mill,Yard\nBo,Mill,Yard,Dock\nCy,Yard,Dock,Mill\nDi,Dock,Yard,Mill"
	)
	withoutColumn := func(d *Roles) { d.Cols = d.Cols[1:] }
	for _, c := range []struct {
		text   string
		damage func(*Roles)
		want   audit.Kind
	}{
		{table, withoutColumn, audit.Unused},
		{table, func(d *Roles) { d.Grid = d.Without(3, 3) }, audit.Unused},
		{survey, withoutColumn, audit.SameWords},
		{survey, func(d *Roles) { d.Grid, d.repeats = d.Without(2, 4), []int{2, 3, 4} }, audit.Repeated},
		{"s = [90, 40]\nd = [60, 30, 40]\n5 2 8\n3 1 1", func(d *Roles) { d.Lists[0] = nil }, audit.Unused},
		{",A,B,C\nTypical,59,49.67,37.67" + table[6:], nil, audit.Mean},
		{table + "\nAll,177,149,113", nil, audit.Sum},
		{",A,Badge,B\nAnn,61,4711,38\nBo,74,4712,47\nCy,42,4713,28", nil, audit.Counting},
		{",A,Pay,B\nAnn,61,52000,38\nBo,74,31000,47\nCy,42,47500,28", nil, audit.Outlying},
		{"7 3 9 20\n2 8 4 30\n10 15 25 0", nil, audit.Margins},
	} {
		g, _, _ := syntax.Read(c.text, amounted)
		read, err := applyRules(g, amounted.Goal, api.Reading{})
		if err != nil {
			t.Fatalf("%q: %v", c.text, err)
		}
		if c.damage != nil {
			if objection := audit.Check(read.forAudit()); objection != nil {
				t.Errorf("%q meets %v before any damage", c.text, objection)
			}
			c.damage(&read.Roles)
		}
		if objection := audit.Check(read.forAudit()); objection == nil || objection.Kind != c.want {
			t.Errorf("%q meets %v, want the kind %d", c.text, objection, c.want)
		}
	}
}
