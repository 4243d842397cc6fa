package roles

import (
	"strconv"
	"strings"
	"unicode"

	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/message"
)

const (
	// choiceNames stand beside a place, as in "First choice".
	choiceNames source.Vocabulary = " choice choices preference preferences pref priority pick wish rank ranking ranked order " +
		"выбор выбора приоритет приоритета приоритеты предпочтение пожелание место ранг wahl wunsch choix vœu opción "
	// placeEndings follow the digits of a place.
	placeEndings source.Vocabulary = " st nd rd th й ый ой ий я ая е ое ье er re "
)

// placeStems start the words for the first ten places.
var placeStems = strings.Fields("first second third fourth fifth sixth seventh eighth ninth tenth перв втор трет четв пят шест седьм восьм девят десят")

// placeIn returns the place that a text names, or 0; how many of its words are choiceNames; and how many are neither.
func placeIn(text string) (place, choices, others int) {
	text = strings.ToLower(text)
	if from := strings.IndexAny(text, "123456789"); from >= 0 {
		rest := strings.TrimLeft(text[from:], "0123456789")
		place, _ = strconv.Atoi(text[from : len(text)-len(rest)])
		if source.HasDigit(rest) || source.HasDigit(text[:from]) {
			others++
		}
	}
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) }) {
		named := 0
		for k, stem := range placeStems {
			if ending, ok := strings.CutPrefix(word, stem); ok && (ending == "" || k >= 10 && len(ending) <= 10 && strings.ContainsAny(ending, "йея")) {
				named = k%10 + 1
			}
		}
		switch {
		case named > 0:
			place = named
		case choiceNames.Has(word):
			choices++
		case !placeEndings.Has(word):
			others++
		}
	}
	return place, choices, others
}

// placeOf returns the place that a cell such as "1st choice", "Second" or "3-й" names, or 0.
func placeOf(text string) int {
	if len(text) > 64 || !source.HasLetter(text) {
		return 0
	}
	text, _, _ = strings.Cut(text, "(")
	if place, _, others := placeIn(text); others == 0 {
		return place
	}
	return 0
}

// ranksIn reports whether row i has just the numbers from 1 to some k, each once, in some columns; and that k.
func (t table) ranksIn(i int, cols []int) (k int, ok bool) {
	var seen []bool
	highest := 0
	for _, col := range cols {
		if kind := t.KindAt(i, col); kind == number.Blank || kind == number.Mark {
			continue
		}
		rank, whole := t.Natural(t.Field(i, col))
		if seen == nil {
			seen = make([]bool, len(cols)+1)
		}
		if !whole || rank < 1 || rank > len(cols) || seen[rank] {
			return 0, false
		}
		seen[rank], k, highest = true, k+1, max(highest, rank)
	}
	return k, highest == k
}

// rankedRows counts the first rows that have ranks in some columns. It is 0 unless one of them ranks several.
func (t table) rankedRows(cols []int) (n int) {
	longest := 0
	for ; n < t.Rows; n++ {
		k, ok := t.ranksIn(n, cols)
		if !ok {
			break
		}
		longest = max(longest, k)
	}
	if longest < 2 {
		return 0
	}
	return n
}

// ranks finds a named table, with more rows than columns, in which every row counts from 1.
// If only the last does not, that may be amounts.
func ranks(t table) ([]finding, error) {
	if t.Head == nil || !t.HasRowNames() || t.Rows <= len(t.Cols) {
		return nil, nil
	}
	switch n := t.rankedRows(t.Cols); {
	case n == t.Rows:
		return found(finding{amend: func(r *Roles) { r.Ranked = true }})
	case n == t.Rows-1 && n > 2 && t.Margins[0][Most] == 0 && weightOf(t.RowName(n)) == noAmounts && t.RowName(n) != "":
		last := t.Row(n).Number
		return found(finding{row: last, note: message.New("doubt.notAmounts", "name", t.labelOf(t.RowName(n), last)).Or("mostRows", strconv.Itoa(last))})
	}
	return nil, nil
}
