package solver

import (
	"math"
	"math/big"
	"slices"

	"saddle/solvers/internal/exact"
)

// AnotherMix returns an optimal mix for one player that is not the solution's, or nil if there is none.
func AnotherMix(t exact.Matrix, minimize bool, s Solution, rowPlayer bool) []*big.Rat {
	me, active := ColumnPlayer(t, minimize), s.active
	if rowPlayer {
		me, active = me.Opponent(), make([]bool, len(active))
		for constraint := range active {
			active[constraint] = !s.active[constraint]
		}
	}
	return newBasis(me, active, math.MaxInt).anotherOptimum()
}

// anotherOptimum returns an optimal mix other than the vertex of an optimal basis, or nil if there is none.
// It keeps the constraints that are active in every optimum, and tries to raise the total slack of the other active ones.
func (b *basis) anotherOptimum() []*big.Rat {
	quiet := func(float64) {}
	theirs := b.theirs.point(1, nil, quiet)
	loose := make([]bool, len(b.active))
	for constraint, active := range b.active {
		loose[constraint] = active && b.theirs.slack(theirs, constraint).num.Sign() == 0
	}
	if !slices.Contains(loose, true) {
		return nil
	}
	start := slices.Clone(b.active)
	for b.stalled = true; b.stalled; {
		left := map[int]int64{}
		for constraint := range loose {
			if loose[constraint] && !b.active[constraint] {
				left[constraint] = 1
			}
		}
		theirs = b.theirs.point(0, left, quiet)
		constraint := b.constraintToLeave(func(constraint int) slack {
			if start[constraint] && !loose[constraint] {
				return slack{new(big.Int), exact.Pow10(0)}
			}
			s := b.theirs.slack(theirs, constraint)
			if loose[constraint] { // its own part in the sum
				s.num = new(big.Int).Sub(s.num, new(big.Int).Mul(s.den, theirs.den))
			}
			return s
		})
		if constraint < 0 {
			return nil
		}
		b.pivot(constraint, b.slacks(b.mine.point(1, nil, quiet)))
	}
	return b.mine.point(1, nil, quiet).probabilities()
}
