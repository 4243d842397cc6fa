package roles

import (
	"slices"
	"strconv"
	"strings"

	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/input/words"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// gluedNumbers refuses rows that start like 1-79, 2-75: the numbers of the rows, joined to their first cells.
func gluedNumbers(t table) ([]finding, error) {
	if t.Head != nil || !t.Spaced || t.Rows < 2 || t.Options.Index == "yes" || t.cols.any() {
		return nil, nil
	}
	for i := range t.Rows {
		rest, numbered := strings.CutPrefix(t.Name(t.Field(i, t.Cols[0])), strconv.Itoa(i+1))
		if !numbered || rest == "" || !source.IsOneOf(rest[0], "-):") || !number.Is(rest[1:], t.Style) {
			return nil, nil
		}
	}
	first := t.Field(0, t.Cols[0])
	return nil, t.failAt(first, message.New("number.glued", "text", message.Clip(t.Name(first))).Or("index", "yes"))
}

// namesOutOfLine refuses a row such as "Demand 45 20" under the rows "Plant 1 8 6" and "Plant 2 9 12". Their names take
// two fields and its name takes one, so its numbers would stand one column too far left.
func namesOutOfLine(t table) ([]finding, error) {
	if !t.Spaced || t.Rows < 3 || t.Row(0).Width < 3 || t.KindAt(0, 0) != number.Word || t.cols.any() {
		return nil, nil
	}
	n := 0
	for n < t.Rows && t.TextAt(n, 0) == t.TextAt(0, 0) && t.KindAt(n, 1) == number.Number {
		n++
	}
	if n < 2 || n == t.Rows || t.Row(n).Width >= t.Row(0).Width || t.KindAt(n, 0) != number.Word || t.KindAt(n, 1) != number.Number {
		return nil, nil
	}
	word, id := message.Clip(t.TextAt(0, 0)), message.Clip(t.TextAt(0, 1))
	return nil, t.failAt(t.Row(n).First, message.New("names.outOfLine", "word", word, "id", id))
}

// namesFurtherRight finds a column of words that is headed like "Worker", where nothing marks the first as names.
func namesFurtherRight(t table) ([]finding, error) {
	first, col := t.Cols[0], t.headed(words.Doers)
	if col <= first || !t.isNames(col) || t.isNames(first) || t.indexed() || words.IDs.Within(t.Heading(first)) || t.numbersRows(first) {
		return nil, nil
	}
	return found(finding{role: names, cols: []int{col}, note: message.New("note.nameColumn", "name", message.Clip(t.Heading(col)))})
}

// leadingNames finds a first column of words, or one of numbers that a blank corner announces or that numbers
// the rows under a header. It asks about numbers that only a heading such as "Worker" calls names.
func leadingNames(t table) ([]finding, error) {
	note, areNames := t.startsWithNames()
	if !areNames {
		return nil, nil
	}
	return found(finding{cols: t.Cols[:1], note: note}, t.nameColumns())
}

// startsWithNames reports whether the first column is names. Where there is doubt, it also returns a note or a question.
func (t table) startsWithNames() (doubt message.Message, ok bool) {
	first, corner := t.Cols[0], t.Heading(t.Cols[0])
	isSplitCorner := strings.ContainsAny(corner, `\/`) && !strings.ContainsAny(t.Heading(t.Cols[1]), `\/`)
	isHeaded := words.IDs.Within(corner) || words.Doers.Has(corner) || isSplitCorner
	isAnnounced := isHeaded || t.indexed()
	note := message.New("note.index").Or("index", "no")
	switch {
	case t.Options.Index == "yes":
		return doubt, true
	case t.labelsPairs(first) && !t.isNames(first):
		if t.Head == nil {
			doubt = note
		}
		return doubt, true
	case t.IsPair(t.Field(0, first)):
		return doubt, false
	case t.isNames(first):
		for i := 0; i < min(t.Rows, sampleRows) && !isAnnounced; i++ {
			if t.looksNumeric(t.Field(i, first)) {
				return t.Place(t.Field(i, first), note), true
			}
		}
		return doubt, true
	case len(t.Cols) > 2 && t.isNames(t.Cols[1]): // an id before a name
		return doubt, true
	case isAnnounced && t.Rows > 1 && t.numbersRows(first): // both the header and the numbers say so
		return doubt, true
	case t.indexed(), t.Head != nil && t.Rows > 2 && t.numbersRows(first), isHeaded && t.areIDs(first):
		return note, true
	case isHeaded:
		doubt = message.New("ask.index", "name", message.Clip(corner)).Asking(message.Offer{"index": "yes"}, message.Offer{"index": "no"})
		doubt.Cols = []int{first + 1}
		return doubt, true
	}
	return doubt, false
}

// areIDs reports whether a column is whole numbers that rise, or that all differ and are long.
func (t table) areIDs(col int) bool {
	ids := lists.Map(lists.Range(min(t.Rows, smallSample)), func(i int) int { id, _ := t.Natural(t.Field(i, col)); return id })
	return t.areWhole(col) && !t.repeat(col) && (slices.IsSorted(ids) || slices.Min(ids) >= 100)
}

// nameColumns returns the finding that the rows' names start in the first column.
func (t table) nameColumns() finding {
	first, n := t.Cols[0], 1
	// After names under a blank corner, a column with a heading is cells.
	endsAtHeading := t.indexed() && t.isNames(first)
	isPartOfName := func(col int) bool {
		isWords := t.all(col, number.Word) && !number.Resembles(t.Name(t.Field(0, col)))
		return isWords && !t.cols.Data.Has(col+1) && (!endsAtHeading || t.Heading(col) == "")
	}
	for t.Rows > 1 && n < min(grid.MarginCols, len(t.Cols)-1) && isPartOfName(t.Cols[n]) {
		n++
	}
	f := finding{role: names, cols: t.Cols[:n]}
	switch {
	case n > 1:
		f.note = message.New("note.nameColumns", "n", n)
	case t.splitsNumberedNames(first):
		f.cols = t.Cols[:2]
	}
	return f
}

// splitsNumberedNames reports whether a column and the next hold "Worker 1", "Worker 2" and so on, split at the space.
func (t table) splitsNumberedNames(col int) bool {
	if !t.Spaced || t.Rows < 2 || len(t.Cols) < 3 {
		return false
	}
	return t.numbersRows(t.Cols[1]) && t.Name(t.Field(0, col)) == t.Name(t.Field(t.Rows-1, col))
}
