package input

import (
	"strings"
	"unicode/utf8"

	"saddle/solvers/internal/message"
)

const byteOrderMark = "\uFEFF"

// A span is a stretch of the text, in bytes.
type span struct{ from, to int }

func (s span) of(text string) string { return text[s.from:s.to] }

func (s span) pack() int64 { return int64(s.from)<<32 | int64(s.to) }

func unpack(word int64) span { return span{int(word >> 32), int(word & (1<<32 - 1))} }

// trim returns s without the white space at its ends.
func (s span) trim(text string) span {
	field := s.of(text)
	if n := len(field); n > 0 && isGraphic(field[0]) && isGraphic(field[n-1]) {
		return s
	}
	s.from = s.to - len(strings.TrimLeftFunc(field, isSpace))
	s.to = s.from + len(strings.TrimRightFunc(s.of(text), isSpace))
	return s
}

func isGraphic(c byte) bool { return ' ' < c && c < utf8.RuneSelf }

func isDigit(c byte) bool { return c-'0' <= 9 }

func isOneOf(c byte, set string) bool { return strings.IndexByte(set, c) >= 0 }

func isLineEnd(c byte) bool { return c == '\n' || c == '\r' }

// lineEnd returns where the line that holds at ends.
func lineEnd(text string, at int) int {
	for at < len(text) && !isLineEnd(text[at]) {
		at++
	}
	return at
}

// nextLine returns where the line after the one that holds at starts.
func nextLine(text string, at int) int {
	at = lineEnd(text, at)
	if strings.HasPrefix(text[at:], "\r\n") {
		return at + 2
	}
	return min(at+1, len(text))
}

// place returns m with the line, column and length of a span.
func place(text string, at span, m message.Message) message.Message {
	before := strings.TrimPrefix(text[:at.from], byteOrderMark)
	m.Line = 1 + strings.Count(before, "\n") + strings.Count(before, "\r") - strings.Count(before, "\r\n")
	m.Column = 1 + utf8.RuneCountInString(before[strings.LastIndexAny(before, "\r\n")+1:])
	m.Length = utf8.RuneCountInString(text[at.from:min(at.to, lineEnd(text, at.from))])
	return m
}
