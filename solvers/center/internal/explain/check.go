package explain

import (
	"math/big"
	"slices"

	"saddle/solvers/center/internal/solver"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/pipeline"
)

func criterion(p Problem) message.Message {
	if p.grid {
		return message.New("center.criterion.grid")
	}
	return message.New("center.criterion.plane")
}

// checkRadius judges the optimal radius alone.
func checkRadius(_ Problem, s Solution, answer string) api.Verdict {
	return pipeline.CheckValue(answer, s.Radius, new(big.Rat))
}

// check judges a centre. The point farthest from anywhere is one of the four extreme ones.
func check(p Problem, s Solution, answer string) api.Verdict {
	numbers, unreadable := input.Answer(answer, 2)
	if unreadable != nil {
		return api.Unreadable(*unreadable)
	}
	theirs, ends := Point{X: numbers[0], Y: numbers[1]}, solver.NewBox(p.points).Ends
	farthest := slices.MaxFunc(slices.Concat(ends[0][:], ends[1][:]), func(a, b int) int {
		return solver.Distance(p.point(a), theirs).Cmp(solver.Distance(p.point(b), theirs))
	})
	distance := solver.Distance(p.point(farthest), theirs)
	verdict := api.Accept(message.New("center.check.optimal", "radius", s.Radius, "center", Label(theirs)))
	switch {
	case p.grid && (!theirs.X.IsInt() || !theirs.Y.IsInt()):
		verdict = api.Reject(message.New("center.check.offGrid", "center", Label(theirs)))
	case distance.Cmp(s.Radius) > 0:
		far, radius := exact.Apart(distance, s.Radius)
		verdict = api.Suboptimal(message.New("center.check.far", "point", p.label(farthest), "distance", far, "center", Label(s.Center), "radius", radius))
	}
	origin := originOf(s)
	verdict.Points = [][2]float64{offset(theirs, origin), offset(p.point(farthest), origin)}
	return verdict
}
