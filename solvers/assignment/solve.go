package assignment

import (
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// Solve returns the best of the largest matchings, with its proof. The same problem always gives the same solution.
//
// It takes O(short²·long) time at worst, and nearer O(rows·cols) on most tables.
func Solve(p Problem) Solution { return solve(p, nil) }

func solve(p Problem, progress api.Progress) Solution {
	c := newCosts(p)
	mate, crowd := c.optimize(progress)
	if crowd != nil {
		return solveCrowded(p, crowd, progress)
	}
	s := Solution{Match: mate}
	s.Row, s.Col = c.potentials(p.table.Rows == p.table.Cols && p.table.Cells.IsWhole() && !p.minimize)
	if p.tall() {
		s.Match, s.Row, s.Col = invert(mate, p.table.Rows), s.Col, s.Row
	}
	s.Total = p.total(s.Match)
	return s
}

// solveCrowded finds the best partial matching. Every largest matching gives the crowd's partners to its
// members, and matches everyone else elsewhere (Dulmage and Mendelsohn), so these are two separate problems.
func solveCrowded(p Problem, crowd *Crowd, progress api.Progress) Solution {
	t := p.table
	rows, cols := crowd.Members, crowd.Partners
	if p.tall() {
		rows, cols = cols, rows
	}
	s := Solution{Match: unmatched(t.Rows), Row: exact.Zeros(t.Rows), Col: exact.Zeros(t.Cols), Crowd: crowd}
	inRows, inCols := flags(rows, t.Rows), flags(cols, t.Cols)
	for _, inside := range []bool{true, false} {
		rows := lists.Where(t.Rows, func(i int) bool { return inRows[i] == inside })
		cols := lists.Where(t.Cols, func(j int) bool { return inCols[j] == inside })
		if len(rows) == 0 || len(cols) == 0 {
			continue
		}
		// The items that may be left out must be the side whose potentials have a sign, also in a square part.
		c := newCosts(p.on(t.Part(rows, cols)))
		c.turn(p.tall() != inside)
		mate, _ := c.optimize(progress)
		rowPotentials, colPotentials := c.potentials(false)
		if c.turned {
			mate, rowPotentials, colPotentials = invert(mate, len(rows)), colPotentials, rowPotentials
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
	s.Total = p.total(s.Match)
	return s
}

// solveProved solves a problem that another's explanation needs, and verifies it like any other.
func solveProved(p Problem) (Solution, error) {
	s := solve(p, nil)
	if err := Verify(p, s); err != nil {
		return s, message.Internal(err)
	}
	return s, nil
}
