package pipeline

import (
	"cmp"
	"maps"
	"slices"

	"saddle/internal/option"
	"saddle/solvers/internal/answer"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/message"
)

// validate refuses a request for anything that the problem does not have.
func (pipe Pipeline[P, S]) validate(req api.Request) error {
	if err := oneOf("format", cmp.Or(req.Format, pipe.DefaultFormat), pipe.formats(req.Locale)); err != nil {
		return err
	}
	for _, name := range req.Want {
		if err := oneOf("want", name, pipe.Extras); err != nil {
			return err
		}
	}
	if err := api.OneOf("as", req.As, append([]string{answer.AnyForm}, pipe.AnswerForms...)); err != nil {
		return err
	}
	return checkOptions(req)
}

// oneOf returns an error unless an option's value is a key of the choices. Not even an empty value passes.
func oneOf[T any](option, value string, choices map[string]T) error {
	return api.OneOf(option, cmp.Or(value, " "), slices.Sorted(maps.Keys(choices)))
}

// checkOptions refuses a value that its option does not have.
func checkOptions(req api.Request) error {
	for _, o := range option.Of(&req) {
		if err := api.OneOf(o.Name, *o.Value, o.Values); err != nil && len(o.Values) > 0 {
			return err
		}
	}
	return nil
}

// ignored returns a note for each option that is set, but means nothing to the problem.
func ignored(req api.Request) (notes []message.Message) {
	for _, o := range option.Of(&req) {
		if *o.Value != "" && !o.IsFor(req.Problem) {
			notes = append(notes, message.New("note.ignored", "option", o.Name))
		}
	}
	return notes
}
