package explain

import (
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/input/shape"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/present"
)

// This file holds the types of a response's proof and extras. An extra's type has the extra's name.

// A Proof is the part of a solution that a response's flows leave out.
type Proof struct {
	// Total is the cost of the flows, also where the value is "infeasible".
	Total string `json:"total"`
	// Row holds the potentials of the rows.
	Row []string `json:"row"`
	// Col holds the potentials of the columns.
	Col []string `json:"col"`
	// Shortage is, where there is no plan, a group of rows or of columns that needs more than its routes can bring.
	Shortage *api.Lines `json:"shortage,omitempty"`
	// Below is such a group for the routes that are better than the response's worst.
	Below *api.Lines `json:"below,omitempty"`
	// Blocks holds, under rules, a potential for each block that is limited, and then one for the whole table.
	Blocks []string `json:"blocks,omitempty"`
	// Cases is a tree in preorder over the optional columns, or the one clash of the rules.
	// CasesBelow is likewise for the routes that are better than the response's worst.
	Cases      []Case `json:"cases,omitempty"`
	CasesBelow []Case `json:"casesBelow,omitempty"`
}

// A Case is a fork or a leaf. A fork is followed by the cases in which its Column is closed, and then by those in which it is open.
type Case struct {
	Column *int `json:"column,omitempty"`
	// Potentials holds those of a leaf, between spaces: of the rows, the columns, the blocks and the whole table.
	Potentials string `json:"potentials,omitempty"`
	// Clash reports that they show the leaf to have no plan. Otherwise they bound its total.
	Clash bool `json:"clash,omitempty"`
}

// A Picture is what the picture of the proof needs beyond the response.
type Picture struct {
	Heat present.Heat `json:"heat"`
	Row  Edge         `json:"row"`
	Col  Edge         `json:"col"`
	// Slack holds each cell's slack, for a table that is sent whole.
	Slack []string `json:"slack,omitempty"`
	// Shares holds each flow as a share of the largest.
	Shares []float64 `json:"shares"`
	// ColumnOrder lists the columns of a survey as its table of seats does.
	ColumnOrder []int `json:"columnOrder,omitempty"`
	// Costs holds what each flow costs, unless the plan is a roster.
	Costs []string `json:"costs,omitempty"`
	// FreeSeats holds, under rules, how much more they let each column take.
	FreeSeats []string `json:"freeSeats,omitempty"`
	// LastChoices lists the people of a survey who got the worst that they would take, or something that they did not choose.
	LastChoices []int `json:"lastChoices,omitempty"`
	// ChoiceTitle is what the list of seats calls a survey's choices, such as "Project".
	ChoiceTitle string `json:"choiceTitle,omitempty"`
	// Shortage holds a group that is short, with its partners.
	Shortage *api.Lines `json:"shortage,omitempty"`
	// Partial measures the best partial plan, where there is no full one.
	Partial *Partial `json:"partial,omitempty"`
	// Words lists the words that stood for cells.
	Words []Word `json:"words,omitempty"`
	// Layout says where the cells of a small table stand in the text.
	Layout *shape.Layout `json:"layout,omitempty"`
}

// An Edge is the rows or the columns, as the picture shows them along the table.
type Edge struct {
	// Used holds the share of its amounts that each block of the heat map uses.
	Used []float64 `json:"used"`
	// Levels holds each block's mean potential, between the side's lowest (0) and highest (1).
	Levels []float64 `json:"levels,omitempty"`
	// Potentials holds each member's potential for people, if there is a plan.
	Potentials []string `json:"potentials,omitempty"`
	// Groups parts the side, if anything does, and Groupings lists the headings of the columns that could.
	Groups    *Groups  `json:"groups,omitempty"`
	Groupings []string `json:"groupings,omitempty"`
	// Details holds what else the side's table of amounts says of its members, such as their titles and rooms.
	Details []Detail `json:"details,omitempty"`
}

// A Detail is a column of words, with one of its Values for each member of the side.
type Detail struct {
	Heading string   `json:"heading"`
	Values  []string `json:"values"`
}

// Groups holds the Names of a side's groups, and the group Of each member or −1.
type Groups struct {
	Heading string   `json:"heading,omitempty"`
	Names   []string `json:"names"`
	Of      []int    `json:"of"`
}

// A Word is what cells hold instead of a number. Its Worth is empty if it forbids them.
type Word struct {
	Text  string `json:"text"`
	Worth string `json:"worth"`
}

// Steps is the method of potentials, worked on the table.
type Steps = present.Steps

// Unique says whether the optimum is the only one.
type Unique struct {
	Unique bool `json:"unique"`
	// Other is another optimum, if there is one.
	Other *Plan `json:"other,omitempty"`
}

// A Plan is another optimum.
type Plan struct {
	Flows []api.Flow `json:"flows"`
	// Change says in words how it differs.
	Change Change `json:"change"`
}

// A Change moves an Amount onto some routes and off others.
type Change struct {
	Amount string `json:"amount"`
	Onto   string `json:"onto"`
	Off    string `json:"off"`
}

// Worth says what one more unit of each row's and column's amount would change.
type Worth struct {
	// Rows is empty where each row is one person.
	Rows []Gain `json:"rows"`
	Cols []Gain `json:"cols"`
}

// A Gain is what one more unit of a row's or column's amount would change.
type Gain struct {
	// Change is that of the total, with its sign.
	Change string `json:"change"`
	// More is how much more would be moved, unless that is 0.
	More string `json:"more,omitempty"`
	// Worst is the new worst cost, if that is the objective and it changes.
	Worst string `json:"worst,omitempty"`
	// Infeasible reports whether there would be no plan. The other fields are then about the best partial one.
	Infeasible bool `json:"infeasible,omitempty"`
}

// A Cell describes one route, with its row and its column.
type Cell struct {
	// Value and Slack are empty for a closed route.
	Value string `json:"value,omitempty"`
	Slack string `json:"slack,omitempty"`
	Row   Gain   `json:"row"`
	Col   Gain   `json:"col"`
}

// A Reason says why one person on a roster did no better, in words that can be sent on.
type Reason struct {
	Paragraphs [][]message.Message `json:"paragraphs"`
	// Options lists the columns that the person can be given.
	Options []int `json:"options"`
}

// An Alternative is what the other Objective would give. It is empty if that is no different.
type Alternative struct {
	Objective string   `json:"objective,omitempty"`
	Total     string   `json:"total,omitempty"`
	Worst     string   `json:"worst,omitempty"`
	Ranks     []string `json:"ranks,omitempty"`
}

// A Partial says how much of the Required amount a plan has Moved, and at what Total.
type Partial struct {
	Moved    string `json:"moved"`
	Required string `json:"required"`
	Total    string `json:"total"`
}
