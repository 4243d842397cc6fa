package exercise

import (
	"math/big"

	"saddle/internal/catalogue"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/contest"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/message"
)

// A Source is what a recipe draws a problem from.
type Source struct {
	rand *contest.Rand
	plan *plan
}

// Settings returns what was asked for, with the defaults.
func (s Source) Settings() api.ExerciseSettings { return s.plan.ExerciseSettings }

// Minimize reports whether less is better.
func (s Source) Minimize() bool { return s.plan.Sense == "min" }

// Between draws an integer from lo to hi.
func (s Source) Between(lo, hi int) int { return int(s.rand.Between(int64(lo), int64(hi))) }

// Matrix draws a table of the shape and in the range that were asked for.
func (s Source) Matrix() exact.Matrix {
	return NewMatrix(s.plan.rows, s.plan.cols, func(_, _ int) int { return s.Between(s.plan.low, s.plan.high) })
}

// Word returns a heading in the language that was asked for.
func (s Source) Word(heading message.Message) string {
	return catalogue.Template(heading.Code, s.plan.Locale)
}

// NewMatrix returns a table of integers, which are asked for row by row.
func NewMatrix(rows, cols int, cell func(i, j int) int) exact.Matrix {
	cells := make([][]*big.Rat, rows)
	for i := range cells {
		for j := range cols {
			cells[i] = append(cells[i], exact.Int(cell(i, j)))
		}
	}
	m, _ := exact.NewMatrix(cells) // a few small integers are within every limit
	return m
}
