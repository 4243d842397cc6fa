// Package audit holds a reading against its text, as a verifier holds a solution against its problem.
//
// It sees only the cells, their roles and the slots that are still empty. It knows no word of any language,
// and nothing of how the roles were found. It objects in three ways:
//
//   - something that is used does not look like data (used.go);
//   - something that is left out does (unused.go);
//   - amounts were made up, though the table's edges look like them (amounts.go).
//
// All evidence has one measure: the chance that ordinary data would show it too.
package audit

import (
	"cmp"
	"slices"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/input/grid"
)

// A Shape is how the data is written.
type Shape int

// The shapes.
const (
	// Numbers has a number for each row and column, and Words a word.
	Numbers Shape = iota
	Words
	// Choices has a row for each person, whose cells name columns.
	Choices
	// List has a row for each cell.
	List
	// Points has a row for each point.
	Points
)

// A Reading is a text's cells and what they were taken for. Rows and columns go by their numbers, from 1.
type Reading struct {
	Shape Shape
	// Whole has every row of the text. Data has just those of data, and Cols lists its columns of data, from 0.
	Whole, Data *grid.Grid
	Cols        []int
	Width       int
	// Named reports whether the rows, and the columns, have names.
	Named [2]bool
	// Role returns the role of a row or a column, and Chosen reports whether the user has set that role.
	Role   func(side, number int) api.Role
	Chosen func(side, number int) bool
	// InSeries reports whether a row or a column is named like its neighbour, as B2 is with B1.
	InSeries func(side, number int) bool
	// Repeats lists the rows that were left out as someone's earlier answers.
	Repeats []int
	// Open reports whether the problem still lacks a list as long as the rows, and one as long as the columns.
	Open [2]bool
	// Given reports that an option fills that slot. It replaces what the text has for it, which is still no data.
	Given [2]bool
	// MayChoose reports whether the problem would take the table for choices, and the user has not ruled that out.
	MayChoose bool
}

// A Kind is what an objection is about.
type Kind int

// The kinds, in the order in which they are reported, since an earlier one may explain a later.
// Those up to Probabilities say how a row or a column is computed from the rest.
const (
	Sum Kind = iota
	Mean
	Least
	Greatest
	Probabilities
	// Margins is a row and a column that look like amounts, and Lists two rows that do.
	Margins
	Lists
	// Counting goes up in even steps, as ids and years do, and Outlying lies far outside the range of the others.
	Counting
	Outlying
	// Unused is numbers that are left out, and SameWords a column that is left out though it has the data's words.
	Unused
	SameWords
	// Repeated is so many rows left out as repeats that they may be different people.
	Repeated
	// NamesNotCosts is a table in which no row has a number twice, as if the numbers named its choices.
	NamesNotCosts
)

// IsComputed reports whether a kind is a way to follow from the rest.
func (k Kind) IsComputed() bool { return k <= Probabilities }

// An Objection is something that speaks against a reading.
type Objection struct {
	Kind Kind
	// About holds the numbers of the rows, and of the columns, that it is about.
	About [2][]int
	// Chance is the probability that ordinary data would look the same.
	Chance float64
}

// The chances below which evidence is worth a note, stops an answer, and leaves no real doubt.
const (
	Noteworthy = 5e-2
	Unlikely   = 5e-4
	Decisive   = 2e-5
)

// Side returns the side of the first row or column that an objection is about.
func (o Objection) Side() int {
	if len(o.About[grid.Rows]) > 0 {
		return grid.Rows
	}
	return grid.Cols
}

// First returns the number of that row or column.
func (o Objection) First() int { return o.About[o.Side()][0] }

func about(kind Kind, side int, chance float64, numbers ...int) Objection {
	o := Objection{Kind: kind, Chance: chance}
	o.About[side] = numbers
	return o
}

// Check returns the first objection that is strong enough to stop an answer, or nil if the reading passes.
func Check(r Reading) *Objection {
	all := Examine(r)
	if k := slices.IndexFunc(all, func(o Objection) bool { return o.Chance < Unlikely }); k >= 0 {
		return &all[k]
	}
	return nil
}

// Examine returns all that speaks against a reading, however weakly, in the order of the kinds.
//
// It looks at no more than a few cells of each row and column, so it takes time in proportion to their number.
func Examine(r Reading) (all []Objection) {
	if r.Data.Rows == 0 || len(r.Cols) == 0 {
		return nil
	}
	sides := [2]sample{r.sampleOf(grid.Rows), r.sampleOf(grid.Cols)}
	for _, s := range sides {
		all = append(all, r.unlikeData(s)...)
	}
	all = slices.Concat(all, r.likeAmounts(), r.likeChoices(), r.unusedRows(sides[grid.Rows]), r.unusedCols(sides[grid.Cols]), r.repeated())
	slices.SortStableFunc(all, func(a, b Objection) int { return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Chance, b.Chance)) })
	return all
}
