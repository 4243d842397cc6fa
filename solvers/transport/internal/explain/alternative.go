package explain

import (
	"cmp"
	"slices"

	"saddle/solvers/internal/api"
	"saddle/solvers/transport/internal/proof"
)

// alternative solves a survey for the other objective, and returns what that would give if it differs.
func alternative(p Problem, s Solution, _ api.Request, _ api.Progress) (any, error) {
	const mostCases = 200 // each threshold would take about as many
	if !p.source.Survey || len(s.Cases) > mostCases || s.Bound != nil {
		return Alternative{}, nil
	}
	p.terms.Objective = map[bool]string{true: "total", false: "worst"}[p.terms.Objective == "worst"]
	other, err := solveVerified(p)
	if isProved := err == nil && other.Bound == nil; !isProved || other.Total.Cmp(s.Total) == 0 {
		return Alternative{}, nil
	}
	worst := slices.MaxFunc(other.Flows, func(a, b proof.Flow) int { return p.byCost(a.Route, b.Route) })
	a := Alternative{Objective: p.terms.Objective, Total: p.brief(other.Total), Worst: cmp.Or(p.word(worst.Route), p.brief(p.whole.Number(worst.Route)))}
	if p.source.Ranked {
		a.Ranks = ranksOf(p, other)
	}
	return a, nil
}
