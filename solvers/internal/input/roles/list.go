package roles

import (
	"slices"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/message"
)

// numberedList finds a first column that only numbers the lines of a list.
func numberedList(t table) ([]finding, error) {
	c := t.Cols
	if len(c) == 4 && (t.indexed() || t.numbersRows(c[0])) &&
		(t.isNames(c[1]) && t.isNames(c[2]) || colKeys.Has(t.Heading(c[2])) && valueKeys.Has(t.Heading(c[3]))) {
		return found(finding{role: leftOut, cols: c[:1]})
	}
	return nil, nil
}

// listAmongOthers finds the three columns of a list by their headings.
func listAmongOthers(t table) ([]finding, error) {
	if len(t.Cols) <= 3 || t.Head == nil {
		return nil, nil
	}
	cols := []int{t.headed(rowKeys), t.headed(colKeys), t.headed(valueKeys)}
	others := except(t.Cols, cols...)
	if len(others) != len(t.Cols)-3 || !t.isNames(cols[1]) || t.isNames(cols[2]) {
		return nil, nil
	}
	note := message.New("note.listColumns", "value", message.Clip(t.Heading(cols[2])), "others", message.List(others, api.Names{Cols: t.Head}.Col))
	return found(finding{role: data, cols: cols, note: note})
}

// list finds three columns of which the second is names, or whose headings or repeated keys are those of a list.
func list(t table) ([]finding, error) {
	if len(t.Cols) != 3 {
		if t.options.Layout == "list" {
			return nil, t.failAt(t.Row(0).First, message.New("list.width", "found", len(t.Cols)).Or("layout", "table"))
		}
		return nil, nil
	}
	a, b, c := t.Cols[0], t.Cols[1], t.Cols[2]
	// Records may have their keys in any order.
	if t.Head != nil && t.isNames(c) && t.isNames(a) != t.isNames(b) {
		if t.isNames(b) {
			a, b = b, a
		}
		b, c = c, b
	}
	f := finding{role: data, cols: []int{a, b, c}, layout: List, fact: message.New("read.list")}
	if colKeys.Within(t.Heading(a)) && rowKeys.Within(t.Heading(b)) {
		f.cols = []int{b, a, c}
	}
	isKey := func(col int) bool { return rowKeys.Within(t.Heading(col)) || colKeys.Within(t.Heading(col)) }
	switch {
	case t.options.Layout == "list" || t.isNames(b) && (t.Rows > 1 || t.isNames(a)) && !t.indexed():
		return found(f)
	case isKey(a) && isKey(b) && valueKeys.Within(t.Heading(c)) && !colKeys.Within(t.Heading(c)), // "Worker, Task 1, Task 2" heads a matrix
		t.isNames(a) && t.repeats(a) && t.all(b, number.Number) && t.repeats(b):
		f.note = message.New("doubt.list").Or("layout", "table")
		return found(f)
	case t.Rows > 3 && t.areKeys(a, b) && t.repeats(a) && t.repeats(b):
		return found(finding{note: message.New("doubt.notList").Or("layout", "list")})
	}
	return nil, nil
}

// valueAsHeading refuses a list whose header names one of its rows or columns: that is a line whose value went wrong.
func valueAsHeading(t table) ([]finding, error) {
	value := t.Cols[2]
	if t.HeadRow.Width <= value || valueKeys.Within(t.Heading(value)) {
		return nil, nil
	}
	for i := range t.Rows {
		for _, col := range t.Cols[:2] {
			if name := t.Heading(col); name != "" && name == t.Name(t.Field(i, col)) {
				return nil, t.notANumber(t.HeadRow.First + value)
			}
		}
	}
	return nil, nil
}

// repeats reports whether a column has the same text twice.
func (t table) repeats(col int) bool {
	texts := make([]string, min(t.Rows, sampleRows))
	for i := range texts {
		texts[i] = t.Name(t.Field(i, col))
	}
	slices.Sort(texts)
	return len(slices.Compact(texts)) < len(texts)
}

// areKeys reports whether two columns are small whole numbers, and no pair of them comes twice.
func (t table) areKeys(a, b int) bool {
	seen := map[[2]int]bool{}
	for k := range min(t.Rows, sampleRows) {
		i, okRow := t.Natural(t.Field(k, a))
		j, okCol := t.Natural(t.Field(k, b))
		if !okRow || !okCol || max(i, j) > t.Rows || seen[[2]int{i, j}] {
			return false
		}
		seen[[2]int{i, j}] = true
	}
	return true
}
