package input

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"saddle/solvers/internal/message"
)

// delimited is the syntax of contest text, CSV, TSV and Markdown: a row to a line.
type delimited struct {
	within    span
	separator byte // a space stands for any run of white space

	// Variations on a separator.
	wide   bool // only two or more spaces separate, since names hold single ones
	loose  bool // commas separate as spaces do
	spaced bool // only a comma before a space separates
}

// longestNumber bounds the text that is tried as a number more than once.
const longestNumber = 64

func (d delimited) split(s *sheet) {
	text := s.text[:d.within.to]
	for at := d.within.from; s.stop == nil && (at < len(text) || s.width() > 0); {
		if !d.wide && !d.spaced {
			at = s.scan(text, at, d.separator)
		}
		if s.width() == 0 {
			if next := d.skipLine(s, text, at); next > at {
				at = next
				continue
			}
		}
		if d.separator == ' ' {
			at = d.token(s, text, at)
		} else {
			at = d.field(s, text, at)
		}
	}
}

// skipLine passes over a line that holds no row: an empty one, a comment or a rule.
// It returns where the next row or field may start.
func (d delimited) skipLine(s *sheet, text string, at int) int {
	start := at
	for start < len(text) && (text[start] == ' ' || text[start] == '\t' && d.separator != '\t') {
		start++
	}
	if start < len(text) && isDigit(text[start]) {
		return at
	}
	line := strings.TrimFunc(text[start:lineEnd(text, start)], isSpace)
	switch {
	case isRule(line, s.rows == 1 && d.separator == '|' && !s.ruled):
		s.ruled = s.ruled || s.rows == 1
	case strings.Trim(line, " \t\"\x1a"+string(d.separator)) == "":
		s.gap = true
	case d.isComment(line):
		s.comments++
	default:
		return at
	}
	return nextLine(text, start)
}

// isRule recognises a line drawn across a table, or the fence of a block of code.
// Where a rule is due, single dashes make one; elsewhere they are forbidden cells.
func isRule(line string, due bool) bool {
	if strings.HasPrefix(line, "```") {
		return true
	}
	if line == "" || strings.Trim(line, "-=+|: \t─━┼├┤┌┐└┘┬┴") != "" {
		return false
	}
	for _, stroke := range []string{"---", "===", ":-", "-:", "──", "━━"} {
		if strings.Contains(line, stroke) {
			return true
		}
	}
	return due && strings.Contains(line, "|-")
}

// isComment tells a comment from a row that starts with "#1", "#REF!" or a column headed "#".
func (d delimited) isComment(line string) bool {
	if len(line) == 0 || line[0] != '#' && line[0] != '%' {
		return strings.HasPrefix(line, "//")
	}
	first, _, several := strings.Cut(line, string(d.separator))
	switch {
	case isSpreadsheetError(first) && !strings.HasSuffix(first, "#"), len(line) > 1 && isDigit(line[1]):
		return false
	case d.separator == ' ' || !several:
		return true
	}
	first = strings.TrimSpace(first)
	return len(first) > 1 && isOneOf(first[1], " #%")
}

// field reads one field up to its separator, or to the end of its row.
func (d delimited) field(s *sheet, text string, at int) int {
	from := skipSpaces(text, at)
	if d.separator == '|' && from < len(text) && text[from] == '|' && s.width() == 0 {
		from = skipSpaces(text, from+1)
	}
	end := skipQuoted(s, text, from)
	for end < len(text) && !isLineEnd(text[end]) && !d.separates(text, end) {
		if text[end] == ' ' && end-from <= longestNumber && startsComment(text[end+1:]) && isNumber(strings.TrimSpace(text[from:end]), undecided) {
			s.comments++
			break
		}
		end++
	}
	at, more := end+1, end < len(text) && text[end] == d.separator
	if s.width() == 0 && strings.HasPrefix(text[end:], ", ") && d.separator == ',' { // as in "Ann: 5, 6"
		if name, cell, ok := strings.Cut(text[from:end], ": "); ok && isNumber(strings.TrimSpace(cell), undecided) {
			s.add(span{from, from + len(name)})
			from = end - len(cell)
		}
	}
	if field := (span{from, end}).trim(text); more || d.separator != '|' || field.from < field.to {
		s.add(field)
	}
	if !more {
		s.endRow()
		return nextLine(text, end)
	}
	return at
}

