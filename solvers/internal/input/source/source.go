// Package source finds places in an input's text, and sorts its characters.
package source

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"saddle/solvers/internal/message"
)

// ByteOrderMark may start a text. It counts as no column.
const ByteOrderMark = "\uFEFF"

// A Span is a stretch of the text, in bytes.
type Span struct{ From, To int }

// Between returns the span from one place up to another.
func Between(from, to int) Span { return Span{from, to} }

// Cover returns the shortest span that holds all of some spans.
func Cover(spans []Span) Span {
	all := spans[0]
	for _, s := range spans {
		all = Span{min(all.From, s.From), max(all.To, s.To)}
	}
	return all
}

// Of returns the text of s.
func (s Span) Of(text string) string { return text[s.From:s.To] }

// IsZero reports whether s is the zero Span, which stands for none.
func (s Span) IsZero() bool { return s == Span{} }

// Pack returns s as one word, and Unpack is its inverse.
func (s Span) Pack() int64 { return int64(s.From)<<32 | int64(s.To) }

// Unpack returns the span that Pack made a word of.
func Unpack(word int64) Span { return Span{int(word >> 32), int(word & (1<<32 - 1))} }

// Trim returns s without the white space at its ends.
func (s Span) Trim(text string) Span {
	field := s.Of(text)
	if n := len(field); n > 0 && isGraphic(field[0]) && isGraphic(field[n-1]) {
		return s
	}
	s.From = s.To - len(strings.TrimLeftFunc(field, IsSpace))
	s.To = s.From + len(strings.TrimRightFunc(s.Of(text), IsSpace))
	return s
}

// Place returns m with the line, column and length of a span.
func Place(text string, at Span, m message.Message) message.Message {
	before := strings.TrimPrefix(text[:at.From], ByteOrderMark)
	m.Line = 1 + strings.Count(before, "\n") + strings.Count(before, "\r") - strings.Count(before, "\r\n")
	m.Column = 1 + utf8.RuneCountInString(before[strings.LastIndexAny(before, "\r\n")+1:])
	m.Length = utf8.RuneCountInString(text[at.From:min(at.To, LineEnd(text, at.From))])
	return m
}

// LineEnd returns where the line that holds a place ends.
func LineEnd(text string, at int) int {
	for at < len(text) && (text[at] > '\r' || !IsLineEnd(text[at])) {
		at++
	}
	return at
}

// NextLine returns where the line after the one that holds a place starts.
func NextLine(text string, at int) int {
	at = LineEnd(text, at)
	if strings.HasPrefix(text[at:], "\r\n") {
		return at + 2
	}
	return min(at+1, len(text))
}

// Lines returns the lines of a text that are not empty.
func Lines(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == '\n' || r == '\r' })
}

func isGraphic(c byte) bool { return ' ' < c && c < utf8.RuneSelf }

// IsDigit reports whether c is one of 0 to 9.
func IsDigit(c byte) bool { return c-'0' <= 9 }

// IsOneOf reports whether c is in a set.
func IsOneOf(c byte, set string) bool { return strings.IndexByte(set, c) >= 0 }

// IsLineEnd reports whether c is a line feed or a carriage return.
func IsLineEnd(c byte) bool { return c == '\n' || c == '\r' }

// IsSpace reports whether r is white space, or has no width.
func IsSpace(r rune) bool {
	return unicode.IsSpace(r) || r == '\uFEFF' || '\u200B' <= r && r <= '\u200F' || r == '\u2060'
}

// HasLetter reports whether a text has a letter of any script.
func HasLetter(text string) bool {
	for _, r := range text {
		if r >= 'A' && unicode.IsLetter(r) {
			return true
		}
	}
	return false
}

// HasDigit reports whether a text has one of 0 to 9.
func HasDigit(text string) bool {
	for k := range len(text) {
		if text[k]-'0' <= 9 {
			return true
		}
	}
	return false
}
