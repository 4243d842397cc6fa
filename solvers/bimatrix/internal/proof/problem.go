// Package proof states a game with two payoffs in each cell, and verifies equilibria of it.
package proof

import (
	"math/big"

	"saddle/solvers/internal/plain"
)

// A Problem is a table of what each player gets, and whether both want less of it.
// Here and below, the row player comes first.
type Problem struct {
	Payoffs  [2]plain.Table
	Minimize bool
}

// An Equilibrium is a mix for each player, and what each then gets.
type Equilibrium struct {
	Mixes   [2][]*big.Rat
	Payoffs [2]*big.Rat
}

// A Solution lists extreme equilibria. That it is Complete rests on the enumeration, and has no short proof.
type Solution struct {
	Equilibria []Equilibrium
	Complete   bool
}
