package input

import (
	"slices"
	"strings"

	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/shape"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/message"
)

// This file reads amounts that have no names, and so go to the rows or columns in order.

// leadingAmounts cuts a row or a column of amounts into its items, up to the first that is neither a number nor a range.
// It reports whether those are all.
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
		padded := number.IsPadded(item) // as in "1 000"
		if _, ok := readAmount(item, number.DecimalPoint, true); !ok || padded || strings.ContainsAny(item, " \t") {
			return items, false
		}
		items = append(items, item)
	}
	return items, true
}

// giveInOrder sets the amounts of a side from the items of a list, of which there must be one for each row or column.
func (in *Input) giveInOrder(side int, l amountList, items []string) error {
	switch need := in.count(side); {
	case len(items) != need && side == grid.Rows:
		return l.fail(source.Span{}, message.New("amount.rowCount", "found", len(items), "need", need))
	case len(items) != need:
		return l.fail(source.Span{}, message.New("amount.colCount", "found", len(items), "need", need))
	}
	amounts := make([]shape.Amount, len(items))
	for k, item := range items {
		amounts[k], _ = readAmount(item, in.style(), true)
		if why, ok := amounts[k].Check(); !ok {
			return l.fail(source.Span{}, why)
		}
	}
	in.Amounts[side] = amounts
	return nil
}

// goesByName reports whether the items of a text go by names that are numbers, as in "2,5" for the row named 2.
func (in *Input) goesByName(side int, text string, items []string) bool {
	known := in.knownNames(side)
	if !strings.Contains(text, "\n") {
		return in.count(side) == 1 && known[items[0]]
	}
	return slices.ContainsFunc(items, func(item string) bool {
		name, _, named := strings.Cut(item, ",")
		return named && known[name]
	})
}
