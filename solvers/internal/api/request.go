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

	Sense       string `json:"sense,omitempty" for:"assignment transport game bimatrix" values:"max min" usage:"the largest (default, but for transport) or smallest total; in a game, what the row player wants"`
	Place       string `json:"place,omitempty" for:"center" values:"grid plane" usage:"where a centre may be (default: grid if every coordinate is whole)"`
	Format      string `json:"format,omitempty" values:"contest csv tsv library-checker text" usage:"the form of the output (default: csv for a table with names, else contest where there is one)"`
	Locale      string `json:"locale,omitempty" values:"en ru" stored:"no" usage:"the language of the spreadsheet that csv or tsv is for"`
	Start       string `json:"start,omitempty" for:"transport" values:"northwest cheapest vogel" usage:"how the worked steps of a transport find their first plan (default: northwest)"`
	Method      string `json:"method,omitempty" for:"game" values:"graph simplex inverse fictitious" usage:"how the worked steps solve a game (default: the shortest way that applies)"`
	Accuracy    string `json:"accuracy,omitempty" for:"game" usage:"how close the bounds must come in the method fictitious (default: 0.1)"`
	Opponent    string `json:"opponent,omitempty" for:"game" values:"player nature" usage:"whom the picture and the worked steps take to pick the column (default: nature if a row holds probabilities)"`
	Optimism    string `json:"optimism,omitempty" for:"game" usage:"the weight of the best case in Hurwicz's criterion, from 0 to 1 (default: 0.5)"`
	Equilibrium string `json:"equilibrium,omitempty" for:"bimatrix" usage:"the equilibrium that the picture is about and the worked steps start with, counted from 1"`
	Terms
	Reading

	// Answer is someone's own answer, to be judged.
	Answer *string `json:"answer,omitempty"`
	As     string  `json:"as,omitempty" values:"any contest pairs library-checker row column columns table value mixes" usage:"the form of the answer (default: contest for a contest's input and settings, else any)"`

	// Want names the extras to work out, such as "picture", "steps" and "unique".
	Want []string `json:"want,omitempty" ts:"ExtraName[]"`
	// Cell is the row and column, from 0, that the extra "cell" is about.
	Cell [2]int `json:"cell,omitzero"`
	// View is the part of the plane that the extra "picture" of a centre should show: left, bottom, right, top.
	View *[4]float64 `json:"view,omitempty"`
	// At is the place in that picture that the extra "cost" is about.
	At [2]float64 `json:"at,omitzero"`
}

// Terms holds the options that, with the input and the direction, say what is to be solved and how it is listed.
type Terms struct {
	Objective    string `json:"objective,omitempty" for:"assignment transport center" values:"total worst" usage:"what to make best first (default: total, but worst for points, unless their metric is squared)"`
	Metric       string `json:"metric,omitempty" for:"center" values:"manhattan euclid squared" usage:"whether distances run along streets or in a straight line, or are the squares of that, for the centre of gravity (default: manhattan)"`
	Candidates   string `json:"candidates,omitempty" for:"center" usage:"a list of points, with or without names, of which the place must be one"`
	SecondList   string `json:"secondList,omitempty" for:"center" values:"candidates points skip" usage:"what a second list of points in the text is (default: candidates if it is called so)"`
	Coordinates  string `json:"coordinates,omitempty" for:"center" values:"plane degrees" usage:"whether x and y are longitude and latitude (default: degrees if the text names them so)"`
	PerRow       string `json:"perRow,omitempty" for:"transport" usage:"the amount of each row: 3, a range 2-4, or lines of name, amount or name, least, most"`
	PerColumn    string `json:"perColumn,omitempty" for:"transport" usage:"the amount of each column, likewise"`
	Once         string `json:"once,omitempty" for:"transport" values:"yes no" usage:"whether a pair is used at most once (default: only in a survey)"`
	RowGroups    string `json:"rowGroups,omitempty" for:"transport" usage:"the group of each row: lines of name, group; or the heading of a column that has them"`
	ColumnGroups string `json:"columnGroups,omitempty" for:"transport" usage:"the group of each column, likewise (default: the one column of words in the table of amounts)"`
	Limits       string `json:"limits,omitempty" for:"transport" usage:"lines of rows, columns, amount; a side is a name, @group, * for each, @* for each group, or empty for all"`
	Withdrawn    string `json:"withdrawn,omitempty" for:"transport" usage:"the names of rows that take no part, one on each line"`
	Optional     string `json:"optional,omitempty" for:"transport" values:"yes no" usage:"whether a column may take nothing rather than its least (default: no)"`
	Keep         string `json:"keep,omitempty" for:"transport" usage:"an earlier plan, as Saddle's CSV, to be changed least among equally good ones"`
	Hold         string `json:"hold,omitempty" for:"transport" values:"yes no" usage:"whether all that is placed in that plan must stay (default: no)"`
	Seed         string `json:"seed,omitempty" for:"assignment transport" usage:"any text, which picks the repeatable draw that breaks ties"`
	By           string `json:"by,omitempty" for:"transport center" values:"rows columns table" usage:"how a plan is listed in csv and tsv (default: rows); for points, rows lists their distances"`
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
	m := message.New("option.unknown", "option", option, "value", message.Clip(value), "choices", strings.Join(choices, ", "))
	m.Option = option
	return m.BadRequest()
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
