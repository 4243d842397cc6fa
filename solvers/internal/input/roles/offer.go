package roles

import (
	"maps"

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
	var m message.Message
	data, skip := message.Offer{}, message.Offer{}
	short := false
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
			if i, _ := t.Whole.Find(n); side == grid.Rows && t.Whole.Row(i).Width < t.width {
				short = true
			}
		}
		for slot, list := range t.Lists {
			if list != nil && side == grid.Rows {
				numbers, short, skip[ListOptions[slot]] = numbers.With(list.Rows[0][0], list.Rows[0][1]), true, ""
			}
		}
		if numbers != nil {
			data["data"+sideNames[side]], skip["skip"+sideNames[side]] = numbers.String(), numbers.String()
		}
	}
	switch {
	case t.Ranked:
		m = message.New("shape.survey").Certainly()
		if t.Written == nil && t.Rows > 0 && len(t.Cols) > 0 && t.KindAt(0, t.Cols[0]) == number.Number {
			m.More = append(m.More, message.Offer{"layout": "table"})
		}
	case t.Written != nil:
		m = message.New("shape.words").Certainly()
	case len(skip) == 0:
		return nil
	case t.leadingAmounts:
		m = message.New("shape.amounts").Certainly()
		m.More = append(m.More, skip)
		if t.MarginShift <= 0 {
			names := maps.Clone(skip)
			names["nameRows"], names["nameCols"] = skip["skipRows"], skip["skipCols"]
			delete(names, "skipRows")
			delete(names, "skipCols")
			m.More = append(m.More, names)
		}
	default:
		m = message.New("shape.amounts").Certainly()
		if !short { // as data, it would only be refused
			m.More = append(m.More, data)
		}
		m.More = append(m.More, skip)
	}
	return t.goal.Offer(m, goal.Allocation).Err()
}
