package solver

import (
	"math"
	"slices"

	"saddle/solvers/internal/exact"
)

// outlier is how many typical differences from the median a payoff may be before it is cut down to that.
// Such a payoff nearly always acts as an infinite one would, and at full size it would drown the others.
const outlier = 1e7

// floats returns a function that gives each loss, moved and scaled so that typical ones differ by about 1.
func (v Player) floats() func(i, j int) float64 {
	sample := v.cells.Sample(1001)
	approximate, middle := v.cells.Float, 0.0
	median := func(measure func(float64) float64) float64 {
		var values []float64
		for _, k := range sample {
			if x := measure(approximate(k)); !math.IsNaN(x) {
				values = append(values, x)
			}
		}
		slices.Sort(values)
		if len(values) == 0 {
			return 0
		}
		return values[(len(values)-1)/2]
	}
	distance := func(x float64) float64 {
		if x == middle {
			return math.NaN()
		}
		return math.Abs(x - middle)
	}
	middle = median(func(x float64) float64 { return x })
	spread := median(distance)
	if spread < 1e-6*math.Abs(middle) { // the differences are in digits that floats lose, so subtract first
		offset := v.cells.Number(sample[slices.IndexFunc(sample, func(k int) bool { return approximate(k) == middle })])
		approximate, middle = func(k int) float64 { return exact.Float(exact.Sub(v.cells.Number(k), offset)) }, 0
		spread = median(distance)
	}
	if spread == 0 {
		spread = 1
	}
	return func(i, j int) float64 {
		x := float64(v.sign) * (approximate(v.index(i, j)) - middle) / spread
		if math.Abs(x) > outlier {
			return math.Copysign(outlier, x)
		}
		return x
	}
}
