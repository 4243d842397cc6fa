package explain

import (
	"saddle/solvers/internal/contest"
	"saddle/solvers/internal/limit"
)

// Our copy of the statement gives no bound on the coordinates, so these two are our own choice.
const (
	maxGenerated = 1_000_000_000
	maxAccepted  = 1_000_000_000_000_000_000
)

// format is the input of Cockroaches.
var format = contest.Format{
	MinSize: 1, MaxSize: 10_000, Width: 2, Largest: limit.Points,
	Range:    func(_, _ int) (lo, hi int64) { return -maxAccepted, maxAccepted },
	Families: families,
}

// writeContest writes the centre.
func writeContest(p Problem, s Solution) string {
	center := p.centerOf(s)
	return center.X + " " + center.Y + "\n"
}
