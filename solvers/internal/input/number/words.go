package number

import (
	"strings"

	"saddle/solvers/internal/input/source"
)

const (
	marks source.Vocabulary = ` x х × ✗ ✕ - -- --- – — − ∞ inf infinity \infty \times infty disallowed forbidden bigm big_m `
	// limits end the names that programs have for a number too large to matter.
	limits source.Vocabulary = " inf infinity max min maxvalue minvalue max_value maxsize maxint maxint32 maxint64 maxfloat64 positive_infinity " +
		"negative_infinity positiveinfinity negativeinfinity max_safe_integer int_max int_min long_max llong_max dbl_max flt_max huge_val "
	// faults are what programs write for a number that they do not have.
	faults source.Vocabulary = " nan -nan np.nan na n/a <na> nat none null nil undefined missing true false "
	// ellipses stand for numbers that were left out of a print.
	ellipses source.Vocabulary = ` ... … ⋮ ⋯ ⋱ \dots \cdots \ldots \vdots \ddots `
)

// KindOfWord sorts a field that is not a number.
func KindOfWord(field string) Kind {
	unsigned, _ := CutSign(field)
	switch {
	case marks.Has(field) || len(unsigned) > 2 && marks.Has(unsigned) || isLimit(unsigned):
		return Mark
	case faults.Has(field) || ellipses.Has(field) || IsSpreadsheetError(field):
		return Fault
	case unsigned != "" && source.IsDigit(unsigned[0]) && suggest(field) != "": // "1o" is a typo, but "O1" may be a name
		return Fault
	}
	return Word
}

// isLimit recognises the big M of textbooks, and constants such as double.MaxValue and INT_MAX.
func isLimit(word string) bool {
	return word == "M" || word == "М" || strings.ContainsAny(word, "._") && limits.Has(word[strings.LastIndexByte(word, '.')+1:])
}

// IsDash reports whether a field is a lone dash of any length.
func IsDash(field string) bool {
	rest, dash := CutSign(field)
	return dash && rest == ""
}

// IsPadded reports whether a field starts like 05, and so is more likely the end of a number than one by itself.
func IsPadded(field string) bool {
	return len(field) > 1 && field[0] == '0' && source.IsDigit(field[1])
}

// IsOverflow recognises what a spreadsheet shows for a number in too narrow a column.
func IsOverflow(field string) bool { return len(field) > 2 && strings.Trim(field, "#") == "" }

// IsSpreadsheetError recognises #REF!, #N/A, #ДЕЛ/0!, #### and their kin.
func IsSpreadsheetError(field string) bool {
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
	if fixed != field && source.HasDigit(field) && Is(fixed, Undecided) {
		return fixed
	}
	return ""
}

// Resembles reports whether a word may well be a mistyped number.
func Resembles(field string) bool {
	unsigned, _ := CutSign(field)
	return unsigned != "" && (source.IsDigit(unsigned[0]) || unsigned[0] == '.' || suggest(field) != "")
}

// IsName reports whether a field is a word that no one would take for a number.
func IsName(field string) bool {
	return source.HasLetter(field) && !Resembles(field) && KindOfWord(field) == Word
}

// IsEllipsis reports whether a field stands for numbers that were left out of a print.
func IsEllipsis(field string) bool { return ellipses.Has(field) }
