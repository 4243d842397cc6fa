// Package proof states the assignment problem, and verifies a solution of it.
package proof

import (
	"math/big"
	"sort"

	"saddle/solvers/internal/plain"
)

// A Problem is a table, in which a missing cell is forbidden, and a direction.
type Problem struct {
	Table    plain.Table
	Minimize bool
}

// A Solution is the best of the largest matchings, with its proof.
type Solution struct {
	// Match holds each row's column, or -1.
	Match []int
	// Total is the sum of the matched cells.
	Total *big.Rat
	// Row and Col are the potentials.
	Row, Col []*big.Rat
	// Violator is nil if every member of the shorter side is matched.
	Violator *HallViolator
}

// A HallViolator is a set of members of the shorter side (rows, in a square table) that has
// fewer allowed Partners than Members.
type HallViolator struct{ Members, Partners []int }

// Deficiency returns how many of the members must go without a partner. That of nil is 0.
func (v *HallViolator) Deficiency() int {
	if v == nil {
		return 0
	}
	return len(v.Members) - len(v.Partners)
}

// cell returns the number in row i and column j, or nil if there is none.
func (p Problem) cell(i, j int) *big.Rat {
	t := p.Table
	k, found := sort.Find(t.Len(), func(k int) int { at := t.Place(k); return (i-at[0])*t.Cols + j - at[1] })
	if !found {
		return nil
	}
	return t.Number(k)
}

// worse returns the sign of a change that makes a total worse.
func (p Problem) worse() int {
	if p.Minimize {
		return 1
	}
	return -1
}
