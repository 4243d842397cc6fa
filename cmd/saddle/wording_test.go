package main

import (
	"testing"

	"saddle/solvers"
)

func TestEveryOfferIsPrintedAndSafeInAShell(t *testing.T) {
	m := solvers.Message{Text: "Hm.", Other: map[string]string{"problem": "transport"}, More: []map[string]string{{"words": "it's $(ok)=1", "perRow": ""}}}
	if got, want := withOffer(m), `Hm. (saddle solve transport) (Otherwise: --per-row '' --words 'it'\''s $(ok)=1')`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
