// Package diamond verifies the centre whose greatest weighted Manhattan distance is least.
package diamond

import (
	"errors"
	"math/big"
	"slices"

	"saddle/solvers/center/internal/proof"
	"saddle/solvers/center/internal/proof/reach"
)

// Verify reports why s is not optimal for p, or nil if it is.
//
// Every point must be within its reach of the centre, which is the radius over its weight. A centre with a smaller
// radius would have its x + y strictly within the reach of every witness's, and so would its x − y. That leaves two
// open intervals; if one is empty, or on the grid they hold no two integers of equal parity, there is no such centre.
//
// It takes O(n) time.
func Verify(p proof.Problem, s proof.Solution) error { return verify(p, s, reach.EveryPoint) }

// VerifyByScan gives the verdict of Verify, but spares math/big the points that are surely within reach.
func VerifyByScan(p proof.Problem, s proof.Solution) error { return verify(p, s, doubtfulPoints) }

func verify(p proof.Problem, s proof.Solution, points reach.Selection) error {
	if p.Grid && (!s.Center.X.IsInt() || !s.Center.Y.IsInt()) {
		return errors.New("the centre is not a grid cell")
	}
	if err := reach.Verify(p, s, 1, points); err != nil {
		return err
	}
	if slices.ContainsFunc(s.Witnesses, func(k int) bool { return p.Weight(k).Sign() <= 0 }) {
		return errors.New("a witness has no weight")
	}
	uFrom, uTo := nearerThan(p, s, (*big.Rat).Add)
	vFrom, vTo := nearerThan(p, s, (*big.Rat).Sub)
	room := uFrom.Cmp(uTo) < 0 && vFrom.Cmp(vTo) < 0
	if p.Grid {
		room = parities(uFrom, uTo)&parities(vFrom, vTo) != 0
	}
	if room {
		return errors.New("the witnesses allow a smaller radius")
	}
	return nil
}

// nearerThan returns the open interval that is within the reach of every witness, along one diagonal.
func nearerThan(p proof.Problem, s proof.Solution, diagonal func(z, x, y *big.Rat) *big.Rat) (from, to *big.Rat) {
	var starts, ends []*big.Rat
	for _, k := range s.Witnesses {
		at, reach := diagonal(new(big.Rat), p.Point(k).X, p.Point(k).Y), new(big.Rat).Quo(s.Cost, p.Weight(k))
		starts, ends = append(starts, new(big.Rat).Sub(at, reach)), append(ends, new(big.Rat).Add(at, reach))
	}
	return slices.MaxFunc(starts, (*big.Rat).Cmp), slices.MinFunc(ends, (*big.Rat).Cmp)
}

// parities has bit 0 set if an open interval holds an even integer, and bit 1 if it holds an odd one.
func parities(from, to *big.Rat) (bits uint) {
	n := new(big.Int).Div(from.Num(), from.Denom())
	for range 2 {
		n.Add(n, big.NewInt(1))
		if new(big.Rat).SetInt(n).Cmp(to) < 0 {
			bits |= 1 << n.Bit(0)
		}
	}
	return bits
}

// VerifyPrice reports why s.Cost is not what s.Center costs, or nil if it is.
func VerifyPrice(p proof.Problem, s proof.Solution) error {
	return reach.VerifyFarthest(p, s, 1, s.Cost)
}
