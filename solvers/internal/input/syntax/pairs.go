package syntax

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
)

// A table of pairs is read in any syntax by masking each pair with a plain number of the same length.
// The syntax then sees an ordinary table, every place stays where it was, and the builder looks under the mask.

// A pair is two numbers in a text, as in 7,-7 or (3; 1).
type pair struct {
	source.Span
	first, second string
}

// A delimiter is what stands between the numbers of a pair that has no brackets.
type delimiter byte

// delimiters lists them all. Any but the comma is too common in other uses to be believed without a constant sum.
var delimiters = []delimiter{',', ';', '/', ':', '|', '-'}

// findPairs yields the pairs of a text, and with an empty pair each number that is in none.
func (d delimiter) findPairs(text string) iter.Seq[pair] {
	return func(yield func(pair) bool) {
		depth := 0 // of square brackets, in just one of which a pair is a row
		for at := 0; at < len(text); {
			p, c := pair{}, text[at]
			if c == '(' || c == '[' && depth != 1 {
				p = enclosedPair(text, at)
			} else if end := d.numberEnd(text, at); end > at {
				p = d.barePair(text, at, end)
				p.From, p.To = at, max(p.To, end)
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
func (d delimiter) numberEnd(text string, at int) int {
	unsigned, _ := number.CutSign(text[at:])
	start := len(text) - len(unsigned)
	end := start
	for end < len(text) && text[end] != byte(d) && (source.IsDigit(text[end]) || source.IsOneOf(text[end], "./%:") || d == ';' && text[end] == ',') {
		end++
	}
	if !source.HasDigit(text[start:end]) {
		return at
	}
	if end+1 < len(text) && text[end]|' ' == 'e' { // an exponent
		digits, _ := number.CutSign(text[end+1:])
		if rest := strings.TrimLeft(digits, "0123456789"); len(rest) < len(digits) {
			return len(text) - len(rest)
		}
	}
	return end
}

// enclosedPair returns the pair in the brackets that open at a place, if they hold one.
func enclosedPair(text string, at int) pair {
	for _, d := range []delimiter{';', ',', ' '} {
		from := skipSpaces(text, at+1)
		middle := d.numberEnd(text, from)
		mark := skipSpaces(text, middle)
		if d == ' ' {
			mark = middle
		}
		if mark == len(text) || text[mark] != byte(d) {
			continue
		}
		start := skipSpaces(text, mark+1)
		end := d.numberEnd(text, start)
		if closing := skipSpaces(text, end); closing < len(text) && source.IsOneOf(text[closing], ")]") {
			return checked(pair{source.Between(at, closing+1), text[from:middle], text[start:end]})
		}
	}
	return pair{}
}

// barePair returns the pair that the number between two places starts, unless the two are part of a longer list.
func (d delimiter) barePair(text string, at, middle int) pair {
	if next := skipSpaces(text, middle); next == len(text) || text[next] != byte(d) {
		return pair{}
	}
	mark, start := string(rune(d)), middle
	switch rest := text[middle:]; {
	case strings.HasPrefix(rest, " "+mark+" "):
		start += 3
	case strings.HasPrefix(rest, mark+" "):
		start += 2
	case strings.HasPrefix(rest, mark):
		start++
	default:
		return pair{}
	}
	end := d.numberEnd(text, start)
	before, after := " "+text[max(0, at-8):at], text[end:min(len(text), end+8)]+"\n"
	outerBefore, outerAfter := strings.TrimRight("\n"+before, " "), strings.TrimLeft(after, " ")
	opened := source.IsOneOf(outerBefore[len(outerBefore)-1], "[{(") && source.IsOneOf(outerAfter[0], ",)}]")
	listed := strings.HasSuffix(before, mark) || after[0] == byte(d) && after[1] > ' '
	if start > middle+1 {
		listed = strings.HasSuffix(outerBefore, mark) || outerAfter[0] == byte(d)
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
func (d delimiter) splitPair(field string) (first, second string, ok bool) {
	if field == "" {
		return "", "", false
	}
	p := d.barePair(field, 0, d.numberEnd(field, 0))
	if source.IsOneOf(field[0], "([") {
		p = enclosedPair(field, 0)
	}
	return p.first, p.second, p.To == len(field)
}

// splitCell is splitPair for a cell among pairs, whose numbers may have any form, as in ($5, \frac{1}{2}).
func (d delimiter) splitCell(field string) (first, second string, ok bool) {
	first, second, ok = d.splitPair(field)
	if ok {
		return first, second, true
	}
	if strings.HasPrefix(field, "(") && strings.HasSuffix(field, ")") {
		field = field[1 : len(field)-1]
	}
	first, second, _ = strings.Cut(field, string(rune(d)))
	p := checked(pair{first: barePart(first), second: barePart(second)})
	return p.first, p.second, p.first != ""
}

// barePart returns one number of a pair without the markup of a best reply, of which source.Bare may have left a half.
func barePart(part string) string {
	part = strings.Trim(strings.TrimPrefix(strings.TrimPrefix(part, `\,`), `\ `), " *^")
	if number.Is(part, number.Undecided) {
		return part
	}
	return source.Bare(strings.TrimRight(part, "}") + "}"[:min(1, strings.Count(part, "{"))])
}

// IsPair reports whether a field is two numbers.
func IsPair(field string) bool {
	return slices.ContainsFunc(delimiters, func(d delimiter) bool {
		_, _, ok := d.splitPair(field)
		return ok
	})
}

// splitPoint is splitPair that also takes a point in well-known text, and drops its height.
func splitPoint(field string) (x, y string, ok bool) {
	name, inside, _ := strings.Cut(strings.TrimSuffix(field, ")"), "(")
	if parts := strings.Fields(inside); len(parts) >= 2 && strings.HasSuffix(strings.TrimRight(strings.ToUpper(name), " ZM"), "POINT") {
		return parts[0], parts[1], number.Is(parts[0], number.DecimalPoint) && number.Is(parts[1], number.DecimalPoint)
	}
	return delimiter(',').splitPair(field)
}

// readPart reads one number of a pair.
func readPart(text string, array *exact.Array) exact.Cell {
	if strings.Contains(text, ",") && number.Is(text, number.DecimalComma) || !number.Is(text, number.DecimalPoint) {
		return number.Read(text, number.DecimalComma, array).Cell
	}
	return number.Read(text, number.DecimalPoint, array).Cell
}

func (d delimiter) maskPairs(text string) string {
	masked := []byte(text)
	for p := range d.findPairs(text) {
		if p.first != "" {
			copy(masked[p.From:p.To], "+"+strings.Repeat("0", p.To-p.From)) // the plus keeps it out of the fast lane
			if strings.HasPrefix(text[p.To-1:], ")(") {
				masked[p.To-1] = ' '
			}
		}
	}
	return string(masked)
}
