package pipeline

import (
	"cmp"
	"errors"
	"iter"
	"slices"
	"strings"

	"saddle/internal/option"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/input/roles"
	"saddle/solvers/internal/message"
)

// This file holds all that it takes to recheck the responses that earlier releases saved.

// RequestOf returns the request that a saved response answers, without its input.
func RequestOf(saved api.Response) api.Request {
	req := api.Request{Problem: saved.Problem, Sense: saved.Sense, Format: saved.Format, Terms: saved.Terms, Reading: saved.Reading}
	if saved.Center != nil {
		// A response in degrees has always said so. Version 0.1 took even a latitude for a plain y.
		req.Place, req.Coordinates = saved.Center.Place, cmp.Or(req.Coordinates, "plane")
	}
	if isEarlier(saved) && saved.Problem == "transport" {
		req.Once = cmp.Or(req.Once, "no") // version 0.1 let a survey use a pair again
	}
	return req
}

// isEarlier reports whether a response is from version 0.1, which named no format.
func isEarlier(saved api.Response) bool { return saved.Format == "" }

// otherReadings yields a request with what its questions and notes offer, the fewest offers first.
// Version 0.1 asked nothing, and its guess at a text is among these.
func (pipe Pipeline[P, S]) otherReadings(req api.Request) iter.Seq[api.Request] {
	const most = 32
	return func(yield func(api.Request) bool) {
		for tried, k := []api.Request{req}, 0; k < min(len(tried), most) && (k == 0 || yield(tried[k])); k++ {
			_, notes, err := pipe.Read(tried[k], nil)
			if refusal, ok := errors.AsType[*message.Error](err); ok {
				notes = []message.Message{refusal.Message}
			}
			for _, note := range notes {
				for _, offer := range note.Offers() {
					next := tried[k]
					next.Reading = roles.With(next.Reading, offer)
					if !slices.ContainsFunc(tried, func(r api.Request) bool { return r.Reading == next.Reading }) {
						tried = append(tried, next)
					}
				}
			}
		}
	}
}

// readAs says which reading a proof was accepted for.
func readAs(req api.Request) message.Message {
	var said []string
	for _, o := range option.Of(&req.Reading) {
		if *o.Value != "" {
			said = append(said, o.Name+"="+*o.Value)
		}
	}
	return message.New("proof.reading", "options", strings.Join(said, " ")).InEnglish()
}

// hasEarlierSheet reports whether an output is CSV or TSV from version 0.1.
// Its headings and the order of its rows are no longer written, so it cannot be compared.
func hasEarlierSheet(saved api.Response) bool {
	heading, _, _ := strings.Cut(saved.Output, "\n")
	return isEarlier(saved) && strings.ContainsAny(heading, ",;\t") && !strings.HasPrefix(heading, "1. ") // as a list of equilibria does
}
