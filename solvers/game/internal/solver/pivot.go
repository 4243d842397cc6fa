package solver

import (
	"math"
	"math/big"

	"saddle/solvers/game/internal/solver/tableau"
	"saddle/solvers/internal/exact"
)

// This file is the revised simplex method in exact arithmetic. It can start from any basis.
//
// The multipliers that say which constraint to leave are the slacks of the opponent's point. So to lower
// α·v − Σ (some slacks), find the opponent's point with Σx = α and slack 1 in those constraints, and leave
// one in which its slack is negative. The next basis follows from the usual ratio test.

// patience returns how many exact pivots cost about as much as a guess in the next precision.
// The one grows with the bits that each strategy adds to the fractions, and the other with the square of the places.
func (b *basis) patience(precision int) int {
	if precision >= len(precisions) {
		return math.MaxInt
	}
	limbs := precisions[min(precision+1, len(precisions)-1)] / tableau.LimbBits
	return 2 + limbs*limbs/(2*b.myPoint().den.BitLen()/len(b.mine.cols)+32)
}

// descend pivots towards the optimum, and reports whether it got there before its patience with a guess ended.
// As long as the point is outside some constraints, it raises the sum of their slacks; then it lowers v.
func (b *basis) descend(precision int) (optimal bool) {
	for patience := b.patience(precision); b.violations() > 0; patience-- {
		if patience < b.violations() { // each is likely to take a pivot
			return false
		}
		violated, multipliers := b.violated(), b.theirPoint()
		if len(violated) > 0 {
			multipliers = b.opponent().point(0, violated, b.myPoint().den, b.work.stage(0.5))
		}
		b.pivot(b.constraintToLeave(func(constraint int) *slack {
			if multipliers.slackSign(constraint) >= 0 {
				return nil
			}
			s := multipliers.slack(constraint)
			return &s
		}))
	}
	return true
}

// constraintToLeave returns the active constraint with the most negative multiplier, or the first while stalled; or -1.
// A multiplier of nil rules a constraint out.
func (b *basis) constraintToLeave(multiplier func(constraint int) *slack) int {
	chosen, lowest := -1, slack{new(big.Int), exact.Pow10(0)}
	for constraint, active := range b.active {
		if !active {
			continue
		}
		if s := multiplier(constraint); s != nil && s.num.Sign() < 0 && s.less(lowest) {
			chosen, lowest = constraint, *s
			if b.stalled {
				break
			}
		}
	}
	return chosen
}

// pivot moves the point away from an active constraint until it meets another.
func (b *basis) pivot(leave int) {
	direction := b.mine.point(0, map[int]int64{leave: 1}, b.myPoint().den, b.work.stage(0.1))
	meet, nearest := -1, slack{}
	for constraint, active := range b.active {
		if active {
			continue
		}
		if sign := direction.slackSign(constraint); sign == 0 || (sign < 0) == (b.myPoint().slackSign(constraint) < 0) {
			continue
		}
		s, rate := b.myPoint().slack(constraint), direction.slack(constraint)
		distance := slack{new(big.Int).Mul(s.num, rate.den), new(big.Int).Mul(s.den, rate.num)}
		distance.num.Abs(distance.num)
		distance.den.Abs(distance.den)
		if meet < 0 || distance.less(nearest) {
			meet, nearest = constraint, distance
		}
	}
	b.active[leave], b.active[meet], b.stalled = false, true, nearest.num.Sign() == 0
	b.factor(b.mine.Player, math.MaxInt)
}
