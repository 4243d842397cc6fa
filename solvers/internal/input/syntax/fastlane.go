package syntax

import (
	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/input/syntax/scan"
)

// scanBatch bounds the fields read in one call. A browser optimises a function only between calls.
const scanBatch = 4096

// scan reads plain numbers from the start of a field, and returns the start of the first field it left.
// It leaves a field that is watched.
func (s *builder) scan(text string, at int, separator byte) int {
	if s.watched == s.Len() {
		return at
	}
	sc := scan.Scanner{Text: text, Separator: separator, Point: s.Style.Point(), At: at}
	if len(s.Runs) > 0 {
		sc.Width = s.Runs[len(s.Runs)-1].Width
	}
	if last := s.Cells.Len() - 1; last >= 0 && (s.Kind(last) == number.Mark || s.Kind(last) == number.Blank) {
		s.lastMissing = s.Cells.Cell(last)
	}
	if missing := source.Unpack(s.lastMissing.Word); s.Cells.Integers() == nil && missing.To-missing.From < 16 {
		sc.Missing, sc.MissingForm = missing.Of(text), s.lastMissing.Form
	}
	for batch := 1; s.stop == nil && s.Len() < s.watched; batch++ {
		words, forms := s.Cells.Reserve(1)
		words = words[:min(len(words), scanBatch, s.watched-s.Len())]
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
			s.progress.Report("read", float64(sc.At)/float64(len(text)))
		}
	}
	s.Counts[grid.KindOf(s.lastMissing)] += sc.Repeats
	return sc.At
}
