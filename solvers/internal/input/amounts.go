package input

import (
	"strings"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/roles"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/message"
)

var amountOptions = [2]string{"perRow", "perColumn"}

// SetAmounts gives the rows and columns the amounts in the options "perRow" and "perColumn", in place of any in the text.
func (in *Input) SetAmounts(perRow, perColumn string) error {
	for side, text := range []string{perRow, perColumn} {
		if strings.TrimSpace(text) == "" {
			continue
		}
		replaced := in.Amounts[side] != nil
		l := amountList{text, func(at source.Span, m message.Message) error {
			if m.Question {
				return m.Err()
			}
			if !at.IsZero() && strings.Contains(strings.TrimSpace(text), "\n") {
				m = source.Place(text, at, m)
			}
			refusal := message.New("amount.forRows", "parts", []message.Message{m})
			if side == grid.Cols {
				refusal = message.New("amount.forCols", "parts", []message.Message{m})
			}
			refusal.Field = amountOptions[side]
			if m.Other == nil && at.IsZero() { // no one place is at fault, as when the list was for another text
				refusal = refusal.Or(refusal.Field, "")
			}
			return refusal.Err()
		}}
		if err := in.giveOption(side, l); err != nil {
			return err
		}
		if replaced {
			note := [2]message.Message{message.New("note.rowsReplaced"), message.New("note.colsReplaced")}[side]
			in.Notes = append(in.Notes, note.Or(amountOptions[side], ""))
		}
	}
	return nil
}

// takeLists gives each side the numbers that a list beside the table has for it. Those of points are their weights.
func (in *Input) takeLists(text string, parts [2]*roles.Part) error {
	for side, part := range parts {
		if part == nil {
			continue
		}
		l := amountList{part.Text, func(at source.Span, m message.Message) error {
			at = source.Between(part.At.From+at.From, part.At.From+at.To)
			if !part.IsCopy {
				at = part.At
			}
			if m.Other == nil {
				m.Other = message.Offer{"skipRows": part.Rows.String(), roles.ListOptions[side]: ""}
			}
			return source.Place(text, at, m).Err()
		}}
		if in.Amounts[side] != nil {
			return l.fail(source.Span{}, message.New("amount.again"))
		}
		if err := in.giveOption(side, l); err != nil {
			return err
		}
		line := source.Place(text, part.At, message.Message{}).Line
		fact := [2]message.Message{message.New("read.rowList", "line", line), message.New("read.columnList", "line", line)}[side]
		if in.Goal.Weights {
			fact = message.New("read.weightList", "line", line)
			in.Weights = exact.Table{Rows: in.Rows, Cols: 1, Cells: in.Cells.Sibling(in.Rows)}
			for _, a := range in.Amounts[side] {
				in.Weights.Cells.Append(in.Weights.Cells.Encode(a.Most))
			}
		}
		in.Notes[0].Parts = append(in.Notes[0].Parts, fact)
	}
	if in.Goal.Weights && parts[0] != nil {
		return in.Finalize()
	}
	return nil
}

// style returns the style in which amounts are read first, which is that of the table.
func (in *Input) style() number.Style {
	if in.DecimalComma {
		return number.DecimalComma
	}
	return number.DecimalPoint
}

// giveOption sets the amounts of a side from an option: one for each row or column in order, or else by name.
func (in *Input) giveOption(side int, l amountList) error {
	text := strings.TrimSpace(l.text)
	if text[0] == '[' && text[len(text)-1] == ']' { // an array has no names
		items, all := leadingAmounts(l.text)
		if !all {
			return l.fail(source.Span{}, message.New("amount.item", "n", len(items)+1))
		}
		return in.giveInOrder(side, l, items)
	}
	items, all := leadingAmounts(text)
	if caption, rest, _ := strings.Cut(text, "\n"); !all && !source.HasDigit(caption) {
		items, all = leadingAmounts(rest)
	}
	if !all || len(items) < 2 || in.goesByName(side, text, items) {
		return in.giveByName(side, l)
	}
	// "2,5" and "1 500" are each one number or two.
	if whole, ok := readAmount(text, in.style(), true); ok && whole.Least.Sign() == 0 && len(items) == 2 {
		if in.count(side) == 2 && strings.Contains(text, ",") {
			option := amountOptions[side]
			two, one := message.Offer{option: strings.Join(items, "; ")}, message.Offer{option: exact.String(whole.Most)}
			return message.New("ask.twoAmounts", "text", text).Asking(two, one).Err()
		}
		if strings.Contains(text, ",") || len(items[0]) < len(items[1]) && in.count(side) != 2 {
			return in.giveByName(side, l)
		}
	}
	return in.giveInOrder(side, l, items)
}
