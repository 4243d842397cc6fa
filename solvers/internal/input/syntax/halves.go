package syntax

import (
	"strings"

	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/message"
)

// A Half is a text that has one of another's two tables, on the same lines and in the same columns.
type Half struct {
	Text string
	// Caption is the text before the table on its first line, or that line if the rows are lines.
	Caption string
	Request
}

// Halves returns the halves of a text that has two tables, one after the other, or else nil.
func Halves(text string, req Request) []Half {
	req.Plain = true
	halves := []Half{{Request: req}, {Request: req}}
	text = withLineFeeds(text)
	d, _ := (&sniffer{text: text, goal: req.Goal, options: req.Options}).sniff() // an error is for a half to report
	var tables []source.Span
	switch d.syntax.(type) {
	case latex:
		tables = environments(text)
	case *brackets:
		for _, st := range statements(text, 0) {
			if st.tables == nil && st.isRMatrix(text) {
				tables = append(tables, st.Span)
			}
			tables = append(tables, st.tables...)
		}
	case delimited:
		g, _, err := Read(text, req)
		if err != nil {
			return nil
		}
		last, sized := endOfFirst(g, req.Options.SizeLine)
		if last < 0 {
			return nil
		}
		if sized {
			halves[0].Options.SizeLine, halves[1].Options.SizeLine = "yes", "no"
		}
		cut := source.NextLine(text, g.Span(g.Field(last, g.Row(last).Width-1)).To)
		tables = []source.Span{source.Between(0, cut), source.Between(cut, len(text))}
	}
	if len(tables) != 2 {
		return nil
	}
	halves[0].Text, halves[1].Text = without(text, tables[1]), without(text, tables[0])
	for k, at := range tables {
		before := text[k*min(tables[0].To, at.From) : at.From]
		halves[k].Caption = before[1+strings.LastIndexAny(before, "\r\n"):]
		if d.rowPerLine {
			lines := at.Trim(text)
			halves[k].Caption = text[lines.From:source.LineEnd(text, lines.From)]
		}
	}
	return halves
}

// without returns a text without a stretch. Any number after it keeps its line and its column.
func without(text string, gone source.Span) string {
	end, rest := source.Place(gone.Of(text), source.Between(gone.To-gone.From, gone.To-gone.From), message.Message{}), text[gone.To:]
	blank := strings.Repeat("\n", end.Line-1)
	if source.HasDigit(rest[:source.LineEnd(rest, 0)]) {
		blank += strings.Repeat(" ", end.Column-1)
	}
	return text[:gone.From] + blank + rest
}

// environments returns the places of LaTeX's innermost environments.
func environments(text string) (all []source.Span) {
	for at := 0; ; {
		length := strings.Index(text[at:], `\end{`)
		if length < 0 {
			return all
		}
		begin, end := strings.LastIndex(text[at:at+length], `\begin{`), skipArgument(text, at+length+len(`\end`), '{', '}')
		if begin >= 0 && strings.Contains(text[at+begin:end], "&") {
			all = append(all, source.Between(at+begin, end))
		}
		at = end
	}
}

// endOfFirst returns the last row of the first of two tables, or −1. They part at the gap or the line of words that
// comes nearest to halving the numbers. Unless that does halve them, a first row "m n" may be the size of both.
func endOfFirst(g *grid.Grid, sizeLine string) (last int, sized bool) {
	numbers, total, widest := make([]int, g.Rows), 0, 0
	for i := range numbers {
		c := g.Count(g.Row(i))
		numbers[i] = c[number.Number] + c[number.Fault]
		widest = max(widest, numbers[i])
	}
	for i, n := range numbers {
		if n == 1 && widest > 1 && g.Count(g.Row(i))[number.Word] > 0 { // a caption such as "Player 1"
			numbers[i] = 0
		}
		total += numbers[i]
	}
	last, above, least := -1, 0, total
	for i, n := range numbers[:g.Rows-1] {
		above += n
		next, excess := g.Row(i+1), max(2*above-total, total-2*above)
		commented := next.Number > g.Row(i).Number+1 && excess == 0
		if n > 0 && excess < least && (next.Gap || numbers[i+1] == 0 || commented) {
			last, least = i, excess
		}
	}
	m, isRows := g.Natural(0)
	n, isCols := g.Natural(max(0, numbers[0]-1))
	isSize := isRows && isCols && numbers[0] <= 2 && g.Rows > 1 && numbers[1] == n && m*n > 0 && sizeLine != "no"
	if isHalved := least == 0 && sizeLine == ""; !isSize || isHalved {
		return last, false
	}
	switch {
	case g.Rows == 2*m+1:
		return m, true
	case g.Rows == m+1 && last == 0: // one table, after its size and a gap
		return -1, false
	}
	return last, false
}
