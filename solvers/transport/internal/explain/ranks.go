package explain

import (
	"math/big"
	"slices"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// This file holds what is said of a plan for ranked choices.

// isUnranked reports whether a route is a choice that its row did not rank.
func (p Problem) isUnranked(route int) bool {
	return p.unranked != 0 && p.whole.Float(route) == float64(p.unranked)
}

// ranksOf adds up the flows at each rank, as far as the last that is used.
func ranksOf(p Problem, s Solution) []string {
	var counts []*big.Rat
	for _, f := range s.Flows {
		if p.isUnranked(f.Route) {
			continue
		}
		rank := int(p.whole.Float(f.Route))
		if rank < 1 || rank > p.lines(cols)+1000 { // the user has said what the words are worth
			return nil
		}
		counts = append(counts, exact.Zeros(max(0, rank-len(counts)))...)
		counts[rank-1] = exact.Add(counts[rank-1], f.Amount)
	}
	return exact.Strings(counts, exact.String)
}

// noteUnranked names those who get a choice that they did not rank. If nobody may, and the plan leaves both
// people and seats, it offers to allow that.
func noteUnranked(p Problem, s Solution) []message.Message {
	required, _ := p.Statement().Required()
	if left := exact.Sub(required, moved(s.Flows)); left.Sign() > 0 && p.unranked == 0 {
		return []message.Message{message.New("transport.unranked.offer", "n", left).Or("unranked", "allowed")}
	}
	flows := lists.Where(len(s.Flows), func(k int) bool { return p.isUnranked(s.Flows[k].Route) })
	people := slices.Compact(lists.Map(flows, func(k int) int { return p.Costs.Place(s.Flows[k].Route)[rows] }))
	if len(people) == 0 {
		return nil
	}
	return []message.Message{message.New("transport.unranked.used", "n", len(people), "names", message.List(people, p.names(rows)), "cost", p.unranked)}
}
