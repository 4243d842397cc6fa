package roles

import (
	"slices"
	"strconv"
	"strings"

	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/words"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// This file holds the rules for what stands in a sheet besides the table.

// mostStrays bounds the rows inside a table that are left out. More of them are a pattern, and not strays.
const mostStrays = grid.MarginRows

// whatFollows finds the first gap after which the table does not go on: what comes next has a header
// of its own, or has at most half as many cells in each row.
func whatFollows(t table) ([]finding, error) {
	for _, run := range t.Runs[1:] {
		i := run.Index
		if !run.Gap || i < 2 || t.rows.keeps(run.Number) {
			continue
		}
		newHeader := func(i int) bool {
			c := t.Count(t.Row(i))
			return i < t.Rows-1 && c[number.Word] > 1 && c[number.Number] == 0 && t.tally(t.Row(i), 0)[number.Word] > 1 && !t.repeatsHeader(t.Row(i))
		}
		titled := i+1 < t.Rows && t.Count(run.Row)[number.Number] == 0 && newHeader(i+1)
		if t.Layout == Matrix && (newHeader(i) || titled) || t.Rows-i <= mostStrays && t.emptier(i, 2) {
			return found(t.below(i))
		}
	}
	return nil, nil
}

// figuresBelow finds named last rows that have at most a quarter as many cells as any above. With a third, it asks.
func figuresBelow(t table) ([]finding, error) {
	for i := max(2, t.Rows-mostMargins); i < t.Rows; i++ {
		row := t.Row(i)
		switch {
		case t.Kind(t.Lead(row)) != number.Word:
		case t.emptier(i, 4):
			return found(t.below(i))
		case t.emptier(i, 3):
			return found(t.apart(i))
		}
	}
	return nil, nil
}

// rowsWithoutNumbers finds rows inside a full table that have no number: a repeated header, units under the
// header, or a line of text. A short name before blanks may be a row of forbidden cells, so it asks.
func rowsWithoutNumbers(t table) (findings []finding, err error) {
	if t.Counts[number.Word] == 0 || t.looksLikeList() {
		return nil, nil
	}
	var empty []int
	for i := 0; i < t.Rows && len(empty) <= mostStrays; i++ {
		if !t.hasCell(t.Row(i)) || t.isFiller(t.Row(i)) {
			empty = append(empty, i)
		}
	}
	if len(empty) > mostStrays || len(empty) == t.Rows {
		return nil, nil
	}
	full := t.Layout == Matrix && t.Options.Blank == "" && t.fullWithout(empty)
	var unclear Ranges
	for _, i := range empty {
		row := t.Row(i)
		if t.hasTypo(row) || t.rows.Data.Has(row.Number) || t.isCutOtherwise(row) {
			continue
		}
		texts, name := t.tally(row, 0)[number.Word], t.Name(t.Lead(row))
		blank := texts == 0 && row.Width >= t.width
		isCaption := row.Width < t.width && (row.Width == 1 || t.Spaced && texts == 0)
		cannotBeForbidden := strings.Count(name, " ") > 2 || full && !t.goal.Forbidden
		switch {
		case t.repeatsHeader(row) && row.Gap && i+1 < t.Rows: // the table goes on, or another like it starts
			findings = append(findings, t.apart(i+1), t.skip(i))
		case t.repeatsHeader(row), t.isFiller(row), i == 0 && t.Head != nil && texts > 0 && t.areUnits(row):
			findings = append(findings, t.skip(i))
		case isCaption, blank && cannotBeForbidden:
			note := message.New("note.noNumbers", "text", t.quoteRow(row)).Or("dataRows", strconv.Itoa(row.Number))
			findings = append(findings, finding{role: leftOut, row: row.Number, note: t.Place(t.Lead(row), note), omitted: t.lineOf(row)})
		case blank && full && !words.Totals.Within(name):
			unclear = unclear.With(row.Number, row.Number)
		}
	}
	if unclear != nil {
		i, _ := t.Find(unclear[0][0])
		findings = append(findings, t.askRows(t.Row(i), unclear, message.New("ask.emptyRow", "text", t.quoteRow(t.Row(i)))))
	}
	return findings, nil
}

// rowsApart asks about a last row or two after the only gap in a named table.
func rowsApart(t table) ([]finding, error) {
	gaps := slices.DeleteFunc(slices.Clone(t.Runs[1:]), func(run grid.Run) bool { return !run.Gap })
	if len(gaps) == 1 && t.HasRowNames() && t.Rows-gaps[0].Index <= min(2, gaps[0].Index/2) {
		return found(t.apart(gaps[0].Index))
	}
	return nil, nil
}

// columnsApart finds the columns after an empty one, if each has at most half as many numbers as any before it.
func columnsApart(t table) ([]finding, error) {
	if t.Cols[len(t.Cols)-1]-t.Cols[0] < len(t.Cols) { // none is empty
		return nil, nil
	}
	n := min(t.Rows, smallSample)
	numbers := func(col int) int {
		return len(lists.Where(n, func(i int) bool { return t.isCell(t.Field(i, col)) }))
	}
	fewest := n
	for k := 1; k < len(t.Cols); k++ {
		if t.numeric[t.Cols[k-1]] {
			fewest = min(fewest, numbers(t.Cols[k-1]))
		}
		rest := t.Cols[k:]
		followsEmpty := t.Cols[k] > t.Cols[k-1]+1 && !t.cols.Skipped.Has(t.Cols[k])
		tableEnds := k > 1 && t.numeric[t.Cols[k-1]] && fewest > 1
		if followsEmpty && tableEnds && !slices.ContainsFunc(rest, func(col int) bool { return 2*numbers(col) > fewest }) {
			beside := Ranges{{rest[0] + 1, rest[len(rest)-1] + 1}}
			return found(finding{role: leftOut, cols: rest, note: message.New("note.beside", "n", rest[0]+1).Or("dataCols", beside.String())})
		}
	}
	return nil, nil
}

// columnsOfWords finds columns of words among the data. If the rows have no names yet, the first such column gives them.
func columnsOfWords(t table) (findings []finding, err error) {
	named := t.HasRowNames() || t.Options.Index == "no" || t.cols.Names != nil
	for k, col := range t.Cols {
		// Under B, between A and C, words are cells that went wrong.
		isLike := func(other int) bool {
			return other != col && t.Heading(col) != "" && inSeries(t.Heading(col), t.Heading(other))
		}
		mayBeLeadingNames, neighbours := k == 0 && (!named || t.Head == nil), t.Cols[max(0, k-1):min(len(t.Cols), k+2)]
		if mayBeLeadingNames || !t.onlyWords(col) || named && slices.ContainsFunc(neighbours, isLike) {
			continue
		}
		name := labelOf(t.Heading(col), col+1)
		f := finding{role: leftOut, cols: []int{col}, note: message.New("note.wordColumn", "name", name)}
		if !named && t.all(col, number.Word) {
			f.role, f.note, named = names, message.New("note.nameColumn", "name", name), true
		}
		findings = append(findings, f)
	}
	return findings, nil
}

// onlyWords reports whether a column has names, and otherwise nothing but blanks and the odd mark.
// One word over and over, without a heading to explain it, may rather be a mark that the reader does not know.
func (t table) onlyWords(col int) bool {
	words, marks, varied := []string(nil), 0, t.Head != nil
	for i := range t.Rows {
		switch field := t.Field(i, col); t.Kind(field) {
		case number.Blank:
		case number.Mark:
			marks++
		case number.Word:
			words = append(words, t.Name(field))
			varied = varied || words[0] != t.Name(field)
			if !number.IsName(t.Name(field)) {
				return false
			}
		default:
			return false
		}
	}
	return len(words) > 0 && len(words) >= marks && varied && t.Rows > 1
}

// below returns the finding that the rows from i on are no part of the table.
func (t table) below(i int) finding {
	row, numbers := t.Row(i), Ranges{{t.Row(i).Number, t.Row(t.Rows - 1).Number}}
	note := message.New("note.below", "text", t.quoteRow(row)).Or("dataRows", numbers.String())
	return finding{role: leftOut, row: row.Number, through: numbers[0][1], note: t.Place(t.Lead(row), note), omitted: t.lineOf(row)}
}

// apart asks whether the rows from i on are part of the table.
func (t table) apart(i int) finding {
	row, numbers := t.Row(i), Ranges{{t.Row(i).Number, t.Row(t.Rows - 1).Number}}
	return t.askRows(row, numbers, message.New("ask.apart", "text", t.quoteRow(row)))
}

// askRows returns the question whether some rows, of which it is given the first, are left out or data.
func (t table) askRows(first grid.Row, numbers Ranges, m message.Message) finding {
	m.Rows = numbers.first()
	return finding{row: first.Number, note: t.Place(t.Lead(first), m).Asking(message.Offer{"skipRows": numbers.String()}, message.Offer{"dataRows": numbers.String()})}
}

// emptier reports whether each row from i on has at most 1/times as many cells as any of those just above.
func (t table) emptier(i, times int) bool {
	cells := func(i int) int { c := t.tally(t.Row(i), 0); return c[number.Number] + c[number.Mark] + c[number.Fault] }
	most := slices.Max(lists.Map(lists.Range(t.Rows-i), func(k int) int { return cells(i + k) }))
	fewest := slices.Min(lists.Map(lists.Range(min(i, smallSample)), func(k int) int { return cells(i - 1 - k) }))
	return fewest > 1 && most*times <= fewest && (most > 0 || t.Row(i).Gap) && (t.Layout == Matrix || t.Row(i).Width < t.width || most == 0)
}

// fullWithout reports whether the first rows, apart from some, all have their blanks in the same columns, if any.
func (t table) fullWithout(rows []int) bool {
	others := except(lists.Range(min(t.Rows, smallSample)), rows...)
	cells := lists.Map(others, func(i int) int { return t.tally(t.Row(i), 0)[number.Blank] })
	return len(cells) > 1 && slices.Min(cells) == slices.Max(cells) && 2*cells[0] < t.width-t.left-1
}

// looksLikeList reports whether the rows look like the entries of a list, in which a blank value is a forbidden cell.
func (t table) looksLikeList() bool { return t.width == 3 && !t.numeric[1] }

// isCell reports whether a field is a number, a mark or a failed number.
func (t table) isCell(field int) bool {
	return t.Kind(field) != number.Blank && t.Kind(field) != number.Word
}

func (t table) hasCell(r grid.Row) bool {
	for col := range r.Width {
		if (col >= t.width || t.numeric[col] || r.Width < t.width) && t.isCell(r.First+col) {
			return true
		}
	}
	return false
}

// isFiller reports whether a row has neither a number nor the name that the others have.
func (t table) isFiller(r grid.Row) bool {
	if t.numeric[t.left] || r.Width <= t.left || t.Kind(r.First+t.left) != number.Blank {
		return false
	}
	c := t.Count(r)
	return c[number.Mark]+c[number.Blank] == r.Width
}

// hasTypo reports whether a word in a column of numbers resembles one.
func (t table) hasTypo(r grid.Row) bool {
	return some(min(r.Width, t.width), func(col int) bool {
		return t.numeric[col] && t.Kind(r.First+col) == number.Word && number.Resembles(t.Name(r.First+col))
	})
}

func (t table) repeatsHeader(r grid.Row) bool {
	head := t.headRow
	return head.Width == r.Width && every(r.Width, func(k int) bool { return t.Name(head.First+k) == t.Name(r.First+k) })
}

// areUnits reports whether a row of words has no name of its own, or has its words in parentheses.
func (t table) areUnits(r grid.Row) bool {
	return r.Width == t.width && (t.Lead(r) > r.First+t.left || t.numeric[t.left] || strings.ContainsAny(t.Name(r.First+t.Used(r)-1), "(["))
}
