// Package radius verifies the centre whose greatest weighted straight distance is least, between two bounds.
package radius

import (
	"errors"
	"math/big"

	"saddle/solvers/center/internal/proof"
	"saddle/solvers/center/internal/proof/reach"
)

// Verify reports why s is not optimal for p, or nil if it is.
//
// Each point costs a factor f times its squared distance d², or with SquaresWeights the root of that. None may cost more
// than the upper bound. Give the witnesses masses m. If a place has every f·d² ≤ t, then Σ m·d² ≤ t·Σ m/f. And Σ m·d²
// is least at the centre of mass, so that bounds t from below.
//
// It takes O(n) time.
func Verify(p proof.Problem, s proof.Solution) error { return verify(p, s, reach.EveryPoint) }

// VerifyByScan gives the verdict of Verify, but spares math/big the points that are surely within reach.
func VerifyByScan(p proof.Problem, s proof.Solution) error { return verify(p, s, reach.DoubtfulPoints) }

func verify(p proof.Problem, s proof.Solution, points reach.Selection) error {
	if err := s.VerifyBounds(); err != nil {
		return err
	}
	s.Cost = squared(p, s.High)
	if err := reach.Verify(p, s, 2, points); err != nil {
		return err
	}
	if len(s.Masses) != len(s.Witnesses) {
		return errors.New("the witnesses do not have a mass each")
	}
	// About the centre of mass, Σ m·d² is the sum over all pairs of m·m′ times their squared distance, over Σ m.
	var pairs, mass, inverse big.Rat
	for k, i := range s.Witnesses {
		if s.Masses[k].Sign() <= 0 || p.Weight(i).Sign() == 0 {
			return errors.New("a witness has no mass or no weight")
		}
		mass.Add(&mass, s.Masses[k])
		inverse.Add(&inverse, new(big.Rat).Quo(s.Masses[k], p.Factor(i)))
		for l, j := range s.Witnesses[:k] {
			x, y := new(big.Rat).Sub(p.Point(i).X, p.Point(j).X), new(big.Rat).Sub(p.Point(i).Y, p.Point(j).Y)
			x.Add(x.Mul(x, x), y.Mul(y, y))
			pairs.Add(&pairs, x.Mul(x, s.Masses[k]).Mul(x, s.Masses[l]))
		}
	}
	if pairs.Quo(&pairs, &mass).Quo(&pairs, &inverse).Cmp(squared(p, s.Low)) < 0 {
		return errors.New("the witnesses do not need the lower bound")
	}
	return nil
}

// VerifyPrice reports why the bounds of s do not hold what s.Center costs, or nil if they do.
func VerifyPrice(p proof.Problem, s proof.Solution) error {
	if err := s.VerifyBounds(); err != nil {
		return err
	}
	s.Cost = squared(p, s.High)
	return reach.VerifyFarthest(p, s, 2, squared(p, s.Low))
}

// squared returns a cost as a factor times a squared distance.
func squared(p proof.Problem, cost *big.Rat) *big.Rat {
	if p.SquaresWeights {
		return new(big.Rat).Mul(cost, cost)
	}
	return cost
}
