package answer

import (
	"math/big"
	"slices"
	"strconv"
	"strings"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// NoSide is the Side of a List whose numbers have no names.
const NoSide = -1

// A List is the numbers that a claim should have, such as a mix or one side's potentials.
type List struct {
	Size int
	// Side is that of the rows or the columns whose names may stand beside the numbers.
	Side int
	// Labels name the whole list. One that is a letter also names each number by its place, as in q2.
	Labels []string
	// IsMix allows percentages, names left out for 0, and a name alone for 1.
	IsMix bool

	// followsLink reports that a word such as "against" stands before the list, so that a number there may be a name.
	followsLink bool
}

// Row reads the numbers that stand together: in a line, in brackets or between semicolons. It returns nothing if some
// are set apart by a space and others by a bare comma, which is then a decimal mark.
func (c Cursor) Row() (Cursor, []Number) {
	var row []Number
	start, hasSpace, hasComma := c, false, false
	for {
		next, gap := c.gap()
		end, n, ok := next.number()
		if !ok || row != nil && (gap == "" || gap.level() > fieldBreak || gap.has(joiners+":—")) {
			return c, row
		}
		if row != nil {
			hasSpace, hasComma = hasSpace || gap == " ", hasComma || gap == "," && source.IsDigit(c.text[next.at])
		}
		if hasSpace && hasComma {
			return start, nil
		}
		c, row = end, append(row, n)
	}
}

// Record reads a line of numbers as a spreadsheet writes it, where a semicolon is just a delimiter.
func (c Cursor) Record() (Cursor, []Number) {
	c, record := c.Row()
	for _, gap := c.gap(); (gap == ";" || gap == "; ") && record != nil; _, gap = c.gap() {
		end, row := c.Row()
		if len(row) != 1 {
			break
		}
		c, record = end, append(record, row...)
	}
	return c, record
}

// Vector reads a row of numbers, or a column of them. Semicolons and line breaks are not mixed in a column, and
// a number on its label's line starts none.
func (c Cursor) Vector() (Cursor, []Number) {
	_, before := c.gap()
	c, numbers := c.Row()
	if _, after := c.gap(); len(numbers) != 1 || before.lastLine().has("=:") && after.level() == lineBreak {
		return c, numbers
	}
	for level := -1; ; {
		_, gap := c.gap()
		end, row := c.Row()
		if len(row) != 1 || gap.has(joiners+brackets+":") || level >= 0 && gap.level() != level {
			return c, numbers
		}
		c, numbers, level = end, append(numbers, row[0]), gap.level()
	}
}

// scaledVector reads a vector, perhaps after "≈", or after a common factor as in 1/13·(4, 9).
func (c Cursor) scaledVector() (Cursor, []Number) {
	end, numbers := c.Vector()
	if bracket, isScaled := end.cut(")(", "·(", "*(", "("); isScaled && len(numbers) == 1 && !numbers[0].X.IsInt() {
		if after, terms := bracket.Record(); len(terms) > 1 {
			factor := numbers[0].X
			end, numbers = after, lists.Map(lists.Range(len(terms)), func(k int) Number { return Number{X: exact.Mul(factor, terms[k].X)} })
		}
	}
	_, before := c.gap()
	for k := range numbers {
		numbers[k].isApproximate = before.has("≈")
	}
	return end, numbers
}

// Read calls yield with each reading of the list: as its numbers in order, or each beside its name.
func (l List) Read(c Cursor, label Label, yield func(Cursor, []Number)) {
	if end, numbers := l.byNames(c, label); numbers != nil {
		yield(end, numbers)
	}
	if end, k := l.item(c, false); k >= 0 && l.IsMix && !end.isIndexed(c) {
		yield(end, l.pure(k))
	}
	end, numbers := c.scaledVector()
	if l.Size == 1 && len(numbers) > 1 && label.Has(l.Labels...) {
		next, _ := c.gap()
		end, numbers[0], _ = next.number()
		numbers = numbers[:1]
	}
	if len(numbers) == 1 && l.Size == 2 && l.IsMix && label.isOneWord && label.Has(l.Labels[0]) { // as in p = 2/3
		yield(end.pastRounded(numbers), append(numbers, complement(numbers[0])))
		return
	}
	switch {
	case numbers == nil:
		next, _ := c.gap()
		next.fail(nil)
	case len(numbers) != l.Size:
		end.Fail(miscount(l.Size, len(numbers)))
	case l.allows(numbers) && (!l.IsMix || c.cell().end == 0 || label.Has(l.Labels...)):
		yield(end.pastRounded(numbers), numbers)
	}
}

// complement returns the other probability of two, as precise as the first.
func complement(n Number) Number {
	n.X = exact.Sub(exact.Int(1), n.X)
	return n
}

func (l List) allows(numbers []Number) bool {
	return l.IsMix || !slices.ContainsFunc(numbers, func(n Number) bool { return n.isPercent })
}

// cell returns the row and the column that a pair such as (1, 2) counts from 1. No mix looks like that.
func (c Cursor) cell() match {
	_, before := c.gap()
	c.decimalComma = false
	end, pair := c.Record()
	if _, isClosed := end.cut(")"); len(pair) != 2 || !before.has("(") || !isClosed || !c.lexicon.numbered {
		return match{}
	}
	found := match{end: end.at}
	for side, n := range pair {
		if n.IsDecimal || !n.X.IsInt() || n.X.Sign() <= 0 || n.X.Cmp(exact.Int(c.Size[side])) > 0 {
			return match{}
		}
		found.indices = append(found.indices, int(n.X.Num().Int64())-1)
	}
	return found
}

// IsAtCell reports whether a row and a column such as (1, 2) stand next, with no colon or "=" before them.
func (c Cursor) IsAtCell() bool {
	_, before := c.gap()
	return !before.has(":=") && c.cell().end > 0
}

// pure returns the mix that always takes one strategy.
func (l List) pure(k int) []Number { return l.spread([]int{k}, []Number{{X: exact.Int(1)}}) }

// isIndexed reports whether the item that ends here, and starts after another cursor, is a letter such as q2.
func (c Cursor) isIndexed(start Cursor) bool {
	start, _ = start.gap()
	return !slices.Contains([]int{start.name(rows).end, start.name(cols).end, start.numberedAs(rows).end, start.numberedAs(cols).end}, c.at)
}

// pastRounded passes the same numbers in decimals, as in (4/13, 9/13) ≈ (0.31, 0.69).
func (c Cursor) pastRounded(numbers []Number) Cursor {
	if _, gap := c.gap(); !gap.has("=≈") {
		return c
	}
	end, again := c.Vector()
	if len(again) != len(numbers) {
		return c
	}
	for k, n := range again {
		end = end.comparing(numbers[k], n)
	}
	return end
}

// comparing returns the cursor after a number that should be an earlier one again, perhaps rounded.
func (c Cursor) comparing(first, again Number) Cursor {
	if again.Rounds(first.X) {
		return c
	}
	return c.Flawed(message.New("answer.unequal", "a", first.X, "b", again.X).BrokenRule())
}

// item reads the name of one of the list's numbers, and returns its place or −1.
func (l List) item(c Cursor, mayBeNumber bool) (Cursor, int) {
	c, _ = c.gap()
	if l.Side != NoSide {
		if numbered := c.numberedAs(l.Side); numbered.end > 0 {
			return c.to(numbered.end), numbered.indices[0]
		}
		found := c.name(l.Side)
		if mayBeNumber {
			found = c.byNameOrNumber(l.Side, 1)
		}
		if found.end > 0 {
			end := c.to(found.end)
			_, link := end.Phrase(links...)
			_, after := end.gap()
			// A name that is a number shows itself as in "5 (1/2) + 6 (1/2), against 7".
			if mayBeNumber || l.followsLink || link != "" || after == " (" || parse(c.text[c.at:found.end]) == nil {
				return end, found.indices[0]
			}
		}
	}
	word := spelling(c.text[c.at:c.wordEnd()])
	letter := strings.TrimRight(word, "0123456789")
	if k, _ := strconv.Atoi(word[len(letter):]); 1 <= k && k <= l.Size && slices.Contains(l.Labels, letter) {
		return c.to(c.wordEnd()), k - 1
	}
	return c, -1
}

// ByNames reads the list only where each number has its name. It returns no numbers otherwise.
func (l List) ByNames(c Cursor) (Cursor, []Number) { return l.byNames(c, Label{}) }

// byNames reads "B2 1/2, B3 1/2", "1/2 B2 + 1/2 B3", "q2 = q3 = 1/2" and a row of names over a row of numbers.
// Under a header a name may be a number, and each line may repeat the list's label.
func (l List) byNames(c Cursor, label Label) (end Cursor, numbers []Number) {
	var places []int
	for isChain := true; ; {
		next, gap := c.gap()
		startsRecord := label.isHeader && (places == nil || gap.level() == lineBreak)
		if after, again := next.phraseHere(c, l.Labels); startsRecord && again != "" && next.mayLabel(next.name(phrases)) {
			c = after
		}
		after, k := l.item(c, startsRecord)
		if k < 0 && numbers != nil {
			after, k = l.item(c.pastClause(), false)
		}
		weighted, weight, isWeight := next.number()
		isWeight = isWeight && k < 0 && len(numbers) == len(places) && weighted.InLine()
		if isWeight {
			weighted, _ = weighted.cut("·", "×")
			after, k = l.item(weighted, false)
		}
		if k < 0 || slices.Contains(places, k) {
			break
		}
		isChain = len(numbers) == len(places) || isChain && gap.has("=")
		c, _ = after.Phrase(chances...)
		places = append(places, k)
		waiting := len(places) - len(numbers)
		if isWeight {
			numbers = append(numbers, weight)
		} else if below, row := c.Row(); !c.InLine() && waiting > 1 && len(row) == waiting {
			c, numbers = below, append(numbers, row...)
		} else if after, n, ok := c.Number(); ok && isChain && c.InLine() && !c.endsTuple() {
			c, numbers = after.pastRepeats(n, label), append(numbers, slices.Repeat([]Number{n}, waiting)...)
		}
		if len(numbers) == len(places) {
			end = c
		}
	}
	if numbers == nil || len(numbers) < l.Size && !l.IsMix {
		return c, nil
	}
	end = end.pastLastWords()
	if only := numbers[0]; len(numbers) == 1 && l.Size == 2 && only.X.Sign() > 0 && only.X.Cmp(exact.Int(1)) < 0 {
		return end, l.spread([]int{places[0], 1 - places[0]}, []Number{only, complement(only)})
	}
	return end, l.spread(places, numbers)
}

// endsTuple reports whether a closing bracket and a comma follow, as after B1 in "(A1, B1), (1/2 A1 + …".
func (c Cursor) endsTuple() bool {
	_, gap := c.gap()
	return strings.HasPrefix(string(gap), "),")
}

// pastClause passes some plain words that end with a comma or a conjunction, as in "1/3 of the time and".
// Without such an end it stays where it is.
func (c Cursor) pastClause() Cursor {
	const mostWords = 6
	end := c
	for range mostWords {
		if linked, link := end.Phrase(conjunctions...); link != "" {
			return linked.pastNoun()
		}
		next, gap := end.gap()
		if gap == ", " && end.IsAfter(c) {
			return end
		}
		if gap != " " || next.atEnd() || !next.isPlainWord() {
			break
		}
		end.at = next.wordEnd()
	}
	return c
}

// pastNoun passes one plain word, such as "strategy", if that stands next and is no phrase of the problem's.
func (c Cursor) pastNoun() Cursor {
	next, gap := c.gap()
	if gap != " " || next.atEnd() || !next.isPlainWord() || next.name(phrases).end > 0 {
		return c
	}
	return next.to(next.wordEnd())
}

// pastRepeats passes a number that is stated again, as in "1/3 ≈ 0.33" or in the next field of a table.
func (c Cursor) pastRepeats(n Number, label Label) Cursor {
	for {
		_, gap := c.gap()
		end, again, ok := c.Number()
		if !ok || !c.InLine() || !gap.has("=≈") && !label.isHeader {
			return c
		}
		c = end.comparing(n, again)
	}
}

// spread puts numbers in their places, and 0 in all the others.
func (l List) spread(places []int, numbers []Number) []Number {
	all := slices.Repeat([]Number{{X: new(big.Rat)}}, l.Size)
	for at, n := range numbers {
		all[places[at]] = n
	}
	return all
}
