package answer

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/message"
)

// A Cursor is a place in an answer. Its methods return the place after what they read, so a form can try several ways on.
type Cursor struct {
	*script
	at int
	// decimalComma takes a comma between digits for a decimal mark.
	decimalComma bool
	flaw         *message.Message
	// mayNegate takes a negation for a plain word, as a note or a remark may have one.
	mayNegate bool
	// depth counts the brackets that a sum has opened.
	depth int
}

// A gap is the spaces and the punctuation between two words.
type gap string

const (
	delimiters = ",;\t|&"
	brackets   = "()[]{}"
	// joiners tie what follows to what came before.
	joiners = "=≈→+"
	// ornaments are quotes, emphasis, currencies and the like, which change no claim.
	ornaments = "\"'`“”«»*#$€£₽°•.!:—"
)

// The levels of a gap say how strongly it separates.
const (
	spaces = iota
	fieldBreak
	groupBreak
	lineBreak
)

func (g gap) has(marks string) bool { return strings.ContainsAny(string(g), marks) }

func (g gap) level() int {
	switch {
	case g.has("\r\n"):
		return lineBreak
	case g.has(";" + brackets):
		return groupBreak
	case g.has(delimiters) || strings.Contains(string(g), "  "):
		return fieldBreak
	}
	return spaces
}

// firstLine returns the gap up to its first line break, and lastLine from its last one on.
func (g gap) firstLine() gap { return g[:source.LineEnd(string(g), 0)] }
func (g gap) lastLine() gap  { return g[strings.LastIndexAny(string(g), "\r\n")+1:] }

// countDelimiters returns how many fields of a CSV or a TSV start in the gap.
func (g gap) countDelimiters() int {
	return max(strings.Count(string(g), ","), strings.Count(string(g), ";"), strings.Count(string(g), "\t"))
}

// to returns the cursor at another place.
func (c Cursor) to(at int) Cursor {
	c.at = at
	return c
}

func (c Cursor) atEnd() bool { return c.at == len(c.text) }

// gap goes to the next word or number. It passes the marker of a list's item too, such as "2." or "-".
func (c Cursor) gap() (Cursor, gap) {
	from, startsLine := c.at, c.at == 0
	for !c.atEnd() {
		r, size := utf8.DecodeRuneInString(c.text[c.at:])
		if marker := c.marker(); marker > 0 && (startsLine || c.at > from && c.closesNothing(marker)) {
			size = marker
		} else if !source.IsSpace(r) && !strings.ContainsRune(delimiters+brackets+joiners+ornaments, r) || c.startsWord(r) {
			break
		}
		startsLine = r == '\n' || r == '\r' || startsLine && (source.IsSpace(r) || r == '*' || r == '{')
		c.at += size
	}
	return c, gap(c.text[from:c.at])
}

// startsWord reports whether a mark that is usually punctuation starts a number such as .5 or +5, or a name such as (none).
func (c Cursor) startsWord(r rune) bool {
	if r == '.' || r == '+' {
		before, _ := utf8.DecodeLastRuneInString(c.text[:c.at])
		if c.at+1 < len(c.text) && source.IsDigit(c.text[c.at+1]) && !isAlphanumeric(before) && before != ')' {
			return true
		}
	}
	return strings.ContainsRune(c.lexicon.startMarks, r) && c.nameEnd() > 0
}

// marker returns the length of the "3. ", "Variant 3. " or "- " that numbers an item of a list, or 0.
func (c Cursor) marker() int {
	rest := c.text[c.at:]
	item, isBullet := strings.CutPrefix(rest, "- ")
	if isBullet && item != "" && !source.IsDigit(item[0]) {
		return len("- ")
	}
	numbered := strings.TrimPrefix(strings.TrimPrefix(rest, "Variant "), "Вариант ")
	item = strings.TrimLeft(numbered[:min(len(numbered), 8)], "0123456789")
	digits := min(len(numbered), 8) - len(item)
	if digits == 0 || len(item) < 3 || item[:2] != ". " && item[:2] != ") " || source.IsLineEnd(item[2]) {
		return 0
	}
	return len(rest) - len(numbered) + digits + len(". ")
}

// closesNothing reports whether a marker is like the "2) " in "1) A1 2) A2", which a list in one line has.
func (c Cursor) closesNothing(marker int) bool {
	if c.text[c.at-1] != ' ' || c.text[c.at+marker-2] != ')' {
		return false
	}
	line := c.text[max(0, c.at-longestGroup):c.at]
	line = line[strings.LastIndexByte(line, '\n')+1:]
	return strings.HasSuffix(strings.TrimRight(line, " ,;."), ")") && strings.Count(line, "(") < strings.Count(line, ")")
}

func isAlphanumeric(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsNumber(r) || unicode.IsMark(r) || r == '_'
}

// wordEnd returns where the word or the unsigned number at the cursor ends. Any other character is a word by itself.
func (c Cursor) wordEnd() int {
	end, hasMark := c.at, false
	for end < len(c.text) {
		r, size := utf8.DecodeRuneInString(c.text[end:])
		if !isAlphanumeric(r) && !c.joinsDigits(end, hasMark) {
			if end == c.at {
				end += size
			}
			break
		}
		end, hasMark = end+size, hasMark || r == ',' || r == '.' || r == '/'
	}
	return end
}

// joinsDigits reports whether the mark at a place is part of the word that starts at the cursor, as in 1.5, .5, 1/2 and 1:30.
// A comma is only as the first mark in a number: after "B2", and the second in "1,2,3", it separates.
func (c Cursor) joinsDigits(at int, hasMark bool) bool {
	mark := c.text[at]
	switch {
	case at+1 == len(c.text) || !source.IsDigit(c.text[at+1]):
		return false
	case at == c.at:
		return mark == '.'
	case !source.IsDigit(c.text[at-1]):
		return false
	case mark == ',':
		return c.decimalComma && !hasMark && source.IsDigit(c.text[c.at])
	}
	return mark == '.' || mark == '/' || mark == ':' && c.Times
}

// cut passes any spaces and then one of some texts.
func (c Cursor) cut(texts ...string) (Cursor, bool) {
	rest := strings.TrimLeft(c.text[c.at:], " \u00a0")
	for _, text := range texts {
		if strings.HasPrefix(rest, text) {
			return c.to(len(c.text) - len(rest) + len(text)), true
		}
	}
	return c, false
}

// After goes past a text that stands next.
func (c Cursor) After(text string) (Cursor, bool) {
	next, _ := c.gap()
	return next.cut(text)
}

// InLine reports whether more follows on the cursor's line.
func (c Cursor) InLine() bool {
	next, gap := c.gap()
	return !next.atEnd() && gap.level() < lineBreak
}

// IsAfter reports whether the cursor has come further than another.
func (c Cursor) IsAfter(other Cursor) bool { return c.at > other.at }

// IsForced reports whether the form that is being tried was asked for.
func (c Cursor) IsForced() bool { return slices.Contains(c.form.As, c.as) }
