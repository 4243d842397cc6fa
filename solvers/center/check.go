package center

import (
	"slices"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/read"
	"saddle/solvers/internal/wire"
)

// check judges a centre. The point farthest from anywhere is one of the four extreme ones.
func check(p Problem, s Solution, answer string) wire.Verdict {
	numbers, unreadable := read.Answer(answer, 2)
	if unreadable != nil {
		return wire.Garbled(*unreadable)
	}
	theirs, ends := Point{numbers[0], numbers[1]}, extremes(p)
	farthest := slices.MaxFunc(slices.Concat(ends[0][:], ends[1][:]), func(a, b int) int {
		return p.point(a).distance(theirs).Cmp(p.point(b).distance(theirs))
	})
	distance := p.point(farthest).distance(theirs)
	verdict := wire.Accept(wire.Say("center.check.optimal", "radius", s.Radius, "center", theirs))
	switch {
	case p.grid && (!theirs.X.IsInt() || !theirs.Y.IsInt()):
		verdict = wire.Reject(wire.Say("center.check.offGrid", "center", theirs))
	case distance.Cmp(s.Radius) > 0:
		far, radius := exact.Apart(distance, s.Radius)
		verdict = wire.Reject(wire.Say("center.check.far", "point", p.label(farthest), "distance", far, "center", s.Center, "radius", radius))
	}
	origin := originOf(s)
	verdict.Points = [][2]float64{theirs.from(origin), p.point(farthest).from(origin)}
	return verdict
}
