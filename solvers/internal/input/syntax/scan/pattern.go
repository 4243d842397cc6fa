package scan

import (
	"strings"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/plain"
)

// A text writes its numbers in few ways, such as "$1,234.50" or 2/3. The lane knows no quote or currency:
// it is shown a field that the slow lane has read, and from then on takes those that differ from it in their digits.

// Patterns holds the ways in which the last numbers were written. The zero value has none.
type Patterns struct {
	list    [8]pattern
	learned int
}

// A pattern is what stands around the digits of a number, what that does to it, and what was seen between them.
type pattern struct {
	prefix, suffix literal
	sign           int64
	shift          int // a power of ten

	point                  byte // the decimal mark, if one was seen
	exponent, slash, mixed bool
	group                  literal
	groups                 int // the most marks of thousands in one number
}

// NoPoint stands for the decimal mark where numbers are only passed over. Any mark then groups thousands.
const NoPoint = 0

// A literal is a text of up to sixteen bytes, as two words and their masks.
type literal struct {
	low, high, lowMask, highMask uint64
	size                         int
}

const (
	longestLiteral = 16
	mostGroups     = 5
	// window is how far a pattern may look ahead of the start of a field.
	window = 128
)

func literalAt(text string, at, size int) literal {
	l := literal{lowMask: 1<<(8*size) - 1, highMask: 1<<(8*max(0, size-8)) - 1, size: size}
	l.low, l.high = load(text, at)&l.lowMask, load(text, at+8)&l.highMask
	return l
}

func (l *literal) isAt(text string, at int) bool {
	return (load(text, at)&l.lowMask^l.low)|(load(text, at+8)&l.highMask^l.high) == 0
}

// Learn takes the pattern of a field that the slow lane has read as a cell, which is its digits times 10^shift.
// It keeps the pattern only if that reads the field whole and as the same cell.
func (ps *Patterns) Learn(text string, field source.Span, point byte, cell exact.Cell, shift int) {
	const digits = "0123456789"
	if showsSign := cell.Word != 0 && cell.Form != plain.Wide; !showsSign || field.From+window > len(text) || field.To-field.From > window/2 {
		return
	}
	text, size := text[field.From:], field.To-field.From
	from, to := strings.IndexAny(text[:size], digits), strings.LastIndexAny(text[:size], digits)+1
	if from < 0 || max(from, size-to) > longestLiteral {
		return
	}
	p := pattern{prefix: literalAt(text, 0, from), suffix: literalAt(text, to, size-to), sign: 1, shift: shift}
	if cell.Word < 0 {
		p.sign = -1
	}
	place := ps.learned
	for k, known := range ps.known() {
		if known.prefix == p.prefix && known.suffix == p.suffix && known.sign == p.sign {
			p, place = known, k
		}
	}
	p.allow(text, from, to, point)
	if own, end := p.read(text); end == size && (own == cell || point == NoPoint) {
		ps.list[place%len(ps.list)], ps.learned = p, max(ps.learned, place+1)
	}
}

func (ps *Patterns) known() []pattern { return ps.list[:min(ps.learned, len(ps.list))] }

// allow admits what stands between the digits in a stretch of text.
func (p *pattern) allow(text string, from, to int, point byte) {
	isFraction := strings.Contains(text[from:to], "/")
	for groups := 0; from < to; from++ {
		size := strings.IndexAny(text[from:], "0123456789")
		switch c := text[from]; {
		case size == 0:
		case isFraction:
			p.slash, p.mixed = true, p.mixed || c == ' '
		case c == point:
			p.point = point
		case c|0x20 == 'e':
			p.exponent = true
		case groups < mostGroups && size <= len("’") && (p.groups == 0 || p.group.isAt(text, from)):
			groups++
			p.group, p.groups = literalAt(text, from, size), max(p.groups, groups)
		}
		from += size
	}
}

// Read returns the number in a field, if that is written in a known way.
func (ps *Patterns) Read(text string, field source.Span) (_ exact.Cell, ok bool) {
	for k := 0; k < len(ps.known()) && field.From < field.To && field.From+window <= len(text); k++ {
		if cell, end := ps.list[k].read(text[field.From:]); field.From+end == field.To {
			return cell, true
		}
	}
	return exact.Cell{}, false
}

