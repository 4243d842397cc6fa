package roles

import (
	"strings"
	"unicode"

	"saddle/solvers/internal/input/source"
)

// The words by which a line of amounts is known.
const (
	amountNames source.Vocabulary = " supply supplies demand demands capacity capacities seats quota quotas vacancies aᵢ bⱼ " +
		"запас запасы потребность потребности спрос мест вместимость мощность мощности квота angebot nachfrage kapazität plätze oferta demanda "
	// amountOrNames may as well name a person, a shift or a place.
	amountOrNames source.Vocabulary = " stock stocks inventory available availability need needs needed required requirement requirements " +
		"places slots spots limit load quantity qty ai bj a_i b_j наличие предложение заявки места лимит нагрузка количество требуется offre demande bedarf "
	leastNames source.Vocabulary = " min minimum least мин минимум минимально менее "
	mostNames  source.Vocabulary = " max maximum most макс максимум максимально более "
	// amountFillers may stand beside those words, as in "Number of seats".
	amountFillers source.Vocabulary = " total number no of at per size units tons people students staff papers shifts hours a b i j " +
		"всего не кол во число объём объем груза грузе в т ед человек "
)

// A weight is how surely a name is that of amounts.
type weight int

const (
	noAmounts weight = iota
	hinted           // one word of several says so
	ambiguous        // it says so, but could be anyone's name
	certain
)

// The bounds that a line of amounts may give.
const (
	Least = iota
	Most
)

// amountName returns the bound that a name announces, how surely, and whether it does so by a word such as "Min" or "Max".
func amountName(name string) (bound int, w weight, extreme bool) {
	if units := strings.IndexAny(name, "([,"); units > 0 {
		name = name[:units]
	}
	bound, others := Most, source.HasDigit(name)
	for _, word := range strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && r != '_' }) {
		switch {
		case amountNames.Has(word):
			w = certain
		case amountOrNames.Has(word):
			w = min(certain, max(w+1, ambiguous))
		case leastNames.Has(word):
			bound = Least
			fallthrough
		case mostNames.Has(word):
			w, extreme = min(certain, max(w+1, ambiguous)), true
		case !amountFillers.Has(word):
			others = true
		}
	}
	if others {
		w = min(w, hinted)
	}
	return bound, w, extreme
}

func weightOf(name string) weight {
	_, w, _ := amountName(name)
	return w
}

func namesSummary(name string) bool { return totalNames.Within(name) || meanNames.Within(name) }
