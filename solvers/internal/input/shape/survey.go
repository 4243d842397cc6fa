package shape

import (
	"cmp"
	"slices"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/roles"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// A pick is one choice in a row of a survey, by the number of its spelling.
type pick struct{ row, place, spelling, field int32 }

// picks returns what the rows of a survey name, in order; its spellings; and the rows for which anything will do.
func (g *gathering) picks() (picks []pick, spellings numbering, indifferent []indifference) {
	for i := range g.Rows {
		place, open := 0, indifference{row: i}
		for _, col := range g.Cols {
			parts, field := g.ChoicesAt(i, col), g.Field(i, col)
			for k, name := range parts {
				if roles.IsIndifferent(name) {
					open.text, open.field = name, field
					continue
				}
				open.after = place + k + 1
				if g.Ticked {
					open.after = 1
				}
				picks = append(picks, pick{int32(i), int32(open.after), spellings.number(name, field), int32(field)})
			}
			place += max(1, len(parts))
		}
		if open.text != "" {
			indifferent = append(indifferent, open)
		}
	}
	return picks, spellings, indifferent
}

// choices gathers a survey in which each row names what it has chosen, best first.
func (g *gathering) choices() (Data, error) {
	picks, spellings, indifferent := g.picks()
	if picks == nil {
		return Data{}, message.New("text.noData").Err()
	}
	chosen, colOf := g.mergeSpellings(spellings)
	entries := make([]exact.Entry, 0, len(picks))
	var repeating []int
	places, firstRepeat := exact.NewArray(len(picks)), 0
	lastRow := make([]int32, len(chosen.names)) // by choice, the last row to name it, from 1
	for _, p := range picks {
		if j := colOf[p.spelling]; lastRow[j] <= p.row {
			lastRow[j], entries = p.row+1, append(entries, exact.Entry{Row: p.row, Col: j, Cell: int32(len(entries))})
			places.Append(exact.Cell{Word: int64(p.place)})
		} else if !slices.Contains(repeating[max(0, len(repeating)-1):], int(p.row)) {
			repeating, firstRepeat = append(repeating, int(p.row)), cmp.Or(firstRepeat, int(p.field))
		}
	}
	names := api.Names{Rows: g.people(), Cols: chosen.names}
	if repeating != nil {
		g.note(g.Place(firstRepeat, message.New("note.chosenTwice", "names", message.List(repeating, names.Row))))
	}
	rows, cols := g.Rows, len(names.Cols)
	staysList, err := g.staysList(rows, cols, len(entries)+len(indifferent)*cols)
	if err != nil {
		return Data{}, err
	}
	if indifferent != nil {
		first, who := indifferent[0], func(k int) string { return names.Row(indifferent[k].row) }
		everyone := message.List(lists.Range(len(indifferent)), who)
		g.note(g.Place(first.field, message.New("note.indifferent", "text", message.Clip(first.text), "names", everyone)))
		entries = rankTheRest(indifferent, cols, entries, places)
	}
	data := Data{Names: names}
	data.MergesSpellings = len(chosen.names) < len(spellings.names)
	usual := len(picks) / cols
	data.PlaceRare = func(col int, m message.Message) (message.Message, bool) {
		if !isRare(chosen.counts[col], usual) {
			return m, false
		}
		return g.Place(chosen.fields[col], m), true
	}
	if staysList {
		data.Table = exact.NewList(rows, cols, places, entries)
		return data, nil
	}
	data.Table = unlistedTable(places, rows, cols)
	for k, e := range entries {
		data.Cells.Set(int(e.Row)*cols+int(e.Col), places.Cell(k))
	}
	return data, nil
}

// An indifference is a row that says that anything will do, after the place of the last choice that it names.
type indifference struct {
	row, after int
	text       string
	field      int
}

// rankTheRest gives such rows every column that they have not named, in the next place. The entries are in the order of their rows.
func rankTheRest(rows []indifference, cols int, entries []exact.Entry, places *exact.Array) []exact.Entry {
	named := entries
	for _, r := range rows {
		ranked := make([]bool, cols)
		for ; len(named) > 0 && int(named[0].Row) <= r.row; named = named[1:] {
			ranked[named[0].Col] = ranked[named[0].Col] || int(named[0].Row) == r.row
		}
		for _, j := range lists.Where(cols, func(j int) bool { return !ranked[j] }) {
			entries = append(entries, exact.Entry{Row: int32(r.row), Col: int32(j), Cell: int32(len(entries))})
			places.Append(exact.Cell{Word: int64(r.after + 1)})
		}
	}
	return entries
}
