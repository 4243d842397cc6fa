package solver

import (
	"math"
	"math/big"
	"slices"

	"saddle/solvers/center/internal/proof"
	"saddle/solvers/internal/exact"
)

// A site is a point with a positive weight, in floats. They settle nearly every comparison, and exact numbers the rest.
type site struct {
	x, y, weight float64
	index        int
}

// sites holds some points in a random order, which is the same each time.
type sites struct {
	Problem
	list []site
}

// rough makes a float that is too large to multiply NaN, which settles no comparison.
func rough(x float64) float64 {
	if math.Abs(x) > 1e90 {
		return math.NaN()
	}
	return x
}

// sitesOf takes the given points, or all for nil.
func sitesOf(p Problem, chosen []int) sites {
	n := p.Points.Rows
	if chosen != nil {
		n = len(chosen)
	}
	list, random := make([]site, 0, n), uint64(1)
	for k := range n {
		if chosen != nil {
			k = chosen[k]
		}
		s := site{rough(p.Points.Float(2 * k)), rough(p.Points.Float(2*k + 1)), 1, k}
		if p.IsWeighted() {
			s.weight = rough(p.Weights.Float(k))
		}
		if s.weight == 0 && p.Weight(k).Sign() == 0 {
			continue
		}
		list = append(list, s)
		random = random*6364136223846793005 + 1442695040888963407 // Knuth's generator
		other := (random >> 32) * uint64(len(list)) >> 32
		list[len(list)-1], list[other] = list[other], s
	}
	return sites{p, list}
}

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

// farthest returns a point with the greatest cost from a centre, and that cost.
func (s sites) farthest(center Point, m metric) (k int, cost *big.Rat) {
	b, n := s.ballAround(center, m, exact.Int(-1)), len(s.list)
	for place := 0; place < n; place = b.firstOutside(place+1, n) {
		k = s.list[place].index
		cost = exact.Quo(whole(b.exactCost(k)), b.scale)
		b.setBound(cost)
	}
	return k, cost
}

// enclose returns the smallest ball around all the sites, given a function that finds it, and its witnesses, for a few.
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
