package api

import "saddle/solvers/internal/message"

// A Window is a part of an input's table. It counts the table's rows and columns from 0.
type Window struct {
	Row  int `json:"row"`
	Col  int `json:"col"`
	Rows int `json:"rows"`
	Cols int `json:"cols"`
}

// A TableView shows an input as it was read, whether or not it could be solved.
type TableView struct {
	// Rows and Cols count all the rows and columns. They are 0 if the text cannot be cut into cells.
	Rows int `json:"rows"`
	Cols int `json:"cols"`
	// Lines holds the rows in the window, and Columns its columns.
	Lines   []TableRow    `json:"lines"`
	Columns []TableColumn `json:"columns"`
	// RowRoles and ColRoles list the roles that a row, and a column, can be given.
	RowRoles []Role `json:"rowRoles"`
	ColRoles []Role `json:"colRoles"`
	// Reading holds the value in effect, chosen or not, of each option that applies to this text.
	Reading Reading `json:"reading"`
	// NameRow and NameCol count the rows, and the columns, up to the last that holds names.
	NameRow int `json:"nameRow"`
	NameCol int `json:"nameCol"`
	// Editable reports whether cells can be changed, and Resizable whether rows and columns can be added and removed.
	Editable  bool `json:"editable"`
	Resizable bool `json:"resizable"`
}

// A Role is what a row or a column is to the problem.
type Role string

// The roles. A row may have RoleSize, but an edit cannot give it.
const (
	RoleData    Role = "data"
	RoleNames   Role = "names"
	RoleSkipped Role = "skipped"
	RoleSize    Role = "size"
	RoleX       Role = "x"
	RoleY       Role = "y"
	RoleWeight  Role = "weight"
	// Such a row holds an amount for each column, and such a column one for each row.
	RoleMost  Role = "most"
	RoleLeast Role = "least"
	// These rows list a number for each row of the table, or for each column.
	RoleRowList    Role = "rowList"
	RoleColumnList Role = "columnList"
	// These are the three columns of a list.
	RoleRowKey Role = "rowKey"
	RoleColKey Role = "colKey"
	RoleValue  Role = "value"
)

// A TableRow is one row of a TableView.
type TableRow struct {
	// Number is its number in the options, from 1. Empty lines and comments are counted, but are not rows.
	Number int  `json:"number"`
	Role   Role `json:"role"`
	// Label is a name that the text gives it outside its cells, such as a key in JSON.
	Label string `json:"label,omitempty"`
	// Name is what it has in the last column of names, which may lie outside the window.
	Name  string      `json:"name,omitempty"`
	Cells []TableCell `json:"cells"`
}

// A TableColumn is one column of a TableView.
type TableColumn struct {
	// Number is its number in the options, from 1.
	Number int  `json:"number"`
	Role   Role `json:"role"`
	// Label is a name that the text gives it outside its cells, such as a key in JSON.
	Label string `json:"label,omitempty"`
	// Name is its heading, whose row may lie outside the window.
	Name string `json:"name,omitempty"`
}

// A TableCell is one cell of a TableView.
type TableCell struct {
	Text string   `json:"text"`
	Kind CellKind `json:"kind"`
}

// A CellKind is what a cell was taken for.
type CellKind string

// The kinds of cell.
const (
	CellNumber    CellKind = "number"
	CellName      CellKind = "name"
	CellForbidden CellKind = "forbidden"
	CellSkipped   CellKind = "skipped"
	// CellInvalid should be a number, and is none.
	CellInvalid CellKind = "invalid"
	// CellAbsent is past the end of its row.
	CellAbsent CellKind = "absent"
)

// An Edit is a change to an input's table. It counts rows and columns as a Window does.
type Edit struct {
	Action Action `json:"action"`
	Row    int    `json:"row,omitempty"`
	Col    int    `json:"col,omitempty"`
	// Text is what a cell is set to.
	Text string `json:"text,omitempty"`
	// Cells is what a block of cells is set to, row by row, from the given one on.
	Cells [][]string `json:"cells,omitempty"`
	// Role is what some rows or columns become.
	Role Role `json:"role,omitempty"`
	// Count is how many rows or columns get a role or are added, if that is more than one.
	Count int `json:"count,omitempty"`
}

// An Action is a kind of Edit.
type Action string

// The actions. A row or a column is added after the given one.
const (
	SetCell     Action = "setCell"
	SetCells    Action = "setCells"
	SetDataCell Action = "setDataCell" // counts the rows and columns of the table that was solved
	SetRowRole  Action = "setRowRole"
	SetColRole  Action = "setColRole"
	AddRow      Action = "addRow"
	AddCol      Action = "addCol"
	RemoveRow   Action = "removeRow"
	RemoveCol   Action = "removeCol"
)

// Edited is what an Edit comes to: changes to the text and new reading options, or a refusal.
type Edited struct {
	// Changes are in order, and do not overlap.
	Changes []Change `json:"changes"`
	// Reading replaces all the reading options.
	Reading Reading        `json:"reading"`
	Error   *message.Error `json:"error,omitempty"`
}

// A Change replaces a stretch of the text, which is counted in UTF-16 units as JavaScript does.
type Change struct {
	From   int    `json:"from"`
	To     int    `json:"to"`
	Insert string `json:"insert"`
}
