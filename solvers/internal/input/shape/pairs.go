package shape

import (
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/message"
)

// Pairs holds the second number of each cell of a table, and knows where each cell stands in the text.
type Pairs struct {
	Second exact.Table
	// Place returns m with the place of the cell in row i and column j.
	Place func(i, j int, m message.Message) message.Message
}

// pairs takes the second numbers of the cells. It returns nil if no cell is a pair, and an error if only some are.
func (g *gathering) pairs() (*Pairs, error) {
	var paired, single tally
	for k := 0; g.Second != nil && k < g.Rows*len(g.Cols); k++ {
		if field := g.Field(k/len(g.Cols), g.Cols[k%len(g.Cols)]); g.IsPair(field) {
			paired.add(field)
		} else {
			single.add(field)
		}
	}
	switch {
	case paired.count == 0:
		return nil, nil
	case single.count > 0:
		return nil, g.Place(single.first, message.New("number.notPair", "text", message.Clip(g.Name(single.first)))).Err()
	}
	second := *g.Grid
	second.Cells = g.Second
	place := func(i, j int, m message.Message) message.Message {
		return g.PlaceTaken(g.Field(i, g.Cols[j]), m)
	}
	return &Pairs{Second: second.Take(g.Cols), Place: place}, nil
}

// pairsAsRecords returns the records of a single column of pairs.
func (g *gathering) pairsAsRecords() (exact.Table, error) {
	pairs, err := g.pairs()
	if err != nil {
		return exact.Table{}, err
	}
	first, err := g.cells()
	if err != nil {
		return exact.Table{}, err
	}
	both := exact.Table{Rows: first.Rows, Cols: 2, Cells: first.Cells.Sibling(2 * first.Rows)}
	for i := range first.Rows {
		both.Cells.Append(first.Cells.Cell(i))
		both.Cells.Append(both.Cells.Encode(pairs.Second.At(i, 0)))
	}
	return both, nil
}
