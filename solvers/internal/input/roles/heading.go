package roles

import (
	"strings"

	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/input/words"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// headerOfWords finds a row with words where the others have numbers. The lines above it are titles.
func headerOfWords(t table) (findings []finding, err error) {
	header := t.findHeader()
	if header < 0 || t.Options.Header == "no" {
		return nil, nil
	}
	for i := range header {
		findings = append(findings, t.skip(i))
	}
	row := t.Row(header)
	f := finding{role: names, row: row.Number}
	if t.shift(header) == 0 && t.Lead(row) == row.First+t.left && t.Options.Header == "" && !t.endsWithAmounts(header) {
		for col := range min(row.Width, t.width) {
			if t.numeric[col] && t.looksNumeric(row.First+col) {
				f.note = message.New("note.header").Or("header", "no")
			}
		}
	}
	return append(findings, f), nil
}

// secondHeader finds a row of words under a header that repeats its names, as cells merged across columns do, or its corner.
func secondHeader(t table) ([]finding, error) {
	row := t.Row(0)
	if t.headRow.Width == 0 || t.Rows < 2 {
		return nil, nil
	}
	if t.isTimesOfDay(row) {
		return found(finding{role: names, row: row.Number})
	}
	isAllWords := t.isFull(row) && !t.hasCell(row) && !t.hasTypo(row)
	if !isAllWords || row.Gap || t.repeatsHeader(row) {
		return nil, nil
	}
	hasMerged := some(t.width-1, func(col int) bool {
		return t.numeric[col] && t.Heading(col) != "" && t.Heading(col) == t.Heading(col+1)
	})
	if corner := t.Heading(t.left); hasMerged || corner != "" && corner == t.Name(row.First+t.left) {
		return found(finding{role: names, row: row.Number})
	}
	return nil, nil
}

// isTimesOfDay reports whether a row without a name has only times, above cells that are words. A poll has such a row
// under its dates.
func (t table) isTimesOfDay(r grid.Row) bool {
	isTime := func(col int) bool {
		text := t.Name(r.First + col)
		return source.HasDigit(text) && (source.HasLetter(text) || strings.Contains(text, ":"))
	}
	used := t.Used(r)
	return t.inWords() && t.Kind(r.First) == number.Blank && used > 1 && len(lists.Where(used, isTime)) == used-1
}

// findHeader returns the index of the header of words among the first rows, or -1.
func (t table) findHeader() int {
	header := -1
	for i := range min(t.Rows-1, grid.MarginRows) {
		row := t.Row(i)
		if header >= 0 {
			// What looked like a header was a title only if a better one comes right after it.
			fuller := t.tally(row, 0)[number.Blank] < t.tally(t.Row(header), 0)[number.Blank]
			if better := row.Gap || t.numeric[t.left] || t.shift(i) < t.shift(header) || fuller; !better || !t.isHeader(i) {
				break
			}
		}
		if t.isHeader(i) {
			header = i
		} else if t.Kind(t.Lead(row)) != number.Word || t.isFull(row) {
			break
		}
	}
	return header
}

// isFull reports whether a row has something in every column of numbers.
func (t table) isFull(r grid.Row) bool { return r.Width == t.width && t.tally(r, 0)[number.Blank] == 0 }

// isHeader reports whether a row has names where the others have numbers.
func (t table) isHeader(i int) bool {
	row, shift := t.Row(i), t.shift(i)
	if shift < 0 {
		return false
	}
	if last := row.First + row.Width - 1; t.Spaced && (t.Name(last) == "=" || strings.HasSuffix(t.Name(last), ":")) {
		return false // "A =" or "Cost matrix:" is a title
	}
	c := t.tally(row, shift)
	for k := 0; c[number.Word] == 1 && k < row.Width; k++ {
		if t.Kind(row.First+k) == number.Word && t.numeric[min(k+shift, t.width-1)] && number.Resembles(t.Name(row.First+k)) {
			return false // its one word is a typo
		}
	}
	if t.endsWithAmounts(i) && i+1 < t.Rows && t.KindAt(i+1, t.Used(row)+shift-1) == number.Number {
		return true
	}
	filled := t.Count(row)[number.Blank] < row.Width-1 || t.width-t.left == 1 || c[number.Blank] == 0
	return c[number.Word] > c[number.Number]+c[number.Fault] && filled
}

// endsWithAmounts reports whether row i ends with a heading such as "Supply".
func (t table) endsWithAmounts(i int) bool {
	used := t.Used(t.Row(i))
	return t.goal.KnowsAllocations() && t.Layout == Matrix && used > 2 &&
		t.KindAt(i, used-1) == number.Word && words.AmountsIn(t.TextAt(i, used-1)).Sureness == words.Certain
}

// shift returns the column in which row i would start as a header: 0, or 1 if it lacks its corner. It returns -1 if the row
// is too short or too long to be one.
func (t table) shift(i int) int {
	row, below := t.Row(i), min(t.Rows-i-1, 3)
	start, numbered := 0, false
	if below > 1 {
		start, numbered = t.consecutive(below, func(k int) int { return t.Row(i + 1 + k).First })
	}
	endsEmpty := func(i int) bool { return t.Used(t.Row(i)) < t.width }
	headsPairs := func() bool { return t.Layout == Matrix && t.hasPair(t.Row(i+1)) && !t.hasPair(row) }
	// Over a table with margins, a header that is one short lacks either its corner or the name of the margin.
	lacksCorner := func() bool {
		opensSeries := row.Width > 1 && !t.numeric[0] && inSeries(t.TextAt(i, 0), t.TextAt(i, 1))
		return opensSeries || t.isIndented(i) || words.AmountsIn(t.TextAt(i, row.Width-1)).Sureness >= words.Ambiguous
	}
	oneShort := row.Width == t.width-1
	switch {
	case oneShort && endsEmpty(t.Rows-1) && (below == 0 || endsEmpty(i+1) || !lacksCorner()):
		return 0 // the others end with a separator
	case oneShort && (!t.numeric[0] || numbered && start <= 1 || below > 0 && (t.isIndented(i) || headsPairs())):
		return 1
	case row.Width >= t.width && t.used(row) <= t.width:
		return 0
	}
	return -1
}

// isIndented reports whether row i starts further right than the first field of the next row ends.
func (t table) isIndented(i int) bool {
	column := func(at int) int { return at - strings.LastIndexAny(t.Text[:at], "\r\n") }
	return t.Spaced && t.Kind(t.Row(i).First) == number.Word && column(t.Span(t.Row(i).First).From) > column(t.Span(t.Row(i+1).First).To)
}

// headerOfNumbers finds a first row of numbers that lacks its corner, has a blank one or one such as "i\j", or is ruled off.
// Any other that looks like labels is for the audit to notice.
func headerOfNumbers(t table) ([]finding, error) {
	row, shift := t.Row(0), t.shift(0)
	if t.Options.Header == "no" || t.Rows < 2 || shift < 0 || row.Width <= t.left {
		return nil, nil
	}
	header := finding{role: names, row: row.Number}
	if t.Options.Header == "yes" {
		return found(header)
	}
	if t.hasPair(row) && t.Layout == Matrix {
		return nil, nil
	}
	corner, below := row.First+t.left, t.Field(1, min(t.left, t.Row(1).Width-1))
	isBlankCorner := shift == 0 && t.Kind(corner) == number.Blank && t.Used(row) > t.left+1
	isWordCorner := shift == 0 && t.Kind(corner) == number.Word
	name := t.Name(corner)
	// "Worker" heads the rows, unless it is the first of the rows "Worker 1", "Worker 2".
	headsRows := isWordCorner && (words.IDs.Has(name) || words.Doers.Has(name) && name != t.Name(below))
	isRuledOff := t.Ruled && row.First == 0
	isAbovePairs := t.Layout == Matrix && t.hasPair(t.Row(1)) && t.Rows > 2
	switch {
	case isBlankCorner && t.Kind(below) == number.Word && !t.numeric[t.left] && t.Used(row) == t.Used(t.Row(1)):
		return found(header) // it cannot be a row, since those have names
	case shift == 1 && (t.numbersColumns(0) || !t.numeric[0] && t.Count(row)[number.Word] == 0):
		header.note = message.New("note.header") // as data the row would be too short, so there is nothing to offer
		return found(header)
	case isRuledOff, isAbovePairs,
		isBlankCorner && t.Kind(below) != number.Blank,
		isWordCorner && (strings.Contains(name, `\`) || t.labelsCount(name)),
		headsRows && t.countsAfterWords():
		header.note = message.New("note.header").Or("header", "no")
		header.corner = t.Kind(corner) == number.Word && t.KindAt(0, t.left+1) != number.Word
		return found(header)
	case headsRows && t.Layout == Matrix:
		m := message.New("ask.header", "name", message.Clip(name)).Asking(message.Offer{"header": "yes"}, message.Offer{"header": "no"})
		m.Rows = []int{row.Number}
		return found(finding{row: row.Number, note: m})
	}
	return nil, nil
}

// countsFrom reports whether the first row counts up from a column on, and from what.
func (t table) countsFrom(col int) (start int, ok bool) {
	row := t.Row(0)
	if t.Used(row)-col < 2 {
		return 0, false
	}
	return t.consecutive(t.Used(row)-col, func(k int) int { return row.First + col + k })
}

// numbersColumns reports whether the first row counts from 0 or 1, from a column on.
func (t table) numbersColumns(col int) bool {
	start, ok := t.countsFrom(col)
	return ok && start <= 1
}

// countsAfterWords reports whether the first row counts up after its corner and any further words.
func (t table) countsAfterWords() bool {
	col := t.left + 1
	for t.KindAt(0, col) == number.Word {
		col++
	}
	_, ok := t.countsFrom(col)
	return ok
}

// labelsCount reports whether the word in the corner labels a count, as in "Year 2023 2024 2025" over rows of bare numbers.
// A word of one or two letters may be a cell gone wrong, so after it the count must start at 0 or 1.
func (t table) labelsCount(corner string) bool {
	isAboveNumbers := t.Layout == Matrix && t.numeric[t.left]
	return isAboveNumbers && !number.Resembles(corner) && t.countsAfterWords() && (len(corner) > 2 || t.numbersColumns(t.left+1))
}

// indexCaption finds the name of the index, which pandas prints on a line of its own under the header.
func indexCaption(t table) ([]finding, error) {
	if row := t.Row(0); t.headRow.Width > 0 && t.Spaced && t.Rows > 1 && t.width > 2 && row.Width == 1 && number.IsName(t.Name(row.First)) {
		caption := t.skip(0)
		caption.amend = func(r *Roles) { r.IndexName = t.Name(row.First) }
		return found(caption)
	}
	return nil, nil
}
