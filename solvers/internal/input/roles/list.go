package roles

import (
	"slices"
	"strings"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// widestList bounds the columns among which a list is sought.
const widestList = 16

// listInChosenColumns takes the user's word for the three columns of a list.
func listInChosenColumns(t table) ([]finding, error) {
	if strings.Count(t.options.Columns, ",") != 2 {
		return nil, nil
	}
	cols, err := t.columnsOfOption(3)
	if err != nil {
		return nil, err
	}
	return found(asList(cols...))
}

func asList(cols ...int) finding {
	return finding{role: data, cols: cols, layout: List, fact: message.New("read.list")}
}

// keysOfWiderList finds two columns of names that both repeat, though no pair of them does. With one column of numbers
// they are a list. With several they name the rows of a matrix, and each of those columns is offered as a list's values.
func keysOfWiderList(t table) ([]finding, error) {
	if len(t.Cols) <= 3 || len(t.Cols) > widestList || t.cols.any() {
		return nil, nil
	}
	values := slices.DeleteFunc(slices.Clone(t.Cols), t.isNames)
	keys := slices.DeleteFunc(except(t.Cols, values...), func(col int) bool { return !t.repeats(col) })
	for k := len(keys)*len(keys) - 1; k >= 0 && len(values) > 0; k-- { // the keys next to the values come first
		a, b := keys[k/len(keys)], keys[k%len(keys)]
		if a >= b || t.repeats(a, b) {
			continue
		}
		if len(values) == 1 || t.options.Layout == "list" {
			f := asList(a, b, values[len(values)-1])
			f.note = t.listNote(f.cols)
			return found(f)
		}
		return t.offerLists(a, b, values), nil
	}
	return nil, nil
}

// crossedKeys finds two neighbouring columns of numbers that hold each pair of their values just once, as the keys of a full list do.
func crossedKeys(t table) ([]finding, error) {
	if len(t.Cols) <= 3 || len(t.Cols) > widestList || t.cols.any() || t.Rows < 6 || t.Rows > sampleRows || t.Head == nil {
		return nil, nil
	}
	for k := 1; k < len(t.Cols)-1; k++ {
		a, b := t.Cols[k-1], t.Cols[k]
		if m := t.distinct(a); 1 < m && m < t.Rows && m*t.distinct(b) == t.Rows && !t.repeats(a, b) {
			return t.offerLists(a, b, t.Cols[k+1:]), nil
		}
	}
	return nil, nil
}

// offerLists returns the doubts whether two columns are the keys of a list, one for each of the last few that may be its values.
func (t table) offerLists(a, b int, values []int) []finding {
	const mostOffers = 3
	return lists.Map(values[max(0, len(values)-mostOffers):], func(value int) finding {
		note := message.New("doubt.listOf", "name", message.Clip(api.Names{Cols: t.Head}.Col(value)))
		return finding{note: note.Or("columns", ColumnsOption([]int{a, b, value}))}
	})
}

// listNote says which of the columns a list takes.
func (t table) listNote(cols []int) message.Message {
	name := api.Names{Cols: t.Head}.Col
	return message.New("note.listColumns", "value", message.Clip(name(cols[2])), "others", message.List(except(t.Cols, cols...), name))
}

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
	if len(except(t.Cols, cols...)) != len(t.Cols)-3 || !t.isNames(cols[1]) || t.isNames(cols[2]) {
		return nil, nil
	}
	return found(finding{role: data, cols: cols, note: t.listNote(cols)})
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
	f := asList(a, b, c)
	if colKeys.Within(t.Heading(a)) && rowKeys.Within(t.Heading(b)) {
		f.cols = []int{b, a, c}
	}
	isKey := func(col int) bool { return rowKeys.Within(t.Heading(col)) || colKeys.Within(t.Heading(col)) }
	switch {
	case t.options.Layout == "list" || t.isNames(b) && (t.Rows > 1 || t.isNames(a)) && !t.indexed():
		return found(f)
	case t.goal.Amounts && (valueKeys.Within(t.Heading(c)) || t.Written != nil) && t.repeats(a) && t.repeats(b) && !t.repeats(a, b):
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
	if t.headRow.Width <= value || valueKeys.Within(t.Heading(value)) {
		return nil, nil
	}
	for i := range t.Rows {
		for _, col := range t.Cols[:2] {
			if name := t.Heading(col); name != "" && name == t.Name(t.Field(i, col)) {
				return nil, t.notANumber(t.headRow.First + value)
			}
		}
	}
	return nil, nil
}

// repeats reports whether two rows are the same in some columns.
func (t table) repeats(cols ...int) bool { return t.distinct(cols...) < min(t.Rows, sampleRows) }

// distinct counts the first rows that differ in some columns.
func (t table) distinct(cols ...int) int {
	texts := make([]string, min(t.Rows, sampleRows))
	for i := range texts {
		texts[i] = strings.Join(lists.Map(cols, func(col int) string { return t.Name(t.Field(i, col)) }), "\n")
	}
	return lists.Distinct(texts)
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
