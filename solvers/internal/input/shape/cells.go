package shape

import (
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/message"
)

// cells returns the fields in the columns of data, once they are seen to be cells.
func (g *gathering) cells() (exact.Table, error) {
	if g.Rows*len(g.Cols) > g.goal.MostNumbers() {
		return exact.Table{}, g.goal.TooMany().Err()
	}
	if err := g.check(g.Cols); err != nil {
		return exact.Table{}, err
	}
	return g.Take(g.Cols), nil
}

// check refuses the first field in some columns that cannot be a cell, and fills in blanks if asked to.
func (g *gathering) check(cols []int) error {
	c, forbidden := g.Counts, g.goal.Forbidden
	if c[number.Blank]+c[number.Word]+c[number.Fault] == 0 && (c[number.Mark] == 0 || forbidden) {
		return nil
	}
	blanks, firstBlank := 0, 0
	for i := range g.Rows {
		first := g.Row(i).First
		for _, col := range cols {
			switch kind := g.Kind(first + col); {
			case kind == number.Number || kind == number.Pair || kind == number.Mark && forbidden:
			case kind == number.Blank && g.blankIsZero:
				g.Cells.Set(first+col, exact.Cell{})
			case kind == number.Blank && forbidden:
				if blanks == 0 {
					firstBlank = first + col
				}
				blanks++
			default:
				return g.NotANumber(first+col, forbidden)
			}
		}
	}
	if blanks > 0 && !g.blankChosen {
		g.note(g.Place(firstBlank, message.New("doubt.blank", "n", blanks).Or("blank", "zero")))
	}
	return nil
}

// Pairs holds the second number of each cell of a table, and where each cell stands in the text.
type Pairs struct {
	Second exact.Table
	text   string
	places []source.Span
}

// Place returns m with the place of the cell in row i and column j.
func (p *Pairs) Place(i, j int, m message.Message) message.Message {
	return source.Place(p.text, p.places[i*p.Second.Cols+j], m)
}

// splitPairs leaves the first number of each pair in the table, and returns the rest; or nil if there are no pairs.
func (g *gathering) splitPairs(t exact.Table) *Pairs {
	if grid.KindOf(t.Cells.Cell(0)) != number.Pair {
		return nil
	}
	p := &Pairs{Second: exact.Table{Rows: t.Rows, Cols: t.Cols, Cells: t.Cells.Sibling(t.Cells.Len())}, text: g.Text}
	for k := range t.Cells.Len() {
		pair := g.Pairs[t.Cells.Cell(k).Word]
		t.Cells.Set(k, pair.Cells[0])
		p.Second.Cells.Append(pair.Cells[1])
		p.places = append(p.places, pair.At)
	}
	return p
}
