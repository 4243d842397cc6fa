package explain

import (
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/input/shape"
	"saddle/solvers/internal/present"
)

// This file holds the types of a response's proof and extras. An extra's type has the extra's name.

// A Proof adds nothing to the response's equilibria, each of which is its own proof.
type Proof struct {
	// Complete repeats the solver's word that there are no others, which no verifier can check.
	Complete bool `json:"complete"`
}

// A Picture is what the picture of the proof needs beyond the response. Its pairs start with the row player.
type Picture struct {
	// Heat holds both payoffs in each cell, with a star on a best reply. A cell is darker for each star.
	Heat       present.Heat `json:"heat"`
	Players    [2]string    `json:"players"`
	Strategies [2][]string  `json:"strategies"`
	// Worded holds the first equilibria, for people.
	Worded []Worded `json:"worded"`
	// Chosen is the equilibrium that the Edges show. They are missing if none was found.
	Chosen int              `json:"chosen"`
	Edges  *[2]present.Edge `json:"edges,omitempty"`
	// Pure lists the cells that are equilibria.
	Pure [][2]int `json:"pure,omitempty"`
	// Dominated lists the strategies that go when those that another one always beats are removed, again and again.
	Dominated api.Lines `json:"dominated"`
	// Curves is given for a 2 × 2 game.
	Curves *Curves `json:"curves,omitempty"`
	// Layout says where the cells of a small table stand in the text.
	Layout *shape.Layout `json:"layout,omitempty"`
}

// Worded is an equilibrium's mixes and payoffs, for people.
type Worded struct {
	Mixes   [2]string `json:"mixes"`
	Payoffs [2]string `json:"payoffs"`
}

// Curves is the square of the probabilities that each player gives to the first of two strategies.
type Curves struct {
	// Replies traces each player's best replies. For one who is always indifferent they fill the square, and it is empty.
	Replies [2][][2]float64 `json:"replies"`
	// Crossings holds the place of each equilibrium.
	Crossings [][2]float64 `json:"crossings"`
}

// Steps is the game, worked as a course does.
type Steps = present.Steps
