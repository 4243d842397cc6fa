package explain

import (
	"math/big"
	"slices"
	"strconv"
	"strings"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/present"
)

// dummy names the line that balances a table.
const dummy = "∅"

// A lesson is a tableau, and the steps that have led to it.
type lesson struct {
	tableau
	Steps
}

// add appends a step. Its board marks what it is about, so changes are not marked too.
func (l *lesson) add(said message.Message, b present.Board) {
	l.Steps.Steps = append(l.Steps.Steps, present.Step{Message: said, Board: b})
}

// steps works the problem as a course does: it balances the table, finds a first plan, and betters it by potentials.
func steps(p Problem, s Solution, req api.Request, _ api.Progress) (any, error) {
	hasLeast := func(side int) bool {
		return len(lists.Where(p.lines(side), func(k int) bool { return p.least(side, k).Sign() > 0 })) > 0
	}
	switch filled := p.Filled(); {
	case max(p.lines(rows), p.lines(cols)) > limit.StepsSide:
		return present.Refuse(message.New("limit.steps", "most", limit.StepsSide)), nil
	case p.Once && !p.isCapped(), hasLeast(rows) && !filled[rows], hasLeast(cols) && !filled[cols]:
		return present.Refuse(message.New("transport.steps.bounded")), nil
	}
	l := newLesson(p, s)
	l.firstPlan(req.Start)
	l.add(message.New("modi.first", "n", len(l.basis()), "total", l.total()), l.withAmounts())
	l.improve()

	amounts := map[int]*big.Rat{}
	for _, cell := range l.basis() {
		if l.costs[cell].m > 0 && l.plan[cell].Sign() > 0 {
			if s.Shortage == nil {
				return nil, message.Internal("the steps end on a closed route")
			}
			l.add(message.New("modi.infeasible", "cell", l.name(cell)), l.withAmounts())
			return l.Steps, nil
		}
		if ends := l.ends(cell); ends[rows] < p.lines(rows) && ends[cols] < p.lines(cols) {
			amounts[p.route(ends[rows], ends[cols])] = l.plan[cell]
		}
	}
	s.Flows, s.Shortage, p.Costs = flowsOf(amounts), nil, p.whole
	if err := verify(p, s); err != nil {
		return nil, message.Internal(err)
	}
	l.add(message.New("modi.done", "total", p.brief(s.Total)), l.withAmounts())
	return l.Steps, nil
}

func (l *lesson) withAmounts() present.Board {
	return l.board(marginOf("a", "b", l.amounts, exact.Short))
}

// newLesson sets out a balanced table in which less is better.
func newLesson(p Problem, s Solution) *lesson {
	l := &lesson{}
	for side := range l.names {
		l.names[side], l.amounts[side] = lists.Map(lists.Range(p.lines(side)), p.names(side)), p.mosts(side)
	}
	largest := new(big.Rat)
	layOut := func(value func(*big.Rat) *big.Rat) {
		l.costs = make([]price, len(l.names[rows])*len(l.names[cols]))
		l.plan = make([]*big.Rat, len(l.costs))
		for cell := range l.costs {
			i, j := l.ends(cell)[rows], l.ends(cell)[cols]
			l.costs[cell].number = new(big.Rat)
			if route := p.route(i, j); route >= 0 && p.Costs.Cell(route).IsNumber() {
				l.costs[cell].number = value(p.Costs.Number(route))
			} else if i < p.lines(rows) && j < p.lines(cols) {
				l.costs[cell].m = 1
			}
		}
	}
	cost := func(x *big.Rat) *big.Rat {
		if x.Cmp(largest) > 0 {
			largest = x
		}
		return x
	}
	layOut(cost)
	switch {
	case s.worst != nil:
		l.add(message.New("modi.worst", "worst", s.worst), l.withAmounts())
	case slices.ContainsFunc(l.costs, func(c price) bool { return c.m > 0 }):
		l.add(message.New("modi.closed"), l.withAmounts())
	}
	if !p.Minimize {
		cost = func(x *big.Rat) *big.Rat { return exact.Sub(largest, x) }
		layOut(cost)
		l.add(message.New("modi.negate", "largest", exact.Short(largest)), l.withAmounts())
	}
	supply, demand := exact.Sum(l.amounts[rows]), exact.Sum(l.amounts[cols])
	said, short := message.New("modi.balanced", "total", supply), -1
	switch excess := exact.Abs(exact.Sub(supply, demand)); supply.Cmp(demand) {
	case 1:
		said, short = message.New("modi.dummyCol", "supply", supply, "demand", demand, "excess", excess), cols
	case -1:
		said, short = message.New("modi.dummyRow", "supply", supply, "demand", demand, "excess", excess), rows
	}
	if short >= 0 {
		l.names[short], l.amounts[short] = append(l.names[short], dummy), append(l.amounts[short], exact.Abs(exact.Sub(supply, demand)))
		layOut(cost)
	}
	l.add(said, l.withAmounts())
	return l
}

