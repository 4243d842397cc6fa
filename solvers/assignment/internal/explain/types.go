package explain

import (
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/input/shape"
	"saddle/solvers/internal/present"
)

// This file holds the types of a response's proof and extras. An extra's type has the extra's name.

// A Proof is the part of a solution that a response's pairs leave out.
type Proof struct {
	// Total is the sum of the pairs, also where the value is "infeasible".
	Total string `json:"total"`
	// Row holds the potentials of the rows.
	Row []string `json:"row"`
	// Col holds the potentials of the columns.
	Col []string `json:"col"`
	// Violator is, for an infeasible table, a group with too few partners. The longer list is its members.
	Violator *api.Lines `json:"crowd,omitempty"`
	// Below is such a group for the cells that are better than the response's worst.
	Below *api.Lines `json:"below,omitempty"`
}

// A Picture is what the picture of the proof needs beyond the response.
type Picture struct {
	Heat present.Heat `json:"heat"`
	// Row holds the rows' potentials for people, if there is room to show them.
	Row []string `json:"row,omitempty"`
	// Col holds the columns' potentials likewise.
	Col []string `json:"col,omitempty"`
	// Slack holds each cell's slack, for a table that is sent whole.
	Slack []string `json:"slack,omitempty"`
	// Layout says where the cells of a small table stand in the text.
	Layout *shape.Layout `json:"layout,omitempty"`
}

// Steps is the Hungarian method, worked on the table.
type Steps = present.Steps

// Unique says whether the optimum is the only one.
type Unique struct {
	Unique bool `json:"unique"`
	// Other is another optimum, if there is one.
	Other *Plan `json:"other,omitempty"`
}

// Opposite is the best total in the other direction.
type Opposite struct {
	// Value is an integer or p/q.
	Value string `json:"value"`
	// Decimal is Value for people.
	Decimal string `json:"decimal"`
}

// A Ranking lists the next best matchings.
type Ranking struct {
	// Plans starts with the second best.
	Plans []Plan `json:"plans"`
}

// A Cell says how the answer depends on one cell.
type Cell struct {
	// Value is empty for a forbidden cell.
	Value string `json:"value,omitempty"`
	// Slack is how far the cell is from its potentials.
	Slack  string `json:"slack,omitempty"`
	Chosen bool   `json:"chosen"`
	// From is the least value of the cell for which the matching stays optimal. Empty means no bound.
	From string `json:"from,omitempty"`
	// To is the greatest such value.
	To string `json:"to,omitempty"`
	// Instead is the best plan without a chosen cell, or with any other, if there is one.
	Instead *Plan `json:"instead,omitempty"`
}

// A Plan is a full matching, as the extras show it.
type Plan struct {
	// Value is its total, as an integer or p/q.
	Value string `json:"value"`
	// Decimal is Value for people.
	Decimal string     `json:"decimal"`
	Pairs   []api.Pair `json:"pairs"`
	// Loss is how much worse it is than the best.
	Loss string `json:"loss"`
}
