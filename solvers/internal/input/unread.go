package input

import (
	"slices"
	"strings"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/input/roles"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/input/syntax"
	"saddle/solvers/internal/input/words"
	"saddle/solvers/internal/message"
)

// unreadAmounts refuses to use default amounts for a side if the text mentions amounts that were not read: in a sentence
// such as "Supplies are 30 and 40", in code that computes them, or in the heading of a column that is left out.
func unreadAmounts(r roles.Roles, chosen api.Reading) error {
	if r.Ranked || r.Survey || chosen.SkipRows != "" || chosen.SkipCols != "" || r.Reading.Open == [2]bool{} {
		return nil
	}
	isOpen := func(text string) (side int, ok bool) {
		side = sideIn(text)
		return side, side >= 0 && r.Reading.Open[side]
	}
	refusal := func(side int, text string) message.Message {
		return message.New("amount.unread", "text", message.Clip(text)).Or(amountOptions[side], "1")
	}
	for col, heading := range r.Head {
		if side, ok := isOpen(heading); ok && r.ColRole(col) == api.RoleSkipped {
			return refusal(side, heading).Err()
		}
	}
	for at := 0; at < len(r.Text); at = source.NextLine(r.Text, at) {
		if at > syntax.SmallText { // the midst of a long text is its table
			at = max(at, strings.LastIndexByte(r.Text[:len(r.Text)-syntax.SmallText], '\n')+1)
		}
		line := source.Between(at, source.LineEnd(r.Text, at))
		// A title may have a word such as "supply" and a year, but a statement has more numbers or a sign.
		for clause := range strings.SplitSeq(line.Of(r.Text), ". ") {
			first := max(0, strings.IndexAny(clause, digits))
			side, ok := isOpen(clause[:first])
			isStatement := strings.ContainsAny(clause, "=(") || source.HasDigit(strings.TrimLeft(clause[first:], digits))
			if !ok || !isStatement {
				continue
			}
			if !isInNames(r, side) {
				return source.Place(r.Text, line, refusal(side, strings.TrimSpace(clause))).Err()
			}
			return nil
		}
	}
	return nil
}

// sideIn is words.SideOf, for which a lone letter is not enough here.
func sideIn(text string) int {
	if len(source.Skeleton(text)) < 3 {
		return -1
	}
	return words.SideOf(text)
}

const digits = "0123456789"

// isInNames reports whether the word for a side's amounts may come from a name in the table, such as "Supply depot".
func isInNames(r roles.Roles, side int) bool {
	names := slices.Clone(r.Head)
	for i := range r.Rows {
		names = append(names, r.RowName(i), r.TextAt(i, 0), r.TextAt(i, 1))
	}
	return slices.ContainsFunc(names, func(name string) bool { return sideIn(name) == side })
}
