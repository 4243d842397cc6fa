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

// Reading holds the options that settle what the reader would otherwise decide from the text.
type Reading struct {
	Separator string `json:"separator,omitempty" values:"space tab comma semicolon pipe" usage:"what separates the cells"`
	Comma     string `json:"comma,omitempty"     values:"separator decimal thousands pair" usage:"what a comma between digits is"`
	SizeLine  string `json:"sizeLine,omitempty"  values:"yes no"                         usage:"whether the first line is a size"`
	Header    string `json:"header,omitempty"    values:"yes no"                         usage:"whether the first row is names"`
	Index     string `json:"index,omitempty"     values:"yes no"                         usage:"whether the first column is names"`
	Totals    string `json:"totals,omitempty"    values:"yes no"                         usage:"whether a last row or column of totals is left out"`
	Blank     string `json:"blank,omitempty"     values:"forbidden zero"                 usage:"what a blank cell is"`
	Layout    string `json:"layout,omitempty"    values:"table list"                     usage:"whether three columns are a list of row, column and value"`
	Columns   string `json:"columns,omitempty"                                           usage:"the columns of x and y, or of a list's row, column and value, counted from 1, as in 2,3"`
	Dash      string `json:"dash,omitempty"      values:"forbidden zero"                 usage:"what a dash in a cell is"`
	Diagonal  string `json:"diagonal,omitempty"  values:"forbidden kept"                 usage:"what the diagonal of a square table is"`
	Forbid    string `json:"forbid,omitempty"                                            usage:"more words that mark a forbidden cell, as in BIG,n/a"`

	SkipRows string `json:"skipRows,omitempty" usage:"the rows to leave out, counted from 1 with any empty lines, as in 1,4-6"`
	NameRows string `json:"nameRows,omitempty" usage:"the rows that name the columns"`
	DataRows string `json:"dataRows,omitempty" usage:"the rows that are data, whatever they look like"`
	SkipCols string `json:"skipCols,omitempty" usage:"the columns to leave out, counted from 1, as in 1,4-6"`
	NameCols string `json:"nameCols,omitempty" usage:"the columns that name the rows"`
	DataCols string `json:"dataCols,omitempty" usage:"the columns that are data, whatever they look like"`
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
