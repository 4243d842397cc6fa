package exercise

import (
	"errors"
	"math/big"
	"slices"

	"saddle/internal/option"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/message"
)

// A Draft is a problem that may become a variant. Most do not, so it is solved without the cost of reading it.
type Draft struct {
	Table Table
	// Weights is the column of weights, if the table has one.
	Weights string
	// Flawed marks a draft that makes no exercise, and that a wider range of numbers would make rarer.
	Flawed bool

	Value string
	// Fractions holds the numbers of the answer whose denominators are bounded.
	Fractions []*big.Rat
	// Has tests for a setting that can be "yes", "no" or "any".
	Has func(property string) bool
	// Rounds, which goes with the setting of that name, counts the rounds of the worked method.
	Rounds func() int
}

// Must unwraps the result of one of a problem's extras.
func Must(extra any, err error) any {
	if err != nil {
		panic(err)
	}
	return extra
}

// meets reports whether a draft is as one setting asks.
func (d *Draft) meets(p *plan, setting option.Option) bool {
	switch value := *setting.Value; {
	case value == "" || value == "any":
	case setting.Name == "denominator":
		most := big.NewInt(int64(p.denominator))
		return !slices.ContainsFunc(d.Fractions, func(x *big.Rat) bool { return x.Denom().Cmp(most) > 0 })
	case setting.Name == "rounds" && value != "0":
		n := d.Rounds()
		return p.rounds[0] <= n && n <= p.rounds[1]
	case slices.Contains(setting.Values, "any"):
		return d.Has(setting.Name) == (value == "yes")
	}
	return true
}

// write turns a draft into an exercise, and reports whether its text is read as meant and verified to the same value.
func (d *Draft) write(p *plan, respond Respond) (api.Exercise, bool, error) {
	e := api.Exercise{Input: d.Table.text(), Value: d.Value, Options: map[string]string{}}
	req := api.Request{Problem: p.Problem, Input: e.Input}
	req.Sense, req.Start, req.Weights = p.changed["sense"], p.changed["start"], d.Weights
	req.Objective, req.Metric = p.changed["objective"], p.changed["metric"]
	for _, o := range option.Of(&req) {
		if *o.Value != "" {
			e.Options[o.Name] = *o.Value
		}
	}
	res, err := respond(req, nil)
	if refusal, ok := errors.AsType[*message.Error](err); ok && refusal.Question {
		return e, false, nil
	}
	// One note says how the text was read. Whatever the reader leaves out or offers, such as a row of totals, adds another.
	return e, len(res.Notes) == 1 && res.Value == e.Value, err
}
