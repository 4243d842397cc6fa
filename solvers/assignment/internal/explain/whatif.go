package explain

import (
	"iter"
	"math/big"
	"slices"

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

// solveVerified solves a problem that another's explanation needs, and verifies it like any other.
func solveVerified(p Problem) (Solution, error) {
	s := solve(p, nil)
	if err := verifyFast(p, s); err != nil {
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
	other, err := solveVerified(p)
	return Opposite{other.Total.RatString(), p.source.Notation.Approx(other.Total)}, err
}

// nearlyTight yields every allowed cell whose slack may be at most margin, which is 0 or, for "below 0", -1.
// It yields few others.
func (p Problem) nearlyTight(s Solution, margin int64) iter.Seq[int] {
	return func(yield func(cell int) bool) {
		t := p.table
		fixed := fast.NewFixedPoint(t, exact.Mul(p.sign(), fast.ScaleFor(t.Denominator(), slices.Concat(s.Row, s.Col)...)))
		u, v, floors := fixed.Ceilings(s.Row), fixed.Ceilings(s.Col), make([]int64, t.Cols)
		for first, isList := 0, t.IsList(); first < t.Len(); first += t.Cols {
			floors, row := floors[:min(t.Cols, t.Len()-first)], first/t.Cols
			fixed.Floors(floors, first)
			for k, x := range floors {
				at := [2]int{row, k}
				if isList {
					at = t.Place(first + k)
				}
				if x-u[at[0]]-v[at[1]] <= margin && t.Cell(first+k).IsNumber() && !yield(first+k) {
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
	tight := t.Blank()
	for k := range p.nearlyTight(s, 0) {
		i, j := t.Place(k)[0], t.Place(k)[1]
		if exact.Cmp(t.Number(k), exact.Add(s.Row[i], s.Col[j])) != 0 {
			continue
		}
		var cost int64
		if s.Match[i] == j {
			cost = 1
		}
		if t.Rows > t.Cols && s.Row[i].Sign() != 0 || t.Cols > t.Rows && s.Col[j].Sign() != 0 {
			cost -= int64(len(s.Match) + 1)
		}
		tight.Cells.Set(k, exact.Cell{Word: cost})
	}
	tight.Cells.Finalize()
	farthest, err := solveVerified(Problem{table: tight.Freeze(), minimize: true})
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

// solveOtherwise returns the best full matching that differs from ours in whether it has a cell, verified; or nil.
func solveOtherwise(p Problem, s Solution, i, j int) ([]int, error) {
	t, match := p.table, solver.Unmatched(p.table.Rows)
	rows, cols := lists.Range(t.Rows), lists.Range(t.Cols)
	if cell := t.Find(i, j); s.Match[i] == j {
		t = t.Only(func(k int) bool { return k != cell })
	} else {
		match[i], rows, cols = j, slices.Delete(rows, i, i+1), slices.Delete(cols, j, j+1)
		t = t.Part(rows, cols)
	}
	if len(rows) == 0 || len(cols) == 0 {
		return match, nil
	}
	rest, err := solveVerified(Problem{table: t, minimize: p.minimize})
	if err != nil || rest.Violator != nil {
		return nil, err
	}
	for k, j := range rest.Match {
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
	match, err := solveOtherwise(p, s, i, j)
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
