package explain

import (
	"math"
	"math/big"

	"saddle/solvers/center/internal/proof/circle"
	"saddle/solvers/center/internal/solver"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/present"
)

// circleVariant makes the greatest straight distance least.
var circleVariant = variant{
	newCase: solver.NewCircle, verify: circle.Verify, verifyByScan: circle.VerifyByScan, isStraight: true,
	why: whyCircle, blame: blameFarthest, draw: drawCircle,
	steps: func(Problem, Solution) (*present.Steps, error) { return nil, nil },
}

func whyCircle(p Problem, s Solution) []message.Message {
	why := []message.Message{message.New("center.why.reach.plane", "center", p.where(s.Center), "radius", p.amount(s.Cost))}
	switch len(s.Witnesses) {
	case 2:
		why = append(why, message.New("center.why.diameter", "a", p.label(s.Witnesses[0]), "b", p.label(s.Witnesses[1])))
	case 3:
		why = append(why, message.New("center.why.triangle", "points", p.listed(s.Witnesses)))
	}
	return why
}

func drawCircle(d *drawing) {
	const sides = 240
	radius, corners := d.p.length(d.s.Cost, 17), make([]Point, sides)
	for k := range corners {
		sin, cos := math.Sincos(2 * math.Pi * float64(k) / sides)
		along := func(from *big.Rat, share float64) *big.Rat {
			return exact.Add(from, exact.Mul(radius, big.NewRat(int64(share*(1<<30)), 1<<30)))
		}
		corners[k] = Point{X: along(d.s.Center.X, cos), Y: along(d.s.Center.Y, sin)}
	}
	d.outline(corners...)
}

// squareRoot returns the root of x, and whether it is exact. If not, it is right to more than the given digits.
func squareRoot(x *big.Rat, digits int) (root *big.Rat, isExact bool) {
	// The root of p/q is that of p·q, over q.
	square := new(big.Int).Mul(x.Num(), x.Denom())
	z := new(big.Int).Sqrt(square)
	if new(big.Int).Mul(z, z).Cmp(square) == 0 {
		return new(big.Rat).SetFrac(z, x.Denom()), true
	}
	// A last bit of 1 keeps the root from looking like a short decimal.
	bits := uint(4*digits + 4)
	z.Sqrt(square.Lsh(square, 2*bits)).SetBit(z, 0, 1)
	return new(big.Rat).SetFrac(z, new(big.Int).Lsh(x.Denom(), bits)), false
}

// rootText writes the root of x exactly.
func rootText(x *big.Rat) string {
	if root, isExact := squareRoot(x, 0); isExact {
		return root.RatString()
	}
	return "sqrt(" + x.RatString() + ")"
}
