package answer

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"saddle/solvers/internal/input/source"
)

// The sides of a table, and the phrases that are no names.
const rows, cols, phrases = 0, 1, 2

// A lexicon finds the names and the phrases of one problem in a text, as they are or by how they look.
type lexicon struct {
	exact, spelled [3]map[string][]int
	// longest is the length of the longest text in bytes, and mostWords the most words in one.
	longest, mostWords int
	phrases, sayings   []string
	// numbered reports whether rows and columns may go by their numbers, which is so unless a name is another number.
	numbered bool
	// startMarks holds the punctuation that names start with.
	startMarks   string
	hasBackslash bool
}

func newLexicon(r *Rubric) *lexicon {
	titles := r.Names.Titles()
	l := &lexicon{numbered: true, phrases: slices.Concat(r.Phrases, titles[:], negations, units, headings[rows], headings[cols], remarks, dummies, outOf, links, chances, wrappers)}
	for _, form := range r.Forms {
		l.phrases, l.sayings = slices.Concat(l.phrases, form.Labels, form.Sayings), append(l.sayings, form.Sayings...)
	}
	for kind := range l.exact {
		l.exact[kind], l.spelled[kind] = map[string][]int{}, map[string][]int{}
	}
	for k, phrase := range l.phrases {
		l.add(phrases, phrase, k)
	}
	for side, names := range [2][]string{r.Names.Rows, r.Names.Cols} {
		for k := range r.Size[side] {
			// Textbooks call the rows A1, A2 and so on, and the columns B1, B2.
			name := "AB"[side:side+1] + strconv.Itoa(k+1)
			if k < len(names) && names[k] != "" {
				name = names[k]
			}
			l.add(side, name, k)
			l.numbered = l.numbered && (name == strconv.Itoa(k+1) || parse(name) == nil)
			if first, _ := utf8.DecodeRuneInString(name); !isAlphanumeric(first) && !strings.ContainsRune(l.startMarks, first) {
				l.startMarks += string(first)
			}
			l.hasBackslash = l.hasBackslash || strings.Contains(name, `\`)
		}
	}
	return l
}

func (l *lexicon) add(kind int, text string, k int) {
	if text == "" {
		return
	}
	l.exact[kind][text] = append(l.exact[kind][text], k)
	l.spelled[kind][spelling(text)] = append(l.spelled[kind][spelling(text)], k)
	words := 1
	for _, r := range text {
		if !isAlphanumeric(r) {
			words += 2
		}
	}
	l.longest, l.mostWords = max(l.longest, len(text)), max(l.mostWords, words)
}

// spelling is source.Skeleton, but keeps digits apart, so that "B2 1" is not "B21". It drops the marks of a subscript.
func spelling(name string) string {
	words := strings.FieldsFunc(name, func(r rune) bool { return source.IsSpace(r) || r == '_' })
	for k := 1; k < len(words); k++ {
		if before := words[k-1]; source.IsDigit(before[len(before)-1]) && source.IsDigit(words[k][0]) {
			words[k] = "_" + words[k]
		}
	}
	return strings.ReplaceAll(source.Skeleton(strings.Join(words, "")), "ё", "e")
}

// find returns the indices of the rows, columns or phrases that have a name or, failing that, of the one whose name looks like it.
func (l *lexicon) find(kind int, text string) []int {
	text = strings.ReplaceAll(text, `""`, `"`)
	if indices := l.exact[kind][text]; indices != nil {
		return indices
	}
	if indices := l.spelled[kind][spelling(text)]; len(indices) == 1 || kind == phrases {
		return indices
	}
	return nil
}

// A match is a name in the text, with the indices of the rows, columns or phrases that bear it. Its end is 0 if there is none.
type match struct {
	end     int
	indices []int
}

// name returns the longest name of a row or a column, or the longest phrase, that starts at the cursor.
func (c Cursor) name(kind int) (longest match) {
	from := c.at
	// Another spelling may take twice the bytes, and have a space that the name lacks.
	for words := 0; words < c.lexicon.mostWords+2 && !c.atEnd() && c.at-from <= 2*c.lexicon.longest; words++ {
		next := c.text[c.at]
		if source.IsLineEnd(next) || next == '\t' {
			break
		}
		c.at = c.wordEnd()
		if next == ' ' {
			continue
		}
		if indices := c.lexicon.find(kind, c.text[from:c.at]); indices != nil && (next != '.' || longest.end == 0 || c.lexicon.exact[kind][c.text[from:c.at]] != nil) {
			longest = match{c.at, indices}
		}
	}
	return longest
}

// nameEnd returns the end of the longest name of either side that starts at the cursor, or 0.
func (c Cursor) nameEnd() int { return max(c.name(rows).end, c.name(cols).end) }

// byNameOrNumber returns the row or the column that is named at the cursor, or else numbered there, counted from first.
func (c Cursor) byNameOrNumber(side, first int) match {
	end := c.wordEnd()
	k, err := strconv.Atoi(c.text[c.at:end])
	named := c.name(side)
	if err != nil || !c.lexicon.numbered || named.end > end {
		return named
	}
	if k < first || k >= first+c.Size[side] || c.text[c.at] == '0' && end > c.at+1 {
		return match{}
	}
	return match{end, []int{k - first}}
}

// numberedAs returns the row or the column that the cursor's words give, as in "row 2". No name may start there.
func (c Cursor) numberedAs(side int) match {
	end, heading := c.phraseHere(c, headings[side][:2])
	if next, gap := end.gap(); heading != "" && gap == " " && c.nameEnd() == 0 && next.isNumber() {
		return next.byNameOrNumber(side, 1)
	}
	return match{}
}

// RowName goes past the name of a row, if that stands next, and returns the row or −1.
func (c Cursor) RowName() (Cursor, int) {
	next, _ := c.gap()
	found := next.name(rows)
	if found.end == 0 {
		return c, -1
	}
	return c.to(found.end), found.indices[0]
}

// Phrase goes past one of some phrases, if that stands next on the line, and returns it.
func (c Cursor) Phrase(among ...string) (Cursor, string) {
	next, gap := c.gap()
	if gap.level() < lineBreak || c.at == 0 {
		return next.phraseHere(c, among)
	}
	return c, ""
}

// phraseHere goes past one of some phrases that starts right at the cursor, and returns it; or else another cursor and "".
func (c Cursor) phraseHere(otherwise Cursor, among []string) (Cursor, string) {
	found := c.name(phrases)
	for _, k := range found.indices {
		if phrase := c.lexicon.phrases[k]; slices.Contains(among, phrase) {
			return c.to(found.end), phrase
		}
	}
	return otherwise, ""
}
