package solver

import (
	"math"
	"math/big"
	"slices"

	"saddle/solvers/center/internal/proof"
	"saddle/solvers/internal/exact"
)

// A metric is a way to measure from a centre to a point. A point's cost is that times its weight.
type metric int

const (
	alongU metric = iota
	alongV
	manhattan
	squared
)

// A ball is the points that cost at most some bound from a centre.
type ball struct {
	sites
	metric metric
	// x and y are the centre, and inner is less than the bound, in floats.
	x, y, inner float64

	// Exact costs are integers over the scale, and the bound is rounded down to one.
	center       []*big.Int
	common       *big.Int
	scale        *big.Rat
	bound        big.Int
	dx, dy, cost big.Int
}

// slack is far more than the few roundings in a cost, relative to the numbers that go into it.
const slack = 1e-14

func (s sites) ballAround(center Point, m metric, bound *big.Rat) *ball {
	b := &ball{sites: s, metric: m, x: rough(exact.Float(center.X)), y: rough(exact.Float(center.Y))}
	nums, common := exact.CommonDenominator([]*big.Rat{center.X, center.Y})
	b.common, b.scale = common, whole(new(big.Int).Mul(common, s.Points.Denominator()))
	for _, num := range nums {
		b.center = append(b.center, new(big.Int).Mul(num, s.Points.Denominator()))
	}
	if m == squared {
		b.scale.Mul(b.scale, b.scale)
	}
	if s.IsWeighted() {
		b.scale.Mul(b.scale, whole(s.Weights.Denominator()))
	}
	b.setBound(bound)
	return b
}

func (b *ball) setBound(bound *big.Rat) {
	b.inner = exact.Float(bound) * (1 - slack)
	b.bound.Set(exact.Floor(exact.Mul(bound, b.scale)))
}

// exactCost returns the cost of point k times the scale. The next call overwrites it.
func (b *ball) exactCost(k int) *big.Int {
	for axis, d := range [2]*big.Int{&b.dx, &b.dy} {
		d.Sub(d.Mul(b.Points.Times(&b.cost, 2*k+axis, b.Points.Denominator()), b.common), b.center[axis])
	}
	switch b.metric {
	case alongU:
		b.cost.Add(&b.dx, &b.dy)
	case alongV:
		b.cost.Sub(&b.dx, &b.dy)
	case manhattan:
		b.cost.Add(b.dx.Abs(&b.dx), b.dy.Abs(&b.dy))
	case squared:
		b.cost.Mul(&b.dx, &b.dx).Add(&b.cost, b.dx.Mul(&b.dy, &b.dy))
	}
	if b.IsWeighted() {
		return b.dy.Mul(b.cost.Abs(&b.cost), b.Weights.Times(&b.dx, k, b.Weights.Denominator()))
	}
	return b.cost.Abs(&b.cost)
}

// firstDoubt returns the place of the first site that floats cannot show to be inside, or the length of the list.
//
//go:noinline
func (b *ball) firstDoubt(list []site) int {
	// The smallest terms cover numbers that underflow.
	cx, cy, inner, off := b.x, b.y, b.inner, slack*(math.Abs(b.x)+math.Abs(b.y))+1e-100
	sign := float64(1 - 2*b.metric) // for alongU and alongV
	for k := range list {
		s := &list[k]
		dx, dy, margin := s.x-cx, s.y-cy, off+slack*(math.Abs(s.x)+math.Abs(s.y))
		distance := math.Abs(dx+sign*dy) + margin
		if b.metric >= manhattan {
			dx, dy = math.Abs(dx)+margin, math.Abs(dy)+margin
			distance = dx + dy
			if b.metric == squared {
				distance = dx*dx + dy*dy
			}
		}
		if !((s.weight+1e-100)*distance < inner) {
			return k
		}
	}
	return len(list)
}

// firstOutside returns the place of the first site outside the ball between two places, or the second place.
func (b *ball) firstOutside(from, to int) int {
	for ; from < to; from++ {
		from += b.firstDoubt(b.list[from:to])
		if from == to || b.exactCost(b.list[from].index).Cmp(&b.bound) > 0 {
			break
		}
	}
	return from
}

// outside yields each site that is outside the ball when its turn comes.
func (b *ball) outside(yield func(site) bool) {
	n := len(b.list)
	for place := b.firstOutside(0, n); place < n && yield(b.list[place]); {
		place = b.firstOutside(place+1, n)
	}
}

// farthest returns a point with the greatest cost from a centre, and that cost.
func (s sites) farthest(center Point, m metric) (k int, cost *big.Rat) {
	b := s.ballAround(center, m, exact.Int(-1))
	// Few points are beyond the farthest of the sample, in whatever order they come.
	for _, b.list = range [][]site{s.sample, s.list} {
		for far := range b.outside {
			k, cost = far.index, exact.Quo(whole(b.exactCost(far.index)), b.scale)
			b.setBound(cost)
		}
	}
	return k, cost
}

// bySampling solves the sample, adds the sites that its ball leaves out, and solves again. Those are O(√n) in expectation,
// and include a witness of the answer, so a few passes settle it (Clarkson, 1995).
func (s sites) bySampling(m metric, solve func(few sites) proof.Solution) proof.Solution {
	for few := s.only(s.sample); ; {
		best := solve(few)
		more := slices.Collect(s.ballAround(best.Center, m, best.Cost).outside)
		if len(more) == 0 {
			return best
		}
		few = s.only(append(more, few.list...))
	}
}

// enclose returns the smallest ball around sites in a random order, given a function that finds it, and its witnesses, for a few.
//
// A point outside the ball of those before it is a witness of the next, and in a random order that is rare.
// So it takes O(n) time in expectation (Matoušek, Sharir and Welzl, 1996).
func (s sites) enclose(m metric, smallest func(few []int) proof.Solution) proof.Solution {
	var grow func(best proof.Solution, n int) proof.Solution
	grow = func(best proof.Solution, n int) proof.Solution {
		for place := 0; ; place++ {
			place = s.ballAround(best.Center, m, best.Cost).firstOutside(place, n)
			if place == n {
				return best
			}
			best = grow(smallest(append(slices.Clone(best.Witnesses), s.list[place].index)), place)
		}
	}
	return grow(smallest([]int{s.list[0].index}), len(s.list))
}
