package explain

import (
	"slices"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/present"
)

// sheet has a row for each equilibrium: both payoffs, and then every strategy's probability.
func sheet(p Problem, s Solution) present.Sheet {
	head := []any{message.New("sheet.equilibrium"), p.player(0), p.player(1)}
	for _, heading := range sheetHeadings(p) {
		head = append(head, heading)
	}
	rows := [][]any{head}
	for k, e := range s.Equilibria {
		row := []any{exact.Int(k + 1)}
		for _, x := range slices.Concat(e.Payoffs[:], e.Mixes[0], e.Mixes[1]) {
			row = append(row, x)
		}
		rows = append(rows, row)
	}
	return present.Sheet{Rows: rows, DecimalComma: p.source.DecimalComma}
}

// sheetHeadings names every strategy with its player.
func sheetHeadings(p Problem) (headings []string) {
	for side := range 2 {
		for _, name := range p.names(side) {
			headings = append(headings, p.player(side)+": "+name)
		}
	}
	return headings
}
