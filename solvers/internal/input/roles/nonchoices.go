package roles

import (
	"strings"

	"saddle/solvers/internal/input/source"
)

// What people write in a survey in place of a choice, without its spaces and punctuation.
const (
	// indifference says that anything will do.
	indifference source.Vocabulary = " nopreference nopreferences nopref ihavenopreference any anything anyofthese anyoftheabove anyother anyisfine " +
		"anythingisfine either whatever whichever dontcare idontcare dontmind idontmind doesntmatter doesnotmatter noopinion indifferent " +
		"любой любая любое всёравно всеравно мневсёравно мневсеравно безразницы неважно безразлично нетпредпочтений безпредпочтений " +
		"egal keinepräferenz peuimporte cualquiera sinpreferencia "
	// refusals say that nothing more will.
	refusals source.Vocabulary = " nothing nothingelse noneofthese noneoftheabove nochoice noother nosecondchoice nothirdchoice notapplicable " +
		"ничего никакой ничегоизперечисленного "
)

var punctuation = strings.NewReplacer(" ", "", "'", "", "’", "", ".", "", "!", "", "(", "", ")", "", "-", "")

// isPhrase reports whether a text is one of some phrases, or several of them with slashes between.
func isPhrase(text string, phrases source.Vocabulary) bool {
	for part := range strings.SplitSeq(text, "/") {
		if !phrases.Lists(strings.ToLower(punctuation.Replace(part))) {
			return false
		}
	}
	return true
}

// IsIndifferent reports whether a choice is one such as "No preference".
func IsIndifferent(choice string) bool { return isPhrase(choice, indifference) }
