package solver

import (
	"math"
	"math/big"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/fast"
	"saddle/solvers/internal/lists"
)

// A point is a player's mix and a value over one positive denominator. It may also be a direction.
type point struct {
	Player
	weights    []*big.Int
	value, den *big.Int

	support []int
	// shares holds the weights in the support, and level the value, over the denominator and in floats.
	shares []float64
	level  float64
	// slacks keeps the slacks that were needed, by the opponent's strategy, and prepared is what works them out.
	slacks   map[int]slack
	prepared *fast.Weights
}

// prepare fills in what follows from the weights, the value and the denominator.
func (p *point) prepare() {
	p.support = lists.Where(p.n, func(j int) bool { return p.weights[j].Sign() != 0 })
	for _, j := range p.support {
		p.shares = append(p.shares, exact.Quotient(p.weights[j], p.den))
	}
	p.level, p.slacks = exact.Quotient(p.value, p.den), map[int]slack{}
}

// A slack is a constraint's left side at a point, times the point's denominator.
type slack struct{ num, den *big.Int }

func (s slack) less(other slack) bool {
	return new(big.Int).Mul(s.num, other.den).Cmp(new(big.Int).Mul(other.num, s.den)) < 0
}

// slack returns a constraint's slack, which the caller must not change.
func (p *point) slack(constraint int) slack {
	if j := constraint - p.firstCol; 0 <= j && j < p.n {
		return slack{p.weights[j], exact.Pow10(0)}
	}
	i := constraint - p.firstRow
	if p.prepared == nil {
		p.prepared = fast.NewWeights(p.cells, p.weights)
	}
	if p.slacks[i].num == nil {
		num, den := p.loss(i, p.prepared)
		p.slacks[i] = slack{num.Sub(new(big.Int).Mul(p.value, den), num), den}
	}
	return p.slacks[i]
}

// slackSign returns the sign of a constraint's slack. Floats settle it unless it is nearly zero.
func (p *point) slackSign(constraint int) int {
	const (
		// roundoff is far above the relative error of a sum of dixon.MaxSize products.
		roundoff = 1e-12
		// Between these sizes, no factor has overflowed, and what has underflowed is negligible.
		tiny, huge = 1e-100, 1e100
	)
	if i := constraint - p.firstRow; 0 <= i && i < p.m {
		sum, size, largest, sign := p.level, math.Abs(p.level), math.Abs(p.level), float64(p.sign)
		for place, j := range p.support {
			cell, share := p.cells.Float(p.index(i, j)), p.shares[place]
			term := float64(sign * cell * share)
			sum, size, largest = sum-term, size+math.Abs(term), largest+math.Abs(cell)+math.Abs(share)
		}
		if largest < huge && math.Abs(sum) > max(tiny, roundoff*size) {
			return int(math.Copysign(1, sum))
		}
	}
	return p.slack(constraint).num.Sign()
}

func (p *point) probabilities() []*big.Rat { return exact.Over(p.weights, p.den) }
