package shape

import (
	"maps"
	"slices"
	"strconv"
	"unicode/utf16"

	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/limit"
)

// A Range is a stretch of the text, in the UTF-16 units that JavaScript counts.
type Range [2]int

// A Layout says where an input's parts stand in its text, so that a picture can edit them.
type Layout struct {
	// Cells holds the place of each cell, row by row, or nil for one that is not written.
	Cells []*Range `json:"cells"`
	// DecimalComma says how a new number should be written.
	DecimalComma bool `json:"decimalComma,omitempty"`

	// Records holds the place of each point, from its first field to its last.
	Records []*Range `json:"records,omitempty" ts:"Range[]"`
	// Count is the place of the number of points, if the text gives it.
	Count *Range `json:"count,omitempty"`
	// Next is what to write after the last record to add a point. It goes around the two coordinates,
	// which come in the order in which the last point has them.
	Next []string `json:"next,omitempty" ts:"[string, string, string]"`

	fields []int // the field of each cell
	units  []int // the offset in UTF-16 of each byte
}

// Field returns the field of the grid that holds cell k, and whether one does.
func (l *Layout) Field(k int) (int, bool) {
	if l == nil || k < 0 || k >= len(l.Cells) || l.Cells[k] == nil {
		return 0, false
	}
	return l.fields[k], true
}

func (l *Layout) convert(at source.Span) *Range { return &Range{l.units[at.From], l.units[at.To]} }

// layout returns the places of the fields in some columns, or nil for a large input or a scattered one.
func (g *gathering) layout(cols []int) *Layout {
	if g.Spans == nil || g.Rows*len(cols) > limit.EditableCells || g.Scattered {
		return nil
	}
	l := &Layout{DecimalComma: g.Style == number.DecimalComma, units: make([]int, len(g.Text)+1)}
	units := 0
	for at, r := range g.Text {
		l.units[at] = units
		units += utf16.RuneLen(r)
	}
	l.units[len(g.Text)] = units
	for i := range g.Rows {
		for _, col := range cols {
			field := g.Field(i, col)
			l.Cells, l.fields = append(l.Cells, l.convert(g.Spans[field])), append(l.fields, field)
		}
	}
	return l
}

// recordLayout is layout with what it takes to add and delete records.
func (g *gathering) recordLayout() *Layout {
	l := g.layout(g.Cols)
	if l == nil || g.Second != nil {
		return nil
	}
	if g.Size != nil {
		l.Count = l.convert(g.Size.At)
	}
	var before, last source.Span
	for i := range g.Rows {
		row := g.Row(i)
		before, last = last, source.Cover(g.Spans[row.First:][:row.Width])
		if g.Labelled {
			label := g.Label(i)
			if label.From < before.To || label.From > last.From { // the names are in a list of their own
				l.Records = nil
				return l
			}
			last.From = label.From
		}
		l.Records = append(l.Records, l.convert(last))
	}
	l.Next = g.nextRecord(before, last)
	return l
}

// nextRecord returns Layout.Next, given the places of the last two records.
func (g *gathering) nextRecord(before, last source.Span) []string {
	gap := "\n"
	if g.Bracketed && g.Rows == 1 {
		gap = source.NextInBrackets(g.Text, last)
		if gap == "" {
			return nil
		}
	} else if g.Rows > 1 && before.To <= last.From {
		gap = g.Text[before.To:last.From]
	}
	x, y := g.Spans[g.Field(g.Rows-1, g.Cols[0])], g.Spans[g.Field(g.Rows-1, g.Cols[1])]
	if y.From < x.From {
		x, y = y, x
	}
	return []string{gap + g.renamed(last.From, x.From), g.renamed(x.To, y.From), g.renamed(y.To, last.To)}
}

// renamed returns a stretch of the last record's text for a new record. That gets a new name and a weight of 1, and
// nothing else of the last one's.
func (g *gathering) renamed(from, to int) (text string) {
	last := g.Row(g.Rows - 1)
	fresh := map[source.Span]string{}
	if g.Labelled {
		fresh[g.Label(g.Rows-1)] = "P" + strconv.Itoa(g.Rows+1)
	}
	for col := range last.Width {
		field := last.First + col
		id, isNumbered := g.Natural(field)
		switch isName := len(g.NameCols) > 0 && col == g.NameCols[0]; {
		case isName && isNumbered:
			fresh[g.Spans[field]] = strconv.Itoa(id + 1)
		case isName:
			fresh[g.Spans[field]] = "P" + strconv.Itoa(g.Rows+1)
		case col == g.Weights-1, g.Kind(field) == number.Number && (g.Spaced || g.Bracketed || col > g.Cols[0]):
			fresh[g.Spans[field]] = "1"
		case g.Spaced || g.Bracketed: // which have no way to write a blank
			fresh[g.Spans[field]] = "-"
		default:
			fresh[g.Spans[field]] = ""
		}
	}
	for _, at := range slices.SortedFunc(maps.Keys(fresh), func(a, b source.Span) int { return a.From - b.From }) {
		if at.From == at.To || at.From < from || at.To > to {
			continue
		}
		quote := g.Text[at.From : at.From+1]
		if quote != `"` && quote != "'" {
			quote = ""
		}
		text, from = text+g.Text[from:at.From]+quote+fresh[at]+quote, at.To
	}
	return text + g.Text[from:to]
}
