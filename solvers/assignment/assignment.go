// Package assignment pairs the rows of a table with its columns for the largest or smallest total,
// and proves that no pairing does better.
package assignment

import (
	"math/big"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input"
)

// A Problem is a table, in which some cells may be forbidden, and a direction.
type Problem struct {
	table    exact.Table
	minimize bool

	source  input.Input // the names and places in the text, if the table was read from one
	contest bool
}

// New returns the problem for a table in which nil is a forbidden cell. It asks for the largest total
// unless minimize is set.
func New(cells [][]*big.Rat, minimize bool) (Problem, error) {
	table, err := exact.NewTable(cells)
	return Problem{table: table, minimize: minimize}, err
}

// A Solution is the best of the largest matchings, with its proof.
type Solution struct {
	// Match holds each row's column, or -1.
	Match []int
	// Total is the sum of the matched cells.
	Total *big.Rat
	// Row and Col are the potentials. They add up to Total, and a row's and a column's together are
	// at least their cell for the largest total, and at most for the smallest.
	Row, Col []*big.Rat
	// Crowd is nil if every item of the shorter side is matched. Otherwise it shows why that cannot be.
	Crowd *Crowd
}

// A Crowd is a group of items of the shorter side (rows, in a square table) that has
// fewer allowed Partners than Members.
type Crowd struct{ Members, Partners []int }

// tall reports whether the columns are the shorter side.
func (p Problem) tall() bool { return p.table.Rows > p.table.Cols }

// sign turns the table's numbers into costs, of which less is better.
func (p Problem) sign() *big.Rat {
	if p.minimize {
		return exact.Int(1)
	}
	return exact.Int(-1)
}

// on returns the problem with the same direction on another table.
func (p Problem) on(table exact.Table) Problem { return Problem{table: table, minimize: p.minimize} }

// slack returns how far a cell is from being tight under the potentials, or nil for a forbidden cell.
func (p Problem) slack(s Solution, i, j int) *big.Rat {
	cell := p.table.At(i, j)
	if cell == nil {
		return nil
	}
	return exact.Mul(p.sign(), exact.Sub(cell, exact.Add(s.Row[i], s.Col[j])))
}

// total returns the sum of the cells of a matching.
func (p Problem) total(match []int) *big.Rat {
	sum, cell := new(big.Int), new(big.Int)
	for i, j := range match {
		if j >= 0 {
			sum.Add(sum, p.table.Cells.Times(cell, i*p.table.Cols+j, p.table.Cells.Denominator()))
		}
	}
	return new(big.Rat).SetFrac(sum, p.table.Cells.Denominator())
}

// pairs lists the cells of a matching.
func (p Problem) pairs(match []int) []api.Pair {
	pairs := []api.Pair{}
	for i, j := range match {
		if j >= 0 {
			pairs = append(pairs, api.Pair{Row: i, Col: j, Value: exact.String(p.table.At(i, j))})
		}
	}
	return pairs
}

// invert returns, for each of n partners, the item matched to it, or -1.
func invert(match []int, n int) []int {
	inverse := unmatched(n)
	for i, j := range match {
		if j >= 0 {
			inverse[j] = i
		}
	}
	return inverse
}

func unmatched(n int) []int {
	match := make([]int, n)
	for i := range match {
		match[i] = -1
	}
	return match
}

// flags marks the listed items among n.
func flags(list []int, n int) []bool {
	marked := make([]bool, n)
	for _, k := range list {
		marked[k] = true
	}
	return marked
}
