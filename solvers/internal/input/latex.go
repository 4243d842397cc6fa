package input

import (
	"strings"

	"saddle/solvers/internal/message"
)

// latex is the syntax of LaTeX's matrices and tables: & between fields and \\ between rows.
type latex struct{ within span }

func (l latex) split(s *sheet) {
	text, at := s.text, l.bodyStart(s)
	from := skipRules(text, at)
	for at = from; at < len(text) && s.stop == nil && !strings.HasPrefix(text[at:], `\end{`); {
		rest := text[at:]
		switch {
		case rest[0] == '&':
			s.add(uncommented(text, span{from, at}))
			at = skipRules(text, at+1)
			from = at
		case strings.HasPrefix(rest, `\\`) || strings.HasPrefix(rest, `\cr`):
			l.endRow(s, span{from, at})
			if at += 2; rest[1] == 'c' {
				at++
			}
			at = skipRules(text, skipArgument(text, at, '[', ']'))
			from = at
		case rest[0] == '%' && !isDigit(text[max(at, 1)-1]):
			at = lineEnd(text, at)
		case rest[0] == '\\':
			at = min(at+2, len(text))
		default:
			at++
		}
	}
	l.endRow(s, span{from, at})
	if at < len(text) {
		after := strings.TrimLeft(strings.TrimPrefix(strings.TrimSpace(text[skipArgument(text, at+len(`\end`), '{', '}'):]), `\right`), ")] ")
		if strings.IndexAny(after, "^'") == 0 { // transposed, or raised to a power
			power := strings.LastIndex(text, after)
			s.fail(span{power, power + 1}, message.New("text.stray", "text", after[:1]))
		}
	}
	if second := strings.Index(text[at:], "&"); second >= 0 {
		s.fail(span{at + second, at + second + 1}, message.New("text.secondTable"))
	}
}

func (latex) endRow(s *sheet, last span) {
	if last = uncommented(s.text, last); s.width() > 0 || last.from < last.to {
		s.add(last)
		s.endRow()
	}
}

// uncommented returns a field without white space, and without a comment that ends it.
func uncommented(text string, field span) span {
	if at := strings.Index(field.of(text), " %"); at >= 0 {
		if rest := (span{lineEnd(text[:field.to], field.from+at), field.to}).trim(text); rest.from == rest.to {
			field.to = field.from + at
		}
	}
	return field.trim(text)
}

// bodyStart returns the place after the innermost \begin{…} and its column layout.
func (l latex) bodyStart(s *sheet) int {
	text := s.text
	head := sample(l.within.of(text))
	if first := strings.Index(head, "&"); first >= 0 {
		head = head[:first]
	}
	begin := strings.LastIndex(head, `\begin{`)
	if begin < 0 {
		return l.within.from
	}
	// A factor before the matrix would change its numbers.
	line := head[strings.LastIndexAny(strings.TrimSuffix(strings.TrimRight(head[:begin], " "), `\left[`), "=$[\r\n")+1 : begin]
	if strings.Contains(line, "frac") || strings.IndexAny(strings.TrimSpace(line), "-0123456789") == 0 {
		at := span{l.within.from + begin - len(line), l.within.from + begin}.trim(text)
		s.fail(at, message.New("text.stray", "text", message.Clip(at.of(text))))
	}
	begin += l.within.from + len(`\begin`)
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
			if depth--; depth == 0 {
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
		if at = len(text) - len(strings.TrimLeftFunc(text[at:], isSpace)); strings.HasPrefix(text[at:], "%") {
			at = lineEnd(text, at)
		}
		for _, command := range []string{`\hline`, `\toprule`, `\midrule`, `\bottomrule`, `\cline`, `\cmidrule`} {
			if strings.HasPrefix(text[at:], command) {
				if at += len(command); command[1] == 'c' {
					at = skipArgument(text, skipArgument(text, at, '(', ')'), '{', '}')
				}
			}
		}
	}
	return at
}
