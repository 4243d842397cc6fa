package explain

import (
	"math/big"
	"strconv"

	"saddle/solvers/center/internal/solver"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/present"
)

// given finds the best of the given points.
func given(p Problem, s Solution, _ api.Request, _ api.Progress) (any, error) {
	k, cost := solver.BestGiven(p.Problem, p.pricer())
	if k < 0 {
		return present.Refuse(message.New("center.limit.given")), nil
	}
	return Given{k, p.label(k), compared(p, s, cost)}, nil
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
	return compared(p, s, p.pricer().Price(at).Cost), nil
}

// compared sets a cost beside the optimum. Off the grid it may be less.
func compared(p Problem, s Solution, cost *big.Rat) Cost {
	c := Cost{Cost: p.amount(cost)}
	if best := p.length(s.Cost, 40); cost.Cmp(s.Cost) > 0 {
		excess := exact.Sub(p.length(cost, 40), best)
		c.Excess = p.measure(excess)
		if best.Sign() > 0 {
			c.Percent, _ = exact.Round(exact.Quo(exact.Mul(excess, exact.Int(100)), best), 3)
		}
	}
	return c
}
