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
)

// This file gives each column a type by what it holds. Its heading plays no part in that.

// A columnType is what most cells of a column are.
type columnType int

const (
	empty columnType = iota
	numeric
	timestamps
	addresses
	// texts are names, choices or words for numbers, and freeText is sentences.
	texts
	freeText
)

const (
	// widestForm bounds the columns of a table whose columns get types.
	widestForm = 2048
	// About typedCells of it are looked at, in no fewer than fewestTyped rows and no more than mostTyped.
	typedCells, fewestTyped, mostTyped = 1 << 13, 24, 512
)

// A column is a sample of one.
type column struct {
	index   int
	heading string
	holds   columnType
	// cells holds the texts as source.Fold leaves them, with "" for a blank; and counts says how often each comes.
	cells  []string
	counts map[string]int
	// Of the filled cells, so many are numbers, marks such as "M", words such as "yes", and places such as "1st".
	filled, numbers, marks, graded, places int
}

// variety returns how many of the cells differ.
func (c column) variety() int { return len(c.counts) }

// repeats reports whether the column has each of its texts twice or more, on average.
func (c column) repeats() bool { return 2*c.variety() <= c.filled }

// isCounter reports whether the column is whole numbers that each are one more than the last.
func (c column) isCounter() bool {
	first, _ := strconv.Atoi(c.cells[0])
	return len(c.cells) > 1 && every(len(c.cells), func(k int) bool { return c.cells[k] == strconv.Itoa(first+k) })
}

// typed returns the columns that have not been left out, with their types in the rows from one on.
func (t table) typed(first int) (columns []column) {
	width := len(t.Head)
	for i := max(0, first-1); i < min(t.Rows, first+mostTyped); i++ {
		width = max(width, t.Row(i).Width)
	}
	if width > widestForm {
		return nil
	}
	end := min(t.Rows, first+min(mostTyped, max(fewestTyped, typedCells/width)))
	for col := range width {
		if !t.isDropped(col) {
			columns = append(columns, t.typeOf(col, first, end))
		}
	}
	return columns
}

// typedData is typed for just the columns of data, in every row.
func (t table) typedData() []column {
	return only(t.typed(0), func(c column) bool { return slices.Contains(t.Cols, c.index) })
}

func (t table) typeOf(col, first, end int) column {
	const sentence = 5 // words
	c := column{index: col, heading: t.headingOver(first, col), counts: map[string]int{}}
	var votes [freeText + 1]int
	// A survey repeats a few texts, so each is looked up once.
	type lookup struct {
		folded            string
		isGraded, isPlace bool
	}
	known := map[string]lookup{}
	for i := first; i < end; i++ {
		text, kind, holds := t.TextAt(i, col), t.KindAt(i, col), texts
		word, isKnown := known[text]
		if !isKnown {
			isWord := kind != number.Number
			word = lookup{source.Fold(text), isWord && words.GradeOf(text) != words.Ungraded, isWord && words.PlaceOf(text) > 0}
			known[text] = word
		}
		switch {
		case kind == number.Blank || kind == number.Mark && !source.HasLetter(text):
			c.cells = append(c.cells, "")
			continue
		case kind == number.Number || t.IsWorded(t.Field(i, col)):
			holds = numeric
			c.numbers++
		case isTimestamp(text):
			holds = timestamps
		case isAddress(text):
			holds = addresses
		case kind == number.Mark:
			c.marks++
		case word.isGraded:
			c.graded++
		case word.isPlace:
			c.places++
		case strings.Count(text, " ") >= sentence:
			holds = freeText
		}
		c.cells, c.filled = append(c.cells, word.folded), c.filled+1
		c.counts[word.folded]++
		votes[holds]++
	}
	if c.filled > 0 {
		c.holds = columnType(slices.Index(votes[:], slices.Max(votes[:])))
	}
	if c.holds == freeText && c.repeats() { // a long title is a name all the same
		c.holds = texts
	}
	return c
}

// isTimestamp recognises a date, or a time with a date in any words.
func isTimestamp(text string) bool {
	groups := strings.FieldsFunc(text, func(r rune) bool { return r < '0' || r > '9' })
	if len(groups) < 3 {
		return false
	}
	startsWithDate := strings.HasPrefix(text, groups[0]) && strings.IndexAny(text, "/.-") == len(groups[0])
	return startsWithDate || len(groups) > 3 && strings.Contains(text, ":"+groups[len(groups)-1])
}

func isAddress(text string) bool { return strings.Index(text, "@") > 0 && !strings.Contains(text, " ") }

// only returns the columns for which something holds.
func only(columns []column, holds func(column) bool) []column {
	return slices.DeleteFunc(slices.Clone(columns), func(c column) bool { return !holds(c) })
}

func indicesOf(columns []column) []int {
	return lists.Map(lists.Range(len(columns)), func(k int) int { return columns[k].index })
}

// ofType returns a test for columns of some types.
func ofType(types ...columnType) func(column) bool {
	return func(c column) bool { return slices.Contains(types, c.holds) }
}

// combinations counts the rows that differ in some columns.
func combinations(columns ...column) int {
	rows := make([]string, len(columns[0].cells))
	for _, c := range columns {
		for i, cell := range c.cells {
			rows[i] += cell + "\n"
		}
	}
	return lists.Distinct(rows)
}

// firstAnswer returns the index of the first row that cannot be a title or the header of a table of words.
func (t table) firstAnswer() int {
	if t.Head != nil {
		return 0
	}
	filled := func(i int) int { return t.Row(i).Width - t.Count(t.Row(i))[number.Blank] }
	top := 0
	for top < min(t.Rows-2, grid.MarginRows) && (filled(top) < 2 && t.width > 2 || filled(top) <= 2 && t.Row(top+1).Gap) {
		top++
	}
	return min(top+1, t.Rows-1)
}

// headingOver returns a column's heading, or else what stands in it above a row.
func (t table) headingOver(first, col int) string {
	if t.Head != nil || first == 0 {
		return t.Heading(col)
	}
	return t.TextAt(first-1, col)
}
