package solver

import (
	"math"
	"slices"
)

// guessTries is how many primes must find a guessed basis singular before it is given up.
const guessTries = 3

// A basis is a set of active constraints, with both players' vertices.
type basis struct {
	active       []bool
	mine, theirs *vertex
	// points holds the player's point and the opponent's, once they are needed.
	points [2]*point
	// stalled is set while pivots do not move the point. Bland's rule then keeps them from going round.
	stalled bool
	work    *meter
}

// newBasis returns nil if the given number of primes all find the basis singular.
func newBasis(me Player, active []bool, tries int, work *meter) *basis {
	b := &basis{active: slices.Clone(active), work: work}
	if regular := b.factor(me, tries); !regular {
		return nil
	}
	return b
}

func (b *basis) factor(me Player, tries int) bool {
	b.mine = newVertex(me, func(constraint int) bool { return b.active[constraint] }, tries)
	b.theirs, b.points = nil, [2]*point{}
	return b.mine != nil
}

// opponent returns the opponent's vertex.
func (b *basis) opponent() *vertex {
	if b.theirs == nil {
		b.theirs = newVertex(b.mine.Opponent(), func(constraint int) bool { return !b.active[constraint] }, math.MaxInt)
	}
	return b.theirs
}

func (b *basis) myPoint() *point {
	if b.points[0] == nil {
		b.points[0] = b.mine.point(1, nil, nil, b.work.stage(0.55))
	}
	return b.points[0]
}

func (b *basis) theirPoint() *point {
	if b.points[1] == nil {
		hint := b.myPoint().den
		b.points[1] = b.opponent().point(1, nil, hint, b.work.stage(0.6))
	}
	return b.points[1]
}

// pointWithSlack returns the point of the player for whom a constraint is not active.
func (b *basis) pointWithSlack(constraint int) *point {
	if b.active[constraint] {
		return b.theirPoint()
	}
	return b.myPoint()
}

// violated returns the constraints that the player's point violates, each with a weight of 1.
func (b *basis) violated() map[int]int64 {
	violated := map[int]int64{}
	for constraint, active := range b.active {
		if !active && b.myPoint().slackSign(constraint) < 0 {
			violated[constraint] = 1
		}
	}
	return violated
}

// violations counts the constraints that either player's point violates. The basis is optimal if there are none.
func (b *basis) violations() (count int) {
	for constraint := range b.active {
		if b.pointWithSlack(constraint).slackSign(constraint) < 0 {
			count++
		}
	}
	return count
}
