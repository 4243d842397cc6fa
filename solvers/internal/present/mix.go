package present

import (
	"math/big"
	"strings"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/payoff"
)

// Mix writes a mixed strategy in no language: "Up", or "Up (1/3) + Down (2/3)".
func Mix(mix []*big.Rat, name func(int) string) string {
	used := payoff.Support(mix)
	if len(used) == 1 {
		return name(used[0])
	}
	return strings.Join(lists.Map(used, func(k int) string { return name(k) + " (" + exact.Fraction(mix[k]) + ")" }), " + ")
}

// An Edge is one player's mix, as bars along the table.
type Edge struct {
	// Bars holds the probability in each block of the heat map, as a share of the largest.
	Bars []float64 `json:"bars"`
	// Mix holds each strategy's probability, and Payoffs what it gives against the other player's mix.
	Mix     []string `json:"mix,omitempty"`
	Payoffs []string `json:"payoffs,omitempty"`
	// Best reports whether each of those is the best.
	Best []bool `json:"best,omitempty"`
}

// NewEdge returns just the bars.
func NewEdge(mix []*big.Rat, blocks int) Edge {
	bars, tallest := make([]float64, blocks), 0.0
	for _, k := range payoff.Support(mix) {
		block := k * blocks / len(mix)
		bars[block] += exact.Float(mix[k])
		tallest = max(tallest, bars[block])
	}
	for block := range bars {
		bars[block] /= tallest
	}
	return Edge{Bars: bars}
}

// Write adds the numbers.
func (e *Edge) Write(mix, payoffs []*big.Rat, best *big.Rat) {
	cramped := func(x *big.Rat, decimal func(*big.Rat) string) string {
		if text := x.RatString(); len(text) <= 7 {
			return text
		}
		return decimal(x)
	}
	for k, x := range payoffs {
		e.Mix = append(e.Mix, cramped(mix[k], func(p *big.Rat) string { return p.FloatString(5) }))
		e.Payoffs, e.Best = append(e.Payoffs, cramped(x, exact.Short)), append(e.Best, x.Cmp(best) == 0)
	}
}
