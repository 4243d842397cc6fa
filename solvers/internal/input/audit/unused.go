package audit

import (
	"slices"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
)

// What is left out passes if the user chose that, if it is computed from the rest, or if it could fill no slot.

// isExplained reports whether the user chose to leave a vector out, or it is a summary of those in use.
func (r Reading) isExplained(s sample, v vector) bool {
	if r.Chosen(s.side, v.number) {
		return true
	}
	chances := s.summaries(v, [][]stats{crossing(s.used, len(v.cells), nil)})
	return slices.Min(chances[:]) <= 1
}

// unusedRows objects to the first rows left out that could be more rows of the table, or a list that the problem lacks.
func (r Reading) unusedRows(s sample) []Objection {
	for _, list := range r.Whole.Lists {
		isUnused := r.Role(grid.Rows, list.Number) == api.RoleSkipped && !r.Chosen(grid.Rows, list.Number)
		if isUnused && r.Open != [2]bool{} {
			return []Objection{about(Unused, grid.Rows, 0, list.Number)}
		}
	}
	var block []int
	numbers, isData := 0, false
	for _, v := range r.leftOut(grid.Rows) {
		i, _ := r.Whole.Find(v.number)
		row := r.Whole.Row(i)
		count := r.Whole.Count(row)[number.Number]
		if _, isRepeat := slices.BinarySearch(r.Repeats, v.number); count == 0 || isRepeat || r.isExplained(s, v) {
			continue
		}
		block, numbers = append(block, v.number), numbers+count
		isData = isData || r.fitsTable(row, v)
	}
	fillsList := func(side int) bool { return r.Open[side] && numbers >= max(2, r.size(side)) }
	if isData || fillsList(grid.Rows) || fillsList(grid.Cols) {
		return []Objection{about(Unused, grid.Rows, 0, block...)}
	}
	return nil
}

// fitsTable reports whether a row has numbers in most columns of data, and is not a sentence that has fallen into fields.
func (r Reading) fitsTable(row grid.Row, v vector) bool {
	isAsWide := row.Width == r.Data.Row(0).Width
	return (r.Shape == Numbers || r.Shape == Points) && v.count > 1 && 2*v.count > len(v.cells) && isAsWide
}

// unusedCols objects to the columns left out that have the words of the data, or numbers like its own or like a list that it lacks.
func (r Reading) unusedCols(s sample) (all []Objection) {
	var worded, numeric []int
	var words map[string]bool
	data := overall(s.used)
	for _, v := range r.leftOut(grid.Cols) {
		if r.Chosen(grid.Cols, v.number) {
			continue
		}
		switch {
		case r.Shape == Words || r.Shape == Choices:
			if words == nil {
				words, _ = r.wordsIn(r.Cols...)
			}
			if r.sharesWords(v.number-1, words) {
				worded = append(worded, v.number)
			}
		case 2*v.count <= len(v.cells) || v.low == v.high || r.isNumbering(v):
			continue // it is mostly not numbers, or its numbers say nothing
		case r.Shape == Points && r.Open[grid.Rows] && v.low >= 0,
			r.Shape == Numbers && v.low <= data.high && v.high >= data.low && !r.isExplained(s, v):
			numeric = append(numeric, v.number)
		}
	}
	if worded != nil {
		all = append(all, about(SameWords, grid.Cols, 0, worded...))
	}
	if numeric != nil {
		all = append(all, about(Unused, grid.Cols, 0, numeric...))
	}
	return all
}

// isNumbering reports whether a column only numbers the rows. After a point's coordinates, 1, 2, 3 may as well be weights.
func (r Reading) isNumbering(v vector) bool {
	return v.count > 2 && v.step() == 1 && (r.Shape != Points || v.number <= slices.Min(r.Cols))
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
	if len(r.Repeats) < 3 || 3*len(r.Repeats) <= r.Data.Rows || r.Chosen(grid.Rows, r.Repeats[0]) {
		return nil
	}
	return []Objection{about(Repeated, grid.Rows, 0, r.Repeats...)}
}
