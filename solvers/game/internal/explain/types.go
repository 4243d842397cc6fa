package explain

import (
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/input/shape"
	"saddle/solvers/internal/present"
)

// This file holds the types of a response's proof and extras. An extra's type has the extra's name.

// A Proof repeats the value and the strategies: each strategy is the proof of the other.
type Proof struct {
	Value string `json:"value"`
	// Row holds the row player's probabilities.
	Row []string `json:"row"`
	// Col holds the column player's probabilities.
	Col []string `json:"col"`
}

// A Picture is what the picture of the proof needs beyond the response.
type Picture struct {
	Heat present.Heat `json:"heat"`
	Row  present.Edge `json:"row"`
	Col  present.Edge `json:"col"`
	// Saddles lists the saddle points of a small game.
	Saddles [][2]int `json:"saddles,omitempty"`
	// Dominated lists the dominated strategies of a small game.
	Dominated api.Lines `json:"dominated,omitzero"`
	// Envelope is given for a small game in which a player has two strategies.
	Envelope *Envelope `json:"envelope,omitempty"`
	// Criteria is given if the opponent is nature.
	Criteria *Criteria `json:"criteria,omitempty"`
	// Profit is what the casino wins in a round, if the game is the contest's. If it loses, Loss is given instead.
	Profit string `json:"profit,omitempty"`
	Loss   string `json:"loss,omitempty"`
	// Layout says where the cells of a small table stand in the text.
	Layout *shape.Layout `json:"layout,omitempty"`
}

// An Envelope is the classic graph of a player with two strategies. As the probability of the second goes
// from 0 to 1, each of the opponent's strategies is a line, and the player gets the worst of them.
type Envelope struct {
	// Side is "row" or "col": whose two strategies these are.
	Side string `json:"side" values:"row col"`
	// Ends names the two strategies.
	Ends [2]string `json:"ends"`
	// Lines holds each line's payoffs to the row player at 0 and at 1.
	Lines [][2]float64 `json:"lines"`
	// Names holds each line's name.
	Names []string `json:"names"`
	// Corners traces the envelope from 0 to 1.
	Corners [][2]float64 `json:"corners"`
	// Best is the envelope's best point.
	Best [2]float64 `json:"best"`
	// At is the probability of the second strategy at the best point, for people.
	At string `json:"at"`
	// AtFirst is the probability of the first strategy there.
	AtFirst string `json:"atFirst"`
	// Value is the payoff at the best point, for people.
	Value string `json:"value"`
}

// Steps is the game, worked as a textbook does.
type Steps struct {
	Steps []Step `json:"steps"`
}

// A Step is one sentence of the worked solution, with its board.
type Step struct {
	present.Step
	// Graph is shown beside the board, in the step of the graphical method.
	Graph *Envelope `json:"graph,omitempty"`
}

// Unique says whether both optimal mixes are the only ones.
type Unique struct {
	Unique bool `json:"unique"`
	// Other is another pair of optimal mixes, if there is one.
	Other *api.Strategies `json:"other,omitempty"`
}

// Optima lists each player's extreme optimal mixes. The optimal mixes are just their averages, if the lists are Complete.
type Optima struct {
	Row      [][]string `json:"row"`
	Col      [][]string `json:"col"`
	Complete bool       `json:"complete"`
}

// Criteria scores each row of a game against nature. The table of scores is the proof.
type Criteria struct {
	// Rankings has Bayes's criterion only if the input has Probabilities.
	Rankings      []Ranking `json:"rankings"`
	Probabilities []string  `json:"probabilities,omitempty"`
	// Optimism is the weight of the best case in Hurwicz's criterion, and Ranges says who wins at each weight.
	Optimism string         `json:"optimism"`
	Ranges   []HurwiczRange `json:"ranges"`
	// Information is the expected value of perfect information.
	Information string `json:"information,omitempty"`
}

// A Ranking is each row's score by one criterion, and the rows that are the best by it.
type Ranking struct {
	Criterion string   `json:"criterion" values:"wald maximax hurwicz savage laplace bayes"`
	Scores    []string `json:"scores"`
	Best      []int    `json:"best"`
}

// A HurwiczRange is the weights of the best case at which some rows win.
type HurwiczRange struct {
	From string `json:"from"`
	To   string `json:"to"`
	Rows []int  `json:"rows"`
}
