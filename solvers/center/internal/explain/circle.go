package explain

import (
	"math"
	"math/big"

	"saddle/solvers/center/internal/proof/circle"
	"saddle/solvers/center/internal/solver"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/message"
)

// circleVariant makes the greatest straight distance least, and squareVariant its square.
var (
	circleVariant = variant{
		newCase: solver.NewCircle, verify: circle.Verify, verifyByScan: circle.VerifyByScan, verifyPrice: circle.VerifyPrice,
		metric: straight, isSquare: true, why: whyCircle, blame: blameFarthest, draw: drawCircle,
	}
	squareVariant = variant{
		newCase: solver.NewCircle, verify: circle.Verify, verifyByScan: circle.VerifyByScan, verifyPrice: circle.VerifyPrice,
		metric: squared, why: whyCircle, blame: blameCost, draw: drawCircle,
	}
)

func whyCircle(p Problem, s Solution) []message.Message {
	why := []message.Message{message.New("center.why.reach.plane", "center", p.where(s.Center), "radius", p.measure(p.distance(s.Center, s.Witnesses[0])))}
	switch len(s.Witnesses) {
	case 2:
		why = append(why, message.New("center.why.diameter", "a", p.label(s.Witnesses[0]), "b", p.label(s.Witnesses[1])))
	case 3:
		why = append(why, message.New("center.why.triangle", "points", p.listed(s.Witnesses)))
	}
	return why
}

func drawCircle(d *drawing) { d.circle(d.s.Center, d.p.distance(d.s.Center, d.s.Witnesses[0])) }

func (d *drawing) circle(center Point, radius *big.Rat) {
	const sides = 240
	corners := make([]Point, sides)
	for k := range corners {
		sin, cos := math.Sincos(2 * math.Pi * float64(k) / sides)
		along := func(from *big.Rat, share float64) *big.Rat {
			return exact.Add(from, exact.Mul(radius, big.NewRat(int64(share*(1<<30)), 1<<30)))
		}
		corners[k] = Point{X: along(center.X, cos), Y: along(center.Y, sin)}
	}
	d.outline(corners...)
}

// rootText writes the root of x exactly.
func rootText(x *big.Rat) string {
	if root, isExact := solver.Root(x, 0); isExact {
		return root.RatString()
	}
	return "sqrt(" + x.RatString() + ")"
}
