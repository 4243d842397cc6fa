package explain

import (
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/present"
)

// sheet lists who gets what, and then who is left over.
func sheet(p Problem, s Solution) present.Sheet {
	names := p.source.Names
	rows := [][]any{{
		present.Heading{Own: names.RowTitle, Ours: message.New("sheet.row")},
		present.Heading{Own: names.ColTitle, Ours: message.New("sheet.column")},
		present.Heading{Own: names.ValueTitle, Ours: message.New("sheet.value")},
	}}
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
