package roles

import (
	"slices"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/input/goal"
	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/source"
)

// A rule weighs one kind of evidence.
type rule struct {
	name string
	// when reports whether the question is still open.
	when func(table) bool
	find func(table) ([]finding, error)
}

// rules holds every rule, in the order in which they are tried. Each function's comment gives its evidence.
var rules = []rule{
	{"run of records", table.inRecords, runOfRecords},
	{"size line", table.unsized, sizeLine},
	{"size under titles", table.unsized, sizeUnderTitles},
	{"cells after a size", table.sizedMatrix, cellsAfterSize},
	{"triples after a size", table.sizedMatrix, triplesAfterSize},
	{"wrong size", table.sizedMatrix, wrongSize},
	{"records after a count", table.countedRecords, recordsAfterCount},

	{"header of words", table.headless, headerOfWords},
	{"titles", table.headless, titles},
	{"header of numbers", table.headless, headerOfNumbers},
	{"caption of the index", table.open, indexCaption},
	{"footnotes", table.unkeyed, footnotes},
	{"columns in use", table.open, columnsInUse},

	{"column of remarks", table.inMatrix, remarkColumn},
	{"numbered list", table.mayBeList, numberedList},
	{"list among other columns", table.mayBeList, listAmongOthers},
	{"list", table.mayBeList, list},
	{"value taken for a heading", table.inList, valueAsHeading},
	{"total of a list", table.inList, listTotal},
	{"names further right", table.unnamed, namesFurtherRight},
	{"leading names", table.unnamed, leadingNames},

	{"a row for each field", table.inRecords, rowForEachField},
	{"a column for each field", table.inRecords, columnForEachField},

	{"totals", table.mayHaveTotals, totals},
	{"records, not a matrix", table.inMatrix, looksLikeRecords},
}

func (t table) open() bool      { return !t.settled }
func (t table) inMatrix() bool  { return t.open() && t.Layout == Matrix }
func (t table) inList() bool    { return t.Layout == List }
func (t table) inRecords() bool { return t.open() && t.Layout == Records }
func (t table) unsized() bool {
	return t.open() && t.Size == nil && t.options.SizeLine != "no" && t.SizeBefore > 0
}
func (t table) sizedMatrix() bool    { return t.inMatrix() && t.Size != nil }
func (t table) countedRecords() bool { return t.inRecords() && t.Size != nil }
func (t table) headless() bool       { return t.open() && t.Head == nil }
func (t table) unkeyed() bool        { return t.open() && (t.Header == nil || !t.Bracketed) }
func (t table) mayBeList() bool      { return t.inMatrix() && t.options.Layout != "table" }
func (t table) mayHaveTotals() bool  { return t.inMatrix() || t.inRecords() }
func (t table) unnamed() bool {
	return t.inMatrix() && t.NameCols == nil && t.options.Index != "no" && len(t.Cols) > 1
}

// Assign returns the roles of a grid's rows and columns. With an error, it returns those that were found before it.
func Assign(g *grid.Grid, want goal.Goal, options api.Reading) (Roles, error) {
	t := table{Roles: Roles{Grid: g, Head: g.Header, Size: g.Declared}, whole: g, goal: want, options: options, indexCol: -1}
	if want.Shape == goal.Records {
		t.Layout = Records
	}
	// Rows that all have one label, such as "Point" or "c", have no names.
	differs := func(label source.Span) bool { return g.Bare(label) != g.Bare(g.Labels[0]) }
	t.Labelled = len(g.Labels) == g.Rows && (g.Declared != nil || slices.ContainsFunc(g.Labels, differs))
	t.profile = profileOf(g)

	for _, r := range rules {
		if !r.when(t) {
			continue
		}
		findings, err := r.find(t)
		for _, f := range findings {
			t = t.with(f)
		}
		if len(findings) > 0 || err != nil {
			t.Rules = append(t.Rules, r.name)
		}
		if err != nil {
			return t.Roles, err
		}
	}
	return t.Roles, nil
}
