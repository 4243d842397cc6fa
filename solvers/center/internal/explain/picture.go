package explain

import (
	"math"
	"math/big"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/limit"
)

const (
	densitySide = 128
	listedCells = 400
)

// A drawing is a picture in the making. Its places are those of the text, less an origin.
type drawing struct {
	Picture
	p      Problem
	s      Solution
	origin Point
	texts  exact.Matrix // the points as the text has them
}

// newDrawing measures from (0, 0), or from the cell at the centre if floats measured from (0, 0) would blur the points.
func newDrawing(p Problem, s Solution) *drawing {
	d := &drawing{p: p, s: s, origin: Point{X: new(big.Rat), Y: new(big.Rat)}, texts: p.Points}
	size := exact.Float(p.distance(s.Center, 0))
	for _, k := range s.Witnesses {
		size = max(size, exact.Float(p.distance(s.Center, k)))
	}
	if at := floats(s.Center); p.projection != nil {
		d.texts = p.source.Freeze()
	} else if max(math.Abs(at[0]), math.Abs(at[1])) > 1e12*max(1, size) {
		d.origin = Point{X: new(big.Rat).SetInt(exact.Floor(s.Center.X)), Y: new(big.Rat).SetInt(exact.Floor(s.Center.Y))}
		d.Origin = "(" + exact.String(d.origin.X) + ", " + exact.String(d.origin.Y) + ")"
	}
	return d
}

// unwrapped takes a longitude to the side of the 180th meridian on which the first point is.
func (d *drawing) unwrapped(at [2]float64) [2]float64 {
	if d.p.projection != nil {
		at[0] -= 360 * math.Round((at[0]-d.texts.Float(0))/360)
	}
	return at
}

func (d *drawing) place(a Point) [2]float64 {
	if d.p.projection != nil {
		return d.unwrapped(d.p.projection.degrees(a))
	}
	return floats(Point{X: exact.Sub(a.X, d.origin.X), Y: exact.Sub(a.Y, d.origin.Y)})
}

func (d *drawing) point(k int) [2]float64 {
	if d.Origin != "" {
		return d.place(d.p.Point(k))
	}
	return d.unwrapped(floatsAt(d.texts, k))
}

// line returns the way through some corners. In degrees its straight sides bend, so a long one is drawn in pieces.
func (d *drawing) line(corners ...Point) [][2]float64 {
	line, pieces := [][2]float64{d.place(corners[0])}, 1
	if d.p.projection != nil {
		pieces = max(1, 96/len(corners))
	}
	for k, to := range corners[1:] {
		for piece := range pieces {
			from, share := corners[k], big.NewRat(int64(piece+1), int64(pieces))
			between := func(a, b *big.Rat) *big.Rat { return exact.Add(a, exact.Mul(share, exact.Sub(b, a))) }
			line = append(line, d.place(Point{X: between(from.X, to.X), Y: between(from.Y, to.Y)}))
		}
	}
	return line
}

// outline adds a polygon.
func (d *drawing) outline(corners ...Point) {
	d.Outlines = append(d.Outlines, d.line(append(corners, corners[0])...))
}

func picture(p Problem, s Solution, req api.Request, _ api.Progress) (any, error) {
	d, region := newDrawing(p, s), p.optima(s)
	d.Center, d.Radius, d.Stretch = d.place(s.Center), exact.Float(p.length(s.Cost, 17)), 1
	d.Whole, d.Straight, d.Weighted, d.Witnesses = p.whole && p.projection == nil, p.metric != streets, p.IsWeighted(), []Witness{}
	d.Total, d.Squared = p.isTotal, p.metric == squared
	if p.projection == nil && p.candidates == nil && (p.isBounded || p.isTotal && d.Squared) {
		d.Label = "(" + digitsOf(s.Center.X) + ", " + digitsOf(s.Center.Y) + ")"
	}
	if p.projection != nil {
		d.Degrees, d.Stretch = true, max(0.01, math.Cos(p.projection.Middle[1]*math.Pi/180))
	}
	if d.Origin == "" {
		d.Layout = p.source.Layout
	}
	for _, k := range s.Witnesses {
		d.Witnesses = append(d.Witnesses, Witness{d.point(k), p.label(k)})
	}
	for k, corner := range region.Corners {
		d.Optima[k] = d.place(corner)
	}
	if p.Grid {
		cells := region.Cells(listedCells + 1)
		for k := 0; len(cells) <= listedCells && k < len(cells); k++ {
			d.Cells = append(d.Cells, d.place(cells[k]))
		}
		d.Count = region.Count.String()
	}
	if s.ranking == nil {
		p.draw(d)
	} else {
		d.Candidates, d.Anywhere = d.ranked(), new(d.place(s.ranking.anywhere.Center))
		d.AnywhereSays = new(bestAnywhere(p, s))
	}

	view := d.frame()
	if req.View != nil {
		view = *req.View
	}
	d.plot(view)
	return d.Picture, nil
}

// frame sets the square that is shown at first, and returns the box around the points.
func (d *drawing) frame() (points [4]float64) {
	box := [4]float64{d.Center[0], d.Center[1], d.Center[0], d.Center[1]}
	take := func(a [2]float64) {
		if a[0] < box[0] || a[1] < box[1] || a[0] > box[2] || a[1] > box[3] {
			box = [4]float64{min(box[0], a[0]), min(box[1], a[1]), max(box[2], a[0]), max(box[3], a[1])}
		}
	}
	for k := range d.p.Points.Rows {
		take(d.point(k))
	}
	points = box
	for _, candidate := range d.Candidates {
		take(candidate.At)
	}
	if len(d.Outlines) == 1 {
		for _, corner := range d.Outlines[0] {
			take(corner)
		}
	}
	d.Middle, d.Reach = [2]float64{(box[0] + box[2]) / 2, (box[1] + box[3]) / 2}, max(d.Stretch*(box[2]-box[0]), box[3]-box[1])/2
	return points
}

// plot adds the points: all of a small set, and of a large one those in view, or their density.
func (d *drawing) plot(view [4]float64) {
	p := d.p
	d.Partial = p.Points.Rows > limit.DetailPoints
	add := func(k int) {
		d.Points = append(d.Points, d.point(k))
		if p.IsWeighted() {
			d.Weights = append(d.Weights, p.Weights.Float(k))
		}
	}
	if !d.Partial {
		for k := range p.Points.Rows {
			add(k)
			d.Distances = append(d.Distances, p.measure(p.distance(d.s.Center, k)))
		}
		d.Names = p.source.Names.Rows
		return
	}
	// The boxes are squares, so that points along a line still fill some.
	side := max(view[2]-view[0], view[3]-view[1], math.SmallestNonzeroFloat64)
	left, bottom := view[0], view[1]
	counts, seen := make([]int32, densitySide*densitySide), 0
	for k := range p.Points.Rows {
		a := d.point(k)
		if x, y := (a[0]-left)/side, (a[1]-bottom)/side; x >= 0 && y >= 0 && x <= 1 && y <= 1 {
			counts[min(int(y*densitySide), densitySide-1)*densitySide+min(int(x*densitySide), densitySide-1)]++
			seen++
			if seen <= limit.DetailPoints {
				add(k)
			}
		}
	}
	if seen > limit.DetailPoints {
		d.Points, d.Weights, d.Density = nil, nil, &Density{[4]float64{left, bottom, left + side, bottom + side}, densitySide, counts}
	}
}
