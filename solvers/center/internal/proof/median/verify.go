// Package median verifies the centre whose total weighted Manhattan distance is least.
package median

import (
	"errors"
	"math/big"

	"saddle/solvers/center/internal/proof"
)

// Verify reports why s is not optimal for p, or nil if it is.
//
// The total is one convex function of x plus one of y. Each is least where at most half the weight lies on
// either side. On the grid it is enough that the next whole number on the heavier side is no better.
//
// It takes O(n) time.
func Verify(p proof.Problem, s proof.Solution) error { return verify(p, s, everyPoint) }

// VerifyPrice reports why s.Cost is not what s.Center costs, or nil if it is.
func VerifyPrice(p proof.Problem, s proof.Solution) error {
	total := byScan(p, 0, s.Center.X).total(s.Center.X)
	if total.Add(total, byScan(p, 1, s.Center.Y).total(s.Center.Y)).Cmp(s.Cost) != 0 {
		return errors.New("the distances do not add up to the total")
	}
	return nil
}

// A split holds, for the points below, at and above a place on an axis, Σ weight and Σ weight·coordinate.
type split struct{ weight, moment [3]big.Rat }

// A splitter adds up all the points.
type splitter func(p proof.Problem, axis int, at *big.Rat) *split

func everyPoint(p proof.Problem, axis int, at *big.Rat) *split {
	s := new(split)
	for k := range p.Points.Rows {
		s.add(p.Points.At(k, axis), p.Weight(k), at)
	}
	return s
}

func (s *split) add(x, weight, at *big.Rat) {
	side := x.Cmp(at) + 1
	s.weight[side].Add(&s.weight[side], weight)
	s.moment[side].Add(&s.moment[side], x.Mul(x, weight))
}

// total returns Σ weight·|coordinate − at|.
func (s *split) total(at *big.Rat) *big.Rat {
	total := new(big.Rat).Sub(&s.weight[0], &s.weight[2])
	return total.Mul(total, at).Add(total, &s.moment[2]).Sub(total, &s.moment[0])
}

func verify(p proof.Problem, s proof.Solution, splitAt splitter) error {
	total := new(big.Rat)
	for axis, at := range []*big.Rat{s.Center.X, s.Center.Y} {
		if p.Grid && !at.IsInt() {
			return errors.New("the centre is not a grid cell")
		}
		here := splitAt(p, axis, at)
		for _, side := range []int{0, 2} {
			if here.weight[side].Cmp(new(big.Rat).Add(&here.weight[1], &here.weight[2-side])) <= 0 {
				continue
			}
			next := new(big.Rat).Add(at, big.NewRat(int64(side-1), 1))
			if !p.Grid || splitAt(p, axis, next).total(next).Cmp(here.total(at)) < 0 {
				return errors.New("more than half the weight lies on one side")
			}
		}
		total.Add(total, here.total(at))
	}
	if total.Cmp(s.Cost) != 0 {
		return errors.New("the distances do not add up to the total")
	}
	return nil
}
