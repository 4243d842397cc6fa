package syntax

import (
	"math/big"
	"slices"
	"strings"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/goal"
	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// This file decides whether the cells of a text are pairs.

// weighPairs returns the delimiter of a text whose cells may well be pairs: most of its numbers are in pairs, and
// either one of these is no single number or they all have the same sum. Otherwise it returns 0 and any note.
func weighPairs(text string, req Request) (delimiter, []message.Message) {
	chosen := req.Options.Comma == "pair"
	switch {
	case req.Goal.Shape == goal.Records || req.Plain || strings.HasPrefix(strings.TrimLeftFunc(sample(text), source.IsSpace), "NFG"):
		return 0, nil
	case req.Goal.Shape == goal.Pairs:
		return likeliestDelimiter(sample(text), req.Options.Comma), nil
	case req.Options.Comma != "" && !chosen:
		return 0, nil
	}
	for _, d := range delimiters {
		switch pairs, strays := d.samplePairs(text); {
		case pairs != nil && chosen:
			return d, nil
		case pairs != nil && (d == ',' || hasConstantSum(pairs)):
			return d.weigh(text, pairs, strays, req.Goal)
		}
	}
	if chosen {
		return ',', nil
	}
	return 0, nil
}

// likeliestDelimiter returns, for a text that should have pairs, the delimiter that leaves the fewest single numbers.
func likeliestDelimiter(head, comma string) (best delimiter) {
	switch comma {
	case "separator":
		return 0
	case "decimal", "thousands":
		return ';'
	}
	fewest := len(head)
	for _, d := range delimiters {
		pairs := slices.Collect(d.findPairs(head))
		found := len(pairs)
		pairs = slices.DeleteFunc(pairs, func(p pair) bool { return p.first == "" })
		singles := found - len(pairs)
		isRare := d != ',' && (pairs == nil || len(pairs) < singles || strings.Contains(head, "["))
		mayBeFractions := d == '/' && !slices.ContainsFunc(pairs, pair.isSigned)
		mayBeOneNumber := slices.ContainsFunc(pairs, func(p pair) bool { return p.isPadded() && head[p.From] != '(' })
		if isRare || comma == "" && (mayBeFractions || mayBeOneNumber) {
			continue
		}
		// In 3,5;1,5 the commas are decimal, unless it is the semicolons that part the cells.
		inner := d == ';' && singles == fewest && (strings.Contains(head, "\t") || areSideBySide(head, pairs))
		if singles < fewest || inner {
			best, fewest = d, singles
		}
	}
	return best
}

// isPadded reports whether a pair's second number starts like 05, as no payoff does.
func (p pair) isPadded() bool { return number.IsPadded(p.second) }

// isSigned reports whether it is negative, as no denominator is.
func (p pair) isSigned() bool { return p.second[0] == '-' }

func areSideBySide(text string, pairs []pair) bool {
	for k := 1; k < len(pairs); k++ {
		if onOneLine(text, pairs[k-1], pairs[k]) {
			return true
		}
	}
	return false
}

func onOneLine(text string, a, b pair) bool { return !strings.ContainsAny(text[a.To:b.From], "\r\n") }

// samplePairs returns the pairs near the start of a text, if they stand side by side and outnumber the single numbers.
// It counts the single numbers that follow a pair on its line, and so are no names.
func (d delimiter) samplePairs(text string) (pairs []pair, strays int) {
	head, singles := sample(text), 0
	if len(head) < len(text) {
		head = strings.TrimRight(head, "0123456789.,-") // the number that was cut
	}
	if strings.IndexByte(head, byte(d)) < 0 && (d != ',' || !strings.Contains(head, ";")) {
		return nil, 0
	}
	for p := range d.findPairs(head) {
		if p.first != "" {
			pairs = append(pairs, p)
			continue
		}
		singles++
		if pairs != nil && onOneLine(text, pairs[len(pairs)-1], p) {
			strays++
		}
		if d != ',' && singles > len(pairs)+grid.MarginRows { // a minus is common, and the rest need not be read
			break
		}
	}
	if len(pairs) < 3 || len(pairs) < singles || !areSideBySide(text, pairs) {
		return nil, 0
	}
	return pairs, strays
}

// weigh is weighPairs for one delimiter, given what samplePairs has found.
func (d delimiter) weigh(text string, pairs []pair, strays int, want goal.Goal) (delimiter, []message.Message) {
	// No fraction is written as 3/-3, and 1,234 is a thousand.
	isSurelyPair := func(p pair) bool {
		return text[p.From] == '(' || p.isSigned() || !number.Is(p.Of(text), number.Undecided) && !number.IsTime(p.Of(text))
	}
	thousands := func(p pair) bool { return d == ',' && number.Is(strings.Trim(p.Of(text), "()"), number.DecimalPoint) }
	note := source.Place(text, pairs[0].Span, message.New("note.maybePairs", "text", message.Clip(pairs[0].Of(text))))
	switch {
	case slices.ContainsFunc(pairs, pair.isPadded):
		return 0, nil
	case slices.ContainsFunc(pairs, isSurelyPair) && !all(pairs, thousands):
		return d, nil
	case d != ',': // fractions and times
		return 0, []message.Message{note.Or("comma", "pair")}
	case hasConstantSum(pairs) && want.Offers[goal.ConstantSum] != "":
		return 0, []message.Message{want.Offer(note, goal.ConstantSum)}
	case hasConstantSum(pairs):
		return d, nil
	}
	areDecimals := strays > 0 || strings.Contains(sample(text), ";") || all(pairs, func(p pair) bool { return p.first == "0" })
	if want.Amounts || areDecimals || all(pairs, thousands) {
		return 0, nil
	}
	return 0, []message.Message{want.Offer(note.Or("comma", "pair"), goal.Pairs)}
}

func all(pairs []pair, holds func(pair) bool) bool {
	return !slices.ContainsFunc(pairs, func(p pair) bool { return !holds(p) })
}

// hasConstantSum reports whether at least four pairs, which are not all alike, have the same sum.
func hasConstantSum(pairs []pair) bool {
	sum := func(p pair) *big.Rat {
		a := exact.NewArray(2)
		a.Append(readPart(p.first, a))
		a.Append(readPart(p.second, a))
		return exact.Add(a.At(0), a.At(1))
	}
	constant := sum(pairs[0])
	return len(pairs) > 3 && !all(pairs, func(p pair) bool { return p.first == pairs[0].first }) &&
		all(pairs, func(p pair) bool { return sum(p).Cmp(constant) == 0 })
}

// hasRowsOfPairs reports whether a row has two pairs and another has one. Pairs in one row or one column are themselves rows.
func hasRowsOfPairs(g *grid.Grid) bool {
	rows, widest := 0, 0
	for i := 0; i < g.Rows && (rows < 2 || widest < 2); i++ {
		row := g.Row(i)
		pairs := len(lists.Where(row.Width, func(k int) bool { return g.IsPair(row.First + k) }))
		rows, widest = rows+min(pairs, 1), max(widest, pairs)
	}
	return rows > 1 && widest > 1
}

// isMostlyPairs reports whether more than a third of the numeric fields are pairs. The others may be names.
func isMostlyPairs(g *grid.Grid) bool {
	balance := 0
	for field := 0; g.Second != nil && field < g.Cells.Len(); field++ {
		if g.IsPair(field) {
			balance += 2
		} else if g.Kind(field) == number.Number {
			balance--
		}
	}
	return balance > 0
}
