package explain

import (
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/present"
)

// sheet lists each strategy's probability.
func sheet(p Problem, s Solution) present.Sheet {
	rows := [][]any{{message.New("sheet.player"), message.New("sheet.strategy"), message.New("sheet.probability")}}
	for i, x := range s.Row {
		rows = append(rows, []any{message.New("sheet.rowPlayer"), p.source.Names.Row(i), x})
	}
	for j, y := range s.Col {
		rows = append(rows, []any{message.New("sheet.columnPlayer"), p.source.Names.Col(j), y})
	}
	return present.Sheet{Rows: rows, DecimalComma: p.source.DecimalComma}
}
