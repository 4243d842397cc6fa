package input

import (
	"slices"
	"strings"
	"unicode"
)

// A vocabulary is a list of words in lower case, each between spaces.
type vocabulary string

const (
	marks vocabulary = ` x х × ✗ ✕ - -- --- – — − ∞ inf infinity \infty \times np.inf math.inf numpy.inf int_max `
	// faults are what programs write for a number that they do not have.
	faults vocabulary = " nan -nan np.nan na n/a <na> nat none null nil undefined missing true false "
	// ellipses stand for numbers that were left out of a print.
	ellipses vocabulary = ` ... … ⋮ ⋯ ⋱ \dots \cdots \ldots \vdots \ddots `

	totalNames vocabulary = " total totals sum sums subtotal σ ∑ итого итог всего сумма summe gesamt somme totale suma "
	// indexNames head a column that names or numbers the rows.
	indexNames  vocabulary = " # № id ids no nr num index idx row rows rowname rownames unnamed name names label node номер имя "
	remarkNames vocabulary = " note notes comment comments remark remarks примечание примечания комментарий "

	rowRoles vocabulary = " worker workers agent person employee staff driver student machine team company from source origin " +
		"row i name работник сотрудник исполнитель строка имя "
	colRoles vocabulary = " task tasks job jobs project shift role position route bank to target destination " +
		"col column j задача работа задание столбец "
	valueRoles vocabulary = " cost costs value weight price time hours minutes score profit payoff distance amount rating " +
		"стоимость цена вес время затраты "

	xNames vocabulary = " x х lon lng long longitude easting east xcoord долгота "
	yNames vocabulary = " y у lat latitude northing north ycoord широта "
)

// has reports whether the text, in any case, is one of the words.
func (v vocabulary) has(text string) bool {
	return len(text) < 32 && !strings.Contains(text, " ") && text != "" && strings.Contains(string(v), " "+strings.ToLower(text)+" ")
}

// within reports whether one of the words stands in a name such as "Grand total" or "pos_x (m)".
func (v vocabulary) within(name string) bool {
	return v.has(name) || slices.ContainsFunc(strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) }), v.has)
}

// kindOfWord sorts a field that is not a number.
func kindOfWord(field string) kind {
	unsigned, _ := cutSign(field)
	switch {
	case marks.has(field) || len(unsigned) > 2 && marks.has(unsigned):
		return mark
	case faults.has(field) || ellipses.has(field) || isSpreadsheetError(field):
		return fault
	case unsigned != "" && isDigit(unsigned[0]) && suggest(field) != "": // "1o" is a typo, but "O1" may be a name
		return fault
	}
	return word
}

// isSpreadsheetError recognises #REF!, #N/A, #ДЕЛ/0!, #### and their kin.
func isSpreadsheetError(field string) bool {
	return len(field) > 2 && field[0] == '#' && field == strings.ToUpper(field) &&
		(strings.ContainsAny(field[len(field)-1:], "!?#") || field == "#N/A" || field == "#Н/Д" || field == "#NV")
}

// suggest returns the number that a mistyped field probably meant, or "".
func suggest(field string) string {
	fixed := strings.Map(func(r rune) rune {
		switch r {
		case 'o', 'O', 'о', 'О':
			return '0'
		case 'l', 'I':
			return '1'
		case 'З':
			return '3'
		}
		return r
	}, strings.TrimRight(strings.ReplaceAll(field, "..", "."), ".,;"))
	if fixed != field && strings.ContainsAny(field, "0123456789") && isNumber(fixed, undecided) {
		return fixed
	}
	return ""
}

// numberLike reports whether a word may well be a mistyped number.
func numberLike(field string) bool {
	unsigned, _ := cutSign(field)
	return unsigned != "" && (isDigit(unsigned[0]) || unsigned[0] == '.' || suggest(field) != "")
}

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

func hasDigit(text string) bool { return strings.ContainsAny(text, "0123456789") }
