package explain

import (
	"math/big"
	"slices"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/present"
)

// sheet lists the plan by one side, each line's leftover after its flows; or lays it out as a table.
func sheet(p Problem, s Solution) present.Sheet {
	sheet := present.Sheet{DecimalComma: p.source.DecimalComma}
	switch by := p.terms.By; {
	case by == "table" && p.lines(rows)*p.lines(cols) <= limit.AssignmentCells:
		sheet.Rows = planAsTable(p, s)
	case by == "columns":
		sheet.Rows = planAsList(p, s, cols)
	default:
		sheet.Rows = planAsList(p, s, rows)
	}
	return sheet
}

// headings returns those of a row, a column and a cell: the user's own, where there are any.
func headings(p Problem) [3]any {
	ours := [3]any{message.New("sheet.from"), message.New("sheet.to"), message.New("sheet.value")}
	if p.source.Ranked {
		ours = [3]any{message.New("sheet.who"), message.New("sheet.gets"), message.New("sheet.choice")}
	}
	for k, title := range p.source.Names.Titles() {
		if title != "" {
			ours[k] = title
		}
	}
	return ours
}

func planAsList(p Problem, s Solution, side int) (records [][]any) {
	titles, isRoster := headings(p), p.isRoster()
	add := func(own, other, amount, value any) {
		if isRoster {
			records = append(records, []any{own, other, value})
		} else {
			records = append(records, []any{own, other, amount, value})
		}
	}
	add(titles[side], titles[1-side], message.New("sheet.amount"), titles[2])
	order := p.ordered(s.Flows, side)
	for k, load := range p.Loads(s.Flows)[side] {
		for ; len(order) > 0 && p.Costs.Place(s.Flows[order[0]].Route)[side] == k; order = order[1:] {
			f := s.Flows[order[0]]
			var value any = p.whole.Number(f.Route)
			if p.source.Notation.Times {
				value = p.brief(p.whole.Number(f.Route))
			}
			if p.isUnranked(f.Route) {
				value = message.New("sheet.unranked")
			}
			add(p.names(side)(k), p.names(1-side)(p.Costs.Place(f.Route)[1-side]), f.Amount, value)
		}
		if left := exact.Sub(p.most(side, k), load); left.Sign() > 0 && (!isRoster || load.Sign() == 0) {
			add(p.names(side)(k), "", left, "")
		}
	}
	return records
}

func planAsTable(p Problem, s Solution) [][]any {
	table := [][]any{append([]any{p.source.Names.RowTitle}, lists.Map(lists.Range(p.lines(cols)), func(j int) any { return p.names(cols)(j) })...)}
	for i := range p.lines(rows) {
		table = append(table, append([]any{p.names(rows)(i)}, slices.Repeat([]any{new(big.Rat)}, p.lines(cols))...))
	}
	for _, f := range s.Flows {
		ends := p.Costs.Place(f.Route)
		table[1+ends[rows]][1+ends[cols]] = f.Amount
	}
	return table
}
