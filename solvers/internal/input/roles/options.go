package roles

import (
	"slices"
	"strings"

	"saddle/internal/option"
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/message"
)

// With returns the options after an offer is taken. One that lists rows, columns or words adds to its list.
func With(options api.Reading, offer message.Offer) api.Reading {
	for _, o := range option.Of(&options) {
		if value, isOffered := offer[o.Name]; isOffered {
			*o.Value = merged(o.Name, *o.Value, value)
		}
	}
	return options
}

// merged returns the value of an option after another is offered for it.
func merged(name, old, offered string) string {
	switch {
	case old == "" || offered == "":
		return offered
	case slices.Contains([]string{"skip", "name", "data"}, name[:4]):
		numbers, _ := ParseRanges(old + "," + offered)
		return numbers.String()
	case (name == "forbid" || name == "words") && !strings.Contains(offered, old):
		return old + "," + offered
	}
	return offered
}

// Complete makes an offer to add to a list, such as that of the rows to leave out, hold the whole list.
// It does not clear an option that is empty anyway.
func Complete(offer message.Offer, options api.Reading) message.Offer {
	taken, before := With(options, offer), option.Of(&options)
	for k, o := range option.Of(&taken) {
		if _, isOffered := offer[o.Name]; isOffered {
			offer[o.Name] = *o.Value
		}
		if *o.Value == "" && *before[k].Value == "" && len(offer) > 1 {
			delete(offer, o.Name)
		}
	}
	return offer
}
