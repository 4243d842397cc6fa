package shape

import (
	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/roles"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/message"
)

// A numbering numbers the names of the rows, or of the columns, in the order in which a list gives them.
type numbering struct {
	names   []string
	numbers map[string]int32
	// fields holds where each name first stands, and counts how often it does.
	fields, counts []int
}

func (s *numbering) number(name string, field int) int32 {
	if s.numbers == nil {
		s.numbers = map[string]int32{}
	}
	key := source.Composed(name)
	k, known := s.numbers[key]
	if !known {
		k = int32(len(s.names))
		s.numbers[key], s.names = k, append(s.names, name)
		s.fields, s.counts = append(s.fields, field), append(s.counts, 0)
	}
	s.counts[k]++
	return k
}

// list gathers entries of a row's name, a column's name and a value.
func (g *gathering) list() (Data, error) {
	var sides [2]numbering
	entries := make([][2]int32, g.Rows)
	for i := range entries {
		for k := range sides {
			field := g.Field(i, g.Cols[k])
			if g.Kind(field) == number.Blank {
				return Data{}, g.Place(field, message.New("list.unnamed")).Err()
			}
			entries[i][k] = sides[k].number(g.Name(field), field)
		}
	}
	for _, s := range sides {
		g.noteTwins(s)
	}
	names := api.Names{Rows: sides[0].names, Cols: sides[1].names}
	return g.scatter(names, len(names.Rows), len(names.Cols), func(k int) (int, int) { return int(entries[k][0]), int(entries[k][1]) })
}

// noteTwins points out the first two names that differ only in case, spaces or a final dot.
func (g *gathering) noteTwins(s numbering) {
	const most = 4096
	seen := map[string]string{}
	for k, name := range s.names[:min(len(s.names), most)] {
		key := source.Fold(name)
		if twin, ok := seen[key]; ok {
			g.noteTwin(s, k, twin)
			return
		}
		seen[key] = name
	}
}

// noteTwin points out, where it first stands, that name k is kept apart from one like it.
func (g *gathering) noteTwin(s numbering, k int, twin string) {
	g.note(g.Place(s.fields[k], message.New("note.twins", "a", message.Clip(twin), "b", message.Clip(s.names[k]))))
}

// triples gathers entries of a row's number, a column's number and a value.
func (g *gathering) triples() (Data, error) {
	return g.scatter(api.Names{}, g.Size.Rows, g.Size.Cols, func(k int) (int, int) {
		i, _ := g.Natural(g.Field(k, 0))
		j, _ := g.Natural(g.Field(k, 1))
		return i - 1, j - 1
	})
}

// scatter builds a table from a list's values, given the cell that each entry is about.
func (g *gathering) scatter(names api.Names, rows, cols int, cell func(entry int) (i, j int)) (Data, error) {
	staysList, err := g.staysList(rows, cols, g.Rows)
	if err != nil {
		return Data{}, err
	}
	value := g.Cols[2]
	if first := g.Field(0, value); g.IsPair(first) {
		return Data{}, g.Place(first, message.New("list.pairs")).Err()
	}
	for entry := 0; g.HasConflicts() && entry < g.Rows; entry++ {
		if field := g.Field(entry, value); g.IsConflict(entry) {
			g.Cells.Set(field, grid.Encode(number.Mark, source.Span{}))
		} else if g.Kind(field) == number.Blank && g.Options.Blank == "" {
			g.Cells.Set(field, exact.Cell{})
		}
	}
	if err := g.check([]int{value}); err != nil {
		return Data{}, err
	}
	if staysList {
		return g.asList(names, rows, cols, cell)
	}
	data := Data{Table: unlistedTable(g.Cells, rows, cols), Names: names}
	listed := g.layout([]int{value})
	if listed != nil && rows*cols <= 16*g.Rows {
		data.Layout = &Layout{Cells: make([]*Range, rows*cols), DecimalComma: listed.DecimalComma, fields: make([]int, rows*cols)}
	}
	for entry := range g.Rows {
		i, j := cell(entry)
		if data.Cells.Cell(i*cols+j) != unlisted {
			return Data{}, g.listedTwice(names, g.Field(entry, value), i, j)
		}
		data.Cells.Set(i*cols+j, g.Cells.Cell(g.Field(entry, value)))
		if data.Layout != nil {
			data.Layout.Cells[i*cols+j], data.Layout.fields[i*cols+j] = listed.Cells[entry], listed.fields[entry]
		}
	}
	for k := 0; k < rows*cols && g.Rows < rows*cols; k++ {
		switch {
		case data.Cells.Cell(k) != unlisted:
		case g.Options.Blank == "zero":
			data.Cells.Set(k, exact.Cell{})
		case !g.goal.Forbidden:
			m := message.New("list.missing", "row", message.Clip(names.Row(k/cols)), "col", message.Clip(names.Col(k%cols)))
			return Data{}, g.Place(g.Field(g.Rows-1, value), m.Or("blank", "zero")).Err()
		}
	}
	return data, nil
}

var unlisted = grid.Encode(number.Kinds, source.Span{})

// unlistedTable returns a table with no cells yet, in which those of an array keep their meaning.
func unlistedTable(like *exact.Array, rows, cols int) exact.Table {
	cells := like.Sibling(rows * cols)
	for range rows * cols {
		cells.Append(unlisted)
	}
	return exact.Table{Rows: rows, Cols: cols, Cells: cells}
}

func (g *gathering) listedTwice(names api.Names, field, i, j int) error {
	m := message.New("list.twice", "row", message.Clip(names.Row(i)), "col", message.Clip(names.Col(j)))
	return g.Place(field, m).Err()
}

// staysList reports whether so many pairs are handed on as a list, which they are if they would leave a large table
// mostly empty. It refuses what is past the limit of either form.
func (g *gathering) staysList(rows, cols, pairs int) (bool, error) {
	const cellsPerPair = 8
	gapsAreForbidden := g.goal.Forbidden && (g.Options.Blank != "zero" || g.Layout == roles.ChoiceList)
	stays := gapsAreForbidden && rows*cols > max(limit.DetailCells, min(g.goal.Most, cellsPerPair*pairs))
	switch {
	case !stays && rows*cols > g.goal.Most:
		return stays, g.goal.TooMany().Err()
	case max(rows, cols, pairs) > limit.ListedPairs:
		return stays, TooManyPairs()
	}
	return stays, nil
}

// TooManyPairs returns the refusal of a list past its limit.
func TooManyPairs() error { return message.New("limit.pairs", "most", limit.ListedPairs).Err() }

// asList is scatter for a list that stays one.
func (g *gathering) asList(names api.Names, rows, cols int, cell func(entry int) (i, j int)) (Data, error) {
	entries := make([]exact.Entry, g.Rows)
	for entry := range entries {
		i, j := cell(entry)
		entries[entry] = exact.Entry{Row: int32(i), Col: int32(j), Cell: int32(g.Field(entry, g.Cols[2]))}
	}
	data := Data{Table: exact.NewList(rows, cols, g.Cells, entries), Names: names}
	var again *exact.Entry // the first in the text that repeats a pair
	for k := 1; k < len(entries); k++ {
		if e := &entries[k]; e.Row == entries[k-1].Row && e.Col == entries[k-1].Col && (again == nil || e.Cell < again.Cell) {
			again = e
		}
	}
	if again != nil {
		return Data{}, g.listedTwice(names, int(again.Cell), int(again.Row), int(again.Col))
	}
	return data, nil
}
