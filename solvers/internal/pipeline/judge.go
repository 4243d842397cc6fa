package pipeline

import (
	"maps"
	"math/big"
	"slices"
	"strings"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input"
	"saddle/solvers/internal/message"
)

// judge returns the verdict on a request's answer, in its form. It never accepts another form, as a contest's judge
// would not, but it offers one that the answer looks like.
func (line Pipeline[P, S]) judge(p P, s S, req api.Request, own api.Response) *api.Verdict {
	answer := *req.Answer
	if why := tooBulky(answer, req.Input, own); why != nil {
		return new(api.Unreadable(why.InEnglish()))
	}
	verdict := line.Checks[req.As](p, s, answer)
	if verdict.Verdict != api.Malformed {
		verdict.Criterion = new(line.Criterion(p).InEnglish())
	} else if other := line.formOf(p, s, answer); other != "" {
		verdict.Reason = message.New("answer.otherForm", "parts", []message.Message{verdict.Reason}).Or("as", other)
	}
	verdict.Reason = verdict.Reason.InEnglish()
	return &verdict
}

// formOf returns a form in which an answer is right, or else one in which it breaks no rule, or "".
func (line Pipeline[P, S]) formOf(p P, s S, answer string) (feasible string) {
	for _, form := range slices.Insert(slices.Sorted(maps.Keys(line.Checks)), 0, line.DefaultCheck) {
		switch verdict := line.Checks[form](p, s, answer); {
		case verdict.Verdict == api.Accepted:
			return form
		case feasible == "" && api.IsSuboptimal(verdict):
			feasible = form
		}
	}
	return feasible
}

// CheckValue judges an answer that is the optimal value alone. It may be off by the tolerance.
func CheckValue(answer string, best, tolerance *big.Rat) api.Verdict {
	numbers, unreadable := input.Answer(answer, 1)
	if unreadable != nil {
		return api.Unreadable(*unreadable)
	}
	if exact.Abs(exact.Sub(numbers[0], best)).Cmp(tolerance) <= 0 {
		return api.Accept(message.New("answer.value.optimal", "value", best))
	}
	said, value := exact.Apart(numbers[0], best)
	return api.Suboptimal(message.New("answer.value.off", "said", said, "value", value))
}

// OrInfeasible judges the answer "infeasible", and any answer to a problem for which that is right.
// It leaves the rest to another judge.
func OrInfeasible[P, S any](
	feasibility func(P, S) (feasible bool, why message.Message),
	check func(P, S, string) api.Verdict,
) func(P, S, string) api.Verdict {
	return func(p P, s S, answer string) api.Verdict {
		feasible, why := feasibility(p, s)
		said := strings.TrimSpace(answer)
		denied := strings.EqualFold(said, api.Infeasible)
		switch {
		case denied && !feasible:
			return api.Accept(why)
		case denied, !feasible && said != "":
			return api.Reject(why)
		}
		return check(p, s, answer)
	}
}
