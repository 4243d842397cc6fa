package syntax

import (
	"strings"

	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/input/syntax/scan"
)

// scanBatch bounds the fields read in one call. A browser optimises a function only between calls.
const scanBatch = 4096

// scanLines is scan for a text with a row on each line, in which the lane also takes what repeats the last blank or mark.
func (s *builder) scanLines(text string, at int, d delimited) int {
	if s.watched == s.count() {
		return at
	}
	sc := scan.Scanner{Text: text, Separator: d.separator, Point: s.point(d.separator, d.loose), Patterns: &s.patterns, At: at}
	if len(s.Runs) > 0 {
		sc.Width = s.Runs[len(s.Runs)-1].Width
	}
	if last := s.Cells.Len() - 1; last >= 0 && (s.Kind(last) == number.Mark || s.Kind(last) == number.Blank) {
		s.lastMissing = s.Cells.Cell(last)
	}
	if missing := source.Unpack(s.lastMissing.Word); s.Cells.Integers() == nil && missing.To-missing.From < 16 {
		sc.Missing, sc.MissingForm = missing.Of(text), s.lastMissing.Form
	}
	s.scan(&sc)
	s.Counts[grid.KindOf(s.lastMissing)] += sc.Repeats
	return sc.At
}

// scan reads numbers from the start of a field, and leaves the scanner at the start of the first field that it
// does not take. It leaves a field that is watched.
func (s *builder) scan(sc *scan.Scanner) {
	for batch := 1; s.stop == nil && s.count() < s.watched; batch++ {
		words, forms := s.Cells.Reserve(1)
		words = words[:min(len(words), scanBatch, s.watched-s.count())]
		sc.Column, sc.Rows = s.width(), 0
		n := sc.Fields(words, forms)
		s.Cells.Resize(s.Cells.Len() + n)
		if sc.Rows > 0 {
			s.endRows(sc.Rows, sc.Width)
		}
		s.tidy()
		if n < len(words) {
			break
		}
		if batch%128 == 0 {
			s.progress.Report("read", float64(sc.At)/float64(len(sc.Text)))
		}
	}
}

// point returns the decimal mark for a scanner, given its separator and whether commas separate too.
// While the style is being decided, the lane gets none, so that it leaves every number that has a mark to sift.
func (s *builder) point(separator byte, commas bool) byte {
	if s.sift != nil || commas && s.Style == number.DecimalComma {
		return separator
	}
	return s.Style.Point()
}

// A word is a field that holds no number. Marks and answers recur, so the last few are kept.
type word struct {
	text string
	kind number.Kind
}

// recentWord returns where the field at a place would be kept.
func (s *builder) recentWord(at source.Span) *word {
	hash := at.To - at.From
	if hash > 0 {
		hash += int(s.Text[at.From]) + 3*int(s.Text[at.To-1])
	}
	return &s.words[hash%len(s.words)]
}

// teach shows the lane what a field of a large text has been read as.
func (s *builder) teach(at source.Span, v number.Value) {
	if len(s.Text) <= SmallText || s.stop != nil || s.unmasked != "" {
		return
	}
	if v.Kind != number.Number {
		*s.recentWord(at) = word{at.Of(s.Text), v.Kind}
		return
	}
	if v.Format&number.Time != 0 {
		return
	}
	// Where these fields end depends on their neighbours, or on whether they start a line.
	isOddSpace := func(r rune) bool { return r != ' ' && source.IsSpace(r) }
	if field := at.Of(s.Text); field[0] == '`' || s.Spaced && (number.IsName(field) || strings.ContainsFunc(field, isOddSpace)) {
		return
	}
	point, shift := s.Style.Point(), 0
	if s.sift != nil {
		point = scan.NoPoint
	}
	if v.Format&number.Percent != 0 {
		shift = -2
	}
	s.patterns.Learn(s.Text, at, point, v.Cell, shift)
}
