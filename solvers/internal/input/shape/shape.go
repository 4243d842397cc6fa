// Package shape gathers the fields that have the role of data into a table of exact numbers:
// from a matrix, from a list of cells, or from records.
package shape

import (
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/goal"
	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/roles"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/message"
)

// Data is a table and its names. Records are a table with a column for each field.
type Data struct {
	exact.Table
	Names api.Names
	// Pairs is the rest of a table whose cells are pairs, of which Table has the first numbers; or nil.
	Pairs *Pairs
	// Layout says where the numbers stand in the text. It is nil for a large input.
	Layout *Layout
	Allocation
	Records
}

// A gathering is one run of Gather.
type gathering struct {
	roles.Roles
	goal  goal.Goal
	notes grid.Notes
}

// Gather returns the data. It uses up the grid.
func Gather(r roles.Roles, want goal.Goal) (Data, grid.Notes, error) {
	g := &gathering{Roles: r, goal: want}
	data, err := g.gather()
	if err == nil {
		err = data.Finalize()
	}
	return data, g.notes, err
}

// Finalize finishes all the arrays of the data.
func (data *Data) Finalize() error {
	arrays := []*exact.Array{data.Cells, data.Weights.Cells}
	if data.Pairs != nil {
		arrays = append(arrays, data.Pairs.Second.Cells)
	}
	for _, cells := range arrays {
		if cells != nil && cells.Finalize() >= 0 {
			return message.New("limit.denominator", "most", limit.DenominatorBits).Err()
		}
	}
	return nil
}

func (g *gathering) gather() (data Data, err error) {
	var addresses []string
	var traits []Trait
	if g.goal.Amounts { // while the grid has its fields
		addresses, traits = g.Addresses(), g.traits()
	}
	switch g.Layout {
	case roles.Records:
		return g.records()
	case roles.RecordsByColumn:
		return g.recordsByColumn()
	case roles.List:
		data, err = g.list()
	case roles.Triples:
		data, err = g.triples()
	case roles.ChoiceList:
		data, err = g.choices()
	default:
		data, err = g.matrix()
	}
	if g.goal.Amounts {
		data.Ranked, data.Words, data.Listed = g.Ranked, g.Words, g.Survey || g.Layout == roles.List
		if g.Survey && len(g.NameCols) == 1 {
			data.NameHeading = g.Heading(g.NameCols[0])
		}
		data.Survey, data.Addresses, data.Traits[grid.Rows] = g.Survey || g.Ranked || g.Words != nil, addresses, traits
	}
	if g.goal.HasPayoffs() {
		data.Names.RowTitle, data.Names.ColTitle = g.players()
	} else {
		titles := g.titles()
		data.Names.RowTitle, data.Names.ColTitle, data.Names.ValueTitle = titles[0], titles[1], titles[2]
	}
	if z := g.Size; err == nil && z != nil && !g.Chosen && (data.Rows != z.Rows || data.Cols != z.Cols) {
		err = g.Fail(z.At, message.New("size.count", "rows", z.Rows, "cols", z.Cols, "need", z.Rows*z.Cols, "found", data.Rows*data.Cols))
	}
	return data, err
}

func (g *gathering) fact(m message.Message) { g.notes.Facts = append(g.notes.Facts, m) }
func (g *gathering) note(m message.Message) { g.notes.Remarks = append(g.notes.Remarks, m) }

func (g *gathering) matrix() (data Data, err error) {
	data = Data{Names: g.names(), Layout: g.layout(g.Cols)}
	switch {
	case g.Survey:
	case g.Head != nil && g.HasRowNames() && (len(g.NameCols) == 0 || g.NameCols[0] < g.Cols[0]):
		g.fact(message.New("read.bothNames"))
	case g.Head != nil:
		g.fact(message.New("read.colNames"))
	case g.HasRowNames():
		g.fact(message.New("read.rowNames"))
	}
	for k := 0; g.Diagonal != nil && k < g.Rows; k++ {
		g.Cells.Set(g.Field(k, g.Cols[k]), *g.Diagonal)
	}
	data.Amounts, err = g.amounts()
	if err != nil {
		return data, err
	}
	data.Pairs, err = g.pairs()
	if err != nil {
		return data, err
	}
	data.Table, err = g.cells()
	if err != nil || !g.Transposed {
		return data, err
	}
	g.fact(message.New("read.byColumns"))
	if p := data.Pairs; p != nil {
		data.Pairs = &Pairs{p.Second.Transpose(), func(i, j int, m message.Message) message.Message { return p.Place(j, i, m) }}
	}
	data.Table, data.Names, data.Layout = data.Transpose(), api.Names{Rows: data.Names.Cols, Cols: data.Names.Rows}, nil
	data.Amounts[0], data.Amounts[1] = data.Amounts[1], data.Amounts[0]
	return data, nil
}
