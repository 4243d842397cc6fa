package input

import (
	"math/big"
	"strings"
	"unicode/utf8"

	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/shape"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/input/words"
	"saddle/solvers/internal/message"
)

// An amountList is a text with a name and its amounts on each line, in an option or after the data.
type amountList struct {
	text string
	// fail returns the error about a line of it, or about the whole for the zero Span.
	fail func(at source.Span, m message.Message) error
}

// An entry is one line of an amountList. Without a name it stands for all the rest.
type entry struct {
	name string
	shape.Amount
	qualifier qualifier
	at        source.Span
	// heading is that of the names, if the list is a table that has one.
	heading string
	// traits holds the other columns of a table, each with this line's value alone.
	traits []shape.Trait
}

// entries reads the list, given the names that it may be about.
func (l amountList) entries(known nameSet, style number.Style) (entries []entry, err error) {
	var heading source.Span
	for at, headings := 0, 0; at < len(l.text); at = source.NextLine(l.text, at) {
		span := source.Between(at, source.LineEnd(l.text, at))
		line := strings.TrimFunc(span.Of(l.text), func(r rune) bool { return source.IsSpace(r) || strings.ContainsRune(",;|", r) })
		if strings.Trim(line, "-=:| ") == "" || strings.HasPrefix(line, "# ") {
			continue
		}
		e, ok := readEntry(tidyAmount(line), known, style)
		e.at = span
		if !ok {
			first := line[:strings.IndexAny(line+",", ",;|\t")]
			if entries == nil && headings < 2 && !source.HasDigit(line[len(first):]) && !known.has(source.Bare(first)) {
				heading, headings = span, headings+1
				continue
			}
			return nil, l.fail(span, message.New("amount.line", "text", message.Clip(line)))
		}
		if e.qualifier == atLeast && e.Least.Sign() == 0 {
			return nil, l.fail(span, message.New("amount.noMost", "text", message.Clip(line)))
		}
		if e.qualifier == exactly && e.Least.Sign() == 0 {
			e.Least = e.Most
		}
		if why, ok := e.Check(); !ok {
			return nil, l.fail(span, why)
		}
		if entries == nil || !words.Totals.Has(e.name) || known.has(e.name) {
			entries = append(entries, e)
		}
	}
	if entries == nil {
		return nil, l.fail(heading, message.New("amount.line", "text", message.Clip(strings.TrimSpace(l.text))))
	}
	return entries, nil
}

// readEntry reads a line from its end, since a name may hold anything. Where two readings are open, a known name decides.
func readEntry(line string, known nameSet, style number.Style) (e entry, ok bool) {
	// "2,5" and "2 500" are about the row or column named 2, if there is one. Otherwise they are an amount alone.
	at := strings.IndexAny(line, ",\t :")
	isRange := strings.ContainsAny(line, "-–") && !strings.ContainsAny(line, ",\t")
	if at < 0 || !known.has(line[:at]) || isRange {
		e.Amount, ok = readAmount(line, style, at < 0)
		if ok {
			return e, true
		}
	}
	for _, separator := range []string{"\t", ";", "|", ",", ":", "=", " ", "-", "–", "—"} {
		name, last := cutLast(line, separator)
		e.Amount, ok = readAmount(last, style, true)
		if !ok || name == "" {
			continue
		}
		if separator == " " && !known.has(source.Bare(name)) {
			name, e.qualifier = cutQualifier(name)
		}
		e.name = source.Unescape(source.Bare(name))
		if separator == "-" && !known.has(e.name) { // the dash may be part of a name, or a minus
			continue
		}
		// The name may still end with the least, as in "Dock,2,5", or with a blank for it.
		shorter, before := cutLast(name, separator)
		shorter = source.Unescape(source.Bare(shorter))
		least, isAmount := readAmount(before, style, true)
		if shorter != "" && !known.has(e.name) && e.Least.Sign() == 0 && (separator != " " || known.has(shorter)) {
			if isAmount {
				e.name, e.Least = shorter, least.Most
			} else if before == "" {
				e.name = shorter
			}
		}
		return e, true
	}
	return e, false
}

// cutLast returns a text without its last field, and that field without its quotes.
func cutLast(text, separator string) (before, last string) {
	at := max(0, strings.LastIndex(text, separator))
	if quote := strings.LastIndex(strings.TrimSuffix(text, `"`), separator+`"`); strings.HasSuffix(text, `"`) && quote >= 0 {
		at = quote
	}
	return strings.TrimSpace(text[:at]), source.Bare(strings.TrimSpace(strings.TrimPrefix(text[at:], separator)))
}

// readAmount reads a number or a range. If either is set, the decimal mark may be the other one too.
func readAmount(text string, style number.Style, either bool) (a shape.Amount, ok bool) {
	read := func(text string) *big.Rat {
		text = strings.TrimSpace(text)
		x := number.Rat(text, style)
		if x == nil && either {
			x = number.Rat(text, style.Other())
		}
		return x
	}
	a = shape.Amount{Least: new(big.Rat), Most: read(text)}
	if at := strings.IndexAny(text, "-–—−…"); a.Most == nil && at > 0 {
		_, size := utf8.DecodeRuneInString(text[at:])
		a = shape.Amount{Least: read(text[:at]), Most: read(text[at+size:])}
	}
	return a, a.Least != nil && a.Most != nil
}
