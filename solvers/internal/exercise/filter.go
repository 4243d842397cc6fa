package exercise

import (
	"saddle/internal/option"
	"saddle/solvers/internal/message"
)

// A filter passes the drafts that meet each setting in turn, and are then new and not flawed.
type filter struct {
	plan     *plan
	settings []option.Option
	// reached counts the drafts that came as far as each setting, then those that met them all, then those that passed.
	reached []int
	// seen holds the fingerprints of those that passed.
	seen map[string]bool
}

func newFilter(p *plan) *filter {
	settings := option.Of(&p.ExerciseSettings)
	return &filter{plan: p, settings: settings, reached: make([]int, len(settings)+2), seen: map[string]bool{}}
}

func (f *filter) passes(d *Draft) bool {
	for k, setting := range f.settings {
		f.reached[k]++
		if !d.meets(f.plan, setting) {
			return false
		}
	}
	f.reached[len(f.settings)]++
	fingerprint := d.Table.fingerprint()
	if d.Flawed || f.seen[fingerprint] {
		return false
	}
	f.reached[len(f.settings)+1]++
	f.seen[fingerprint] = true
	return true
}

// blame returns the error for a request that was given up. It names the test that passed the least share of its drafts.
func (f *filter) blame(found int) error {
	strictest := 0
	for k := range len(f.settings) + 1 {
		if f.reached[k+1]*f.reached[strictest] < f.reached[strictest+1]*f.reached[k] {
			strictest = k
		}
	}
	if strictest == len(f.settings) {
		return message.New("exercise.tooAlike", "found", found, "count", f.plan.count).Err()
	}
	o := f.settings[strictest]
	return message.New("exercise.tooRare", "found", found, "count", f.plan.count, "option", o.Name, "value", *o.Value).Err()
}
