package roles

import (
	"slices"
	"strings"

	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/words"
)

// This file finds the grid of a form among whatever else the form asked.

// question splits a heading such as "Rank the topics [Dock]". Any other heading is just an item.
func question(heading string) (asked, item string) {
	if at := strings.Index(heading, "["); at >= 0 && strings.HasSuffix(heading, "]") {
		return heading[:at+1], strings.TrimSpace(heading[at+1 : len(heading)-1])
	}
	if asked, item, ok := strings.Cut(heading, " - "); ok && strings.Contains(asked, " ") {
		return asked, item
	}
	return "", heading
}

// gridOfForm finds a table that a form has exported: one whose columns share a question, or stand beside timestamps
// or addresses, with about a row for each person. A goal without amounts heeds it only if its cells are ranks.
func gridOfForm(t table) ([]finding, error) {
	// With words for no more than the rows' names, only a question can show a form.
	if len(t.Cols) < 3 || t.Counts[number.Word] <= t.Rows && !t.Ranked && !strings.ContainsAny(t.Heading(t.Cols[len(t.Cols)/2]), "[-") {
		return nil, nil
	}
	columns := t.typedData()
	isCells := func(c column) bool {
		isID := words.IDs.Has(c.heading) || words.People.Has(c.heading) || t.cols.Names.Has(c.index+1)
		isAmongWords := t.inWords() && c.holds == numeric && !t.hasWords(c.index)
		isUnanswered := c.holds == empty && !words.Remarks.Within(c.heading)
		return t.cols.Data.Has(c.index+1) || (c.holds == numeric || isUnanswered) && !isID && !isAmongWords
	}
	cells, others := only(columns, isCells), only(columns, func(c column) bool { return !isCells(c) })
	asked := commonQuestion(cells)
	cols := indicesOf(only(cells, func(c column) bool { return strings.HasPrefix(c.heading, asked) || t.cols.Data.Has(c.index+1) }))
	isStamped, isAddressed := slices.ContainsFunc(others, ofType(timestamps)), slices.ContainsFunc(others, ofType(addresses))
	if len(cols) < 2 || asked == "" && !isStamped && !isAddressed && !t.Ranked {
		return nil, nil
	}
	isRanked := t.Ranked || !t.inWords() && (t.rankedRows(cols) == t.Rows || words.Choices.Within(asked) && t.arePlaces(cols))
	hasRespondents := isAddressed || isStamped && len(others) > 1
	if isRatings := t.goal.Amounts && hasRespondents; !isRanked && !t.inWords() && !isRatings {
		return nil, nil
	}
	if _, isList := keysAmong(columns); asked == "" && isList {
		return nil, nil
	}
	return found(finding{role: data, cols: cols, amend: func(r *Roles) { r.Ranked, r.Survey, r.asked = isRanked, true, asked }})
}

// commonQuestion returns the question that the most headings share, or "" if no two do.
func commonQuestion(columns []column) (common string) {
	votes := map[string]int{}
	for _, c := range columns {
		if asked, _ := question(c.heading); asked != "" {
			votes[asked]++
			if votes[asked] > max(1, votes[common]) {
				common = asked
			}
		}
	}
	return common
}

// hasWords reports whether one of a column's first cells is a word that stands for a number.
func (t table) hasWords(col int) bool {
	return some(min(t.Rows, mostTyped), func(i int) bool { return t.IsWorded(t.Field(i, col)) })
}

// arePlaces reports whether every number in some columns could be a place among them.
func (t table) arePlaces(cols []int) bool {
	for k := range t.Rows * len(cols) {
		field := t.Field(k/len(cols), cols[k%len(cols)])
		if place, whole := t.Natural(field); t.Kind(field) == number.Number && (!whole || place < 1 || place > len(cols)) {
			return false
		}
	}
	return true
}

// Item returns a column's heading without the question that it shares with the others.
func (r *Roles) Item(col int) string {
	if asked, item := question(r.Heading(col)); asked == r.asked {
		return item
	}
	return r.Heading(col)
}
