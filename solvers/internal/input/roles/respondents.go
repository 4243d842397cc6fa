package roles

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/input/words"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// This file holds the rules for who gave each answer of a form.

// How well a column names the person whom an answer is about, from worst to best.
const (
	noName = iota
	byID
	byWords
	byAddress
	byThirdParty
	bySharedName // as with "Team name"
	byName
)

// naming weighs a column by its type, and among those of one type by its heading.
func (c column) naming() int {
	isAnnounced := words.People.Within(c.heading) || words.Doers.Has(c.heading)
	switch {
	case 2*c.filled <= len(c.cells):
		return noName
	case c.holds == addresses:
		return byAddress
	case c.holds == numeric && !c.repeats() && (isAnnounced || words.IDs.Within(c.heading) || c.index == 0):
		return byID
	case c.holds != texts:
		return noName
	case isAnnounced && words.ThirdParties.Within(c.heading):
		return byThirdParty
	case isAnnounced && c.repeats() && !words.NameParts.Within(c.heading):
		return bySharedName
	case isAnnounced && !strings.HasSuffix(strings.ToLower(c.heading), " id"), c.heading == "" && !c.repeats():
		return byName
	case !c.repeats() && !words.Remarks.Within(c.heading):
		return byWords
	}
	return noName
}

// personColumns returns those of some columns that name a person: the best, and any next to it that make up the name.
// One does if it is headed like a part of a name, or if it tells apart many rows that would else be the same person's.
func (t table) personColumns(columns []column) (who []column) {
	if t.cols.Names != nil || t.Options.Index == "no" || len(columns) == 0 {
		return only(columns, func(c column) bool { return t.cols.Names.Has(c.index + 1) })
	}
	best := slices.MaxFunc(columns, func(a, b column) int { return a.naming() - b.naming() })
	if best.naming() == noName {
		return nil
	}
	who = []column{best}
	for _, c := range only(columns, func(c column) bool { return c.holds == texts && c.index != best.index && best.holds == texts }) {
		rows := len(c.cells)
		repeats, isNext := rows-combinations(who...), c.index == who[0].index-1 || c.index == who[len(who)-1].index+1
		isPart := words.NameParts.Within(c.heading) && words.NameParts.Within(best.heading) && !words.ThirdParties.Within(c.heading)
		tellsApart := isNext && repeats > 1 && 4*repeats >= rows && 4*(rows-combinations(append(who, c)...)) <= repeats
		if isPart || tellsApart {
			who = append(who, c)
		}
	}
	return who
}

// columnsOfForm finds who gave each answer, and leaves out the rest.
func columnsOfForm(t table) (findings []finding, err error) {
	others := only(t.typed(0), func(c column) bool { return !slices.Contains(t.Cols, c.index) && (c.holds != empty || c.heading != "") })
	who := t.personColumns(others)
	aside := only(others, func(c column) bool { return !slices.Contains(indicesOf(who), c.index) })
	// numberOf returns that of the first of some columns, or 0.
	numberOf := func(columns []column) int { return append(indicesOf(columns), -1)[0] + 1 }
	isID := func(c column) bool {
		return words.IDs.Within(c.heading) && !words.People.Has(c.heading) && source.HasDigit(c.cells[0]) && !c.isCounter() && !c.repeats()
	}
	findings = append(findings, finding{role: names, cols: indicesOf(who), chosen: true, amend: func(r *Roles) {
		r.Survey, r.address, r.id = true, numberOf(only(others, ofType(addresses))), numberOf(only(others, isID))
	}})
	name := func(c column) string { return labelOf(c.heading, c.index+1) }
	if rivals := only(aside, func(c column) bool { return c.naming() == byName && c.heading != "" }); len(rivals) > 0 && len(who) > 0 && t.cols.Names == nil {
		note := message.New("note.otherNames", "name", name(who[0]), "other", name(rivals[0]))
		findings = append(findings, finding{note: note.Or("nameCols", strconv.Itoa(rivals[0].index+1))})
	}
	if len(aside) > 0 {
		listed := message.List(lists.Range(len(aside)), func(k int) string { return name(aside[k]) })
		findings = append(findings, finding{fact: message.New("read.aside", "names", listed)})
	}
	return findings, nil
}

