package present

import (
	"math/big"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/message"
)

// Steps is a worked solution.
type Steps struct {
	Steps []Step `json:"steps"`
	// Starts holds the ways to begin, to be compared, where a course has several.
	Starts []Step `json:"starts,omitempty"`
	// Rounds counts the adjustments or the cycles, by which an exercise is sized.
	Rounds int `json:"-"`
}

// A Step is one sentence of a worked solution, and the board as it stands after it.
type Step struct {
	message.Message
	// Lines holds the formulas that stand under the sentence. They are in no language.
	Lines []string `json:"lines,omitempty"`
	Board Board    `json:"board"`
	// IsProgram marks the step that only restates the problem as a linear program.
	IsProgram bool `json:"isProgram,omitempty"`
	// Start names the method of one of the ways to begin, as the option "start" does.
	Start string `json:"start,omitempty"`
	// IsBasis marks a board that shows a new basic solution.
	IsBasis bool `json:"-"`
}

// A Board is a table as a teacher would write it.
type Board struct {
	Rows  []string   `json:"rows"`
	Cols  []string   `json:"cols"`
	Cells [][]string `json:"cells"`
	// Changed lists the cells that this step changed, and Marked those that it points at.
	Changed [][2]int `json:"changed,omitempty"`
	Marked  [][2]int `json:"marked,omitempty"`
	// Ticked lines carry a tick, and Struck lines have a line drawn through them.
	Ticked api.Lines `json:"ticked,omitzero"`
	Struck api.Lines `json:"struck,omitzero"`
	// Corners holds a small number for the corner of each cell, such as its cost; or is nil.
	Corners [][]string `json:"corners,omitempty"`
	// Cycle lists the cells at which a closed path along rows and columns turns.
	Cycle [][2]int `json:"cycle,omitempty"`
	// MarginRows and MarginCols count the last lines that stand apart, such as a right-hand side.
	MarginRows int `json:"marginRows,omitempty"`
	MarginCols int `json:"marginCols,omitempty"`
}

// NewBoard writes out a table of numbers, in which nil is a forbidden cell.
func NewBoard(rows, cols []string, cells [][]*big.Rat, format func(*big.Rat) string) Board {
	b := Board{Rows: rows, Cols: cols, Cells: make([][]string, len(cells))}
	for i, row := range cells {
		b.Cells[i] = make([]string, len(row))
		for j, x := range row {
			b.Cells[i][j] = "×"
			if x != nil {
				b.Cells[i][j] = format(x)
			}
		}
	}
	return b
}

// AddMargins puts a column to the right of the board and a row under it. Either may be nil.
func (b *Board) AddMargins(colTitle string, col []string, rowTitle string, row []string) {
	pad := func(line []string, n int) []string { return append(line, make([]string, n-len(line))...) }
	if col != nil {
		for i, text := range pad(col, len(b.Rows)) {
			b.Cells[i] = append(b.Cells[i], text)
		}
		b.Cols, b.MarginCols = append(b.Cols, colTitle), b.MarginCols+1
	}
	if row != nil {
		b.Cells, b.Rows, b.MarginRows = append(b.Cells, pad(row, len(b.Cols))), append(b.Rows, rowTitle), b.MarginRows+1
	}
}

// Add appends a step, and marks the cells that differ from those of the step before.
func (s *Steps) Add(say message.Message, b Board, lines ...string) {
	if len(s.Steps) > 0 {
		before := s.Steps[len(s.Steps)-1].Board.Cells
		if len(before) == len(b.Cells) && len(before[0]) == len(b.Cells[0]) {
			for i, row := range b.Cells {
				for j, cell := range row {
					if cell != before[i][j] {
						b.Changed = append(b.Changed, [2]int{i, j})
					}
				}
			}
		}
	}
	s.Steps = append(s.Steps, Step{Message: say, Lines: lines, Board: b})
}

// MarkBasis says that the last step shows a new basic solution.
func (s *Steps) MarkBasis() { s.Steps[len(s.Steps)-1].IsBasis = true }

// MarkProgram says that the last step restates the problem as a linear program.
func (s *Steps) MarkProgram() { s.Steps[len(s.Steps)-1].IsProgram = true }

// Show appends a step whose board marks what it is about, and so not what has changed.
func (s *Steps) Show(say message.Message, b Board, lines ...string) {
	s.Steps = append(s.Steps, Step{Message: say, Lines: lines, Board: b})
}

// Valued returns a response that holds just a value.
func Valued(value *big.Rat, notation exact.Notation) api.Response {
	return api.Response{Value: value.RatString(), Decimal: notation.Approx(value)}
}
