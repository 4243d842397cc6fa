package answer

import (
	"slices"
	"strings"
	"unicode/utf8"

	"saddle/solvers/internal/input/source"
)

// mostLabelWords bounds a label, but for the known phrases of a table's header.
const mostLabelWords = 40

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
	for !c.atEnd() && plain < mostLabelWords {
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
			for _, k := range phrase.lines {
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

// mayLabel reports whether a phrase at the cursor may be part of a label. A name may only if "=" follows.
func (c Cursor) mayLabel(phrase match) bool {
	if slices.Contains(denials, c.lexicon.phrases[phrase.lines[0]]) {
		return false
	}
	name := max(c.name(rows).end, c.name(cols).end)
	c.at = phrase.end
	_, gap := c.gap()
	return name < phrase.end || name == phrase.end && gap.has("=")
}

// isPlainWord reports whether the word at the cursor is no number, no name and no denial. A single letter is a name only
// as it is spelt, and none before "=".
func (c Cursor) isPlainWord() bool {
	end := c.wordEnd()
	word := c.text[c.at:end]
	if word == "-" || word == "’" || word == "^" || word == "×" || word == "/" { // as in "zero-sum" and "weight × distance"
		after, _ := utf8.DecodeRuneInString(strings.TrimLeft(c.text[end:], " "))
		return word != "-" && !source.IsDigit(byte(after)) || word == "-" && after >= 'a' && source.HasLetter(string(after))
	}
	if _, denial := c.phraseHere(c, denials); denial != "" || !source.HasLetter(word) || source.HasDigit(spelling(word)) || c.isNumber() {
		return false
	}
	if name := max(c.name(rows).end, c.name(cols).end); name != end {
		return name == 0
	}
	c.at = end
	_, gap := c.gap()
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
