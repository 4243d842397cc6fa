// Package solver finds a best matching and its potentials.
package solver

import (
	"math/big"
	"slices"

	"saddle/solvers/assignment/internal/proof"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
)

// Solve returns the best of the largest matchings, with its proof. It tells progress the share of the work that is done.
//
// It takes O(short²·long) time at worst, and nearer O(rows·cols) on most tables.
// Most lists take the time of a few hundred passes over their cells.
func Solve(t exact.Matrix, minimize bool, progress func(done float64)) proof.Solution {
	c := newCosts(t, minimize, t.Rows > t.Cols)
	mate, violator := c.solve(progress)
	if violator != nil {
		return SolvePartial(t, minimize, violator, [2][]int{lists.Range(t.Rows), lists.Range(t.Cols)}, progress)
	}
	return c.solution(mate, t.Rows == t.Cols && !minimize && t.IsWhole())
}

// solution returns a matching of every row with the potentials, as those of the table itself. It uses them up.
func (c *costs) solution(mate []int, level bool) proof.Solution {
	s := proof.Solution{Match: mate}
	s.Row, s.Col = c.potentials(level)
	if c.transposed {
		s.Match, s.Row, s.Col = lists.Invert(mate, c.m), s.Col, s.Row
	}
	s.Total = Total(c.table, s.Match)
	return s
}

// Match returns some full matching of a list, or else a Hall violator. It looks at no costs, and proves nothing of them.
func Match(list exact.Matrix) proof.Solution {
	c := newCosts(list, true, list.Rows > list.Cols)
	market, violator := c.matchList(func(float64) {})
	s := proof.Solution{Match: market.Mates(), Violator: violator}
	if c.transposed {
		s.Match = lists.Invert(s.Match, list.Rows)
	}
	return s
}

// SolvePartial is SolveInOrder, given a Hall violator that is as short of partners as any group.
//
// Every largest matching gives the violator's partners to its members, and matches everyone else elsewhere
// (Dulmage and Mendelsohn), so these are two separate problems.
func SolvePartial(t exact.Matrix, minimize bool, violator *proof.HallViolator, orders [2][]int, progress func(float64)) proof.Solution {
	tall := t.Rows > t.Cols
	rows, cols := violator.Members, violator.Partners
	if tall {
		rows, cols = cols, rows
	}
	s := proof.Solution{Match: Unmatched(t.Rows), Row: exact.Zeros(t.Rows), Col: exact.Zeros(t.Cols), Violator: violator}
	inRows, inCols := flags(rows, t.Rows), flags(cols, t.Cols)
	for _, inside := range []bool{true, false} {
		rows := slices.DeleteFunc(slices.Clone(orders[0]), func(i int) bool { return inRows[i] != inside })
		cols := slices.DeleteFunc(slices.Clone(orders[1]), func(j int) bool { return inCols[j] != inside })
		if len(rows) == 0 || len(cols) == 0 {
			continue
		}
		// The items that may be left out must be the side whose potentials have a sign, also in a square part.
		c := newCosts(t.Part(rows, cols), minimize, tall != inside)
		mate, _ := c.solve(progress)
		part := c.solution(mate, false)
		for k, i := range rows {
			s.Row[i] = part.Row[k]
			if j := part.Match[k]; j >= 0 {
				s.Match[i] = cols[j]
			}
		}
		for k, j := range cols {
			s.Col[j] = part.Col[k]
		}
	}
	s.Total = Total(t, s.Match)
	return s
}

// Total returns the sum of the cells of a matching.
func Total(t exact.Matrix, match []int) *big.Rat {
	sum, cell := new(big.Int), new(big.Int)
	for i, j := range match {
		if j >= 0 {
			sum.Add(sum, t.Times(cell, t.Find(i, j), t.Denominator()))
		}
	}
	return new(big.Rat).SetFrac(sum, t.Denominator())
}
