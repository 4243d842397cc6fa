package solver

import (
	"math"
	"math/big"
	"slices"

	"saddle/solvers/game/internal/solver/tableau"
	"saddle/solvers/internal/exact"
)

// This file is the revised simplex method in exact arithmetic. It can start from any basis.
//
// The multipliers that say which constraint to leave are the slacks of the opponent's point. So to lower
// α·v − Σ (some slacks), find the opponent's point with Σx = α and slack 1 in those constraints, and leave
// one in which its slack is negative. The next basis follows from the usual ratio test.

// guessTries is how many primes must find a guessed basis singular before it is given up.
const guessTries = 3

// A basis is a set of active constraints, with both players' vertices.
type basis struct {
	active       []bool
	mine, theirs *vertex
	// at is the player's point, and multipliers the opponent's, as last worked out.
	at, multipliers *point
	// stalled is set while pivots do not move the point. Bland's rule then keeps them from going round.
	stalled bool
	work    *meter
}

func newBasis(me Player, active []bool, tries int, work *meter) *basis {
	b := &basis{active: slices.Clone(active), work: work}
	if regular := b.factor(me, tries); !regular {
		return nil
	}
	return b
}

func (b *basis) factor(me Player, tries int) bool {
	b.mine = newVertex(me, func(constraint int) bool { return b.active[constraint] }, tries)
	if b.mine == nil {
		return false
	}
	b.theirs = newVertex(me.Opponent(), func(constraint int) bool { return !b.active[constraint] }, math.MaxInt)
	return true
}

// patience returns how many exact pivots cost about as much as a guess in the next precision.
// The one grows with the bits that each strategy adds to the fractions, and the other with the square of the places.
func (b *basis) patience(precision int) int {
	if precision >= len(precisions) {
		return math.MaxInt
	}
	limbs := precisions[min(precision+1, len(precisions)-1)] / tableau.LimbBits
	return limbs * limbs / (2*b.at.den.BitLen()/len(b.mine.cols) + 32)
}

// locate works out the player's point, and returns the constraints that it violates, each with a weight of 1.
func (b *basis) locate() (violated map[int]int64) {
	b.at, violated = b.mine.point(1, nil, nil, b.work.stage(0.55)), map[int]int64{}
	for constraint, active := range b.active {
		if !active && b.at.slackSign(constraint) < 0 {
			violated[constraint] = 1
		}
	}
	return violated
}

// descend pivots towards the optimum, and reports whether it got there before its patience with a guess ended.
// As long as the point is outside some constraints, it raises the sum of their slacks; then it lowers v.
func (b *basis) descend(precision int) (optimal bool) {
	for pivots := 0; ; pivots++ {
		violated, total := b.locate(), int64(1)
		if len(violated) > b.patience(precision)-pivots {
			return false
		}
		if len(violated) > 0 {
			total = 0
		}
		b.multipliers = b.theirs.point(total, violated, b.at.den, b.work.stage(0.6))
		constraint := b.constraintToLeave(func(constraint int) *slack {
			if b.multipliers.slackSign(constraint) >= 0 {
				return nil
			}
			s := b.multipliers.slack(constraint)
			return &s
		})
		if constraint < 0 || pivots >= b.patience(precision) {
			return constraint < 0
		}
		b.pivot(constraint)
	}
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
	direction := b.mine.point(0, map[int]int64{leave: 1}, b.at.den, b.work.stage(0.1))
	meet, nearest := -1, slack{}
	for constraint, active := range b.active {
		if active {
			continue
		}
		if sign := direction.slackSign(constraint); sign == 0 || (sign < 0) == (b.at.slackSign(constraint) < 0) {
			continue
		}
		s, rate := b.at.slack(constraint), direction.slack(constraint)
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
