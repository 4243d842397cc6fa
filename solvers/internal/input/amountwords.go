package input

import (
	"strings"

	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/input/words"
)

// This file reads the words that may stand around an amount, as in "at most 4" and "Dock: 2 to 4 seats".

// A qualifier is what the words before a number make of it.
type qualifier int

const (
	atMost qualifier = iota
	atLeast
	exactly
)

// qualifiers holds the words for each.
var qualifiers = [...][]string{
	atMost:  {"at most", "up to", "no more than", "not more than", "maximum", "max", "max.", "≤", "не более", "не больше", "максимум", "до", "по"},
	atLeast: {"at least", "no less than", "no fewer than", "minimum", "min", "min.", "from", "≥", "не менее", "не меньше", "минимум", "от"},
	exactly: {"exactly", "ровно"},
}

var signs = strings.NewReplacer("≤", "≤ ", "≥", "≥ ", "<=", "≤ ", ">=", "≥ ")

// tidyAmount returns a line without the units after its last number, with a dash in a range, and with a space after a sign.
func tidyAmount(line string) string {
	for at := strings.LastIndexByte(line, ' '); at > 0 && words.Units.Has(line[at+1:]) && source.HasDigit(line[:at]); at = strings.LastIndexByte(line, ' ') {
		line = strings.TrimSpace(line[:at])
	}
	head := strings.TrimRight(line, digits)
	for _, delimiter := range []string{" to ", " до ", ".."} {
		if low, ok := strings.CutSuffix(head, delimiter); ok && head != line && low != strings.TrimRight(low, digits) {
			return low + "-" + line[len(head):]
		}
	}
	last := len(strings.TrimRight(head, "<>=≤≥ "))
	return line[:last] + signs.Replace(line[last:])
}

// cutQualifier returns what stands before an amount without the qualifier and the punctuation that end it.
func cutQualifier(before string) (name string, q qualifier) {
	const punctuation = " \t:,;=-–—"
	name = strings.TrimRight(before, punctuation)
	for q, phrases := range qualifiers {
		for _, phrase := range phrases {
			at := len(name) - len(phrase)
			if at >= 0 && strings.EqualFold(name[at:], phrase) && (at == 0 || strings.TrimRight(name[:at], punctuation) != name[:at]) {
				return strings.TrimRight(name[:at], punctuation), qualifier(q)
			}
		}
	}
	return name, atMost
}
