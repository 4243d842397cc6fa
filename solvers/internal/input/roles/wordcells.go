package roles

import (
	"maps"
	"math/big"
	"slices"
	"strings"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/input/words"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/lists"
)

// cellsOfWords finds columns that share a few words, or places such as "1st", and that outnumber those of numbers.
// From then on the grid has the value of each word.
func cellsOfWords(t table) ([]finding, error) {
	wordValues, err := chosenWords(t.Options.Words)
	if err != nil {
		return nil, err
	}
	first := t.firstAnswer()
	for t.isUnderHeader(first) {
		first++
	}
	if ticks := t.crosses(first); ticks != nil {
		wordValues[source.Fold(t.Name(ticks[0]))] = t.valueOfGrade(words.IsYes)
		worded := t.Reworded(ticks, func(string) *big.Rat { return t.valueOfGrade(words.IsYes) })
		return found(finding{grid: worded, amend: func(r *Roles) { r.wordValues = wordValues }})
	}
	columns, isRanked := t.wordColumns(first, wordValues)
	if columns == nil {
		return nil, nil
	}
	isHeading := func(c column) bool {
		isShared := slices.ContainsFunc(columns, func(other column) bool { return other.counts[source.Fold(c.heading)] > 0 })
		return c.heading != "" && !isShared && words.GradeOf(c.heading) == words.Ungraded && (t.KindAt(first-1, c.index) != number.Mark || !isRanked)
	}
	if first > 0 && t.Options.Header != "yes" && 2*len(only(columns, isHeading)) < len(columns) {
		first--
	}
	var fields []int
	for i := first; i < t.Rows; i++ {
		for _, c := range columns {
			// Among words, M is rather "maybe" than a number too large to matter.
			kind := t.KindAt(i, c.index)
			if kind == number.Word || kind == number.Fault || kind == number.Mark && words.GradeOf(t.TextAt(i, c.index)) == words.IsMaybe {
				fields = append(fields, t.Field(i, c.index))
			}
		}
	}
	hasConflicts := slices.ContainsFunc(fields, func(field int) bool { return words.GradeOf(t.Name(field)) == words.IsConflict })
	worded := t.Reworded(fields, func(word string) *big.Rat {
		key := source.Fold(word)
		if value, known := wordValues[key]; known {
			return value
		}
		switch grade := words.GradeOf(word); {
		case isRanked && words.PlaceOf(word) > 0:
			wordValues[key] = exact.Int(words.PlaceOf(word))
		case grade == words.IsConflict || grade == words.IsNo && (!hasConflicts || isRanked):
			wordValues[key] = nil
		case grade == words.Ungraded || isRanked:
			return t.valueOfGrade(words.IsMaybe) // until the user has said
		default:
			wordValues[key] = t.valueOfGrade(grade)
		}
		return wordValues[key]
	})
	return found(finding{grid: worded, amend: func(r *Roles) { r.wordValues, r.Ranked = wordValues, isRanked }})
}

// isUnderHeader reports whether row i has no name and no answer, though the next has a name: a poll's times, under its dates.
func (t table) isUnderHeader(i int) bool {
	return i > 0 && i < t.Rows-1 && t.KindAt(i, 0) == number.Blank && t.KindAt(i+1, 0) == number.Word && !t.hasGrade(i)
}

// crosses returns the cells of a table that has only one mark, such as x, and blanks. With no number to forbid, it means yes.
func (t table) crosses(first int) (fields []int) {
	if t.Counts[number.Number] > 0 || t.Counts[number.Blank] < 2 {
		return nil
	}
	for i := first; i < t.Rows; i++ {
		for col := 1; col < t.Row(i).Width; col++ {
			if t.KindAt(i, col) == number.Blank {
				continue
			}
			fields = append(fields, t.Field(i, col))
			isCross := t.KindAt(i, col) == number.Mark && source.HasLetter(t.TextAt(i, col))
			if !isCross || !strings.EqualFold(t.TextAt(i, col), t.Name(fields[0])) {
				return nil
			}
		}
	}
	return fields
}

