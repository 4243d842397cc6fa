package input

import (
	"errors"
	"math/big"
	"slices"
	"strings"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/roles"
	"saddle/solvers/internal/input/shape"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

var amountOptions = [2]string{"perRow", "perColumn"}

// SetAmounts gives the rows and columns the amounts in the options "perRow" and "perColumn", in place of any in the text.
func (in *Input) SetAmounts(perRow, perColumn string) error {
	for side, text := range []string{perRow, perColumn} {
		if strings.TrimSpace(text) == "" {
			continue
		}
		replaced := in.Amounts[side] != nil
		l := amountList{text, func(at source.Span, m message.Message) error {
			if m.Question {
				return m.Err()
			}
			if !at.IsZero() && strings.Contains(strings.TrimSpace(text), "\n") {
				m = source.Place(text, at, m)
			}
			refusal := message.New("amount.forRows", "parts", []message.Message{m})
			if side == grid.Cols {
				refusal = message.New("amount.forCols", "parts", []message.Message{m})
			}
			refusal.Field = amountOptions[side]
			if m.Other == nil && at.IsZero() { // no one place is at fault, as when the list was for another text
				refusal = refusal.Or(refusal.Field, "")
			}
			return refusal.Err()
		}}
		if err := in.giveOption(side, l); err != nil {
			return err
		}
		if replaced {
			note := [2]message.Message{message.New("note.rowsReplaced"), message.New("note.colsReplaced")}[side]
			in.Notes = append(in.Notes, note.Or(amountOptions[side], ""))
		}
	}
	return nil
}

// takeLists gives each side the numbers that a list beside the table has for it. Those of points are their weights.
func (in *Input) takeLists(text string, parts [2]*roles.Part) error {
	for side, part := range parts {
		if part == nil {
			continue
		}
		l := amountList{part.Text, func(at source.Span, m message.Message) error {
			at = source.Between(part.At.From+at.From, part.At.From+at.To)
			if !part.IsCopy {
				at = part.At
			}
			if m.Other == nil {
				m.Other = message.Offer{"skipRows": part.Rows.String(), roles.ListOptions[side]: ""}
			}
			return source.Place(text, at, m).Err()
		}}
		if in.Amounts[side] != nil {
			return l.fail(source.Span{}, message.New("amount.again"))
		}
		if err := in.giveOption(side, l); err != nil {
			return err
		}
		line := source.Place(text, part.At, message.Message{}).Line
		fact := [2]message.Message{message.New("read.rowList", "line", line), message.New("read.columnList", "line", line)}[side]
		if in.Goal.Weights {
			fact = message.New("read.weightList", "line", line)
			in.Weights = exact.Table{Rows: in.Rows, Cols: 1, Cells: in.Cells.Sibling(in.Rows)}
			for _, a := range in.Amounts[side] {
				in.Weights.Cells.Append(in.Weights.Cells.Encode(a.Most))
			}
		}
		in.Notes[0].Parts = append(in.Notes[0].Parts, fact)
	}
	if in.Goal.Weights && parts[0] != nil {
		return in.Finalize()
	}
	return nil
}

// count returns how many rows, or columns, there are.
func (in *Input) count(side int) int {
	if side == grid.Rows {
		return max(len(in.Names.Rows), in.Rows)
	}
	return max(len(in.Names.Cols), in.Cols)
}

func (in *Input) namesOf(side int) *[]string {
	if side == grid.Rows {
		return &in.Names.Rows
	}
	return &in.Names.Cols
}

func (in *Input) nameAt(side, index int) string {
	if side == grid.Rows {
		return in.Names.Row(index)
	}
	return in.Names.Col(index)
}

// knownNames counts a side's names as source.Skeleton leaves them.
func (in *Input) knownNames(side int) map[string]int {
	known := map[string]int{}
	for index := range in.count(side) {
		known[source.Skeleton(in.nameAt(side, index))]++
	}
	return known
}

// give sets the amounts of a side from a list.
func (in *Input) give(side int, l amountList) error {
	known, names := in.knownNames(side), lists.Map(lists.Range(in.count(side)), func(index int) string { return in.nameAt(side, index) })
	entries, err := l.table(known, in.DecimalComma, amountOptions[side], in.amountColumns)
	if entries == nil && err == nil {
		entries, err = l.entries(known, in.DecimalComma)
	}
	if err != nil {
		return err
	}
	// A table without names takes those of its list, in order.
	isNew := func(e entry) bool { return source.HasLetter(e.name) }
	if *in.namesOf(side) == nil && len(entries) == len(names) && len(slices.DeleteFunc(slices.Clone(entries), isNew)) == 0 {
		names = lists.Map(lists.Range(len(entries)), func(k int) string { return entries[k].name })
		*in.namesOf(side) = names
	}
	spelled := map[string]int{}
	for _, name := range names {
		spelled[name]++
	}
	// An entry is known by its name if some row or column has just that, and else by a space and its skeleton; from 1.
	byName := map[string]int{}
	for k, e := range entries {
		key := e.name
		if spelled[key] == 0 {
			key = " " + source.Skeleton(key)
		}
		if byName[key] > 0 {
			return l.fail(e.at, twice(e))
		}
		byName[key] = k + 1
	}
	given, used := make([]entry, len(names)), make([]bool, len(entries))
	var unnamed, added []int
	for index, name := range names {
		k := byName[name]
		if k == 0 {
			k = byName[" "+source.Skeleton(name)]
		}
		if k == 0 {
			k, unnamed = byName[" "], append(unnamed, index)
		}
		if k > 0 {
			given[index], used[k-1] = entries[k-1], true
		}
	}
	for k, e := range entries {
		if !used[k] && e.name != "" && known[source.Skeleton(e.name)] > 0 {
			return in.spelledTwice(l, e)
		}
	}
	// Where most choices lack an amount, it is the list that is at fault.
	if side == grid.Cols && in.PlaceRare != nil && byName[" "] == 0 && 2*len(unnamed) <= len(names) {
		if err := in.misspelt(unnamed, entries); err != nil {
			return err
		}
	}
	for k, e := range entries {
		if used[k] || e.name == "" {
			continue
		}
		spelling := shape.Spell(e.name)
		for _, index := range unnamed[:min(len(unnamed), mostCompared/len(entries)+1)] {
			if spelling.IsNear(shape.Spell(names[index])) {
				return l.fail(e.at, message.New("amount.typo", "name", message.Clip(e.name), "guess", message.Clip(names[index])))
			}
		}
		if !in.Listed {
			return l.fail(e.at, message.New("amount.unknown", "name", message.Clip(e.name)))
		}
		added, names, given = append(added, len(names)), append(names, e.name), append(given, e)
	}
	name := func(index int) string { return names[index] }
	if unnamed != nil && byName[" "] == 0 {
		return l.fail(source.Span{}, message.New("amount.missing", "names", message.List(unnamed, name)))
	}
	in.takeEntries(side, given)
	if added != nil {
		*in.namesOf(side) = slices.Clip(names)
		in.Notes = append(in.Notes, message.New("note.added", "names", message.List(added, name)))
		in.Notes[0].Parts[0] = in.extent()
	}
	return nil
}

// takeEntries gives each row or column of a side the amount and the traits of its entry.
func (in *Input) takeEntries(side int, given []entry) {
	in.Amounts[side] = lists.Map(lists.Range(len(given)), func(index int) shape.Amount { // the caller may change any one of them
		return shape.Amount{Least: new(big.Rat).Set(given[index].Least), Most: new(big.Rat).Set(given[index].Most)}
	})
	if side == grid.Cols && in.PlaceRare != nil {
		in.ColumnOrder = lists.Range(len(given))
		slices.SortStableFunc(in.ColumnOrder, func(a, b int) int { return given[a].at.From - given[b].at.From })
	}
	for k, trait := range given[0].traits {
		trait.Values = lists.Map(lists.Range(len(given)), func(index int) string { return given[index].traits[k].Values[0] })
		if trait.Groups() > 1 || trait.Values[0] != "" {
			in.Traits[side] = append(in.Traits[side], trait)
		}
	}
}

// misspelt returns an error at the first rare choice of a survey among those that have no amount, or nil.
func (in *Input) misspelt(unnamed []int, entries []entry) error {
	for _, col := range unnamed[:min(len(unnamed), mostCompared/len(entries)+1)] {
		name, spelling := message.Clip(in.Names.Col(col)), shape.Spell(in.Names.Col(col))
		m := message.New("amount.rare", "name", name)
		if k := slices.IndexFunc(entries, func(e entry) bool { return spelling.IsNear(shape.Spell(e.name)) }); k >= 0 {
			m = message.New("amount.misspelt", "name", name, "guess", message.Clip(entries[k].name))
		}
		if m, isRare := in.PlaceRare(col, m); isRare {
			return m.Err()
		}
	}
	return nil
}

// mostCompared bounds the pairs of names that are tried for a typo.
const mostCompared = 1 << 18

// spelledTwice returns the refusal of a second spelling of one name. If the survey has merged spellings, it offers to keep them apart.
func (in *Input) spelledTwice(l amountList, e entry) error {
	err := l.fail(e.at, twice(e))
	if refusal, ok := errors.AsType[*message.Error](err); ok && in.MergesSpellings {
		refusal.Other = message.Offer{"spelling": "exact"}
	}
	return err
}

func twice(e entry) message.Message {
	if e.name == "" {
		return message.New("amount.twoDefaults")
	}
	return message.New("amount.twice", "name", message.Clip(e.name))
}

func (in *Input) extent() message.Message {
	return message.New("read.table", "rows", in.count(grid.Rows), "cols", in.count(grid.Cols))
}
