// Package solver finds the value of a matrix game and both players' optimal mixes.
package solver

import (
	"math"
	"math/big"
	"slices"

	"saddle/solvers/game/internal/proof"
	"saddle/solvers/game/internal/solver/tableau"
	"saddle/solvers/internal/exact"
)

// A Solution is a proof.Solution, with the basis that the solver ended on.
type Solution struct {
	proof.Solution
	active []bool
}

// Solve returns the value and an optimal mix for each player. It tells progress the share of the work that is done.
//
// It guesses the optimal basis in floating point, solves that basis exactly, and goes on with exact
// pivots if the guess was wrong. A right guess takes about O(side³) operations on words.
func Solve(t exact.Matrix, minimize bool, progress func(done float64)) Solution {
	me := ColumnPlayer(t, minimize)
	active := tableau.Guess(me.m, me.n, me.floats(), func(done float64) { progress(done / 2) })
	return finish(me, active, progress)
}

// finish goes from any basis to the optimum.
func finish(me Player, active []bool, progress func(float64)) Solution {
	b := newBasis(me, active, guessTries)
	if b == nil { // rounding made a singular basis look regular; one row and one column never are
		active = slices.Concat([]bool{true}, make([]bool, me.m), slices.Repeat([]bool{true}, me.n-1))
		b = newBasis(me, active, math.MaxInt)
	}
	b.progress = progress
	mine, theirs := b.descend()
	value := new(big.Rat).SetFrac(mine.value, mine.den)
	return Solution{proof.Solution{Value: me.Signed(value), Row: theirs.probabilities(), Col: mine.probabilities()}, b.active}
}
