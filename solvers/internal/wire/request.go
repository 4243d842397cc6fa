// Package wire defines what crosses the door of the solvers, and the path that every problem takes through it.
package wire

import (
	"slices"
	"strings"
)

// A Request asks for one problem to be solved. Only Problem and Input are needed.
type Request struct {
	// Problem is "assignment", "game" or "center".
	Problem string `json:"problem"`
	Input   string `json:"input"`
	// Sense is "max" (the default) or "min". For a game it is what the row player wants.
	Sense string `json:"sense,omitempty"`
	// Place is "grid" or "plane", for a centre. The default is "grid" if every coordinate is whole.
	Place string `json:"place,omitempty"`
	// Format is the form of the output: "contest" (the default), "csv", "tsv" or "library-checker".
	Format string `json:"format,omitempty"`
	Reading

	// Answer is someone's own answer, to be judged, and As is its form.
	Answer *string `json:"answer,omitempty"`
	As     string  `json:"as,omitempty"`

	// Want names the extras to work out, such as "picture", "steps" and "unique".
	Want []string `json:"want,omitempty"`
	// Cell is the row and column, from 0, that the extra "cell" is about.
	Cell [2]int `json:"cell,omitzero"`
	// View is the part of the plane that the extra "picture" of a centre should show: left, bottom, right, top.
	View *[4]float64 `json:"view,omitempty"`
}

// Reading settles what the reader would otherwise decide from the text. Every field may be empty.
type Reading struct {
	// Separator is "space", "tab", "comma", "semicolon" or "pipe".
	Separator string `json:"separator,omitempty"`
	// Comma is what a comma between digits is: "separator", "decimal" or "thousands".
	Comma string `json:"comma,omitempty"`
	// SizeLine, Header and Index are "yes" or "no": whether the first line is a size,
	// the first row is names, and the first column is names.
	SizeLine string `json:"sizeLine,omitempty"`
	Header   string `json:"header,omitempty"`
	Index    string `json:"index,omitempty"`
	// Totals is "yes" or "no": whether a last row or column named like "Total" is left out.
	Totals string `json:"totals,omitempty"`
	// Blank is "forbidden" or "zero".
	Blank string `json:"blank,omitempty"`
	// Layout is "table" or "list".
	Layout string `json:"layout,omitempty"`
	// Columns gives the columns of x and y, counted from 1, as in "2,3".
	Columns string `json:"columns,omitempty"`
}

// Minimize reports whether the request asks for the smallest total or payoff.
func (r Request) Minimize() bool { return r.Sense == "min" }

// checkOptions refuses values that the options common to all problems do not have.
func (r Request) checkOptions() error {
	for _, o := range [][3]string{
		{"sense", r.Sense, "max min"},
		{"place", r.Place, "grid plane"},
		{"separator", r.Separator, "space tab comma semicolon pipe"},
		{"comma", r.Comma, "separator decimal thousands"},
		{"sizeLine", r.SizeLine, "yes no"},
		{"header", r.Header, "yes no"},
		{"index", r.Index, "yes no"},
		{"totals", r.Totals, "yes no"},
		{"blank", r.Blank, "forbidden zero"},
		{"layout", r.Layout, "table list"},
	} {
		if err := OneOf(o[0], o[1], strings.Fields(o[2])); err != nil {
			return err
		}
	}
	return nil
}

// OneOf returns an error unless an option's value is empty or one of the choices.
func OneOf(option, value string, choices []string) error {
	if value == "" || slices.Contains(choices, value) {
		return nil
	}
	return Fail("option.unknown", "option", option, "value", Clip(value), "choices", strings.Join(choices, ", "))
}

// Clip shortens a user's text to a length that suits a message.
func Clip(text string) string {
	const longest = 40
	count := 0
	for at := range text {
		if count++; count > longest {
			return text[:at] + "…"
		}
	}
	return text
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

// Sense names a direction as requests and responses do.
func Sense(minimize bool) string {
	if minimize {
		return "min"
	}
	return "max"
}
