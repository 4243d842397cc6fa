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
	for i := range g.Rows {
		place := 0
		for _, col := range g.Cols {
			parts := roles.SplitChoices(g.ChoiceAt(i, col), g.Joint)
			for k, name := range parts {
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
	if g.staysSparse(rows, cols) {
		return g.sparse(names, ends, places)
	}
	data := Data{Table: unlistedTable(places, rows, cols), Names: names}
	for k, end := range ends {
		data.Cells.Set(int(end[0])*cols+int(end[1]), places.Cell(k))
	}
	return data, nil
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
