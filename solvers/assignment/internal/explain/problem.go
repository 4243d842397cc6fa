package explain

import (
	"math/big"

	"saddle/solvers/assignment/internal/proof"
	"saddle/solvers/assignment/internal/solver"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input"
)

// A Problem is a table and a direction, with the text that it was read from.
type Problem struct {
	table    exact.Matrix
	minimize bool
	// whole has every cell, also once narrow has forbidden those that are too bad to use.
	whole exact.Matrix
	terms api.Terms

	source  input.Input // the names and places in the text
	contest bool
}

// A Solution is a matching with its proof.
type Solution struct {
	proof.Solution
	// worst is the matching's worst cell, if that was the objective; and on better cells there is the violator below.
	worst *big.Rat
	below *proof.HallViolator
}

// statement returns the problem as its verifier sees it.
func (p Problem) statement() proof.Problem {
	return proof.Problem{Table: p.table.Table, Minimize: p.minimize}
}

// total returns the sum of the cells of a matching.
func (p Problem) total(match []int) *big.Rat { return solver.Total(p.table, match) }

// tall reports whether the columns are the shorter side.
func (p Problem) tall() bool { return p.table.Rows > p.table.Cols }

// sign turns the table's numbers into costs, of which less is better.
func (p Problem) sign() *big.Rat {
	if p.minimize {
		return exact.Int(1)
	}
	return exact.Int(-1)
}

// slack returns how far a cell is from being tight under the potentials, or nil for a forbidden cell.
func (p Problem) slack(s Solution, i, j int) *big.Rat {
	cell := p.table.At(i, j)
	if cell == nil {
		return nil
	}
	return exact.Mul(p.sign(), exact.Sub(cell, exact.Add(s.Row[i], s.Col[j])))
}

// pairs lists the cells of a matching.
func (p Problem) pairs(match []int) []api.Pair {
	pairs := []api.Pair{}
	for i, j := range match {
		if j >= 0 {
			cell := p.table.At(i, j)
			pair := api.Pair{Row: i, Col: j, Value: exact.String(cell)}
			if p.source.Notation.Times {
				pair.Shown = exact.Time(cell)
			}
			pairs = append(pairs, pair)
		}
	}
	return pairs
}

// brief writes a cell or a total for people.
func (p Problem) brief(x *big.Rat) string { return p.source.Notation.Brief(x) }
