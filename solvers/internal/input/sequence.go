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

// This file reads amounts that have no names, and so go to the rows or columns in order.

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
	case len(items) == in.count(side):
	case side == grid.Rows:
		return new(message.New("amount.rowCount", "found", len(items), "need", in.count(side)))
	default:
		return new(message.New("amount.colCount", "found", len(items), "need", in.count(side)))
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

// giveOption sets the amounts of a side from an option: one for each row or column in order, or else by name.
func (in *Input) giveOption(side int, l amountList) error {
	text := strings.TrimSpace(l.text)
	if text[0] == '[' && text[len(text)-1] == ']' {
		return in.giveArray(side, l)
	}
	items := splitSequence(text)
	if caption, rest, _ := strings.Cut(text, "\n"); items == nil && !source.HasDigit(caption) {
		items = splitSequence(rest)
	}
	if len(items) < 2 || in.goesByName(side, text, items) {
		return in.give(side, l)
	}
	// "2,5" and "1 500" are each one number or two.
	if whole, ok := readAmount(text, styleOf(in.DecimalComma), true); ok && whole.Least.Sign() == 0 && len(items) == 2 {
		if in.count(side) == 2 && strings.Contains(text, ",") {
			option := amountOptions[side]
			two, one := message.Offer{option: strings.Join(items, "; ")}, message.Offer{option: exact.String(whole.Most)}
			return message.New("ask.twoAmounts", "text", text).Asking(two, one).Err()
		}
		if strings.Contains(text, ",") || len(items[0]) < len(items[1]) && in.count(side) != 2 {
			return in.give(side, l)
		}
	}
	if why := in.giveInOrder(side, items); why != nil {
		return l.fail(source.Span{}, *why)
	}
	return nil
}

// giveArray sets the amounts of a side from a list in square brackets, which has no names and an item for each row or column.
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

// goesByName reports whether the items of a text go by names that are numbers, as in "2,5" for the row named 2.
func (in *Input) goesByName(side int, text string, items []string) bool {
	known := in.knownNames(side)
	if !strings.Contains(text, "\n") {
		return in.count(side) == 1 && known[items[0]] > 0
	}
	return slices.ContainsFunc(items, func(item string) bool {
		name, _, named := strings.Cut(item, ",")
		return named && known[name] > 0
	})
}
