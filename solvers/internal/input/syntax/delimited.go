package syntax

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/message"
)

// delimited is the syntax of contest text, CSV, TSV and Markdown: a row to a line.
type delimited struct {
	within    source.Span
	separator byte // a space stands for any run of white space

	// Variations on a separator.
	wide    bool // only two or more spaces separate, since names hold single ones
	loose   bool // commas separate as spaces do
	flowing bool // and so do the ends of the lines
	spaced  bool // only a comma before a space separates
	// labelled reports that each line lists words after a name and a colon.
	labelled bool
}

// longestNumber bounds the text that is tried as a number more than once.
const longestNumber = 64

func (d delimited) split(s *builder) {
	s.SizeBefore, s.Spaced, s.Flowing = len(s.Text), d.separator == ' ', d.flowing
	for name, separator := range separators {
		if separator == d.separator {
			s.Separator = name
		}
	}
	d.splitLines(s)
}

func (d delimited) splitLines(s *builder) {
	text := s.Text[:d.within.To]
	for at := d.within.From; s.stop == nil && (at < len(text) || s.width() > 0); {
		if !d.wide && !d.spaced {
			at = s.scanLines(text, at, d)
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
func (d delimited) skipLine(s *builder, text string, at int) int {
	start := at
	for start < len(text) && (text[start] == ' ' || text[start] == '\t' && d.separator != '\t') {
		start++
	}
	if startsRow(text[start:]) {
		return at
	}
	line := strings.TrimFunc(text[start:source.LineEnd(text, start)], source.IsSpace)
	empty := false
	switch {
	case isRule(line, s.Rows == 1 && d.separator == '|' && !s.Ruled):
		s.Ruled = s.Ruled || s.Rows == 1
	case strings.Trim(line, " \t\"\x1a"+string(d.separator)) == "":
		empty = true
	case d.isComment(line):
		s.Comments++
	default:
		return at
	}
	s.skipRow(empty)
	return source.NextLine(text, start)
}

// startsRow reports whether a line is seen to be a row by its first characters, which spares a look at the rest.
func startsRow(line string) bool {
	for k := range len(line) {
		switch c := line[k]; {
		case source.IsDigit(c) || c|0x20-'a' < 26:
			return true
		case !source.IsOneOf(c, `"-+$(| `):
			return false
		}
	}
	return false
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
	cell, _, _ := strings.Cut(first, ",") // it may be half of a pair
	switch {
	case startsWithOverflow(line):
		return false
	case number.IsSpreadsheetError(cell) && !strings.HasSuffix(cell, "#"), len(line) > 1 && source.IsDigit(line[1]):
		return false
	case d.separator == ' ' || !several:
		return true
	}
	first = strings.TrimSpace(first)
	return len(first) > 1 && source.IsOneOf(first[1], " #%")
}

// startsWithOverflow tells a row whose first cell is ##### from a banner or a heading.
func startsWithOverflow(line string) bool {
	fields := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" \t,;|", r) })
	return len(fields) > 1 && number.IsOverflow(fields[0]) && !slices.ContainsFunc(fields, number.IsName)
}

// field reads one field up to its separator, or to the end of its row.
func (d delimited) field(s *builder, text string, at int) int {
	from := skipSpaces(text, at)
	if d.separator == '|' && from < len(text) && text[from] == '|' && s.width() == 0 {
		from = skipSpaces(text, from+1)
	}
	if last := s.Cells.Len() - 1; s.width() > 0 && text[from-1] == ' ' && last >= 0 && s.Kind(last) == number.Number && startsComment(text[from:]) {
		s.Comments++ // as in "1, 2,  # note"
		s.endRow()
		return source.NextLine(text, from)
	}
	end := skipQuoted(s, text, from)
	for end < len(text) && !source.IsLineEnd(text[end]) && !d.separates(text, end) {
		if text[end] == ' ' && end-from <= longestNumber && startsComment(text[end+1:]) &&
			number.Is(strings.TrimSpace(text[from:end]), number.Undecided) {
			s.Comments++
			break
		}
		end++
	}
	more := end < len(text) && text[end] == d.separator
	if s.width() == 0 && d.separator == ',' {
		from = d.label(s, source.Between(from, end), more)
	}
	if field := source.Between(from, end).Trim(text); more || d.separator != '|' || field.From < field.To {
		s.add(field)
	}
	if !more {
		s.endRow()
		return source.NextLine(text, end)
	}
	return end + 1
}

// label adds the name that a row's first field may start with, as in "Ann: 5, 6". It returns where the rest of the field starts.
func (d delimited) label(s *builder, field source.Span, more bool) int {
	name, cell, ok := strings.Cut(field.Of(s.Text), ": ")
	if !ok || s.Text[field.From] == '"' {
		return field.From
	}
	if startsNumbers := more && number.Is(strings.TrimSpace(cell), number.Undecided); !startsNumbers && !d.labelled {
		return field.From
	}
	if number.Is(name, number.Undecided) {
		name += ":" // which keeps it a name
	}
	s.add(source.Between(field.From, field.From+len(name)))
	return field.To - len(cell)
}

func (d delimited) separates(text string, at int) bool {
	return text[at] == d.separator && (!d.spaced || at+1 == len(text) || !source.IsDigit(text[at+1]))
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
func skipQuoted(s *builder, text string, at int) int {
	if at == len(text) || text[at] != '"' {
		return at
	}
	for end := at + 1; end < len(text); end++ {
		if text[end] == '"' {
			end++
			if end == len(text) || text[end] != '"' {
				return end
			}
		}
	}
	s.fail(source.Between(at, at+1), message.New("text.quote"))
	return len(text)
}

// token reads one field between white space, or the end of a row.
func (d delimited) token(s *builder, text string, at int) int {
	for at < len(text) && !source.IsLineEnd(text[at]) {
		r, size := utf8.DecodeRuneInString(text[at:])
		if (r == '$' || r >= utf8.RuneSelf && unicode.Is(unicode.Sc, r)) && (at+size == len(text) || text[at+size] <= ' ') {
			s.Format |= number.Currency // a sign that stands apart from its number
		} else if !source.IsSpace(r) && r != '|' && r != '│' && (r != ',' || !d.loose) {
			break
		}
		at += size
	}
	if at == len(text) || source.IsLineEnd(text[at]) || startsComment(text[at:]) {
		if startsComment(text[at:]) {
			s.Comments++
		}
		s.endRow()
		return source.NextLine(text, at)
	}
	end := d.tokenEnd(text, skipQuoted(s, text, at))
	token := text[at:end]
	if s.width() == 0 && !source.IsDigit(token[len(token)-1]) && number.IsName(token) {
		end = nameEnd(text, end)
	}
	s.add(source.Between(at, end))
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
		if r <= ' ' && source.IsSpace(r) && (!d.wide || !single) || r == '|' || r == ',' && d.loose {
			break
		}
		if r > ' ' && source.IsSpace(r) {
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
		if !beside || !number.Is(text[from:at], number.Undecided) {
			return typographic
		}
	}
	return at
}

// nameEnd extends a row's name over further words, as in "New York 3 4", if only numbers and marks follow them.
// At least two cells must follow, since "Ann Sewing 3" is an entry of a list.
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
		case cells == 0 && from == end+1 && number.IsName(token) && !source.HasDigit(token):
			end = at
		case end > firstEnd && number.Is(token, number.Undecided):
			numbers, cells = numbers+1, cells+1
		case end > firstEnd && number.KindOfWord(token) == number.Mark:
			cells++
		default:
			return firstEnd
		}
	}
}
