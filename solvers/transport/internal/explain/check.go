package explain

import (
	"math/big"
	"strings"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/pipeline"
	"saddle/solvers/internal/present"
	"saddle/solvers/transport/internal/proof"
)

type judge = func(Problem, Solution, string) api.Verdict

func criterion(p Problem) message.Message { return present.Criterion(p.Minimize, p.terms.Objective) }

// orInfeasible deals with the answer "infeasible", and with problems for which it is right, before a judge does.
func orInfeasible(check judge) judge {
	return func(p Problem, s Solution, answer string) api.Verdict {
		switch said := strings.EqualFold(strings.TrimSpace(answer), infeasible); {
		case said && s.Shortage != nil:
			return api.Accept(whyShort(p, *s.Shortage))
		case said:
			return api.Reject(message.New("transport.check.feasible", "total", s.Total))
		case s.Shortage != nil && strings.TrimSpace(answer) != "":
			return api.Reject(whyShort(p, *s.Shortage))
		}
		return check(p, s, answer)
	}
}

func checkTotal(_ Problem, s Solution, answer string) api.Verdict {
	return pipeline.CheckValue(answer, s.Total, new(big.Rat))
}

// A shipment is an amount between a row and a column, as someone has written it.
type shipment struct {
	ends   [2]int
	amount *big.Rat
}

// parseAmount reads a number, whose decimal mark may be a comma; or a blank or a dash as 0. It returns nil for anything else.
func parseAmount(text string) *big.Rat {
	if strings.Trim(text, "-–—") == "" {
		return new(big.Rat)
	}
	return exact.Parse(strings.Replace(text, ",", ".", 1))
}

// checkList judges lines of a row, a column and an amount, which is 1 if it is left out. It takes the lists that we write.
func checkList(p Problem, s Solution, answer string) api.Verdict {
	records, unreadable := input.Records(answer)
	if unreadable != nil {
		return api.Unreadable(*unreadable)
	}
	index := [2]api.NameIndex{api.NewNameIndex(p.lines(rows), p.names(rows)), api.NewNameIndex(p.lines(cols), p.names(cols))}
	isRoster := p.isRoster()
	var shipments []shipment
	for k, record := range records {
		amount := exact.Int(1)
		if len(record) > 2 && !isRoster {
			amount = parseAmount(record[2])
		}
		if len(record) > 1 && !index[rows].Has(record[0]) && index[cols].Has(record[0]) { // it is listed by columns
			record[0], record[1] = record[1], record[0]
		}
		if len(record) < 2 || len(record) > 5 {
			return api.Unreadable(message.New("transport.check.notFlow", "text", message.Clip(strings.Join(record, " "))))
		} else if record[0] == "" || record[1] == "" {
			continue
		}
		switch i, j := index[rows].Find(record[0]), index[cols].Find(record[1]); {
		case k == 0 && i < 0 && j < 0 && exact.Parse(record[0]) == nil: // a header
		case i < 0:
			return api.Unreadable(message.New("answer.noRow", "name", message.Clip(record[0])))
		case j < 0:
			return api.Unreadable(message.New("answer.noColumn", "name", message.Clip(record[1])))
		case amount == nil:
			return api.Unreadable(message.New("answer.notNumber", "text", message.Clip(record[2])))
		default:
			shipments = append(shipments, shipment{[2]int{i, j}, amount})
		}
	}
	if shipments == nil && len(s.Flows) > 0 {
		return api.Unreadable(message.New("transport.check.notFlow", "text", message.Clip(strings.TrimSpace(answer))))
	}
	return checkPlan(p, s, shipments)
}

// checkTable judges an amount for each cell. Names may stand above and before them.
func checkTable(p Problem, s Solution, answer string) api.Verdict {
	records, unreadable := input.Records(answer)
	if unreadable != nil {
		return api.Unreadable(*unreadable)
	}
	wrongSize := api.Unreadable(message.New("transport.check.notTable", "rows", p.lines(rows), "cols", p.lines(cols)))
	header := len(records) - p.lines(rows)
	if header != 0 && header != 1 {
		return wrongSize
	}
	var shipments []shipment
	for i, record := range records[header:] {
		named := len(record) - p.lines(cols)
		if named != 0 && named != 1 {
			return wrongSize
		}
		for j, text := range record[named:] {
			if parseAmount(text) == nil {
				return api.Unreadable(message.New("answer.notNumber", "text", message.Clip(text)))
			}
			shipments = append(shipments, shipment{[2]int{i, j}, parseAmount(text)})
		}
	}
	return checkPlan(p, s, shipments)
}

// checkPlan finds the first rule that a plan breaks, or else a cycle that betters it.
func checkPlan(p Problem, s Solution, shipments []shipment) api.Verdict {
	routeOf, amounts := p.router(), map[int]*big.Rat{}
	for _, sent := range shipments {
		route, row, col := routeOf(sent.ends[rows], sent.ends[cols]), p.names(rows)(sent.ends[rows]), p.names(cols)(sent.ends[cols])
		switch {
		case sent.amount.Sign() == 0:
			continue
		case sent.amount.Sign() < 0:
			return api.Reject(message.New("transport.check.negative", "row", row, "col", col), sent.ends)
		case route < 0 || !p.whole.Cell(route).IsNumber():
			return api.Reject(message.New("transport.check.closed", "row", row, "col", col), sent.ends)
		}
		addTo(amounts, route, sent.amount)
		if p.Once && amounts[route].Cmp(exact.Int(1)) > 0 {
			return api.Reject(message.New("transport.check.once", "row", row, "col", col), sent.ends)
		}
	}
	flows := flowsOf(amounts)
	if broken := checkLoads(p, flows); broken != nil {
		return *broken
	}
	for _, f := range flows {
		if !p.Costs.Cell(f.Route).IsNumber() {
			theirs, best := exact.Apart(p.whole.Number(f.Route), s.worst)
			return api.Suboptimal(message.New("answer.worst", "cell", p.routeName(f.Route), "value", theirs, "best", best), p.EndsOf(f.Route))
		}
	}
	if p.Total(flows).Cmp(s.Total) == 0 {
		return api.Accept(message.New("answer.optimal", "total", s.Total))
	}
	c := improvement(p, flows, s.Flows)
	theirs, best := exact.Apart(p.Total(flows), s.Total)
	change := c.inWords(p)
	verdict := api.Suboptimal(message.New("transport.check.cycle", "total", theirs, "best", best,
		"amount", change.Amount, "onto", change.Onto, "off", change.Off, "better", p.Total(c.apply(flows))))
	for _, route := range append(c.onto, c.off...) {
		verdict.Cells = append(verdict.Cells, p.EndsOf(route))
	}
	return verdict
}

// checkLoads returns the verdict on the first line that gets too much or, failing that, too little; or nil.
func checkLoads(p Problem, flows []proof.Flow) (verdict *api.Verdict) {
	need := p.needs()
	for side, loads := range p.Loads(flows) {
		for k, load := range loads {
			line := [2]int{-1, -1}
			line[side] = k
			if load.Cmp(p.most(side, k)) > 0 {
				return new(api.Reject(message.New("transport.check.over", "name", p.names(side)(k), "load", load, "most", p.most(side, k)), line))
			}
			if verdict == nil && load.Cmp(need(side, k)) < 0 {
				verdict = new(api.Reject(message.New("transport.check.under", "name", p.names(side)(k), "load", load, "need", need(side, k)), line))
			}
		}
	}
	return verdict
}
