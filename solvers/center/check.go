package center

import (
	"slices"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input"
	"saddle/solvers/internal/message"
)

// check judges a centre. The point farthest from anywhere is one of the four extreme ones.
func check(p Problem, s Solution, answer string) api.Verdict {
	numbers, unreadable := input.Answer(answer, 2)
	if unreadable != nil {
		return api.Unreadable(*unreadable)
	}
	theirs, ends := Point{numbers[0], numbers[1]}, extremes(p)
	farthest := slices.MaxFunc(slices.Concat(ends[0][:], ends[1][:]), func(a, b int) int {
		return p.point(a).distance(theirs).Cmp(p.point(b).distance(theirs))
	})
	distance := p.point(farthest).distance(theirs)
	verdict := api.Accept(message.New("center.check.optimal", "radius", s.Radius, "center", theirs))
	switch {
	case p.grid && (!theirs.X.IsInt() || !theirs.Y.IsInt()):
		verdict = api.Reject(message.New("center.check.offGrid", "center", theirs))
	case distance.Cmp(s.Radius) > 0:
		far, radius := exact.Apart(distance, s.Radius)
		verdict = api.Reject(message.New("center.check.far", "point", p.label(farthest), "distance", far, "center", s.Center, "radius", radius))
	}
	origin := originOf(s)
	verdict.Points = [][2]float64{theirs.from(origin), p.point(farthest).from(origin)}
	return verdict
}
