package center

import (
	"math"
	"math/big"

	"saddle/solvers/internal/exact"
)

// directions are the signs of x and y in −u, u, −v and v.
var directions = [4][2]int64{{-1, -1}, {1, 1}, {-1, 1}, {1, -1}}

// extremes returns, for u and for v, the first point with the least value and the first with the greatest.
// It finds them on a ruler. If that was not exact, it then compares the close rivals in fractions.
func extremes(p Problem) [2][2]int {
	ruler := p.points.Cells.FittingFixedPoint()
	lead := leaders{score: [4]int64{math.MinInt64, math.MinInt64, math.MinInt64, math.MinInt64}}
	if !p.eachBatch(ruler, lead.scan) {
		lead.settle(p, ruler)
	}
	return [2][2]int{{lead.index[0], lead.index[1]}, {lead.index[2], lead.index[3]}}
}

// eachBatch shows all the points' readings to visit, and reports whether they were all exact.
func (p Problem) eachBatch(ruler *exact.FixedPoint, visit func(first int, floors []int64)) (allExact bool) {
	buffer, allExact := make([]int64, 2*batch), true
	for first := 0; first < p.points.Rows; first += batch {
		floors, ok := ruler.Floors(buffer[:2*min(batch, p.points.Rows-first)], 2*first)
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

// scan takes the points that are on the ruler.
//
//go:noinline
func (l *leaders) scan(first int, floors []int64) {
	for k := l.nextRecord(floors, 0); k < len(floors); k = l.nextRecord(floors, k+2) {
		x, y := floors[k], floors[k+1]
		for d, signs := range directions {
			if score := signs[0]*x + signs[1]*y; score > l.score[d] && max(x, -x, y, -y) < exact.Saturated {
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

// settle compares exactly the points that are off the ruler, or too close to a leader for its readings to tell.
func (l *leaders) settle(p Problem, ruler *exact.FixedPoint) {
	const doubt = 4 // two floors each for two points
	cells, x, y := p.points.Cells, new(big.Int), new(big.Int)
	var best [4]*big.Int
	p.eachBatch(ruler, func(first int, floors []int64) {
		for k := 0; k < len(floors); k += 2 {
			offRuler := max(floors[k], -floors[k], floors[k+1], -floors[k+1]) == exact.Saturated
			for d, signs := range directions {
				if !offRuler && signs[0]*floors[k]+signs[1]*floors[k+1]+doubt < l.score[d] {
					continue
				}
				cells.Times(x, 2*first+k, cells.Denominator()).Mul(x, big.NewInt(signs[0]))
				cells.Times(y, 2*first+k+1, cells.Denominator()).Mul(y, big.NewInt(signs[1]))
				x.Add(x, y)
				if best[d] == nil || x.Cmp(best[d]) > 0 {
					l.index[d], best[d] = first+k/2, new(big.Int).Set(x)
				}
			}
		}
	})
}
