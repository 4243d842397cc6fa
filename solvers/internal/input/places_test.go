package input_test

import (
	"testing"

	"saddle/solvers/internal/input"
)

func TestNoCandidateIsLeftOutUnseen(t *testing.T) {
	const places = "name,x,y\nDock,1,1\nYard,5,5\nBarn,7,7\n"
	for text, isRefused := range map[string]bool{
		"Sites for 2027\n" + places:             false,
		places + "\nMill;4;5":                   true,
		"Mill;4;5\n\n" + places:                 true,
		"Sites on offer, March 2026\n" + places: false,
		places + "\nMill,4":                     false,
		places + "\nMill 4 5":                   true,
		places + "\n4,5":                        true,
		places + "\nThe old mill by the river, north of the long bridge;4;5": true,
		places + "\nSource: survey 2026":                                     false,
	} {
		if in, why := input.ReadPlaces(text, goals["center"]); (why != nil) != isRefused || why == nil && len(in.Notes) != 1 {
			t.Errorf("%q is refused for %v, want a refusal (%t) or else a note", text, why, isRefused)
		}
	}
}
