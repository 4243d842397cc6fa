package roles

import (
	"slices"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/input/goal"
	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// A rule weighs one kind of evidence.
type rule struct {
	name string
	// when reports whether the rule applies to the table as it is by then.
	when func(table) bool
	find func(table) ([]finding, error)
}

// rules holds every rule, in the order in which they are tried. Each function's comment gives its evidence.
var rules = []rule{
	{"blocks of lists", table.mayHaveLists, blocksOfLists},
	{"hidden rows and columns", table.always, hiddenInWorkbook},
	{"first rows left out by the user", table.always, leadingRowsLeftOut},
	{"run of records", table.inRecords, runOfRecords},
	{"size on the same line", table.unsized, sizeOnSameLine},
	{"size line", table.unsized, sizeLine},
	{"size under titles", table.unsized, sizeUnderTitles},
	{"too many rows or columns", table.inMatrix, tooLong},
	{"cells after a size", table.sizedMatrix, cellsAfterSize},
	{"triples after a size", table.sizedMatrix, triplesAfterSize},
	{"wrong size", table.sizedMatrix, wrongSize},
	{"records after a count", table.countedRecords, recordsAfterCount},

	{"rows left out by the user", table.always, rowsLeftOut},
	{"header named by the user", table.always, rowsOfNames},
	{"lists chosen by the user", table.always, listsChosen},
	{"choices", table.mayBeSurvey, choices},
	{"below the choices", table.inChoices, belowChoices},
	{"cells of words", table.mayBeWorded, cellsOfWords},
	{"captions", table.mayHaveCaptions, captions},
	{"amounts in place of names", table.mayLeadWithAmounts, leadingAmounts},
	{"header of words", table.headless, headerOfWords},
	{"second header", table.unsettled, secondHeader},
	{"titles", table.headless, titles},
	{"header of numbers", table.headless, headerOfNumbers},
	{"caption of the index", table.unsettled, indexCaption},
	{"footnotes", table.mayHaveStrays, footnotes},
	{"what follows a gap", table.mayHaveStrays, whatFollows},
	{"names out of line", table.matrixMayHaveStrays, namesOutOfLine},
	{"amounts chosen by the user", table.mayChooseAmounts, amountsChosen},
	{"rows without numbers", table.mayHaveStrays, rowsWithoutNumbers},
	{"figures below", table.mayHaveFigures, figuresBelow},

	{"columns in use", table.unsettled, columnsInUse},
	{"columns left out by the user", table.settledMatrix, columnsLeftOut},
	{"grid of a form", table.mayBeForm, gridOfForm},
	{"columns of a form", table.inSurvey, columnsOfForm},
	{"answered twice", table.inSurvey, answeredTwice},
	{"list in chosen columns", table.mayBeList, listInChosenColumns},
	{"player beside the rows", table.mayHavePlayers, playerBeside},
	{"columns after a gap", table.inMatrix, columnsApart},
	{"list among other columns", table.mayBeList, widerList},
	{"list", table.mayBeList, list},
	{"conflicts of interest", table.inWiderList, conflicts},
	{"value taken for a heading", table.inList, valueAsHeading},
	{"total of a list", table.listMayHaveTotal, listTotal},
	{"numbers of rows joined to cells", table.unnamed, gluedNumbers},
	{"names further right", table.unnamed, namesFurtherRight},
	{"leading names", table.unnamed, leadingNames},
	{"names chosen by the user", table.notList, columnsOfNames},
	{"columns of words", table.inMatrix, columnsOfWords},

	{"a row for each field", table.inRecords, rowForEachField},
	{"weights chosen by the user", table.inWeighted, weightsChosen},
	{"a column for each field", table.inRecords, columnForEachField},
	{"points without coordinates", table.inRecords, withoutCoordinates},
	{"spare rows", table.inRecordsByColumn, spareRows},

	{"rows after a gap", table.inMatrix, rowsApart},
	{"diagonal", table.anyMatrix, diagonal},
	{"records, not a matrix", table.inMatrix, looksLikeRecords},
	{"ranks", table.mayBeRanked, ranks},
	{"words in use", table.inWords, wordsInUse},
	{"shared address", table.allocatesChoices, sharedAddress},
	{"empty answers", table.allocatesChoices, emptyAnswers},
	{"slots", table.hasParts, slots},
}

// applyRules returns the table after every rule. With an error, it has a guess at the columns.
func applyRules(g *grid.Grid, want goal.Goal, options api.Reading) (table, error) {
	start, err := newTable(g, want, options)
	t := start
	if err == nil {
		t, err = start.afterAll(rules)
	}
	// Blocks that turn out to fit no slot were no lists, and are weighed as any other rows.
	if t.parts != nil && (err != nil || t.Lists == [2]*Part{} && message.FirstQuestion(t.Remarks) == nil) {
		withoutBlocks := rules[1:]
		if whole, wholeErr := start.afterAll(withoutBlocks); err == nil || wholeErr == nil {
			t, err = whole, wholeErr
		}
	}
	if err != nil && t.Cols == nil {
		t.NameCols = lists.Where(min(t.width, limit.TableSide), func(col int) bool { return col >= t.left && !t.numeric[col] && !t.isDropped(col) })
		t.Cols = lists.Where(min(t.Width, limit.TableSide), func(col int) bool { return col >= t.left && !t.isDropped(col) && (col >= t.width || t.numeric[col]) })
	}
	return t, err
}

func (t table) afterAll(rules []rule) (_ table, err error) {
	for _, r := range rules {
		if err == nil && r.when(t) {
			t, err = t.after(r)
		}
	}
	return t, err
}

// newTable returns the table that the first rule sees. It drops those of the user's choices that the goal has no use for.
func newTable(g *grid.Grid, want goal.Goal, options api.Reading) (t table, err error) {
	t = &tableState{Roles: Roles{Grid: g, Whole: g, Head: g.Header, Size: g.Declared, Width: g.Widest(), Options: options}, goal: want, indexCol: -1}
	if want.Shape == goal.Records {
		t.Layout = Records
	}
	// Rows that all have one label, such as "Point" or "c", have no names.
	differs := func(label source.Span) bool { return g.Bare(label) != g.Bare(g.Labels[0]) }
	t.Labelled = len(g.Labels) == g.Rows && (g.Declared != nil || slices.ContainsFunc(g.Labels, differs))
	t.Players = [2]string{g.Bare(g.PlayersAt[0]), g.Bare(g.PlayersAt[1])}
	t.rows, t.cols, err = ChoicesOf(options)
	if !want.KnowsAllocations() {
		t.rows.Lists[grid.Cols] = nil
		if !want.Weights {
			t.rows.Lists[grid.Rows] = nil
		}
	}
	for _, c := range []*Choices{&t.rows, &t.cols} {
		for bound := range c.Amounts {
			for _, r := range slices.Concat(c.Skipped, c.Names) {
				c.Amounts[bound] = c.Amounts[bound].Without(r[0], r[1])
			}
			if !want.KnowsAllocations() {
				c.Amounts[bound] = nil
			}
		}
	}
	t.Chosen, t.profile = t.rows.any() || t.cols.any(), t.profileOf()
	return t, err
}

// after returns the table with what a rule finds, where the user has not settled that.
func (t table) after(r rule) (table, error) {
	findings, err := r.find(t)
	findings = slices.DeleteFunc(findings, t.overrules)
	for _, f := range findings {
		t = t.with(f)
	}
	if len(findings) > 0 || err != nil {
		t.fired = append(t.fired, r.name)
	}
	if err == nil && (t.Rows == 0 || t.Cols != nil && len(t.Cols) == 0) {
		err = message.New("text.noData").Err()
	}
	return t, err
}
