package input

import (
	"strconv"
	"strings"

	"saddle/solvers/internal/message"
)

// tsplib is the syntax of a TSPLIB file: keywords, then a section of points or a full matrix.
type tsplib struct {
	section delimited
	size    *size
	points  bool
}

func (t tsplib) split(s *sheet) {
	s.declared = t.size
	if t.points {
		s.header = []string{"id", "x", "y"}
	}
	t.section.split(s)
}

func (r *reader) sniffTSPLIB(within span) (syntax, error) {
	t, wanted, other := tsplib{points: r.goal.Points}, "EDGE_WEIGHT_SECTION", message.New("shape.points").Or("problem", "center")
	if t.points {
		wanted, other = "NODE_COORD_SECTION", message.New("shape.table").Or("problem", "assignment")
	}
	text, start := r.text, -1
	at := within.from
	for ; at < len(text); at = nextLine(text, at) {
		line := span{at, lineEnd(text, at)}.trim(text)
		if line.from == line.to || text[line.from] < 'A' || text[line.from] > 'Z' {
			continue
		}
		key, value, _ := strings.Cut(line.of(text), ":")
		key, value = strings.TrimSpace(key), strings.TrimSpace(value)
		if start >= 0 && (key == "EOF" || strings.HasSuffix(key, "_SECTION")) {
			break
		}
		where := span{line.to - len(value), line.to}
		switch n, err := strconv.ParseInt(value, 10, 32); {
		case key == wanted:
			start = nextLine(text, at)
		case key == "DIMENSION" && err == nil && n > 0:
			t.size = &size{rows: int(n), cols: int(n), at: where}
		case key == "EDGE_WEIGHT_FORMAT" && value != "FULL_MATRIX" && !t.points:
			return nil, r.fail(where, message.New("tsplib.format", "text", message.Clip(value)))
		}
	}
	if start < 0 {
		return nil, r.fail(span{}, other)
	}
	t.section = delimited{within: span{start, at}, separator: ' '}
	return t, nil
}
