package shape

import (
	"cmp"
	"strconv"
	"strings"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/goal"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/roles"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// Records is what a table of records has beside its fields.
type Records struct {
	// Weights has a row for each record and one column, of numbers that are not negative. Without weights it has no rows.
	Weights exact.Table
	// Headed reports whether the two fields have their own headings. X and Y before Z may be any three names.
	Headed bool
	// Degrees reports whether the text names the two fields as longitude and latitude, in that order.
	Degrees bool
	// Axes holds the names of the two fields, where each has its own.
	Axes [2]string
	// IsReversed reports that the second field stands before the first.
	IsReversed bool
	// Swapped is the option "columns" that exchanges the two fields, or "" if there is none.
	Swapped string
	// Place returns m with the place of a field of record i, or of a cell of a table after a lone size. It may read a large text again.
	Place func(i, field int, m message.Message) message.Message
}

func (g *gathering) records() (data Data, err error) {
	if z, fields := g.Size, len(g.goal.Fields); z != nil && !g.Chosen && g.Rows != z.Rows {
		return data, g.Fail(z.At, message.New("size.points", "n", z.Rows, "need", fields*z.Rows, "found", fields*g.Rows))
	}
	data = Data{Names: g.names(), Layout: g.recordLayout()}
	data.Names.Cols, data.Names.RowTitle = nil, g.titles()[0]
	if data.Names.Rows != nil {
		g.fact(message.New("read.pointNames"))
	}
	column := func(field int) int { return g.Cols[min(field, len(g.Cols)-1)] } // a pair holds both
	data.Degrees = goal.InDegrees(g.Heading(column(0)), g.Heading(column(1)))
	if len(g.Cols) > 1 {
		data.Axes = [2]string{g.Heading(column(0)), g.Heading(column(1))}
	}
	isHeaded := func(field int) bool { return g.goal.Fields[field].Has(g.Heading(column(field))) }
	data.Headed = data.Degrees || isHeaded(0) && isHeaded(1) && !strings.EqualFold(g.Heading(column(1)+1), "z")
	data.Place = func(i, field int, m message.Message) message.Message {
		return g.PlaceTaken(g.Field(i, column(field)), m)
	}
	data.Swapped = roles.ColumnsOption([]int{column(1), column(0)})
	reversed := len(g.Cols) == 1 && (data.Swapped == g.Options.Columns || data.Degrees && goal.LatitudeFirst(message.Clip(g.Heading(g.Cols[0]))))
	data.IsReversed = reversed || column(1) < column(0)
	if reversed {
		data.Swapped = roles.ColumnsOption(g.Cols)
	}
	if g.Weights > 0 {
		data.Names.ValueTitle = g.Heading(g.Weights - 1)
		data.Weights, err = g.weights(g.Rows, data.Names.ValueTitle)
		if err != nil {
			return data, err
		}
	}
	if len(g.Cols) > 1 {
		data.Table, err = g.cells()
		return data, err
	}
	data.Table, err = g.pairsAsRecords()
	if reversed && err == nil {
		data.Table = data.Part(lists.Range(data.Rows), []int{1, 0})
	}
	return data, err
}

func (g *gathering) recordsByColumn() (data Data, err error) {
	data.Names.Rows = g.names().Cols
	g.fact(message.New("read.byColumns"))
	if data.Names.Rows != nil {
		g.fact(message.New("read.pointNames"))
	}
	data.Axes = [2]string{g.RowName(g.FieldRows[0]), g.RowName(g.FieldRows[1])}
	data.Degrees = goal.InDegrees(data.Axes[0], data.Axes[1])
	data.Place = func(i, field int, m message.Message) message.Message {
		return g.PlaceTaken(g.Field(g.FieldRows[field], g.Cols[i]), m)
	}
	if row, ok := g.Find(g.Weights); ok {
		data.Weights, err = g.weights(len(g.Cols), g.RowName(row))
		if err != nil {
			return data, err
		}
	}
	all, err := g.cells()
	if err != nil {
		return data, err
	}
	data.Table = all.Part(g.FieldRows, lists.Range(all.Cols)).Transpose()
	return data, nil
}

// weights copies the weights of n records from their row or column, given its name.
func (g *gathering) weights(n int, name string) (exact.Table, error) {
	cells := g.Cells.Sibling(n)
	cells.Resize(n)
	// copyRun copies so many weights, which stand a step apart, and returns the first field that is none, or −1.
	copyRun := func(to, field, step, count int) int {
		for k := range count {
			c := g.Cells.Cell(field)
			if !c.IsNumber() || c.Word < 0 || c.Form > 0 && g.Cells.At(field).Sign() < 0 || g.IsPair(field) {
				return field
			}
			cells.Set(to+k, c)
			field += step
		}
		return -1
	}
	bad := -1
	row, _ := g.Find(g.Weights)
	for k := 0; g.Layout == roles.RecordsByColumn && k < n && bad < 0; k++ {
		bad = copyRun(k, g.Field(row, g.Cols[k]), 0, 1)
	}
	for k := 0; g.Layout == roles.Records && k < len(g.Runs) && bad < 0; k++ {
		run := g.Runs[k]
		bad = copyRun(run.Index, run.First+g.Weights-1, run.Width, run.Count)
	}
	if bad >= 0 {
		return exact.Table{}, g.notAWeight(bad)
	}
	g.fact(message.New("read.weights", "name", cmp.Or(message.Clip(name), strconv.Itoa(g.Weights))))
	return exact.Table{Rows: n, Cols: 1, Cells: cells}, nil
}

// notAWeight returns the error that says why a field is not a weight.
func (g *gathering) notAWeight(field int) error {
	switch g.Kind(field) {
	case number.Blank:
		return g.Place(field, message.New("weight.blank")).Err()
	case number.Number:
		return g.Place(field, message.New("weight.negative", "text", message.Clip(g.Bare(g.Span(field))))).Err()
	}
	return g.Fail(g.Span(field), number.Explain(g.Name(field), g.Style, false))
}
