package syntax

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/source"
)

// A textbook or a program may give the amounts apart from the table, as in "a = (160, 140, 200)".
// Those lines are masked with spaces, so that any syntax sees just the table and every place stays where it was.

// vectorNames holds the names of the supplies and of the demands, as source.Skeleton leaves those of one letter.
var vectorNames = [2]source.Vocabulary{
	" a ai a_i aᵢ supply supplies capacity capacities stock stocks запас запасы мощности предложение angebot oferta offre ",
	" b bj b_j bⱼ bi b_i demand demands requirements потребность потребности спрос заявки nachfrage bedarf demanda demande ",
}

// A definition gives a name some numbers. Its side is -1 unless that is one of the vectorNames.
type definition struct {
	side, subscript int
	numbers         string
	bare            bool // no sign follows the name, so under other numbers it is a row like theirs
}

// findVectors returns the supplies and the demands, if both stand on lines of their own before or after other numbers.
func findVectors(text string) (vectors []grid.Vector, lines []source.Span) {
	var found [2]grid.Vector
	var counts [2]int
	var opening source.Span // the "C = (" before a first row
	hasTable := false
	for at := len(text) - len(strings.TrimPrefix(text, source.ByteOrderMark)); at < len(text); at = source.NextLine(text, at) {
		if at > SmallText && at < len(text)-SmallText {
			at = len(text) - SmallText
			continue
		}
		line := source.Between(at, source.LineEnd(text, at))
		definitions := definitionsIn(line.Of(text))
		if definitions == nil || definitions[0].bare && (hasTable || definitions[0].side < 0) {
			hasTable = hasTable || source.HasDigit(line.Of(text))
			continue
		}
		if slices.ContainsFunc(definitions, func(d definition) bool { return d.side < 0 }) {
			// If a list such as "c = 7 8 9" comes last, a and b are rows like it.
			if strings.ContainsAny(definitions[0].numbers, " \t,;") {
				hasTable, opening = false, line
			}
			continue
		}
		for _, d := range definitions {
			counts[d.side]++
			v := &found[d.side]
			switch {
			case counts[d.side] != max(1, d.subscript):
				return nil, nil
			case counts[d.side] == 1:
				*v = grid.Vector{At: line, Numbers: d.numbers}
			default:
				v.Numbers += "; " + d.numbers
			}
		}
		lines = append(lines, line)
	}
	if !hasTable || counts[0] == 0 || counts[1] == 0 {
		return nil, nil
	}
	return found[:], append(lines, aroundRows(text, opening)...)
}

// aroundRows returns the places of "C =" and of any parentheses, where the line of a table's first row starts with them.
func aroundRows(text string, line source.Span) []source.Span {
	first := line.Of(text)
	if !strings.Contains(first, "=") || strings.ContainsAny(first, "[{)") || strings.Contains(first, "c(") {
		return nil
	}
	places := []source.Span{source.Between(line.From, line.From+strings.LastIndexAny(first, "=(")+1)}
	if end := strings.IndexByte(text[line.To:], ')'); end >= 0 && strings.Contains(first, "(") {
		places = append(places, source.Between(line.To+end, line.To+end+1))
	}
	return places
}

// definitionsIn returns the definitions of a line such as "a1 = 160, a2 = 140" or "Supply: 160 140", if it has nothing else.
func definitionsIn(line string) (definitions []definition) {
	const between = " \t,;."
	for line = strings.Trim(line, between+"$"); line != ""; line = strings.TrimLeft(line, between) {
		rest := strings.TrimLeftFunc(line, func(r rune) bool { return unicode.IsLetter(r) || r == '_' })
		name := line[:len(line)-len(rest)]
		if name == "" {
			return nil
		}
		name = strings.TrimSuffix(name, "_")
		if len(source.Skeleton(name)) <= len("ai") {
			name = source.Skeleton(name)
		}
		d := definition{side: slices.IndexFunc(vectorNames[:], func(v source.Vocabulary) bool { return v.Has(name) })}
		line = strings.TrimLeft(rest, "0123456789₀₁₂₃₄₅₆₇₈₉")
		d.subscript, _ = strconv.Atoi(source.Skeleton(rest[:len(rest)-len(line)]))
		line = strings.TrimLeft(line, " \t")
		equals := strings.HasPrefix(line, "=") || strings.HasPrefix(line, "<-")
		if !equals && (len(name) == 1 || d.subscript > 0) { // it is the name of a row
			return nil
		}
		d.bare = !equals && !strings.HasPrefix(line, ":")
		line = strings.TrimLeft(strings.TrimPrefix(line, "<-"), "=: \t")
		for _, call := range []string{"np.array(", "c("} {
			line = strings.TrimPrefix(line, call)
		}
		if strings.IndexAny(line, "([{") == 0 {
			line = line[1:]
		}
		rest = strings.TrimLeft(line, "0123456789/-"+between)
		d.numbers, line = strings.Trim(line[:len(line)-len(rest)], between), strings.TrimLeft(rest, ")]}'")
		if !source.HasDigit(d.numbers) || d.subscript > 0 && strings.ContainsAny(d.numbers, " \t;") {
			return nil
		}
		definitions = append(definitions, d)
	}
	return definitions
}

// blanked returns a text with spaces in some places.
func blanked(text string, places []source.Span) string {
	masked := []byte(text)
	for _, at := range places {
		copy(masked[at.From:], strings.Repeat(" ", at.To-at.From))
	}
	return string(masked)
}
