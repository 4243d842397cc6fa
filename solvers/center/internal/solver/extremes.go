package solver

import (
	"math"
	"math/big"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/fast"
)

// batch is how many points are read at a time.
const batch = 2048

// directions are the signs of x and y in −u, u, −v and v.
var directions = [4][2]int64{{-1, -1}, {1, 1}, {-1, 1}, {1, -1}}

// Extremes returns, for u and for v, the first point with the least value and the first with the greatest.
// It finds them in fixed point. If that was not exact, it then compares the close rivals in fractions.
func Extremes(points exact.Matrix) [2][2]int {
	fixed := fast.FittingFixedPoint(points)
	lead := leaders{score: [4]int64{math.MinInt64, math.MinInt64, math.MinInt64, math.MinInt64}}
	if allExact := eachBatch(points, fixed, lead.scan); !allExact {
		lead.settle(points, fixed)
	}
	return [2][2]int{{lead.index[0], lead.index[1]}, {lead.index[2], lead.index[3]}}
}

// eachBatch shows all the points' floors to visit, and reports whether they were all exact.
func eachBatch(points exact.Matrix, fixed *fast.FixedPoint, visit func(first int, floors []int64)) (allExact bool) {
	buffer, allExact := make([]int64, 2*batch), true
	for first := 0; first < points.Rows; first += batch {
		floors := buffer[:2*min(batch, points.Rows-first)]
		ok := fixed.Floors(floors, 2*first)
		visit(first, floors)
		allExact = allExact && ok
	}
	return allExact
}

// leaders holds the point that is farthest in each direction so far.
type leaders struct {
	index [4]int
	score [4]int64
}

// scan takes the points that are not saturated.
//
//go:noinline
func (l *leaders) scan(first int, floors []int64) {
	for k := l.nextRecord(floors, 0); k < len(floors); k = l.nextRecord(floors, k+2) {
		x, y := floors[k], floors[k+1]
		for d, signs := range directions {
			if score := signs[0]*x + signs[1]*y; score > l.score[d] && max(x, -x, y, -y) < fast.Saturated {
				l.index[d], l.score[d] = first+k/2, score
			}
		}
	}
}

// nextRecord returns the place of the next point that is beyond a leader.
func (l *leaders) nextRecord(floors []int64, k int) int {
	a, b, c, d := l.score[0], l.score[1], l.score[2], l.score[3]
	for ; k+1 < len(floors); k += 2 {
		if u, v := floors[k]+floors[k+1], floors[k]-floors[k+1]; -u > a || u > b || -v > c || v > d {
			break
		}
	}
	return k
}

// settle compares exactly the points that are saturated, or too close to a leader for its floors to tell.
func (l *leaders) settle(points exact.Matrix, fixed *fast.FixedPoint) {
	const doubt = 4 // two floors each for two points
	x, y := new(big.Int), new(big.Int)
	var best [4]*big.Int
	eachBatch(points, fixed, func(first int, floors []int64) {
		for k := 0; k < len(floors); k += 2 {
			saturated := max(floors[k], -floors[k], floors[k+1], -floors[k+1]) == fast.Saturated
			for d, signs := range directions {
				if !saturated && signs[0]*floors[k]+signs[1]*floors[k+1]+doubt < l.score[d] {
					continue
				}
				points.Times(x, 2*first+k, points.Denominator()).Mul(x, big.NewInt(signs[0]))
				points.Times(y, 2*first+k+1, points.Denominator()).Mul(y, big.NewInt(signs[1]))
				x.Add(x, y)
				if best[d] == nil || x.Cmp(best[d]) > 0 {
					l.index[d], best[d] = first+k/2, new(big.Int).Set(x)
				}
			}
		}
	})
}
