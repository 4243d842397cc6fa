// Package transport ships amounts from the rows of a table to its columns for the smallest or largest total,
// and proves that no plan does better.
package transport

import (
	"errors"
	"math/big"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/pipeline"
	"saddle/solvers/transport/internal/explain"
	"saddle/solvers/transport/internal/proof"
	"saddle/solvers/transport/internal/proof/amounts"
	"saddle/solvers/transport/internal/solver"
)

// An Amount is the least and the most that a row sends, or a column gets. A nil Least is 0.
type Amount struct{ Least, Most *big.Rat }

// Options are the choices that go with a table. The zero value asks for the smallest total.
type Options struct {
	Maximize bool
	// Once lets a cell carry at most 1.
	Once bool
}

// A Problem asks to move all that the side with less has, within all the amounts, for the best total.
type Problem struct{ problem solver.Problem }

// New returns the problem for the cost of one unit in each cell, in which nil is a closed route.
func New(costs [][]*big.Rat, rows, cols []Amount, options Options) (Problem, error) {
	table, err := exact.NewMatrix(costs)
	if err != nil {
		return Problem{}, err
	}
	if len(rows) != table.Rows || len(cols) != table.Cols {
		return Problem{}, errors.New("each row and each column needs an amount")
	}
	p := solver.Problem{Costs: table, Once: options.Once, Minimize: !options.Maximize}
	for side, amounts := range [][]Amount{rows, cols} {
		bounds := make([][]*big.Rat, len(amounts))
		for k, a := range amounts {
			if a.Least == nil {
				a.Least = new(big.Rat)
			}
			if a.Most == nil || a.Least.Sign() < 0 || a.Least.Cmp(a.Most) > 0 {
				return Problem{}, errors.New("an amount needs 0 ≤ Least ≤ Most")
			}
			bounds[k] = []*big.Rat{a.Least, a.Most}
		}
		p.Amounts[side], err = exact.NewMatrix(bounds)
		if err != nil {
			return Problem{}, err
		}
	}
	return Problem{p}, nil
}

// A Solution is the best plan or, if there is a Shortage, the best of those that move the most. It holds its proof.
type Solution struct {
	// Flows lists the cells in use, row by row.
	Flows []Flow
	Total *big.Rat
	// Row and Col are the potentials. A cell in use is no worse than its two together, and one with room no better.
	Row, Col []*big.Rat
	// Shortage is nil if the flows meet every amount.
	Shortage *Shortage
}

// A Flow is the amount that goes from a row to a column.
type Flow struct {
	Row, Col int
	Amount   *big.Rat
}

// A Shortage is a group of rows, or of columns, that needs more than its open routes can bring.
type Shortage struct {
	OfColumns bool
	Members   []int
}

// Solve returns the best plan, with its proof. Whole amounts give whole flows, and the same problem the same solution.
//
// On most tables it takes the time of a few dozen passes over the cells.
func Solve(p Problem) Solution {
	s := solver.Solve(p.problem, solver.Ties{}, func(float64) {})
	solution := Solution{Total: s.Total, Row: s.Potentials[proof.Rows], Col: s.Potentials[proof.Cols]}
	for _, f := range s.Flows {
		solution.Flows = append(solution.Flows, Flow{f.Route / p.problem.Costs.Cols, f.Route % p.problem.Costs.Cols, f.Amount})
	}
	if g := s.Shortage; g != nil {
		solution.Shortage = &Shortage{g.Side == proof.Cols, g.Members}
	}
	return solution
}

// Verify reports why s is not optimal for p, or nil if it is. It shares no arithmetic with Solve.
//
// It takes O(rows·cols) time.
func Verify(p Problem, s Solution) error {
	costs := p.problem.Costs
	solution := proof.Solution{Total: s.Total, Potentials: [2][]*big.Rat{s.Row, s.Col}}
	for _, f := range s.Flows {
		if f.Row < 0 || f.Row >= costs.Rows || f.Col < 0 || f.Col >= costs.Cols {
			return errors.New("a flow is outside the table")
		}
		solution.Flows = append(solution.Flows, proof.Flow{Route: f.Row*costs.Cols + f.Col, Amount: f.Amount})
	}
	if s.Shortage != nil {
		solution.Shortage = &proof.Group{Side: proof.Rows, Members: s.Shortage.Members}
		if s.Shortage.OfColumns {
			solution.Shortage.Side = proof.Cols
		}
	}
	return amounts.Verify(p.problem.Statement(), solution)
}

// Adapter returns the problem's parts for package solvers, which is how other programs should reach them.
func Adapter() pipeline.Adapter { return explain.Adapter() }
