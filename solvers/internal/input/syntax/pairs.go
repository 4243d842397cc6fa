package syntax

import (
	"iter"
	"math/big"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/goal"
	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// A table of pairs is read in any syntax by masking each pair with a plain number of the same length.
// The syntax then sees an ordinary table, every place stays where it was, and the builder looks under the mask.

// A pair is two numbers in a text, as in 7,-7 or (3; 1).
type pair struct {
	source.Span
	first, second string
}

// findPairs yields the pairs of a text, and with an empty pair each number that is in none.
func findPairs(text string) iter.Seq[pair] {
	return func(yield func(pair) bool) {
		depth := 0 // of square brackets, in which a pair is a row unless two more are around it
		for at := 0; at < len(text); {
			p, c := pair{}, text[at]
			if c == '(' || c == '[' && depth > 1 {
				p = enclosedPair(text, at)
			} else if end := numberEnd(text, at, false); end > at {
				p = barePair(text, at, end)
				p.To = max(p.To, end)
			}
			if p.To == 0 {
				depth += strings.Count(text[at:at+1], "[") - strings.Count(text[at:at+1], "]")
				at = wordEnd(text, at)
				continue
			}
			if !yield(p) {
				return
			}
			at = p.To
		}
	}
}

// wordEnd passes over a character, or over a word with any digits in it.
func wordEnd(text string, at int) int {
	r, size := utf8.DecodeRuneInString(text[at:])
	for at += size; unicode.IsLetter(r) && at < len(text) && source.IsDigit(text[at]); {
		at++
	}
	return at
}

// numberEnd returns the end of what may be a number at a place, or that place.
func numberEnd(text string, at int, commas bool) int {
	unsigned, _ := number.CutSign(text[at:])
	start := len(text) - len(unsigned)
	end := start
	for end < len(text) && (source.IsDigit(text[end]) || source.IsOneOf(text[end], "./%:") || commas && text[end] == ',') {
		end++
	}
	if !source.HasDigit(text[start:end]) {
		return at
	}
	return end
}

// enclosedPair returns the pair in the brackets that open at a place, if they hold one.
func enclosedPair(text string, at int) pair {
	for _, between := range []byte(";,") {
		from := skipSpaces(text, at+1)
		middle := numberEnd(text, from, between == ';')
		mark := skipSpaces(text, middle)
		if mark == len(text) || text[mark] != between {
			continue
		}
		start := skipSpaces(text, mark+1)
		end := numberEnd(text, start, between == ';')
		if closing := skipSpaces(text, end); closing < len(text) && source.IsOneOf(text[closing], ")]") {
			return checked(pair{source.Between(at, closing+1), text[from:middle], text[start:end]})
		}
	}
	return pair{}
}

// barePair returns the pair that the number between two places starts, unless the two are part of a longer list.
func barePair(text string, at, middle int) pair {
	if middle == len(text) || text[middle] != ',' {
		return pair{}
	}
	start := middle + 1
	tight := !strings.HasPrefix(text[start:], " ")
	if !tight {
		start++
	}
	end := numberEnd(text, start, false)
	before, after := " "+text[max(0, at-8):at], text[end:min(len(text), end+8)]+"\n"
	outerBefore, outerAfter := strings.TrimRight("\n"+before, " "), strings.TrimLeft(after, " ")
	opened := source.IsOneOf(outerBefore[len(outerBefore)-1], "[{(") && source.IsOneOf(outerAfter[0], ",)}]")
	listed := strings.HasSuffix(before, ",") || after[0] == ',' && after[1] > ' '
	if !tight {
		listed = strings.HasSuffix(outerBefore, ",") || outerAfter[0] == ','
	}
	if opened || listed {
		return pair{}
	}
	return checked(pair{source.Between(at, end), text[at:middle], text[start:end]})
}

func checked(p pair) pair {
	if !number.Is(p.first, number.Undecided) || !number.Is(p.second, number.Undecided) {
		return pair{}
	}
	return p
}

// splitPair returns the two numbers of a field that is just a pair.
func splitPair(field string) (first, second string, ok bool) {
	if field == "" {
		return "", "", false
	}
	p := barePair(field, 0, numberEnd(field, 0, false))
	if source.IsOneOf(field[0], "([") {
		p = enclosedPair(field, 0)
	}
	return p.first, p.second, p.To == len(field)
}

// IsPair reports whether a field is two numbers.
func IsPair(field string) bool {
	_, _, ok := splitPair(field)
	return ok
}

// splitPoint is splitPair that also takes a point in well-known text, and drops its height.
func splitPoint(field string) (x, y string, ok bool) {
	name, inside, _ := strings.Cut(strings.TrimSuffix(field, ")"), "(")
	if parts := strings.Fields(inside); len(parts) >= 2 && strings.HasSuffix(strings.TrimRight(strings.ToUpper(name), " ZM"), "POINT") {
		return parts[0], parts[1], number.Is(parts[0], number.DecimalPoint) && number.Is(parts[1], number.DecimalPoint)
	}
	return splitPair(field)
}

// readPart reads one number of a pair.
func readPart(text string, array *exact.Array) exact.Cell {
	if strings.Contains(text, ",") && number.Is(text, number.DecimalComma) || !number.Is(text, number.DecimalPoint) {
		return number.Read(text, number.DecimalComma, array).Cell
	}
	return number.Read(text, number.DecimalPoint, array).Cell
}

func maskPairs(text string) string {
	masked := []byte(text)
	for p := range findPairs(text) {
		if p.first != "" {
			copy(masked[p.From:p.To], "+"+strings.Repeat("0", p.To-p.From)) // the plus keeps it out of the fast lane
		}
	}
	return string(masked)
}

// weighPairs reports whether the cells of a text may well be pairs: most of its numbers are in pairs, and
// either one of these is no single number or they all have the same sum. Otherwise it returns any doubt.
func weighPairs(text string, req Request) (likely bool, doubts []message.Message) {
	if req.Goal.Shape != goal.Matrix || req.Options.Comma != "" || strings.HasPrefix(strings.TrimSpace(sample(text)), "NFG") {
		return req.Goal.Shape == goal.Matrix && req.Options.Comma == "pair", nil
	}
	var pairs []pair
	singles, sideBySide := 0, false
	head := sample(text)
	if len(head) < len(text) {
		head = strings.TrimRight(head, "0123456789.,-") // the number that was cut
	}
	if !strings.ContainsAny(head, ",;") {
		return false, nil
	}
	for p := range findPairs(head) {
		if p.first == "" {
			singles++
			continue
		}
		sideBySide = sideBySide || pairs != nil && !strings.ContainsAny(text[pairs[len(pairs)-1].To:p.From], "\r\n")
		pairs = append(pairs, p)
	}
	if len(pairs) < 3 || len(pairs) < singles || !sideBySide {
		return false, nil
	}
	plain := func(p pair) bool { return text[p.From] == '(' || !number.Is(p.Of(text), number.Undecided) }
	// No payoff is written as 05, and 1,234 is a thousand.
	decimal := func(p pair) bool { return len(p.second) > 1 && p.second[0] == '0' && source.IsDigit(p.second[1]) }
	thousands := func(p pair) bool { return number.Is(strings.Trim(p.Of(text), "()"), number.DecimalPoint) }
	doubt := source.Place(text, pairs[0].Span, message.New("doubt.maybePairs", "text", message.Clip(pairs[0].Of(text))))
	switch elsewhere := req.Goal.Offers[goal.Pairs] != ""; {
	case slices.ContainsFunc(pairs, decimal):
	case slices.ContainsFunc(pairs, plain) && !all(pairs, thousands):
		return true, nil
	case hasConstantSum(pairs) && elsewhere:
		return false, []message.Message{req.Goal.Offer(doubt, goal.Pairs)}
	case hasConstantSum(pairs):
		return true, nil
	case !elsewhere && singles == 0 && !strings.Contains(head, ";") && !all(pairs, thousands) && !all(pairs, func(p pair) bool { return p.first == "0" }):
		return false, []message.Message{doubt.Or("comma", "pair")}
	}
	return false, nil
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
