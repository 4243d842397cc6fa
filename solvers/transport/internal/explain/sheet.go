package explain

import (
	"cmp"
	"math/big"
	"slices"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/present"
)

// sheet lists the plan by one side, each line's leftover after its flows; or lays it out as a table.
// A list of people by columns ends with those who have no place.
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
	titles := p.source.Names.Titles()
	titles[rows] = cmp.Or(titles[rows], p.source.NameHeading)
	for k, title := range titles {
		if title != "" {
			ours[k] = title
		}
	}
	return ours
}

func planAsList(p Problem, s Solution, side int) (records [][]any) {
	titles, isRoster, addresses := headings(p), p.isRoster(), p.source.Addresses
	// add writes a record about a row, which is -1 in the header and past the last for none.
	add := func(row int, own, other, amount, value any) {
		record := []any{own, other, amount, value}
		if isRoster {
			record = []any{own, other, value}
		}
		if row+1 < len(addresses) {
			record = append(record, addresses[row+1])
		} else if addresses != nil {
			record = append(record, "")
		}
		records = append(records, record)
	}
	add(-1, titles[side], titles[1-side], message.New("sheet.amount"), titles[2])
	order, loads := p.ordered(s.Flows, side), p.Loads(s.Flows)
	leftOver := func(of, k int) {
		names, row := [2]string{}, [2]int{k, p.lines(rows)}[of]
		names[of] = p.names(of)(k)
		if left := exact.Sub(p.most(of, k), loads[of][k]); left.Sign() > 0 && (!isRoster || loads[of][k].Sign() == 0) {
			add(row, names[side], names[1-side], left, "")
		}
	}
	for k := range p.lines(side) {
		for ; len(order) > 0 && p.Costs.Place(s.Flows[order[0]].Route)[side] == k; order = order[1:] {
			f := s.Flows[order[0]]
			ends := p.Costs.Place(f.Route)
			add(ends[rows], p.names(side)(k), p.names(1-side)(ends[1-side]), f.Amount, p.sheetValue(f.Route))
		}
		leftOver(side, k)
	}
	if side == cols && (isRoster || p.source.Ranked) {
		for i := range p.lines(rows) {
			leftOver(rows, i)
		}
	}
	return records
}

// sheetValue returns a route's cost as a spreadsheet should show it.
func (p Problem) sheetValue(route int) any {
	switch {
	case p.isUnranked(route):
		return message.New("sheet.unranked")
	case p.source.Notation.Times:
		return p.brief(p.whole.Number(route))
	}
	return p.whole.Number(route)
}

func planAsTable(p Problem, s Solution) [][]any {
	table := [][]any{append([]any{cmp.Or(p.source.Names.RowTitle, p.source.NameHeading)}, lists.Map(lists.Range(p.lines(cols)), func(j int) any { return p.names(cols)(j) })...)}
	for i := range p.lines(rows) {
		table = append(table, append([]any{p.names(rows)(i)}, slices.Repeat([]any{new(big.Rat)}, p.lines(cols))...))
	}
	for _, f := range s.Flows {
		ends := p.Costs.Place(f.Route)
		table[1+ends[rows]][1+ends[cols]] = f.Amount
	}
	return table
}
