package answer

import (
	"math/big"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/message"
)

// negations turn a statement round, so they are never passed over as part of a label.
var negations = []string{"no", "not", "never", "isn't", "isn’t", "не", "нет", "ни"}

// Saying returns the form of a claim that is made in words alone, such as "no saddle point".
func Saying(name message.Message, check func() api.Verdict, sayings ...string) Form {
	return Form{Sayings: sayings, Read: func(c Cursor, _ Label) {
		next, _ := c.gap()
		if end, said := next.phraseHere(c, sayings); said != "" {
			end.pastLastWords().Claim(Claim{Name: name, Check: check})
		}
	}}
}

// Denial returns the form of the answer that there is no plan, given whether there is one and why.
func Denial(isFeasible bool, why message.Message, as ...string) Form {
	verdict := api.Accept(why)
	if isFeasible {
		verdict = api.Reject(why)
	}
	form := Saying(message.New("claim.infeasible"), func() api.Verdict { return verdict },
		api.Infeasible, "there is no full plan", "no solution", "полного плана нет", "нет решения", "решения нет")
	form.As = as
	return form
}

// RestIsZero returns the form of "all the others are 0", which a plan implies anyway.
func RestIsZero() Form {
	return Value{Name: message.New("claim.rest"), Labels: []string{"rest", "other", "others", "otherwise", "остальные", "прочие"}, Right: new(big.Rat)}.Form()
}
