package roles

import (
	"maps"
	"slices"

	"saddle/solvers/internal/input/goal"
	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/message"
)

// mismatch returns the refusal of an allocation by a goal that takes none, or nil.
// It offers the problem that does, and the ways to read the text as a plain table.
func (t table) mismatch() error {
	if t.goal.Amounts || t.goal.Shape == goal.Records {
		return nil
	}
	data, skip := t.withoutAmounts()
	m := message.New("shape.amounts")
	switch {
	case t.Ranked:
		m = message.New("shape.survey")
		if !t.inWords() && t.Rows > 0 && len(t.Cols) > 0 && t.KindAt(0, t.Cols[0]) == number.Number {
			m.More = []message.Offer{{"layout": "table"}}
		}
	case t.inWords():
		m = message.New("shape.words")
	case len(skip) == 0:
		return nil
	case t.leadingAmounts && t.MarginShift <= 0:
		names := maps.Clone(skip)
		names["nameRows"], names["nameCols"] = skip["skipRows"], skip["skipCols"]
		delete(names, "skipRows")
		delete(names, "skipCols")
		m.More = []message.Offer{skip, names}
	case t.leadingAmounts || t.hasShortAmounts(): // as data, they would only be refused
		m.More = []message.Offer{skip}
	default:
		m.More = []message.Offer{data, skip}
	}
	return t.goal.Offer(m.Certainly(), goal.Allocation).Err()
}

// withoutAmounts returns the offers to take the margins and the lists for data, and to leave them out.
// Both are empty if there are none.
func (t table) withoutAmounts() (data, skip message.Offer) {
	data, skip = message.Offer{}, message.Offer{}
	for side, c := range []Choices{t.rows, t.cols} {
		var numbers Ranges
		for bound, n := range t.Margins[side] {
			if n == 0 {
				continue
			}
			numbers = numbers.With(n, n)
			if option := boundNames[bound] + sideNames[side]; c.Amounts[bound] != nil {
				data[option], skip[option] = "", ""
			}
		}
		for slot, list := range t.Lists {
			if list != nil && side == grid.Rows {
				numbers, skip[ListOptions[slot]] = numbers.With(list.Rows[0][0], list.Rows[0][1]), ""
			}
		}
		if numbers != nil {
			data["data"+sideNames[side]], skip["skip"+sideNames[side]] = numbers.String(), numbers.String()
		}
	}
	return data, skip
}

// hasShortAmounts reports whether any amounts are in a list, or in a row that is shorter than the table's.
func (t table) hasShortAmounts() bool {
	return t.Lists != [2]*Part{} || slices.ContainsFunc(t.Margins[grid.Rows][:], func(n int) bool {
		i, _ := t.Whole.Find(n)
		return n > 0 && t.Whole.Row(i).Width < t.width
	})
}
