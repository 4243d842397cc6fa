package answer

import (
	"slices"
	"strings"

	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/input/words"
	"saddle/solvers/internal/message"
)

// mostEntryNumbers is how many may follow a cell's ends: an amount, its price and their product.
const mostEntryNumbers = 3

// A Plan is a set of cells as someone has written it.
type Plan struct {
	Entries []Entry
	Loads   []Load
}

// An Entry is a row and a column, with the numbers that follow them. The index after a side's last is its dummy,
// which takes what is left over.
type Entry struct {
	Ends    [2]int
	Numbers []Number
	// IsAmount reports that the number can only be an amount, as in "x13 = 50" and in a table.
	IsAmount bool
	// IsUnranked reports that the choice is said not to have been ranked.
	IsUnranked bool
}

// A Load says of a row or a column how much it uses of how much, as in "2 of 3".
type Load struct {
	Side, Index int
	Used, Most  Number
}

var (
	// headings tell whether a list starts with the rows or the columns.
	headings = [2][]string{
		words.OfSheets(message.New("sheet.row"), message.New("sheet.from"), message.New("sheet.who")),
		words.OfSheets(message.New("sheet.column"), message.New("sheet.to"), message.New("sheet.gets")),
	}
	unranked = words.OfSheets(message.New("sheet.unranked"))
	remarks  = slices.Concat(unranked, words.OfSheets(message.New("sheet.noPlace"), message.New("sheet.unfilled")))
	dummies  = []string{"∅", "ø", "dummy", "фиктивный", "фиктивному", "фиктивная"}
	outOf    = []string{"of", "из"}
)

// A planReader collects the entries of a list.
type planReader struct {
	Plan
	// first is the number of the first row and column, and lead the side that an entry starts with.
	first, lead int
	tail        func(ends [2]int) []string
	// turns counts how often each name was met, so that namesakes are handed out in turn.
	turns map[[2]int]int
	// owner is the side and the index of the row or column that the last entry started with.
	owner [2]int
	// hasShares reports that the owner's amounts stand before its partners.
	hasShares bool
	// isStated holds the cells that a variable has named.
	isStated map[[2]int]bool
	// caption is the word that names each entry's number, such as "Cost:", or "".
	caption string
}

// Entries reads a list of cells, such as "A1-B3: 50", "(1, 2), (2, 1)", "Dock: Ann, Bob", "x13 = 50" or Saddle's own
// sheet. Rows and columns may be counted from first. An entry may end with some words of its own, such as an address.
func (c Cursor) Entries(label Label, first int, tail func(ends [2]int) []string) (Cursor, Plan) {
	r := planReader{first: first, tail: tail, turns: map[[2]int]int{}, isStated: map[[2]int]bool{}}
	isCalledColumns := label.isOneWord && !label.isHeader && label.Has(c.Names.ColTitle, headings[cols][0], headings[cols][1])
	if isCalledColumns || label.Before(c.columnHeadings(), append([]string{c.Names.RowTitle}, headings[rows]...)) {
		r.lead = cols
	}
	for {
		end, ok := r.entry(c)
		if !ok {
			return c, r.Plan
		}
		c = end
	}
}

func (c Cursor) columnHeadings() []string {
	return append([]string{c.Names.ColTitle}, headings[cols]...)
}

// entry reads one entry, in whichever notation fits.
func (r *planReader) entry(c Cursor) (Cursor, bool) {
	next, gap := c.gap()
	if next.atEnd() || gap == "" && r.Entries != nil {
		return c, false
	}
	startsLine := c.at == 0 || gap.level() == lineBreak
	if blank := gap.lastLine(); startsLine && blank.countDelimiters() == 1 && strings.Trim(string(blank), "\"'") == string(blank[:1]) {
		if end, ok := r.alone(next, 1-r.lead, 1); ok {
			return end, true
		}
	}
	if !startsLine && r.Entries != nil && !gap.has(";") {
		if end, ok := r.partner(next); ok {
			return end, true
		}
	}
	if end, ok := r.alone(next, r.lead, 2); ok {
		return end, true
	}
	if end, ok := r.pair(next, r.lead); ok {
		return end, true
	}
	if !next.isNumber() { // two numbers are never swapped
		if end, ok := r.pair(next, 1-r.lead); ok {
			return end, true
		}
	}
	if end, ok := r.sentence(next); ok {
		return end, true
	}
	end, ok := r.variables(next)
	if !ok && r.isList(next) && !next.isPlainWord() {
		next.failBefore(source.LineEnd(c.text, next.at), next.unknownName(r.lead))
	}
	return end, ok
}

