// Package proof states the transportation problem, and verifies a solution of it.
package proof

import (
	"math/big"

	"saddle/solvers/internal/plain"
)

// The two sides, which index each array of two, and the two columns of a side's amounts.
const (
	Rows  = 0
	Cols  = 1
	Least = 0
	Most  = 1
)

// A Problem asks to move all that the side with less has, within every line's amounts, for the best total.
type Problem struct {
	// Costs holds each route's cost for one unit, or is missing there.
	Costs plain.Table
	// Amounts has a row for each line of a side, with its least and its most.
	Amounts [2]plain.Table
	// Once lets a route carry at most 1.
	Once, Minimize bool
}

// A Solution is the best plan, or if there is a Shortage the best partial one, with its proof.
type Solution struct {
	// Flows lists the routes in use, in order.
	Flows      []Flow
	Total      *big.Rat
	Potentials [2][]*big.Rat
	Shortage   *Group
}

// A Flow is the amount on a route, which is known by its index in the costs.
type Flow struct {
	Route  int
	Amount *big.Rat
}

// A Group is some lines of one side.
type Group struct {
	Side    int
	Members []int
}

// Worse returns the sign of a change that makes a total worse.
func (p Problem) Worse() int {
	if p.Minimize {
		return 1
	}
	return -1
}

// Required returns the amount that a plan must move, and which sides it fills by that.
func (p Problem) Required() (amount *big.Rat, filled [2]bool) {
	sums := [2]*big.Rat{new(big.Rat), new(big.Rat)}
	for side, amounts := range p.Amounts {
		for k := range amounts.Rows {
			sums[side].Add(sums[side], amounts.At(k, Most))
		}
	}
	order := sums[Rows].Cmp(sums[Cols])
	return sums[max(order, 0)], [2]bool{order <= 0, order >= 0}
}
