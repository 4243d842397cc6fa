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

// A grader reads the claims about one solved transport.
type grader struct {
	p       Problem
	s       Solution
	details []detail
}

func rubric(p Problem, s Solution) answer.Rubric {
	g, total := grader{p, s, p.details()}, answer.Value{Name: message.New("claim.total"), Right: s.Total}
	why := message.New("transport.check.feasible", "total", s.Total)
	if s.IsInfeasible() {
		why = whyNone(p, s)
		total.Otherwise = &why
	}
	names := p.headedNames()
	r := answer.Rubric{
		Size: [2]int{p.count(rows), p.count(cols)}, Names: names, Times: p.source.Notation.Times, HasPlan: true,
		Phrases:   g.headings(),
		Criterion: present.Criterion(p.Minimize, p.terms.Objective),
		Example:   names.Row(0) + " → " + names.Col(0) + ": 10, …; F = 120",
		Forms: []answer.Form{
			{As: []string{"table"}, Read: func(c answer.Cursor, _ answer.Label) { c.Table(p.most, g.claimPlan) }},
			{As: []string{"pairs"}, Read: g.readList},
			total.Form(),
			{Read: func(c answer.Cursor, label answer.Label) { g.readTotals(c, label, total) }},
			answer.RestIsZero(),
			answer.Denial(!s.IsInfeasible(), why, "pairs", "table", "value"),
		},
	}
	if !s.IsInfeasible() {
		r.Task = []message.Message{message.New("claim.plan")}
	}
	if !s.IsInfeasible() && !p.source.Survey { // nobody sends out the sum of the ranks
		r.Task = append(r.Task, total.Name)
	}
	if !s.IsInfeasible() && !p.HasRules() {
		r.Forms = append(r.Forms, answer.Form{Labels: slices.Concat(answer.PotentialLabels[:]...), Read: g.readPotentials}, answer.Form{Read: g.readNamedPotentials})
	}
	return r
}

func (g grader) claimPlan(end answer.Cursor, plan answer.Plan) {
	end.ClaimPlan(plan, func(plan answer.Plan) api.Verdict { return checkPlan(g.p, g.s, plan) })
}

// whyNone says in one sentence why there is no plan.
func whyNone(p Problem, s Solution) message.Message {
	if s.IsPartial {
		return message.New("rules.check.clash")
	}
	p.Costs = p.whole
	return whyInfeasible(p, *s.Shortage)
}

func (g grader) headings() []string {
	return lists.Map(lists.Range(len(g.details)), func(k int) string { return g.details[k].heading })
}

// tail returns the words that Saddle's own sheet has after a row and a column.
func (g grader) tail(ends [2]int) (words []string) {
	if route := g.p.route(ends[rows], ends[cols]); g.p.isOpen(route) {
		words = []string{g.p.word(route)}
	}
	for _, d := range g.details {
		words = append(words, d.of(ends))
	}
	return words
}

// readList reads shipments, which are counted from 0 only if they cannot be counted from 1.
func (g grader) readList(c answer.Cursor, label answer.Label) {
	fromOne, plan := c.Entries(label, 1, g.tail)
	g.claimPlan(fromOne, plan)
	if fromZero, plan := c.Entries(label, 0, g.tail); fromZero.IsAfter(fromOne) {
		g.claimPlan(fromZero, plan)
	}
}

// readTotals reads the last row of a list of shipments, which adds up their amounts and then their costs.
func (g grader) readTotals(c answer.Cursor, label answer.Label, total answer.Value) {
	c, amount, hasAmount := c.Number()
	end, cost, hasCost := c.Number()
	if label.IsHeader() && hasAmount && hasCost && c.InLine() && !end.InLine() && amount.Is(moved(g.s.Flows)) {
		end.Claim(total.Claim(cost))
	}
}

// readNamedPotentials reads u1 = 0, u2 = 3 and so on.
func (g grader) readNamedPotentials(c answer.Cursor, label answer.Label) {
	_, _, isBare := c.Number()
	if _, row := c.RowName(); !isBare && row < 0 {
		g.readPotentials(c, label)
	}
}

// readPotentials reads u and v, with or without the dummy's. Some books have v − u where others have u + v.
func (g grader) readPotentials(c answer.Cursor, label answer.Label) {
	sizes := [][2]int{{g.p.count(rows), g.p.count(cols)}}
	for side, isFilled := range g.p.Filled() {
		if size := sizes[0]; !isFilled {
			size[1-side]++
			sizes = append(sizes, size)
		}
	}
	for _, size := range sizes {
		answer.ReadTwo(answer.Potentials(size), c, label, func(end answer.Cursor, numbers [2][]answer.Number) {
			u, v := answer.Rats(numbers[rows]), answer.Rats(numbers[cols])
			for _, u := range [][]*big.Rat{u, lists.Map(lists.Range(len(u)), func(i int) *big.Rat { return exact.Neg(u[i]) })} {
				end.Claim(answer.Claim{Name: message.New("claim.potentials"), Check: func() api.Verdict { return checkPotentials(g.p, g.s, [2][]*big.Rat{u, v}) }})
			}
		})
	}
}
