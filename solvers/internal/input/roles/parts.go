package roles

import (
	"slices"
	"strings"

	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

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
		if !rows.Has(row.Number) {
			continue
		}
		at := r.lineOf(row)
		if entries == nil && !r.hasAmount(row) {
			p.label += at.Of(r.Text) + " "
		} else {
			entries = append(entries, row)
		}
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

// start returns the first line of a part, for a message.
func (p *Part) start(text string) string {
	line, _, _ := strings.Cut(p.At.Of(text), "\n")
	return message.Clip(strings.TrimSpace(line))
}
