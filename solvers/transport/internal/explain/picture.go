package explain

import (
	"math/big"
	"slices"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/words"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/present"
)

func picture(p Problem, s Solution, _ api.Request, _ api.Progress) (any, error) {
	d := Picture{ColumnOrder: p.source.ColumnOrder}
	if p.Costs.Len() == p.count(rows)*p.count(cols) {
		d.Heat, d.Layout = present.NewHeat(p.whole, p.source.Notation), p.source.Layout
	} else {
		d.Heat = present.NewListHeat(p.whole, p.source.Notation, p.count(rows), p.count(cols))
	}
	loads := p.Loads(s.Flows)
	d.Row, d.Col = edgeOf(p, s, rows, loads[rows], d.Heat.BlockRows), edgeOf(p, s, cols, loads[cols], d.Heat.BlockCols)
	if d.Heat.Cells != nil && !s.IsInfeasible() && !p.HasRules() {
		d.Slack = make([]string, len(d.Heat.Cells))
		for route := range p.Costs.Len() {
			ends := p.Costs.Place(route)
			d.Slack[ends[rows]*d.Heat.Cols+ends[cols]] = p.slack(s, route)
		}
	}
	d.Shares = lists.Map(lists.Range(len(s.Flows)), func(k int) float64 { return exact.Float(s.Flows[k].Amount) })
	scaleToOne(d.Shares, 0)
	if !p.isRoster() {
		d.Costs = lists.Map(lists.Range(len(s.Flows)), func(k int) string { return p.brief(p.Total(s.Flows[k : k+1])) })
	} else if p.source.Survey {
		d.LastChoices = lastChoices(p, s)
	}
	d.ChoiceTitle = p.source.ChoiceHeading
	if len(p.Blocks) > 0 {
		d.FreeSeats = exact.Strings(p.freeSeats(s.Flows), exact.String)
	}
	if s.IsInfeasible() {
		required, _ := p.Statement().Required()
		d.Partial = &Partial{Moved: exact.Brief(moved(s.Flows)), Required: exact.Brief(required), Total: p.brief(s.Total)}
	}
	if g := s.Shortage; g != nil {
		var members [2][]int
		members[g.Side], members[1-g.Side] = g.Members, p.partners(*g)
		d.Shortage = &api.Lines{Rows: members[rows], Cols: members[cols]}
	}
	for _, word := range p.source.Words {
		d.Words = append(d.Words, Word{Text: word.Text})
		if word.Value != nil {
			d.Words[len(d.Words)-1].Worth = exact.String(word.Value)
		}
	}
	return d, nil
}

func edgeOf(p Problem, s Solution, side int, loads []*big.Rat, blocks int) Edge {
	e := Edge{Used: make([]float64, blocks), Levels: make([]float64, blocks)}
	capacities, counts := make([]float64, blocks), make([]float64, blocks)
	for k, load := range loads {
		block := k * blocks / len(loads)
		counts[block]++
		capacities[block] += exact.Float(p.most(side, k))
		e.Used[block] += exact.Float(load)
		e.Levels[block] += (exact.Float(s.Potentials[side][k]) - e.Levels[block]) / counts[block]
	}
	for block, most := range capacities {
		e.Used[block] /= most
		if !(e.Used[block] <= 1) { // there is nothing to use, or too much for a float
			e.Used[block] = 0
		}
	}
	if g := p.groups[side]; g.Names != nil {
		e.Groups = &Groups{g.Heading, g.Names, g.Of}
	}
	for _, trait := range p.source.Groupings(side) {
		if !words.Remarks.Within(trait.Heading) {
			e.Groupings = append(e.Groupings, trait.Heading)
		}
	}
	for _, trait := range p.source.Details(side, p.groups[side]) {
		e.Details = append(e.Details, Detail{trait.Heading, trait.Values})
	}
	if s.IsInfeasible() || p.HasRules() { // then the rows' and columns' own potentials say little
		e.Levels = nil
		return e
	}
	scaleToOne(e.Levels, slices.Min(e.Levels))
	e.Potentials = exact.Strings(s.Potentials[side], p.brief)
	return e
}

// scaleToOne maps values so that low becomes 0 and the greatest 1.
func scaleToOne(values []float64, low float64) {
	high := low
	for _, x := range values {
		high = max(high, x)
	}
	for k, x := range values {
		values[k] = (x - low) / max(high-low, 1e-300)
	}
}
