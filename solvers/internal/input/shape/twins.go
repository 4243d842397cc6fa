package shape

import (
	"strings"
	"unicode"

	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/message"
)

// noteNearTwins points out the first few pairs of names that may be one name mistyped.
func (g *gathering) noteNearTwins(names []string) {
	const mostNames, mostNotes = 1024, 5
	spellings, notes := make([]Spelling, min(len(names), mostNames)), 0
	for k := range spellings {
		spellings[k] = Spell(names[k])
		for other := 0; other < k && notes < mostNotes; other++ {
			if spellings[k].IsNear(spellings[other]) {
				g.note(message.New("note.twins", "a", message.Clip(names[other]), "b", message.Clip(names[k])))
				notes++
				break
			}
		}
	}
}

// A Spelling is a name in lower case, ready to be compared with many others.
type Spelling struct {
	folded  string
	letters []rune
}

// Spell returns the Spelling of a name.
func Spell(name string) Spelling {
	name = strings.Map(func(r rune) rune {
		switch {
		case '\u0300' <= r && r <= '\u036F': // an accent apart from its letter
			return -1
		case '！' <= r && r <= '～':
			return r - '！' + '!'
		}
		return r
	}, name)
	return Spelling{source.Fold(name), []rune(strings.ToLower(strings.Join(strings.Fields(name), " ")))}
}

// IsNear reports whether two names differ only in case and spaces, or by one slip in a word of some length.
// A digit or a short word that differs, as in "Room A" and "Room B", is meant to.
func (s Spelling) IsNear(other Spelling) bool {
	a, b := s.letters, other.letters
	if len(a) < len(b) {
		a, b = b, a
	}
	if s.folded == other.folded || len(a) > len(b)+1 {
		return s.folded == other.folded
	}
	from, to := 0, len(a) // where the longer differs
	for from < len(b) && a[from] == b[from] {
		from++
	}
	for longer := len(a) - len(b); to > from+longer && a[to-1] == b[to-1-longer]; {
		to--
	}
	swapped := to == from+2 && len(a) == len(b) && a[from] == b[from+1] && a[from+1] == b[from]
	if to != from+1 && !swapped || unicode.IsDigit(a[from]) || len(a) == len(b) && unicode.IsDigit(b[from]) {
		return false
	}
	for from > 0 && unicode.IsLetter(a[from-1]) {
		from--
	}
	for to < len(a) && unicode.IsLetter(a[to]) {
		to++
	}
	return to-from > 3
}
