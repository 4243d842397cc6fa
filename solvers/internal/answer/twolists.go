package answer

import (
	"math/big"
	"slices"
	"strings"

	"saddle/solvers/internal/message"
)

var (
	conjunctions = []string{"and", "и"}
	// links may stand between two lists, and chances between a strategy and its probability.
	links   = append([]string{"against", "vs", "против"}, conjunctions...)
	chances = []string{"with probability", "с вероятностью"}
)

// ReadTwo calls yield with each reading of two lists that belong together. They stand in order, unless labels or names
// say otherwise. They are either set apart, or run together with no break at all.
func ReadTwo(lists [2]List, c Cursor, label Label, yield func(Cursor, [2][]Number)) {
	found := false
	inOrder := func(first int) {
		other := lists[1-first]
		lists[first].Read(c, label, func(between Cursor, a []Number) {
			complete := func(end Cursor, b []Number) {
				found = true
				yield(end, bySide(first, a, b))
			}
			between, link := between.Phrase(links...)
			other.followsLink = link != ""
			other.Read(between, Label{}, complete)
			// Players and plain lists may go by any words, as long as both do.
			after, second := between.Label()
			isFree := (other.IsMix || other.Labels == nil) && !label.IsEmpty() && !label.Has(lists[first].Labels...) && !second.Has(lists[first].Labels...)
			if second.Has(other.Labels...) || isFree && !second.IsEmpty() {
				other.Read(after, second, complete)
			}
		})
	}
	first, isLabelled := 0, label.Has(lists[0].Labels...)
	if label.Has(lists[1].Labels...) && !label.Before(lists[0].Labels, lists[1].Labels) {
		first, isLabelled = 1, true
	}
	inOrder(first)
	if cell := c.cell(); lists[0].IsMix && !isLabelled && cell.end > 0 {
		yield(c.to(cell.end), [2][]Number{lists[rows].pure(cell.indices[rows]), lists[cols].pure(cell.indices[cols])})
	}
	if next, _ := c.gap(); !found && !isLabelled && !next.isNumber() {
		inOrder(1)
	}
	end, numbers := c.Vector()
	if size := lists[0].Size + lists[1].Size; len(numbers) == size && lists[0].allows(numbers) && (!isLabelled || !label.isOneWord) {
		a, b := numbers[:lists[first].Size], numbers[lists[first].Size:]
		yield(end, bySide(first, a, b))
	} else if len(numbers) > max(lists[0].Size, lists[1].Size) {
		end.Fail(miscount(size, len(numbers)))
	}
}

// bySide returns two lists with that of the rows first, given the side of the one that was written first.
func bySide(first int, a, b []Number) [2][]Number {
	if first == cols {
		return [2][]Number{b, a}
	}
	return [2][]Number{a, b}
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
		{"p", "x", "A", "SA", "row", "rows", "first", "player 1", "player I", "I", "σ1", "первый", "первого", "игрок 1", "строки"},
		{"q", "y", "B", "SB", "column", "columns", "second", "player 2", "player II", "II", "σ2", "второй", "второго", "игрок 2", "столбцы"},
	}
	for side := range lists {
		// A player's own name comes before what the same word usually means.
		usual := slices.DeleteFunc(labels[side], func(word string) bool { return strings.EqualFold(word, players[1-side]) })
		if players[side] != "" {
			usual = append(usual, players[side])
		}
		lists[side] = List{Size: size[side], Side: side, Labels: usual, IsMix: true}
	}
	return lists
}

// EvenMix writes n equal probabilities, as an example.
func EvenMix(n int) string {
	return message.Clip(strings.Repeat(", "+big.NewRat(1, int64(n)).RatString(), min(n, 100))[2:])
}