// sentence reads an entry that starts with words, as in "worker 1 does job 2", or with its amount, as in "20 from A1 to B1".
func (r *planReader) sentence(c Cursor) (Cursor, bool) {
	start := c.pastPhrase()
	from, amount, hasAmount := start.leadingAmount()
	if hasAmount {
		start = from
	}
	side := r.lead
	if _, heading := c.phraseHere(c, c.columnHeadings()); heading != "" {
		side = cols
	}
	own := start.to(max(start.at, r.end(start, side).end))
	if _, _, isJoined := own.link(); !start.IsAfter(c) || !isJoined {
		return c, false
	}
	end, ok := r.pair(start, side)
	if ok && hasAmount {
		r.prependAmount(amount)
	}
	return end, ok
}

// leadingAmount reads a number and the words after it, as in "10 tonnes to", if no number follows them.
func (c Cursor) leadingAmount() (Cursor, Number, bool) {
	end, n, ok := c.number()
	if !ok {
		return c, n, false
	}
	next, gap := end.gap()
	after := next.pastPhrase()
	return after, n, gap == " " && after.IsAfter(next) && !after.isNumber()
}

// prependAmount gives the last entry the amount that was written before it.
func (r *planReader) prependAmount(amount Number) {
	last := &r.Entries[len(r.Entries)-1]
	last.Numbers, last.IsAmount = append([]Number{amount}, last.Numbers...), last.Numbers == nil
}

// link is connector, and passes words too, as in "A1 is sent to B2".
func (c Cursor) link() (_ Cursor, between gap, isJoined bool) {
	c, between, isJoined = c.connector()
	if next := c.pastPhrase(); next.IsAfter(c) && (between == " " || isJoined && between.level() == spaces) {
		return next, between, true
	}
	return c, between, isJoined
}

// isList reports whether a word that names no row or column is surely meant to, as a number need not be.
func (r *planReader) isList(c Cursor) bool {
	return r.Entries != nil || r.first == 1 && (c.IsForced() || !c.isNumber())
}

func (c Cursor) unknownName(side int) *message.Message {
	return unknownName(side, c.text[c.at:c.wordEnd()])
}

func unknownName(side int, name string) *message.Message {
	if side == rows {
		return new(message.New("answer.noRow", "name", message.Clip(name)))
	}
	return new(message.New("answer.noColumn", "name", message.Clip(name)))
}

// end finds a row or a column, or the dummy ∅.
func (r *planReader) end(c Cursor, side int) match {
	if end, dummy := c.phraseHere(c, dummies); dummy != "" && c.name(side).end < end.at {
		return match{end.at, []int{c.Size[side]}}
	}
	return c.byNameOrNumber(side, r.first)
}

// take returns the row or column whose turn it is among namesakes.
func (r *planReader) take(side int, found match) int {
	if len(found.indices) == 1 {
		return found.indices[0]
	}
	key := [2]int{side, found.indices[0]}
	r.turns[key]++
	return found.indices[min(r.turns[key], len(found.indices))-1]
}

// connector passes what stands between the two ends of an entry, and reports whether that is a dash, an arrow or a colon.
func (c Cursor) connector() (_ Cursor, between gap, isJoined bool) {
	from := c.at
	c, _ = c.gap()
	for _, marks := range [][]string{{"-", "–", "−"}, {">", "to "}} {
		if end, found := c.cut(marks...); found && c.nameEnd() == 0 {
			c, _ = end.gap()
			isJoined = true
		}
	}
	between = gap(c.text[from:c.at])
	return c, between, isJoined || between.has("→:—")
}

// pair reads a row and then a column, or for the other side a column and then a row.
func (r *planReader) pair(c Cursor, side int) (Cursor, bool) {
	own := r.end(c, side)
	if own.end == 0 {
		return c, false
	}
	c.at = own.end
	next, between, isJoined := c.connector()
	if name, amount, ok := next.amountTo(1 - side); isJoined && ok {
		r.owner = [2]int{side, r.take(side, own)}
		return r.share(name, amount), true
	}
	r.hasShares = false
	if r.end(next, 1-side).end == 0 {
		next, between, isJoined = c.link()
	}
	c = next
	other := r.end(c, 1-side)
	if between.level() == lineBreak || c.atEnd() {
		return c, false
	}
	if other.end == 0 {
		if isJoined || r.isList(c) {
			c.failBefore(source.LineEnd(c.text, c.at), c.unknownName(1-side))
		}
		return c, false
	}
	r.owner, c.at = [2]int{side, r.take(side, own)}, other.end
	return r.add(c, r.take(1-side, other), between), true
}

// partner reads one more partner for the last entry's owner, as in "Dock: Ann, Bob". A number needs a price in brackets.
func (r *planReader) partner(c Cursor) (Cursor, bool) {
	side := r.owner[0]
	if name, amount, ok := c.amountTo(1 - side); r.hasShares && ok {
		return r.share(name, amount), true
	}
	other := r.end(c, 1-side)
	if other.end == 0 {
		return c, false
	}
	isAmbiguous := r.end(c, side).end >= other.end
	c.at = other.end
	_, after, isJoined := c.connector()
	if isJoined && after.level() < groupBreak || isAmbiguous && after != " (" {
		return c, false
	}
	return r.add(c, r.take(1-side, other), " "), true
}

