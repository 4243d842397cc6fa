package explain

import (
	"math/big"
	"strconv"
	"strings"

	"saddle/solvers/center/internal/solver"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/present"
)

// given finds the best of the given points.
func given(p Problem, s Solution, _ api.Request, _ api.Progress) (any, error) {
	quotes, k := solver.Rank(p.pricer(), p.Points.Rows, p.Points, false)
	if k < 0 {
		return present.Refuse(message.New("center.limit.given")), nil
	}
	return Given{k, p.label(k), compared(p, s.Cost, quotes[k].Cost)}, nil
}

// compare solves for each method in the plane.
func compare(p Problem, _ Solution, _ api.Request, progress api.Progress) (any, error) {
	methods := []Method{
		{Objective: "total", Metric: "euclid"}, {Objective: "total", Metric: "squared"}, {Objective: "total", Metric: "manhattan"},
		{Objective: "worst", Metric: "euclid"}, {Objective: "worst", Metric: "manhattan"},
	}
	var first Problem // whose costs all the places are measured by
	var least *big.Rat
	for k := range methods {
		progress.Report("explain", float64(k)/float64(len(methods)))
		m, statement := &methods[k], p.Problem
		statement.Grid = false
		other := newProblem(statement, variantOf(api.Terms{Objective: m.Objective, Metric: m.Metric}, p.IsWeighted()))
		other.projection = p.projection
		s := solve(other, nil)
		if err := verifyFast(other, s); err != nil {
			return nil, message.Internal(err)
		}
		if k == 0 {
			first, least = other, s.Cost
		}
		m.Place, m.Value = first.where(s.Center), other.amount(s.Cost)
		if strings.Contains(m.Value, "/") { // beside decimals
			m.Value = exact.Approx(s.Cost)
		}
		m.Distance = compared(first, least, first.pricer().Price(s.Center).Cost)
	}
	return Compare{methods}, nil
}

// cost prices the place that a request points at in the picture.
func cost(p Problem, s Solution, req api.Request, _ api.Progress) (any, error) {
	number := func(x float64) *big.Rat { return exact.Parse(strconv.FormatFloat(x, 'g', -1, 64)) }
	x, y, origin := number(req.At[0]), number(req.At[1]), newDrawing(p, s).origin
	at, ok := Point{}, x != nil && y != nil
	if ok && p.projection != nil {
		at, ok = p.projection.place(req.At)
	} else if ok {
		at = Point{X: exact.Add(origin.X, x), Y: exact.Add(origin.Y, y)}
	}
	if !ok {
		return present.Refuse(message.New("center.check.offMap", "center", p.where(s.Center))), nil
	}
	return compared(p, s.Cost, p.pricer().Price(at).Cost), nil
}

// exceeds reports whether a cost is more than the least, beyond what approximate ones leave open.
func (p Problem) exceeds(cost, least *big.Rat) bool {
	if p.isBounded {
		least = exact.Mul(least, big.NewRat(1e9+1, 1e9))
	}
	return cost.Cmp(least) > 0
}

// compared sets a cost beside the least. Off the grid, or away from the candidates, it may be less.
func compared(p Problem, least, cost *big.Rat) Cost {
	c := Cost{Cost: p.amount(cost), IsLess: p.exceeds(least, cost)}
	if best := p.length(least, 40); p.exceeds(cost, least) {
		excess := exact.Sub(p.length(cost, 40), best)
		c.Excess = p.worded(excess)
		if p.isBounded && p.projection == nil { // a difference has fewer sure digits
			c.Excess = "≈" + strings.TrimPrefix(exact.Short(excess), "≈")
		}
		if best.Sign() > 0 {
			c.Percent, _ = exact.Round(exact.Quo(exact.Mul(excess, exact.Int(100)), best), 3)
		}
	}
	return c
}
