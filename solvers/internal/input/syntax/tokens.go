package syntax

import (
	"strings"
	"unicode/utf8"

	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/message"
)

// A token is a piece of a program's literal. Its class is its own character for punctuation.
type token struct {
	source.Span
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
func nextToken(s *builder, at int) token {
	text := s.Text
	for at < len(text) {
		r, size := utf8.DecodeRuneInString(text[at:])
		here := source.Between(at, at+size)
		switch rest := text[at:]; {
		case source.IsDigit(rest[0]):
			return token{source.Between(at, atomEnd(text, at)), atom}
		case r == '\n' || r == '\r':
			return token{here, lineBreak}
		case source.IsSpace(r):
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
			return token{source.Between(at, at+2), '='}
		case r == '%' || r == '#' && !number.IsSpreadsheetError(text[at:atomEnd(text, at)]) ||
			strings.HasPrefix(rest, "//") || strings.HasPrefix(rest, "```"):
			at = source.LineEnd(text, at)
		case strings.HasPrefix(rest, "/*"):
			_, after, closed := strings.Cut(rest[2:], "*/")
			if !closed {
				s.fail(source.Between(at, at+2), message.New("text.unclosed", "text", "/*"))
			}
			at = len(text) - len(after)
		case strings.HasPrefix(rest, "...") && isPrompt(text, at):
			at += len("...:")
		case strings.HasPrefix(rest, "...") && continues(text, at+3):
			at = source.NextLine(text, at)
		case r == '"' || r == '\'' && (at == 0 || !source.IsOneOf(text[at-1], "])}")):
			return token{source.Between(at, stringEnd(s, at)), atom}
		default:
			return token{source.Between(at, atomEnd(text, at)), atom}
		}
	}
	return token{source.Between(at, at), endOfText}
}

// isPrompt reports whether the dots at a place are how Python and IPython ask for one more line.
func isPrompt(text string, at int) bool {
	before, after := strings.TrimRight(text[:at], " "), skipSpaces(text, at+3)
	return before != "" && source.IsLineEnd(before[len(before)-1]) && after < len(text) &&
		(text[at+3] == ':' || after > at+3 && source.IsOneOf(text[after], "[]"))
}

// continues reports whether dots that end at a place join their line to the next, as in MATLAB.
// Before a row in brackets they stand for rows that NumPy left out.
func continues(text string, at int) bool {
	at = skipSpaces(text, at)
	if at == len(text) || !source.IsLineEnd(text[at]) {
		return false
	}
	at = skipSpaces(text, source.NextLine(text, at))
	return at < len(text) && text[at] != '['
}

func atomEnd(text string, at int) int {
	for first := true; at < len(text); first = false {
		r, size := rune(text[at]), 1
		if r >= utf8.RuneSelf {
			r, size = utf8.DecodeRuneInString(text[at:])
		}
		if !first && !source.IsDigit(text[at]) && (source.IsSpace(r) || strings.ContainsRune("[]{}(),;:=<", r)) {
			break
		}
		at += size
	}
	return at
}

func stringEnd(s *builder, at int) int {
	for end := at + 1; end < len(s.Text) && !source.IsLineEnd(s.Text[end]); end++ {
		switch s.Text[end] {
		case '\\':
			end++
		case s.Text[at]:
			return end + 1
		}
	}
	s.fail(source.Between(at, at+1), message.New("text.quote"))
	return len(s.Text)
}

// casts wrap a single number in a program's output, as in np.float64(1.5).
const casts source.Vocabulary = " float int decimal np.float64 np.float32 np.int64 np.int32 "

// value looks at the atom t and what follows it. It returns the span of the value without a cast
// or a type's suffix, and the place after it all.
func value(text string, t source.Span) (inner source.Span, end int) {
	if cast, negative := number.CutSign(t.Of(text)); t.To < len(text) && text[t.To] == '(' && casts.Has(cast) {
		if length := strings.IndexByte(sample(text[t.To:]), ')'); length > 0 {
			inner = source.Between(t.To+1, t.To+length).Trim(text)
			if !negative || number.KindOfWord(source.Bare(inner.Of(text))) == number.Mark { // a mark needs no sign
				return inner, t.To + length + 1
			}
		}
	}
	if field := t.Of(text); !source.IsDigit(field[len(field)-1]) {
		if strings.HasPrefix(text[t.To:], "(") && strings.HasSuffix(field, "Inf") {
			return t, skipArgument(text, t.To, '(', ')') // math.Inf(1)
		}
		if digits := strings.TrimRight(field, "fFlLuU"); digits != field && !strings.HasSuffix(field, "l") && number.Is(digits, number.DecimalPoint) {
			return source.Between(t.From, t.From+len(digits)), t.To
		}
	}
	// The dimensions in a declaration such as "int a[3][3] =" are part of the name.
	end = t.To
	for end < len(text) && text[end] == '[' && skipArgument(text[:min(len(text), end+16)], end, '[', ']') > end {
		end = skipArgument(text, end, '[', ']')
	}
	sides := text[t.To:end]
	isList := strings.ContainsAny(sides, ", ") && source.HasDigit(sides)
	if sides != "" && (!isList || strings.HasPrefix(strings.TrimSpace(sample(text[end:])), "{")) {
		return t, end
	}
	return t, t.To
}
