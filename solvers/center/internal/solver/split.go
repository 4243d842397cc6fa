package solver

import (
	"math/big"
	"math/bits"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/fast"
)

// A Split is how the points lie around a place on one axis.
type Split struct {
	// Weights holds the weight below, at and above the place.
	Weights [3]*big.Rat
	// Total is the sum of the weighted distances along the axis.
	Total *big.Rat
	// Next is the first point above the place that has any weight, or -1.
	Next int
}

// slope returns how fast the total grows just below the place (side −1) or just above it (1), or between the two (0).
func (s Split) slope(side int) *big.Rat {
	return exact.Add(exact.Sub(s.Weights[0], s.Weights[2]), exact.Mul(s.Weights[1], exact.Int(side)))
}

// wholeWeight sets z to the weight of point k, times the denominator of the weights.
func (p Problem) wholeWeight(z *big.Int, k int) *big.Int {
	if !p.IsWeighted() {
		return z.SetInt64(1)
	}
	return p.Weights.Times(z, k, p.Weights.Denominator())
}

// A tally adds up, for each side of a place, Σ weight and Σ weight·|coordinate − floor|, where floor is the place
// rounded down. All are integers, on the scales of their denominators.
type tally struct {
	Problem
	axis               int
	floor              *big.Int
	isWhole            bool
	weights, distances [3]big.Int
	next               int
	nearest            *big.Int // the distance to next
}

// A word holds the sum of a batch of so many terms of so many bits.
const (
	termBits = 56
	terms    = 256
)

// splitAt takes O(n) time.
func splitAt(p Problem, axis int, at *big.Rat) Split {
	scale, weightScale := whole(p.Points.Denominator()), exact.Int(1)
	at = exact.Mul(at, scale)
	t := tally{Problem: p, axis: axis, floor: exact.Floor(at), isWhole: at.IsInt(), next: -1}
	coordinates, xys, weights := fast.NewFixedPoint(p.Points, scale), make([]int64, 2*terms), make([]int64, terms)
	readWeights := func(out []int64, _ int) bool {
		for k := range out {
			out[k] = 1
		}
		return true
	}
	if p.IsWeighted() {
		weightScale = whole(p.Weights.Denominator())
		readWeights = fast.NewFixedPoint(p.Weights, weightScale).Floors
	}
	for first := 0; first < p.Points.Rows; first += terms {
		n := min(terms, p.Points.Rows-first)
		inWords := t.floor.BitLen() <= 60 && coordinates.Floors(xys[:2*n], 2*first) && readWeights(weights[:n], first)
		if !inWords || !t.addWords(xys, weights[:n], first) {
			t.addLong(first, first+n)
		}
	}

	var s Split
	for side := range s.Weights {
		s.Weights[side] = exact.Quo(whole(&t.weights[side]), weightScale)
	}
	// The place is a fraction above its floor, which is farther from the points below and nearer to those above.
	distances := exact.Quo(whole(new(big.Int).Add(&t.distances[0], &t.distances[2])), weightScale)
	s.Total = exact.Quo(exact.Add(distances, exact.Mul(s.slope(0), exact.Sub(at, whole(t.floor)))), scale)
	s.Next = t.next
	return s
}

// side returns 0, 1 or 2 for a point whose coordinate less the floor has the given sign.
func (t *tally) side(sign int) int {
	if sign == 0 && !t.isWhole {
		return 0
	}
	return sign + 1
}

// meet notes a point above the place.
func (t *tally) meet(k int, distance *big.Int) {
	if t.next < 0 || distance.Cmp(t.nearest) < 0 {
		t.next, t.nearest = k, new(big.Int).Set(distance)
	}
}

func (t *tally) addLong(from, to int) {
	var way, weight, term big.Int
	for k := from; k < to; k++ {
		side := t.side(way.Sub(t.Points.Times(&way, 2*k+t.axis, t.Points.Denominator()), t.floor).Sign())
		t.weights[side].Add(&t.weights[side], t.wholeWeight(&weight, k))
		t.distances[side].Add(&t.distances[side], term.Mul(way.Abs(&way), &weight))
		if side == 2 && weight.Sign() > 0 {
			t.meet(k, &way)
		}
	}
}

// addWords adds a batch, unless a weight is too long.
func (t *tally) addWords(xys, weights []int64, first int) bool {
	var sums [3]struct{ weight, high, low uint64 }
	floor, tie, longest := t.floor.Int64(), uint64(t.side(0)), uint64(0)
	next, nearest := -1, uint64(1<<63)
	for k, w := range weights {
		way, weight := xys[2*k+t.axis]-floor, uint64(w)
		isBelow, isAbove := uint64(way)>>63, uint64(-way)>>63
		distance := uint64(way^way>>63) + isBelow
		sum := &sums[2*isAbove+(1-isAbove-isBelow)*tie]
		high, low := uint64(0), weight*distance
		if (weight|distance)>>32 != 0 {
			high, low = bits.Mul64(weight, distance)
		}
		low, carry := bits.Add64(sum.low, low, 0)
		sum.weight, sum.high, sum.low, longest = sum.weight+weight, sum.high+high+carry, low, longest|weight
		if uint64(way-1) < nearest && weight > 0 {
			next, nearest = first+k, uint64(way-1)
		}
	}
	if longest>>termBits != 0 {
		return false
	}
	var z, word big.Int
	for side, sum := range sums {
		t.weights[side].Add(&t.weights[side], word.SetUint64(sum.weight))
		t.distances[side].Add(&t.distances[side], z.Add(z.Lsh(z.SetUint64(sum.high), 64), word.SetUint64(sum.low)))
	}
	if next >= 0 {
		t.meet(next, word.SetUint64(nearest+1))
	}
	return true
}
