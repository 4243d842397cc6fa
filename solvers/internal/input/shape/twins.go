package shape

import (
	"cmp"
	"strings"
	"unicode"

	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// mergeSpellings returns a survey's choices, each under its commonest spelling, and the choice that each spelling names.
// It says which spellings it has merged, and which look like slips.
func (g *gathering) mergeSpellings(spellings numbering) (chosen numbering, colOf []int32) {
	mode, names := g.Options.Spelling, spellings.names
	meant, commonest := lists.Range(len(names)), map[string]int{}
	spelled := lists.Map(meant, func(k int) Spelling { return Spell(names[k]) })
	if mode != "exact" {
		for k, s := range spelled {
			if other, seen := commonest[s.folded]; !seen || spellings.isCommoner(k, other) {
				commonest[s.folded] = k
			}
		}
		meant = lists.Map(meant, func(k int) int { return commonest[spelled[k].folded] })
	}
	near := g.nearTwins(spellings, spelled, meant)
	if mode == "near" {
		for k := range meant {
			for near[meant[k]] != meant[k] {
				meant[k] = near[meant[k]]
			}
		}
		near = nil
	}
	if k, list := renamed(names, meant); k >= 0 {
		note := message.New("note.spellings", "names", list)
		note.More = []message.Offer{{"spelling": "exact"}}
		g.note(g.Place(spellings.fields[k], note))
	}
	if k, list := renamed(names, near); k >= 0 && mode == "" {
		question := message.New("ask.spellings", "names", list).Asking(message.Offer{"spelling": "near"}, message.Offer{"spelling": "apart"})
		g.note(g.Place(spellings.fields[k], question))
	}
	for k, count := range spellings.counts {
		j := chosen.number(names[meant[k]], spellings.fields[k])
		chosen.counts[j] += count - 1
		colOf = append(colOf, j)
	}
	return chosen, colOf
}

// nearTwins returns for each spelling the commonest one that it may be a rare slip for, or else itself.
// It compares only the first spellings that are not yet merged. If two are alike and neither is rare, it leaves a note.
func (g *gathering) nearTwins(spellings numbering, spelled []Spelling, meant []int) []int {
	const mostNames = 1024
	near, counts, noted := lists.Range(len(spelled)), spellings.counts, false
	own := lists.Where(min(len(spelled), mostNames), func(k int) bool { return meant[k] == k })
	for _, k := range own {
		for _, other := range own {
			switch {
			case !spellings.isCommoner(other, near[k]) || !spelled[k].IsNear(spelled[other]):
			case isRare(counts[k], counts[other]):
				near[k] = other
			case !noted:
				g.noteTwin(spellings, k, spellings.names[other])
				noted = true
			}
		}
	}
	return near
}

// isCommoner reports whether name k comes more often than another. A tie goes by the alphabet, not by who wrote first.
func (s numbering) isCommoner(k, other int) bool {
	return cmp.Or(s.counts[k]-s.counts[other], strings.Compare(s.names[other], s.names[k])) > 0
}

// isRare reports whether a name comes once, or at most about a third as often as is usual.
func isRare(count, usual int) bool { return 3*count <= usual+2 }

// renamed returns the first name that stands for another, or -1; and lists all such for a sentence.
func renamed(names []string, meant []int) (first int, list string) {
	changed := lists.Where(len(meant), func(k int) bool { return meant[k] != k })
	if len(changed) == 0 {
		return -1, ""
	}
	pairs := lists.Map(changed, func(k int) string { return message.Clip(names[k]) + " → " + message.Clip(names[meant[k]]) })
	return changed[0], message.Join(pairs)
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
		case '\u0300' <= r && r <= '\u036F': // an accent that joins no letter, such as a mark of stress
			return -1
		case '！' <= r && r <= '～':
			return r - '！' + '!'
		}
		return r
	}, source.Composed(name))
	return Spelling{source.Fold(name), []rune(strings.ToLower(strings.Join(strings.Fields(name), " ")))}
}

// IsNear reports whether two names differ only in case and spaces, or by one slip in a word of some length.
// Within a long word a slip may span two letters, as in "Photografy".
// A digit or a short word that differs, as in "Room A" and "Room B", is meant to.
func (s Spelling) IsNear(other Spelling) bool {
	a, b := s.letters, other.letters
	if len(a) < len(b) {
		a, b = b, a
	}
	if s.folded == other.folded {
		return true
	}
	if len(a) > len(b)+1 {
		return false
	}
	from, to := 0, len(a) // where the longer differs
	for from < len(b) && a[from] == b[from] {
		from++
	}
	for longer := len(a) - len(b); to > from+longer && a[to-1] == b[to-1-longer]; {
		to--
	}
	slip, start := to-from, from
	swapped := slip == 2 && len(a) == len(b) && a[from] == b[from+1] && a[from+1] == b[from]
	if slip > 2 || source.HasDigit(string(a[from:to])+string(b[from:to-len(a)+len(b)])) {
		return false
	}
	for start > 0 && unicode.IsLetter(a[start-1]) {
		start--
	}
	for to < len(a) && unicode.IsLetter(a[to]) {
		to++
	}
	if slip == 2 && !swapped {
		return to-start > 7 && from > start
	}
	return to-start > 3
}
