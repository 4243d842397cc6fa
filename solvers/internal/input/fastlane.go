package input

import (
	"saddle/solvers/internal/input/scan"
)

// scanBatch bounds the fields read in one call. A browser optimises a function only between calls.
const scanBatch = 4096

// scan reads plain numbers from the start of a field, and returns the start of the first field it left.
func (s *sheet) scan(text string, at int, separator byte) int {
	if s.watch != nil {
		return at
	}
	sc := scan.Scanner{Text: text, Separator: separator, Point: s.style.point(), At: at}
	if len(s.runs) > 0 {
		sc.Width = s.runs[len(s.runs)-1].width
	}
	if last := s.cells.Len() - 1; last >= 0 {
		if c := s.cells.Cell(last); kindOf(c) == mark || kindOf(c) == blank {
			s.lastHole = c
		}
	}
	if hole := unpack(s.lastHole.Word); s.cells.Integers() == nil && hole.to-hole.from < 16 {
		sc.Hole, sc.HoleForm = hole.of(text), s.lastHole.Form
	}
	for batch := 1; s.stop == nil; batch++ {
		words, forms := s.cells.Reserve(1)
		words = words[:min(len(words), scanBatch)]
		sc.Column, sc.Rows = s.width(), 0
		n := sc.Fields(words, forms)
		s.cells.Resize(s.cells.Len() + n)
		if sc.Rows > 0 {
			s.endRows(sc.Rows, sc.Width)
		}
		if s.tidy(); n < len(words) {
			break
		}
		if batch%128 == 0 {
			s.progress.Report("read", float64(sc.At)/float64(len(text)))
		}
	}
	s.holes[kindOf(s.lastHole)] += sc.Holes
	return sc.At
}
