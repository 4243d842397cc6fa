// Package proof states the transportation problem. Its verifiers are the packages amounts and rules.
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

// A Problem asks to move all that the side with less has, within all the amounts, for the best total.
type Problem struct {
	// Costs holds each route's cost for one unit, or is missing there.
	Costs plain.Table
	// Amounts has a row for each member of a side, with its lower bound and its upper bound.
	Amounts [2]plain.Table
	// Once lets a route carry at most 1.
	Once, Minimize bool

	// Groups holds the group of each member of a side, or −1. It is empty if the side has none.
	Groups [2]plain.View[int]
	// Blocks lists the blocks of cells that are limited, and Bounds has a row for each, with its lower bound and its upper bound.
	Blocks plain.View[Block]
	Bounds plain.Table
	// Optional lets a column take nothing, whatever its lower bound.
	Optional bool
}

// A Block is the cells in some rows and some columns.
type Block [2]Scope

// A Scope is all the members of a side, one group of them, or a single one.
type Scope struct {
	Kind  ScopeKind
	Index int
}

// A ScopeKind says which of these a Scope is.
type ScopeKind int

// The kinds of scope, from the widest.
const (
	All ScopeKind = iota
	OneGroup
	Single
)

// HasRules reports whether the problem has more to it than supplies and demands.
func (p Problem) HasRules() bool { return p.Blocks.Len() > 0 || p.Optional }

// A Solution is the best plan or, if there is none, the best partial one, with its proof.
type Solution struct {
	// Flows lists the routes in use, in order.
	Flows      []Flow
	Total      *big.Rat
	Potentials [2][]*big.Rat
	// Shortage shows that a problem without rules has no plan.
	Shortage *Group

	// Blocks holds, under rules, a potential for each block and then one for the whole table.
	Blocks []*big.Rat
	// Cases is a tree in preorder that covers every choice of the optional columns. If IsPartial, each leaf is a clash.
	Cases     []Case
	IsPartial bool
	// Bound, if there is one, is all that the cases prove: no plan is better than it. The plan is then not known to be the best.
	Bound *big.Rat
}

// IsInfeasible reports whether the problem is said to have no plan.
func (s Solution) IsInfeasible() bool { return s.Shortage != nil || s.IsPartial }

// A Case is a fork or a leaf. A fork is followed by the cases in which its Column is closed, and then by those in which it is open.
type Case struct {
	Column int
	// Potentials makes a leaf. It holds those of the rows, the columns, the blocks and the whole table.
	Potentials []*big.Rat
	// IsClash reports that they show the leaf to have no plan at all.
	IsClash bool
}

// A Flow is the amount on a route, which is known by its index in the costs.
type Flow struct {
	Route  int
	Amount *big.Rat
}

// A Group is some members of one side.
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
