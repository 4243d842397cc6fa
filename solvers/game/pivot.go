package game

import (
	"math"
	"math/big"
	"slices"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
)

// This file is the revised simplex method in exact arithmetic. It can start from any basis.
//
// The multipliers that say which wall to leave are the heights of the opponent's point. So to lower
// α·v − Σ (some walls), find the opponent's point with Σx = α and height 1 at those walls, and leave a wall
// at which that point is negative. The next basis follows from the usual ratio test.

// guessTries is how many primes must find a guessed basis singular before it is given up.
const guessTries = 3

// A basis is a set of active walls, with both players' vertices.
type basis struct {
	active       []bool
	mine, theirs *vertex
	// stalled is set while pivots do not move the point. Bland's rule then keeps them from going round.
	stalled  bool
	progress api.Progress
}

func newBasis(me player, active []bool, tries int) *basis {
	b := &basis{active: slices.Clone(active)}
	if !b.factor(me, tries) {
		return nil
	}
	return b
}

func (b *basis) factor(me player, tries int) bool {
	b.mine = newVertex(me, func(wall int) bool { return b.active[wall] }, tries)
	if b.mine == nil {
		return false
	}
	b.theirs = newVertex(me.opponent(), func(wall int) bool { return !b.active[wall] }, math.MaxInt)
	return true
}

// reporter returns a listener that maps one solve's progress onto a stretch of the whole.
func (b *basis) reporter(from, to float64) func(float64) {
	return func(done float64) { b.progress.Report("solve", from+done*(to-from)) }
}

// descend pivots to the optimum and returns both players' points. As long as the point is beyond
// some walls, it raises their sum; then it lowers v.
func (b *basis) descend() (mine, theirs point) {
	for {
		mine = b.mine.point(1, nil, b.reporter(0.5, 0.75))
		heights, beyond, total := b.heights(mine), map[int]int64{}, int64(1)
		for wall, h := range heights {
			if !b.active[wall] && h.num.Sign() < 0 {
				beyond[wall], total = 1, 0
			}
		}
		theirs = b.theirs.point(total, beyond, b.reporter(0.75, 1))
		wall := b.wallToLeave(func(wall int) height { return b.theirs.height(theirs, wall) })
		if wall < 0 {
			return mine, theirs
		}
		b.pivot(wall, heights)
	}
}

// heights returns a point's height at each wall that is not active.
func (b *basis) heights(p point) []height {
	heights := make([]height, len(b.active))
	for wall, active := range b.active {
		if !active {
			heights[wall] = b.mine.height(p, wall)
		}
	}
	return heights
}

// wallToLeave returns the active wall with the most negative multiplier, or the first while stalled; or -1.
func (b *basis) wallToLeave(multiplier func(wall int) height) int {
	chosen, lowest := -1, height{new(big.Int), exact.Pow10(0)}
	for wall, active := range b.active {
		if !active {
			continue
		}
		if h := multiplier(wall); h.num.Sign() < 0 && h.less(lowest) {
			chosen, lowest = wall, h
			if b.stalled {
				break
			}
		}
	}
	return chosen
}

func (h height) less(other height) bool {
	return new(big.Int).Mul(h.num, other.den).Cmp(new(big.Int).Mul(other.num, h.den)) < 0
}

// pivot moves away from an active wall until the point, whose heights are given, meets another.
func (b *basis) pivot(leave int, heights []height) {
	meet, nearest := -1, height{}
	for wall, rate := range b.heights(b.mine.point(0, map[int]int64{leave: 1}, func(float64) {})) {
		h := heights[wall]
		if b.active[wall] || rate.num.Sign() == 0 || (h.num.Sign() < 0) == (rate.num.Sign() < 0) {
			continue
		}
		distance := height{new(big.Int).Mul(h.num, rate.den), new(big.Int).Mul(h.den, rate.num)}
		distance.num.Abs(distance.num)
		distance.den.Abs(distance.den)
		if meet < 0 || distance.less(nearest) {
			meet, nearest = wall, distance
		}
	}
	b.active[leave], b.active[meet], b.stalled = false, true, nearest.num.Sign() == 0
	b.factor(b.mine.player, math.MaxInt)
}

// anotherOptimum returns an optimal mix other than the vertex of an optimal basis, or nil if there is none.
// It keeps the walls that every optimum is on, and tries to raise the sum of the other active ones.
func (b *basis) anotherOptimum() []*big.Rat {
	quiet := func(float64) {}
	theirs := b.theirs.point(1, nil, quiet)
	loose := make([]bool, len(b.active))
	for wall, active := range b.active {
		loose[wall] = active && b.theirs.height(theirs, wall).num.Sign() == 0
	}
	if !slices.Contains(loose, true) {
		return nil
	}
	start := slices.Clone(b.active)
	for b.stalled = true; b.stalled; {
		left := map[int]int64{}
		for wall := range loose {
			if loose[wall] && !b.active[wall] {
				left[wall] = 1
			}
		}
		theirs = b.theirs.point(0, left, quiet)
		wall := b.wallToLeave(func(wall int) height {
			if start[wall] && !loose[wall] {
				return height{new(big.Int), exact.Pow10(0)}
			}
			h := b.theirs.height(theirs, wall)
			if loose[wall] { // its own part in the sum
				h.num = new(big.Int).Sub(h.num, new(big.Int).Mul(h.den, theirs.den))
			}
			return h
		})
		if wall < 0 {
			return nil
		}
		b.pivot(wall, b.heights(b.mine.point(1, nil, quiet)))
	}
	return b.mine.point(1, nil, quiet).probabilities()
}
