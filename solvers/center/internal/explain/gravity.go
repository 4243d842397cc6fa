package explain

import (
	"saddle/solvers/center/internal/proof/gravity"
	"saddle/solvers/center/internal/solver"
	"saddle/solvers/internal/message"
)

// gravityVariant makes the total weighted squared distance least.
var gravityVariant = variant{
	newCase: solver.NewGravity, verify: gravity.Verify, verifyByScan: gravity.VerifyByScan, verifyPrice: gravity.VerifyPrice,
	metric: squared, isTotal: true, why: whyGravity, blame: blameCost, draw: drawPulls, steps: gravitySteps,
}

func whyGravity(p Problem, s Solution) []message.Message {
	return []message.Message{message.New("center.why.gravity", "center", p.where(s.Center), "total", p.amount(s.Cost))}
}
