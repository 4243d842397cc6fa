package audit

import (
	"slices"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
)

// What is left out passes if the user chose that, if it is computed from the rest, or if it could fill no slot.

// isExplained reports whether a line that is left out is so by the user's choice, or is a summary of those in use.
func (r Reading) isExplained(s side, l line) bool {
	if r.Chosen(s.which, l.number) {
		return true
	}
	chances := s.summaries(l, [][]stats{crossing(s.used, len(l.cells), nil)})
	return slices.Min(chances[:]) <= 1
}

// unusedRows objects to the first rows left out that could be more rows of the table, or a list that the problem lacks.
func (r Reading) unusedRows(s side) []Objection {
	for _, list := range r.Whole.Lists {
		isUnused := r.Role(Rows, list.Number) == api.RoleSkipped && !r.Chosen(Rows, list.Number)
		if isUnused && r.Open != [2]bool{} {
			return []Objection{about(Unused, Rows, 0, list.Number)}
		}
	}
	var block []int
	numbers, isData := 0, false
	for _, l := range r.leftOut(Rows) {
		i, _ := r.Whole.Find(l.number)
		row := r.Whole.Row(i)
		count := r.Whole.Count(row)[number.Number]
		if _, isRepeat := slices.BinarySearch(r.Repeats, l.number); count == 0 || isRepeat || r.isExplained(s, l) {
			continue
		}
		block, numbers = append(block, l.number), numbers+count
		isData = isData || r.fitsTable(row, l)
	}
	fillsList := func(side int) bool { return r.Open[side] && numbers >= max(2, r.size(side)) }
	if isData || fillsList(Rows) || fillsList(Cols) {
		return []Objection{about(Unused, Rows, 0, block...)}
	}
	return nil
}

// fitsTable reports whether a row has numbers in most columns of data, and is not a sentence that has fallen into fields.
func (r Reading) fitsTable(row grid.Row, l line) bool {
	isAsWide := row.Width == r.Data.Row(0).Width
	return (r.Shape == Numbers || r.Shape == Points) && l.count > 1 && 2*l.count > len(l.cells) && isAsWide
}

// unusedCols objects to the columns left out that have the words of the data, or numbers like its own or like a list that it lacks.
func (r Reading) unusedCols(s side) (all []Objection) {
	var worded, numeric []int
	var words map[string]bool
	data := overall(s.used)
	for _, l := range r.leftOut(Cols) {
		switch {
		case r.Chosen(Cols, l.number):
		case r.Shape == Words || r.Shape == Choices:
			if words == nil {
				words, _ = r.wordsIn(r.Cols...)
			}
			if r.sharesWords(l.number-1, words) {
				worded = append(worded, l.number)
			}
		case 2*l.count <= len(l.cells) || l.low == l.high || r.isNumbering(l):
		case r.Shape == Points && r.Open[Rows] && l.low >= 0,
			r.Shape == Numbers && l.low <= data.high && l.high >= data.low && !r.isExplained(s, l):
			numeric = append(numeric, l.number)
		}
	}
	if worded != nil {
		all = append(all, about(SameWords, Cols, 0, worded...))
	}
	if numeric != nil {
		all = append(all, about(Unused, Cols, 0, numeric...))
	}
	return all
}

// isNumbering reports whether a column only numbers the rows. After a point's coordinates, 1, 2, 3 may as well be weights.
func (r Reading) isNumbering(l line) bool {
	return l.count > 2 && l.step() == 1 && (r.Shape != Points || l.number <= slices.Min(r.Cols))
}

// wordsIn returns the words that the first rows have in some columns, as a set and cell by cell.
func (r Reading) wordsIn(cols ...int) (set map[string]bool, cells []string) {
	set = map[string]bool{}
	for i := range min(r.Data.Rows, compared) {
		for _, col := range cols[:min(len(cols), compared)] {
			if word := source.Fold(r.Data.TextAt(i, col)); source.HasLetter(word) || r.Shape == Words && word != "" && !source.HasDigit(word) {
				set[word], cells = true, append(cells, word)
			}
		}
	}
	return set, cells
}

// sharesWords reports whether most of a column's cells have one of some words.
func (r Reading) sharesWords(col int, words map[string]bool) bool {
	own, cells := r.wordsIn(col)
	shared := slices.DeleteFunc(slices.Clone(cells), func(word string) bool { return !words[word] })
	// Where everyone gives one answer, as with a consent, there is nothing to choose by.
	isConstant := len(own) == 1 && len(cells) == min(r.Data.Rows, compared) && len(cells) > across/2
	return 2*len(shared) > len(cells) && !isConstant
}

// repeated objects if over a quarter of the rows are left out as repeats.
func (r Reading) repeated() []Objection {
	if len(r.Repeats) < 3 || 3*len(r.Repeats) <= r.Data.Rows || r.Chosen(Rows, r.Repeats[0]) {
		return nil
	}
	return []Objection{about(Repeated, Rows, 0, r.Repeats...)}
}
