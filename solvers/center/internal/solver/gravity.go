package solver

import (
	"math/big"
	"slices"

	"saddle/solvers/center/internal/proof"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/fast"
)

// A Gravity is the Case in which a place costs its total weighted squared distance. That is the cost of the centre of
// gravity, plus the whole weight times the squared distance from there.
type Gravity struct {
	center       Point
	weight, cost *big.Rat
}

// halves is a sum of words, in two parts that do not overflow.
type halves struct{ high, low int64 }

func (t *halves) add(x int64) { t.high, t.low = t.high+x>>32, t.low+x&(1<<32-1) }

func (t halves) shifted(n uint) *big.Int {
	z := big.NewInt(t.high)
	return z.Lsh(z, 32).Add(z, big.NewInt(t.low)).Lsh(z, n)
}

// NewGravity returns that case of a problem. It measures from the first point, in units of the common denominator.
func NewGravity(p Problem) Case {
	unit, weightUnit := p.Points.Denominator(), big.NewInt(1)
	if p.IsWeighted() {
		weightUnit = p.Weights.Denominator()
	}
	var weight, east, north, square big.Int
	var short [5]halves // the same four, and the high half of the last
	origin := [2]*big.Int{p.Points.Times(new(big.Int), 0, unit), p.Points.Times(new(big.Int), 1, unit)}
	addLong := func(k int) {
		x, y, w := p.Points.Times(new(big.Int), 2*k, unit), p.Points.Times(new(big.Int), 2*k+1, unit), big.NewInt(1)
		if p.IsWeighted() {
			p.Weights.Times(w, k, weightUnit)
		}
		wx, wy := new(big.Int).Mul(w, x.Sub(x, origin[0])), new(big.Int).Mul(w, y.Sub(y, origin[1]))
		weight.Add(&weight, w)
		east.Add(&east, wx)
		north.Add(&north, wy)
		square.Add(&square, x.Mul(x, wx)).Add(&square, y.Mul(y, wy))
	}
	isNear, weights := max(origin[0].BitLen(), origin[1].BitLen()) < 59, slices.Repeat([]int64{1}, batch)
	x0, y0, weigh := origin[0].Int64(), origin[1].Int64(), func([]int64, int) bool { return true }
	if p.IsWeighted() {
		weigh = fast.NewFixedPoint(p.Weights, whole(weightUnit)).Floors
	}
	eachBatch(p.Points, fast.NewFixedPoint(p.Points, whole(unit)), func(first int, floors []int64) {
		weigh(weights[:len(floors)/2], first)
		for k, w := range weights[:len(floors)/2] {
			x, y := floors[2*k]-x0, floors[2*k+1]-y0
			if !isNear || max(x, -x, y, -y, w) >= 1<<31 {
				addLong(first + k)
				continue
			}
			q := x*x + y*y
			short[0].add(w)
			short[1].add(w * x)
			short[2].add(w * y)
			short[3].add(w * (q & (1<<32 - 1)))
			short[4].add(w * (q >> 32))
		}
	})
	for k, sum := range []*big.Int{&weight, &east, &north, &square, &square} {
		sum.Add(sum, short[k].shifted(uint(32*(k/4))))
	}
	mean := pointAt(new(big.Rat).SetFrac(&east, &weight), new(big.Rat).SetFrac(&north, &weight))
	spread := exact.Sub(whole(&square), exact.Mul(whole(&weight), dot(mean, mean)))
	place := func(from *big.Int, way *big.Rat) *big.Rat { return exact.Quo(exact.Add(whole(from), way), whole(unit)) }
	return Gravity{
		center: pointAt(place(origin[0], mean.X), place(origin[1], mean.Y)), weight: new(big.Rat).SetFrac(&weight, weightUnit),
		cost: exact.Quo(spread, exact.Mul(whole(weightUnit), exact.Mul(whole(unit), whole(unit)))),
	}
}

// Solve implements Case.
func (g Gravity) Solve() proof.Solution { return g.Price(g.center).Quote(g.center) }

// Price implements Case, in constant time.
func (g Gravity) Price(at Point) Price {
	way := minus(at, g.center)
	cost := exact.Add(g.cost, exact.Mul(g.weight, dot(way, way)))
	return Price{Cost: cost, slope: scaled(way, exact.Add(g.weight, g.weight)), Farthest: -1}
}

// Optima implements Case. There is only one.
func (g Gravity) Optima(proof.Solution) Region { return Only(g.center) }