// improve brings in the free cell that gains the most, until none gains. If a basis ever comes back,
// it goes on with the first cell that gains, which cannot cycle (Bland's rule).
func (l *lesson) improve() {
	seen, bland := map[string]bool{}, false
	for {
		basis := strings.Join(lists.Map(l.basis(), strconv.Itoa), " ")
		bland, seen[basis] = bland || seen[basis], true
		potentials := l.potentials()
		b := l.board(marginOf("u", "v", potentials, price.String))
		entering, gain := -1, price{number: new(big.Rat)}
		for cell, cost := range l.costs {
			if i, j := l.ends(cell)[rows], l.ends(cell)[cols]; l.plan[cell] == nil {
				delta := cost.minus(potentials[rows][i]).minus(potentials[cols][j])
				b.Cells[i][j] = "(" + delta.String() + ")"
				if delta.compare(gain) < 0 && (entering < 0 || !bland) {
					entering, gain = cell, delta
				}
			}
		}
		if entering < 0 {
			l.add(message.New("modi.optimal"), b)
			return
		}
		b.Marked = [][2]int{l.ends(entering)}
		l.add(message.New("modi.potentials", "cell", l.name(entering), "delta", gain.String()), b)
		l.pivot(entering)
	}
}

// pivot moves θ round the cycle of a free cell.
func (l *lesson) pivot(entering int) {
	cycle, b, leaving := l.cycle(entering), l.withAmounts(), -1
	for k, cell := range cycle {
		ends := l.ends(cell)
		b.Cycle = append(b.Cycle, ends)
		b.Cells[ends[rows]][ends[cols]] += []string{"+θ", "−θ"}[k%2]
		if k%2 == 1 && (leaving < 0 || l.plan[cell].Cmp(l.plan[leaving]) < 0 || l.plan[cell].Cmp(l.plan[leaving]) == 0 && cell < leaving) {
			leaving = cell
		}
	}
	theta := l.plan[leaving]
	b.Marked = [][2]int{l.ends(leaving)}
	l.add(message.New("modi.cycle", "cell", l.name(entering), "theta", exact.Short(theta), "leaving", l.name(leaving)), b)

	l.plan[entering] = new(big.Rat)
	for k, cell := range cycle {
		l.plan[cell] = exact.Add(l.plan[cell], exact.Mul(theta, exact.Int(1-2*(k%2))))
	}
	l.plan[leaving] = nil
	after := l.withAmounts()
	after.Changed = b.Cycle
	if theta.Sign() == 0 {
		l.add(message.New("modi.degenerate", "cell", l.name(entering), "leaving", l.name(leaving)), after)
	} else {
		l.add(message.New("modi.moved", "theta", exact.Short(theta), "leaving", l.name(leaving), "total", l.total()), after)
	}
}
