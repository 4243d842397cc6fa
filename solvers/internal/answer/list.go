package answer

import (
	"math/big"
	"slices"
	"strconv"
	"strings"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/source"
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

// Read calls yield with each reading of the list: as its numbers in order, or each beside its name.
func (l List) Read(c Cursor, label Label, yield func(Cursor, []Number)) {
	if end, numbers := l.byNames(c, label); numbers != nil {
		yield(end, numbers)
	}
	if end, k := l.item(c, false); k >= 0 && l.IsMix && !end.isIndexed(c) {
		yield(end, l.spread([]int{k}, []Number{{X: exact.Int(1)}}))
	}
	end, numbers := c.Vector()
	if l.Size == 1 && len(numbers) > 1 && label.Has(l.Labels...) {
		next, _ := c.gap()
		end, numbers[0], _ = next.number()
		numbers = numbers[:1]
	}
	if len(numbers) == 1 && l.Size == 2 && l.IsMix && label.isOneWord && label.Has(l.Labels[0]) { // as in p = 2/3
		rest := numbers[0]
		rest.X = exact.Sub(exact.Int(1), rest.X)
		yield(end.pastRounded(numbers), append(numbers, rest))
		return
	}
	switch {
	case numbers == nil:
		next, _ := c.gap()
		next.fail(nil)
	case len(numbers) != l.Size:
		end.Fail(miscount(l.Size, len(numbers)))
	case l.allows(numbers):
		yield(end.pastRounded(numbers), numbers)
	}
}

func (l List) allows(numbers []Number) bool {
	return l.IsMix || !slices.ContainsFunc(numbers, func(n Number) bool { return n.isPercent })
}

// isIndexed reports whether the item that ends here, and starts after another cursor, is a letter such as q2.
func (c Cursor) isIndexed(start Cursor) bool {
	start, _ = start.gap()
	return start.name(rows).end != c.at && start.name(cols).end != c.at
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
		found := c.name(l.Side)
		if mayBeNumber {
			found = c.line(l.Side, 1)
		}
		if end := c; found.end > 0 {
			end.at = found.end
			_, link := end.Phrase(links...)
			_, after := end.gap()
			// A name that is a number shows itself as in "5 (1/2) + 6 (1/2), against 7".
			if mayBeNumber || l.followsLink || link != "" || after == " (" || parse(c.text[c.at:found.end]) == nil {
				return end, found.lines[0]
			}
		}
	}
	word := spelling(c.text[c.at:c.wordEnd()])
	letter := strings.TrimRight(word, "0123456789")
	if k, _ := strconv.Atoi(word[len(letter):]); 1 <= k && k <= l.Size && slices.Contains(l.Labels, letter) {
		c.at = c.wordEnd()
		return c, k - 1
	}
	return c, -1
}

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
		c, places = after, append(places, k)
		waiting := len(places) - len(numbers)
		if isWeight {
			numbers = append(numbers, weight)
		} else if below, row := c.Row(); !c.InLine() && waiting > 1 && len(row) == waiting {
			c, numbers = below, append(numbers, row...)
		} else if after, n, ok := c.Number(); ok && isChain && c.InLine() {
			c, numbers = after.pastRepeats(n, label), append(numbers, slices.Repeat([]Number{n}, waiting)...)
		}
		if len(numbers) == len(places) {
			end = c
		}
	}
	if numbers == nil || len(numbers) < l.Size && !l.IsMix {
		return c, nil
	}
	return end, l.spread(places, numbers)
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

// links may stand between two lists.
var links = []string{"and", "against", "vs", "и", "против"}

// ReadTwo calls yield with each reading of two lists that belong together. They stand in order, unless labels or names
// say otherwise. They are either set apart, or run together with no break at all.
func ReadTwo(lists [2]List, c Cursor, label Label, yield func(Cursor, [2][]Number)) {
	found := false
	inOrder := func(first int) {
		other := lists[1-first]
		lists[first].Read(c, label, func(between Cursor, a []Number) {
			complete := func(end Cursor, b []Number) {
				found = true
				yield(end, [2][2][]Number{{a, b}, {b, a}}[first])
			}
			between, link := between.Phrase(links...)
			other.followsLink = link != ""
			other.Read(between, Label{}, complete)
			if after, second := between.Label(); second.Has(other.Labels...) {
				other.Read(after, second, complete)
			}
		})
	}
	first, isLabelled := 0, label.Has(lists[0].Labels...)
	if label.Has(lists[1].Labels...) && !label.Before(lists[0].Labels, lists[1].Labels) {
		first, isLabelled = 1, true
	}
	inOrder(first)
	if next, _ := c.gap(); !found && !isLabelled && !next.isNumber() {
		inOrder(1)
	}
	end, numbers := c.Vector()
	if size := lists[0].Size + lists[1].Size; len(numbers) == size && lists[0].allows(numbers) && (!isLabelled || !label.isOneWord) {
		a, b := numbers[:lists[first].Size], numbers[lists[first].Size:]
		yield(end, [2][2][]Number{{a, b}, {b, a}}[first])
	} else if len(numbers) > max(lists[0].Size, lists[1].Size) {
		end.Fail(miscount(size, len(numbers)))
	}
}

// PotentialLabels name the potentials of the rows, and those of the columns.
var PotentialLabels = [2][]string{{"u", "BR", "α"}, {"v", "BC", "β"}}

// Potentials returns the lists of the rows' and the columns' potentials.
func Potentials(size [2]int) [2]List {
	return [2]List{{Size: size[rows], Side: rows, Labels: PotentialLabels[rows]}, {Size: size[cols], Side: cols, Labels: PotentialLabels[cols]}}
}

// Mixes returns the lists of both players' probabilities, given what the players are called.
func Mixes(size [2]int, players [2]string) (lists [2]List) {
	labels := [2][]string{
		{"p", "x", "A", "SA", "row", "rows", "first", "player 1", "player I", "первый", "первого", "игрок 1", "строки"},
		{"q", "y", "B", "SB", "column", "columns", "second", "player 2", "player II", "второй", "второго", "игрок 2", "столбцы"},
	}
	for side := range lists {
		// A player's own name comes before what the same word usually means.
		usual := slices.DeleteFunc(labels[side], func(word string) bool { return strings.EqualFold(word, players[1-side]) })
		lists[side] = List{Size: size[side], Side: side, Labels: append(usual, players[side]), IsMix: true}
	}
	return lists
}

// EvenMix writes n equal probabilities, as an example.
func EvenMix(n int) string {
	return message.Clip(strings.Repeat(", "+big.NewRat(1, int64(n)).RatString(), min(n, 100))[2:])
}
