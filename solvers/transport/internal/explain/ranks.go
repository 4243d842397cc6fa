package explain

import (
	"math"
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

// word returns the first of the user's words that stands for a route's cost, or "".
func (p Problem) word(route int) string {
	for _, word := range p.source.Words {
		if word.Value != nil && exact.Cmp(word.Value, p.whole.Number(route)) == 0 {
			return word.Text
		}
	}
	return ""
}

// ranksOf adds up the flows at each rank, as far as the last that is used.
func ranksOf(p Problem, s Solution) []string {
	var counts []*big.Rat
	for _, f := range s.Flows {
		if p.isUnranked(f.Route) {
			continue
		}
		rank := int(p.whole.Float(f.Route))
		if rank < 1 || rank > p.count(cols)+1000 { // the user has said what the words are worth
			return nil
		}
		counts = append(counts, exact.Zeros(max(0, rank-len(counts)))...)
		counts[rank-1] = exact.Add(counts[rank-1], f.Amount)
	}
	return exact.Strings(counts, exact.String)
}

// lastChoices returns the rows that got the worst of their choices, though they had a better one; or one that they did not rank.
func lastChoices(p Problem, s Solution) []int {
	badness := func(route int) float64 { return float64(p.worse()) * p.whole.Float(route) }
	best, worst := slices.Repeat([]float64{math.Inf(1)}, p.count(rows)), slices.Repeat([]float64{math.Inf(-1)}, p.count(rows))
	for route := range p.whole.Len() {
		if i := p.whole.Place(route)[rows]; p.isOpen(route) && !p.isUnranked(route) {
			best[i], worst[i] = min(best[i], badness(route)), max(worst[i], badness(route))
		}
	}
	var people []int
	for _, f := range s.Flows {
		if i := p.whole.Place(f.Route)[rows]; p.isUnranked(f.Route) || badness(f.Route) == worst[i] && best[i] < worst[i] {
			people = append(people, i)
		}
	}
	return slices.Compact(people)
}

// noteUnranked names those who get a choice that they did not rank. If nobody may, and the plan leaves both
// people and seats, it offers to allow that.
func noteUnranked(p Problem, s Solution) []message.Message {
	required, _ := p.Statement().Required()
	if left := exact.Sub(required, moved(s.Flows)); left.Sign() > 0 && p.unranked == 0 && s.remedies == nil {
		return []message.Message{message.New("transport.unranked.offer", "n", left).Or("unranked", "allowed")}
	}
	flows := lists.Where(len(s.Flows), func(k int) bool { return p.isUnranked(s.Flows[k].Route) })
	people := slices.Compact(lists.Map(flows, func(k int) int { return p.Costs.Place(s.Flows[k].Route)[rows] }))
	if len(people) == 0 {
		return nil
	}
	return []message.Message{message.New("transport.unranked.used", "n", len(people), "names", message.List(people, p.names(rows)), "cost", p.unranked)}
}
