package words

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"saddle/internal/catalogue"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/message"
)

// A Sureness is how surely a name is that of amounts.
type Sureness int

// The degrees of sureness.
const (
	NoAmounts Sureness = iota
	Hinted             // "Stock room"
	Ambiguous          // "Stock" or "Max", which could also name a place or a person
	Certain            // "Supply"
)

// An AmountName is what a name says of amounts.
type AmountName struct {
	Sureness
	// IsLeast and IsMost report a word such as "Min" or "Max".
	IsLeast, IsMost bool
}

// AmountsIn returns what a name such as "Seats" or "Min, hours" says of amounts.
func AmountsIn(name string) (said AmountName) {
	if units := strings.IndexAny(name, "([,"); units > 0 {
		name = name[:units]
	}
	others := false
	for word := range strings.FieldsFuncSeq(name, func(r rune) bool { return !unicode.IsLetter(r) && r != '_' }) {
		said.IsLeast, said.IsMost = said.IsLeast || Least.Has(word), said.IsMost || Most.Has(word)
		switch {
		case Amounts.Has(word):
			said.Sureness = Certain
		case MaybeAmounts.Has(word) || Least.Has(word) || Most.Has(word):
			said.Sureness = min(Certain, max(said.Sureness+1, Ambiguous))
		case !Fillers.Has(word):
			others = true
		}
	}
	if others && said.Sureness > NoAmounts {
		said.Sureness--
	}
	if source.HasDigit(name) { // as in "Supply depot 2"
		said.Sureness = min(said.Sureness, Hinted)
	}
	return said
}

// SideOf returns 0 for a label such as "a" or "Supply points", 1 for one such as "b" or "Demand", and else -1.
func SideOf(label string) int {
	letter := source.Skeleton(label)
	return slices.Index([]bool{
		letter == "a" || (Supplies + MaybeSupplies).WithinCamel(label),
		letter == "b" || letter == "bi" || (Demands + MaybeDemands).WithinCamel(label),
	}, true)
}

// IsSummary reports whether a name has a word such as "Total" or "Average".
func IsSummary(name string) bool { return (Totals + Means).Within(name) }

var placeStems = strings.Fields(PlaceStems)

// PlaceIn returns the first place that a text names, or 0; how many of its words are Choices; and how many are neither.
func PlaceIn(text string) (place, choices, others int) {
	text = strings.ToLower(text)
	if from := strings.IndexAny(text, "123456789"); from >= 0 {
		rest := strings.TrimLeft(text[from:], "0123456789")
		place, _ = strconv.Atoi(text[from : len(text)-len(rest)])
		if source.HasDigit(rest) || source.HasDigit(text[:from]) {
			others++
		}
	}
	named := 0
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) }) {
		k := slices.IndexFunc(placeStems, func(stem string) bool {
			ending, ok := strings.CutPrefix(word, stem)
			return ok && (ending == "" || stem[0] > unicode.MaxASCII && len(ending) <= 10 && strings.ContainsAny(ending, "йея"))
		})
		switch {
		case k >= 0 && named == 0:
			named = k%10 + 1
			place = named
		case Choices.Has(word):
			choices++
		case !PlaceEndings.Has(word):
			others++
		}
	}
	return place, choices, others
}

// PlaceOf returns the place that a cell such as "1st choice", "Second" or "3-й" names, or 0.
func PlaceOf(text string) int {
	if len(text) > 64 || !source.HasLetter(text) {
		return 0
	}
	text, _, _ = strings.Cut(text, "(")
	if place, _, others := PlaceIn(text); others == 0 {
		return place
	}
	return 0
}

// A Grade is how much a word in a cell says yes.
type Grade int

// The grades, from best to worst.
const (
	Ungraded Grade = iota - 1
	IsYes
	IsMaybe
	IsNo
	IsConflict
)

// GradeOf returns the grade of a cell.
func GradeOf(text string) Grade {
	if text == "" || len(text) > 64 {
		return Ungraded
	}
	key := source.Fold(text)
	return Grade(slices.IndexFunc([]source.Vocabulary{Yes, Maybe, No, Conflict}, func(v source.Vocabulary) bool { return key != "" && v.Lists(key) }))
}

var punctuation = strings.NewReplacer(" ", "", "'", "", "’", "", ".", "", "!", "", "(", "", ")", "", "-", "")

// IsPhrase reports whether a text is one of some phrases, or several of them with slashes between.
func IsPhrase(text string, phrases source.Vocabulary) bool {
	for part := range strings.SplitSeq(text, "/") {
		if bare := strings.ToLower(punctuation.Replace(part)); bare == "" || !phrases.Lists(bare) {
			return false
		}
	}
	return true
}

// OfSheets returns some headings or remarks of the sheets that Saddle writes, in both languages.
func OfSheets(words ...message.Message) (texts []string) {
	for _, word := range words {
		texts = append(texts, catalogue.Template(word.Code, "en"), catalogue.Template(word.Code, "ru"))
	}
	return texts
}
