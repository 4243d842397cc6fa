package input

import (
	"strings"
	"unicode/utf8"

	"saddle/solvers/internal/message"
)

// A token is a piece of a program's literal. Its class is its own character for punctuation.
type token struct {
	span
	class byte
}

// The classes of token beside punctuation.
const (
	atom      = 'a' // a number, a name or a quoted string
	opening   = '('
	closing   = ')'
	lineBreak = '\n'
	endOfText = 0
)

// nextToken returns the token that starts at or after a place, passing over spaces and comments.
func nextToken(s *sheet, at int) token {
	text := s.text
	for at < len(text) {
		r, size := utf8.DecodeRuneInString(text[at:])
		here := span{at, at + size}
		switch rest := text[at:]; {
		case isDigit(rest[0]):
			return token{span{at, atomEnd(text, at)}, atom}
		case r == '\n' || r == '\r':
			return token{here, lineBreak}
		case isSpace(r):
			at += size
		case r == '[' || r == '{' || r == '(':
			return token{here, opening}
		case r == ']' || r == '}' || r == ')':
			return token{here, closing}
		case r == ',' || r == ';':
			return token{here, byte(r)}
		case r == ':' || r == '=':
			return token{here, '='}
		case strings.HasPrefix(rest, "<-"):
			return token{span{at, at + 2}, '='}
		case r == '%' || r == '#' && !isSpreadsheetError(text[at:atomEnd(text, at)]) || strings.HasPrefix(rest, "//") || strings.HasPrefix(rest, "```"):
			at = lineEnd(text, at)
		case strings.HasPrefix(rest, "/*"):
			_, after, closed := strings.Cut(rest[2:], "*/")
			if !closed {
				s.fail(span{at, at + 2}, message.New("text.unclosed", "text", "/*"))
			}
			at = len(text) - len(after)
		case strings.HasPrefix(rest, "...") && continues(text, at+3):
			at = nextLine(text, at)
		case r == '"' || r == '\'' && (at == 0 || !isOneOf(text[at-1], "])}")):
			return token{span{at, stringEnd(s, at)}, atom}
		default:
			return token{span{at, atomEnd(text, at)}, atom}
		}
	}
	return token{span{at, at}, endOfText}
}

// continues reports whether dots that end at a place join their line to the next, as in MATLAB.
// Before a row in brackets they stand for rows that NumPy left out.
func continues(text string, at int) bool {
	if at = skipSpaces(text, at); at == len(text) || !isLineEnd(text[at]) {
		return false
	}
	at = skipSpaces(text, nextLine(text, at))
	return at < len(text) && text[at] != '['
}

func atomEnd(text string, at int) int {
	for first := true; at < len(text); first = false {
		r, size := rune(text[at]), 1
		if r >= utf8.RuneSelf {
			r, size = utf8.DecodeRuneInString(text[at:])
		}
		if !first && !isDigit(text[at]) && (isSpace(r) || strings.ContainsRune("[]{}(),;:=<", r)) {
			break
		}
		at += size
	}
	return at
}

func stringEnd(s *sheet, at int) int {
	for end := at + 1; end < len(s.text) && !isLineEnd(s.text[end]); end++ {
		switch s.text[end] {
		case '\\':
			end++
		case s.text[at]:
			return end + 1
		}
	}
	s.fail(span{at, at + 1}, message.New("text.quote"))
	return len(s.text)
}

// casts wrap a single number in a program's output, as in np.float64(1.5).
const casts vocabulary = " float int decimal np.float64 np.float32 np.int64 np.int32 "

// value looks at the atom t and what follows it. It returns the span of the value without a cast
// or a type's suffix, and the place after it all.
func value(text string, t span) (inner span, end int) {
	if cast, negative := cutSign(t.of(text)); t.to < len(text) && text[t.to] == '(' && casts.has(cast) {
		if length := strings.IndexByte(sample(text[t.to:]), ')'); length > 0 {
			inner = span{t.to + 1, t.to + length}.trim(text)
			if !negative || kindOfWord(bare(inner.of(text))) == mark { // a mark needs no sign
				return inner, t.to + length + 1
			}
		}
	}
	if field := t.of(text); !isDigit(field[len(field)-1]) {
		if digits := strings.TrimRight(field, "fFlLuU"); digits != field && !strings.HasSuffix(field, "l") && isNumber(digits, decimalPoint) {
			return span{t.from, t.from + len(digits)}, t.to
		}
	}
	// The dimensions in a declaration such as "int a[3][3] =" are part of the name.
	end = t.to
	for end < len(text) && text[end] == '[' && skipArgument(text[:min(len(text), end+16)], end, '[', ']') > end {
		end = skipArgument(text, end, '[', ']')
	}
	if end > t.to && !strings.ContainsAny(text[t.to:end], ", ") {
		return t, end
	}
	return t, t.to
}
