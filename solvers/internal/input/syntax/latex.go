package syntax

import (
	"strings"

	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/input/syntax/scan"
	"saddle/solvers/internal/message"
)

// latex is the syntax of LaTeX's matrices and tables: & between fields and \\ between rows.
type latex struct{ within source.Span }

func (l latex) split(s *builder) {
	text, at := s.Text, l.bodyStart(s)
	from := skipRules(text, at)
	for at = from; at < len(text) && s.stop == nil && !strings.HasPrefix(text[at:], `\end{`); {
		rest := text[at:]
		switch {
		case rest[0] == '&':
			addMerged(s, uncommented(text, source.Between(from, at)))
			sc := scan.Scanner{Text: text, Separator: '&', Point: s.point('&', false), Width: scan.Endless, Patterns: &s.patterns, At: at + 1}
			s.scan(&sc)
			at = skipRules(text, sc.At)
			from = at
		case strings.HasPrefix(rest, `\\`) || strings.HasPrefix(rest, `\cr`):
			l.endRow(s, source.Between(from, at))
			at += 2
			if rest[1] == 'c' {
				at++
			}
			at = skipRules(text, skipArgument(text, at, '[', ']'))
			from = at
		case rest[0] == '%' && !source.IsDigit(text[max(at, 1)-1]):
			at = source.LineEnd(text, at)
		case rest[0] == '\\':
			at = min(at+2, len(text))
		default:
			at++
		}
	}
	l.endRow(s, source.Between(from, at))
	if strings.HasPrefix(text[at:], `\end{`) {
		after := strings.TrimLeft(strings.TrimPrefix(strings.TrimSpace(text[skipArgument(text, at+len(`\end`), '{', '}'):]), `\right`), ")] ")
		if strings.IndexAny(after, "^'") == 0 { // transposed, or raised to a power
			power := strings.LastIndex(text, after)
			s.fail(source.Between(power, power+1), message.New("text.stray", "text", after[:1]))
		}
	}
	if second := strings.Index(text[at:], "&"); second >= 0 {
		s.fail(source.Between(at+second, at+second+1), message.New("text.secondTable"))
	}
}

func (latex) endRow(s *builder, last source.Span) {
	last = uncommented(s.Text, last)
	if s.width() > 0 || last.From < last.To {
		addMerged(s, last)
		s.endRow()
	}
}

// addMerged adds a field. Of \multicolumn and \multirow it takes the last argument, and a blank for each further column.
func addMerged(s *builder, at source.Span) {
	field, blanks := at.Of(s.Text), 0
	if columns, ok := strings.CutPrefix(field, `\multicolumn{`); ok && len(columns) > 1 && columns[1] == '}' && source.IsDigit(columns[0]) {
		blanks = int(columns[0]) - '1'
	}
	for k := 0; strings.HasPrefix(field, `\multi`) && k < min(len(field), longestNumber); k++ {
		if field[k] == '{' && skipArgument(field, k, '{', '}') == len(field) {
			at = source.Between(at.From+k+1, at.To-1).Trim(s.Text)
		}
	}
	s.add(at)
	for range blanks {
		s.add(source.Between(at.To, at.To))
	}
}

// uncommented returns a field without white space, and without a comment that ends it.
func uncommented(text string, field source.Span) source.Span {
	if at := strings.Index(field.Of(text), " %"); at >= 0 {
		if rest := source.Between(source.LineEnd(text[:field.To], field.From+at), field.To).Trim(text); rest.From == rest.To {
			field.To = field.From + at
		}
	}
	return field.Trim(text)
}

// bodyStart returns the place after the innermost \begin{…} and its column layout.
func (l latex) bodyStart(s *builder) int {
	text := s.Text
	head := sample(l.within.Of(text))
	if first := strings.Index(head, "&"); first >= 0 {
		head = head[:first]
	}
	begin := strings.LastIndex(head, `\begin{`)
	if begin < 0 {
		return l.within.From
	}
	// A factor before the matrix would change its numbers.
	line := head[strings.LastIndexAny(strings.TrimSuffix(strings.TrimRight(head[:begin], " "), `\left[`), "=$[\r\n")+1 : begin]
	if strings.Contains(line, "frac") || strings.IndexAny(strings.TrimSpace(line), "-0123456789") == 0 {
		at := source.Between(l.within.From+begin-len(line), l.within.From+begin).Trim(text)
		s.fail(at, message.New("text.stray", "text", message.Clip(at.Of(text))))
	}
	begin += l.within.From + len(`\begin`)
	at := skipArgument(text, begin, '{', '}')
	name := text[begin:at]
	at = skipArgument(text, at, '[', ']')
	if strings.Contains(name, "tab") || strings.Contains(name, "array") {
		at = skipArgument(text, at, '{', '}')
	}
	if name == "{tabularx}" || name == "{tabular*}" { // these take a width first
		at = skipArgument(text, at, '{', '}')
	}
	return at
}

// skipArgument passes over a bracketed argument, if one starts at a place and ends in the same field.
func skipArgument(text string, at int, opening, closing byte) int {
	depth := 0
	for end := at; end < len(text) && text[at] == opening && text[end] != '&' && !strings.HasPrefix(text[end:], `\\`) &&
		!strings.HasPrefix(text[end:], `\cr`); end++ {
		switch text[end] {
		case opening:
			depth++
		case closing:
			depth--
			if depth == 0 {
				return end + 1
			}
		}
	}
	return at
}

// skipRules passes over white space, comments and the commands that draw lines.
func skipRules(text string, at int) int {
	for before := -1; at > before; {
		before = at
		at = len(text) - len(strings.TrimLeftFunc(text[at:], source.IsSpace))
		if strings.HasPrefix(text[at:], "%") {
			at = source.LineEnd(text, at)
		}
		for _, command := range []string{`\hline`, `\toprule`, `\midrule`, `\bottomrule`, `\cline`, `\cmidrule`} {
			if strings.HasPrefix(text[at:], command) {
				at += len(command)
				if command[1] == 'c' {
					at = skipArgument(text, skipArgument(text, at, '(', ')'), '{', '}')
				}
			}
		}
	}
	return at
}