func (d delimited) separates(text string, at int) bool {
	return text[at] == d.separator && (!d.spaced || at+1 == len(text) || !isDigit(text[at+1]))
}

func startsComment(text string) bool {
	return len(text) > 1 && text[0] == '#' && (text[1] == ' ' || 'a' <= text[1] && text[1] <= 'z') || strings.HasPrefix(text, "//")
}

func skipSpaces(text string, at int) int {
	for at < len(text) && text[at] == ' ' {
		at++
	}
	return at
}

// skipQuoted returns the end of the quotation that starts at a place, or that place if none does.
func skipQuoted(s *sheet, text string, at int) int {
	if at == len(text) || text[at] != '"' {
		return at
	}
	for end := at + 1; end < len(text); end++ {
		if text[end] == '"' {
			if end++; end == len(text) || text[end] != '"' {
				return end
			}
		}
	}
	s.fail(span{at, at + 1}, message.New("text.quote"))
	return len(text)
}

// token reads one field between white space, or the end of a row.
func (d delimited) token(s *sheet, text string, at int) int {
	for at < len(text) && !isLineEnd(text[at]) {
		r, size := utf8.DecodeRuneInString(text[at:])
		if (r == '$' || r >= utf8.RuneSelf && unicode.Is(unicode.Sc, r)) && (at+size == len(text) || text[at+size] <= ' ') {
			s.dress |= currency // a sign that stands apart from its number
		} else if !isSpace(r) && r != '|' && r != '│' && (r != ',' || !d.loose) {
			break
		}
		at += size
	}
	if at == len(text) || isLineEnd(text[at]) || startsComment(text[at:]) {
		if startsComment(text[at:]) {
			s.comments++
		}
		s.endRow()
		return nextLine(text, at)
	}
	end := d.tokenEnd(text, skipQuoted(s, text, at))
	token := text[at:end]
	if s.width() == 0 && !isDigit(token[len(token)-1]) && isName(token) {
		end = nameEnd(text, end)
	}
	s.add(span{at, end})
	return end
}

// tokenEnd returns where the token that runs through a place ends.
func (d delimited) tokenEnd(text string, at int) int {
	from, typographic := at, -1
	for at < len(text) {
		r, size := rune(text[at]), 1
		if r >= utf8.RuneSelf {
			r, size = utf8.DecodeRuneInString(text[at:])
		}
		single := r == ' ' && at+1 < len(text) && text[at+1] > ' '
		if r <= ' ' && isSpace(r) && (!d.wide || !single) || r == '|' || r == ',' && d.loose {
			break
		}
		if r > ' ' && isSpace(r) {
			if typographic < 0 {
				typographic = at
			}
			if at-from > longestNumber {
				break
			}
		}
		at += size
	}
	// A typographic space groups thousands only beside plain spaces that separate the fields.
	if typographic >= 0 {
		beside := from > 0 && (text[from-1] == ' ' || text[from-1] == '\t') || at < len(text) && (text[at] == ' ' || text[at] == '\t')
		if !beside || !isNumber(text[from:at], undecided) {
			return typographic
		}
	}
	return at
}

func isName(token string) bool {
	return hasLetter(token) && !numberLike(token) && kindOfWord(token) == word
}

// nameEnd extends a row's name over further words, as in "New York 3 4", if only numbers and marks follow them.
// It takes two cells, since "Ann Sewing 3" is a line of a list.
func nameEnd(text string, firstEnd int) int {
	end, numbers, cells := firstEnd, 0, 0
	for at := firstEnd; ; {
		from := skipSpaces(text, at)
		for at = from; at < len(text) && text[at] > ' '; {
			at++
		}
		switch token := text[from:at]; {
		case token == "" && numbers > 0 && cells > 1:
			return end
		case cells == 0 && from == end+1 && isName(token) && !hasDigit(token):
			end = at
		case end > firstEnd && isNumber(token, undecided):
			numbers, cells = numbers+1, cells+1
		case end > firstEnd && kindOfWord(token) == mark:
			cells++
		default:
			return firstEnd
		}
	}
}
