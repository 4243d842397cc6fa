package roles

import (
	"slices"
	"strconv"
	"strings"

	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// This file holds the rules for what a form exports besides its answers.

// asideNames head a column that is neither a name nor an answer.
const asideNames source.Vocabulary = " timestamp email mail consent agree confirm why reason anything feedback phone " +
	"отметка почта почты согласие согласен почему телефон комментарии "

// widestForm bounds the columns of a table that may be a form's, or hold words.
const widestForm = 2048

func isAside(heading string) bool {
	return !strings.HasSuffix(heading, "]") && (asideNames.Within(heading) || remarkNames.Within(heading))
}

func isAddress(text string) bool { return strings.Index(text, "@") > 0 && !strings.Contains(text, " ") }

// question splits a heading such as "Rank the topics [Dock]". Any other is all item.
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
	if len(t.Cols) < 3 || len(t.Cols) > widestForm {
		return nil, nil
	}
	// With words for no more than the rows' names, only a question can show a form.
	if t.Counts[number.Word] <= t.Rows && !t.Ranked && !strings.ContainsAny(t.Heading(t.Cols[len(t.Cols)/2]), "[-") {
		return nil, nil
	}
	var cells, others []int
	for _, col := range t.Cols {
		heading := t.Heading(col)
		headedAsOther := isAside(heading) || indexNames.Has(heading) || personNames.Has(heading)
		if !t.cols.Data.Has(col+1) && (headedAsOther || t.cols.Names.Has(col+1) || t.holdsText(col)) {
			others = append(others, col)
		} else {
			cells = append(cells, col)
		}
	}
	votes, common := map[string]int{}, ""
	for _, col := range cells {
		if asked, _ := question(t.Heading(col)); asked != "" {
			votes[asked]++
			if votes[asked] > max(1, votes[common]) {
				common = asked
			}
		}
	}
	if common != "" {
		cells = slices.DeleteFunc(cells, func(col int) bool { return !strings.HasPrefix(t.Heading(col), common) && !t.cols.Data.Has(col+1) })
	}
	stamped, addressed := t.columnOf(others, isStamp) >= 0, t.columnOf(others, isAddress) >= 0
	if len(cells) < 2 || common == "" && !stamped && !addressed && !t.Ranked {
		return nil, nil
	}
	ranked := t.Ranked || t.Written == nil && (t.rankedRows(cells) == t.Rows || choiceNames.Within(common) && t.arePlaces(cells))
	if !ranked && t.Written == nil && (!t.goal.Amounts || !addressed && (!stamped || len(others) < 2)) {
		return nil, nil
	}
	// In a list, the names and another column both repeat, but never together.
	if who := t.personColumns(others); common == "" && len(who) > 0 && t.repeats(who...) && slices.ContainsFunc(except(others, who...), func(col int) bool {
		return !isAside(t.Heading(col)) && !t.mostly(col, isStamp) && t.repeats(col) && !t.repeats(who[0], col)
	}) {
		return nil, nil
	}
	return found(finding{role: data, cols: cells, amend: func(r *Roles) {
		r.Ranked, r.Survey, r.announced, r.asked = ranked, true, true, common
	}})
}

// holdsText reports whether a column has more words than cells near its top.
func (t table) holdsText(col int) bool {
	balance := 0
	for i := range min(t.Rows, sampleLines) {
		if kind := t.KindAt(i, col); kind == number.Word {
			balance++
		} else if kind != number.Blank {
			balance--
		}
	}
	return balance > 0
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

// columnOf returns the first of some columns whose texts are mostly of a kind, or -1.
func (t table) columnOf(cols []int, is func(string) bool) int {
	for _, col := range cols {
		if t.mostly(col, is) {
			return col
		}
	}
	return -1
}

func (t table) mostly(col int, is func(string) bool) bool {
	balance := 0
	for i := range min(t.Rows, sampleLines) {
		if text := t.TextAt(i, col); is(text) {
			balance++
		} else if text != "" {
			balance--
		}
	}
	return balance > 0
}

// columnsOfForm finds who gave each answer, and leaves out the rest. Unless headings mark the answers,
// a column of words that nothing explains may be one of them.
func columnsOfForm(t table) (findings []finding, err error) {
	width := len(t.Head)
	for _, run := range t.Runs {
		width = max(width, run.Width)
	}
	others := lists.Where(width, func(col int) bool { return !t.isDropped(col) && !slices.Contains(t.Cols, col) })
	who := t.personColumns(others)
	address, stamp := t.columnOf(others, isAddress), t.columnOf(others, isStamp)
	findings = append(findings, finding{role: names, cols: who, chosen: true, amend: func(r *Roles) {
		r.Survey, r.address, r.stamp = true, address+1, stamp+1
	}})
	findings = append(findings, t.otherNames(who, others)...)
	name := func(col int) string { return t.labelOf(t.Heading(col), col+1) }
	var aside []int
	for _, col := range except(others, who...) {
		switch heading := t.Heading(col); {
		case t.filled(col) == 0 && heading == "":
		case t.announced || col == address || col == stamp || isAside(heading) || indexNames.Within(heading) || !t.holdsText(col):
			aside = append(aside, col)
		default:
			findings = append(findings, finding{note: message.New("doubt.notChoice", "name", name(col)).Or("dataCols", strconv.Itoa(col+1))})
		}
	}
	if aside != nil {
		findings = append(findings, finding{fact: message.New("read.aside", "names", message.List(aside, name))})
	}
	return findings, nil
}

// Item returns a column's heading without the question that it shares with the others.
func (r *Roles) Item(col int) string {
	if asked, item := question(r.Heading(col)); asked == r.asked {
		return item
	}
	return r.Heading(col)
}
