package explain

import (
	"math/big"
	"slices"
	"strings"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
	"saddle/solvers/internal/present"
	"saddle/solvers/transport/internal/proof"
)

// sheet lists who goes short, and then the plan by one side, with what each has left after its flows.
// Or it lays the plan out as a table, with any shortage in the margins.
func sheet(p Problem, s Solution) present.Sheet {
	sheet := present.Sheet{DecimalComma: p.source.DecimalComma}
	switch by := p.terms.By; {
	case by == "table" && p.count(rows)*p.count(cols) <= limit.AssignmentCells:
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
	ours := [3]message.Message{message.New("sheet.from"), message.New("sheet.to"), message.New("sheet.value")}
	if p.source.Ranked {
		ours = [3]message.Message{message.New("sheet.who"), message.New("sheet.gets"), message.New("sheet.choice")}
	}
	names := p.headedNames()
	return [3]any{
		present.Heading(names.RowTitle, ours[0]),
		present.Heading(names.ColTitle, ours[1]),
		present.Heading(names.ValueTitle, ours[2]),
	}
}

// shortLabel marks what a row or a column lacks.
func shortLabel(side int) message.Message {
	if side == rows {
		return message.New("sheet.noPlace")
	}
	return message.New("sheet.unfilled")
}

// A detail is a further column of a list, which says something of each row or each column.
type detail struct {
	side    int
	heading string
	values  []string
}

func (d detail) of(ends [2]int) string {
	if k := ends[d.side]; k < len(d.values) {
		return d.values[k]
	}
	return ""
}

// details returns the rows' addresses, and each side's details and groups.
func (p Problem) details() (details []detail) {
	if addresses := p.source.Addresses; addresses != nil {
		details = []detail{{rows, addresses[0], addresses[1:]}}
	}
	for side, g := range p.groups {
		for _, trait := range p.source.Details(side, g) {
			details = append(details, detail{side, trait.Heading, trait.Values})
		}
		if g.Heading != "" && !strings.HasSuffix(g.Heading, "…") { // or the names show the groups already
			names := append([]string{""}, g.Names...)
			details = append(details, detail{side, g.Heading, lists.Map(g.Of, func(group int) string { return names[group+1] })})
		}
	}
	return details
}

func planAsList(p Problem, s Solution, side int) (records [][]any) {
	titles, isRoster, details := headings(p), p.isRoster(), p.details()
	add := func(own, other, amount, value any, more func(detail) string) {
		record := []any{own, other, amount, value}
		if isRoster {
			record = []any{own, other, value}
		}
		for _, d := range details {
			record = append(record, more(d))
		}
		records = append(records, record)
	}
	add(titles[side], titles[1-side], message.New("sheet.amount"), titles[2], func(d detail) string { return d.heading })
	alone := func(of, k int, amount *big.Rat, label any) {
		names, ends := [2]string{}, [2]int{p.count(rows), p.count(cols)}
		names[of], ends[of] = p.names(of)(k), k
		add(names[side], names[1-side], amount, label, func(d detail) string { return d.of(ends) })
	}
	isShort := map[[2]int]bool{}
	for of, wants := range p.wants(s) {
		for _, w := range wants {
			alone(of, w.Index, exact.Sub(w.Needs, w.Gets), shortLabel(of))
			isShort[[2]int{of, w.Index}] = true
		}
	}
	byOwner, loads := make([][]proof.Flow, p.count(side)), p.Loads(s.Flows)[side]
	for _, f := range s.Flows {
		k := p.Costs.Place(f.Route)[side]
		byOwner[k] = append(byOwner[k], f)
	}
	for _, k := range p.order(side) {
		for _, f := range byOwner[k] {
			ends := p.Costs.Place(f.Route)
			add(p.names(side)(k), p.names(1-side)(ends[1-side]), f.Amount, p.sheetValue(f.Route), func(d detail) string { return d.of(ends) })
		}
		if left := exact.Sub(p.most(side, k), loads[k]); left.Sign() > 0 && !isShort[[2]int{side, k}] && (!isRoster || loads[k].Sign() == 0) {
			alone(side, k, left, "")
		}
	}
	return records
}

// sheetValue returns a route's cost as a spreadsheet should show it.
func (p Problem) sheetValue(route int) any {
	switch {
	case p.isUnranked(route):
		return message.New("sheet.unranked")
	case p.word(route) != "":
		return p.word(route)
	case p.source.Notation.Times:
		return p.brief(p.whole.Number(route))
	}
	return p.whole.Number(route)
}

func planAsTable(p Problem, s Solution) [][]any {
	table := [][]any{append([]any{p.headedNames().RowTitle}, lists.Map(p.order(cols), func(j int) any { return p.names(cols)(j) })...)}
	for i := range p.count(rows) {
		table = append(table, append([]any{p.names(rows)(i)}, slices.Repeat([]any{new(big.Rat)}, p.count(cols))...))
	}
	places := lists.Invert(p.order(cols), p.count(cols))
	for _, f := range s.Flows {
		ends := p.Costs.Place(f.Route)
		table[1+ends[rows]][1+places[ends[cols]]] = f.Amount
	}
	// As in a textbook, a dummy takes up what is left.
	wants, loads := p.wants(s), p.Loads(s.Flows)
	left := func(side, k int) any { return exact.Sub(p.most(side, k), loads[side][k]) }
	if wants[cols] != nil {
		dummy := lists.Map(p.order(cols), func(j int) any { return left(cols, j) })
		table = append(table, append([]any{shortLabel(cols)}, dummy...))
	}
	if wants[rows] != nil {
		table[0] = append(table[0], shortLabel(rows))
		for i := range p.count(rows) {
			table[1+i] = append(table[1+i], left(rows, i))
		}
	}
	return table
}