// amountTo is leadingAmount before a name of some side, as in "10 tonnes to Denver".
func (c Cursor) amountTo(side int) (Cursor, Number, bool) {
	name, n, ok := c.leadingAmount()
	return name, n, ok && name.name(side).end > 0
}

// share reads the owner's partner after its amount, as in "Seattle: 10 to Denver, 60 to Miami".
func (r *planReader) share(c Cursor, amount Number) Cursor {
	side := 1 - r.owner[0]
	other := c.name(side)
	c = r.add(c.to(other.end), r.take(side, other), " ")
	r.prependAmount(amount)
	r.hasShares = true
	return c
}

// alone reads a row or a column that has no partner, which the delimiters after it must show.
func (r *planReader) alone(c Cursor, side, delimiters int) (Cursor, bool) {
	own := c.byNameOrNumber(side, r.first)
	if own.end == 0 {
		return c, false
	}
	c.at = own.end
	_, after := c.gap()
	if after.firstLine().countDelimiters() < delimiters {
		return c, false
	}
	before := len(r.Entries)
	r.owner = [2]int{side, r.take(side, own)}
	c = r.add(c, c.Size[1-side], after)
	if c.InLine() {
		r.Entries = r.Entries[:before]
		return c, false
	}
	return c, true
}

// add makes an entry of the owner and a partner, and reads what follows them. Only a delimiter that stood between
// the two may stand before a number.
func (r *planReader) add(c Cursor, other int, between gap) Cursor {
	var entry Entry
	side, own := r.owner[0], r.owner[1]
	entry.Ends[side], entry.Ends[1-side] = own, other
	for c.InLine() {
		next, gap := c.gap()
		next.decimalComma = c.decimalComma && strings.Trim(string(between), `,"'`) != ""
		next, _ = next.cut("-> ", "- ", "– ", "× ", "×", "· ", "·", "")
		if entry.Numbers == nil && r.isCaption(next) {
			next, gap = next.to(next.wordEnd()).gap()
		}
		end, n, ok := next.number()
		end.decimalComma = c.decimalComma
		if !ok {
			break
		}
		if of, said := end.Phrase(outOf...); said != "" {
			if end, most, ok := of.Number(); ok {
				c, r.Loads = end, append(r.Loads, Load{side, own, n, most})
				break
			}
		}
		if len(entry.Numbers) == mostEntryNumbers || end.startsNextEntry(gap, between) {
			break
		}
		c, entry.Numbers = end, append(entry.Numbers, n)
	}
	c, remark := c.Phrase(remarks...)
	if entry.Numbers != nil || r.tail == nil || r.tail(entry.Ends) == nil {
		c = c.pastLastWords()
	}
	entry.IsUnranked = slices.Contains(unranked, remark)
	if r.tail != nil {
		c = c.pastWords(r.tail(entry.Ends))
	}
	r.Entries = append(r.Entries, entry)
	return c
}

// startsNextEntry reports whether the number that ends at the cursor belongs to the next entry, as the 2 does in
// "1-3, 2-1". It is given the gap before that number, and the one between the ends of the present entry.
func (c Cursor) startsNextEntry(before, between gap) bool {
	_, after, isJoined := c.connector()
	isNewDelimiter := before.has(",") && !between.has(",") || before.has(";") && !between.has(";")
	isNewGroup := before.has(",;") && before.has(brackets) || before.has("([") && !strings.HasPrefix(string(after), ")")
	hasPartner := isJoined && after.level() == spaces && after[0] != ' ' || after.firstLine().has("→")
	return isNewDelimiter || isNewGroup || hasPartner
}

// pastWords passes those of some texts that follow on the cursor's line, in order.
func (c Cursor) pastWords(texts []string) Cursor {
	for _, text := range texts {
		rest := strings.TrimLeft(c.text[c.at:], delimiters+` "'`)
		if quoted := strings.ReplaceAll(text, `"`, `""`); text != "" && strings.HasPrefix(rest, quoted) {
			c.at = len(c.text) - len(rest) + len(quoted)
		}
	}
	return c
}

// isCaption reports whether the word at the cursor names each entry's number, as "Cost:" may. The first two lines must
// have it, since a word that stands once names the total.
func (r *planReader) isCaption(c Cursor) bool {
	if c.atEnd() || !strings.HasPrefix(c.text[c.wordEnd():], ":") || !c.isPlainWord() {
		return false
	}
	word, end := c.text[c.at:c.wordEnd()+1], source.LineEnd(c.text, c.at)
	if r.Entries == nil && end < len(c.text) && strings.Contains(c.text[end:source.LineEnd(c.text, source.NextLine(c.text, end))], word) {
		r.caption = word
	}
	return word == r.caption
}
