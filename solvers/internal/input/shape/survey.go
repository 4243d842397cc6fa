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

// choices gathers a survey in which each row names what it has chosen, best first.
func (g *gathering) choices() (Data, error) {
	chosen := side{numbers: map[string]int32{}}
	var ends [][2]int32
	var repeating []int
	places, firstRepeat := exact.NewArray(0), 0
	var lastRow []int // by choice, the last row to name it, from 1
	var indifferent []indifference
	for i := range g.Rows {
		place, open := 0, indifference{row: i}
		for _, col := range g.Cols {
			parts := roles.SplitChoices(g.ChoiceAt(i, col), g.Joint)
			for k, name := range parts {
				if roles.IsIndifferent(name) {
					open.text, open.field = name, g.Field(i, col)
					continue
				}
				open.after = place + k + 1
				j := chosen.number(name)
				if int(j) == len(lastRow) {
					lastRow = append(lastRow, 0)
				}
				if lastRow[j] <= i {
					lastRow[j], ends = i+1, append(ends, [2]int32{int32(i), j})
					places.Append(exact.Cell{Word: int64(place + k + 1)})
				} else if !slices.Contains(repeating[max(0, len(repeating)-1):], i) {
					repeating, firstRepeat = append(repeating, i), cmp.Or(firstRepeat, g.Field(i, col))
				}
			}
			place += max(1, len(parts))
		}
		if open.text != "" {
			indifferent = append(indifferent, open)
		}
	}
	if ends == nil {
		return Data{}, message.New("text.noData").Err()
	}
	names := api.Names{Rows: g.people(), Cols: chosen.names}
	if repeating != nil {
		g.note(g.Place(firstRepeat, message.New("note.chosenTwice", "names", message.List(repeating, names.Row))))
	}
	g.noteNearTwins(names.Cols)
	rows, cols := g.Rows, len(names.Cols)
	if len(indifferent) > g.goal.Most/cols {
		return Data{}, g.goal.TooMany().Err()
	}
	if indifferent != nil {
		first, who := indifferent[0], func(k int) string { return names.Row(indifferent[k].row) }
		g.note(g.Place(first.field, message.New("note.indifferent", "text", message.Clip(first.text), "names", message.List(lists.Range(len(indifferent)), who))))
		ends = rankTheRest(indifferent, cols, ends, places)
	}
	if g.staysSparse(rows, cols) {
		return g.sparse(names, ends, places)
	}
	data := Data{Table: unlistedTable(places, rows, cols), Names: names}
	for k, end := range ends {
		data.Cells.Set(int(end[0])*cols+int(end[1]), places.Cell(k))
	}
	return data, nil
}

// An indifference is a row that says that anything will do, after the place of the last choice that it names.
type indifference struct {
	row, after int
	text       string
	field      int
}

// rankTheRest gives such rows every column that they have not named, in the next place. The ends are in the order of their rows.
func rankTheRest(rows []indifference, cols int, ends [][2]int32, places *exact.Array) [][2]int32 {
	named := ends
	for _, r := range rows {
		ranked := make([]bool, cols)
		for ; len(named) > 0 && int(named[0][0]) <= r.row; named = named[1:] {
			ranked[named[0][1]] = ranked[named[0][1]] || int(named[0][0]) == r.row
		}
		for _, j := range lists.Where(cols, func(j int) bool { return !ranked[j] }) {
			ends = append(ends, [2]int32{int32(r.row), int32(j)})
			places.Append(exact.Cell{Word: int64(r.after + 1)})
		}
	}
	return ends
}

// people returns the names of a survey's rows. An address stands in for a name, and tells namesakes apart.
func (g *gathering) people() []string {
	names, count := lists.Map(lists.Range(g.Rows), g.RowName), map[string]int{}
	for _, name := range names {
		count[name]++
	}
	for i, name := range names {
		if address := g.Address(i); name == "" {
			names[i] = address
		} else if count[name] > 1 && address != "" {
			names[i] += " (" + address + ")"
		}
	}
	return names
}