// hasGrade reports whether row i has a word such as "yes", or a place.
func (t table) hasGrade(i int) bool {
	return some(t.Row(i).Width, func(col int) bool {
		return words.GradeOf(t.TextAt(i, col)) != words.Ungraded || words.PlaceOf(t.TextAt(i, col)) > 0
	})
}

// wordColumns returns the columns of words among the rows from one on, and whether those are places.
func (t table) wordColumns(first int, chosen map[string]*big.Rat) (cells []column, isRanked bool) {
	all := only(t.typed(first), func(c column) bool { return !t.cols.Names.Has(c.index+1) && !t.cols.holdsAmounts(c.index+1) })
	pool := only(all, func(c column) bool {
		isRemark := words.Remarks.Within(c.heading) && !strings.HasSuffix(c.heading, "]") || words.IDs.Has(c.heading)
		// A column of yes and no counts whatever its heading, unless everyone says the same, as under "Consent".
		isGraded := 2*c.graded > c.filled && c.variety() > 1
		return c.filled > c.numbers && ofType(texts, numeric)(c) && (!isRemark || isGraded || t.cols.Data.Has(c.index+1))
	})
	// The seeds are the columns whose words are known: places, or else grades and the words that the user has given values.
	seeds := only(pool, func(c column) bool { return 2*c.places > c.filled-c.numbers })
	isRanked = len(seeds) > 1 || len(seeds) == 1 && seeds[0].index > 1
	if !isRanked {
		seeds = only(pool, func(c column) bool {
			known := c.graded
			for word := range chosen {
				known += c.counts[word]
			}
			return known > 0 && 3*known >= c.filled-c.numbers-c.marks
		})
	}
	isUnknown := len(seeds) == 0
	if isUnknown && len(pool) > 0 && pool[len(pool)-1].index > 0 {
		seeds = pool[len(pool)-1:]
	}
	shared := map[string]int{}
	for _, c := range seeds {
		maps.Copy(shared, c.counts)
	}
	// Columns that share words with the seeds are cells too, but for the first column, which has the names.
	cells = only(pool, func(c column) bool {
		in := len(lists.Where(len(c.cells), func(i int) bool { return source.HasLetter(c.cells[i]) && shared[c.cells[i]] > 0 }))
		return slices.Contains(indicesOf(seeds), c.index) || c.index > 0 && (3*in >= c.filled-c.numbers-c.marks || t.cols.Data.Has(c.index+1))
	})
	filled, numbers, marks := 0, 0, 0
	for _, c := range cells {
		filled, numbers, marks = filled+c.filled, numbers+c.numbers, marks+c.marks
	}
	// The rivals are the columns of numbers that could be the data instead.
	rivals := only(all, func(c column) bool {
		isExplained := words.AmountsIn(c.heading).Sureness >= words.Ambiguous || words.IDs.Within(c.heading) || words.IsSummary(c.heading)
		mayBeValues := c.index > 0 || isUnknown || words.Values.Within(c.heading)
		return c.holds == numeric && mayBeValues && !isExplained && !slices.Contains(indicesOf(cells), c.index)
	})
	// In a list, numbers may be names.
	if keys, isList := keysAmong(only(all, func(c column) bool { return !slices.Contains(indicesOf(cells), c.index) })); isList && len(cells) == 1 && !isUnknown {
		rivals = only(rivals, func(c column) bool { return !keys.explains(c) })
	}
	isFew := len(shared) <= limit.Words && (len(cells) > 1 && 2*len(shared) < filled || t.width == 3 && len(shared) < filled && len(pool) > 2)
	lacksWords := 2*numbers > filled || filled == numbers+marks
	numbersWin := len(rivals) >= len(cells) || len(rivals) > 0 && (isUnknown || !t.goal.Amounts)
	if lacksWords || numbersWin || isUnknown && !isFew {
		return nil, false
	}
	return cells, isRanked
}
