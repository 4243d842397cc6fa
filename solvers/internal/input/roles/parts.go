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

// ListOptions holds the options that name the rows of such a list.
var ListOptions = [2]string{"rowList", "columnList"}

// A Part is a list beside the table: some rows of the grid, or a list that the syntax has found.
type Part struct {
	Rows Ranges
	// Text has an entry on each line, or the whole list on one. IsCopy reports that it is just the text At its place.
	Text   string
	At     source.Span
	IsCopy bool

	label  string
	length int
	keys   []string
}

// partAt returns the part that has the rows with some numbers.
func (r *Roles) partAt(rows Ranges) *Part {
	p := &Part{Rows: rows}
	for _, list := range r.Whole.Lists {
		if rows.Has(list.Number) {
			p.label, p.length, p.At = list.Label, len(list.Items), list.At
			for k, item := range list.Items {
				if list.Keys != nil {
					p.keys = append(p.keys, r.Bare(list.Keys[k]))
					p.Text += p.keys[k] + "\t"
				}
				p.Text += item.Of(r.Text) + "\n"
			}
			return p
		}
	}
	var entries []grid.Row
	for i := range r.Whole.Rows {
		row := r.Whole.Row(i)
		switch {
		case !rows.Has(row.Number):
			continue
		case entries == nil && !r.hasAmount(row):
			p.label += r.placeOfRow(row.Number).Of(r.Text) + " "
		default:
			entries = append(entries, row)
		}
		at := r.placeOfRow(row.Number)
		if p.At.IsZero() {
			p.At = at
		}
		p.At.To = at.To
	}
	p.Text, p.IsCopy, p.length = p.At.Of(r.Text), true, len(entries)
	for _, row := range entries {
		for field := row.First; field < row.First+row.Width; field++ {
			p.keys = append(p.keys, strings.TrimSuffix(r.Name(field), ":"))
		}
	}
	if len(entries) == 1 && r.Whole.Count(entries[0])[number.Number] > 1 { // the list runs along its row
		numbers := slices.DeleteFunc(p.keys, func(text string) bool { return !number.Is(text, r.Style) })
		p.label, p.length, p.keys = p.label+r.Name(r.Lead(entries[0])), len(numbers), nil
		p.Text, p.IsCopy = strings.Join(numbers, "\n"), false
	}
	p.keys = slices.DeleteFunc(p.keys, func(text string) bool { return !source.HasLetter(text) })
	return p
}

// hasAmount reports whether a row has a field that starts like a number, or ends like one after the first.
func (r *Roles) hasAmount(row grid.Row) bool {
	for field := row.First; field < row.First+row.Width; field++ {
		if text := r.Name(field); text != "" && (source.IsDigit(text[0]) || source.IsDigit(text[len(text)-1]) && (field > row.First || row.Width == 1)) {
			return true
		}
	}
	return false
}

// placeOfRow returns the place of a row of the whole grid, or of a list beside it.
func (r *Roles) placeOfRow(rowNumber int) source.Span {
	for _, list := range r.Whole.Lists {
		if list.Number == rowNumber {
			return list.At
		}
	}
	i, _ := r.Whole.Find(rowNumber)
	return r.lineOf(r.Whole.Row(i))
}

// namesOn returns the names of a side, as source.Skeleton leaves them, and how many rows or columns it has.
func (r *Roles) namesOn(side int) (names map[string]bool, length int) {
	names = map[string]bool{}
	add := func(name string) { names[source.Skeleton(name)] = true }
	switch {
	case r.Layout == List:
		for i := range r.Rows {
			add(r.TextAt(i, r.Cols[side]))
		}
	case r.Layout == ChoiceList && side == grid.Cols:
		for k := range r.Rows * len(r.Cols) {
			for _, choice := range r.ChoicesAt(k/len(r.Cols), r.Cols[k%len(r.Cols)]) {
				add(choice)
			}
		}
	default:
		for k := 0; r.isNamed(side) && k < r.count(side); k++ {
			add(r.nameOf(vector{side: side, index: k}))
			if side == grid.Cols {
				add(r.Item(r.Cols[k]))
			}
		}
		return names, r.count(side)
	}
	return names, len(names)
}

