// Package reach verifies that no point costs more than some amount from a centre.
package reach

import (
	"errors"
	"fmt"
	"iter"
	"math/big"
	"slices"

	"saddle/solvers/center/internal/proof"
	"saddle/solvers/internal/proofkit"
)

// A Power is 1 for the distance along streets, |Δx| + |Δy|, or 2 for the square of the straight one, Δx² + Δy².
type Power int

// A Selection yields the index of each point whose distance is to be compared with the cost.
type Selection func(proof.Problem, proof.Solution, Power) iter.Seq[int]

// EveryPoint is the plain Selection.
func EveryPoint(p proof.Problem, _ proof.Solution, _ Power) iter.Seq[int] {
	return func(yield func(int) bool) {
		for k := 0; k < p.Points.Rows && yield(k); {
			k++
		}
	}
}

// Verify checks that weight·distance ≤ cost for the selected points, and that the witnesses are points.
// It multiplies through by the denominators, where a big.Rat would reduce every step.
func Verify(p proof.Problem, s proof.Solution, power Power, points Selection) error {
	if len(s.Witnesses) == 0 || slices.Min(s.Witnesses) < 0 || slices.Max(s.Witnesses) >= p.Points.Rows {
		return errors.New("the witnesses are not points of the input")
	}
	center, common := proofkit.CommonDenominator([]*big.Rat{s.Center.X, s.Center.Y})
	var x, xDen, y, yDen, dx, dy, den, a, b big.Int
	weight, weightDen, times := big.NewInt(1), big.NewInt(1), proofkit.Times
	for k := range points(p, s, power) {
		p.Points.Read(&x, &xDen, 2*k)
		p.Points.Read(&y, &yDen, 2*k+1)
		if p.Weights.Rows > 0 {
			p.Weights.Read(weight, weightDen, k)
		}
		if p.SquaresWeights {
			weight.Mul(weight, weight)
			weightDen.Mul(weightDen, weightDen)
		}
		dx.Abs(times(&dx, dx.Sub(times(&a, &x, common), times(&b, center[0], &xDen)), &yDen))
		dy.Abs(times(&dy, dy.Sub(times(&a, &y, common), times(&b, center[1], &yDen)), &xDen))
		den.Set(times(&b, times(&a, common, &xDen), &yDen)) // of both
		if power == 2 {
			dx.Set(a.Mul(&dx, &dx))
			dy.Set(a.Mul(&dy, &dy))
			den.Set(a.Mul(&den, &den))
		}
		cost := times(&x, a.Mul(dx.Add(&dx, &dy), weight), s.Cost.Denom())
		if cost.Cmp(times(&y, times(&b, s.Cost.Num(), &den), weightDen)) > 0 {
			return fmt.Errorf("point %d is beyond the radius", k+1)
		}
	}
	return nil
}

// VerifyFarthest checks that no point costs more than s.Cost from s.Center, and that the first witness costs at least some amount.
func VerifyFarthest(p proof.Problem, s proof.Solution, power Power, least *big.Rat) error {
	if err := Verify(p, s, power, DoubtfulPoints); err != nil {
		return err
	}
	k, cost := s.Witnesses[0], new(big.Rat)
	for _, way := range []*big.Rat{new(big.Rat).Sub(p.Point(k).X, s.Center.X), new(big.Rat).Sub(p.Point(k).Y, s.Center.Y)} {
		if power == 2 {
			way.Mul(way, way)
		}
		cost.Add(cost, way.Abs(way))
	}
	if cost.Mul(cost, p.Factor(k)).Cmp(least) < 0 {
		return errors.New("the witness is not that far")
	}
	return nil
}
