package roles

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"saddle/solvers/internal/input/audit"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/input/words"
	"saddle/solvers/internal/message"
)

// This file finds the choices that a form has joined in one cell, and tells a ranking from ticked boxes.

// A listing is a column whose cells list names.
type listing struct {
	column
	// delimiter is what parts the names. It is "" for a column that lists none.
	delimiter string
	// isRanked reports that two names come in both orders. agreeing counts how often two come again in the same order.
	isRanked bool
	agreeing int
	isTicked bool
}

// split returns the choices in a cell, which a delimiter parts unless that is "".
func split(cell, delimiter string) []string {
	parts := []string{cell}
	if delimiter != "" {
		parts = strings.Split(cell, delimiter)
	}
	for k, part := range parts {
		parts[k] = strings.TrimSpace(part)
	}
	return slices.DeleteFunc(parts, func(part string) bool { return part == "" })
}

// listingIn returns a column as a listing. Its names must come again, and in other places, as the halves of "Lee, Ann" do not.
func (s survey) listingIn(c column) listing {
	cells := c.cells
	if top := source.Fold(c.heading); s.Head == nil && strings.ContainsAny(top, ";,>") { // the first row may be no header
		cells = append([]string{top}, cells...)
	}
	for _, delimiter := range []string{";", ",", ">"} {
		l := listing{column: c, delimiter: delimiter}
		places, counts, before := map[string]int{}, map[string]int{}, map[[2]string]bool{}
		joined, moved, all := 0, 0, 0
		for _, cell := range cells {
			items := split(cell, delimiter)
			if strings.Contains(cell, delimiter) {
				joined++
			}
			for k, item := range items[:min(len(items), smallSample)] {
				if counts[item] > 0 && places[item] != k {
					moved++
				}
				places[item], all = k, all+1
				counts[item]++
				for _, earlier := range items[:k] {
					l.isRanked = l.isRanked || before[[2]string{item, earlier}]
					if before[[2]string{earlier, item}] {
						l.agreeing++
					}
					before[[2]string{earlier, item}] = true
				}
			}
		}
		namesRecur := 5*joined >= c.filled && moved > 0 && 4*len(counts) <= 3*all
		if joined > 0 && (namesRecur || words.Choices.Within(c.heading)) {
			return l
		}
	}
	return listing{}
}

// inOneCell returns the likeliest column that lists choices. A ranking shows itself by its order, and ticks keep the
// form's order in every row. It asks where too few rows tell which it is, and where two columns are as likely.
func (s survey) inOneCell() (best listing, question message.Message) {
	var all []listing
	for _, c := range only(s.columns, ofType(texts, freeText)) {
		if l := s.listingIn(c); l.delimiter != "" {
			all = append(all, l)
		}
	}
	likelihood := func(l listing) int {
		return 2*oneIf(l.isRanked) + oneIf(words.Choices.Within(l.heading)) + 4*oneIf(s.cols.Data.Has(l.index+1))
	}
	slices.SortStableFunc(all, func(a, b listing) int { return likelihood(b) - likelihood(a) })
	isForm := slices.ContainsFunc(s.columns, ofType(timestamps, addresses))
	if len(all) == 0 {
		return listing{}, question
	}
	best = all[0]
	isWeak := likelihood(best) < 2 && s.Options.Layout == ""
	if rivals := len(s.rivals()); rivals > 1 && isWeak || rivals > 2 && !isForm { // it is a remark beside a table of numbers
		return listing{}, question
	}
	// Were it a ranking, a pair would keep its order each time with a chance of about a half.
	chance, isAnnounced := math.Pow(0.5, float64(best.agreeing)), words.Choices.Within(best.heading)
	switch {
	case len(all) > 1 && likelihood(all[1]) == likelihood(best):
		question = s.whichOf([]int{best.index}, []int{all[1].index})
	case best.isRanked || s.Options.Layout != "" || isAnnounced && chance > audit.Noteworthy:
		return best, question
	case chance < audit.Unlikely && !isAnnounced:
		best.isTicked = true
		question = message.New("note.ticks").Or("layout", "choices")
	default:
		question = message.New("ask.ticks", "name", labelOf(best.heading, best.index+1))
		question = question.Asking(message.Offer{"layout": "ticks"}, message.Offer{"layout": "choices"})
		question.Cols = []int{best.index + 1}
	}
	return best, question
}

// namesWithDelimiter returns the names that hold a comma themselves, as "Art, craft and design" does. Their halves never
// come apart, and either change places together or read as one phrase.
func (s survey) namesWithDelimiter(c column, delimiter string) map[string]bool {
	if delimiter != "," {
		return nil
	}
	counts, pairs := map[string]int{}, map[[2]string]int{}
	for i := max(0, s.first-1); i < s.first+len(c.cells); i++ {
		items := split(s.TextAt(i, c.index), delimiter)
		for k, item := range items {
			counts[item]++
			if k > 0 {
				pairs[[2]string{items[k-1], item}]++
			}
		}
	}
	wholes, isRanked := map[string]bool{}, s.listingIn(c).isRanked
	for pair, n := range pairs {
		isPhrase := unicode.IsUpper([]rune(pair[0])[0]) && unicode.IsLower([]rune(pair[1])[0])
		if n == max(counts[pair[0]], counts[pair[1]]) && (isPhrase || isRanked && n > 3 || n > 8) {
			wholes[source.Fold(pair[0]+delimiter+pair[1])] = true
		}
	}
	return wholes
}