// read returns the number that starts a text, and the end of its suffix; or an end of 0.
func (p *pattern) read(text string) (_ exact.Cell, end int) {
	if !p.prefix.isAt(text, 0) {
		return exact.Cell{}, 0
	}
	first := p.prefix.size
	value, at := appendDigits(0, text, first)
	if at <= first {
		return exact.Cell{}, 0
	}
	if p.slash && (text[at] == '/' || p.mixed && text[at] == ' ' && source.IsDigit(text[at+1])) {
		return p.readFraction(value, text, at)
	}
	if p.groups > 0 && at-first <= 3 && text[first] != '0' {
		for left := p.groups; left > 0 && p.group.isAt(text, at) && leadingDigits(load(text, at+p.group.size)) == 3; left-- {
			value, at = value*1000+digitsValue(load(text, at+p.group.size), 3), at+p.group.size+3
		}
	}
	exponent := p.shift
	if p.point != NoPoint && text[at] == p.point && source.IsDigit(text[at+1]) {
		first = at + 1
		value, at = appendDigits(value, text, first)
		if at < 0 {
			return exact.Cell{}, 0
		}
		exponent -= at - first
	}
	if p.exponent && text[at]|0x20 == 'e' {
		power, end := exponentAt(text, at)
		exponent, at = exponent+power, end
	}
	if !p.suffix.isAt(text, at) {
		return exact.Cell{}, 0
	}
	return exact.Scientific(p.sign*int64(value), exponent), at + p.suffix.size
}

// readFraction reads the rest of "p/q", or of "whole p/q", given its first number.
func (p *pattern) readFraction(num uint64, text string, at int) (_ exact.Cell, end int) {
	var whole uint64
	isMixed := text[at] == ' '
	if isMixed {
		w := load(text, at+1)
		whole, num, at = num, digitsValue(w, leadingDigits(w)), at+1+leadingDigits(w)
	}
	w := load(text, at+1)
	den, end := digitsValue(w, leadingDigits(w)), at+1+leadingDigits(w)
	if text[at] != '/' || den == 0 || isMixed && num >= den || (whole|(whole*den+num))>>31 != 0 || p.shift != 0 || !p.suffix.isAt(text, end) {
		return exact.Cell{}, 0
	}
	return exact.ShortFraction(p.sign*int64(whole*den+num), int64(den)), end + p.suffix.size
}

// appendDigits appends up to 24 digits at a place to a value. It returns their end, or -1 if they overflow a word.
func appendDigits(value uint64, text string, at int) (_ uint64, end int) {
	for last := at + 16; ; {
		w := load(text, at)
		n := leadingDigits(w) & 15
		if value >= headroom[n] {
			return 0, -1
		}
		value = value*powersOfTen[n] + digitsValue(w, n)
		if n < 8 || at == last {
			return value, at + n
		}
		at += 8
	}
}

// patterned reads the fields that the scanner's patterns know into words, from index count on, and returns the new count.
//
//go:noinline
func (sc *Scanner) patterned(words []int64, forms []exact.Form, count int) int {
	known, at, column := sc.Patterns.known(), sc.At, sc.Column
	for k := 0; k < len(known) && count < len(words) && at+window <= len(sc.Text); {
		text := sc.Text[at:][:window]
		if text[0] == ' ' {
			at++
			continue
		}
		cell, end := known[k].read(text)
		if end == 0 {
			k++
			continue
		}
		if text[end] != sc.Separator {
			for text[end] == ' ' && end < window-2 {
				end++
			}
			if text[end] == '\r' && text[end+1] == '\n' {
				end++
			}
			if text[end] != sc.Separator && (text[end] != '\n' || column+1 != sc.Width) {
				k++
				continue
			}
		}
		if forms != nil {
			forms[count] = cell.Form
		} else if cell.Form != 0 {
			break
		}
		words[count], count, column, at, k = cell.Word, count+1, column+1, at+end+1, 0
		if text[end] == '\n' {
			column, sc.Rows = 0, sc.Rows+1
		}
	}
	sc.At, sc.Column = at, column
	return count
}
