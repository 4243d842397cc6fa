package explain

import (
	"iter"
	"math/big"
	"slices"

	"saddle/solvers/assignment/internal/proof"
	"saddle/solvers/assignment/internal/solver"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/fast"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/present"
)

func (p Problem) plan(match []int, best Solution) *Plan {
	total := p.total(match)
	return &Plan{total.RatString(), p.source.Notation.Approx(total), p.pairs(match), p.source.Notation.Brief(exact.Abs(exact.Sub(total, best.Total)))}
}

type verifier func(proof.Problem, proof.Solution) error

// solveVerified solves a problem that another's explanation needs, and verifies it like any other.
func solveVerified(p Problem, verify verifier) (Solution, error) {
	s := solve(p, nil)
	if err := verifyBy(verify, p, s); err != nil {
		return s, message.Internal(err)
	}
	return s, nil
}

// opposite solves the table in the other direction.
func opposite(p Problem, s Solution, _ api.Request, _ api.Progress) (any, error) {
	if s.Violator != nil {
		return present.Refuse(message.New("assignment.needsFull")), nil
	}
	p.table, p.minimize = p.whole, !p.minimize
	other, err := solveVerified(p, proof.VerifyFast)
	return Opposite{other.Total.RatString(), p.source.Notation.Approx(other.Total)}, err
}

// nearlyTight yields every allowed cell whose slack may be at most margin, which is 0 or, for "below 0", -1.
// It yields few others.
func (p Problem) nearlyTight(s Solution, margin int64) iter.Seq2[int, int] {
	return func(yield func(i, j int) bool) {
		t := p.table
		fixed := fast.NewFixedPoint(t, exact.Mul(p.sign(), fast.ScaleFor(t.Denominator(), slices.Concat(s.Row, s.Col)...)))
		u, v, floors := fixed.Ceilings(s.Row), fixed.Ceilings(s.Col), make([]int64, t.Cols)
		for i := range t.Rows {
			fixed.Floors(floors, i*t.Cols)
			for j, x := range floors {
				if x-u[i]-v[j] <= margin && !t.IsMissing(i, j) && !yield(i, j) {
					return
				}
			}
		}
	}
}

// unique looks for another optimum. The optima are the full matchings of tight cells that use every line
// with a non-zero potential, and of these it asks for the one that shares the fewest cells with ours.
func unique(p Problem, s Solution, _ api.Request, _ api.Progress) (any, error) {
	if s.Violator != nil {
		return present.Refuse(message.New("assignment.needsFull")), nil
	}
	t := p.table
	tight := exact.Table{Rows: t.Rows, Cols: t.Cols, Cells: exact.NewArray(t.Len())}
	for range t.Len() {
		tight.Cells.Append(exact.Cell{Form: exact.Missing})
	}
	for i, j := range p.nearlyTight(s, 0) {
		if t.At(i, j).Cmp(exact.Add(s.Row[i], s.Col[j])) != 0 {
			continue
		}
		var cost int64
		if s.Match[i] == j {
			cost = 1
		}
		if t.Rows > t.Cols && s.Row[i].Sign() != 0 || t.Cols > t.Rows && s.Col[j].Sign() != 0 {
			cost -= int64(len(s.Match) + 1)
		}
		tight.Cells.Set(i*t.Cols+j, exact.Cell{Word: cost})
	}
	tight.Cells.Finalize()
	farthest, err := solveVerified(Problem{table: tight.Freeze(), minimize: true}, proof.VerifyFast)
	if err != nil || slices.Equal(farthest.Match, s.Match) {
		return Unique{Unique: true}, err
	}
	other := s
	other.Match = farthest.Match
	if err := verifyFast(p, other); err != nil {
		return nil, message.Internal(err)
	}
	return Unique{Other: p.plan(other.Match, s)}, nil
}

// A constraint fixes some cells and forbids others.
type constraint struct{ fixed, banned [][2]int }

// solveUnder returns the best full matching under a constraint, verified; or nil if there is none.
func solveUnder(p Problem, c constraint, verify verifier) ([]int, error) {
	t := p.table
	match := solver.Unmatched(t.Rows)
	for _, cell := range c.fixed {
		match[cell[0]] = cell[1]
	}
	owner := solver.Invert(match, t.Cols)
	rows, cols := lists.Where(t.Rows, func(i int) bool { return match[i] < 0 }), lists.Where(t.Cols, func(j int) bool { return owner[j] < 0 })
	if len(rows) == 0 || len(cols) == 0 {
		return match, nil
	}
	var banned [][2]int
	for _, cell := range c.banned {
		if i, j := slices.Index(rows, cell[0]), slices.Index(cols, cell[1]); i >= 0 && j >= 0 {
			banned = append(banned, [2]int{i, j})
		}
	}
	s, err := solveVerified(Problem{table: t.Part(rows, cols, banned...), minimize: p.minimize}, verify)
	if err != nil || s.Violator != nil {
		return nil, err
	}
	for k, j := range s.Match {
		if j >= 0 {
			match[rows[k]] = cols[j]
		}
	}
	return match, nil
}

// whatIf forbids a chosen cell, or forces another. The cell can move by just what that costs.
func whatIf(p Problem, s Solution, req api.Request, _ api.Progress) (any, error) {
	i, j := req.Cell[0], req.Cell[1]
	switch {
	case i < 0 || j < 0 || i >= p.table.Rows || j >= p.table.Cols:
		return present.Refuse(message.New("answer.noCell")), nil
	case s.Violator != nil:
		return present.Refuse(message.New("assignment.needsFull")), nil
	case p.table.IsMissing(i, j):
		return Cell{}, nil
	}
	cell := p.table.At(i, j)
	r := Cell{Value: p.source.Notation.Brief(cell), Slack: p.source.Notation.Brief(p.slack(s, i, j)), Chosen: s.Match[i] == j}
	c := constraint{fixed: [][2]int{req.Cell}}
	if r.Chosen {
		c = constraint{banned: c.fixed}
	}
	match, err := solveUnder(p, c, proof.VerifyFast)
	if match == nil {
		return r, err
	}
	r.Instead = p.plan(match, s)
	loss := new(big.Rat).Abs(exact.Sub(p.total(match), s.Total))
	if r.Chosen == p.minimize {
		r.To = p.source.Notation.Brief(exact.Add(cell, loss))
	} else {
		r.From = p.source.Notation.Brief(exact.Sub(cell, loss))
	}
	return r, nil
}