// fits reports whether a part can be about a side: by its names where both have names, and else by its length.
func (p *Part) fits(r *Roles, side int) bool {
	names, length := r.namesOn(side)
	if len(p.keys) == 0 || len(names) == 0 {
		return p.length == length
	}
	known := lists.Where(len(p.keys), func(k int) bool { return names[source.Skeleton(p.keys[k])] })
	// Spaces cut a name into its words, so the text as a whole is searched too.
	text := source.Skeleton(p.Text)
	for name := range names {
		if len(name) > 2 && r.Spaced && strings.Contains(text, name) {
			known = append(known, 0)
		}
	}
	return 2*len(known) > min(p.length, length)
}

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
	isFree := func(side int) bool {
		return t.Lists[side] == nil && (t.Layout != Records || side == grid.Rows && t.Weights == 0)
	}
	var fitting [2][]*Part
	for _, p := range parts {
		sides := lists.Where(2, func(side int) bool { return isFree(side) && p.fits(&t.Roles, side) })
		said := t.sideOf(p)
		switch {
		case len(sides) == 2 && said >= 0:
			sides = sides[said:][:1]
		case len(sides) == 0 && said >= 0 && isFree(said) && t.goal.Amounts: // its amounts will be refused, with the reason
			sides = []int{said}
		case len(sides) == 0:
			findings = append(findings, finding{note: source.Place(t.Text, p.At, message.New("note.skipped", "text", p.start(t.Text)))})
		}
		for _, side := range sides {
			fitting[side] = append(fitting[side], p)
		}
	}
	// A list that is called a side's amounts outranks those that merely fit.
	for side, own := range fitting {
		if named := slices.DeleteFunc(slices.Clone(own), func(p *Part) bool { return t.sideOf(p) != side }); len(named) == 1 && len(parts) > 2 {
			fitting[side] = named
		}
	}
	// Where two lists fit one side alone, the label of one may say that it is the other's, and is too short or too long.
	for side, own := range fitting {
		if k := slices.IndexFunc(own, func(p *Part) bool { return t.sideOf(p) == 1-side }); k >= 0 && len(own) == 2 && fitting[1-side] == nil && isFree(1-side) {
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
	return append(findings, t.fill(fitting)...), nil
}

// sideOf returns the side that a part's label speaks of, or -1. It may have the heading of a key of a list.
func (t table) sideOf(p *Part) int {
	for side := 0; side < 2 && t.Layout == List; side++ {
		if key := source.Fold(t.Heading(t.Cols[side])); key != "" && strings.HasPrefix(source.Fold(p.label), key) {
			return side
		}
	}
	return words.SideOf(p.label)
}

// start returns the first line of a part, for a message.
func (p *Part) start(text string) string {
	line, _, _ := strings.Cut(p.At.Of(text), "\n")
	return message.Clip(strings.TrimSpace(line))
}

// fill returns the findings that give each side the one list that fits it, or else the question which that is.
func (t table) fill(fitting [2][]*Part) (findings []finding) {
	all := slices.Concat(fitting[:]...)
	if len(all) == 0 {
		return nil
	}
	isPair := len(fitting[0]) == 1 && len(fitting[1]) == 1 && all[0] != all[1]
	isAnnounced := func(p *Part) bool {
		return t.Layout != Records && (t.sideOf(p) >= 0 || words.AmountsIn(p.label).Sureness > words.NoAmounts) ||
			t.Layout == Records && words.Weights.WithinCamel(p.label)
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
		return []finding{{note: source.Place(t.Text, all[0].At, message.New("note.skipped", "text", all[0].start(t.Text)))}}
	}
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
	return []finding{{note: m.Asking(choices...)}}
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
