// Package circle verifies the smallest circle around some points.
package circle

import (
	"errors"
	"math/big"

	"saddle/solvers/center/internal/proof"
	"saddle/solvers/center/internal/proof/reach"
)

// Verify reports why s is not optimal for p, or nil if it is. The cost is the square of the radius.
//
// Every point must be in the circle. If up to three on it have the centre in their convex hull,
// then a move in any direction takes the centre farther from one of them.
//
// It takes O(n) time.
func Verify(p proof.Problem, s proof.Solution) error { return verify(p, s, reach.EveryPoint) }

// VerifyByScan gives the verdict of Verify, but spares math/big the points that are surely in the circle.
func VerifyByScan(p proof.Problem, s proof.Solution) error { return verify(p, s, reach.DoubtfulPoints) }

// VerifyPrice reports why s.Cost is not what s.Center costs, or nil if it is.
func VerifyPrice(p proof.Problem, s proof.Solution) error {
	return reach.VerifyFarthest(p, s, 2, s.Cost)
}

func verify(p proof.Problem, s proof.Solution, points reach.Selection) error {
	if p.Grid || p.Weights.Rows > 0 {
		return errors.New("a circle takes no grid and no weights")
	}
	if err := reach.Verify(p, s, 2, points); err != nil {
		return err
	}
	var spokes []proof.Point
	for _, k := range s.Witnesses {
		x, y := new(big.Rat).Sub(p.Point(k).X, s.Center.X), new(big.Rat).Sub(p.Point(k).Y, s.Center.Y)
		if new(big.Rat).Add(product(x, x), product(y, y)).Cmp(s.Cost) != 0 {
			return errors.New("a witness is not on the circle")
		}
		spokes = append(spokes, proof.Point{X: x, Y: y})
	}
	if s.Cost.Sign() > 0 && !surround(spokes) {
		return errors.New("the witnesses do not surround the centre")
	}
	return nil
}

// surround reports whether two vectors of one length are opposite, or three each turn the same way to the next.
func surround(spokes []proof.Point) bool {
	turn := func(a, b proof.Point) int { return product(a.X, b.Y).Cmp(product(a.Y, b.X)) }
	switch len(spokes) {
	case 2:
		return new(big.Rat).Add(spokes[0].X, spokes[1].X).Sign() == 0 && new(big.Rat).Add(spokes[0].Y, spokes[1].Y).Sign() == 0
	case 3:
		way := turn(spokes[0], spokes[1])
		return way != 0 && turn(spokes[1], spokes[2]) == way && turn(spokes[2], spokes[0]) == way
	}
	return false
}

func product(a, b *big.Rat) *big.Rat { return new(big.Rat).Mul(a, b) }
