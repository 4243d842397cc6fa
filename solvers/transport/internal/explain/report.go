package explain

import (
	"math/big"
	"slices"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/bottleneck"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/present"
	"saddle/solvers/transport/internal/proof"
	"saddle/solvers/transport/internal/proof/amounts"
)

func report(p Problem, s Solution) api.Response {
	res := present.Valued(s.Total, p.source.Notation)
	res.Sense, res.Names, res.Flows, res.Loads = api.Sense(p.Minimize), p.source.Names.OrNil(), p.listed(s.Flows), loadsOf(p, s)
	res.Proof, res.Moves = proofOf(s), p.moves(s.Flows)
	wants := p.wants(s)
	res.Shortage, res.Notes = present.Shortage(p.source.Names, wants[rows], wants[cols]), noteRepeats(p, s)
	if p.source.Ranked {
		res.Ranks, res.Notes = ranksOf(p, s), append(res.Notes, noteUnranked(p, s)...)
	}
	if s.worst != nil {
		res.Worst, res.WorstDecimal = s.worst.RatString(), p.source.Notation.Approx(s.worst)
	}
	if s.Bound != nil {
		res.Bound, res.Notes = s.Bound.RatString(), append(res.Notes, message.New("note.unproved", "bound", p.brief(s.Bound)))
	}
	if s.IsInfeasible() {
		res.Value, res.Decimal, res.Notes = api.Infeasible, api.Infeasible, append(res.Notes, s.remedies...)
	}
	res.Why = why(p, s)
	return res
}

// whyNoPlan says why there is none, given a shortage or some clashes.
func whyNoPlan(p Problem, g *proof.Group, cases []proof.Case) []message.Message {
	if g != nil {
		return []message.Message{whyInfeasible(p, *g)}
	}
	return whyClash(p, cases)
}

// why puts the proof into words.
func why(p Problem, s Solution) (said []message.Message) {
	total := p.brief(s.Total)
	if s.IsInfeasible() {
		p.Costs = p.whole
		return append(whyNoPlan(p, s.Shortage, s.Cases), whatIsMoved(p, s))
	}
	if s.worst != nil {
		better := p
		better.Costs = bottleneck.Within(p.whole, p.Minimize, s.worst, false)
		said = present.WhyWorst(p.brief(s.worst), whyNoPlan(better, s.below, s.casesBelow)...)
	}
	switch leaves := (len(s.Cases) + 1) / 2; {
	case s.Bound != nil:
		return append(said, message.New("rules.why.bound", "n", leaves, "bound", p.brief(s.Bound), "total", total))
	case leaves > 1:
		return append(said, message.New("rules.why.cases", "n", leaves, "total", total))
	case p.HasRules():
		return append(said, message.New("rules.why.best", "total", total))
	case p.Minimize:
		return append(said, message.New("transport.why.min", "total", total))
	}
	return append(said, message.New("transport.why.max", "total", total))
}

// whatIsMoved measures a partial plan against the side that was to be filled.
func whatIsMoved(p Problem, s Solution) message.Message {
	required, filled := p.Statement().Required()
	amount, total := moved(s.Flows), p.brief(s.Total)
	switch {
	case s.IsPartial && s.worst != nil:
		return message.New("rules.why.partialWorst", "moved", amount, "required", required, "worst", p.brief(s.worst), "total", total)
	case s.IsPartial:
		return message.New("rules.why.partial", "moved", amount, "required", required, "total", total)
	case s.worst != nil:
		return message.New("transport.why.partialWorst", "moved", amount, "required", required, "worst", p.brief(s.worst), "total", total)
	case filled[rows]:
		return message.New("transport.why.partial", "moved", amount, "required", required, "total", total)
	case p.source.Ranked:
		return message.New("transport.why.partialSeats", "moved", amount, "required", required, "total", total)
	}
	return message.New("transport.why.partialCols", "moved", amount, "required", required, "total", total)
}

