package solver

import (
	"math"
	"math/big"
	"slices"

	"saddle/solvers/center/internal/proof"
	"saddle/solvers/internal/exact"
)

// A Weber is the Case in which a place costs its total weighted straight distance.
//
// That total has a corner at every point, where Weiszfeld's method divides by zero or crawls. So each distance d becomes
// √(d² + ε²), Newton's method finds the least of that smooth total, and ε shrinks to one unit of the lattice.
type Weber struct {
	Problem
	// lattice is nil if all the weight is in one place.
	*lattice
	// streets holds the best places along streets. Their cost is within √2 of the least.
	streets Region
	weight  *big.Rat
}

// NewWeber returns that case of a problem.
func NewWeber(p Problem) Case {
	p.Grid = false
	median := NewMedian(p).(Median)
	s := median.Solve()
	weights := median.SplitAt(0, s.Center.X).Weights
	w := Weber{Problem: p, streets: median.Optima(s), weight: exact.Sum(weights[:])}
	if s.Cost.Sign() > 0 {
		w.lattice = newLattice(p, s.Center, exact.Quo(s.Cost, w.weight), 1, median.list)
	}
	return w
}

// advance goes along a step until the slope has mostly gone. It goes by slopes, as the totals differ by less than their rounding.
func (w Weber) advance(at spot, f field, step [2]float64, smoothing float64) (next spot, there field) {
	const mostTries = 80
	first := inner(step, f.slope)
	for low, high, share, tries := 0.0, 1.0, 1.0, 0; tries < mostTries; share, tries = (low+high)/2, tries+1 {
		next = spot{at.anchor, [2]float64{at.way[0] + float64(share*step[0]), at.way[1] + float64(share*step[1])}}
		there = w.fieldAt(next, smoothing)
		switch slope := inner(step, there.slope) / first; {
		case slope < -0.3:
			high = share
		case slope > 0.7 && share < 1:
			low = share
		default:
			return next, there
		}
	}
	return next, there
}

// tolerance is the share of the weight by which the pulls may fail to balance.
const tolerance = 1e-11

// balance returns the spot where the pulls balance for a smoothing of 1. It first tries a few leaps from the origin, about
// the point there or else the heaviest. They are enough unless other points lie close around that spot.
func (w Weber) balance() spot {
	const mostLeaps = 10
	weight := exact.Float(exact.Quo(w.weight, w.heaviest))
	at, f := spot{}, w.fieldAt(spot{}, 1)
	// No better place is farther than twice the mean distance.
	longest := 2 * f.total / weight
	if k := slices.IndexFunc(w.sites, func(s site) bool { return s.weight >= 1 }); f.own == 0 && k >= 0 && weight < 1000 {
		at = spot{[2]float64{w.sites[k].x, w.sites[k].y}, [2]float64{-w.sites[k].x, -w.sites[k].y}}
		f = w.fieldAt(at, 1)
	}
	for range mostLeaps {
		// A little more weight settles a tie in the anchor's favour.
		at.way = f.leap(at.way, f.own+min(f.own, tolerance*weight/2), longest+norm(at.anchor))
		before := norm(f.slope)
		f = w.fieldAt(at, 1)
		if norm(f.slope) <= tolerance*weight && f.gap > 1e-12*inner(at.way, at.way) {
			return at
		} else if !(norm(f.slope) < before) {
			break
		}
	}
	return w.balanceSlowly(weight, longest)
}

// balanceSlowly shrinks the smoothing step by step, and keeps to the nearest point as its anchor.
func (w Weber) balanceSlowly(weight, longest float64) (at spot) {
	const shrink, margin, mostSteps = 16, 6, 100
	for smoothing := max(1, longest/64); ; {
		f := w.fieldAt(at, smoothing)
		for range mostSteps {
			if f.gap < inner(at.way, at.way) || f.own == 0 && f.gap < math.Inf(1) {
				at = spot{f.nearest, [2]float64{at.anchor[0] - f.nearest[0] + at.way[0], at.anchor[1] - f.nearest[1] + at.way[1]}}
				f = w.fieldAt(at, smoothing)
			}
			step := f.newton(longest)
			if norm(f.slope) <= tolerance*weight || smoothing > 1 && norm(step) < smoothing/4 {
				break
			}
			at, f = w.advance(at, f, step, smoothing)
		}
		if smoothing == 1 {
			return at
		}
		if math.Sqrt(f.gap) < margin*smoothing {
			smoothing = max(1, smoothing/shrink)
			continue
		}
		// The smoothing now matters for the anchor alone.
		if norm(at.way) < margin*smoothing {
			at.way = f.leap(at.way, f.own, longest)
		}
		smoothing = 1
	}
}

// Solve implements Case. A place that a point holds is that point.
func (w Weber) Solve() proof.Solution {
	if w.lattice == nil {
		return w.Price(w.streets.Corners[0]).Quote(w.streets.Corners[0])
	}
	at := w.balance()
	center := w.place(at.anchor, [2]float64{math.Round(at.way[0]), math.Round(at.way[1])})
	const holds = 8 // units
	if k := slices.IndexFunc(w.sites, func(s site) bool { return [2]float64{s.x, s.y} == at.anchor }); k >= 0 && norm(at.way) < holds {
		center = w.Point(w.sites[k].index)
	}
	s := w.Price(center).Quote(center)
	s.Balance, s.Exponent = w.place(at.anchor, at.way), w.exponent
	return s
}

// Price implements Case.
func (w Weber) Price(at Point) Price {
	// From far enough away, all the weight is in one place.
	way := minus(at, w.streets.Corners[0])
	distance, _ := Root(dot(way, way), 17)
	price := Price{Cost: exact.Mul(w.weight, distance), slope: pointAt(new(big.Rat), new(big.Rat)), Farthest: -1, isApproximate: true}
	if w.lattice != nil && exact.Float(exact.Quo(distance, w.unit)) < 1e40 {
		x, y, _ := w.measure(at)
		f := w.fieldAt(spot{anchor: [2]float64{x, y}}, 0.01)
		price.Cost = exact.Mul(decimalOf(f.total), exact.Mul(w.heaviest, w.unit))
		price.slope = scaled(pointAt(decimalOf(f.slope[0]), decimalOf(f.slope[1])), w.heaviest)
	}
	if price.Cost.Sign() > 0 {
		price.Exponent = exponentFor(exact.Quo(price.Cost, w.weight))
	}
	return price
}

// Optima implements Case. There are several only if the points are in a line, and then they are the best along streets too.
func (w Weber) Optima(s proof.Solution) Region {
	corners := w.streets.Corners
	for _, ends := range [][2]Point{{corners[0], corners[2]}, {corners[1], corners[3]}} {
		along := minus(ends[1], ends[0])
		isOnLine := dot(along, along).Sign() > 0
		for k := 0; isOnLine && k < w.Points.Rows; k++ {
			way := minus(w.Point(k), ends[0])
			isOnLine = determinant(way.X, way.Y, along.X, along.Y).Sign() == 0 || w.Weight(k).Sign() == 0
		}
		if isOnLine {
			return Region{Corners: [4]Point{ends[0], ends[0], ends[1], ends[1]}}
		}
	}
	return Only(s.Center)
}
