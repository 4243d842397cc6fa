package answer

import (
	"slices"
	"strings"
	"unicode/utf8"

	"saddle/solvers/internal/input/source"
)

// mostLabelWords bounds a label, but for the known phrases of a table's header.
const mostLabelWords = 40

// wrappers are what programs print around a list.
var wrappers = []string{"array"}

// A Label is the words before a claim, such as "F(x*) =", "Answer: p =" or a table's header. It holds no number and no name.
type Label struct {
	// known lists the problem's phrases in its last part that has any, and words counts all its words.
	known []string
	words int
	// isOneWord reports that its last part is a single word.
	isOneWord bool
	// isHeader reports that it has several fields, or is the first field of a line.
	isHeader bool
}

// IsEmpty reports whether there is no label.
func (l Label) IsEmpty() bool { return l.words == 0 }

// IsHeader reports whether the label is a table's header, or the first field of a line.
func (l Label) IsHeader() bool { return l.isHeader }

// WrapsList reports whether the label is what a program prints around a list.
func (l Label) WrapsList() bool { return l.Has(wrappers...) }

// Has reports whether the label holds one of some phrases.
func (l Label) Has(phrases ...string) bool { return l.find(phrases) >= 0 }

// Before reports whether the label holds one of some phrases, and later one of some others.
func (l Label) Before(first, second []string) bool {
	return l.Has(first...) && l.find(first) < l.find(second)
}

func (l Label) find(phrases []string) int {
	return slices.IndexFunc(l.known, func(phrase string) bool { return slices.Contains(phrases, phrase) })
}

// Label reads the label at the cursor, which may be empty. Its parts end with a colon or a line.
func (c Cursor) Label() (Cursor, Label) {
	var label Label
	var part []string
	end, plain, inPart, depth, hasComma := c, 0, 0, 0, false
	c, before := c.gap()
	// Unknown words in brackets may name the numbers in any order.
	isTuple := before.lastLine().has("(")
	for !c.atEnd() && plain < mostLabelWords && !c.startsCell() {
		phrase, wordEnd := c.name(phrases), c.wordEnd()
		if phrase.end > 0 && c.mayLabel(phrase) {
			wordEnd = phrase.end
		} else {
			if isTuple || !c.isPlainWord() {
				break
			}
			phrase, plain = match{}, plain+1
		}
		if depth <= 0 { // the arguments in "F(x, y)" name nothing
			for _, k := range phrase.indices {
				part = append(part, c.lexicon.phrases[k])
			}
			inPart++
		}
		c.at = wordEnd
		next, gap := c.gap()
		depth += strings.Count(string(gap), "(") - strings.Count(string(gap), ")")
		if gap.has("→") || hasComma && gap.has("=") && !gap.has(")") {
			break
		}
		if part != nil {
			label.known = part
		}
		label.words++
		label.isOneWord, label.isHeader = inPart == 1, label.isHeader || gap.level() == fieldBreak || gap.has(";")
		end, c, hasComma = c, next, hasComma || depth <= 0 && gap.has(",")
		if gap.has(":=≈\r\n") {
			part, inPart, depth, hasComma = nil, 0, 0, false
		}
	}
	return end, label
}

// startsCell reports whether a cell such as "row 1, column 2" starts at the cursor.
func (c Cursor) startsCell() bool {
	row := c.numberedAs(rows)
	if row.end == 0 {
		return false
	}
	next, _ := c.to(row.end).gap()
	return next.numberedAs(cols).end > 0
}

// mayLabel reports whether a phrase at the cursor may be part of a label. A name may only if "=" follows.
func (c Cursor) mayLabel(phrase match) bool {
	if c.isStatement() {
		return false
	}
	name := c.nameEnd()
	_, gap := c.to(phrase.end).gap()
	return name < phrase.end || name == phrase.end && gap.has("=")
}

// isStatement reports whether the phrase at the cursor says something by itself.
func (c Cursor) isStatement() bool {
	_, saying := c.phraseHere(c, c.lexicon.sayings)
	_, negation := c.phraseHere(c, negations)
	return saying != "" || negation != "" && !c.mayNegate
}

// isPlainWord reports whether the word at the cursor is no number, no name and no statement. A single letter is a name only
// as it is spelt, and none before "=".
func (c Cursor) isPlainWord() bool {
	end := c.wordEnd()
	word := c.text[c.at:end]
	if word == "-" || word == "’" || word == "^" || word == "×" || word == "/" { // as in "zero-sum" and "weight × distance"
		after, _ := utf8.DecodeRuneInString(strings.TrimLeft(c.text[end:], " "))
		if word == "-" {
			return after >= 'a' && source.HasLetter(string(after))
		}
		return after < '0' || after > '9'
	}
	if _, isCell := c.namedCell(); isCell || c.isStatement() || !source.HasLetter(word) || source.HasDigit(spelling(word)) || c.isNumber() {
		return false
	}
	if name := c.nameEnd(); name != end {
		return name == 0
	}
	_, gap := c.to(end).gap()
	isSpelt := c.lexicon.exact[rows][word] != nil || c.lexicon.exact[cols][word] != nil
	return utf8.RuneCountInString(word) == 1 && (gap.has("=") || !isSpelt && gap == " ")
}

// PastWordsInLine passes the words that follow on the cursor's line, up to any number or name.
func (c Cursor) PastWordsInLine() Cursor {
	for c.InLine() {
		next, _ := c.gap()
		if !next.isPlainWord() {
			break
		}
		c.at = next.wordEnd()
	}
	return c
}

// pastPhrase passes the plain words that start at the cursor and that only spaces part, and goes to what follows them.
// It stays where it is if anything else follows a word.
func (c Cursor) pastPhrase() Cursor {
	next := c
	for words := 0; !next.atEnd() && next.isPlainWord() && source.HasLetter(next.text[next.at:next.wordEnd()]); words++ {
		next.at = next.wordEnd()
		following, after := next.gap()
		if after != " " || words == mostLabelWords {
			return c
		}
		next = following
	}
	return next
}

// pastLastWords passes up to three plain words that end a clause, such as the unit in "20 tonnes,".
func (c Cursor) pastLastWords() Cursor {
	end := c
	for range 3 {
		next, before := end.gap()
		if before != " " || next.atEnd() || !next.isPlainWord() {
			break
		}
		end.at = next.wordEnd()
		if next, after := end.gap(); next.atEnd() || after.has(",;.\r\n") && !after.has(":=(") {
			return end
		}
	}
	return c
}
