package solver

import (
	"math"
	"math/big"
	"slices"
	"strconv"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/fast"
)

// A lattice has a problem's points rounded down to some 10^−11 of a length, as whole floats measured from an origin nearby.
// So the differences of near points are exact, however large their coordinates are.
type lattice struct {
	exponent int
	unit     *big.Rat
	origin   [2]*big.Int
	// The weights are shares of the heaviest. A point too far for floats is drawn in, and made heavier to cost the same.
	sites    []site
	heaviest *big.Rat
}

// heaviestOf returns a point of the greatest weight, to within the rounding of floats.
func heaviestOf(p Problem) (best int) {
	most := 0.0
	for k := range p.Weights.Rows {
		weight := p.Weights.Float(k)
		isExtreme := max(weight, most) < 1e-290 || min(weight, most) > 1e290
		if isExtreme && p.Weight(k).Cmp(p.Weight(best)) > 0 || !isExtreme && weight > most {
			best, most = k, weight
		}
	}
	return best
}

// exponentFor returns that of a lattice for a positive length.
func exponentFor(length *big.Rat) int {
	return int(math.Floor(float64(length.Num().BitLen()-length.Denom().BitLen()-1)*math.Log10(2))) - 11
}

// newLattice lays out the points for a cost that grows with some power of the distance. It reuses a list if it is given one.
func newLattice(p Problem, around Point, length *big.Rat, power int, list []site) *lattice {
	l := &lattice{exponent: exponentFor(length), heaviest: p.Weight(heaviestOf(p)), sites: slices.Grow(list[:0], p.Points.Rows)}
	l.unit = exact.Power(l.exponent)
	l.origin = [2]*big.Int{exact.Floor(exact.Quo(around.X, l.unit)), exact.Floor(exact.Quo(around.Y, l.unit))}
	heaviest, weights := exact.Float(l.heaviest), slices.Repeat([]float64{1}, batch)
	isNear := max(l.origin[0].BitLen(), l.origin[1].BitLen()) < 60 && 1e-100 < heaviest && heaviest < 1e100
	x0, y0 := l.origin[0].Int64(), l.origin[1].Int64()
	eachBatch(p.Points, fast.NewFixedPoint(p.Points, exact.Power(-l.exponent)), func(first int, floors []int64) {
		if p.IsWeighted() {
			p.Weights.Floats(weights[:len(floors)/2], first)
		}
		for k, weight := range weights[:len(floors)/2] {
			x, y := floors[2*k], floors[2*k+1]
			s := site{float64(x - x0), float64(y - y0), weight / heaviest, first + k}
			if !isNear || max(x, -x, y, -y) == fast.Saturated {
				var shift int
				s.x, s.y, shift = l.measure(p.Point(s.index))
				s.weight = exact.Float(exact.Mul(exact.Quo(p.Weight(s.index), l.heaviest), whole(new(big.Int).Lsh(big.NewInt(1), uint(power*shift)))))
			}
			if s.weight > 0 {
				l.sites = append(l.sites, s)
			}
		}
	})
	return l
}

// measure returns a place in units from the origin, over the power of two that keeps it within 2^200.
func (l *lattice) measure(at Point) (x, y float64, shift int) {
	way := [2]*big.Int{exact.Floor(exact.Quo(at.X, l.unit)), exact.Floor(exact.Quo(at.Y, l.unit))}
	for axis, z := range way {
		shift = max(shift, z.Sub(z, l.origin[axis]).BitLen()-200)
	}
	x, _ = way[0].Rsh(way[0], uint(shift)).Float64()
	y, _ = way[1].Rsh(way[1], uint(shift)).Float64()
	return x, y, shift
}

// place returns the place that lies at the sum of some ways from the origin.
func (l *lattice) place(ways ...[2]float64) Point {
	sum := [2]*big.Rat{whole(l.origin[0]), whole(l.origin[1])}
	for _, way := range ways {
		for axis, x := range way {
			sum[axis] = exact.Add(sum[axis], decimalOf(x))
		}
	}
	return scaled(pointAt(sum[0], sum[1]), l.unit)
}

// decimalOf returns the shortest decimal that is a float.
func decimalOf(x float64) *big.Rat { return exact.Parse(strconv.FormatFloat(x, 'g', -1, 64)) }
