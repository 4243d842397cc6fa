package solver

import (
	"math/big"

	"saddle/solvers/game/internal/solver/dixon"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/fast"
	"saddle/solvers/internal/lists"
)

// A player picks a mix y and a bound v on the loss, and is bound by one constraint for each line of the table:
//
//	y[j] ≥ 0          for each own strategy j, and
//	v − loss[i]·y ≥ 0 for each strategy i of the opponent.
//
// A vertex is where Σy = 1 and enough constraints are active, that is, have no slack. The opponent's vertex that goes
// with it has just the other constraints active, and both are optimal when neither violates any constraint.

// A vertex is one player's side of a basis, factored.
type vertex struct {
	Player
	rows, cols []int // the opponent's strategies that are held at v, and the own ones that may be played
	system     *dixon.System
}

// newVertex returns nil if the constraints do not meet in one point, as far as the given number of primes can tell.
func newVertex(v Player, active func(constraint int) bool, tries int) *vertex {
	x := &vertex{
		Player: v,
		rows:   lists.Where(v.m, func(i int) bool { return active(v.firstRow + i) }),
		cols:   lists.Where(v.n, func(j int) bool { return !active(v.firstCol + j) }),
	}
	// The unknowns are y[cols] and then v. The equations are the rows' constraints and then Σy.
	k := len(x.cols)
	x.system = dixon.Factor(k+1, func(num *big.Int, r, c int) *big.Int {
		switch {
		case r == k && c == k:
			num.SetInt64(0)
		case r == k || c == k:
			num.SetInt64(1)
		default:
			den := v.cells.Ratio(num, v.index(x.rows[r], x.cols[c]))
			if v.sign > 0 {
				num.Neg(num)
			}
			return den
		}
		return exact.Pow10(0)
	}, tries)
	if x.system == nil {
		return nil
	}
	return x
}

// A point is a mix and a value over one positive denominator. It may also be a direction.
type point struct {
	weights    []*big.Int
	value, den *big.Int
	prepared   *fast.Weights
}

// point returns the point at which Σy is the total and each active constraint has its given slack, 0 by default.
func (x *vertex) point(total int64, slacks map[int]int64, progress func(float64)) point {
	k, zero := len(x.cols), new(big.Int)
	p := point{weights: make([]*big.Int, x.n)}
	for j := range p.weights {
		p.weights[j] = zero
		if len(slacks) > 0 && slacks[x.firstCol+j] != 0 {
			p.weights[j], total = big.NewInt(slacks[x.firstCol+j]), total-slacks[x.firstCol+j]
		}
	}
	rhs, fixed := make([]*big.Rat, k, k+1), fast.NewWeights(x.cells, p.weights)
	for r, i := range x.rows {
		rhs[r] = exact.Add(new(big.Rat).SetFrac(x.loss(i, fixed)), exact.Int(slacks[x.firstRow+i]))
	}
	nums, den := x.system.Solve(append(rhs, exact.Int(total)), progress)
	for _, weight := range p.weights {
		weight.Mul(weight, den)
	}
	for c, j := range x.cols {
		p.weights[j] = nums[c]
	}
	p.value, p.den, p.prepared = nums[k], den, fast.NewWeights(x.cells, p.weights)
	return p
}

// A slack is a constraint's left side at a point, times the point's denominator.
type slack struct{ num, den *big.Int }

// slack returns a constraint's slack at a point.
func (v Player) slack(p point, constraint int) slack {
	if j := constraint - v.firstCol; 0 <= j && j < v.n {
		return slack{p.weights[j], exact.Pow10(0)}
	}
	num, den := v.loss(constraint-v.firstRow, p.prepared)
	return slack{num.Sub(new(big.Int).Mul(p.value, den), num), den}
}

func (p point) probabilities() []*big.Rat { return exact.Over(p.weights, p.den) }
