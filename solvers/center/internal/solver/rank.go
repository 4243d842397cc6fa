package solver

import (
	"math"
	"math/big"

	"saddle/solvers/center/internal/proof"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/limit"
)

// Rank prices some candidates for the centre of n points. It returns their quotes, and the first of the best; or −1 past the
// limit of work. Unless all are wanted, it leaves out those that it can show to be no better.
//
// Each one that it prices gives a plane that lies under the convex cost, and so rules others out. It prices next
// the one that those planes leave lowest (Kelley, 1960). That usually takes a few dozen passes over the points.
func Rank(c Case, n int, candidates exact.Matrix, wantsAll bool) (quotes map[int]proof.Solution, best int) {
	type candidate struct {
		index int
		floor float64
	}
	place := Problem{Points: candidates}.Point
	left, next := make([]candidate, candidates.Rows), 0
	for k := range left {
		left[k] = candidate{k, math.Inf(-1)}
	}
	var cost *big.Rat
	quotes = map[int]proof.Solution{}
	for len(left) > 0 {
		if len(quotes) >= MostPriced(n) {
			return nil, -1
		}
		priced := left[next].index
		at := place(priced)
		price := c.Price(at)
		quotes[priced] = price.Quote(at)
		if cost == nil || quotes[priced].Cost.Cmp(cost) < 0 {
			best, cost = priced, quotes[priced].Cost
		}
		if wantsAll {
			left = left[1:]
			continue
		}
		// The plane is height + slope·place. A point is out if the plane there is at least the best cost.
		height := exact.Sub(price.Cost, dot(price.slope, at))
		sx, sy := rough(exact.Float(price.slope.X)), rough(exact.Float(price.slope.Y))
		h, bar := rough(exact.Float(height)), exact.Float(cost)
		kept := left[:0]
		for _, c := range left {
			x, y := sx*rough(candidates.Float(2*c.index)), sy*rough(candidates.Float(2*c.index+1))
			estimate, margin := h+x+y, slack*(math.Abs(h)+math.Abs(x)+math.Abs(y)+bar)+1e-100
			if estimate-margin > c.floor {
				c.floor = estimate - margin
			}
			isDoubtful := !(estimate+margin < bar)
			if c.index == priced || c.floor > bar || isDoubtful && exact.Add(height, dot(price.slope, place(c.index))).Cmp(cost) >= 0 {
				continue
			}
			if len(kept) == 0 || c.floor < kept[next].floor {
				next = len(kept)
			}
			kept = append(kept, c)
		}
		left = kept
	}
	return quotes, best
}

// MostPriced returns how many places the limit of work allows for n points.
func MostPriced(n int) int {
	return max(limit.LeastCandidates, min(limit.Candidates, limit.CandidateWork/n))
}
