package syntax

import (
	"math/big"
	"strings"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/goal"
	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/message"
)

// tsplib is the syntax of a TSPLIB file: keywords, then a section of points or of weights.
type tsplib struct {
	section delimited
	size    *grid.Size
	records bool
	geo     bool     // the points are latitude and longitude, in degrees.minutes
	part    triangle // which weights are written
}

// A triangle says which part of a symmetric table is written, row by row. The zero triangle is all of it.
type triangle struct{ upper, lower, diagonal bool }

// One triangle written by columns is the other written by rows.
var triangles = map[string]triangle{
	"FULL_MATRIX": {},
	"UPPER_ROW":   {upper: true}, "LOWER_COL": {upper: true},
	"LOWER_ROW": {lower: true}, "UPPER_COL": {lower: true},
	"UPPER_DIAG_ROW": {upper: true, diagonal: true}, "LOWER_DIAG_COL": {upper: true, diagonal: true},
	"LOWER_DIAG_ROW": {lower: true, diagonal: true}, "UPPER_DIAG_COL": {lower: true, diagonal: true},
}

// before returns how many weights are written before row i of n.
func (p triangle) before(i, n int) int {
	count := i * (i - 1) / 2
	if p.upper {
		count = i*(n-1) - count
	}
	if p.diagonal {
		count += i
	}
	return count
}

// index returns which weight is that of row i and column j of n, or -1 if it is on a diagonal that is not written.
func (p triangle) index(i, j, n int) int {
	low, high := min(i, j), max(i, j)
	switch {
	case i == j && !p.diagonal:
		return -1
	case p.lower:
		return p.before(high, n) + low
	}
	return p.before(low+1, n) - (n - high)
}

func (t tsplib) split(s *builder) {
	s.Declared, s.SizeBefore, s.Distances = t.size, len(s.Text), !t.records
	switch {
	case t.geo:
		s.Header, s.Scattered = []string{"id", "latitude", "longitude"}, true
		t.splitDegrees(s)
	case t.records:
		s.Header = []string{"id", "x", "y"}
		t.section.splitLines(s)
	case t.part == triangle{}:
		t.section.splitLines(s)
	default:
		s.Scattered = true
		t.splitTriangle(s)
	}
}

// fields returns the section as it is written.
func (t tsplib) fields(s *builder) *builder {
	written := newBuilder(s.Text, number.DecimalPoint, 0, s.most)
	written.keepSpans()
	t.section.splitLines(written)
	s.stop = written.stop
	return written
}

func (t tsplib) splitDegrees(s *builder) {
	written := t.fields(s)
	for i := 0; i < written.Rows && s.stop == nil; i++ {
		row := written.Row(i)
		for k, at := range written.Spans[row.First:][:row.Width] {
			x := written.Cells.At(row.First + k)
			if k == 0 || x == nil {
				s.add(at)
				continue
			}
			degrees := new(big.Rat).SetInt(new(big.Int).Quo(x.Num(), x.Denom()))
			s.put(s.Cells.Encode(exact.Add(degrees, exact.Mul(exact.Sub(x, degrees), big.NewRat(100, 60)))), at)
		}
		s.endRow()
	}
}

func (t tsplib) splitTriangle(s *builder) {
	n, spans := t.size.Rows, t.fields(s).Spans
	if need := t.part.before(n, n); len(spans) != need {
		s.fail(t.size.At, message.New("size.count", "rows", n, "cols", n, "need", need, "found", len(spans)))
	}
	for i := 0; i < n && s.stop == nil; i++ {
		for j := range n {
			if k := t.part.index(i, j, n); k >= 0 {
				s.add(spans[k])
			} else {
				s.put(exact.Cell{}, source.Between(t.size.At.To, t.size.At.To))
			}
		}
		s.endRow()
	}
}

func (r *sniffer) sniffTSPLIB(within source.Span) (syntax, error) {
	t, wanted, other := tsplib{records: r.records()}, "EDGE_WEIGHT_SECTION", goal.Records
	if t.records {
		wanted, other = "NODE_COORD_SECTION", goal.Matrix
	}
	text, start, at := r.text, -1, within.From
	for ; at < len(text); at = source.NextLine(text, at) {
		line := source.Between(at, source.LineEnd(text, at)).Trim(text)
		if line.From == line.To || text[line.From] < 'A' || text[line.From] > 'Z' {
			continue
		}
		key, value, _ := strings.Cut(line.Of(text), ":")
		key, value = strings.TrimSpace(key), strings.TrimSpace(value)
		if start >= 0 && (key == "EOF" || strings.HasSuffix(key, "_SECTION")) {
			break
		}
		where := source.Between(line.To-len(value), line.To)
		switch n := number.Count(value, number.DecimalPoint); {
		case key == wanted:
			start = source.NextLine(text, at)
		case key == "DIMENSION" && n > 0:
			t.size = &grid.Size{Rows: n, Cols: n, At: where}
		case key == "EDGE_WEIGHT_TYPE" && value == "GEO" && t.records:
			t.geo, r.Facts = true, append(r.Facts, message.New("read.minutes"))
		case key == "EDGE_WEIGHT_FORMAT" && !t.records && value != "FUNCTION":
			part, known := triangles[value]
			if !known {
				return nil, source.Place(text, where, message.New("tsplib.format", "text", message.Clip(value))).Err()
			}
			t.part = part
		}
	}
	switch {
	case start < 0:
		return nil, source.Place(text, source.Span{}, r.goal.Mismatch(other)).Err()
	case t.size == nil && t.part != triangle{}:
		return nil, source.Place(text, source.Span{}, message.New("tsplib.dimension")).Err()
	case !t.records && t.size != nil && t.size.Rows*t.size.Cols > r.goal.Most:
		return nil, source.Place(text, t.size.At, r.goal.TooMany()).Err()
	}
	t.section = delimited{within: source.Between(start, at), separator: ' '}
	return t, nil
}
