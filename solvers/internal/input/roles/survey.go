package roles

import (
	"cmp"
	"slices"
	"strings"

	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/input/words"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// widestSurvey bounds the columns among which choices are sought, unless the user says that there are some.
const widestSurvey = 64

// A survey is a table that may hold people's choices, with a sample of each column.
type survey struct {
	table
	first   int // the index of the first row of answers
	columns []column
}

// choices finds the columns in which people name their choices: several that draw on the same names, or one whose
// cells list them.
func choices(t table) (findings []finding, err error) {
	isForced := t.Options.Layout == "choices" || t.Options.Layout == "ticks"
	if !isForced && (t.width > widestSurvey || t.Counts[number.Word] == 0 || t.Options.Words != "") {
		return nil, nil
	}
	s := survey{table: t, first: t.firstAnswer()}
	if !isForced && t.isUnderHeader(s.first) && t.hasGrade(s.first+1) {
		return nil, nil
	}
	s.columns = only(t.typed(s.first), func(c column) bool { return !t.cols.Names.Has(c.index + 1) })
	chosen, question := s.inColumns()
	var delimiter string
	isTicked := t.Options.Layout == "ticks"
	if chosen == nil || len(chosen) == 1 && s.listingIn(chosen[0]).delimiter != "" { // a lone column may list several in each cell
		var listed listing
		listed, question = s.inOneCell()
		chosen, delimiter, isTicked = nil, listed.delimiter, isTicked || listed.isTicked
		if delimiter != "" {
			chosen = []column{listed.column}
		}
	}
	if chosen == nil && isForced {
		chosen = s.allButNames()
	}
	if len(chosen) == 0 {
		return nil, nil
	}
	cols := indicesOf(chosen)
	for _, c := range s.columns {
		if t.cols.Data.Has(c.index+1) && !slices.Contains(cols, c.index) {
			next := slices.IndexFunc(append(cols, t.width), func(col int) bool { return col > c.index })
			cols = slices.Insert(cols, max(0, next), c.index)
		}
	}
	for i := range s.first - 1 {
		findings = append(findings, t.skip(i))
	}
	if s.first > 0 && t.Options.Header != "no" && (t.Options.Header == "yes" || s.hasHeader(chosen, delimiter)) {
		findings = append(findings, finding{role: names, row: t.Row(s.first - 1).Number, flush: true})
	}
	f := finding{role: data, layout: ChoiceList, cols: cols, fact: message.New("read.choices"), note: question}
	if isTicked {
		f.fact = message.New("read.ticks")
	}
	f.amend = func(r *Roles) {
		r.Ranked, r.Ticked, r.delimiter, r.namesWithComma = true, isTicked, delimiter, s.namesWithDelimiter(chosen[0], delimiter)
	}
	return append(findings, f), nil
}

// place returns the place that a heading such as "Second choice" or "2nd" gives, or 0.
func (c column) place() int {
	_, item := question(c.heading)
	place, choices, others := words.PlaceIn(item)
	if choices == 0 && (others > 0 || !source.HasLetter(item)) {
		return 0
	}
	return place
}

// isHeadedAsChoice reports whether a heading has both a place and a word for a choice, as "Second choice" has.
func (c column) isHeadedAsChoice() bool {
	_, item := question(c.heading)
	place, choices, _ := words.PlaceIn(item)
	return place > 0 && choices > 0
}

// isLinked reports whether two columns draw on the same names, but seldom have the same one in a row.
func isLinked(a, b column) bool {
	if a.variety() > b.variety() {
		a, b = b, a
	}
	shared, same := 0, 0
	for i, cell := range a.cells {
		if cell != "" && !isNoChoice(cell) && !IsIndifferent(cell) && b.counts[cell] > 0 {
			shared++
			if b.cells[i] == cell {
				same++
			}
		}
	}
	return shared > 0 && 5*shared >= a.filled && 4*(same-1) < min(a.filled, b.filled) && same < min(a.filled, b.filled)
}

// inColumns returns the likeliest group of linked columns, in the order of their places. Headings such as "First choice"
// add columns that are too short to be linked. If two groups are as likely, it also returns the question which is meant.
func (s survey) inColumns() (best []column, question message.Message) {
	pool := only(s.columns, func(c column) bool {
		isWords := c.holds == texts && 4*(c.graded+c.places) <= 3*(c.filled-c.numbers)
		return isWords || (c.holds == numeric || c.holds == freeText) && c.isHeadedAsChoice()
	})
	if len(pool) > 2 && pool[0].variety() == pool[0].filled && !pool[0].isHeadedAsChoice() { // people may choose each other
		pool = pool[1:]
	}
	groups := linkedGroups(pool)
	headed := func(group []column) int { return min(2, len(only(group, column.isHeadedAsChoice))) }
	slices.SortStableFunc(groups, func(a, b []column) int { return cmp.Or(headed(b)-headed(a), len(b)-len(a)) })
	if len(groups) > 0 {
		best = groups[0]
	}
	for _, c := range pool {
		place := c.place()
		isTaken := slices.ContainsFunc(best, func(other column) bool { return other.place() == place })
		if place > 0 && !isTaken && (c.isHeadedAsChoice() || len(best) > 0) {
			best = append(best, c)
		}
	}
	if !s.areChoices(best) {
		return nil, question
	}
	if len(groups) > 1 && headed(groups[1]) > 1 {
		return inOrderOfPlaces(best), s.whichOf(indicesOf(best), indicesOf(groups[1]))
	}
	best = inOrderOfPlaces(best)
	return best, s.askStrangers(best)
}

// askStrangers asks about columns that have the words of the choices, but may answer another question: those that start
// a second ranking, and those whose heading says nothing of a choice while the others' do.
func (s survey) askStrangers(group []column) (question message.Message) {
	var rankings [2][]int
	var strangers []column
	seen := map[int]int{}
	for _, c := range group {
		switch place := c.place(); {
		case s.cols.Data.Has(c.index + 1):
		case place == 0 && !words.Choices.Within(c.heading):
			strangers = append(strangers, c)
		case place > 0 && seen[place] < len(rankings):
			rankings[seen[place]] = append(rankings[seen[place]], c.index)
			seen[place]++
		}
	}
	switch {
	case len(rankings[1]) > 1:
		return s.whichOf(rankings[0], rankings[1])
	case len(strangers) == 0 || len(rankings[0]) == 0 || len(rankings[0]) == 1 && len(strangers) > 1:
		return question
	}
	at := vector{grid.Cols, -1, strangers[0].index + 1}
	heading := message.New("line.namedCol", "name", message.Clip(strangers[0].heading))
	return at.mark(message.New("ask.further", "parts", []message.Message{heading})).Asking(at.as("skip"), at.as("data"))
}

// linkedGroups returns the groups of two or more columns that are linked, directly or not.
func linkedGroups(pool []column) (groups [][]column) {
	for pool = slices.Clone(pool); len(pool) > 0; {
		group := []column{pool[0]}
		pool = pool[1:]
		for k := 0; k < len(group); k++ {
			isMate := func(c column) bool { return isLinked(group[k], c) }
			group, pool = append(group, only(pool, isMate)...), slices.DeleteFunc(pool, isMate)
		}
		if len(group) > 1 {
			groups = append(groups, group)
		}
	}
	return groups
}

// areChoices reports whether a group of columns is what the table is about, and not the keys of a list or remarks beside costs.
func (s survey) areChoices(group []column) bool {
	if len(group) == 0 {
		return false
	}
	// Few people name a choice twice, and none is named by a fraction.
	odd := lists.Where(len(group[0].cells), func(i int) bool {
		row := lists.Map(lists.Range(len(group)), func(k int) string { return group[k].cells[i] })
		row = slices.DeleteFunc(row, func(cell string) bool { return isNoChoice(cell) || IsIndifferent(cell) })
		return lists.Distinct(row) < len(row) || group[0].holds == numeric && strings.ContainsAny(strings.Join(row, ""), ".,/-")
	})
	isOdd := 3*len(odd) > len(group[0].cells)
	if group[0].holds == numeric { // under "Choice 1" and "Choice 2" numbers may still be costs
		return len(group) > 1 && !isOdd && (s.goal.Amounts || group[0].variety() < group[0].filled && isLinked(group[0], group[1]))
	}
	rivals := s.rivals()
	isKeys := len(group) == 2 && len(rivals) > 0 && combinations(group...) == len(group[0].cells)
	isFirst := slices.Contains(indicesOf(group), 0) && len(group) < len(only(s.columns, func(c column) bool { return c.holds != empty }))
	return slices.ContainsFunc(group, column.isHeadedAsChoice) || !isOdd && !isKeys && !isFirst && len(rivals) < len(group)
}

// rivals returns the columns of numbers that could be the data instead of any choices.
func (s survey) rivals() []column {
	return only(s.columns, func(c column) bool { return c.holds == numeric && c.variety() > 1 && !c.isCounter() })
}

// inOrderOfPlaces sorts columns by the places in their headings. Those without one take the free places, from left to right.
func inOrderOfPlaces(columns []column) []column {
	slices.SortFunc(columns, func(a, b column) int { return a.index - b.index })
	places := lists.Map(lists.Range(len(columns)), func(k int) int { return columns[k].place() })
	// In any language, headings that have just the numbers from 1 on give the order.
	numbers := lists.Map(lists.Range(len(columns)), func(k int) int { n, _, _ := words.PlaceIn(columns[k].heading); return n })
	if slices.Equal(slices.Sorted(slices.Values(numbers)), lists.Range(len(columns) + 1)[1:]) {
		places = numbers
	}
	for k, free := 0, 1; k < len(places); k++ {
		for places[k] == 0 {
			if !slices.Contains(places, free) {
				places[k] = free
			}
			free++
		}
	}
	order := lists.Range(len(columns))
	slices.SortStableFunc(order, func(a, b int) int { return places[a] - places[b] })
	return lists.Map(order, func(k int) column { return columns[k] })
}

// whichOf asks which of two questions of a form holds the choices.
func (s survey) whichOf(a, b []int) message.Message {
	numbers := func(cols []int) []int { return numbersOf(slices.Sorted(slices.Values(cols))) }
	name := func(cols []int) string { return labelOf(s.headingOver(s.first, cols[0]), cols[0]+1) }
	only := func(kept, other []int) message.Offer {
		return message.Offer{"dataCols": rangesOf(numbers(kept)).String(), "skipCols": rangesOf(numbers(other)).String()}
	}
	m := message.New("ask.whichChoices", "a", name(a), "b", name(b)).Asking(only(a, b), only(b, a))
	m.Cols = numbers(slices.Concat(a, b))
	return m
}

// allButNames returns the columns after one that could name people, without those that a form adds.
func (s survey) allButNames() []column {
	columns := only(s.columns, func(c column) bool { return ofType(numeric, texts)(c) && !words.Remarks.Within(c.heading) })
	if len(columns) < 2 || s.cols.Names != nil || s.Options.Index == "no" {
		return columns
	}
	first, second := columns[0], columns[1]
	if s.Options.Index == "yes" || first.holds != second.holds || first.variety() == first.filled {
		return columns[1:]
	}
	return columns
}

// hasHeader reports whether the row above the answers has headings where they have choices.
func (s survey) hasHeader(chosen []column, delimiter string) bool {
	if slices.ContainsFunc(chosen, column.isHeadedAsChoice) {
		return true
	}
	for _, c := range chosen {
		for _, item := range split(source.Fold(c.heading), delimiter) {
			isChoice := func(other column) bool {
				return slices.ContainsFunc(other.cells, func(cell string) bool { return slices.Contains(split(cell, delimiter), item) })
			}
			if slices.ContainsFunc(chosen, isChoice) || number.Is(item, s.Style) && c.holds == numeric {
				return false
			}
		}
	}
	return true
}

// belowChoices finds the last rows that name no known choice and stand after a gap, or are named like "Total".
func belowChoices(t table) ([]finding, error) {
	first := t.Rows
	for i := t.Rows - 1; i > max(0, t.Rows-grid.MarginRows); i-- {
		isTotal := words.Totals.Has(t.Name(t.Lead(t.Row(i)))) && t.KindAt(i, t.Cols[0]) != number.Word // it has counts, and no choices
		if !isTotal && t.hasChoice(i) && (!t.Row(i).Gap || t.sharesChoice(i)) {
			break
		}
		if isTotal || t.Row(i).Gap {
			first = i
		}
	}
	if first == t.Rows {
		return nil, nil
	}
	return found(t.below(first))
}

func (t table) hasChoice(i int) bool {
	return slices.ContainsFunc(t.Cols, func(col int) bool {
		return strings.Trim(t.TextAt(i, col), t.delimiter+" ") != "" && !isNoChoice(t.TextAt(i, col))
	})
}

// sharesChoice reports whether row i has a choice that one of the first rows has too.
func (t table) sharesChoice(i int) bool {
	of := func(i int) (all []string) {
		for _, col := range t.Cols {
			all = append(all, t.ChoicesAt(i, col)...)
		}
		return all
	}
	own := of(i)
	isShared := func(choice string) bool { return slices.Contains(own, choice) }
	return some(min(i, sampleRows), func(k int) bool { return slices.ContainsFunc(of(k), isShared) })
}

// ChoicesAt returns what row i has chosen in a column: nothing for a blank, a dash, "none" and the like.
func (r *Roles) ChoicesAt(i, col int) []string {
	text := r.TextAt(i, col)
	if isNoChoice(text) {
		return nil
	}
	choices := split(text, r.delimiter)
	for k := 1; k < len(choices); k++ {
		if whole := choices[k-1] + r.delimiter + " " + choices[k]; r.namesWithComma[source.Fold(whole)] {
			choices = slices.Replace(choices, k-1, k+1, whole)
		}
	}
	return choices
}

func isNoChoice(text string) bool {
	if source.HasDigit(text) {
		return false
	}
	isNothing := text == "" || number.IsDash(text) || number.KindOfWord(text) == number.Fault
	return isNothing || len(text) > 1 && words.GradeOf(text) == words.IsNo || words.IsPhrase(text, words.Refusals)
}

// IsIndifferent reports whether a choice is one such as "No preference".
func IsIndifferent(choice string) bool { return words.IsPhrase(choice, words.Indifference) }
