package explain

import (
	"cmp"
	"math"
	"math/big"
	"slices"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/lottery"
	"saddle/solvers/transport/internal/solver"
)

// ties says how to choose among the best plans. Only a roster has loads to even out, and only a survey last choices.
func (p Problem) ties() solver.Ties {
	hasRoom := func(side int) bool {
		return !p.Filled()[side] && slices.ContainsFunc(p.upperBounds(side), func(most *big.Rat) bool { return exact.Cmp(most, exact.Int(1)) > 0 })
	}
	return solver.Ties{FewestWorst: p.source.Survey, Keep: p.kept(), EvenLoads: p.isRoster() && (hasRoom(rows) || hasRoom(cols)), Orders: p.orders()}
}

// orders returns the orders of the rows and the columns that break ties, or nil for those of the text.
func (p Problem) orders() *[2][]int {
	switch {
	case p.source.Survey:
		return new(p.drawByName())
	case p.terms.Seed != "":
		return new(lottery.Orders(p.terms.Seed, p.count(rows), p.count(cols)))
	}
	return nil
}

// drawByName lets each person and each option of a survey draw a ticket by name, so that it does not matter who
// answered first. People without a name, or with the same, are told apart by what they chose.
func (p Problem) drawByName() (orders [2][]int) {
	names := p.source.Names
	tickets := [2][]uint64{make([]uint64, p.count(rows)), make([]uint64, p.count(cols))}
	for j := range tickets[cols] {
		tickets[cols][j] = lottery.Ticket(p.terms.Seed, names.Col(j))
	}
	for i, name := range names.Rows {
		tickets[rows][i] = lottery.Ticket(p.terms.Seed, name)
	}
	for route := range p.whole.Len() {
		if ends := p.whole.Place(route); p.whole.Cell(route).IsNumber() {
			tickets[rows][ends[rows]] += lottery.Mix(tickets[cols][ends[cols]], math.Float64bits(p.whole.Float(route)))
		}
	}
	for side, drawn := range tickets {
		orders[side] = lists.Range(len(drawn))
		slices.SortStableFunc(orders[side], func(a, b int) int { return cmp.Compare(drawn[a], drawn[b]) })
	}
	return orders
}
