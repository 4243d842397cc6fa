package exercise

import (
	"maps"
	"slices"
	"strings"

	"saddle/internal/option"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/present"
)

// A Draft is a problem that may become a variant. Most do not, so it is solved without the cost of reading it.
type Draft struct {
	Table Table
	// Options holds those that the table must be read with.
	Options map[string]string
	// Flawed marks a draft that makes no exercise, and that a wider range of numbers would make rarer.
	Flawed bool
	Answer api.Response
	// Has tests for each setting that can be "yes", "no" or "any".
	Has map[string]func() bool
	// Rounds, which goes with the setting of that name, counts the rounds of the worked method.
	Rounds func() int
}

// Extra unwraps the result of one of a problem's extras, which no draft is too large for.
func Extra[T any](value any, err error) T {
	if err != nil {
		panic(err)
	}
	return value.(T)
}

// Select returns the worked steps that have one of some codes.
func Select(worked present.Steps, codes ...string) []present.Step {
	return slices.DeleteFunc(slices.Clone(worked.Steps), func(step present.Step) bool { return !slices.Contains(codes, step.Code) })
}

// hasDenominatorsUpTo reports whether that holds for the value, the probabilities, the payoffs and the centre.
func (d Draft) hasDenominatorsUpTo(most int) bool {
	res := d.Answer
	numbers := []string{strings.Trim(res.Value, "sqrt()")}
	if res.Strategies != nil {
		numbers = slices.Concat(numbers, res.Strategies.Row, res.Strategies.Col)
	}
	for _, e := range res.Equilibria {
		numbers = slices.Concat(numbers, e.Row, e.Col, []string{e.RowPayoff, e.ColPayoff})
	}
	if res.Center != nil {
		numbers = append(numbers, res.Center.X, res.Center.Y)
	}
	bound := exact.Int(most).Num()
	return !slices.ContainsFunc(numbers, func(text string) bool { return exact.Parse(text).Denom().Cmp(bound) > 0 })
}

// write turns a draft into an exercise, and reports whether its text is read as meant and verified to the same value.
func (d Draft) write(p *plan, respond Respond) (api.Exercise, bool, error) {
	e := api.Exercise{Input: d.Table.text(), Value: d.Answer.Value, Options: map[string]string{}}
	maps.Copy(e.Options, d.Options)
	req := api.Request{Problem: p.Problem, Input: e.Input}
	for _, name := range []string{"sense", "start", "objective", "metric"} {
		if value, ok := p.changed[name]; ok {
			e.Options[name] = value
		}
	}
	for _, o := range option.Of(&req) {
		*o.Value = e.Options[o.Name]
	}
	res, err := respond(req, nil)
	// One note says how the text was read. Whatever the reader leaves out or doubts, such as a row of totals, adds another.
	return e, len(res.Notes) == 1 && res.Value == e.Value, err
}
