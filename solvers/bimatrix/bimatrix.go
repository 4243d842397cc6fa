// Package bimatrix finds the extreme Nash equilibria of a game with two payoffs in each cell, as exact fractions.
// Every other equilibrium is an average of some of them.
package bimatrix

import (
	"math/big"

	"saddle/solvers/bimatrix/internal/explain"
	"saddle/solvers/bimatrix/internal/proof"
	"saddle/solvers/bimatrix/internal/solver"
	"saddle/solvers/internal/pipeline"
)

// A Problem is a table of what each player gets, and whether both want less of it.
type Problem struct{ problem explain.Problem }

// New returns the game with the given payoffs to the player who picks a row, and to the one who picks a column.
// Each wants the most unless minimize is set.
func New(rowPayoffs, colPayoffs [][]*big.Rat, minimize bool) (Problem, error) {
	p, err := explain.NewProblem([2][][]*big.Rat{rowPayoffs, colPayoffs}, minimize)
	return Problem{p}, err
}

// An Equilibrium is both players' probabilities, and what each then gets.
type Equilibrium struct {
	Row, Col             []*big.Rat
	RowPayoff, ColPayoff *big.Rat
}

// A Solution lists extreme equilibria, the pure ones first. If it is not Complete, a limit of work ended the search.
type Solution struct {
	Equilibria []Equilibrium
	Complete   bool
}

// Solve returns the extreme equilibria. The same problem always gives the same solution.
//
// Its time about doubles with each strategy that both players gain, up to a limit near 20 × 20.
func Solve(p Problem) Solution {
	s := solver.Solve(p.problem.Game, func(float64) {})
	solution := Solution{Complete: s.Complete}
	for _, e := range s.Equilibria {
		solution.Equilibria = append(solution.Equilibria, Equilibrium{e.Mixes[0], e.Mixes[1], e.Payoffs[0], e.Payoffs[1]})
	}
	return solution
}

// Verify reports why s is not a list of different extreme equilibria of p, or nil if it is.
// It shares no arithmetic with Solve, and cannot tell whether the list is complete.
//
// It takes O(side³) multiplications for each equilibrium.
func Verify(p Problem, s Solution) error {
	solution := proof.Solution{Complete: s.Complete}
	for _, e := range s.Equilibria {
		mixes, payoffs := [2][]*big.Rat{e.Row, e.Col}, [2]*big.Rat{e.RowPayoff, e.ColPayoff}
		solution.Equilibria = append(solution.Equilibria, proof.Equilibrium{Mixes: mixes, Payoffs: payoffs})
	}
	return proof.Verify(p.problem.Statement, solution)
}

// Adapter returns the problem's parts for package solvers, which is how other programs should reach them.
func Adapter() pipeline.Adapter { return explain.Adapter() }
