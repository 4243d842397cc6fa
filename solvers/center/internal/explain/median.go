package explain

import (
	"math/big"
	"slices"

	"saddle/solvers/center/internal/ground"
	"saddle/solvers/center/internal/proof/median"
	"saddle/solvers/center/internal/solver"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/message"
)

// medianVariant makes the total weighted distance along streets least.
var medianVariant = variant{
	newCase: solver.NewMedian, verify: median.Verify, verifyByScan: median.VerifyByScan, verifyPrice: median.VerifyPrice, isTotal: true,
	why: whyMedian, blame: blameHeavySide, draw: drawMedians, steps: medianSteps,
}

var axisNames = [2]string{"x", "y"}

func along(axis int, a Point) *big.Rat { return [2]*big.Rat{a.X, a.Y}[axis] }

// weightsAround returns the weight below, at and above a place on an axis, and which side has more than half, or 1.
func (p Problem) weightsAround(axis int, a Point) (weights [3]*big.Rat, heavy int) {
	weights = p.pricer().(solver.Median).SplitAt(axis, along(axis, a)).Weights
	for _, side := range []int{0, 2} {
		if weights[side].Cmp(exact.Add(weights[1], weights[2-side])) > 0 {
			return weights, side
		}
	}
	return weights, 1
}

func whyMedian(p Problem, s Solution) []message.Message {
	why := []message.Message{message.New("center.why.total", "center", p.where(s.Center), "total", p.amount(s.Cost))}
	if p.IsWeighted() {
		why[0] = message.New("center.why.total.weighted", "center", p.where(s.Center), "total", p.amount(s.Cost))
	}
	across, heavyAcross := p.weightsAround(0, s.Center)
	up, heavyUp := p.weightsAround(1, s.Center)
	why = append(why, message.New("center.why.sides", "all", exact.Sum(across[:]),
		"left", across[0], "right", across[2], "below", up[0], "above", up[2]))
	if heavyAcross == 1 && heavyUp == 1 {
		why = append(why, message.New("center.why.halves"))
	} else {
		why = append(why, message.New("center.why.nextCell"))
	}
	if corners := p.optima(s).Corners; solver.Distance(corners[0], corners[2]).Sign() > 0 {
		from, to := p.where(corners[0]), p.where(corners[2])
		if corners[0].X.Cmp(corners[2].X) == 0 || corners[0].Y.Cmp(corners[2].Y) == 0 {
			return append(why, message.New("center.why.segment", "from", from, "to", to))
		}
		why = append(why, message.New("center.why.rectangle", "from", from, "to", to))
	}
	return why
}

func blameHeavySide(p Problem, s Solution, theirs Point, price solver.Price) message.Message {
	total, best := p.apart(price.Cost, s.Cost)
	m := p.pricer().(solver.Median)
	// The place is worse along some axis, and there more than half the weight is on one side.
	axis := slices.IndexFunc([]int{0, 1}, func(axis int) bool {
		return m.SplitAt(axis, along(axis, theirs)).Total.Cmp(m.SplitAt(axis, along(axis, s.Center)).Total) > 0
	})
	weights, heavy := p.weightsAround(axis, theirs)
	return message.New("center.check.total", "total", total, "best", best, "center", p.where(s.Center),
		"weight", weights[heavy], "all", exact.Sum(weights[:]), "arrow", [2][3]string{{"←", "", "→"}, {"↓", "", "↑"}}[axis][heavy]).
		InPractice(message.New("practice.wrong.total", "total", total))
}

// drawMedians notes the weight on either side of the two lines through the centre.
func drawMedians(d *drawing) {
	d.Sides = new([2][2]string)
	for axis := range d.Sides {
		weights, _ := d.p.weightsAround(axis, d.s.Center)
		d.Sides[axis] = [2]string{exact.Short(weights[0]), exact.Short(weights[2])}
	}
	if d.p.projection == nil {
		return
	}
	// In degrees the lines bend. They run well past the farthest point.
	reach, x, y := exact.Int(1000+int(2500*ground.Kilometres(d.p.projection.level))), d.s.Center.X, d.s.Center.Y
	d.Medians = [][][2]float64{
		d.line(Point{X: x, Y: exact.Sub(y, reach)}, Point{X: x, Y: exact.Add(y, reach)}),
		d.line(Point{X: exact.Sub(x, reach), Y: y}, Point{X: exact.Add(x, reach), Y: y}),
	}
}
