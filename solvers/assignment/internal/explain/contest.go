package explain

import (
	"math/big"
	"strconv"
	"strings"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/contest"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/lists"
)

const maxDebt = 1_000_000

// format is the input of Credit Operations 2 (Timus 1449).
var format = contest.Format{
	MinSize: 2, MaxSize: 100, Largest: 4000,
	Range:    func(_, _ int) (lo, hi int64) { return 0, maxDebt },
	Families: families,
}

// writeContest writes the row potentials on one line and the column potentials on the next.
func writeContest(_ Problem, s Solution) string {
	if s.Violator != nil {
		return api.Infeasible + "\n"
	}
	line := func(potentials []*big.Rat) string {
		return strings.Join(exact.Strings(potentials, exact.String), " ") + "\n"
	}
	return line(s.Row) + line(s.Col)
}

// writeLibraryChecker writes the total, and then each row's column counted from 0, or -1.
func writeLibraryChecker(_ Problem, s Solution) string {
	if s.Violator != nil {
		return api.Infeasible + "\n"
	}
	return exact.String(s.Total) + "\n" + strings.Join(lists.Map(s.Match, strconv.Itoa), " ") + "\n"
}
