package explain

import (
	"math/big"
	"slices"

	"saddle/solvers/internal/exact"
)

// height returns the gain of a two-row game's column j when the second row has probability t.
func (g gains) height(j int, t *big.Rat) *big.Rat {
	return exact.Add(g[0][j], exact.Mul(g.slope(j), t))
}

func (g gains) slope(j int) *big.Rat { return exact.Sub(g[1][j], g[0][j]) }

// A corner is where a piece of the lower envelope starts, and the column that it follows.
type corner struct {
	t    *big.Rat
	line int
}

// corners walks along the lower envelope of a two-row game, and ends with a corner at 1.
func (g gains) corners() []corner {
	first := corner{new(big.Rat), 0}
	for j := range g[0] {
		if order := g[0][j].Cmp(g[0][first.line]); order < 0 || order == 0 && g.slope(j).Cmp(g.slope(first.line)) < 0 {
			first.line = j
		}
	}
	corners := []corner{first}
	for one := exact.Int(1); corners[len(corners)-1].t.Cmp(one) < 0; {
		line := corners[len(corners)-1].line
		next := corner{one, line}
		for j := range g[0] {
			if closing := exact.Sub(g.slope(line), g.slope(j)); closing.Sign() > 0 {
				t := exact.Quo(exact.Sub(g[0][j], g[0][line]), closing)
				if order := t.Cmp(next.t); order < 0 || order == 0 && g.slope(j).Cmp(g.slope(next.line)) < 0 {
					next = corner{t, j}
				}
			}
		}
		corners = append(corners, next)
	}
	return corners
}

// peak returns the first of the highest corners: the first from which the envelope does not rise.
func (g gains) peak(corners []corner) int {
	if k := slices.IndexFunc(corners, func(c corner) bool { return g.slope(c.line).Sign() <= 0 }); k >= 0 {
		return k
	}
	return len(corners) - 1
}

// envelope draws a two-row game, whose gains times sign are what should be shown, with the second row's probability at t.
func (g gains) envelope(sign int, t *big.Rat) *Envelope {
	shown := func(x *big.Rat) *big.Rat { return exact.Mul(x, exact.Int(sign)) }
	e, value := &Envelope{}, g.height(0, t)
	for j := range g[0] {
		e.Lines = append(e.Lines, [2]float64{exact.Float(shown(g[0][j])), exact.Float(shown(g[1][j]))})
		if g.height(j, t).Cmp(value) < 0 {
			value = g.height(j, t)
		}
	}
	for _, c := range g.corners() {
		e.Corners = append(e.Corners, [2]float64{exact.Float(c.t), exact.Float(shown(g.height(c.line, c.t)))})
	}
	e.Best, e.At, e.Value = [2]float64{exact.Float(t), exact.Float(shown(value))}, exact.Fraction(t), exact.Fraction(shown(value))
	e.AtFirst = exact.Fraction(exact.Sub(exact.Int(1), t))
	return e
}
