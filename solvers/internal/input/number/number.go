// Package number reads one field: as an exact number in any of the ways that people write one,
// or else as a blank, a mark or a word.
package number

import (
	"math/big"
	"strings"
	"unicode"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/message"
)

// A Kind is what a field holds.
type Kind int

// The kinds of field.
const (
	Number Kind = iota
	Blank
	Mark  // says that a cell is forbidden
	Word  // may be a name
	Fault // a failed number, such as "nan", "3/0" or "5o", which is never a name

	// Kinds is how many there are.
	Kinds
)

// A Style says which of the dot and the comma is the decimal mark. The other may group thousands.
type Style int

// The styles.
const (
	Undecided Style = iota
	DecimalPoint
	DecimalComma
)

// Point returns the decimal mark.
func (s Style) Point() byte {
	if s == DecimalComma {
		return ','
	}
	return '.'
}

// Other returns the style with the other decimal mark.
func (s Style) Other() Style {
	if s == DecimalComma {
		return DecimalPoint
	}
	return DecimalComma
}

// A Value is a field as read.
type Value struct {
	Kind Kind
	// Cell is the number, in the terms of the array that was given to Read.
	Cell   exact.Cell
	Format Format
	// NeedsStyle reports that the style was undecided, and that this field depends on it.
	NeedsStyle bool
}

// Read reads a field that is bare of quotes and markup. A number too long for a word is stored in the array.
func Read(field string, style Style, array *exact.Array) (v Value) {
	if field == "" {
		return Value{Kind: Blank}
	}
	var n numeral
	defect := n.parse(field, style)
	// Money seldom has three decimals, so beside a currency even one dot raises the question.
	if style == Undecided && (strings.Contains(field, ",") || strings.Count(field, ".") > 1 || n.format&Currency != 0) {
		only, ambiguous := Evidence(field)
		v.NeedsStyle = only != Undecided || ambiguous
	}
	switch {
	case defect == none:
		v.Cell, v.Format = n.cell(array), n.format
	case defect != notNumber:
		v.Kind = Fault
	case style != Undecided && source.IsDigit(field[0]) && Is(field, Undecided): // in the other style
		v.Kind = Fault
	default:
		v.Kind = KindOfWord(field)
	}
	return v
}

// Is reports whether a field is a number in the given style, or in either if that is undecided.
func Is(field string, in Style) bool {
	var n numeral
	return n.parse(field, in) == none || in == Undecided && n.parse(field, DecimalComma) == none
}

// Rat returns the number that a field is in a style, or nil.
func Rat(field string, style Style) *big.Rat {
	var n numeral
	if field == "" || n.parse(field, style) != none {
		return nil
	}
	array := exact.NewArray(1)
	array.Append(n.cell(array))
	return array.At(0)
}

// Evidence returns the only style in which a field is a number, if there is just one.
// A field is ambiguous if it is a different number in each.
func Evidence(field string) (only Style, ambiguous bool) {
	if !strings.ContainsAny(field, ".,") {
		return Undecided, false
	}
	var a, b numeral
	point, comma := a.parse(field, DecimalPoint) == none, b.parse(field, DecimalComma) == none
	switch {
	case point && comma:
		return Undecided, a.exponent != b.exponent
	case point:
		return DecimalPoint, false
	case comma:
		return DecimalComma, false
	}
	return Undecided, false
}

// Count reads a whole number that could be a size, or returns -1. A price, say, is not one.
func Count(field string, style Style) int {
	var n numeral
	if n.parse(field, style) != none || n.format != 0 || n.denominator != nil {
		return -1
	}
	if c := n.cell(new(exact.Array)); c.Form == 0 && c.Word >= 0 && c.Word < 1<<31 {
		return int(c.Word)
	}
	return -1
}

// Explain says why a word or a failed number is no number, and what to write instead.
func Explain(field string, style Style, marksAllowed bool) message.Message {
	var n numeral
	defect, text := n.parse(field, style), message.Clip(field)
	switch {
	case defect == tooManyDigits:
		return message.New("number.digits", "text", text, "digits", limit.Digits)
	case defect == badExponent:
		return message.New("number.exponent", "text", text, "exponent", limit.Exponent)
	case defect == zeroDenominator:
		return message.New("number.zeroDenominator", "text", text)
	case IsOverflow(field):
		return message.New("number.overflow", "text", text)
	case IsEllipsis(field):
		return message.New("number.ellipsis")
	case Is(field, Undecided):
		return message.New("number.style", "text", text)
	case suggest(field) != "":
		return message.New("number.typo", "text", text, "guess", message.Clip(suggest(field)))
	}
	m := message.New("number.word", "text", text)
	switch failed := KindOfWord(field) == Fault; {
	case failed && marksAllowed:
		m = message.New("number.missingOrForbidden", "text", text)
	case failed:
		m = message.New("number.missing", "text", text)
	}
	if marksAllowed && !Resembles(field) && len(field) < 32 && !strings.ContainsAny(field, ", ") && !strings.ContainsFunc(field, unicode.IsDigit) {
		return m.Or("forbid", field)
	}
	return m
}
