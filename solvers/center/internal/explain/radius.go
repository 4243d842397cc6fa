package explain

import (
	"saddle/solvers/center/internal/proof/radius"
	"saddle/solvers/center/internal/solver"
	"saddle/solvers/internal/message"
)

// radiusVariant makes the greatest weight × straight distance least, and weightedSquareVariant that of weight × its square.
var (
	radiusVariant = variant{
		newCase: solver.NewRadius, verify: radius.Verify, verifyByScan: radius.VerifyByScan, verifyPrice: radius.VerifyPrice,
		metric: straight, isBounded: true, why: whyRadius, blame: blameFarthest, draw: drawReaches,
	}
	weightedSquareVariant = variant{
		newCase: solver.NewRadius, verify: radius.Verify, verifyByScan: radius.VerifyByScan, verifyPrice: radius.VerifyPrice,
		metric: squared, isBounded: true, why: whyRadius, blame: blameCost, draw: drawReaches,
	}
)

func whyRadius(p Problem, s Solution) []message.Message {
	return []message.Message{
		message.New("center.why.radius", "center", p.where(s.Center), "high", p.bound(s.High), "points", p.listed(s.Witnesses), "low", p.bound(s.Low)),
		message.New("center.why.digits"),
	}
}

// drawReaches draws how far each witness lets the centre go.
func drawReaches(d *drawing) {
	for _, k := range d.s.Witnesses {
		d.circle(d.p.Point(k), d.p.distance(d.s.Center, k))
	}
}
