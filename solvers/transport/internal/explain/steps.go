package explain

import (
	"cmp"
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

// dummy names the row or column that balances a table.
const dummy = "∅"

// A walkthrough is a tableau, and the steps that have led to it.
type walkthrough struct {
	tableau
	Steps
	// posed is the table as it was given.
	posed present.Board
}

// steps works the problem as a course does: it balances the table, finds a first plan, and betters it by potentials.
func steps(p Problem, s Solution, req api.Request, _ api.Progress) (any, error) {
	hasLeast := func(side int) bool {
		return len(lists.Where(p.count(side), func(k int) bool { return p.least(side, k).Sign() > 0 })) > 0
	}
	switch filled := p.Filled(); {
	case max(p.count(rows), p.count(cols)) > limit.StepsSide:
		return present.Refuse(message.New("limit.steps", "most", limit.StepsSide)), nil
	case p.HasRules(), p.Once && !p.isCapped(), hasLeast(rows) && !filled[rows], hasLeast(cols) && !filled[cols]:
		return present.Refuse(message.New("transport.steps.bounded")), nil
	}
	w := workOut(p, s, req.Start)
	for _, method := range []string{"northwest", "cheapest", "vogel"} {
		other := newWalkthrough(p, s)
		other.firstPlan(method)
		w.Starts = append(w.Starts, present.Step{Message: startName(method, other.total()), Lines: []string{other.sum()}, Board: other.withAmounts(), Start: method})
	}
	w.Steps.Steps = slices.Insert(w.Steps.Steps, 0, program(p, w.posed))
	if closed := slices.IndexFunc(w.basis(), func(cell int) bool { return w.costs[cell].m > 0 && w.plan[cell].Sign() > 0 }); closed >= 0 {
		if s.Shortage == nil {
			return nil, message.Internal("the steps end on a closed route")
		}
		w.Show(message.New("modi.infeasible", "cell", w.name(w.basis()[closed])), w.withAmounts())
		return w.Steps, nil
	}
	if err := w.reach(p, s); err != nil {
		return nil, err
	}
	if filled := p.Filled(); filled[rows] != filled[cols] {
		vector := func(side int) string {
			return "(" + strings.Join(exact.Strings(s.Potentials[side], exact.Brief), ", ") + ")"
		}
		w.Show(message.New("modi.dual"), w.withAmounts(), "u = "+vector(rows), "v = "+vector(cols), "G = "+exact.Brief(s.Total))
	}
	terms := lists.Map(lists.Range(len(s.Flows)), func(k int) string {
		return present.Product(exact.Brief(s.Flows[k].Amount), exact.Brief(p.whole.Number(s.Flows[k].Route)))
	})
	w.Show(message.New("modi.done", "total", p.brief(s.Total)), w.withAmounts(), "F = "+present.Sum(terms)+" = "+exact.Brief(s.Total))
	return w.Steps, nil
}

// workOut goes as far as the first optimal plan that the method comes to.
func workOut(p Problem, s Solution, start string) *walkthrough {
	w := newWalkthrough(p, s)
	w.firstPlan(start)
	w.Show(message.New("modi.first", "n", len(w.basis()), "total", w.total()), w.withAmounts(), w.sum())
	w.MarkBasis()
	w.improve()
	return w
}

// sum writes out the cost of the plan.
func (w *walkthrough) sum() string {
	var terms []string
	for _, cell := range w.basis() {
		if w.plan[cell].Sign() > 0 {
			terms = append(terms, present.Product(exact.Short(w.plan[cell]), w.costs[cell].String()))
		}
	}
	return "F = " + present.Sum(terms) + " = " + w.total()
}

func startName(method, total string) message.Message {
	switch method {
	case "cheapest":
		return message.New("modi.start.cheapest", "total", total)
	case "vogel":
		return message.New("modi.start.vogel", "total", total)
	}
	return message.New("modi.start.northwest", "total", total)
}

// program states the problem as a linear program, over the first board.
func program(p Problem, b present.Board) present.Step {
	costs := lists.Map(lists.Range(p.count(rows)), func(i int) []*big.Rat {
		return lists.Map(lists.Range(p.count(cols)), func(j int) *big.Rat {
			if route := p.route(i, j); route >= 0 && p.Costs.Cell(route).IsNumber() {
				return p.Costs.Number(route)
			}
			return nil
		})
	})
	lines := present.Program(costs, [2][]*big.Rat{p.upperBounds(rows), p.upperBounds(cols)}, p.Filled(), p.Minimize)
	return present.Step{Message: message.New("program.transport"), Lines: lines, Board: b, IsProgram: true}
}

// reach goes from one optimal plan to that of the solution. Their difference falls into cycles, which cost nothing.
func (w *walkthrough) reach(p Problem, s Solution) error {
	width, target, loads := len(w.names[cols]), exact.Zeros(len(w.plan)), p.Loads(s.Flows)
	for _, f := range s.Flows {
		ends := p.Costs.Place(f.Route)
		target[ends[rows]*width+ends[cols]] = f.Amount
	}
	for cell := range target {
		for side, k := range w.ends(cell) {
			if w.ends(cell)[1-side] == p.count(1-side) {
				target[cell] = exact.Sub(p.most(side, k), loads[side][k])
			}
		}
	}
	change := func(cell int) *big.Rat { return exact.Sub(target[cell], cmp.Or(w.plan[cell], new(big.Rat))) }
	cells, total := lists.Range(len(target)), w.total()
	for {
		// A cell that is to gain has one in its row that is to lose, which has one in its column that is to gain.
		next := slices.IndexFunc(cells, func(cell int) bool { return change(cell).Sign() > 0 })
		if next < 0 {
			return nil
		}
		var cycle []int
		for !slices.Contains(cycle, next) {
			side, from := len(cycle)%2, next
			cycle = append(cycle, from)
			next = slices.IndexFunc(cells, func(cell int) bool {
				return w.ends(cell)[side] == w.ends(from)[side] && change(cell).Sign() == -change(from).Sign()
			})
		}
		cycle = cycle[slices.Index(cycle, next):]
		theta, b := slices.MinFunc(lists.Map(cycle, func(cell int) *big.Rat { return exact.Abs(change(cell)) }), exact.Cmp), w.withAmounts()
		for _, cell := range cycle {
			ends, sign := w.ends(cell), change(cell).Sign()
			b.Cycle = append(b.Cycle, ends)
			b.Cells[ends[rows]][ends[cols]] += map[int]string{1: "+θ", -1: "−θ"}[sign]
			w.plan[cell] = exact.Add(cmp.Or(w.plan[cell], new(big.Rat)), exact.Mul(theta, exact.Int(sign)))
			if w.plan[cell].Sign() == 0 {
				w.plan[cell] = nil
			}
		}
		if w.total() != total {
			return message.Internal("the steps do not lead to the answer")
		}
		w.Show(message.New("modi.tie", "theta", exact.Short(theta)), b)
	}
}

func (w *walkthrough) withAmounts() present.Board {
	return w.board(marginOf("a", "b", w.amounts, exact.Short))
}

// newWalkthrough sets out a balanced table in which less is better.
func newWalkthrough(p Problem, s Solution) *walkthrough {
	w := &walkthrough{}
	for side := range w.names {
		w.names[side], w.amounts[side] = lists.Map(lists.Range(p.count(side)), p.names(side)), p.upperBounds(side)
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
			} else if i < p.count(rows) && j < p.count(cols) {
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
	w.posed = w.withAmounts()
	switch {
	case s.worst != nil:
		w.Show(message.New("modi.worst", "worst", s.worst), w.withAmounts())
	case slices.ContainsFunc(w.costs, func(c price) bool { return c.m > 0 }):
		w.Show(message.New("modi.closed"), w.withAmounts())
	}
	if !p.Minimize {
		cost = func(x *big.Rat) *big.Rat { return exact.Sub(largest, x) }
		layOut(cost)
		w.Show(message.New("modi.negate", "largest", exact.Short(largest)), w.withAmounts())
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
	w.Show(said, w.withAmounts())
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
			w.Show(message.New("modi.optimal"), b)
			return
		}
		b.Marked = [][2]int{w.ends(entering)}
		w.Show(message.New("modi.potentials", "cell", w.name(entering), "delta", gain.String()), b)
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
	w.Show(message.New("modi.cycle", "cell", w.name(entering), "theta", exact.Short(theta), "leaving", w.name(leaving)), b)
	w.Rounds++

	w.plan[entering] = new(big.Rat)
	for k, cell := range cycle {
		w.plan[cell] = exact.Add(w.plan[cell], exact.Mul(theta, exact.Int(1-2*(k%2))))
	}
	w.plan[leaving] = nil
	after := w.withAmounts()
	after.Changed = b.Cycle
	if theta.Sign() == 0 {
		w.Show(message.New("modi.degenerate", "cell", w.name(entering), "leaving", w.name(leaving)), after)
	} else {
		w.Show(message.New("modi.moved", "theta", exact.Short(theta), "leaving", w.name(leaving), "total", w.total()), after)
		w.MarkBasis()
	}
}
