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

// A walkthrough is a tableau, and the steps that have led to it.
type walkthrough struct {
	tableau
	Steps
}

// add appends a step. Its board marks what it is about, so changes are not marked too.
func (w *walkthrough) add(said message.Message, b present.Board) {
	w.Steps.Steps = append(w.Steps.Steps, present.Step{Message: said, Board: b})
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
	w := newWalkthrough(p, s)
	w.firstPlan(req.Start)
	w.add(message.New("modi.first", "n", len(w.basis()), "total", w.total()), w.withAmounts())
	w.improve()

	amounts := map[int]*big.Rat{}
	for _, cell := range w.basis() {
		if w.costs[cell].m > 0 && w.plan[cell].Sign() > 0 {
			if s.Shortage == nil {
				return nil, message.Internal("the steps end on a closed route")
			}
			w.add(message.New("modi.infeasible", "cell", w.name(cell)), w.withAmounts())
			return w.Steps, nil
		}
		if ends := w.ends(cell); ends[rows] < p.lines(rows) && ends[cols] < p.lines(cols) {
			amounts[p.route(ends[rows], ends[cols])] = w.plan[cell]
		}
	}
	s.Flows, s.Shortage, p.Costs = flowsOf(amounts), nil, p.whole
	if err := verify(p, s); err != nil {
		return nil, message.Internal(err)
	}
	w.add(message.New("modi.done", "total", p.brief(s.Total)), w.withAmounts())
	return w.Steps, nil
}

func (w *walkthrough) withAmounts() present.Board {
	return w.board(marginOf("a", "b", w.amounts, exact.Short))
}

// newWalkthrough sets out a balanced table in which less is better.
func newWalkthrough(p Problem, s Solution) *walkthrough {
	w := &walkthrough{}
	for side := range w.names {
		w.names[side], w.amounts[side] = lists.Map(lists.Range(p.lines(side)), p.names(side)), p.mosts(side)
	}
	largest := new(big.Rat)
	layOut := func(value func(*big.Rat) *big.Rat) {
		w.costs = make([]price, len(w.names[rows])*len(w.names[cols]))
		w.plan = make([]*big.Rat, len(w.costs))
		for cell := range w.costs {
			i, j := w.ends(cell)[rows], w.ends(cell)[cols]
			w.costs[cell].number = new(big.Rat)
			if route := p.route(i, j); route >= 0 && p.Costs.Cell(route).IsNumber() {
				w.costs[cell].number = value(p.Costs.Number(route))
			} else if i < p.lines(rows) && j < p.lines(cols) {
				w.costs[cell].m = 1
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
		w.add(message.New("modi.worst", "worst", s.worst), w.withAmounts())
	case slices.ContainsFunc(w.costs, func(c price) bool { return c.m > 0 }):
		w.add(message.New("modi.closed"), w.withAmounts())
	}
	if !p.Minimize {
		cost = func(x *big.Rat) *big.Rat { return exact.Sub(largest, x) }
		layOut(cost)
		w.add(message.New("modi.negate", "largest", exact.Short(largest)), w.withAmounts())
	}
	supply, demand := exact.Sum(w.amounts[rows]), exact.Sum(w.amounts[cols])
	said, short := message.New("modi.balanced", "total", supply), -1
	switch excess := exact.Abs(exact.Sub(supply, demand)); supply.Cmp(demand) {
	case 1:
		said, short = message.New("modi.dummyCol", "supply", supply, "demand", demand, "excess", excess), cols
	case -1:
		said, short = message.New("modi.dummyRow", "supply", supply, "demand", demand, "excess", excess), rows
	}
	if short >= 0 {
		w.names[short], w.amounts[short] = append(w.names[short], dummy), append(w.amounts[short], exact.Abs(exact.Sub(supply, demand)))
		layOut(cost)
	}
	w.add(said, w.withAmounts())
	return w
}

// improve brings in the free cell that gains the most, until none gains. If a basis ever comes back,
// it goes on with the first cell that gains, which cannot cycle (Bland's rule).
func (w *walkthrough) improve() {
	seen, bland := map[string]bool{}, false
	for {
		basis := strings.Join(lists.Map(w.basis(), strconv.Itoa), " ")
		bland, seen[basis] = bland || seen[basis], true
		potentials := w.potentials()
		b := w.board(marginOf("u", "v", potentials, price.String))
		entering, gain := -1, price{number: new(big.Rat)}
		for cell, cost := range w.costs {
			if i, j := w.ends(cell)[rows], w.ends(cell)[cols]; w.plan[cell] == nil {
				delta := cost.minus(potentials[rows][i]).minus(potentials[cols][j])
				b.Cells[i][j] = "(" + delta.String() + ")"
				if delta.compare(gain) < 0 && (entering < 0 || !bland) {
					entering, gain = cell, delta
				}
			}
		}
		if entering < 0 {
			w.add(message.New("modi.optimal"), b)
			return
		}
		b.Marked = [][2]int{w.ends(entering)}
		w.add(message.New("modi.potentials", "cell", w.name(entering), "delta", gain.String()), b)
		w.pivot(entering)
	}
}

// pivot moves θ round the cycle of a free cell.
func (w *walkthrough) pivot(entering int) {
	cycle, b, leaving := w.cycle(entering), w.withAmounts(), -1
	for k, cell := range cycle {
		ends := w.ends(cell)
		b.Cycle = append(b.Cycle, ends)
		b.Cells[ends[rows]][ends[cols]] += []string{"+θ", "−θ"}[k%2]
		if k%2 == 1 && (leaving < 0 || w.plan[cell].Cmp(w.plan[leaving]) < 0 || w.plan[cell].Cmp(w.plan[leaving]) == 0 && cell < leaving) {
			leaving = cell
		}
	}
	theta := w.plan[leaving]
	b.Marked = [][2]int{w.ends(leaving)}
	w.add(message.New("modi.cycle", "cell", w.name(entering), "theta", exact.Short(theta), "leaving", w.name(leaving)), b)

	w.plan[entering] = new(big.Rat)
	for k, cell := range cycle {
		w.plan[cell] = exact.Add(w.plan[cell], exact.Mul(theta, exact.Int(1-2*(k%2))))
	}
	w.plan[leaving] = nil
	after := w.withAmounts()
	after.Changed = b.Cycle
	if theta.Sign() == 0 {
		w.add(message.New("modi.degenerate", "cell", w.name(entering), "leaving", w.name(leaving)), after)
	} else {
		w.add(message.New("modi.moved", "theta", exact.Short(theta), "leaving", w.name(leaving), "total", w.total()), after)
	}
}
