package source

import (
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// wrappers are the pairs of quotes and markup that may enclose a field.
var wrappers = [][2]string{
	{`"`, `"`}, {`="`, `"`}, {"'", "'"}, {"“", "”"}, {"«", "»"}, {"**", "**"}, {"`", "`"}, {"$", "$"}, {"{", "}"},
	{`\(`, `\)`}, {`\textbf{`, "}"}, {`\mathbf{`, "}"}, {`\text{`, "}"}, {`\textit{`, "}"}, {`\num{`, "}"},
	{`\underline{`, "}"},
}

// Bare returns a field without the quotes and markup around it.
func Bare(field string) string {
	for k := 0; k < len(wrappers) && len(field) > 1 && !IsDigit(field[len(field)-1]); k++ {
		opening, closing := wrappers[k][0], wrappers[k][1]
		if inner, ok := strings.CutPrefix(field, opening); ok && strings.HasSuffix(inner, closing) {
			field, k = strings.TrimFunc(strings.TrimSuffix(inner, closing), IsSpace), -1
		}
	}
	return field
}

// Unescape undoes the escapes of CSV, JSON and LaTeX in a name.
func Unescape(name string) string {
	if !strings.ContainsAny(name, "\"\\\r\n") {
		return name
	}
	var units []uint16
	for name != "" {
		r, size := utf8.DecodeRuneInString(name)
		switch {
		case strings.HasPrefix(name, `""`):
			size = 2
		case r == '\r' || r == '\n':
			r = ' '
		case r == '\\' && len(name) > 1 && IsOneOf(name[1], `"\/&%_#$'`):
			r, size = rune(name[1]), 2
		case strings.HasPrefix(name, `\u`) && len(name) >= 6:
			if unit, err := strconv.ParseUint(name[2:6], 16, 16); err == nil {
				units, name = append(units, uint16(unit)), name[6:]
				continue
			}
		}
		units, name = utf16.AppendRune(units, r), name[size:]
	}
	return string(utf16.Decode(units))
}

// WithoutMath returns a name such as "Player $1$" without the dollars around its formulas.
func WithoutMath(name string) string {
	if strings.Count(name, "$")%2 != 0 {
		return name
	}
	return strings.ReplaceAll(name, "$", "")
}

// NextInBrackets returns what to write after a row in brackets to start another like it, such as "], [".
// It returns "" if the row has no brackets around it.
func NextInBrackets(text string, row Span) string {
	opens, closes := strings.LastIndexAny(text[:row.From], "[{("), strings.IndexAny(text[row.To:], "]})")
	if opens < 0 || closes < 0 {
		return ""
	}
	return text[row.To:row.To+closes+1] + ", " + text[opens:row.From]
}
