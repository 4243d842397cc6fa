package explain

import (
	"saddle/solvers/internal/contest"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/present"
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
func writeContest(_ Problem, s Solution) string {
	return exact.String(s.Center.X) + " " + exact.String(s.Center.Y) + "\n"
}

// sheet gives the centre and the radius.
func sheet(p Problem, s Solution) present.Sheet {
	rows := [][]any{{"x", "y", message.New("sheet.radius")}, {s.Center.X, s.Center.Y, s.Radius}}
	return present.Sheet{Rows: rows, DecimalComma: p.source.DecimalComma}
}
