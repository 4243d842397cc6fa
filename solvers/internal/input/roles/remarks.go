package roles

import (
	"strings"

	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// titles finds the remarks that a text starts with.
func titles(t table) (findings []finding, err error) {
	for i := 0; i < min(t.Rows-1, grid.MarginRows) && t.isRemark(t.Row(i), t.Row(i+1).Gap); i++ {
		findings = append(findings, t.skip(i))
	}
	return findings, nil
}

// footnotes finds the remarks that a text ends with. They go as a block, since only the first follows the gap.
func footnotes(t table) (findings []finding, err error) {
	first := t.Rows
	for i := t.Rows - 1; i > max(0, t.Rows-grid.MarginRows) && t.isRemark(t.Row(i), true); i-- {
		if row := t.Row(i); row.Gap || t.isRemark(row, false) && (t.numeric[t.left] || isFootnote(t.Name(t.Lead(row)))) {
			first = i
		}
	}
	for i := first; i < t.Rows; i++ {
		findings = append(findings, t.skip(i))
	}
	return findings, nil
}

// isRemark reports whether a row at either end is a title or a footnote, and not a row gone wrong.
// A row that an empty line sets apart gets the benefit of the doubt.
func (t table) isRemark(r grid.Row, apart bool) bool {
	if t.Kind(t.Lead(r)) != number.Word || !apart && t.isCutOtherwise(r) {
		return false
	}
	lead, all, cells := t.Name(t.Lead(r)), t.Count(r), t.tally(r, 0)
	words, numbers := all[number.Word], all[number.Number]
	isSize, rowsAreNamed := strings.Contains(lead, "×"), !t.numeric[t.left]
	startsWithTypo := number.Resembles(lead) && (words < 2 || numbers > 0)
	switch {
	case !isSize && (startsWithTypo || t.isFull(r) && t.hasTypo(r)):
		return false
	case t.isFull(r): // a sentence that spaces have cut into just enough fields
		return t.Spaced && cells[number.Word] > 1 && cells[number.Word] >= cells[number.Number]
	case numbers+all[number.Mark]+all[number.Fault] == 0:
		isEntryWithoutValue := r.Width == 3 && words == 2 && t.looksLikeList() && !t.numeric[0]
		return apart || !isEntryWithoutValue
	case !apart && t.Spaced && rowsAreNamed && numbers == t.width-1 && t.Kind(r.First+r.Width-1) == number.Number:
		return false // a row with a name of several words
	case r.Width == t.width && rowsAreNamed:
		return false // a row with forbidden cells
	}
	isUnlikeRows := !rowsAreNamed && (r.Width < t.width || strings.Contains(lead, " "))
	return words >= numbers && (words > 1 || apart || isUnlikeRows)
}

// isCutOtherwise reports whether a row of one field would be a row of the table with another separator.
func (t table) isCutOtherwise(r grid.Row) bool {
	if r.Width > 1 {
		return false
	}
	fields := strings.FieldsFunc(t.lineOf(r).Of(t.Text), func(c rune) bool { return c == '\t' || c == ';' || c == ',' })
	numbers := lists.Where(len(fields), func(k int) bool { return number.Is(strings.TrimSpace(fields[k]), number.Undecided) })
	return len(fields) == t.width && len(numbers) >= max(2, t.width-1)
}

// isFootnote tells a text such as "Source: payroll" or "(2 rows)" from the name of a row.
func isFootnote(text string) bool {
	return strings.Contains(text, ": ") || strings.IndexAny(text, "(*©") == 0
}

// skip returns the finding that row i is a title or a remark.
func (t table) skip(i int) finding {
	row := t.Row(i)
	note := source.Place(t.Text, t.lineOf(row), message.New("note.skipped", "text", t.quoteRow(row)))
	return finding{role: leftOut, row: row.Number, note: note, omitted: t.lineOf(row)}
}

// lineOf returns the place of a row, from its first field that is not blank to the end of that line.
func (r *Roles) lineOf(row grid.Row) source.Span {
	from := r.Span(r.Lead(row)).From
	return source.Between(from, source.LineEnd(r.Text, from))
}

// quote returns the text at a place as a message quotes it, without the separators that it ends with.
func (r *Roles) quote(at source.Span) string {
	return message.Clip(strings.TrimRight(at.Of(r.Text), ",;\t |"))
}

// quoteRow is quote for the line of a row.
func (r *Roles) quoteRow(row grid.Row) string { return r.quote(r.lineOf(row)) }
