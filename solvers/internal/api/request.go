// Package api defines the request and the response that the page, the command line and package solvers share.
package api

import (
	"slices"
	"strings"

	"saddle/solvers/internal/message"
)

// A Request asks for one problem to be solved. Only Problem and Input are needed.
//
// The fields with a "usage" tag are its options, and their tags are the one table of them (see internal/option).
type Request struct {
	// Problem is the name of the problem.
	Problem string `json:"problem" ts:"Problem"`
	// Input is the text to read.
	Input string `json:"input"`

	Sense  string `json:"sense,omitempty"  values:"max min"                         usage:"the largest (default) or smallest total; in a game, what the row player wants"`
	Place  string `json:"place,omitempty"  values:"grid plane"                      usage:"where a centre may be (default: grid if every coordinate is whole)"`
	Format string `json:"format,omitempty" values:"contest csv tsv library-checker" usage:"the form of the output (default: contest)"`
	Locale string `json:"locale,omitempty" values:"en ru" stored:"no" usage:"the language of the spreadsheet that csv or tsv is for"`
	Reading

	// Answer is someone's own answer, to be judged.
	Answer *string `json:"answer,omitempty"`
	As     string  `json:"as,omitempty" values:"contest pairs library-checker row column columns value" usage:"the form of the answer (default: contest)"`

	// Want names the extras to work out, such as "picture", "steps" and "unique".
	Want []string `json:"want,omitempty" ts:"ExtraName[]"`
	// Cell is the row and column, from 0, that the extra "cell" is about.
	Cell [2]int `json:"cell,omitzero"`
	// View is the part of the plane that the extra "picture" of a centre should show: left, bottom, right, top.
	View *[4]float64 `json:"view,omitempty"`
}

// Minimize reports whether the request asks for the smallest total or payoff.
func (r Request) Minimize() bool { return r.Sense == "min" }

// Sense names a direction as requests and responses do.
func Sense(minimize bool) string {
	if minimize {
		return "min"
	}
	return "max"
}

// OneOf returns an error unless an option's value is empty or one of the choices.
func OneOf(option, value string, choices []string) error {
	if value == "" || slices.Contains(choices, value) {
		return nil
	}
	return message.New("option.unknown", "option", option, "value", message.Clip(value), "choices", strings.Join(choices, ", ")).Err()
}

// Progress is told the current phase ("read", "solve", "verify" or "explain") and,
// where it is known, the share of it that is done. A nil Progress ignores them.
type Progress func(phase string, done float64)

// Report passes news on, if anyone listens.
func (p Progress) Report(phase string, done float64) {
	if p != nil {
		p(phase, done)
	}
}