// noteRepeats offers to use each pair once, if the plan repeats a pair and the problem looks like one of people: on each
// side the amounts are whole, and all the same or no more than the other side has members, and there are pairs enough.
// A survey has them once, and asks if that costs anything.
func noteRepeats(p Problem, s Solution) []message.Message {
	if p.terms.Once != "" {
		return nil
	}
	if p.Once {
		p.Once = false
		repeating, err := solveVerified(p)
		if err != nil || repeating.IsInfeasible() == s.IsInfeasible() && repeating.Total.Cmp(s.Total) == 0 && moved(repeating.Flows).Cmp(moved(s.Flows)) == 0 {
			return nil
		}
		s = repeating
	}
	k := slices.IndexFunc(s.Flows, func(f proof.Flow) bool { return f.Amount.Cmp(exact.Int(1)) > 0 })
	if k < 0 {
		return nil
	}
	ends := p.whole.Place(s.Flows[k].Route)
	row, col := p.names(rows)(ends[rows]), p.names(cols)(ends[cols])
	if p.source.Survey {
		return []message.Message{message.New("ask.once", "row", row, "col", col).Asking(message.Offer{"once": "yes"}, message.Offer{"once": "no"})}
	}
	countsPairs := func(side int) bool {
		amounts := p.upperBounds(side)
		least, most := slices.MinFunc(amounts, exact.Cmp), slices.MaxFunc(amounts, exact.Cmp)
		return p.Amounts[side].IsWhole() && (most.Cmp(least) == 0 || most.Cmp(exact.Int(p.count(1-side))) <= 0)
	}
	required, _ := p.Statement().Required()
	if !countsPairs(rows) || !countsPairs(cols) || required.Cmp(exact.Mul(exact.Int(p.count(rows)), exact.Int(p.count(cols)))) > 0 {
		return nil
	}
	return []message.Message{message.New("note.repeated", "row", row, "col", col, "amount", s.Flows[k].Amount).Or("once", "yes")}
}

// listed returns some flows by row, and then by column.
func (p Problem) listed(flows []proof.Flow) []api.Flow {
	return lists.Map(lists.Range(len(flows)), func(k int) api.Flow {
		ends, cost := p.Costs.Place(flows[k].Route), p.whole.Number(flows[k].Route)
		flow := api.Flow{Row: ends[rows], Col: ends[cols], Amount: exact.String(flows[k].Amount), Value: exact.String(cost)}
		if p.source.Notation.Times {
			flow.Shown = exact.Time(cost)
		}
		if p.isUnranked(flows[k].Route) {
			flow.Shown = "–"
		}
		return flow
	})
}

func loadsOf(p Problem, s Solution) *api.Loads {
	positive := func(x *big.Rat) string {
		if x.Sign() <= 0 {
			return ""
		}
		return exact.String(x)
	}
	var sides [2][]api.Load
	need := p.needs()
	for side, loads := range p.Loads(s.Flows) {
		for k, used := range loads {
			most := p.most(side, k)
			load := api.Load{Used: exact.String(used), Least: positive(p.least(side, k)), Most: exact.String(most), Closed: p.isClosed(side, k, used)}
			if !load.Closed {
				load.Spare, load.Short = positive(exact.Sub(most, used)), positive(exact.Sub(need(side, k), used))
			}
			sides[side] = append(sides[side], load)
		}
	}
	return &api.Loads{Rows: sides[rows], Cols: sides[cols], Roster: p.isRoster()}
}

// partners returns those on the other side that a group has an open route to.
func (p Problem) partners(g proof.Group) []int {
	routes, reached := p.Incidence(g.Side), make([]bool, p.count(1-g.Side))
	for _, k := range g.Members {
		for _, route := range routes[k] {
			reached[p.Costs.Place(int(route))[1-g.Side]] = true
		}
	}
	return lists.Where(len(reached), func(k int) bool { return reached[k] })
}

// whyInfeasible names a group, what it needs, and what it can have.
func whyInfeasible(p Problem, g proof.Group) message.Message {
	needOf, partners := p.needs(), p.partners(g)
	need := exact.Sum(lists.Map(g.Members, func(k int) *big.Rat { return needOf(g.Side, k) }))
	room := exact.Sub(need, amounts.Shortfall(p.Statement(), g))
	n, members, others := len(g.Members), message.List(g.Members, p.names(g.Side)), message.List(partners, p.names(1-g.Side))
	switch {
	case len(partners) == 0 && g.Side == rows && p.source.Ranked:
		return message.New("transport.why.noChoice", "n", n, "members", members)
	case len(partners) == 0:
		return message.New("transport.why.cutOff", "n", n, "members", members, "need", need)
	case g.Side == rows && p.source.Ranked && need.Cmp(exact.Int(n)) == 0:
		return message.New("transport.why.seats", "n", n, "members", members, "room", room, "partners", others)
	case g.Side == rows:
		return message.New("transport.why.rows", "n", n, "members", members, "need", need, "room", room, "partners", others)
	}
	return message.New("transport.why.cols", "n", n, "members", members, "need", need, "room", room, "partners", others)
}
