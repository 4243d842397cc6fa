package explain

import (
	"cmp"
	"math/big"
	"slices"

	"saddle/solvers/internal/answer"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/present"
	"saddle/solvers/transport/internal/proof"
)

// checkPlan finds the first rule that a plan breaks, or else a cycle that betters it.
func checkPlan(p Problem, s Solution, plan answer.Plan) api.Verdict {
	amounts, isRoster := map[int]*big.Rat{}, p.isRoster()
	var dummies []answer.Entry
	var mispriced *api.Verdict
	for _, entry := range plan.Entries {
		if entry.Ends[rows] == p.count(rows) || entry.Ends[cols] == p.count(cols) {
			dummies = append(dummies, entry)
			continue
		}
		route := p.route(entry.Ends[rows], entry.Ends[cols])
		amount, prices := exact.Int(1), entry.Numbers
		// On a roster every amount is 1, so a number may be the cell's.
		if prices != nil && (entry.IsAmount || !isRoster || prices[0].Is(amount) && len(prices) > 1) {
			amount, prices = exactly(prices[0]), prices[1:]
		}
		if amount.Sign() == 0 {
			continue
		}
		if route >= 0 {
			addTo(amounts, route, amount)
		}
		if why := brokenRule(p, entry, route, amount, amounts[route]); why != nil {
			return api.Reject(why.BrokenRule(), entry.Ends)
		}
		mispriced = cmp.Or(mispriced, checkPrices(p, entry, route, amount, prices))
	}
	flows := flowsOf(amounts)
	if broken := cmp.Or(checkLoads(p, flows, !s.IsInfeasible()), checkBlocks(p, flows, !s.IsInfeasible()), mispriced, checkMargins(p, flows, dummies, plan.Loads)); broken != nil {
		return *broken
	}
	for _, f := range flows {
		if !p.Costs.Cell(f.Route).IsNumber() {
			why := present.TooBad(p.routeName(f.Route), p.whole.Number(f.Route), s.worst)
			return api.Suboptimal(why, p.Costs.Place(f.Route))
		}
	}
	order := p.worse() * p.Total(flows).Cmp(s.Total)
	switch {
	case s.IsInfeasible():
		isBest := moved(flows).Cmp(moved(s.Flows)) == 0 && order == 0
		return present.PartialVerdict(isBest && (dummies != nil || plan.Loads != nil || s.IsPartial), whyNone(p, s))
	case order <= 0 && s.Bound != nil:
		return api.Accept(message.New("rules.check.unproved", "total", p.Total(flows), "bound", s.Bound))
	case order == 0:
		return api.Accept(message.New("answer.optimal", "total", s.Total))
	}
	theirs, best := exact.Apart(p.Total(flows), s.Total)
	if p.HasRules() { // a cycle of the table alone might break one
		return api.Suboptimal(message.New("assignment.check.total", "total", theirs, "best", best).InPractice(message.New("practice.wrong.total", "total", theirs)))
	}
	c := improvement(p, flows, s.Flows)
	change := c.inWords(p)
	verdict := api.Suboptimal(message.New("transport.check.cycle", "total", theirs, "best", best,
		"amount", change.Amount, "onto", change.Onto, "off", change.Off, "better", p.Total(c.apply(flows))).
		InPractice(message.New("practice.wrong.total", "total", theirs)))
	for _, route := range append(c.onto, c.off...) {
		verdict.Cells = append(verdict.Cells, p.Costs.Place(route))
	}
	return verdict
}

// exactly returns an amount. One with all the digits that a spreadsheet keeps stands for the simple fraction that it rounds.
func exactly(n answer.Number) *big.Rat {
	const spreadsheetDecimals, mostDenominator = 13, 1000
	for den := 1; n.Decimals >= spreadsheetDecimals && den <= mostDenominator; den++ {
		if x := exact.Quo(exact.Parse(exact.Mul(n.X, exact.Int(den)).FloatString(0)), exact.Int(den)); n.Is(x) {
			return x
		}
	}
	return n.X
}

// brokenRule says what is wrong with an amount that brings a route to some load, or returns nil.
func brokenRule(p Problem, entry answer.Entry, route int, amount, load *big.Rat) *message.Message {
	row, col := p.names(rows)(entry.Ends[rows]), p.names(cols)(entry.Ends[cols])
	switch {
	case amount.Sign() < 0:
		return new(message.New("transport.check.negative", "row", row, "col", col))
	case !p.isOpen(route):
		return new(message.New("transport.check.closed", "row", row, "col", col))
	case p.Once && load.Cmp(exact.Int(1)) > 0:
		return new(message.New("transport.check.once", "row", row, "col", col))
	}
	return nil
}

// checkPrices returns the verdict on a number beside an amount that is not what its route costs, or nil.
func checkPrices(p Problem, entry answer.Entry, route int, amount *big.Rat, prices []answer.Number) *api.Verdict {
	cost := p.whole.Number(route)
	reject := func(said any) *api.Verdict {
		why := message.New("answer.falseValue", "row", p.names(rows)(entry.Ends[rows]), "col", p.names(cols)(entry.Ends[cols]), "value", cost, "said", said)
		return new(api.Reject(why.BrokenRule(), entry.Ends))
	}
	if entry.IsUnranked && !p.isUnranked(route) {
		return reject("—")
	}
	for _, n := range prices {
		isAmountOnRoster := len(entry.Numbers) == 1 && n.Is(amount) && !p.source.Ranked
		if !n.Is(cost) && !n.Is(exact.Mul(amount, cost)) && !isAmountOnRoster {
			return reject(n.X)
		}
	}
	return nil
}

