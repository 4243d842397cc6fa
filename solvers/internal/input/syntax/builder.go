package syntax

import (
	"errors"
	"math"
	"strings"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/input/syntax/scan"
	"saddle/solvers/internal/message"
)

// The reasons, apart from bad input, for which a pass stops.
var (
	errStyle = errors.New("the style of the numbers must be decided first")
	errAgain = errors.New("the syntax has learnt what it needs for another pass")
	errFull  = errors.New("no more fields are wanted")
)

// dryRunRoom is how many fields a dry run keeps at most.
const dryRunRoom = 1 << 15

// A builder is a grid in the making, during one pass over the text.
type builder struct {
	grid.Grid
	open grid.Row // the unfinished row, but for its width
	most int
	stop error

	// watch is shown the field with the index watched, and returns the next one that it wants to see.
	watch   func(field int, at source.Span) (next int)
	watched int

	// sift, which is set while the style is being decided, is shown every field that the fast lane leaves.
	sift func(at source.Span)

	dryRun  bool // fields are counted, not kept
	dropped int

	lexicon
	progress api.Progress

	// What the fast lane has been shown.
	lastMissing exact.Cell
	patterns    scan.Patterns
	words       [32]word
}

func newBuilder(text string, style number.Style, room, most int) *builder {
	g := grid.Grid{Text: text, Style: style, Cells: exact.NewArray(room)}
	return &builder{Grid: g, open: grid.Row{Number: 1}, most: most, watched: math.MaxInt}
}

// keepSpans has the place of every field kept.
func (s *builder) keepSpans() {
	s.watched, s.watch = 0, func(field int, at source.Span) int {
		s.Spans = append(s.Spans, at)
		return field + 1
	}
}

// count returns the number of fields so far, and width that of the unfinished row.
func (s *builder) count() int { return s.dropped + s.Cells.Len() }
func (s *builder) width() int { return s.count() - s.open.First }

// A lexicon says which fields are pairs, numbers or marks, though package number takes them for words.
type lexicon struct {
	// unmasked is the text itself, where the one that the syntax sees has its pairs masked (see pairs.go).
	unmasked  string
	delimiter delimiter
	points    bool              // a word such as POINT (1 2) is a pair
	times     bool              // a word such as 1:08.42 is a number
	marks     source.Vocabulary // the user's own marks
}

// add appends the field at a place to the unfinished row.
func (s *builder) add(at source.Span) {
	if cell, ok := s.patterns.Read(s.Text, at); ok {
		s.put(cell, at)
		return
	}
	recent := s.recentWord(at)
	if recent.kind != number.Number && recent.text == at.Of(s.Text) {
		s.put(grid.Encode(recent.kind, at), at)
		return
	}
	field := s.Bare(at)
	if s.unmasked != "" {
		if strings.HasPrefix(s.unmasked[at.To:], ")(") && s.Text[at.To] == ' ' { // the mask has parted two pairs
			at.To++
		}
		field = source.Bare(at.Of(s.unmasked))
		if first, second, ok := s.delimiter.splitCell(field); ok {
			s.addPair(first, second, at)
			return
		}
	}
	v := s.read(field)
	if v.Kind == number.Word && s.points {
		if first, second, ok := splitPoint(field); ok {
			s.addPair(first, second, at)
			return
		}
	}
	if v.Kind != number.Number {
		v.Cell = grid.Encode(v.Kind, at)
	}
	s.put(v.Cell, at)
	s.teach(at, v)
}

// read reads a field that is bare of quotes and markup.
func (s *builder) read(field string) number.Value {
	v, isTime := number.Value{Kind: number.Word}, number.IsTime(field)
	if !isTime {
		v = number.Read(field, s.Style, s.Cells)
	}
	switch {
	case v.NeedsStyle:
		s.stop = errStyle
	case v.Kind < number.Word:
	case s.marks != "" && s.marks.Has(strings.ReplaceAll(field, " ", "")):
		v.Kind = number.Mark
	case isTime && s.times:
		v = number.ReadTime(field, s.Cells)
	case isTime:
		s.MayHaveTimes = true
	}
	s.Format |= v.Format
	return v
}

// addPair appends a field of two numbers, in which a comma can only be decimal.
func (s *builder) addPair(first, second string, at source.Span) {
	if s.Second == nil {
		s.Second = exact.NewArray(0)
	}
	s.padSecond()
	s.Second.Append(readPart(second, s.Second))
	s.put(readPart(first, s.Cells), at)
}

// padSecond gives every field that has no second number a missing one.
func (s *builder) padSecond() {
	for s.Second != nil && s.Second.Len() < s.Cells.Len() {
		s.Second.Append(exact.Cell{Form: exact.Missing})
	}
}

// put appends a cell that stands for the text at a place.
func (s *builder) put(cell exact.Cell, at source.Span) {
	if s.stop != nil {
		return
	}
	if s.count() == s.watched {
		s.watched = s.watch(s.watched, at)
	}
	if s.sift != nil {
		s.sift(at)
	}
	s.Counts[grid.KindOf(cell)]++
	s.Cells.Append(cell)
	s.tidy()
}

// tidy enforces the limit, and empties a dry run's array before it fills.
func (s *builder) tidy() {
	if s.count() > s.most {
		s.stop = errFull
	}
	if s.dryRun && s.Cells.Len() >= dryRunRoom/2 {
		s.dropped += s.Cells.Len()
		s.Cells.Clear()
		s.Second = nil
	}
}

// endRow finishes a row. A row without fields only leaves a gap.
func (s *builder) endRow() {
	if s.width() == 0 {
		s.skipRow(true)
		return
	}
	s.endRows(1, s.width())
}

// skipRow counts a line that has no fields.
func (s *builder) skipRow(empty bool) {
	s.open.Number++
	s.open.Gap = s.open.Gap || empty
}

// endRows finishes several rows of one width.
func (s *builder) endRows(count, width int) {
	s.open.Width = width
	if last := len(s.Runs) - 1; last >= 0 && s.Runs[last].Width == width && s.Runs[last].Number+s.Runs[last].Count == s.open.Number {
		s.Runs[last].Count += count
	} else {
		s.Runs = append(s.Runs, grid.Run{Row: s.open, Index: s.Rows, Count: count})
	}
	s.Rows += count
	s.open = grid.Row{First: s.open.First + count*width, Number: s.open.Number + count}
}

// fail stops the pass with an error.
func (s *builder) fail(at source.Span, m message.Message) {
	if s.stop == nil {
		s.stop = s.Fail(at, m)
	}
}
