package explain

import (
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/present"
)

// sheet lists who gets what, and then who is left over.
func sheet(p Problem, s Solution) present.Sheet {
	names := p.source.Names
	head := present.Headings(names, [3]any{message.New("sheet.row"), message.New("sheet.column"), message.New("sheet.value")})
	rows := [][]any{head[:]}
	for _, pair := range p.pairs(s.Match) {
		rows = append(rows, []any{names.Row(pair.Row), names.Col(pair.Col), p.table.At(pair.Row, pair.Col)})
	}
	left := leftOver(p, s)
	for _, i := range left.Rows {
		rows = append(rows, []any{names.Row(i), "", ""})
	}
	for _, j := range left.Cols {
		rows = append(rows, []any{"", names.Col(j), ""})
	}
	return present.Sheet{Rows: rows, DecimalComma: p.source.DecimalComma, Notation: p.source.Notation}
}
