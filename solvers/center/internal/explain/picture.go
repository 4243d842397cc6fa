package explain

import (
	"math"
	"math/big"

	"saddle/solvers/center/internal/solver"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/limit"
)

const (
	densitySide = 128
	listedCells = 400
)

// originOf returns (0, 0), or the cell at the centre if floats measured from (0, 0) would blur the points.
func originOf(s Solution) Point {
	if x, y := exact.Float(s.Center.X), exact.Float(s.Center.Y); max(x, -x, y, -y) > 1e12*max(1, exact.Float(s.Radius)) {
		return Point{X: new(big.Rat).SetInt(exact.Floor(s.Center.X)), Y: new(big.Rat).SetInt(exact.Floor(s.Center.Y))}
	}
	return Point{X: new(big.Rat), Y: new(big.Rat)}
}

// offset returns a point in floats, measured from the origin.
func offset(a, origin Point) [2]float64 {
	return [2]float64{exact.Float(exact.Sub(a.X, origin.X)), exact.Float(exact.Sub(a.Y, origin.Y))}
}

func picture(p Problem, s Solution, req api.Request, _ api.Progress) (any, error) {
	origin, o := originOf(s), optimaOf(p, s)
	d := Picture{Center: offset(s.Center, origin), Radius: exact.Float(s.Radius), Whole: p.whole, Layout: p.source.Layout}
	at := func(k int) [2]float64 { return [2]float64{p.points.Float(2 * k), p.points.Float(2*k + 1)} }
	if origin.X.Sign() != 0 || origin.Y.Sign() != 0 {
		d.Origin, d.Layout, at = "("+exact.String(origin.X)+", "+exact.String(origin.Y)+")", nil, func(k int) [2]float64 { return offset(p.point(k), origin) }
	}
	for _, k := range s.Witnesses {
		d.Witnesses = append(d.Witnesses, Witness{at(k), p.label(k)})
	}
	for k, corner := range [4][2]*big.Rat{o.low, {o.low[0], o.high[1]}, o.high, {o.high[0], o.low[1]}} {
		d.Optima[k] = offset(solver.Unrotate(corner[0], corner[1]), origin)
	}
	if p.grid {
		count, cells := o.cells(listedCells + 1)
		for k := 0; len(cells) <= listedCells && k < len(cells); k++ {
			d.Cells = append(d.Cells, offset(cells[k], origin))
		}
		d.Count = count.String()
	}
	if needsParity(p, s) {
		d.PlaneOptimum = new(offset(planeOptimum(p), origin))
	}
	d.plot(p, at, req.View)
	return d, nil
}

// plot adds the points: all of a small set, and of a large one those in view, or their density.
func (d *Picture) plot(p Problem, at func(int) [2]float64, view *[4]float64) {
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
		d.Points, d.Density = nil, &Density{[4]float64{left, bottom, left + side, bottom + side}, densitySide, counts}
	}
}
