package game

import (
	"math/big"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/shape"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/present"
)

// A drawing is what the picture of the proof needs beyond the response.
type drawing struct {
	Heat present.Heat `json:"heat"`
	Row  edge         `json:"row"`
	Col  edge         `json:"col"`
	// The rest is given for small games only.
	Saddles   [][2]int      `json:"saddles,omitempty"`
	Dominated api.Lines     `json:"dominated,omitzero"`
	Envelope  *envelope     `json:"envelope,omitempty"`
	Layout    *shape.Layout `json:"layout,omitempty"`
}

// An edge is one player's mix, as bars along the table.
type edge struct {
	// Bars holds the probability in each block of the heat map, as a share of the largest.
	Bars []float64 `json:"bars"`
	// Payoffs holds what each strategy gives against the other player's mix, and Best whether that is the value.
	Payoffs []string `json:"payoffs,omitempty"`
	Best    []bool   `json:"best,omitempty"`
}

func picture(p Problem, s Solution, _ api.Request, _ api.Progress) (any, error) {
	t, cols := p.table, p.columnPlayer()
	d := drawing{Heat: present.NewHeat(t), Layout: p.source.Layout}
	d.Row.Bars, d.Col.Bars = bars(s.Row, d.Heat.BlockRows), bars(s.Col, d.Heat.BlockCols)
	if d.Heat.Cells != nil {
		d.Row.setPayoffs(cols.payoffs(s.Col), s.Value)
		d.Col.setPayoffs(cols.opponent().payoffs(s.Row), s.Value)
	}
	if d.Heat.Cells == nil || max(t.Rows, t.Cols) > limit.MarkedSide {
		return d, nil
	}
	g, names := p.gains(), p.source.Names
	d.Saddles, d.Dominated = g.saddlePoints(), api.Lines{Rows: g.dominated(), Cols: g.opponent().dominated()}
	switch {
	case t.Rows == 2:
		d.Envelope = g.envelope(cols.sign, s.Row[1])
		d.Envelope.name("row", lists.Map([]int{0, 1}, names.Row), lists.Map(lists.Range(t.Cols), names.Col))
	case t.Cols == 2:
		d.Envelope = g.opponent().envelope(-cols.sign, s.Col[1])
		d.Envelope.name("col", lists.Map([]int{0, 1}, names.Col), lists.Map(lists.Range(t.Rows), names.Row))
	}
	return d, nil
}

func (e *envelope) name(side string, ends, lines []string) {
	e.Side, e.Ends, e.Names = side, [2]string(ends), lines
}

func bars(mix []*big.Rat, blocks int) []float64 {
	bars, tallest := make([]float64, blocks), 0.0
	for k, x := range mix {
		if block := k * blocks / len(mix); x.Sign() != 0 {
			bars[block] += exact.Float(x)
			tallest = max(tallest, bars[block])
		}
	}
	for block := range bars {
		bars[block] /= tallest
	}
	return bars
}

func (e *edge) setPayoffs(payoffs []*big.Rat, value *big.Rat) {
	for _, payoff := range payoffs {
		text := payoff.RatString()
		if len(text) > 7 {
			text = exact.Short(payoff)
		}
		e.Payoffs, e.Best = append(e.Payoffs, text), append(e.Best, payoff.Cmp(value) == 0)
	}
}
