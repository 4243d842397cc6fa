// Package solver finds a best matching and its potentials.
package solver

import (
	"math/big"

	"saddle/solvers/assignment/internal/proof"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
)

// Solve returns the best of the largest matchings, with its proof. It tells progress the share of the work that is done.
//
// It takes O(short²·long) time at worst, and nearer O(rows·cols) on most tables.
func Solve(t exact.Matrix, minimize bool, progress func(done float64)) proof.Solution {
	tall := t.Rows > t.Cols
	c := newCosts(t, minimize, tall)
	mate, violator := c.optimize(progress)
	if violator != nil {
		return solvePartial(t, minimize, violator, progress)
	}
	s := proof.Solution{Match: mate}
	s.Row, s.Col = c.potentials(t.Rows == t.Cols && t.IsWhole() && !minimize)
	if tall {
		s.Match, s.Row, s.Col = Invert(mate, t.Rows), s.Col, s.Row
	}
	s.Total = total(t, s.Match)
	return s
}

// solvePartial finds the best partial matching. Every largest matching gives a Hall violator's partners to its
// members, and matches everyone else elsewhere (Dulmage and Mendelsohn), so these are two separate problems.
func solvePartial(t exact.Matrix, minimize bool, violator *proof.HallViolator, progress func(float64)) proof.Solution {
	tall := t.Rows > t.Cols
	rows, cols := violator.Members, violator.Partners
	if tall {
		rows, cols = cols, rows
	}
	s := proof.Solution{Match: Unmatched(t.Rows), Row: exact.Zeros(t.Rows), Col: exact.Zeros(t.Cols), Violator: violator}
	inRows, inCols := flags(rows, t.Rows), flags(cols, t.Cols)
	for _, inside := range []bool{true, false} {
		rows := lists.Where(t.Rows, func(i int) bool { return inRows[i] == inside })
		cols := lists.Where(t.Cols, func(j int) bool { return inCols[j] == inside })
		if len(rows) == 0 || len(cols) == 0 {
			continue
		}
		// The items that may be left out must be the side whose potentials have a sign, also in a square part.
		c := newCosts(t.Part(rows, cols), minimize, tall != inside)
		mate, _ := c.optimize(progress)
		rowPotentials, colPotentials := c.potentials(false)
		if c.transposed {
			mate, rowPotentials, colPotentials = Invert(mate, len(rows)), colPotentials, rowPotentials
		}
		for k, i := range rows {
			s.Row[i] = rowPotentials[k]
			if mate[k] >= 0 {
				s.Match[i] = cols[mate[k]]
			}
		}
		for k, j := range cols {
			s.Col[j] = colPotentials[k]
		}
	}
	s.Total = total(t, s.Match)
	return s
}

// total returns the sum of the cells of a matching.
func total(t exact.Matrix, match []int) *big.Rat {
	sum, cell := new(big.Int), new(big.Int)
	for i, j := range match {
		if j >= 0 {
			sum.Add(sum, t.Times(cell, i*t.Cols+j, t.Denominator()))
		}
	}
	return new(big.Rat).SetFrac(sum, t.Denominator())
}
