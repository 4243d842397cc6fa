package explain

import (
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/present"
)

// sheet lists each strategy's probability.
func sheet(p Problem, s Solution) present.Sheet {
	players := present.Headings(p.source.Names, [3]any{message.New("sheet.rowPlayer"), message.New("sheet.columnPlayer")})
	rows := [][]any{{message.New("sheet.player"), message.New("sheet.strategy"), message.New("sheet.probability")}}
	for i, x := range s.Row {
		rows = append(rows, []any{players[0], p.source.Names.Row(i), x})
	}
	for j, y := range s.Col {
		rows = append(rows, []any{players[1], p.source.Names.Col(j), y})
	}
	return present.Sheet{Rows: rows, DecimalComma: p.source.DecimalComma}
}
