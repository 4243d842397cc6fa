package explain

import (
	"math/big"

	"saddle/solvers/center/internal/solver"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/message"
)

// optima is the set of optimal centres: a box of u and v, at most one cell thick along one of them.
type optima struct{ low, high [2]*big.Rat }

func optimaOf(p Problem, s Solution) optima {
	var o optima
	b := solver.NewBox(p.points)
	for axis := range 2 {
		o.low[axis], o.high[axis] = exact.Sub(b.High[axis], s.Radius), exact.Add(b.Low[axis], s.Radius)
	}
	return o
}

// run returns the first integer of a parity in the box along an axis, and how many there are.
func (o optima) run(axis int, parity uint) (first, count *big.Int) {
	first = exact.Ceil(o.low[axis])
	if first.Bit(0) != parity {
		first.Add(first, big.NewInt(1))
	}
	count = new(big.Int).Sub(exact.Floor(o.high[axis]), first)
	count.Add(count.Rsh(count, 1), big.NewInt(1))
	if count.Sign() < 0 {
		count.SetInt64(0)
	}
	return first, count
}

// cells returns the number of optimal cells, and some of them: all, if there are no more than most.
func (o optima) cells(most int) (count *big.Int, some []Point) {
	count = new(big.Int)
	nth := func(first *big.Int, k int64) *big.Rat { return exact.Add(new(big.Rat).SetInt(first), exact.Int(2*k)) }
	for parity := range uint(2) {
		u, us := o.run(0, parity)
		v, vs := o.run(1, parity)
		count.Add(count, new(big.Int).Mul(us, vs))
		for i := int64(0); vs.Sign() > 0 && us.Cmp(big.NewInt(i)) > 0 && len(some) < most; i++ {
			for j := int64(0); vs.Cmp(big.NewInt(j)) > 0 && len(some) < most; j++ {
				some = append(some, solver.Unrotate(nth(u, i), nth(v, j)))
			}
		}
	}
	return count, some
}

// unique looks for another optimal centre.
func unique(p Problem, s Solution, _ api.Request, _ api.Progress) (any, error) {
	o := optimaOf(p, s)
	candidates := []Point{solver.Unrotate(o.low[0], o.low[1])}
	if p.grid {
		_, candidates = o.cells(2)
	}
	for _, c := range candidates {
		if solver.Distance(c, s.Center).Sign() == 0 {
			continue
		}
		s.Center = c
		if err := verifyFast(p, s); err != nil {
			return nil, message.Internal(err)
		}
		return Unique{Other: &api.Center{X: exact.String(c.X), Y: exact.String(c.Y), Place: p.place()}}, nil
	}
	return Unique{Unique: true}, nil
}
