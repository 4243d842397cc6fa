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

// A spot is a place on the lattice, as a short way from a point. Floats then tell it apart from that point however near it is.
type spot struct{ anchor, way [2]float64 }

// A field is the smooth total at a spot, with its derivatives.
type field struct {
	total, x, y, xx, xy, yy float64
	// own is the weight at the anchor. Of the sites elsewhere, the nearest has the squared distance gap.
	own, gap float64
	nearest  [2]float64
}

func (w Weber) fieldAt(at spot, smoothing float64) field {
	f := field{gap: math.Inf(1)}
	for sites := range slices.Chunk(w.sites, batch) {
		f.add(sites, at, smoothing*smoothing)
	}
	return f
}

// add sums a batch by itself first, which keeps the rounding small. Each product is rounded, so that all processors agree.
//
//go:noinline
func (f *field) add(sites []site, at spot, square float64) {
	var total, x, y, xx, xy, yy, even float64
	gap := f.gap
	for k := range sites {
		s := &sites[k]
		dx, dy := at.anchor[0]-s.x+at.way[0], at.anchor[1]-s.y+at.way[1]
		dxx, dyy := float64(dx*dx), float64(dy*dy)
		smooth := dxx + dyy + square
		inverse := 1 / smooth
		pull := float64(s.weight*math.Sqrt(smooth)) * inverse
		bend := float64(pull * inverse)
		total, x, y = total+float64(pull*smooth), x+float64(pull*dx), y+float64(pull*dy)
		xx, xy, yy, even = xx+float64(bend*dyy), xy-float64(bend*dx*dy), yy+float64(bend*dxx), even+bend
		if isOwn := s.x == at.anchor[0] && s.y == at.anchor[1]; isOwn {
			f.own += s.weight
		} else if dxx+dyy < gap {
			gap, f.nearest = dxx+dyy, [2]float64{s.x, s.y}
		}
	}
	even *= square
	f.total, f.x, f.y, f.xx, f.xy, f.yy, f.gap = f.total+total, f.x+x, f.y+y, f.xx+xx+float64(even), f.xy+xy, f.yy+yy+float64(even), gap
}

func inner(a, b [2]float64) float64 { return float64(a[0]*b[0]) + float64(a[1]*b[1]) }

func norm(a [2]float64) float64 { return math.Sqrt(inner(a, a)) }

// newton returns Newton's step, up to some length. A little more bend keeps it finite where the points are in a line.
func (f field) newton(longest float64) [2]float64 {
	trace := f.xx + f.yy
	xx, xy, yy := f.xx/trace+1e-13, f.xy/trace, f.yy/trace+1e-13
	step := [2]float64{inner([2]float64{-yy, xy}, [2]float64{f.x, f.y}), inner([2]float64{xy, -xx}, [2]float64{f.x, f.y})}
	scale := min(1/(trace*inner([2]float64{xx, -xy}, [2]float64{yy, xy})), longest/norm(step))
	return [2]float64{step[0] * scale, step[1] * scale}
}

// advance goes along a step until the slope has mostly gone. It goes by slopes, as the totals differ by less than their rounding.
func (w Weber) advance(at spot, f field, step [2]float64, smoothing float64) (next spot, there field) {
	const mostTries = 80
	first := inner(step, [2]float64{f.x, f.y})
	for low, high, share, tries := 0.0, 1.0, 1.0, 0; tries < mostTries; share, tries = (low+high)/2, tries+1 {
		next = spot{at.anchor, [2]float64{at.way[0] + float64(share*step[0]), at.way[1] + float64(share*step[1])}}
		there = w.fieldAt(next, smoothing)
		switch slope := inner(step, [2]float64{there.x, there.y}) / first; {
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

// balance returns the spot where the pulls balance for a smoothing of 1.
func (w Weber) balance() (at spot, f field) {
	const shrink, clear, mostSteps, tolerance = 16, 6, 100, 1e-11
	weight := exact.Float(exact.Quo(w.weight, w.heaviest))
	f = w.fieldAt(at, 1)
	// No better place is farther than twice the mean distance.
	longest := 2 * f.total / weight
	for smoothing := max(1, longest/64); ; {
		f = w.fieldAt(at, smoothing)
		for range mostSteps {
			if f.gap < inner(at.way, at.way) || f.own == 0 && f.gap < math.Inf(1) {
				at = spot{f.nearest, [2]float64{at.anchor[0] - f.nearest[0] + at.way[0], at.anchor[1] - f.nearest[1] + at.way[1]}}
				f = w.fieldAt(at, smoothing)
			}
			if norm([2]float64{f.x, f.y}) <= tolerance*weight {
				break
			}
			step := f.newton(longest)
			if smoothing > 1 && norm(step) < smoothing/4 {
				break
			}
			at, f = w.advance(at, f, step, smoothing)
		}
		if smoothing == 1 {
			return at, f
		}
		if math.Sqrt(f.gap) < clear*smoothing {
			smoothing = max(1, smoothing/shrink)
			continue
		}
		// The smoothing now matters for the anchor alone. If that outweighs the pull of the rest, it holds the place.
		held := f.own / math.Sqrt(inner(at.way, at.way)+float64(smoothing*smoothing))
		rest := [2]float64{float64(held*at.way[0]) - f.x, float64(held*at.way[1]) - f.y}
		if spare := float64(f.own*f.own) - inner(rest, rest); spare > 0 && norm(at.way) < clear*smoothing {
			at.way = [2]float64{rest[0] / math.Sqrt(spare), rest[1] / math.Sqrt(spare)}
		}
		smoothing = 1
	}
}

// Solve implements Case. A place that a point holds is that point.
func (w Weber) Solve() proof.Solution {
	if w.lattice == nil {
		return w.Price(w.streets.Corners[0]).Quote(w.streets.Corners[0])
	}
	at, _ := w.balance()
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
		price.slope = scaled(pointAt(decimalOf(f.x), decimalOf(f.y)), w.heaviest)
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
