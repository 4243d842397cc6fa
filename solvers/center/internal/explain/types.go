package explain

import (
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/input/shape"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/present"
)

// This file holds the types of a response's proof and extras. An extra's type has the extra's name.

// A Proof is the part of a solution that a response's centre leaves out.
type Proof struct {
	// Radius repeats the value, unless that is a Total.
	Radius string `json:"radius,omitempty" ts:",required"`
	Total  string `json:"total,omitempty"`
	// Center is the exact centre of points in degrees, in metres east and north in their plane.
	Center []string `json:"center,omitempty"`
	// Witnesses are the indices of at most four points that no centre can bring within a smaller radius.
	Witnesses []int `json:"witnesses"`

	// Low and High are the exact bounds of a value that no fraction gives.
	Low  string `json:"low,omitempty"`
	High string `json:"high,omitempty"`
	// Masses holds one for each witness of such a radius.
	Masses []string `json:"masses,omitempty"`
	// Balance is where the pulls of such a total balance, once the points are rounded down to multiples of 10^Exponent.
	Balance  []string `json:"balance,omitempty"`
	Exponent int      `json:"exponent,omitempty"`

	// Candidates holds what each costs, and Anywhere the proof of the best place in the plane. Each has its Center.
	Candidates []Proof `json:"candidates,omitempty"`
	Anywhere   *Proof  `json:"anywhere,omitempty"`
}

// A Picture is what the picture of the proof needs. Its places are floats, measured from Origin.
type Picture struct {
	// Origin is empty unless the points are too far out for floats to tell them apart.
	Origin string     `json:"origin,omitempty"`
	Center [2]float64 `json:"center"`
	// Label is the centre for people, where its exact coordinates are long.
	Label     string    `json:"label,omitempty"`
	Radius    float64   `json:"radius"`
	Witnesses []Witness `json:"witnesses"`
	// Whole reports whether all the points are on the grid.
	Whole bool `json:"whole"`
	// Degrees reports whether x and y are longitude and latitude.
	Degrees bool `json:"degrees,omitempty"`
	// Total, Straight, Squared and Weighted say how a place is priced. A squared distance is straight.
	Total    bool `json:"total,omitempty"`
	Squared  bool `json:"squared,omitempty"`
	Straight bool `json:"straight,omitempty"`
	Weighted bool `json:"weighted,omitempty"`
	// Middle and Reach give a square that shows everything. Stretch is the length of a unit of x in units of y.
	Middle  [2]float64 `json:"middle"`
	Reach   float64    `json:"reach"`
	Stretch float64    `json:"stretch"`

	// Outlines holds the circle or the diamond around the points or, with weights, one around each witness.
	Outlines [][][2]float64 `json:"outlines,omitempty"`
	// Sides holds, for a total, the weight left and right of the centre, and that below and above it.
	Sides *[2][2]string `json:"sides,omitempty"`
	// Medians holds the two lines through the centre of a total, if they bend, as they do in degrees.
	Medians [][][2]float64 `json:"medians,omitempty"`
	// Pulls holds how hard each of a few points pulls at the centre of a straight total, as a share of the hardest.
	Pulls []float64 `json:"pulls,omitempty"`
	// Candidates lists those for the centre, from the best on, and Anywhere is the best place in the plane.
	Candidates []Candidate `json:"candidates,omitempty"`
	Anywhere   *[2]float64 `json:"anywhere,omitempty"`
	// AnywhereSays is that place and its cost in words.
	AnywhereSays *message.Message `json:"anywhereSays,omitempty"`
	// PlaneOptimum is the best centre in the plane, where parity keeps the grid from reaching its radius.
	PlaneOptimum *[2]float64 `json:"planeOptimum,omitempty"`

	// Optima holds the corners of the region of optimal centres.
	Optima [4][2]float64 `json:"optima"`
	// Count is the number of optimal cells, on the grid.
	Count string `json:"count,omitempty"`
	// Cells lists the optimal cells, if they are few.
	Cells [][2]float64 `json:"cells,omitempty"`

	// Points holds the points in view, unless they are too many.
	Points  [][2]float64 `json:"points,omitempty"`
	Weights []float64    `json:"weights,omitempty"`
	// Distances holds that of each point of a small set from the centre, for people.
	Distances []string `json:"distances,omitempty"`
	// Names holds the names of a small set of points, if the input gave them.
	Names []string `json:"names,omitempty"`
	// Density stands for the points in view, if they are too many.
	Density *Density `json:"density,omitempty"`
	// Partial reports whether another view would show more.
	Partial bool `json:"partial,omitempty"`
	// Layout says where the coordinates of a small set stand in the text.
	Layout *shape.Layout `json:"layout,omitempty"`
}

// A Witness is one of the points that prove the radius.
type Witness struct {
	At    [2]float64 `json:"at"`
	Label string     `json:"label"`
}

// A Candidate has its Index among those that were given, where its place was written as X and Y.
type Candidate struct {
	Index int        `json:"index"`
	Name  string     `json:"name"`
	At    [2]float64 `json:"at"`
	X     string     `json:"x"`
	Y     string     `json:"y"`
	// InText reports that it stands in the text, and not in the option.
	InText bool `json:"inText,omitempty"`
	// Price sets it beside the best place anywhere.
	Price Cost `json:"price"`
}

// A Density counts the points in each of Side × Side boxes of a View.
type Density struct {
	// View is left, bottom, right and top.
	View [4]float64 `json:"view"`
	Side int        `json:"side"`
	// Counts runs row by row from the bottom.
	Counts []int32 `json:"counts"`
}

// Steps is a case's method, worked on the points.
type Steps = present.Steps

// Unique says whether the centre is the only optimal one.
type Unique struct {
	Unique bool `json:"unique"`
	// Other is another optimal centre, if there is one.
	Other *api.Center `json:"other,omitempty"`
}

// Cost is what a place costs, for people. If that is more than the optimum, it has the Excess, also as a Percent of it.
type Cost struct {
	Cost    string `json:"cost"`
	Excess  string `json:"excess,omitempty"`
	Percent string `json:"percent,omitempty"`
	// IsLess reports that it is less than the optimum, as a place may be that is no cell or no candidate.
	IsLess bool `json:"isLess,omitempty"`
}

// Given is a given point that costs the least as the centre.
type Given struct {
	Point int    `json:"point"`
	Label string `json:"label"`
	Price Cost   `json:"price"`
}

// Compare lists what each method gives for the same points.
type Compare struct {
	Methods []Method `json:"methods"`
}

// A Method is an Objective and a Metric, with its best Place in the plane and what that costs by it.
type Method struct {
	Objective string `json:"objective"`
	Metric    string `json:"metric"`
	Place     string `json:"place"`
	Value     string `json:"value"`
	// Distance is the total weighted straight distance from there, beside the least.
	Distance Cost `json:"distance"`
}
