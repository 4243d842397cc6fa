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
		value, isOffered := offer[o.Name]
		isRanges := slices.Contains([]string{"skip", "name", "data"}, o.Name[:4])
		switch {
		case !isOffered:
		case value == "" || *o.Value == "" || !isRanges && o.Name != "forbid" && o.Name != "words":
			*o.Value = value
		case isRanges:
			numbers, _ := ParseRanges(*o.Value + "," + value)
			*o.Value = numbers.String()
		case !strings.Contains(value, *o.Value):
			*o.Value += "," + value
		default:
			*o.Value = value
		}
	}
	return options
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
