package input

import (
	"slices"
	"strings"

	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/shape"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/input/syntax"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

var groupOptions = [2]string{"rowGroups", "columnGroups"}

// Groups divides the rows, or the columns, into groups. The zero value has none.
type Groups struct {
	// Heading is that of the column which they come from, if they do.
	Heading string
	Names   []string
	// Of holds the group of each row or column, or −1.
	Of []int
	// isGuessed reports that they were picked from several columns, none of which the user named.
	isGuessed bool
}

// groupsOf puts the rows or columns whose values are spelt alike into one group.
func groupsOf(heading string, values []string, count int) Groups {
	g, numbers := Groups{Heading: heading, Of: slices.Repeat([]int{-1}, count)}, map[string]int{}
	for k, value := range values {
		key := source.Skeleton(strings.ReplaceAll(value, ". ", " ")) // "Dr. Kay" is "Dr Kay"
		if key == "" {
			continue
		}
		if numbers[key] == 0 {
			g.Names = append(g.Names, value)
			numbers[key] = len(g.Names)
		}
		g.Of[k] = numbers[key] - 1
	}
	return g
}

// Groupings returns the traits that a side could be grouped by. Names such as "Door May 3" give one for each of their
// two parts, headed by an example.
func (in *Input) Groupings(side int) []shape.Trait {
	const mostNames = 2000
	traits, names := slices.Clone(in.Traits[side]), *in.namesOf(side)
	if side == grid.Rows && in.Survey || len(names) > mostNames || slices.ContainsFunc(names, func(name string) bool { return !strings.Contains(name, " ") }) {
		return traits
	}
	var seen [][]int
	for _, cutAt := range []func(string, string) int{strings.Index, strings.LastIndex} {
		for part := range 2 {
			values := lists.Map(lists.Range(len(names)), func(k int) string {
				at := cutAt(names[k], " ")
				return strings.Trim([2]string{names[k][:at], names[k][at:]}[part], " ,;:-–—()[]")
			})
			g := groupsOf("", values, len(values))
			isNew := !slices.ContainsFunc(seen, func(of []int) bool { return slices.Equal(of, g.Of) })
			if len(g.Names) > 1 && 2*len(g.Names) <= len(names) && isNew {
				traits, seen = append(traits, shape.Trait{Heading: g.Names[0] + "…", Values: values}), append(seen, g.Of)
			}
		}
	}
	return traits
}

// Details returns the first few other columns of a side's table of amounts, but for its groups and any addresses.
func (in *Input) Details(side int, g Groups) []shape.Trait {
	const most = 3
	details := slices.DeleteFunc(slices.Clone(in.Traits[side]), func(t shape.Trait) bool {
		return !t.IsListed || t.Heading == g.Heading || strings.Contains(t.Values[0], "@")
	})
	return details[:min(most, len(details))]
}

// ReadGroups reads a side's option: lines of a name and its group, or the heading of a trait. Without it the groups are the
// only column of words in the side's table of amounts, or else the only one that repeats any.
func (in *Input) ReadGroups(side int, text string) (Groups, error) {
	text = strings.TrimSpace(text)
	if text == "" {
		listed := slices.DeleteFunc(slices.Clone(in.Traits[side]), func(t shape.Trait) bool { return !t.IsListed || t.IsNumeric })
		isGuessed := len(listed) > 1
		if isGuessed {
			listed = slices.DeleteFunc(listed, func(t shape.Trait) bool { return t.Groups() == len(t.Values) })
		}
		if len(listed) != 1 {
			return Groups{}, nil
		}
		g := groupsOf(listed[0].Heading, listed[0].Values, in.count(side))
		g.isGuessed = isGuessed
		return g, nil
	}
	for _, t := range in.Groupings(side) {
		if source.Skeleton(t.Heading) == source.Skeleton(text) {
			return groupsOf(t.Heading, t.Values, in.count(side)), nil
		}
	}
	values, why := in.listedGroups(side, text)
	if why != nil {
		refusal := message.New("groups.in", "option", groupOptions[side], "parts", []message.Message{*why}).Offering(append(in.offerGroupings(side), message.Offer{groupOptions[side]: ""})...)
		refusal.Field = groupOptions[side]
		return Groups{}, refusal.Err()
	}
	return groupsOf("", values, len(values)), nil
}

func (in *Input) offerGroupings(side int) (offers []message.Offer) {
	for _, t := range in.Groupings(side) {
		offers = append(offers, message.Offer{groupOptions[side]: t.Heading})
	}
	return offers
}

// listedGroups returns the group that a list gives each row or column. A name that the table lacks is passed over, as someone may have
// withdrawn, unless it is a typo for a name that the list lacks.
func (in *Input) listedGroups(side int, text string) (values []string, why *message.Message) {
	g, err := syntax.Lines(text)
	if err != nil || g.Spaced || g.CommonWidth() != 2 {
		return nil, new(message.New("groups.form"))
	}
	index, values := in.indexOf(side), make([]string, in.count(side))
	var strangers []int
	for i := range g.Rows {
		name, group := g.TextAt(i, 0), g.TextAt(i, 1)
		found := index.find(name)
		if g.Used(g.Row(i)) > 2 {
			return nil, new(g.Place(g.Field(i, 2), message.New("groups.form")))
		}
		if found == nil {
			strangers = append(strangers, i)
		}
		for _, k := range found {
			if values[k] != "" && source.Skeleton(values[k]) != source.Skeleton(group) {
				return nil, new(g.Place(g.Field(i, 0), message.New("groups.twice", "name", message.Clip(name))))
			}
			values[k] = group
		}
	}
	ungrouped := lists.Where(len(values), func(k int) bool { return values[k] == "" })
	if len(ungrouped) == len(values) {
		return nil, new(message.New("groups.form"))
	}
	for _, i := range strangers[:min(len(strangers), mostCompared/(len(ungrouped)+1))] {
		spelling := shape.Spell(g.TextAt(i, 0))
		if at := slices.IndexFunc(ungrouped, func(k int) bool { return spelling.IsNear(shape.Spell(index.names[k])) }); at >= 0 {
			return nil, new(g.Place(g.Field(i, 0), message.New("amount.typo", "name", message.Clip(g.TextAt(i, 0)), "guess", message.Clip(index.names[ungrouped[at]]))))
		}
	}
	return values, nil
}

// GroupNotes returns what the rules on groups may miss: those who are in none, a slip in a group's name, or another column.
func (in *Input) GroupNotes(rules []Rule, groups [2]Groups) (notes []message.Message) {
	for side, g := range groups {
		if !slices.ContainsFunc(rules, func(r Rule) bool { return r.Sides[side].IsGroup }) {
			continue
		}
		if ungrouped := lists.Where(len(g.Of), func(k int) bool { return g.Of[k] < 0 }); len(ungrouped) > 0 {
			notes = append(notes, message.New("note.ungrouped", "names", message.List(ungrouped, func(k int) string { return in.nameAt(side, k) })))
		}
		if a, b := g.twins(); a != "" {
			notes = append(notes, message.New("note.twins", "a", message.Clip(a), "b", message.Clip(b)))
		}
		if g.isGuessed {
			others := slices.DeleteFunc(in.offerGroupings(side), func(o message.Offer) bool { return o[groupOptions[side]] == g.Heading })
			notes = append(notes, message.New("note.groupedBy", "name", message.Clip(g.Heading)).Offering(others...))
		}
	}
	return notes
}

// twins returns two groups whose names differ by a slip, if there are any among the first.
func (g Groups) twins() (a, b string) {
	const most = 300
	spelled := lists.Map(lists.Range(min(len(g.Names), most)), func(k int) shape.Spelling { return shape.Spell(g.Names[k]) })
	for k, spelling := range spelled {
		if other := slices.IndexFunc(spelled[:k], spelling.IsNear); other >= 0 {
			return g.Names[other], g.Names[k]
		}
	}
	return "", ""
}
