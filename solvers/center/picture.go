package center

import (
	"math"
	"math/big"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/shape"
	"saddle/solvers/internal/limit"
)

// A drawing is what the picture of the proof needs. Its places are floats, measured from Origin.
type drawing struct {
	// Origin is empty unless the points are too far out for floats to tell them apart.
	Origin string     `json:"origin,omitempty"`
	Center [2]float64 `json:"center"`
	Radius float64    `json:"radius"`
	Pins   []pin      `json:"pins"`
	// Whole reports whether all the points are on the grid.
	Whole bool `json:"whole"`
	// Trap is the best centre in the plane, where parity keeps the grid from reaching its radius.
	Trap *[2]float64 `json:"trap,omitempty"`

	// Optima holds the corners of the region of optimal centres. On the grid, Count says how many cells
	// it has, and Cells lists them if they are few.
	Optima [4][2]float64 `json:"optima"`
	Count  string        `json:"count,omitempty"`
	Cells  [][2]float64  `json:"cells,omitempty"`

	// Points holds the points in view, unless they are too many and Density stands for them.
	Points  [][2]float64 `json:"points,omitempty"`
	Names   []string     `json:"names,omitempty"`
	Density *density     `json:"density,omitempty"`
	// Partial reports whether another View would show more.
	Partial bool          `json:"partial,omitempty"`
	Layout  *shape.Layout `json:"layout,omitempty"`
}

// A pin is a witness.
type pin struct {
	At    [2]float64 `json:"at"`
	Label string     `json:"label"`
}

// A density counts the points in each of Side × Side boxes of a View, row by row from the bottom.
type density struct {
	View   [4]float64 `json:"view"`
	Side   int        `json:"side"`
	Counts []int32    `json:"counts"`
}

const (
	densitySide = 128
	listedCells = 400
)

// originOf returns (0, 0), or the cell at the centre if floats measured from (0, 0) would blur the points.
func originOf(s Solution) Point {
	if x, y := exact.Float(s.Center.X), exact.Float(s.Center.Y); max(x, -x, y, -y) > 1e12*max(1, exact.Float(s.Radius)) {
		return Point{new(big.Rat).SetInt(exact.Floor(s.Center.X)), new(big.Rat).SetInt(exact.Floor(s.Center.Y))}
	}
	return Point{new(big.Rat), new(big.Rat)}
}

func (a Point) from(origin Point) [2]float64 {
	return [2]float64{exact.Float(exact.Sub(a.X, origin.X)), exact.Float(exact.Sub(a.Y, origin.Y))}
}

func picture(p Problem, s Solution, req api.Request, _ api.Progress) (any, error) {
	origin, o := originOf(s), optimaOf(p, s)
	d := drawing{Center: s.Center.from(origin), Radius: exact.Float(s.Radius), Whole: p.points.Cells.IsWhole(), Layout: p.source.Layout}
	at := func(k int) [2]float64 { return [2]float64{p.points.Cells.Float(2 * k), p.points.Cells.Float(2*k + 1)} }
	if origin.X.Sign() != 0 || origin.Y.Sign() != 0 {
		d.Origin, d.Layout, at = "("+exact.String(origin.X)+", "+exact.String(origin.Y)+")", nil, func(k int) [2]float64 { return p.point(k).from(origin) }
	}
	for _, k := range s.Witnesses {
		d.Pins = append(d.Pins, pin{at(k), p.label(k)})
	}
	for k, corner := range [4][2]*big.Rat{o.low, {o.low[0], o.high[1]}, o.high, {o.high[0], o.low[1]}} {
		d.Optima[k] = unrotated(corner[0], corner[1]).from(origin)
	}
	if p.grid {
		count, cells := o.cells(listedCells + 1)
		for k := 0; len(cells) <= listedCells && k < len(cells); k++ {
			d.Cells = append(d.Cells, cells[k].from(origin))
		}
		d.Count = count.String()
	}
	if d.Whole && p.grid && lowerBound(p, s).Code == "center.why.parity" {
		b := newBox(p)
		d.Trap = new(unrotated(b.middle(0), b.middle(1)).from(origin))
	}
	d.plot(p, at, req.View)
	return d, nil
}

// plot adds the points: all of a small set, and of a large one those in view, or their density.
func (d *drawing) plot(p Problem, at func(int) [2]float64, view *[4]float64) {
	d.Partial = p.points.Rows > limit.DetailPoints
	if !d.Partial {
		for k := range p.points.Rows {
			d.Points = append(d.Points, at(k))
		}
		d.Names = p.source.Names.Rows
		return
	}
	if view == nil {
		view = &[4]float64{math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)}
		for k := range p.points.Rows {
			if a := at(k); a[0] < view[0] || a[1] < view[1] || a[0] > view[2] || a[1] > view[3] {
				*view = [4]float64{min(view[0], a[0]), min(view[1], a[1]), max(view[2], a[0]), max(view[3], a[1])}
			}
		}
	}
	// The boxes are squares, so that points along a line still fill some.
	side := max(view[2]-view[0], view[3]-view[1], math.SmallestNonzeroFloat64)
	left, bottom := view[0], view[1]
	counts, seen := make([]int32, densitySide*densitySide), 0
	for k := range p.points.Rows {
		a := at(k)
		if x, y := (a[0]-left)/side, (a[1]-bottom)/side; x >= 0 && y >= 0 && x <= 1 && y <= 1 {
			counts[min(int(y*densitySide), densitySide-1)*densitySide+min(int(x*densitySide), densitySide-1)]++
			seen++
			if seen <= limit.DetailPoints {
				d.Points = append(d.Points, a)
			}
		}
	}
	if seen > limit.DetailPoints {
		d.Points, d.Density = nil, &density{[4]float64{left, bottom, left + side, bottom + side}, densitySide, counts}
	}
}
