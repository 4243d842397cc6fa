package syntax

import (
	"strconv"
	"strings"

	"saddle/solvers/internal/input/goal"
	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/message"
)

// tsplib is the syntax of a TSPLIB file: keywords, then a section of points or a full matrix.
type tsplib struct {
	section delimited
	size    *grid.Size
	records bool
}

func (t tsplib) split(s *builder) {
	s.Declared, s.SizeBefore = t.size, len(s.Text)
	if t.records {
		s.Header = []string{"id", "x", "y"}
	}
	t.section.splitLines(s)
}

func (r *sniffer) sniffTSPLIB(within source.Span) (syntax, error) {
	t, wanted, other := tsplib{records: r.records()}, "EDGE_WEIGHT_SECTION", goal.Records
	if t.records {
		wanted, other = "NODE_COORD_SECTION", goal.Matrix
	}
	text, start := r.text, -1
	at := within.From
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
		switch n, err := strconv.ParseInt(value, 10, 32); {
		case key == wanted:
			start = source.NextLine(text, at)
		case key == "DIMENSION" && err == nil && n > 0:
			t.size = &grid.Size{Rows: int(n), Cols: int(n), At: where}
		case key == "EDGE_WEIGHT_FORMAT" && value != "FULL_MATRIX" && !t.records:
			return nil, source.Place(text, where, message.New("tsplib.format", "text", message.Clip(value))).Err()
		}
	}
	if start < 0 {
		return nil, source.Place(text, source.Span{}, r.goal.Mismatch(other)).Err()
	}
	t.section = delimited{within: source.Between(start, at), separator: ' '}
	return t, nil
}
