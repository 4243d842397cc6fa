// Package roles decides what each row and column of a grid is: data, names, a size, or nothing to the problem.
//
// It does so by a list of named rules (rules.go). A rule looks at the grid as the earlier ones have left it,
// and returns what it finds. Then the audit's evidence is weighed (decide.go). Where that leaves little chance, it is
// a decision, named in a note that offers the other reading. Where two readings are both likely, it is a question.
package roles

import (
	"math/big"
	"strings"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/audit"
	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/source"
)

// A Layout is how the data is written.
type Layout int

// The layouts.
const (
	// Matrix has a cell in each row and column.
	Matrix Layout = iota
	// List has a row for each cell, with its row's name, its column's name and its value.
	List
	// Triples is a List whose names are numbers from 1, under a Size.
	Triples
	// Records has a row for each record.
	Records
	// RecordsByColumn has a column for each record.
	RecordsByColumn
	// ChoiceList has a row for each person, whose fields name the columns that the person has ranked.
	ChoiceList
)

// Roles is a grid's data, and the names around it.
type Roles struct {
	// Grid has just the rows of data.
	*grid.Grid
	// Cols lists the columns of data, in the order in which the layout names them.
	Cols   []int
	Layout Layout
	// FieldRows lists the row of each field of RecordsByColumn.
	FieldRows []int
	// Weights is the number of the column, or in RecordsByColumn of the row, that weighs the records; or 0.
	Weights int

	// Diagonal is what every cell of the diagonal stands for, or nil if they are as written.
	Diagonal *exact.Cell

	// Head holds each column's name, or is nil. headRows lists the numbers of the rows that they stand in.
	Head     []string
	headRows []int
	// cornerless is the number of such a row that starts in the second column, or 0.
	cornerless int
	// NameCols lists the columns that name the rows. Without any, the grid's labels do if it is Labelled.
	NameCols []int
	Labelled bool
	// IndexName is a title for the rows on a line under the header, as pandas prints it. The corner is then that of the columns.
	IndexName string
	// Players holds the names of those who choose a row and a column, where they stand outside the corner.
	Players [2]string

	// Margins holds the numbers of the rows, and then of the columns, that give the Least and the Most; or 0.
	Margins [2][2]int
	// Lists holds the part of the text that lists a number for each row, and for each column; or nil.
	Lists [2]*Part
	// leadingAmounts reports that the margins are the first row and column, where names would stand. Spaces may cut their
	// corner into several fields or none, so the first row has its cells MarginShift fields further right than the others.
	leadingAmounts bool
	MarginShift    int
	// Ranked reports whether the cells are places, and Survey whether the rows are answers to a form.
	Ranked, Survey bool
	// Ticked reports that choices have no order.
	Ticked bool
	// Words lists the words that stand for cells.
	Words []Word

	wordValues             map[string]*big.Rat // by folded word
	asked                  string              // the question that the headings share
	delimiter              string              // what parts the choices in one cell, or ""
	namesWithComma         map[string]bool     // the choices whose own names contain the delimiter
	address, id, conflicts int                 // the numbers of such columns, or 0
	repeats                []int               // the numbers of the rows that are someone's earlier answers
	parts                  []*Part             // the blocks of rows that are lists

	// Size is what the text says of its shape, or nil. SizeRow is the number of its row, or 0.
	Size    *grid.Size
	SizeRow int
	// Sized reports whether the text is a lone size and then only numbers, as in a contest.
	Sized bool
	// HasGaps reports whether empty lines stand between the rows of data.
	HasGaps bool
	// Chosen reports whether the user has given any row or column a role, which a size then need not fit.
	Chosen bool

	// Whole has every row, and Width is that of the widest. Rewrapped reports that its rows are not the text's.
	Whole     *grid.Grid
	Width     int
	Rewrapped bool

	// Options holds the user's options and the reader's decisions. Reading is these roles as the audit sees them.
	Options api.Reading
	Reading audit.Reading
	// Failed reports that the rules ended in an error, so that the roles are a guess.
	Failed bool

	grid.Notes
	// fired names the rules that found something, so that a test can hold each rule to an example.
	fired []string
}

// Heading returns the name of a column, or "".
func (r *Roles) Heading(col int) string {
	if col >= len(r.Head) {
		return ""
	}
	return r.Head[col]
}

// Label returns the place of the label of row i.
func (r *Roles) Label(i int) source.Span { return r.Labels[r.Row(i).Number-1] }

// HasRowNames reports whether the rows have names.
func (r *Roles) HasRowNames() bool { return len(r.NameCols) > 0 || r.Labelled }

// RowName returns the name of row i, or "".
func (r *Roles) RowName(i int) string {
	if len(r.NameCols) == 0 && r.Labelled {
		return source.Unescape(r.Bare(r.Label(i)))
	}
	name := ""
	for _, col := range r.NameCols {
		name = strings.TrimSpace(name + " " + r.TextAt(i, col))
	}
	return strings.TrimSuffix(name, ":")
}