// checkMargins returns the verdict on the first thing said of a row or column that is not so: what it has left for a dummy, or how
// much it uses. It returns nil if there is none.
func checkMargins(p Problem, flows []proof.Flow, dummies []answer.Entry, said []answer.Load) *api.Verdict {
	loads, needs := p.Loads(flows), p.needs()
	for _, entry := range dummies {
		for side, k := range entry.Ends {
			if k == p.count(side) {
				continue
			}
			name, left := p.names(side)(k), exact.Sub(p.most(side, k), loads[side][k])
			if entry.Numbers == nil && left.Sign() == 0 && p.most(side, k).Sign() > 0 {
				return new(api.Reject(message.New("answer.notLeftOver", "name", name).BrokenRule()))
			}
			for _, n := range entry.Numbers {
				if !n.Is(left) && !n.Is(exact.Sub(needs(side, k), loads[side][k])) {
					return new(api.Reject(message.New("transport.check.dummy", "name", name, "left", left, "said", n.X).BrokenRule()))
				}
			}
		}
	}
	for _, load := range said {
		if used, most := loads[load.Side][load.Index], p.most(load.Side, load.Index); !load.Used.Is(used) || !load.Most.Is(most) && !load.Most.Is(needs(load.Side, load.Index)) {
			return new(api.Reject(message.New("transport.check.load", "name", p.names(load.Side)(load.Index), "load", used, "most", most).BrokenRule()))
		}
	}
	return nil
}

// checkPotentials judges the potentials of the method's last table. They are right if they prove the optimal plan.
// A side may have one more, for its dummy, whose routes cost nothing.
func checkPotentials(p Problem, s Solution, potentials [2][]*big.Rat) api.Verdict {
	for side, own := range potentials {
		s.Potentials[side] = own[:p.count(side)]
	}
	isUsed := map[int]bool{}
	for _, f := range s.Flows {
		isUsed[f.Route] = true
	}
	for route := range p.Costs.Indices {
		if ends := p.Costs.Place(route); p.Costs.Cell(route).IsNumber() && (!p.Once || !isUsed[route]) {
			cost, sum := p.Costs.Number(route), exact.Add(potentials[rows][ends[rows]], potentials[cols][ends[cols]])
			if sum.Cmp(cost) == p.worse() {
				return api.Reject(message.New("transport.check.potentials", "cell", p.routeName(route), "cost", cost, "sum", sum).BrokenRule(), ends)
			}
		}
	}
	isProof := verify(p, s) == nil
	for side, own := range potentials {
		if len(own) > p.count(side) {
			worst := slices.MaxFunc(potentials[1-side], func(a, b *big.Rat) int { return p.worse() * a.Cmp(b) })
			isProof = isProof && exact.Add(own[len(own)-1], worst).Sign() == 0
		}
	}
	if !isProof {
		return api.Suboptimal(message.New("transport.check.loose").BrokenRule())
	}
	return api.Accept(message.New("transport.check.proof"))
}

// checkLoads returns the verdict on the first row or column that gets too much or, in a full plan, too little; or nil.
func checkLoads(p Problem, flows []proof.Flow, isFull bool) (verdict *api.Verdict) {
	need := p.needs()
	for side, loads := range p.Loads(flows) {
		for k, load := range loads {
			place := [2]int{-1, -1}
			place[side] = k
			if load.Cmp(p.most(side, k)) > 0 {
				why := message.New("transport.check.over", "name", p.names(side)(k), "load", load, "most", p.most(side, k)).BrokenRule()
				return new(api.Reject(why, place))
			}
			if isFull && verdict == nil && load.Cmp(need(side, k)) < 0 && !p.isClosed(side, k, load) {
				why := message.New("transport.check.under", "name", p.names(side)(k), "load", load, "need", need(side, k)).BrokenRule()
				verdict = new(api.Reject(why, place))
			}
		}
	}
	return verdict
}

// checkBlocks returns the verdict on the first rule that some flows break, or nil. Only a full plan must meet the lower bounds.
func checkBlocks(p Problem, flows []proof.Flow, isFull bool) *api.Verdict {
	for k, load := range p.BlockLoads(flows) {
		name, least, most := p.blockName(p.Blocks[k]), p.Bounds.At(k, proof.Least), p.Bounds.At(k, proof.Most)
		if load.Cmp(most) > 0 {
			return new(api.Reject(message.New("rules.check.over", "name", cmp.Or(name, "Σ"), "load", load, "most", most).BrokenRule()))
		}
		if isFull && load.Cmp(least) < 0 {
			return new(api.Reject(message.New("rules.check.under", "name", cmp.Or(name, "Σ"), "load", load, "least", least).BrokenRule()))
		}
	}
	return nil
}
