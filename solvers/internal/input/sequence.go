package input

import (
	"slices"
	"strings"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/shape"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/message"
)

// This file reads amounts that have no names, and so go to the lines in order.

// splitSequence cuts a row or a column of amounts into its items. It returns nil unless each is a number or a range.
func splitSequence(text string) []string {
	items, ok := leadingAmounts(text)
	if !ok {
		return nil
	}
	return items
}

// leadingAmounts returns the items of a text up to the first that is no amount, and whether there is none such.
func leadingAmounts(text string) (items []string, all bool) {
	text = strings.Trim(text, "()[]{},; \t\r\n")
	separator := ","
	for _, other := range []string{"\n", ";", "\t", ", ", " "} {
		if strings.Contains(text, other) {
			separator = other
			break
		}
	}
	for item := range strings.SplitSeq(text, separator) {
		item = strings.Trim(item, ",; \t\r")
		if item == "" && separator == " " {
			continue
		}
		padded := len(item) > 1 && item[0] == '0' && source.IsDigit(item[1]) // as in "1 000"
		if _, ok := readAmount(item, number.DecimalPoint, true); !ok || padded || strings.ContainsAny(item, " \t") {
			return items, false
		}
		items = append(items, item)
	}
	return items, true
}

// giveInOrder sets the amounts of a side from items that splitSequence has cut. If they do not fit, it says why.
func (in *Input) giveInOrder(side int, items []string) *message.Message {
	switch {
	case len(items) == in.lines(side):
	case side == 0:
		return new(message.New("amount.rowCount", "found", len(items), "need", in.lines(side)))
	default:
		return new(message.New("amount.colCount", "found", len(items), "need", in.lines(side)))
	}
	amounts := make([]shape.Amount, len(items))
	for k, item := range items {
		amounts[k], _ = readAmount(item, styleOf(in.DecimalComma), true)
		if why, ok := amounts[k].Check(); !ok {
			return &why
		}
	}
	in.Amounts[side] = amounts
	return nil
}

// giveOption sets the amounts of a side from an option: one for each line in order, or else by name.
func (in *Input) giveOption(side int, l amountList) error {
	text := strings.TrimSpace(l.text)
	if text[0] == '[' && text[len(text)-1] == ']' {
		return in.giveArray(side, l)
	}
	items := splitSequence(text)
	if len(items) < 2 || in.namesLines(side, text, items) {
		return in.give(side, l)
	}
	// "2,5" and "1 500" are each one number or two.
	if whole, ok := readAmount(text, styleOf(in.DecimalComma), true); ok && whole.Least.Sign() == 0 && len(items) == 2 {
		if in.lines(side) == 2 {
			in.Notes = append(in.Notes, message.New("doubt.twoAmounts", "text", text).Or(amountOptions[side], exact.String(whole.Most)))
		} else if strings.Contains(text, ",") || len(items[0]) < len(items[1]) {
			return in.give(side, l)
		}
	}
	if why := in.giveInOrder(side, items); why != nil {
		return l.fail(source.Span{}, *why)
	}
	return nil
}

// giveArray sets the amounts of a side from a list in square brackets, which has no names and an item for each line.
func (in *Input) giveArray(side int, l amountList) error {
	items, all := leadingAmounts(l.text)
	if !all {
		return l.fail(source.Span{}, message.New("amount.item", "n", len(items)+1))
	}
	if why := in.giveInOrder(side, items); why != nil {
		return l.fail(source.Span{}, *why)
	}
	return nil
}

// namesLines reports whether the items of a text go by names that are numbers, as in "2,5" for the line named 2.
func (in *Input) namesLines(side int, text string, items []string) bool {
	known := in.knownNames(side)
	if !strings.Contains(text, "\n") {
		return in.lines(side) == 1 && known[items[0]] > 0
	}
	return slices.ContainsFunc(items, func(item string) bool {
		name, _, named := strings.Cut(item, ",")
		return named && known[name] > 0
	})
}

// takeVectors gives the supplies to the rows and the demands to the columns, unless they fit only the other way round.
func (in *Input) takeVectors(text string, vectors []grid.Vector) error {
	if vectors == nil {
		return nil
	}
	items := [2][]string{splitSequence(vectors[0].Numbers), splitSequence(vectors[1].Numbers)}
	fits := func(side int) bool { return len(items[0]) == in.lines(side) && len(items[1]) == in.lines(1-side) }
	order := [2]int{0, 1}
	if !fits(0) && fits(1) {
		order = [2]int{1, 0}
	}
	for side, k := range order {
		var why *message.Message
		switch {
		case items[k] == nil:
			why = new(message.New("amount.number", "text", message.Clip(vectors[k].Numbers)))
		case in.Amounts[side] != nil:
			why = new(message.New("amount.again"))
		default:
			why = in.giveInOrder(side, items[k])
		}
		if why != nil {
			return source.Place(text, vectors[k].At, *why).Err()
		}
	}
	line := func(side int) int { return source.Place(text, vectors[order[side]].At, message.Message{}).Line }
	in.Notes[0].Parts = append(in.Notes[0].Parts, message.New("read.vectors", "rows", line(0), "cols", line(1)))
	return nil
}
