package roles

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// This file holds the rules for who gave each answer of a form.

const (
	personNames source.Vocabulary = " name names surname firstname lastname student participant respondent child pupil camper имя фамилия отчество фио " +
		"зовут студент участник ученик ребёнок ребенок vorname nachname nom prénom nombre "
	// nameParts head one of several columns that make a name.
	nameParts source.Vocabulary = " first last given family middle surname firstname lastname имя фамилия отчество vorname nachname nom prénom "
	// thirdParties are named in a form beside the person whom it is about.
	thirdParties source.Vocabulary = " parent parents guardian carer mother father teacher tutor supervisor advisor manager emergency friend partner " +
		"родитель родителя родителей матери отца мамы папы опекуна представителя учителя руководителя eltern "
)

// How well a column names the person whom an answer is about, from worst to best.
const (
	noName = iota
	byID
	byWords
	byAddress
	byThirdParty
	byUnheadedWords
	bySharedName // as with "Team name"
	byName
)

func (t table) naming(col int) int {
	heading, words := t.Heading(col), t.holdsText(col)
	named, repeating := personNames.Within(heading) || rowKeys.Has(heading), 2*t.variety(col) <= t.filled(col)
	switch {
	case 2*t.filled(col) <= min(t.Rows, sampleRows) || t.mostly(col, isStamp):
	case t.mostly(col, isAddress):
		return byAddress
	case isAside(heading):
	case named && words && !strings.HasSuffix(strings.ToLower(heading), " id"):
		if thirdParties.Within(heading) {
			return byThirdParty
		}
		if repeating && !nameParts.Within(heading) {
			return bySharedName
		}
		return byName
	case repeating:
	case words && t.Head == nil:
		return byUnheadedWords
	case words && !indexNames.Within(heading):
		return byWords
	case named || indexNames.Within(heading) || col == 0:
		return byID
	}
	return noName
}

// personColumns returns those of some columns that best name a person. There are several only for the parts of a name.
func (t table) personColumns(cols []int) (best []int) {
	if t.cols.Names != nil || t.options.Index == "no" {
		return slices.DeleteFunc(slices.Clone(cols), func(col int) bool { return !t.cols.Names.Has(col + 1) })
	}
	most := noName
	for _, col := range cols {
		switch score, heading := t.naming(col), t.Heading(col); {
		case score > most:
			best, most = []int{col}, score
		case most == byName && score != noName && score != byAddress && !thirdParties.Within(heading) &&
			t.holdsText(col) && nameParts.Within(heading) && nameParts.Within(t.Heading(best[0])):
			best = append(best, col)
		}
	}
	return best
}

// otherNames raises a doubt if another column may as well name the people.
func (t table) otherNames(who, others []int) []finding {
	if len(who) == 0 || t.cols.Names != nil {
		return nil
	}
	chosen := t.naming(who[0])
	for _, col := range except(others, who...) {
		if score := t.naming(col); score == byName || chosen == byThirdParty && score == byWords {
			note := message.New("doubt.otherNames", "name", t.labelOf(t.Heading(who[0]), who[0]+1), "other", t.labelOf(t.Heading(col), col+1))
			return []finding{{note: note.Or("nameCols", strconv.Itoa(col+1))}}
		}
	}
	return nil
}

// answeredTwice finds the rows that agree in both the name and the address. All but the latest are left out.
// A family may share an address, so rows that differ in the name all count, with a doubt.
func answeredTwice(t table) (findings []finding, err error) {
	address := func(i int) string { return source.Fold(t.Address(i)) }
	earlier := t.superseded(nil, func(i int) string { return strings.TrimSpace(address(i) + " " + source.Fold(t.RowName(i))) })
	if earlier != nil {
		note := message.New("note.answeredTwice", "n", len(earlier), "names", message.List(earlier, t.RowName))
		if t.address == 0 || len(t.NameCols) == 0 || t.naming(t.NameCols[0]) < byUnheadedWords { // they may be namesakes, or siblings
			note = note.Or("dataRows", t.numbersOf(earlier))
		}
		findings = append(findings, finding{grid: t.Except(earlier), note: t.Place(t.Lead(t.Row(earlier[0])), note)})
	}
	if sharing := t.superseded(earlier, address); sharing != nil {
		note := message.New("doubt.sharedAddress", "names", message.List(sharing, t.RowName)).Or("skipRows", t.numbersOf(sharing))
		findings = append(findings, finding{note: t.Place(t.Lead(t.Row(sharing[0])), note)})
	}
	return findings, nil
}

// emptyAnswers offers to leave out those who ranked nothing, since with them no plan places everyone.
func emptyAnswers(t table) ([]finding, error) {
	empty := lists.Where(t.Rows, func(i int) bool {
		return !slices.ContainsFunc(t.Cols, func(col int) bool { return t.ChoiceAt(i, col) != "" })
	})
	if len(empty) == 0 {
		return nil, nil
	}
	who := func(i int) string { return t.labelOf(cmp.Or(t.RowName(i), t.Address(i)), t.Row(i).Number) }
	note := message.New("doubt.emptyAnswer", "names", message.List(empty, who)).Or("skipRows", t.numbersOf(empty))
	return found(finding{note: t.Place(t.Lead(t.Row(empty[0])), note)})
}

// superseded returns, in order, the rows whose key a later answer has too. It passes over some rows, which are in order.
func (t table) superseded(passed []int, key func(i int) string) (earlier []int) {
	latest, isBefore := map[string]int{}, t.chronology()
	for i := range t.Rows {
		who := key(i)
		other, again := latest[who]
		switch _, isPassed := slices.BinarySearch(passed, i); {
		case who == "" || isPassed || t.rows.Data.Has(t.Row(i).Number):
		case again && isBefore(i, other):
			earlier = append(earlier, i)
		case again:
			earlier = append(earlier, other)
			fallthrough
		default:
			latest[who] = i
		}
	}
	slices.Sort(earlier)
	return earlier
}

// numbersOf lists the first of some rows as an option does.
func (t table) numbersOf(rows []int) string {
	return strings.Join(lists.Map(rows[:min(len(rows), sampleLines)], func(i int) string { return strconv.Itoa(t.Row(i).Number) }), ",")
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
