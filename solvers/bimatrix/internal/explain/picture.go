package explain

import (
	"slices"
	"strings"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/payoff"
	"saddle/solvers/internal/present"
)

func picture(p Problem, s Solution, _ api.Request, _ api.Progress) (any, error) {
	d := Picture{
		Heat: heat(p), Layout: p.source.Layout, Chosen: p.chosen(s), Pure: p.PureEquilibria(), Worded: []Worded{},
		Players: [2]string{p.player(0), p.player(1)}, Strategies: [2][]string{p.names(0), p.names(1)},
	}
	for _, e := range s.Equilibria[:min(len(s.Equilibria), limit.WordedMixes)] {
		d.Worded = append(d.Worded, p.worded(e))
	}
	kept := p.Undominated()
	gone := func(side int) []int {
		return lists.Where(p.Size(side), func(k int) bool { return !slices.Contains(kept[side], k) })
	}
	d.Dominated = api.Lines{Rows: gone(0), Cols: gone(1)}
	if d.Chosen >= 0 {
		e := s.Equilibria[d.Chosen]
		d.Edges = new([2]present.Edge)
		for side, mix := range e.Mixes {
			d.Edges[side] = present.NewEdge(mix, len(mix))
			d.Edges[side].Write(mix, p.earnings(side, e.Mixes), e.Payoffs[side])
		}
	}
	if p.Size(0) == 2 && p.Size(1) == 2 {
		d.Curves = curves(p, s)
	}
	return d, nil
}

func heat(p Problem) present.Heat {
	h := present.Heat{Rows: p.Size(0), Cols: p.Size(1), BlockRows: p.Size(0), BlockCols: p.Size(1)}
	texts := slices.Concat(cells(p.Game, 0, 1)...)
	for _, text := range texts {
		h.Shades = append(h.Shades, 40*strings.Count(text, "*"))
	}
	if len(texts) <= limit.DetailCells {
		h.Cells = texts
	}
	return h
}

func curves(p Problem, s Solution) *Curves {
	c := &Curves{Replies: [2][][2]float64{bestReplyCurve(p.Gains[0]), bestReplyCurve(p.Gains[1])}}
	for k, point := range c.Replies[1] {
		c.Replies[1][k] = [2]float64{point[1], point[0]}
	}
	for _, e := range s.Equilibria {
		c.Crossings = append(c.Crossings, [2]float64{exact.Float(e.Mixes[0][0]), exact.Float(e.Mixes[1][0])})
	}
	return c
}

// bestReplyCurve traces the probability that a player should give to the first strategy, as that of the opponent's
// first goes from 0 to 1. Each point has the player's own first.
func bestReplyCurve(gains payoff.Table) [][2]float64 {
	// The first strategy's lead over the second is linear, from atZero to atOne.
	atZero, atOne := exact.Sub(gains[0][1], gains[1][1]), exact.Sub(gains[0][0], gains[1][0])
	slope := exact.Sub(atOne, atZero)
	switch {
	case atZero.Sign()*atOne.Sign() > 0:
		always := float64(max(0, atZero.Sign()))
		return [][2]float64{{always, 0}, {always, 1}}
	case slope.Sign() == 0:
		return [][2]float64{}
	}
	tie, above := exact.Float(exact.Quo(exact.Neg(atZero), slope)), float64(max(0, slope.Sign()))
	return [][2]float64{{1 - above, 0}, {1 - above, tie}, {above, tie}, {above, 1}}
}
