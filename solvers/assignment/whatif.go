package assignment

import (
	"iter"
	"math/big"
	"slices"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/present"
)

// A plan is a full matching, as the extras show it.
type plan struct {
	Value   string     `json:"value"`
	Decimal string     `json:"decimal"`
	Pairs   []api.Pair `json:"pairs"`
	// Loss is how much worse it is than the best.
	Loss string `json:"loss"`
}

func (p Problem) plan(match []int, best Solution) *plan {
	total := p.total(match)
	return &plan{total.RatString(), exact.Approx(total), p.pairs(match), exact.Brief(exact.Abs(exact.Sub(total, best.Total)))}
}

// opposite solves the table in the other direction.
func opposite(p Problem, s Solution, _ api.Request, _ api.Progress) (any, error) {
	if s.Crowd != nil {
		return present.Refuse(message.New("assignment.needsFull")), nil
	}
	p.minimize = !p.minimize
	other, err := solveProved(p)
	return present.Valued(other.Total), err
}

// nearlyTight yields every allowed cell whose slack may be at most margin, which is 0 or, for "below 0", -1.
// It yields few others.
func (p Problem) nearlyTight(s Solution, margin int64) iter.Seq2[int, int] {
	return func(yield func(i, j int) bool) {
		t := p.table
		ruler := t.Cells.FixedPoint(exact.Mul(p.sign(), exact.ScaleFor(t.Cells.Denominator(), slices.Concat(s.Row, s.Col)...)))
		u, v, buffer := ruler.Ceilings(s.Row), ruler.Ceilings(s.Col), make([]int64, t.Cols)
		for i := range t.Rows {
			floors, _ := ruler.Floors(buffer, i*t.Cols)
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
	if s.Crowd != nil {
		return present.Refuse(message.New("assignment.needsFull")), nil
	}
	t := p.table
	tight := exact.Table{Rows: t.Rows, Cols: t.Cols, Cells: exact.NewArray(t.Cells.Len())}
	for range t.Cells.Len() {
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
	farthest, err := solveProved(Problem{table: tight, minimize: true})
	if err != nil || slices.Equal(farthest.Match, s.Match) {
		return present.Unique{Unique: true}, err
	}
	other := s
	other.Match = farthest.Match
	if err := Verify(p, other); err != nil {
		return nil, message.Internal(err)
	}
	return present.Unique{Other: p.plan(other.Match, s)}, nil
}

// A constraint fixes some cells and forbids others.
type constraint struct{ fixed, banned [][2]int }

// solveUnder returns the best full matching under a constraint, verified; or nil if there is none.
func solveUnder(p Problem, c constraint) ([]int, error) {
	t := p.table
	match := unmatched(t.Rows)
	for _, cell := range c.fixed {
		match[cell[0]] = cell[1]
	}
	owner := invert(match, t.Cols)
	rows, cols := lists.Where(t.Rows, func(i int) bool { return match[i] < 0 }), lists.Where(t.Cols, func(j int) bool { return owner[j] < 0 })
	if len(rows) == 0 || len(cols) == 0 {
		return match, nil
	}
	part := t.Part(rows, cols)
	for _, cell := range c.banned {
		if i, j := slices.Index(rows, cell[0]), slices.Index(cols, cell[1]); i >= 0 && j >= 0 {
			part.Cells.Set(i*len(cols)+j, exact.Cell{Form: exact.Missing})
		}
	}
	s, err := solveProved(p.on(part))
	if err != nil || s.Crowd != nil {
		return nil, err
	}
	for k, j := range s.Match {
		if j >= 0 {
			match[rows[k]] = cols[j]
		}
	}
	return match, nil
}

// A cellReport says how the answer depends on one cell.
type cellReport struct {
	Value  string `json:"value,omitempty"` // empty for a forbidden cell
	Slack  string `json:"slack,omitempty"`
	Chosen bool   `json:"chosen"`
	// From and To bound the values of the cell for which the matching stays optimal. Empty means no bound.
	From string `json:"from,omitempty"`
	To   string `json:"to,omitempty"`
	// Instead is the best plan without a chosen cell, or with any other. It is nil if there is none.
	Instead *plan `json:"instead,omitempty"`
}

// whatIf forbids a chosen cell, or forces another. The cell can move by just what that costs.
func whatIf(p Problem, s Solution, req api.Request, _ api.Progress) (any, error) {
	i, j := req.Cell[0], req.Cell[1]
	switch {
	case i < 0 || j < 0 || i >= p.table.Rows || j >= p.table.Cols:
		return present.Refuse(message.New("assignment.noCell")), nil
	case s.Crowd != nil:
		return present.Refuse(message.New("assignment.needsFull")), nil
	case p.table.IsMissing(i, j):
		return cellReport{}, nil
	}
	cell := p.table.At(i, j)
	r := cellReport{Value: exact.Brief(cell), Slack: exact.Brief(p.slack(s, i, j)), Chosen: s.Match[i] == j}
	c := constraint{fixed: [][2]int{req.Cell}}
	if r.Chosen {
		c = constraint{banned: c.fixed}
	}
	match, err := solveUnder(p, c)
	if match == nil {
		return r, err
	}
	r.Instead = p.plan(match, s)
	loss := new(big.Rat).Abs(exact.Sub(p.total(match), s.Total))
	if r.Chosen == p.minimize {
		r.To = exact.Brief(exact.Add(cell, loss))
	} else {
		r.From = exact.Brief(exact.Sub(cell, loss))
	}
	return r, nil
}
