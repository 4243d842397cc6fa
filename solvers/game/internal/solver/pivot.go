package solver

import (
	"math"
	"math/big"
	"slices"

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
	// stalled is set while pivots do not move the point. Bland's rule then keeps them from going round.
	stalled  bool
	progress func(done float64)
}

func newBasis(me Player, active []bool, tries int) *basis {
	b := &basis{active: slices.Clone(active)}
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

// reporter returns a listener that maps one solve's progress onto a stretch of the whole.
func (b *basis) reporter(from, to float64) func(float64) {
	return func(done float64) { b.progress(from + done*(to-from)) }
}

// descend pivots to the optimum and returns both players' points. As long as the point is outside
// some constraints, it raises the sum of their slacks; then it lowers v.
func (b *basis) descend() (mine, theirs point) {
	for {
		mine = b.mine.point(1, nil, b.reporter(0.5, 0.75))
		slacks, violated, total := b.slacks(mine), map[int]int64{}, int64(1)
		for constraint, s := range slacks {
			if !b.active[constraint] && s.num.Sign() < 0 {
				violated[constraint], total = 1, 0
			}
		}
		theirs = b.theirs.point(total, violated, b.reporter(0.75, 1))
		constraint := b.constraintToLeave(func(constraint int) slack { return b.theirs.slack(theirs, constraint) })
		if constraint < 0 {
			return mine, theirs
		}
		b.pivot(constraint, slacks)
	}
}

// slacks returns a point's slack in each constraint that is not active.
func (b *basis) slacks(p point) []slack {
	slacks := make([]slack, len(b.active))
	for constraint, active := range b.active {
		if !active {
			slacks[constraint] = b.mine.slack(p, constraint)
		}
	}
	return slacks
}

// constraintToLeave returns the active constraint with the most negative multiplier, or the first while stalled; or -1.
func (b *basis) constraintToLeave(multiplier func(constraint int) slack) int {
	chosen, lowest := -1, slack{new(big.Int), exact.Pow10(0)}
	for constraint, active := range b.active {
		if !active {
			continue
		}
		if s := multiplier(constraint); s.num.Sign() < 0 && s.less(lowest) {
			chosen, lowest = constraint, s
			if b.stalled {
				break
			}
		}
	}
	return chosen
}

func (s slack) less(other slack) bool {
	return new(big.Int).Mul(s.num, other.den).Cmp(new(big.Int).Mul(other.num, s.den)) < 0
}

// pivot moves away from an active constraint until the point, whose slacks are given, meets another.
func (b *basis) pivot(leave int, slacks []slack) {
	meet, nearest := -1, slack{}
	for constraint, rate := range b.slacks(b.mine.point(0, map[int]int64{leave: 1}, func(float64) {})) {
		s := slacks[constraint]
		if b.active[constraint] || rate.num.Sign() == 0 || (s.num.Sign() < 0) == (rate.num.Sign() < 0) {
			continue
		}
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
