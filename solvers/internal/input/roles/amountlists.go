package roles

import (
	"strings"

	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
)

// An AmountList is some rows after the data, each with a name and its amounts.
type AmountList struct {
	Rows LineSet
	At   source.Span
}

// amountLists finds up to two last blocks, each after a gap, whose rows are a name and one or two numbers,
// and unlike the rows of the data. Their names must stand in the text above, or their heading must announce amounts.
func amountLists(t table) (findings []finding, err error) {
	end := t.Rows
	for k := len(t.Runs) - 1; k > 0 && len(findings) < 2; k-- {
		run := t.Runs[k]
		if !run.Gap {
			continue
		}
		if run.Index < 2 || !t.isAmountList(run.Index, end) {
			break
		}
		last := t.Row(end - 1)
		from := t.Span(run.First).From
		from = 1 + strings.LastIndexAny(t.Text[:from], "\r\n")
		list := AmountList{LineSet{{run.Number, last.Number}}, source.Between(from, t.line(last).To)}
		findings = append(findings, finding{role: leftOut, row: run.Number, through: last.Number, amend: func(r *Roles) {
			r.AmountLists = append([]AmountList{list}, r.AmountLists...)
		}})
		end = run.Index
	}
	return findings, nil
}

func (t table) isAmountList(from, to int) bool {
	announced := false
	for stop := from + 2; from < min(stop, to-1) && t.Count(t.Row(from))[number.Number] == 0; from++ { // a title and a heading
		row := t.Row(from)
		announced = announced || weightOf(t.TextAt(from, max(0, t.Used(row)-1))) >= ambiguous
	}
	// Rows of the same make may be the data going on.
	like := func(a, b grid.Row) bool {
		return t.Used(a) == t.Used(b) && t.Count(a)[number.Word] == t.Count(b)[number.Word]
	}
	if !announced && (!t.goal.Amounts && !t.mayBeListed() || like(t.Row(1), t.Row(to-1))) {
		return false
	}
	n, known, fitting := min(to-from, sampleLines), 0, 0
	above := strings.ToLower(t.Text[:min(t.Span(t.Row(from).First).From, 1<<20)])
	for i := from; i < from+n; i++ {
		row := t.Row(i)
		used := t.Used(row)
		if used > 3 && !t.Spaced {
			return false
		}
		if used > 1 && t.looksNumeric(row.First+used-1) && (used == 2 || t.Spaced || t.Kind(row.First+1) != number.Word) {
			fitting++
		}
		if strings.Contains(above, strings.ToLower(t.TextAt(i, 0))) {
			known++
		}
	}
	return 2*fitting > n && (2*known > n || announced && known > 0)
}
