package input

import (
	"slices"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/message"
)

// gather checks that the frame holds only numbers and allowed holes, and packs them into a table.
// The sheet's fields are gone after it.
func (f *frame) gather() (exact.Table, error) {
	s, cols := f.sheet, len(f.cols)
	if size := f.rows * cols; f.goal.Points && size > 2*f.goal.Most || !f.goal.Points && size > f.goal.Most {
		return exact.Table{}, f.tooMany().Err()
	}
	if err := f.checkCells(); err != nil {
		return exact.Table{}, err
	}
	start := f.at(0, f.cols[0])
	switch adjacent := slices.IsSorted(f.cols) && f.cols[cols-1]-f.cols[0] == cols-1; {
	case adjacent && f.at(f.rows-1, f.cols[0]) == start+(f.rows-1)*cols:
	case adjacent:
		for i := range f.rows {
			s.cells.Move(start+i*cols, f.at(i, f.cols[0]), cols)
		}
	default:
		start = 0
		row := make([]exact.Cell, cols)
		for i := range f.rows {
			for j, col := range f.cols {
				row[j] = s.cells.Cell(f.at(i, col))
			}
			for j, c := range row {
				s.cells.Set(i*cols+j, c)
			}
		}
	}
	s.cells.Keep(start, start+f.rows*cols)
	return exact.Table{Rows: f.rows, Cols: cols, Cells: s.cells}, nil
}

// checkCells refuses the first field in the frame that cannot be a cell, and fills in blanks if asked to.
func (f *frame) checkCells() error {
	s, blanks, firstBlank := f.sheet, 0, 0
	if s.holes[blank]+s.holes[word]+s.holes[fault] == 0 && (s.holes[mark] == 0 || f.goal.Forbidden) {
		return nil
	}
	for i := range f.rows {
		first := f.first(i)
		for _, col := range f.cols {
			switch k := s.kind(first + col); {
			case k == number || k == mark && f.goal.Forbidden:
			case k == blank && f.options.Blank == "zero":
				s.cells.Set(first+col, exact.Cell{})
			case k == blank && f.goal.Forbidden:
				if blanks++; blanks == 1 {
					firstBlank = first + col
				}
			default:
				return f.notANumber(first + col)
			}
		}
	}
	if blanks > 0 && f.options.Blank == "" {
		f.note(place(f.text, f.spanOf(firstBlank), message.New("doubt.blank", "n", blanks).Or("blank", "zero")))
	}
	return nil
}

// notANumber explains why a field is not a cell.
func (r *reader) notANumber(index int) error {
	s, at := r.sheet, r.spanOf(index)
	field := s.field(at)
	var n numeral
	trouble, text := n.parse(field, s.style), message.Clip(field)
	m := message.New(notNumber, "text", text)
	switch k := s.kind(index); {
	case k == blank:
		m = message.New("number.blank").Or("blank", "zero")
	case k == mark && r.goal.Forbidden, k == number:
		m = message.New("text.empty")
	case k == mark:
		m = message.New("number.mark", "text", text)
	case trouble != notNumber:
		m = message.New(trouble, "text", text, "digits", limit.Digits, "exponent", limit.Exponent)
	case ellipses.has(field):
		m = message.New("number.ellipsis")
	case isNumber(field, undecided):
		m = message.New("number.style", "text", text)
	case suggest(field) != "":
		m = message.New("number.typo", "text", text, "guess", message.Clip(suggest(field)))
	case k == fault && r.goal.Forbidden:
		m = message.New("number.missingOrForbidden", "text", text)
	case k == fault:
		m = message.New("number.missing", "text", text)
	}
	return r.fail(at, m)
}
