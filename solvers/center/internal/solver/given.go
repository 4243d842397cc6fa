package solver

import (
	"math"
	"math/big"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/limit"
)

// BestGiven returns one of the given points that costs the least as the centre, and its cost; or -1 past a limit of work.
//
// Each point that it prices gives a plane that lies under the convex cost, and so rules others out. It prices next
// the one that those planes leave lowest (Kelley, 1960). That usually takes a few dozen passes over the points.
func BestGiven(p Problem, c Case) (best int, cost *big.Rat) {
	type candidate struct {
		index int
		floor float64
	}
	left, next := make([]candidate, p.Points.Rows), 0
	for k := range left {
		left[k] = candidate{k, math.Inf(-1)}
	}
	for work := 0; len(left) > 0; work += p.Points.Rows {
		if work > limit.GivenPointWork {
			return -1, nil
		}
		priced := left[next].index
		at := p.Point(priced)
		price := c.Price(at)
		if cost == nil || price.Cost.Cmp(cost) < 0 {
			best, cost = priced, price.Cost
		}
		// The plane is height + slope·place. A point is out if the plane there is at least the best cost.
		height := exact.Sub(price.Cost, dot(price.slope, at))
		sx, sy := rough(exact.Float(price.slope.X)), rough(exact.Float(price.slope.Y))
		h, bar := rough(exact.Float(height)), exact.Float(cost)
		kept := left[:0]
		for _, c := range left {
			x, y := sx*rough(p.Points.Float(2*c.index)), sy*rough(p.Points.Float(2*c.index+1))
			estimate, margin := h+x+y, slack*(math.Abs(h)+math.Abs(x)+math.Abs(y)+bar)+1e-100
			if estimate-margin > c.floor {
				c.floor = estimate - margin
			}
			isDoubtful := !(estimate+margin < bar)
			if c.floor > bar || isDoubtful && exact.Add(height, dot(price.slope, p.Point(c.index))).Cmp(cost) >= 0 {
				continue
			}
			if len(kept) == 0 || c.floor < kept[next].floor {
				next = len(kept)
			}
			kept = append(kept, c)
		}
		left = kept
	}
	return best, cost
}
