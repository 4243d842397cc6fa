package roles

import (
	"slices"
	"strconv"
	"strings"

	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/input/words"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// This file matches the lists that stand beside a table to the slots that a goal has: a number for each row, and one
// for each column. They are matched by their names or their length. A label only breaks a tie.

// listsChosen takes the word of the options for the rows that are lists.
func listsChosen(t table) (findings []finding, err error) {
	for side, rows := range t.rows.Lists {
		if rows == nil {
			continue
		}
		part := t.partAt(rows)
		if part.length == 0 {
			return nil, message.New("option.list", "option", ListOptions[side]).Or(ListOptions[side], "").BadRequest()
		}
		findings = append(findings, finding{amend: func(r *Roles) { r.Lists[side] = part }})
		for _, r := range rows {
			findings = append(findings, finding{role: leftOut, row: r[0], through: r[1], chosen: true})
		}
	}
	return findings, nil
}

// slots gives each list beside the table to the side that it fits. It asks where they fit either way round,
// and where all that speaks for a lone list is its length.
func slots(t table) (findings []finding, err error) {
	parts := slices.Clone(t.parts)
	for _, list := range t.Whole.Lists {
		if !t.rows.touches(list.Number, list.Number) {
			parts = append(parts, t.partAt(Ranges{{list.Number, list.Number}}))
		}
	}
	var fitting [2][]*Part
	for _, p := range parts {
		sides := lists.Where(2, func(side int) bool { return t.isFree(side) && p.fits(&t.Roles, side) })
		said := t.sideOf(p)
		switch {
		case len(sides) == 2 && said >= 0:
			sides = sides[said:][:1]
		case len(sides) == 0 && said >= 0 && t.isFree(said) && t.goal.Amounts: // its amounts will be refused, with the reason
			sides = []int{said}
		case len(sides) == 0:
			findings = append(findings, t.unusedList(p))
		}
		for _, side := range sides {
			fitting[side] = append(fitting[side], p)
		}
	}
	return append(findings, t.fill(t.narrowed(fitting, len(parts)))...), nil
}

// isFree reports whether a side may still get a list.
func (t table) isFree(side int) bool {
	return t.Lists[side] == nil && (t.Layout != Records || side == grid.Rows && t.Weights == 0)
}

// narrowed breaks ties among the lists that fit each side, given how many lists there are in all.
func (t table) narrowed(fitting [2][]*Part, all int) [2][]*Part {
	// A list that is called a side's amounts outranks those that merely fit.
	for side, own := range fitting {
		if named := slices.DeleteFunc(slices.Clone(own), func(p *Part) bool { return t.sideOf(p) != side }); len(named) == 1 && all > 2 {
			fitting[side] = named
		}
	}
	// Where two lists fit one side alone, the label of one may say that it is the other's, and is too short or too long.
	for side, own := range fitting {
		if k := slices.IndexFunc(own, func(p *Part) bool { return t.sideOf(p) == 1-side }); k >= 0 && len(own) == 2 && fitting[1-side] == nil && t.isFree(1-side) {
			fitting[side], fitting[1-side] = []*Part{own[1-k]}, []*Part{own[k]}
			break
		}
	}
	// A list that is all there is for one side is not also for the other.
	for side, own := range fitting {
		if len(own) == 1 && len(fitting[1-side]) > 1 {
			fitting[1-side] = slices.DeleteFunc(fitting[1-side], func(p *Part) bool { return p == own[0] })
		}
	}
	return fitting
}

// sideOf returns the side that a part's label speaks of, or -1. Beside a list of cells, the label may start
// with the heading of that side's column.
func (t table) sideOf(p *Part) int {
	for side := 0; side < 2 && t.Layout == List; side++ {
		if key := source.Fold(t.Heading(t.Cols[side])); key != "" && strings.HasPrefix(source.Fold(p.label), key) {
			return side
		}
	}
	return words.SideOf(p.label)
}

// fill returns the findings that give each side the one list that fits it, or else the question which that is.
func (t table) fill(fitting [2][]*Part) (findings []finding) {
	all := slices.Concat(fitting[:]...)
	if len(all) == 0 {
		return nil
	}
	isPair := len(fitting[0]) == 1 && len(fitting[1]) == 1 && all[0] != all[1]
	isAnnounced := func(p *Part) bool {
		if t.Layout == Records {
			return words.Weights.WithinCamel(p.label)
		}
		return t.sideOf(p) >= 0 || words.AmountsIn(p.label).Sureness > words.NoAmounts
	}
	isKeyed := len(all[0].keys) > 0 && t.Layout != Records && (t.goal.Amounts || t.Layout == List)
	if isPair || len(all) == 1 && (isKeyed || isAnnounced(all[0])) {
		for side, own := range fitting {
			if own != nil {
				findings = append(findings, finding{amend: func(r *Roles) { r.Lists[side] = own[0] }})
			}
		}
		return findings
	}
	if !t.goal.Amounts && !t.goal.Weights {
		return []finding{t.unusedList(all[0])}
	}
	return []finding{{note: t.askLists(fitting)}}
}

// unusedList returns the finding that a part is left out.
func (t table) unusedList(p *Part) finding {
	return finding{note: source.Place(t.Text, p.At, message.New("note.skipped", "text", p.start(t.Text)))}
}

// askLists asks which list is for which side. The choices that leave out the fewest rows come first.
func (t table) askLists(fitting [2][]*Part) message.Message {
	all := slices.Concat(fitting[:]...)
	var choices []message.Offer
	var unwanted Ranges
	for _, p := range all {
		unwanted = unwanted.With(p.Rows[0][0], p.Rows[0][1])
	}
	for _, a := range append(fitting[0], nil) {
		for _, b := range append(fitting[1], nil) {
			choice, rest := message.Offer{}, unwanted
			for side, p := range []*Part{a, b} {
				if p != nil {
					choice[ListOptions[side]], rest = p.Rows.String(), rest.Without(p.Rows[0][0], p.Rows[0][1])
				}
			}
			if rest != nil {
				choice["skipRows"] = rest.String()
			}
			if a != b {
				choices = append(choices, choice)
			}
		}
	}
	slices.SortStableFunc(choices, func(a, b message.Offer) int { return len(a["skipRows"]) - len(b["skipRows"]) })
	choices = slices.DeleteFunc(choices, func(c message.Offer) bool { return choices[0]["skipRows"] == "" && c["skipRows"] != "" })
	m := source.Place(t.Text, all[0].At, message.New("ask.unusedRows", "text", all[0].start(t.Text)))
	m.Rows = unwanted.first()
	choices = append(choices[:min(len(choices), mostChoices-1)], message.Offer{"skipRows": unwanted.String()})
	return m.Asking(choices...)
}

// listsAmongRows finds supplies and demands on the first or last lines of bare numbers, by their lengths:
// without them the rest is a table of just that size. Of several ways to take them, those that balance win.
func (t table) listsAmongRows() []decision {
	g := t.Whole
	if !t.goal.KnowsAllocations() || t.Chosen || t.Lists != [2]*Part{} || g.Counts[number.Word]+g.Counts[number.Blank] > 0 || g.Rows > sampleRows {
		return nil
	}
	t = new(*t)
	t.Grid = g
	z, top := t.sizeAt(0), 0
	if z != nil && g.Len()-g.Row(0).Width == z.Rows*z.Cols+z.Rows+z.Cols && t.Options.SizeLine != "no" {
		top = 1
	}
	last, rows := g.Rows-1, g.Rows-top-2
	if rows < 2 || len(g.Runs) == 1 && (top == 0 || !t.goal.Amounts) { // in a rectangle only the audit can tell
		return nil
	}
	sum := func(row grid.Row) float64 {
		return sumOf(t.amountsIn(row.Width, func(k int) int { return row.First + k }))
	}
	var all, balanced []message.Offer
	for _, pair := range [][2]int{{top, top + 1}, {last - 1, last}, {top, last}, {top + 1, top}, {last, last - 1}, {last, top}} {
		supply, demand := g.Row(pair[0]), g.Row(pair[1])
		misfits := lists.Where(g.Rows, func(i int) bool { return i >= top && i != pair[0] && g.Row(i).Width != demand.Width })
		if supply.Width != rows || len(misfits) > 0 || pair[0] > pair[1] && supply.Width == demand.Width {
			continue
		}
		offer := message.Offer{"rowList": strconv.Itoa(supply.Number), "columnList": strconv.Itoa(demand.Number)}
		if top == 1 {
			offer["sizeLine"] = "yes"
		}
		all = append(all, offer)
		if isSameSum(sum(supply), sum(demand)) {
			balanced = append(balanced, offer)
		}
	}
	switch {
	case len(balanced) == 1:
		return []decision{{take: balanced[0]}}
	case len(all) > 0 && t.goal.Amounts:
		return []decision{{note: message.New("ask.whichRows").Asking(all[:min(len(all), mostChoices)]...)}}
	}
	return nil
}
