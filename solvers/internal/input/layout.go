package input

import (
	"strconv"
	"strings"
	"unicode/utf16"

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
	Records []*Range `json:"records,omitempty"`
	// Count is the place of the number of points, if the text gives it.
	Count *Range `json:"count,omitempty"`
	// Next is what to write after the last record to add a point. It goes around the two coordinates,
	// which come in the order in which the last point has them.
	Next []string `json:"next,omitempty"`

	units []int // the offset in UTF-16 of each byte
}

func (l *Layout) convert(at span) *Range { return &Range{l.units[at.from], l.units[at.to]} }

// layout returns the places of the frame's cells, or nil for a large input.
func (f *frame) layout() *Layout {
	s := f.sheet
	if s.spans == nil || f.rows*len(f.cols) > limit.EditableCells {
		return nil
	}
	l := &Layout{DecimalComma: s.style == decimalComma, units: make([]int, len(f.text)+1)}
	units := 0
	for at, r := range f.text {
		l.units[at] = units
		units += utf16.RuneLen(r)
	}
	l.units[len(f.text)] = units
	for i := range f.rows {
		for _, col := range f.cols {
			l.Cells = append(l.Cells, l.convert(s.spans[f.at(i, col)]))
		}
	}
	return l
}

// layRecords adds what it takes to add and delete points.
func (f *frame) layRecords(l *Layout, count *size) {
	s := f.sheet
	if f.coordinateRows != nil {
		return
	}
	if count != nil {
		l.Count = l.convert(count.at)
	}
	width := max(f.cols[0], f.cols[1]) + 1
	if s.rows > 1 && (count == nil || s.rows-count.top >= f.rows) || len(f.naming) > 0 {
		width = max(width, s.commonWidth(0))
	}
	var before, last span
	for i := range f.rows {
		before, last = last, s.spans[f.first(i)]
		for _, at := range s.spans[f.first(i):min(f.first(i)+width, len(s.spans))] {
			last = span{min(last.from, at.from), max(last.to, at.to)}
		}
		if f.names != nil {
			label := s.labels[len(s.labels)-f.rows+i]
			if label.from < before.to || label.from > last.from { // the names are in a list of their own
				l.Records = nil
				return
			}
			last.from = label.from
		}
		l.Records = append(l.Records, l.convert(last))
	}

	gap := "\n"
	if _, ok := f.syntax.(brackets); ok && f.rows == 1 {
		opens, closes := strings.LastIndexAny(f.text[:last.from], "[{("), strings.IndexAny(f.text[last.to:], "]})")
		if opens < 0 || closes < 0 {
			return
		}
		gap = f.text[last.to:last.to+closes+1] + ", " + f.text[opens:last.from]
	} else if f.rows > 1 && before.to <= last.from {
		gap = f.text[before.to:last.from]
	}
	x, y := s.spans[f.at(f.rows-1, f.cols[0])], s.spans[f.at(f.rows-1, f.cols[1])]
	if y.from < x.from {
		x, y = y, x
	}
	l.Next = []string{gap + f.renamed(span{last.from, x.from}), f.renamed(span{x.to, y.from}), f.renamed(span{y.to, last.to})}
}

// renamed returns a stretch of the last point's text, with its name, if that is in it, replaced by a new one.
func (f *frame) renamed(part span) string {
	s := f.sheet
	var at span
	name := "P" + strconv.Itoa(f.rows+1)
	switch {
	case len(f.naming) > 0:
		field := f.at(f.rows-1, f.naming[0])
		if id, ok := s.natural(field); ok {
			name = strconv.Itoa(id + 1)
		}
		at = s.spans[field]
	case f.names != nil:
		at = s.labels[len(s.labels)-1]
	}
	if at.from == at.to || at.from < part.from || at.to > part.to {
		return part.of(f.text)
	}
	if quote := f.text[at.from : at.from+1]; quote == `"` || quote == "'" {
		name = quote + name + quote
	}
	return f.text[part.from:at.from] + name + f.text[at.to:part.to]
}
