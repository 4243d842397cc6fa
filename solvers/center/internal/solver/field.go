package solver

import (
	"math"
	"slices"
)

// This file has the total of straight distances in floats, with each distance d smoothed to √(d² + ε²).
// Every product is rounded by itself, so that all processors agree.

// A spot is a place on the lattice, as a short way from a point. Floats then tell it apart from that point however near it is.
type spot struct{ anchor, way [2]float64 }

// A shape is a total, with its first and second derivatives.
type shape struct {
	total      float64
	slope      [2]float64
	xx, xy, yy float64
}

// A field is the shape of the total at a spot.
type field struct {
	shape
	// own is the weight at the anchor, and others the shape without it.
	own    float64
	others shape
	// Of the other sites, the nearest has the squared distance gap.
	gap     float64
	nearest [2]float64
}

func (l *lattice) fieldAt(at spot, smoothing float64) field {
	f := field{gap: math.Inf(1)}
	for sites := range slices.Chunk(l.sites, batch) {
		f.add(sites, at, smoothing*smoothing)
	}
	f.others = f.shape
	x, y, square := at.way[0], at.way[1], float64(smoothing*smoothing)
	smooth := inner(at.way, at.way) + square
	pull := f.own / math.Sqrt(smooth)
	bend := pull / smooth
	f.total, f.slope = f.total+float64(pull*smooth), [2]float64{f.slope[0] + float64(pull*x), f.slope[1] + float64(pull*y)}
	f.xx, f.xy, f.yy = f.xx+float64(bend*(float64(y*y)+square)), f.xy-float64(bend*x*y), f.yy+float64(bend*(float64(x*x)+square))
	return f
}

// add sums a batch by itself first, which keeps the rounding small. It only weighs the sites at the anchor.
//
//go:noinline
func (f *field) add(sites []site, at spot, square float64) {
	var total, x, y, xx, xy, yy, even float64
	gap := f.gap
	for k := range sites {
		s := &sites[k]
		if s.x == at.anchor[0] && s.y == at.anchor[1] {
			f.own += s.weight
			continue
		}
		dx, dy := at.anchor[0]-s.x+at.way[0], at.anchor[1]-s.y+at.way[1]
		dxx, dyy := float64(dx*dx), float64(dy*dy)
		smooth := dxx + dyy + square
		inverse := 1 / smooth
		pull := float64(s.weight*math.Sqrt(smooth)) * inverse
		bend := float64(pull * inverse)
		total, x, y = total+float64(pull*smooth), x+float64(pull*dx), y+float64(pull*dy)
		xx, xy, yy, even = xx+float64(bend*dyy), xy-float64(bend*dx*dy), yy+float64(bend*dxx), even+bend
		if dxx+dyy < gap {
			gap, f.nearest = dxx+dyy, [2]float64{s.x, s.y}
		}
	}
	even = float64(even * square)
	f.shape, f.gap = shape{f.total + total, [2]float64{f.slope[0] + x, f.slope[1] + y}, f.xx + xx + even, f.xy + xy, f.yy + yy + even}, gap
}

func inner(a, b [2]float64) float64 { return float64(a[0]*b[0]) + float64(a[1]*b[1]) }

func norm(a [2]float64) float64 { return math.Sqrt(inner(a, a)) }

// newton returns Newton's step, up to some length. A little more bend keeps it finite where the points are in a line.
func (s shape) newton(longest float64) [2]float64 {
	trace := s.xx + s.yy
	xx, xy, yy := s.xx/trace+1e-13, s.xy/trace, s.yy/trace+1e-13
	step := [2]float64{inner([2]float64{-yy, xy}, s.slope), inner([2]float64{xy, -xx}, s.slope)}
	scale := min(1/(trace*inner([2]float64{xx, -xy}, [2]float64{yy, xy})), longest/norm(step))
	return [2]float64{step[0] * scale, step[1] * scale}
}

// leap returns the best way from the anchor for a smoothing of 1, if the others' total is a quadratic and the anchor weighs own.
// Unlike Newton's step, it sees the anchor's corner. The anchor pulls as a spring would whose stiffness is its weight over
// the way's smoothed length, and bisection finds that stiffness.
func (f field) leap(from [2]float64, own, longest float64) (way [2]float64) {
	o := f.others
	o.slope = [2]float64{o.slope[0] - inner([2]float64{o.xx, o.xy}, from), o.slope[1] - inner([2]float64{o.xy, o.yy}, from)}
	for low, high, tries := own/(2*longest+1), own, 0; tries < 64; tries++ {
		stiffness, sprung := math.Sqrt(low*high), o
		sprung.xx, sprung.yy = o.xx+stiffness, o.yy+stiffness
		way = sprung.newton(2 * longest)
		if stiffness*math.Sqrt(inner(way, way)+1) < own {
			low = stiffness
		} else {
			high = stiffness
		}
	}
	return way
}
