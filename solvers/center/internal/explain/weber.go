package explain

import (
	"math/big"
	"slices"

	"saddle/solvers/center/internal/proof/weber"
	"saddle/solvers/center/internal/solver"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// weberVariant makes the total weighted straight distance least.
var weberVariant = variant{
	newCase: solver.NewWeber, verify: weber.Verify, verifyByScan: weber.VerifyByScan, verifyPrice: weber.VerifyPrice,
	metric: straight, isTotal: true, isBounded: true, why: whyWeber, blame: blameWeber, draw: drawPulls, steps: weiszfeldSteps,
}

func whyWeber(p Problem, s Solution) []message.Message {
	return []message.Message{
		message.New("center.why.pulls", "center", p.where(s.Center), "high", p.bound(s.High), "low", p.bound(s.Low)),
		message.New("center.why.digits"),
	}
}

// drawPulls notes how hard each of a few points pulls at the centre, as a share of the hardest.
func drawPulls(d *drawing) {
	if d.p.Points.Rows > limit.StepsPoints {
		return
	}
	pulls := lists.Map(lists.Range(d.p.Points.Rows), func(k int) *big.Rat {
		distance := d.p.distance(d.s.Center, k)
		if d.p.metric == squared || distance.Sign() == 0 {
			return exact.Mul(d.p.Weight(k), distance)
		}
		return d.p.Weight(k)
	})
	if hardest := slices.MaxFunc(pulls, exact.Cmp); hardest.Sign() > 0 {
		d.Pulls = lists.Map(lists.Range(len(pulls)), func(k int) float64 { return exact.Float(exact.Quo(pulls[k], hardest)) })
	}
}

// blameWeber tells whoever gave the centre of gravity that it answers another question.
func blameWeber(p Problem, s Solution, theirs Point, price solver.Price) message.Message {
	gravity := solver.NewGravity(p.Problem).Solve().Center
	if exact.Mul(solver.Distance(theirs, gravity), exact.Int(10)).Cmp(solver.Distance(theirs, s.Center)) > 0 {
		return blameCost(p, s, theirs, price)
	}
	cost, best := p.apart(price.Cost, s.Cost)
	return message.New("center.check.gravity", "cost", cost, "best", best, "center", p.where(s.Center)).
		InPractice(message.New("practice.wrong.total", "total", cost))
}

// blameCost says no more than what a place costs.
func blameCost(p Problem, s Solution, _ Point, price solver.Price) message.Message {
	cost, best := p.apart(price.Cost, s.Cost)
	return message.New("center.check.cost", "cost", cost, "best", best, "center", p.where(s.Center)).
		InPractice(message.New("practice.wrong.total", "total", cost))
}
