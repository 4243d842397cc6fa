package exercise

import (
	"slices"

	"saddle/internal/option"
	"saddle/solvers/internal/message"
)

// A condition is one test that a variant must pass, with its tally.
type condition struct {
	// setting is the one that asks for it, or nil if every variant must pass it.
	setting       *option.Option
	holds         func(Draft) bool
	tried, passed int
}

// A filter is the conditions of a plan, and the fingerprints of the drafts that have passed them.
type filter struct {
	conditions []*condition
	seen       map[string]bool
}

func newFilter(p *plan) *filter {
	f := &filter{seen: map[string]bool{}}
	add := func(setting *option.Option, holds func(Draft) bool) {
		f.conditions = append(f.conditions, &condition{setting: setting, holds: holds})
	}
	add(nil, func(d Draft) bool { return !d.Flawed })
	for _, o := range option.Of(&p.ExerciseSettings) {
		switch value := *o.Value; {
		case value == "" || value == "any":
		case o.Name == "denominator":
			add(&o, func(d Draft) bool { return d.hasDenominatorsUpTo(p.denominator) })
		case o.Name == "rounds" && value != "0":
			add(&o, func(d Draft) bool {
				n := d.Rounds()
				return p.rounds[0] <= n && n <= p.rounds[1]
			})
		case slices.Contains(o.Values, "any"):
			add(&o, func(d Draft) bool { return d.Has[o.Name]() == (value == "yes") })
		}
	}
	add(nil, func(d Draft) bool { return !f.seen[d.Table.fingerprint()] })
	return f
}

func (f *filter) passes(d Draft) bool {
	for _, c := range f.conditions {
		c.tried++
		if !c.holds(d) {
			return false
		}
		c.passed++
	}
	f.seen[d.Table.fingerprint()] = true
	return true
}

// blame returns the error for a request that was given up. It names the condition that passed the least share of its drafts.
func (f *filter) blame(found, count int) error {
	strictest := f.conditions[0]
	for _, c := range f.conditions {
		if c.passed*strictest.tried < strictest.passed*c.tried {
			strictest = c
		}
	}
	o := strictest.setting
	if o == nil {
		return message.New("exercise.tooAlike", "found", found, "count", count).Err()
	}
	return message.New("exercise.tooRare", "found", found, "count", count, "option", o.Name, "value", *o.Value).Err()
}
