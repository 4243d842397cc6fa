package roles

import (
	"saddle/solvers/internal/input/goal"
	"saddle/solvers/internal/input/number"
)

// This file holds the conditions under which the rules are tried.

func (t table) always() bool { return true }

// The layout so far. Once a table is settled, the rules that guess at headers, names and remarks are passed over.

func (t table) unsettled() bool         { return !t.settled }
func (t table) anyMatrix() bool         { return t.Layout == Matrix }
func (t table) inMatrix() bool          { return !t.settled && t.Layout == Matrix }
func (t table) settledMatrix() bool     { return t.settled && t.Layout == Matrix }
func (t table) inList() bool            { return t.Layout == List }
func (t table) notList() bool           { return t.Layout != List && t.Layout != Triples }
func (t table) inRecords() bool         { return !t.settled && t.Layout == Records }
func (t table) inRecordsByColumn() bool { return t.Layout == RecordsByColumn }
func (t table) inWeighted() bool        { return t.Layout == Records && t.weightsOption() != "" }
func (t table) inChoices() bool         { return t.Layout == ChoiceList }
func (t table) inSurvey() bool          { return t.Survey || t.inChoices() }
func (t table) inWords() bool           { return t.Written != nil }

// Sizes.

func (t table) unsized() bool {
	return !t.settled && t.Size == nil && t.Options.SizeLine != "no" && t.SizeBefore > 0
}
func (t table) sizedMatrix() bool    { return t.inMatrix() && t.Size != nil && t.parts == nil }
func (t table) countedRecords() bool { return t.inRecords() && t.Size != nil && t.parts == nil }

// Names, and the rows around the table. Records with keys, as in JSON, have no stray rows.

func (t table) headless() bool            { return !t.settled && t.Head == nil && !t.leadingAmounts }
func (t table) mayHaveStrays() bool       { return !t.settled && (t.Header == nil || !t.Bracketed) }
func (t table) matrixMayHaveStrays() bool { return t.mayHaveStrays() && t.Layout == Matrix }
func (t table) mayHaveFigures() bool      { return t.matrixMayHaveStrays() && !t.inWords() }
func (t table) mayHavePlayers() bool      { return t.inMatrix() && t.goal.Shape == goal.Pairs }
func (t table) mayHaveCaptions() bool     { return t.mayHavePlayers() && t.Head == nil }
func (t table) unnamed() bool {
	return t.inMatrix() && t.NameCols == nil && !t.Survey && t.Options.Index != "no" && len(t.Cols) > 1
}

// Lists of cells.

func (t table) isListChosen() bool     { return t.Options.Layout == "list" || t.Options.Columns != "" }
func (t table) inWiderList() bool      { return t.inList() && t.width > 3 }
func (t table) listMayHaveTotal() bool { return t.inList() && t.Options.Totals != "no" }
func (t table) mayBeList() bool {
	return t.inMatrix() && t.Options.Layout != "table" && !t.Survey && !t.hasMargins()
}

// Amounts, in margins or in lists beside the table.

func (t table) hasMargins() bool         { return t.Margins != [2][2]int{} }
func (t table) hasParts() bool           { return t.parts != nil || t.Whole.Lists != nil }
func (t table) mayAllocate() bool        { return t.inMatrix() && t.goal.KnowsAllocations() }
func (t table) mayChooseAmounts() bool   { return t.anyMatrix() && !t.leadingAmounts }
func (t table) mayLeadWithAmounts() bool { return t.mayHaveAmounts() && t.Head == nil && !t.Labelled }
func (t table) mayHaveAmounts() bool {
	return t.mayAllocate() && !t.isListChosen() && !t.leadingAmounts
}
func (t table) mayHaveLists() bool {
	return (t.goal.KnowsAllocations() || t.goal.Weights) && t.Separator != ""
}

// Surveys.

func (t table) mayBeSurvey() bool      { return t.mayHaveAmounts() && t.Options.Layout != "table" }
func (t table) mayBeRanked() bool      { return t.inMatrix() && t.goal.Amounts && !t.Ranked && !t.inWords() }
func (t table) allocatesChoices() bool { return t.inChoices() && t.goal.Amounts }
func (t table) mayBeWorded() bool {
	hasWords := t.Counts[number.Word]+t.Counts[number.Fault] > 1
	return t.mayAllocate() && t.Second == nil && t.width <= widestForm && hasWords && !t.mostlyNumbers()
}
func (t table) mayBeForm() bool {
	return t.mayHaveAmounts() && t.Head != nil && (t.goal.Amounts || t.Options.Layout != "table")
}
