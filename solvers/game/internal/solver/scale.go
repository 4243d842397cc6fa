package solver

import (
	"math"
	"math/big"
	"slices"

	"saddle/solvers/internal/exact"
)

// outlier is how many spreads from the middle a payoff may be before it is cut down to that, in floats.
// Such a payoff nearly always acts as an infinite one would, and at full size it would drown the others.
const outlier = 1e7

// A scale moves and stretches the payoffs so that those that matter differ by about 1.
type scale struct {
	cells  exact.Matrix
	middle *big.Rat
	// center is the middle in floats, and spread is how far a typical payoff is from it.
	center, spread float64
	// narrow is set if the payoffs differ only in digits that floats lose.
	narrow bool
}

// newScale takes the median of a sample for the middle, and the median distance from it for the spread.
// Where most payoffs are negligible, the gap between what pure strategies guarantee says more.
func newScale(cells exact.Matrix, minimize bool) scale {
	sample := cells.Sample(1001)
	values := make([]float64, len(sample))
	for place, k := range sample {
		values[place] = cells.Float(k)
	}
	s := scale{cells: cells, center: median(slices.Clone(values))}
	s.middle = cells.Number(sample[slices.Index(values, s.center)])
	s.spread = s.medianDistance(sample)
	if s.spread < 1e-6*math.Abs(s.center) {
		s.narrow = true
		s.spread = s.medianDistance(sample)
	}
	s.spread = max(s.spread, s.pureGap(minimize)/16)
	if s.spread == 0 {
		s.spread = 1
	}
	return s
}

// median returns 0 if there are no values. It reorders them.
func median(values []float64) float64 {
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return values[(len(values)-1)/2]
}

// distances fills a buffer with about how far the cells from a given one on are above the middle.
func (s scale) distances(buffer []float64, first int) {
	if s.narrow {
		for k := range buffer {
			buffer[k] = exact.Float(exact.Sub(s.cells.Number(first+k), s.middle))
		}
		return
	}
	s.cells.Floats(buffer, first)
	for k := range buffer {
		buffer[k] -= s.center
	}
}

// medianDistance leaves out the cells that are at the middle.
func (s scale) medianDistance(sample []int) float64 {
	var sizes []float64
	distance := []float64{0}
	for _, k := range sample {
		s.distances(distance, k)
		if distance[0] != 0 {
			sizes = append(sizes, math.Abs(distance[0]))
		}
	}
	return median(sizes)
}

// pureGap returns the minimax less the maximin, over pure strategies.
func (s scale) pureGap(minimize bool) float64 {
	row, tops := make([]float64, s.cells.Cols), slices.Repeat([]float64{math.Inf(-1)}, s.cells.Cols)
	sign, maximin := float64(ColumnPlayer(s.cells, minimize).sign), math.Inf(-1)
	for i := range s.cells.Rows {
		s.distances(row, i*len(row))
		least := math.Inf(1)
		for j, x := range row { // min and max would be calls in WebAssembly
			x *= sign
			if x < least {
				least = x
			}
			if x > tops[j] {
				tops[j] = x
			}
		}
		maximin = max(maximin, least)
	}
	return slices.Min(tops) - maximin
}

// floats returns a function that writes out a player's losses on the scale, in columns of a given height.
func (s scale) floats(v Player) func(losses []float64, height int) {
	return func(losses []float64, height int) {
		down, across := 1, height
		if v.firstRow > 0 { // the table's rows are the player's columns
			down, across = height, 1
		}
		row, spread := make([]float64, s.cells.Cols), float64(v.sign)*s.spread
		for i := range s.cells.Rows {
			s.distances(row, i*len(row))
			for j, x := range row {
				x /= spread
				if x*x > outlier*outlier {
					x = math.Copysign(outlier, x)
				}
				losses[i*down+j*across] = x
			}
		}
	}
}

// integers returns a function that gives a loss on about the scale, times 2^places, in a number that lasts until
// the next call. An outlier starts at 2^(places/2).
func (s scale) integers(v Player, places int) func(i, j int) *big.Int {
	_, size := math.Frexp(s.spread)
	factor, down := new(big.Int).Lsh(big.NewInt(int64(v.sign)), uint(max(places-size, 0))), uint(max(size-places, 0))
	middle, z := exact.Floor(exact.Mul(s.middle, new(big.Rat).SetInt(factor))), new(big.Int)
	return func(i, j int) *big.Int {
		z.Sub(s.cells.Times(z, v.index(i, j), factor), middle).Rsh(z, down)
		if most := places + places/2; z.BitLen() > most {
			z.Lsh(z.SetInt64(int64(z.Sign())), uint(most))
		}
		return z
	}
}
