package solver

import (
	"math/big"

	"saddle/solvers/game/internal/solver/dixon"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/fast"
	"saddle/solvers/internal/lists"
)

// A player picks a mix y and a bound v on the loss, and is bound by one constraint for each row and column of the table:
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
	x.system = dixon.Factor(len(x.cols)+1, x.equation, tries)
	if x.system == nil {
		return nil
	}
	return x
}

// equation writes the coefficients of y[cols] and then of v, in a row's constraint or, last, in Σy. It is a [dixon.Equation].
func (x *vertex) equation(r int, words []int64) (long []*big.Int, scale *big.Int) {
	k, scale := len(x.cols), exact.Pow10(0)
	if r == k {
		for c := range k {
			words[c] = 1
		}
		words[k] = 0
		return nil, scale
	}
	first, num := x.rows[r]*x.rowStride, new(big.Int)
	if x.cells.HasOnlyWords() {
		fits := true
		for c, j := range x.cols {
			words[c] = int64(-x.sign) * x.cells.Cell(first+j*x.colStride).Word
			fits = fits && -dixon.MaxWord <= words[c] && words[c] <= dixon.MaxWord
		}
		words[k] = 1
		if fits {
			return nil, scale
		}
	}
	for _, j := range x.cols {
		if den := x.cells.Ratio(num, first+j*x.colStride); den != scale && den.BitLen() > 1 {
			scale = exact.LCM(scale, den)
		}
	}
	factor := new(big.Int).Mul(scale, big.NewInt(int64(-x.sign)))
	for _, j := range x.cols {
		long = append(long, x.cells.Times(new(big.Int), first+j*x.colStride, factor))
	}
	return append(long, new(big.Int).Set(scale)), scale
}

// point returns the point at which Σy is the total and each active constraint has its given slack, 0 by default.
// The hint, if there is one, is the denominator of another point of the basis.
func (x *vertex) point(total int64, slacks map[int]int64, hint *big.Int, progress func(float64)) *point {
	k, zero := len(x.cols), new(big.Int)
	p := &point{Player: x.Player, weights: make([]*big.Int, x.n)}
	for j := range p.weights {
		p.weights[j] = zero
		if len(slacks) > 0 && slacks[x.firstCol+j] != 0 {
			p.weights[j], total = big.NewInt(slacks[x.firstCol+j]), total-slacks[x.firstCol+j]
		}
	}
	rhs := exact.Zeros(k)
	if len(slacks) > 0 {
		fixed := fast.NewWeights(x.cells, p.weights)
		for r, i := range x.rows {
			rhs[r] = exact.Add(new(big.Rat).SetFrac(x.loss(i, fixed)), exact.Int(slacks[x.firstRow+i]))
		}
	}
	nums, den := x.system.Solve(append(rhs, exact.Int(total)), hint, progress)
	for _, weight := range p.weights {
		weight.Mul(weight, den)
	}
	for c, j := range x.cols {
		p.weights[j] = nums[c]
	}
	p.value, p.den = nums[k], den
	p.prepare()
	return p
}
