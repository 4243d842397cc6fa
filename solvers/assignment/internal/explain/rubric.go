package explain

import (
	"math/big"
	"slices"

	"saddle/solvers/internal/answer"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/present"
)

// A grader reads the claims about one solved assignment.
type grader struct {
	p     Problem
	s     Solution
	total answer.Value
}

func rubric(p Problem, s Solution) answer.Rubric {
	g := grader{p, s, answer.Value{Name: message.New("claim.total"), Right: s.Total}}
	why := message.New("assignment.check.feasible", "total", s.Total)
	if s.Violator != nil {
		why = whyInfeasible(p, s.Violator)
		g.total.Otherwise = &why
	}
	t := p.table
	r := answer.Rubric{
		Size: [2]int{t.Rows, t.Cols}, Names: p.source.Names, Times: p.source.Notation.Times, HasPlan: true,
		Criterion: present.Criterion(p.minimize, p.terms.Objective),
		Example:   p.source.Names.Row(0) + " → " + p.source.Names.Col(0) + ", …; F = 12",
		Strict:    map[string]answer.Output{},
		Forms: []answer.Form{
			{As: []string{"table"}, Read: g.readTable},
			{As: []string{"pairs"}, Read: g.readPairs},
			{As: []string{"columns"}, Read: g.readColumns},
			{As: []string{"library-checker"}, Read: g.readTotalAndColumns},
			{As: []string{"contest"}, Read: g.readPotentials},
			{Labels: slices.Concat(answer.PotentialLabels[:]...), Read: g.readPotentials},
			{Read: g.readRowsAndColumns},
			g.total.Form(),
			answer.RestIsZero(),
			answer.Denial(s.Violator == nil, why, "contest", "library-checker", "pairs", "table", "columns", "value"),
		},
	}
	if s.Violator == nil {
		r.Task = []message.Message{message.New("claim.plan"), g.total.Name}
	}
	if p.contest && !p.minimize {
		r.Strict["contest"] = answer.Output{Count: t.Rows + t.Cols, Integers: true}
	}
	if p.source.Sized && s.Violator == nil {
		r.Strict["library-checker"] = answer.Output{Count: 1 + t.Rows, Integers: t.IsWhole()}
	}
	return r
}

func (g grader) claimPlan(end answer.Cursor, plan answer.Plan) {
	end.ClaimPlan(plan, func(plan answer.Plan) api.Verdict { return checkPlan(g.p, g.s, plan) })
}

// readTable reads a table of 0 and 1.
func (g grader) readTable(c answer.Cursor, _ answer.Label) {
	one := exact.Int(1)
	c.Table(func(_, _ int) *big.Rat { return one }, func(end answer.Cursor, plan answer.Plan) {
		if !slices.ContainsFunc(plan.Entries, func(e answer.Entry) bool {
			return e.Numbers != nil && e.Numbers[0].X.Sign() != 0 && !e.Numbers[0].Is(one)
		}) {
			g.claimPlan(end, plan)
		}
	})
}

// readPairs reads pairs, which are counted from 0 only if they cannot be counted from 1.
func (g grader) readPairs(c answer.Cursor, label answer.Label) {
	fromOne, plan := c.Entries(label, 1, nil)
	g.claimPlan(fromOne, plan)
	fromZero, plan := c.Entries(label, 0, nil)
	// "1 0" over "0 1" is a table, and as pairs would be the other matching.
	isTable := g.p.table.Cols == 2 && len(plan.Entries) == 2 && plan.Entries[0].Ends == [2]int{1, 0}
	if fromZero.IsAfter(fromOne) && !isTable {
		g.claimPlan(fromZero, plan)
	}
}

// readColumns reads each row's column, which is counted from 0 only if it cannot be counted from 1.
func (g grader) readColumns(c answer.Cursor, label answer.Label) {
	answer.List{Size: g.p.table.Rows, Side: answer.NoSide}.Read(c, label, func(end answer.Cursor, numbers []answer.Number) {
		first, columns := 1, answer.Rats(numbers)
		if !c.IsForced() && !g.areColumns(columns, 1) && g.areColumns(columns, 0) {
			first = 0
		}
		if c.IsForced() || len(columns) > 1 && !slices.ContainsFunc(numbers, func(n answer.Number) bool { return n.IsDecimal }) {
			end.Claim(g.columnsClaim(columns, first))
		}
	})
}

func (g grader) areColumns(columns []*big.Rat, first int) bool {
	return !slices.ContainsFunc(columns, func(x *big.Rat) bool { return !g.p.isColumn(x, first) })
}

func (g grader) columnsClaim(columns []*big.Rat, first int) answer.Claim {
	return answer.Claim{Name: message.New("claim.plan"), Check: func() api.Verdict { return checkNumbered(g.p, g.s, columns, first) }}
}

// readTotalAndColumns reads a judge's form. If the columns could be counted either way, the total tells which.
func (g grader) readTotalAndColumns(c answer.Cursor, label answer.Label) {
	both := [2]answer.List{{Size: 1, Side: answer.NoSide}, {Size: g.p.table.Rows, Side: answer.NoSide}}
	answer.ReadTwo(both, c, label, func(end answer.Cursor, numbers [2][]answer.Number) {
		columns := answer.Rats(numbers[1])
		for first := range 2 {
			if c.IsForced() && first == 0 || !c.IsForced() && g.areColumns(columns, first) {
				end.Claim(g.columnsClaim(columns, first), g.total.Claim(numbers[0][0]))
			}
		}
	})
}

// readRowsAndColumns reads all the rows in order, and then each one's column, as SciPy and permutations are written.
func (g grader) readRowsAndColumns(c answer.Cursor, label answer.Label) {
	list := answer.List{Size: g.p.table.Rows, Side: answer.NoSide}
	answer.ReadTwo([2]answer.List{list, list}, c, label, func(end answer.Cursor, numbers [2][]answer.Number) {
		for first := range 2 {
			inOrder := lists.Where(list.Size, func(i int) bool { return numbers[0][i].Is(exact.Int(first + i)) })
			// Two lists of two could be two pairs.
			if len(inOrder) == list.Size && list.Size > 2 {
				end.Claim(g.columnsClaim(answer.Rats(numbers[1]), first))
			}
		}
	})
}

func (g grader) readPotentials(c answer.Cursor, label answer.Label) {
	p := g.p
	// A student's u and v may have any sign, but bare numbers within the contest's limits are its output.
	_, _, isBare := c.Number()
	bribes := !p.minimize && format.Holds(p.table.Table) && (p.contest || isBare && label.IsEmpty())
	answer.ReadTwo(answer.Potentials([2]int{p.table.Rows, p.table.Cols}), c, label, func(end answer.Cursor, numbers [2][]answer.Number) {
		end.Claim(answer.Claim{Name: message.New("claim.potentials"), Check: func() api.Verdict {
			if g.total.Otherwise != nil {
				return api.Reject(*g.total.Otherwise)
			}
			return checkPotentials(p, g.s, answer.Rats(slices.Concat(numbers[:]...)), bribes)
		}})
	})
}