// answeredTwice finds the rows that agree in all that names a person. Only the last of them counts, since a form lists
// answers as they came. Without an address or an id they may be namesakes, so it asks.
func answeredTwice(t table) ([]finding, error) {
	if t.Options.Repeats == "all" {
		return nil, nil
	}
	// An answer that the user has left out still replaces an earlier one.
	whole, later := t.Roles, map[string]bool{}
	whole.Grid = t.Whole
	var earlier []int
	isSure := true
	order := lists.Range(t.Whole.Rows)
	if t.Options.Repeats != "first" { // which is for a sheet that has the newest on top
		slices.Reverse(order)
	}
	for _, k := range order {
		n := t.Whole.Row(k).Number
		i, isData := t.Find(n)
		if !isData && !t.rows.Skipped.Has(n) || t.rows.Data.Has(n) {
			continue
		}
		known := whole.Address(k)
		if t.id > 0 {
			known += whole.TextAt(k, t.id-1)
		}
		who := source.Fold(known + " " + whole.RowName(k))
		if later[who] && who != "" && isData {
			earlier, isSure = append(earlier, i), isSure && known != ""
		}
		later[who] = true
	}
	if earlier == nil {
		return nil, nil
	}
	slices.Sort(earlier)
	numbers, people := lists.Map(earlier, func(i int) int { return t.Row(i).Number }), message.List(earlier, t.RowName)
	note := message.New("note.answeredTwice", "n", len(earlier), "names", people).Or("repeats", "all")
	if t.Options.Repeats != "first" {
		note.More = []message.Offer{{"repeats": "first"}}
	}
	if !isSure && t.Options.Repeats == "" {
		note = message.New("ask.namesakes", "names", people).Asking(message.Offer{"repeats": "latest"}, message.Offer{"repeats": "all"})
		note.Rows = numbers[:min(len(numbers), sampleRows)]
	}
	return found(finding{grid: t.Except(earlier), note: t.Place(t.Lead(t.Row(earlier[0])), note), amend: func(r *Roles) { r.repeats = numbers }})
}

// sharedAddress points out two answers that have one address and different names. They may be siblings', or one person's.
func sharedAddress(t table) ([]finding, error) {
	first := map[string]int{}
	for i := range t.Rows {
		address := source.Fold(t.Address(i))
		k, isTaken := first[address]
		if !isTaken && address != "" {
			first[address] = i
		} else if isTaken && source.Fold(t.RowName(k)) != source.Fold(t.RowName(i)) {
			note := message.New("note.sharedAddress", "a", message.Clip(t.RowName(k)), "b", message.Clip(t.RowName(i)))
			return found(finding{note: t.Place(t.Lead(t.Row(k)), note.Or("skipRows", strconv.Itoa(t.Row(k).Number)))})
		}
	}
	return nil, nil
}

// emptyAnswers offers to leave out those who ranked nothing, since with them no plan places everyone.
func emptyAnswers(t table) ([]finding, error) {
	none := lists.Where(t.Rows, func(i int) bool { return !t.hasChoice(i) })
	if len(none) == 0 {
		return nil, nil
	}
	who := func(i int) string { return labelOf(cmp.Or(t.RowName(i), t.Address(i)), t.Row(i).Number) }
	numbers := lists.Map(none[:min(len(none), smallSample)], func(i int) int { return t.Row(i).Number })
	note := message.New("note.emptyAnswer", "names", message.List(none, who)).Or("skipRows", rangesOf(numbers).String())
	return found(finding{note: t.Place(t.Lead(t.Row(none[0])), note)})
}

// Address returns the e-mail address in row i of a survey, or "".
func (r *Roles) Address(i int) string {
	if r.address == 0 || !isAddress(r.TextAt(i, r.address-1)) {
		return ""
	}
	return r.TextAt(i, r.address-1)
}

// Addresses returns the heading of a survey's e-mail addresses and then each row's, unless it has none apart from the names.
func (r *Roles) Addresses() []string {
	if r.address == 0 || slices.Contains(r.NameCols, r.address-1) {
		return nil
	}
	return append([]string{r.Heading(r.address - 1)}, lists.Map(lists.Range(r.Rows), r.Address)...)
}
