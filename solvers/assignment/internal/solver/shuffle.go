package solver

import (
	"math/big"
	"slices"

	"saddle/solvers/assignment/internal/proof"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
)

// SolveInOrder is Solve on the table with its rows and its columns in the given orders, which break the ties.
func SolveInOrder(t exact.Matrix, minimize bool, orders [2][]int, progress func(done float64)) proof.Solution {
	rows, cols := orders[0], orders[1]
	shuffled := Solve(t.Part(rows, cols), minimize, progress)
	s := proof.Solution{Match: Unmatched(t.Rows), Total: shuffled.Total, Row: make([]*big.Rat, t.Rows), Col: make([]*big.Rat, t.Cols)}
	for place, i := range rows {
		s.Row[i] = shuffled.Row[place]
		if j := shuffled.Match[place]; j >= 0 {
			s.Match[i] = cols[j]
		}
	}
	for place, j := range cols {
		s.Col[j] = shuffled.Col[place]
	}
	if v := shuffled.Violator; v != nil {
		if t.Rows > t.Cols {
			rows, cols = cols, rows
		}
		s.Violator = &proof.HallViolator{
			Members:  lists.Map(v.Members, func(place int) int { return rows[place] }),
			Partners: lists.Map(v.Partners, func(place int) int { return cols[place] }),
		}
		slices.Sort(s.Violator.Members)
		slices.Sort(s.Violator.Partners)
	}
	return s
}
