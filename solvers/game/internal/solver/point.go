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
	// signs keeps the signs that floats have settled, by constraint.
	signs []int8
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
	p.level, p.signs, p.slacks = exact.Quotient(p.value, p.den), make([]int8, p.m+p.n), map[int]slack{}
}

// A slack is a constraint's left side at a point, times the point's denominator.
type slack struct{ num, den *big.Int }

func (s slack) less(other slack) bool {
	return new(big.Int).Mul(s.num, other.den).Cmp(new(big.Int).Mul(other.num, s.den)) < 0
}

// slack returns a constraint's slack, which the caller must not change.
func (p *point) slack(constraint int) slack {
	if p.isOwn(constraint) {
		return slack{p.weights[constraint-p.firstCol], exact.Pow10(0)}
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

// slackSign returns the sign of a constraint's slack.
func (p *point) slackSign(constraint int) int {
	if p.signs[constraint] == 0 && !p.isOwn(constraint) && p.slacks[constraint-p.firstRow].num == nil {
		p.signs[constraint] = p.clearSign(constraint - p.firstRow)
	}
	if p.signs[constraint] == 0 {
		return p.slack(constraint).num.Sign()
	}
	return int(p.signs[constraint])
}

// clearSign returns the sign of the slack against the opponent's strategy i if floats can settle it, or else 0.
func (p *point) clearSign(i int) int8 {
	const (
		// roundoff is far above the relative error of a sum of dixon.MaxSize products.
		roundoff = 1e-12
		// Between these sizes, no factor has overflowed, and what has underflowed is negligible.
		tiny, huge = 1e-100, 1e100
	)
	sum, size, largest, sign := p.level, math.Abs(p.level), math.Abs(p.level), float64(p.sign)
	for place, j := range p.support {
		cell, share := p.cells.Float(i*p.rowStride+j*p.colStride), p.shares[place]
		term := float64(sign * cell * share)
		sum, size, largest = sum-term, size+math.Abs(term), largest+math.Abs(cell)+math.Abs(share)
	}
	if largest < huge && math.Abs(sum) > max(tiny, roundoff*size) {
		return int8(math.Copysign(1, sum))
	}
	return 0
}

func (p *point) probabilities() []*big.Rat { return exact.Over(p.weights, p.den) }
