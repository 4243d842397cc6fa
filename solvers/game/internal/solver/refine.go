package solver

import (
	"math"
	"math/big"

	"saddle/solvers/game/internal/solver/tableau"
	"saddle/solvers/internal/exact"
)

const (
	// leastGain is the bits by which a correction must shrink the worst violation, or else it is a setback.
	leastGain = 16
	// mostSetbacks is how many of those are put down to rounding and met with a fresh tableau, once a correction has worked.
	mostSetbacks = 3
	// mostBits bounds a magnified slack. One so far beyond the violations holds nothing up.
	mostBits = 100
)

// refine improves a wrong guess by iterative refinement (Gleixner, Steffy and Wolter, 2016), and returns the best basis
// that it met. It hands the exact slacks to a tableau in floats, magnified until the worst violation is about 1.
// That serves where the slacks are tiny but the basis is well-conditioned. The tableau may be nil, if none is at hand.
func (b *basis) refine(t *tableau.Tableau, s scale) (best *basis) {
	me, least := b.mine.Player, math.MaxInt
	for gains, setbacks := 0, 0; b != nil; b = newBasis(me, t.Active(), guessTries, b.work) {
		if b.violations() == 0 {
			return b
		}
		slacks, worst := b.magnifiedSlacks(s.spread)
		if worst+leastGain <= least {
			best, least, gains = b, worst, gains+1
		} else {
			t, setbacks = nil, setbacks+1
		}
		if setbacks > min(gains-1, mostSetbacks) {
			break
		}
		if t == nil || !t.IsWellConditioned() {
			t = s.tableauAt(me, b.active, 0, b.work.stage(0.1))
		}
		if !t.IsWellConditioned() {
			break
		}
		t.Correct(slacks, b.work.stage(0.1))
		t.Optimize()
	}
	return best
}

// magnifiedSlacks returns the slack in each constraint of the player for whom it is not active, over 2^worst,
// which is about the worst violation. Payoffs count in spreads. The basis must not be optimal.
func (b *basis) magnifiedSlacks(spread float64) (slacks []float64, worst int) {
	slacks, worst = make([]float64, len(b.active)), math.MinInt
	exponents := make([]int, len(slacks))
	unit, unitExponent := math.Frexp(spread)
	for constraint := range slacks {
		p := b.pointWithSlack(constraint)
		s := p.slack(constraint)
		den := new(big.Int).Mul(s.den, p.den)
		exponent := s.num.BitLen() - den.BitLen()
		slacks[constraint] = exact.Quotient(new(big.Int).Lsh(s.num, uint(max(0, -exponent))), den.Lsh(den, uint(max(0, exponent))))
		if !p.isOwn(constraint) {
			slacks[constraint] /= unit
			exponent -= unitExponent
		}
		exponents[constraint] = exponent
		if s.num.Sign() < 0 {
			worst = max(worst, exponent)
		}
	}
	for constraint, exponent := range exponents {
		slacks[constraint] = math.Ldexp(slacks[constraint], min(exponent-worst, mostBits))
	}
	return slacks, worst
}
