package solver

import (
	"math/big"
	"slices"

	"saddle/solvers/center/internal/proof"
	"saddle/solvers/internal/exact"
)

// A Median is the Case in which a place costs its total weighted Manhattan distance. That is one sum over x
// plus one over y, and each is least at a weighted median. Axis 0 is x, and axis 1 is y.
type Median struct {
	sites
	// splits remembers each place that has been split at, since that takes a pass over the points.
	splits [2]map[string]Split
}

// NewMedian returns that case of a problem.
func NewMedian(p Problem) Case { return Median{sitesOf(p), [2]map[string]Split{{}, {}}} }

// SplitAt returns how the weight lies around a place on an axis.
func (m Median) SplitAt(axis int, at *big.Rat) Split {
	key := at.RatString()
	if m.splits[axis][key].Total == nil {
		m.splits[axis][key] = splitAt(m.Problem, axis, at)
	}
	return m.splits[axis][key]
}

// Solve implements Case. Of several medians it takes the least.
func (m Median) Solve() proof.Solution {
	x, _ := m.best(0)
	y, _ := m.best(1)
	return proof.Solution{Center: pointAt(x, y), Cost: m.Price(pointAt(x, y)).Cost, Witnesses: []int{}}
}

// best returns the ends of the best places on an axis.
func (m Median) best(axis int) (low, high *big.Rat) {
	low = m.Points.At(m.guess(axis), axis)
	if s := m.SplitAt(axis, low); s.slope(-1).Sign() >= 0 || s.slope(1).Sign() < 0 {
		low = m.bySorting(axis)
	}
	high = low
	if m.SplitAt(axis, low).slope(1).Sign() == 0 {
		high = m.Points.At(m.SplitAt(axis, low).Next, axis)
	}
	if !m.Grid {
		return low, high
	}
	above, below := whole(exact.Ceil(low)), whole(exact.Floor(high))
	if above.Cmp(below) <= 0 {
		return above, below
	}
	// No median is whole, so it is one of the two whole numbers around them, or both.
	switch m.SplitAt(axis, below).Total.Cmp(m.SplitAt(axis, above).Total) {
	case -1:
		return below, below
	case 1:
		return above, above
	}
	return below, above
}

// bySorting returns the least median, for when floats cannot tell. It takes O(n log n) time.
func (m Median) bySorting(axis int) *big.Rat {
	type key struct{ at, weight *big.Int }
	keys, rest := make([]key, len(m.list)), new(big.Int)
	for k, s := range m.list {
		keys[k] = key{m.Points.Times(new(big.Int), 2*s.index+axis, m.Points.Denominator()), m.wholeWeight(new(big.Int), s.index)}
		rest.Add(rest, keys[k].weight)
	}
	slices.SortStableFunc(keys, func(a, b key) int { return a.at.Cmp(b.at) })
	// The rest is the weight after a point, less that up to it.
	k := slices.IndexFunc(keys, func(a key) bool { return rest.Sub(rest, a.weight).Sub(rest, a.weight).Sign() <= 0 })
	return new(big.Rat).SetFrac(keys[k].at, m.Points.Denominator())
}

// Price implements Case.
func (m Median) Price(at Point) Price {
	x, y := m.SplitAt(0, at.X), m.SplitAt(1, at.Y)
	return Price{Cost: exact.Add(x.Total, y.Total), slope: pointAt(x.slope(0), y.slope(0)), Farthest: -1}
}

// Optima implements Case. They are a rectangle.
func (m Median) Optima(s proof.Solution) Region {
	low, high := [2]*big.Rat{s.Center.X, s.Center.Y}, [2]*big.Rat{s.Center.X, s.Center.Y}
	for axis, at := range low {
		if m.SplitAt(axis, at).slope(1).Sign() <= 0 {
			_, high[axis] = m.best(axis)
		}
	}
	if !m.Grid {
		return regionOf(low, high, pointAt)
	}
	return regionOf(low, high, pointAt, [2]run{runWithin(low[0], high[0], 1, 0), runWithin(low[1], high[1], 1, 0)})
}
