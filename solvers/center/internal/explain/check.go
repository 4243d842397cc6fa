package explain

import (
	"math"
	"math/big"
	"slices"

	"saddle/solvers/center/internal/proof"
	"saddle/solvers/center/internal/solver"
	"saddle/solvers/internal/answer"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

func criterion(p Problem) message.Message {
	switch {
	case p.candidates != nil:
		return message.New("center.criterion.candidates")
	case p.metric == squared && p.isTotal:
		return message.New("center.criterion.gravity")
	case p.metric == straight && p.isTotal:
		return message.New("center.criterion.weber")
	case p.metric != streets:
		return message.New("center.criterion.circle")
	case p.isTotal && p.Grid:
		return message.New("center.criterion.total.grid")
	case p.isTotal:
		return message.New("center.criterion.total.plane")
	case p.Grid:
		return message.New("center.criterion.grid")
	}
	return message.New("center.criterion.plane")
}

// isExact reports whether a value must be exact: in the contest's problem, and wherever it is a short decimal.
func (p Problem) isExact() bool {
	return p.isPlain() || p.projection == nil && p.metric == streets && (p.Grid || p.isTotal)
}

// judge judges a place by what it costs. One that is said to be an optimum rounded may cost a little more.
func judge(p Problem, s Solution, theirs Point, written []answer.Number) api.Verdict {
	price := p.pricer().Price(theirs)
	verdict := api.Accept(message.New("center.check.best", "center", p.where(theirs), "cost", p.amount(s.Cost)))
	switch {
	case p.Grid && (!theirs.X.IsInt() || !theirs.Y.IsInt()):
		verdict = api.Reject(message.New("center.check.offGrid", "center", Label(theirs)).BrokenRule())
	case p.candidates != nil:
		verdict = judgeCandidate(p, s, theirs)
	case p.exceeds(price.Cost, s.Cost) && !p.Grid && isRounded(p, s, written, price.Cost):
		verdict = api.Accept(message.New("center.check.rounded", "center", p.where(s.Center)))
	case p.exceeds(price.Cost, s.Cost):
		verdict = api.Suboptimal(p.blame(p, s, theirs, price))
	case !p.isTotal && !p.IsWeighted() && p.metric != squared:
		verdict = api.Accept(message.New("center.check.optimal", "radius", p.amount(s.Cost), "center", p.where(theirs)))
	}
	d := newDrawing(p, s)
	verdict.Points = [][2]float64{d.place(theirs)}
	if price.Farthest >= 0 {
		verdict.Points = append(verdict.Points, d.point(price.Farthest))
	}
	return verdict
}

// judgeCandidate judges a place that must be a candidate.
func judgeCandidate(p Problem, s Solution, theirs Point) api.Verdict {
	quotes := s.ranking.quotes
	k := slices.IndexFunc(quotes, func(quote proof.Solution) bool { return solver.Distance(quote.Center, theirs).Sign() == 0 })
	switch {
	case k < 0:
		return api.Reject(message.New("center.check.noCandidate", "center", p.where(theirs)).BrokenRule())
	case p.exceeds(quotes[k].Cost, s.Cost):
		cost, best := p.apart(quotes[k].Cost, s.Cost)
		return api.Suboptimal(message.New("center.check.cost", "cost", cost, "best", best, "center", p.centerOf(s).Name).
			InPractice(message.New("practice.wrong.total", "total", cost)))
	}
	return api.Accept(message.New("center.check.candidate", "name", p.candidates.name(k), "cost", p.amount(s.Cost)))
}

// isRounded reports whether a place is an optimum to the finest decimal that it is written in, and whether those digits
// are enough not to double the distances. Whole numbers may add only a hundredth, and none along streets.
//
// The optima are a parallelogram whose sides run along the axes or the diagonals. So it meets the square of the places
// that round to this one if their shadows overlap in each of those four directions.
func isRounded(p Problem, s Solution, written []answer.Number, cost *big.Rat) bool {
	finest := slices.MaxFunc(written, func(a, b answer.Number) int { return a.Decimals - b.Decimals })
	allowed := exact.Int(2)
	if finest.Decimals < 1 {
		allowed = big.NewRat(101, 100)
	}
	isTooCoarse := p.length(cost, 17).Cmp(exact.Mul(p.length(s.Cost, 17), allowed)) > 0 && (p.projection == nil || finest.Decimals < 5)
	if isTooCoarse || finest.Decimals < 1 && (p.metric == streets || len(written) < 2 || !written[0].X.IsInt() || !written[1].X.IsInt()) {
		return false
	}
	// Five decimals may also be cut off.
	reach := slices.MaxFunc([]*big.Rat{exact.Quo(finest.Step(), exact.Int(2)), big.NewRat(1, 100_000)}, exact.Cmp)
	corners := p.optima(s).Corners
	for _, along := range [][2]int{{1, 0}, {0, 1}, {1, 1}, {1, -1}} {
		offsets := lists.Map(lists.Range(len(corners)), func(k int) *big.Rat {
			corner := p.written(corners[k])
			dx, dy := exact.Sub(corner.X, written[0].X), exact.Sub(corner.Y, written[1].X)
			if p.projection != nil {
				dx = exact.Sub(dx, exact.Int(360*int(math.Round(exact.Float(dx)/360))))
			}
			return exact.Add(exact.Mul(dx, exact.Int(along[0])), exact.Mul(dy, exact.Int(along[1])))
		})
		width := exact.Mul(reach, exact.Int(along[0]+along[1]*along[1]))
		if slices.MinFunc(offsets, exact.Cmp).Cmp(width) > 0 || slices.MaxFunc(offsets, exact.Cmp).Cmp(exact.Neg(width)) < 0 {
			return false
		}
	}
	return true
}

// checkOnGround judges a longitude and a latitude. A wrong one's reason starts with how it was read.
func checkOnGround(p Problem, s Solution, written []answer.Number) api.Verdict {
	degrees := floats(Point{X: written[0].X, Y: written[1].X})
	verdict := api.Reject(message.New("center.check.offMap", "center", p.where(s.Center)))
	if theirs, ok := p.projection.place(degrees); ok {
		verdict = judge(p, s, theirs, written)
	}
	if verdict.Verdict != api.Accepted {
		verdict.Reason = message.New("center.check.readAs", "place", compass(degrees), "parts", []message.Message{verdict.Reason}).BrokenRule()
	}
	return verdict
}
