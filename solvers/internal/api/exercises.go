package api

import "saddle/solvers/internal/message"

// An ExerciseRequest asks for variants of one problem, to be worked by hand. Only Problem is needed.
type ExerciseRequest struct {
	Problem string `json:"problem" ts:"Problem"`
	Locale  string `json:"locale,omitempty" values:"en ru" usage:"the language of the words"`
	ExerciseSettings
}

// ExerciseSettings say what the variants are like. Each problem takes some of them, and has its own defaults.
type ExerciseSettings struct {
	Count string `json:"count,omitempty" usage:"how many variants to make"`
	Seed  string `json:"seed,omitempty"  usage:"a whole number that picks one sheet"`
	Rows  string `json:"rows,omitempty"  usage:"the rows of a table, or the number of points"`
	Cols  string `json:"cols,omitempty"  usage:"the columns of a table"`
	Low   string `json:"low,omitempty"   usage:"the least number in a cell"`
	High  string `json:"high,omitempty"  usage:"the greatest number in a cell"`

	Denominator string `json:"denominator,omitempty" usage:"the largest denominator in an answer"`

	Sense     string `json:"sense,omitempty"     values:"max min"                  usage:"whether more or less is better"`
	Start     string `json:"start,omitempty"     values:"northwest cheapest vogel" usage:"how the first plan is found, from which the rounds are counted"`
	Objective string `json:"objective,omitempty" values:"worst total"              usage:"which distance is to be least"`
	Metric    string `json:"metric,omitempty"    values:"manhattan euclid"         usage:"whether distances run along streets or in a straight line"`
	Weighted  string `json:"weighted,omitempty"  values:"yes no"                   usage:"whether the points have weights"`

	Unique     string `json:"unique,omitempty"     values:"yes no any" usage:"whether there is just one optimum or equilibrium"`
	Saddle     string `json:"saddle,omitempty"     values:"yes no any" usage:"whether there is a saddle point"`
	Dominance  string `json:"dominance,omitempty"  values:"yes no any" usage:"whether one strategy dominates another"`
	Pure       string `json:"pure,omitempty"       values:"yes no any" usage:"whether there is a pure equilibrium"`
	Mixed      string `json:"mixed,omitempty"      values:"yes no any" usage:"whether there is a mixed equilibrium"`
	Finite     string `json:"finite,omitempty"     values:"yes no any" usage:"whether the equilibria are finitely many"`
	Balanced   string `json:"balanced,omitempty"   values:"yes no any" usage:"whether supply equals demand"`
	Degenerate string `json:"degenerate,omitempty" values:"yes no any" usage:"whether some plan on the way has a basic cell of 0"`

	Rounds string `json:"rounds,omitempty"      usage:"the least rounds of the method (adjustments, cycles or pivots), or a range such as 2-3"`
}

// An ExerciseSheet holds the variants that were asked for, or an Error.
type ExerciseSheet struct {
	// Settings has a value for each setting that the problem takes. They make the same sheet again.
	Settings  ExerciseSettings `json:"settings"`
	Exercises []Exercise       `json:"exercises,omitempty"`
	Error     *message.Error   `json:"error,omitempty"`
}

// An Exercise is an Input, and the verified Value that it has when it is solved with the Options.
type Exercise struct {
	Input   string            `json:"input"`
	Value   string            `json:"value"`
	Options map[string]string `json:"options,omitempty"`
}
