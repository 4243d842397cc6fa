package syntax

import (
	"strings"

	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/input/syntax/scan"
)

// The values of a group are usually held back until it closes, since only then is it known to be a row. In a large text,
// a look ahead finds the end of a row of plain numbers at once, and those then take the fast lane.

// plainRowEnd returns the end of the row that an atom starts, if it holds only plain numbers; or else 0.
func (l *literal) plainRowEnd(g *group, first token) int {
	starts := len(g.items) == 0 && g.key.IsZero() && !g.nested && len(l.stack) > 1
	if len(l.Text) <= SmallText || !starts || l.commas || l.axisOf(g) >= 0 {
		return 0
	}
	end := scan.PlainEnd(l.Text, first.From, l.wraps(g))
	if end == first.From || end == len(l.Text) {
		return 0
	}
	isClosed := source.IsOneOf(l.Text[end], ")]}") || l.Text[end] == ';' && l.Text[g.bracket.From] != '('
	if isClosed || source.IsLineEnd(l.Text[end]) && !strings.Contains(l.Text[first.From:end], "...") {
		return end
	}
	return 0
}

// plainRow adds that row to the grid.
func (l *literal) plainRow(g *group, first token, end int) {
	sc := scan.Scanner{Text: l.Text, Separator: ' ', Width: scan.Endless, Wraps: l.wraps(g), At: first.From}
	if l.Text[first.To] == ',' {
		sc.Separator = ','
	}
	sc.Point = l.point(sc.Separator, true)
	l.openRow(first.Span)
	for l.stop == nil {
		l.scan(&sc)
		t := nextToken(l.builder, sc.At)
		if t.From >= end {
			break
		}
		if t.class == atom {
			l.add(t.Span)
		} else if t.class == ',' && followsComma(l.Text[:sc.At]) {
			l.add(source.Between(t.From, t.From))
		}
		sc.At = t.To
	}
	l.closeRow(g)
}

// followsComma reports whether the last token of a text is a comma.
func followsComma(text string) bool { return strings.HasSuffix(strings.TrimRight(text, " \t"), ",") }
