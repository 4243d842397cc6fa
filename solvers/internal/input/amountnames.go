package input

import (
	"errors"
	"math/big"
	"slices"

	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/shape"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// This file gives amounts to the rows or columns that a list names.

// giveByName sets the amounts of a side from a list that names its rows or columns.
func (in *Input) giveByName(side int, l amountList) error {
	known, names := in.knownNames(side), in.allNames(side)
	entries, err := l.table(known, in.style(), amountOptions[side], in.amountColumns)
	if entries == nil && err == nil {
		entries, err = l.entries(known, in.style())
	}
	if err != nil {
		return err
	}
	// A table without names takes those of its list, in order.
	isNameless := func(e entry) bool { return !source.HasLetter(e.name) }
	if *in.namesOf(side) == nil && len(entries) == len(names) && !slices.ContainsFunc(entries, isNameless) {
		names = lists.Map(lists.Range(len(entries)), func(k int) string { return entries[k].name })
		*in.namesOf(side) = names
	}
	m, err := l.match(entries, names)
	if err != nil {
		return err
	}
	for _, e := range m.spare {
		if known.has(e.name) {
			return in.spelledTwice(l, e)
		}
	}
	// Where most choices lack an amount, it is the list that is at fault.
	if side == grid.Cols && in.PlaceRare != nil && !m.hasDefault && 2*len(m.unnamed) <= len(names) {
		if err := in.misspelt(m.unnamed, entries); err != nil {
			return err
		}
	}
	var added []int
	for _, e := range m.spare {
		spelling := shape.Spell(e.name)
		for _, k := range m.unnamed[:min(len(m.unnamed), mostCompared/len(entries)+1)] {
			if spelling.IsNear(shape.Spell(names[k])) {
				return l.fail(e.at, message.New("amount.typo", "name", message.Clip(e.name), "guess", message.Clip(names[k])))
			}
		}
		if !in.Listed {
			return l.fail(e.at, message.New("amount.unknown", "name", message.Clip(e.name)))
		}
		added, names, m.given = append(added, len(names)), append(names, e.name), append(m.given, e)
	}
	name := func(k int) string { return names[k] }
	if m.unnamed != nil && !m.hasDefault {
		return l.fail(source.Span{}, message.New("amount.missing", "names", message.List(m.unnamed, name)))
	}
	in.takeEntries(side, m.given)
	if added != nil {
		*in.namesOf(side) = slices.Clip(names)
		note := message.New("note.added", "names", message.List(added, name))
		if in.Ranked && side == grid.Cols {
			note = message.New("note.unchosen", "names", message.List(added, name))
		}
		in.Notes = append(in.Notes, note)
		in.Notes[0].Parts[0] = in.extent()
	}
	return nil
}

// A matching pairs the entries of a list with the rows, or the columns.
type matching struct {
	// given holds the entry of each. Those that no entry names are unnamed, and get the entry without a name if it hasDefault.
	given      []entry
	unnamed    []int
	hasDefault bool
	// spare lists the entries whose names are left over.
	spare []entry
}

// match finds the entry for each name, as it is written or else by how it looks.
func (l amountList) match(entries []entry, names []string) (m matching, err error) {
	spelled := map[string]int{}
	for _, name := range names {
		spelled[name]++
	}
	// byName numbers the entries from 1. The key is an entry's name if that is among the names, and else looseKey.
	byName := map[string]int{}
	looseKey := func(name string) string { return " " + source.Skeleton(name) }
	for k, e := range entries {
		key := e.name
		if spelled[key] == 0 {
			key = looseKey(key)
		}
		if byName[key] > 0 {
			return m, l.fail(e.at, twice(e))
		}
		byName[key] = k + 1
	}
	fallback, used := byName[looseKey("")], make([]bool, len(entries))
	m.given, m.hasDefault = make([]entry, len(names)), fallback > 0
	for index, name := range names {
		k := byName[name]
		if k == 0 {
			k = byName[looseKey(name)]
		}
		if k == 0 {
			k, m.unnamed = fallback, append(m.unnamed, index)
		}
		if k > 0 {
			m.given[index], used[k-1] = entries[k-1], true
		}
	}
	for k, e := range entries {
		if !used[k] && e.name != "" {
			m.spare = append(m.spare, e)
		}
	}
	return m, nil
}

// takeEntries gives each row or column of a side the amount and the traits of its entry.
func (in *Input) takeEntries(side int, given []entry) {
	in.Amounts[side] = lists.Map(lists.Range(len(given)), func(index int) shape.Amount { // the caller may change any one of them
		return shape.Amount{Least: new(big.Rat).Set(given[index].Least), Most: new(big.Rat).Set(given[index].Most)}
	})
	if side == grid.Cols && in.PlaceRare != nil {
		in.ChoiceHeading, in.ColumnOrder = given[0].heading, lists.Range(len(given))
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
