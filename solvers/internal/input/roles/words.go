package roles

import (
	"math/big"
	"slices"
	"strings"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// cellsOfWords finds columns that share a few words, or places such as "1st", and that outnumber those of numbers.
// From then on the grid has what each word is worth.
func cellsOfWords(t table) ([]finding, error) {
	worths, err := chosenWords(t.options.Words)
	if err != nil {
		return nil, err
	}
	first := t.firstAnswer()
	cols, shared, ranked := t.wordColumns(first, worths)
	if cols == nil {
		return nil, nil
	}
	inHeader := func(col int) bool {
		return t.KindAt(first-1, col) == number.Word && shared[source.Fold(t.TextAt(first-1, col))] == 0 && gradeOf(t.TextAt(first-1, col)) < 0
	}
	if first > 0 && t.options.Header != "yes" && 2*len(lists.Where(len(cols), func(k int) bool { return inHeader(cols[k]) })) < len(cols) {
		first--
	}
	var fields []int
	for i := first; i < t.Rows; i++ {
		for _, col := range cols {
			if isText(t.KindAt(i, col)) {
				fields = append(fields, t.Field(i, col))
			}
		}
	}
	separate := slices.ContainsFunc(fields, func(field int) bool { return gradeOf(t.Name(field)) == conflict })
	worded := t.Reworded(fields, func(word string) *big.Rat {
		key := source.Fold(word)
		if _, known := worths[key]; !known {
			switch grade := gradeOf(word); {
			case ranked && placeOf(word) > 0:
				worths[key] = exact.Int(placeOf(word))
			case grade == conflict || grade == no && (!separate || ranked):
				worths[key] = nil
			case grade < 0 || ranked:
				return t.worthOf(maybe)
			default:
				worths[key] = t.worthOf(grade)
			}
		}
		return worths[key]
	})
	f := finding{grid: worded, amend: func(r *Roles) { r.worths, r.Ranked = worths, ranked }}
	return found(f)
}

// isText reports whether a kind of field may be a word, as "true" and "none" are too.
func isText(kind number.Kind) bool { return kind == number.Word || kind == number.Fault }

// wordColumns returns the columns of words among the rows from one on, how often each word stands there, and whether they are places.
func (t table) wordColumns(first int, chosen map[string]*big.Rat) (cols []int, shared map[string]int, ranked bool) {
	type tally struct {
		words                  []string
		numbers, known, places int
	}
	columns := make([]tally, t.width)
	for k := range min(t.Rows-first, sampleLines) {
		i := first + k*(t.Rows-first)/min(t.Rows-first, sampleLines)
		for col := range columns {
			switch c, kind := &columns[col], t.KindAt(i, col); {
			case t.isDropped(col) || t.cols.Names.Has(col+1) || t.cols.holdsAmounts(col+1):
			case kind == number.Number:
				c.numbers++
			case isText(kind):
				word := t.TextAt(i, col)
				c.words = append(c.words, source.Fold(word))
				if _, ok := chosen[source.Fold(word)]; placeOf(word) > 0 {
					c.places++
				} else if ok || gradeOf(word) >= 0 {
					c.known++
				}
			}
		}
	}
	heading := func(col int) string { return t.headingOver(first, col) }
	texts := lists.Where(t.width, func(col int) bool {
		return len(columns[col].words) > 0 && (t.cols.Data.Has(col+1) || !isAside(heading(col)) && !indexNames.Has(heading(col)))
	})
	where := func(holds func(c tally) bool) []int {
		return slices.DeleteFunc(slices.Clone(texts), func(col int) bool { return !holds(columns[col]) })
	}
	seeds := where(func(c tally) bool { return 2*c.places > len(c.words) })
	ranked = len(seeds) > 1 || len(seeds) == 1 && seeds[0] > 1
	if !ranked {
		seeds = where(func(c tally) bool { return 3*c.known >= len(c.words) })
	}
	unknown := len(seeds) == 0
	if unknown && len(texts) > 0 && texts[len(texts)-1] > 0 {
		seeds = texts[len(texts)-1:]
	}
	shared = map[string]int{}
	words, numbers := 0, 0
	for _, col := range texts {
		for _, word := range columns[col].words {
			if slices.Contains(seeds, col) {
				shared[word]++
			}
		}
	}
	// Columns that share a word with those are theirs too, but for a first one, which has the names.
	for _, col := range texts {
		c := columns[col]
		in := len(lists.Where(len(c.words), func(k int) bool { return shared[c.words[k]] > 0 }))
		if slices.Contains(seeds, col) || col > 0 && (3*in >= len(c.words) || t.cols.Data.Has(col+1)) {
			cols, words, numbers = append(cols, col), words+len(c.words), numbers+c.numbers
		}
	}
	rivals := len(lists.Where(t.width, func(col int) bool {
		c, name := columns[col], heading(col)
		holdsNumbers := c.numbers > len(c.words) && !slices.Contains(cols, col)
		mayBeValues := holdsNumbers && (col > 0 || unknown || valueKeys.Within(name))
		return mayBeValues && weightOf(name) < ambiguous && !indexNames.Within(name) && !namesSummary(name)
	}))
	if t.width == 3 && slices.Equal(cols, []int{2}) && !unknown && t.variety(0) < t.filled(0) { // a list may have numbers for names
		rivals = 0
	}
	few := len(shared) <= limit.Words && (len(cols) > 1 && 2*len(shared) < words || t.width == 3 && len(shared) < words && len(columns[1].words) > 0)
	if words < numbers || words == 0 || rivals >= len(cols) || rivals > 0 && (unknown || !t.goal.Amounts) || unknown && !few {
		return nil, nil, false
	}
	return cols, shared, ranked
}

// numbersBesideWords finds the columns and last rows that have only numbers where the cells are words. They count something else.
func numbersBesideWords(t table) (findings []finding, err error) {
	numeric := func(n int, field func(k int) int, total bool) bool {
		numbers := 0
		for k := range n {
			if t.IsWorded(field(k)) {
				return false
			} else if t.Kind(field(k)) == number.Number {
				numbers++
			}
		}
		return numbers > 0 || total
	}
	rows, cols := t.sides(t.Cols)
	for side, s := range []side{rows, cols} {
		for line := range s.lines {
			field := func(k int) int { return s.field(line, k) }
			mayBeMargin := side == 1 || line >= s.lines-mostMargins
			if mayBeMargin && numeric(rows.lines+cols.lines-s.lines, field, namesSummary(s.name(line))) {
				f := s.finding(line)
				n := f.row
				if side == 1 {
					n = f.cols[0] + 1
				}
				doubt := message.New("doubt.notWords", "name", t.labelOf(s.name(line), n))
				f.role, f.note = leftOut, doubt.Or("data"+sideOptions[side], LineSet{{n, n}}.String())
				findings = append(findings, f)
			}
		}
	}
	return findings, nil
}

// wordsInUse lists the words among the data, best first. It refuses those whose worth is not known, and offers one.
func wordsInUse(t table) ([]finding, error) {
	cols := t.Cols
	if t.Layout == List {
		cols = cols[2:]
	}
	var words []Word
	var unknown []int
	seen := map[string]int{}
	for k := range t.Rows * len(cols) {
		field := t.Field(k/len(cols), cols[k%len(cols)])
		if !t.IsWorded(field) {
			continue
		}
		word := Word{t.Name(field), t.Cells.At(field)}
		key := source.Fold(word.Text)
		seen[key]++
		if seen[key] > 1 || t.Ranked && placeOf(word.Text) > 0 {
			continue
		}
		if len(words) == limit.Words {
			return nil, t.failAt(field, message.New("limit.words", "most", limit.Words))
		}
		if t.IsUnknown(field) {
			unknown = append(unknown, field)
		}
		at := len(words)
		for at > 0 && t.isBetter(word.Worth, words[at-1].Worth) {
			at--
		}
		words = append(words, word)
		copy(words[at+1:], words[at:])
		words[at] = word
	}
	if unknown != nil {
		entries := lists.Map(lists.Range(len(words)), func(k int) string {
			if words[k].Worth == nil {
				return words[k].Text + "=x"
			}
			return words[k].Text + "=" + exact.String(words[k].Worth)
		})
		m := message.New("words.unknown", "words", message.List(unknown, t.Name)).Or("words", strings.Join(entries, ","))
		return nil, t.failAt(unknown[0], m)
	}
	f := finding{amend: func(r *Roles) { r.Words = words }}
	if words != nil {
		f.fact = message.New("read.words", "n", len(words))
	}
	return found(f)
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
