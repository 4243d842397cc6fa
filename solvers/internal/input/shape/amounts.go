package shape

import (
	"math/big"
	"strconv"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/roles"
	"saddle/solvers/internal/message"
)

// amounts returns what the margins of a matrix hold: its columns of amounts are the rows', and its rows the columns'.
func (g *gathering) amounts() (amounts [2][]Amount, err error) {
	for side, count := range []int{g.Rows, len(g.Cols)} {
		least, most := g.Margins[1-side][roles.Least], g.Margins[1-side][roles.Most]
		if least > 0 && most == 0 {
			return amounts, g.onlyLeast(side, least)
		}
		for k := 0; most > 0 && k < count; k++ {
			a, err := g.bounds(side, k, least, most)
			if err != nil {
				return amounts, err
			}
			amounts[side] = append(amounts[side], a)
		}
	}
	return amounts, nil
}

// onlyLeast returns the refusal of margin n, which gives a side lower bounds though it has no upper ones.
func (g *gathering) onlyLeast(side, n int) error {
	suffix, margin := [2]string{"Cols", "Rows"}[side], strconv.Itoa(n)
	asMost, asData := message.Offer{"most" + suffix: margin, "least" + suffix: ""}, message.Offer{"data" + suffix: margin, "least" + suffix: ""}
	field, _ := g.amountField(side, 0, n)
	return g.Place(field, message.New("amount.onlyLeast").Offering(asMost, asData)).Err()
}

// bounds returns the amount of row or column k, given the numbers of its margins. That of the least may be 0 for none.
func (g *gathering) bounds(side, k, least, most int) (a Amount, err error) {
	a.Least = new(big.Rat)
	if least > 0 {
		a.Least, err = g.amount(side, k, least)
		if err != nil {
			return a, err
		}
	}
	a.Most, err = g.amount(side, k, most)
	if err != nil {
		return a, err
	}
	if why, ok := a.Check(); !ok {
		field, _ := g.amountField(side, k, least)
		return a, g.Place(field, why).Err()
	}
	return a, nil
}

// amountField returns the field that row or column k has in margin n; or, if its row stops short, that row's last.
func (g *gathering) amountField(side, k, n int) (field int, ok bool) {
	row, col := g.Row(min(k, g.Rows-1)), n-1
	if side == grid.Cols {
		i, _ := g.Whole.Find(n)
		row, col = g.Whole.Row(i), g.Cols[k]+g.MarginShift
	}
	return row.First + min(col, row.Width-1), col < row.Width
}

// lacksName reports whether row n starts with a number where the row above has a word. Spaces keep no place for a name.
func (g *gathering) lacksName(n int) bool {
	i, _ := g.Whole.Find(n)
	return i > 0 && g.Kind(g.Whole.Row(i).First) == number.Number && g.Kind(g.Whole.Row(i-1).First) == number.Word
}

// amount returns the number that row or column k has in margin n.
func (g *gathering) amount(side, k, n int) (*big.Rat, error) {
	field, ok := g.amountField(side, k, n)
	var m message.Message
	switch x := g.Cells.At(field); {
	case !ok && side == grid.Cols && g.lacksName(n):
		i, _ := g.Whole.Find(n)
		field, m = g.Whole.Row(i).First, message.New("amount.noName")
	case !ok || g.Kind(field) == number.Blank:
		m = message.New("amount.blank")
		// A last row or column without an amount may itself hold the amounts of the other side.
		switch isFree := k > 0 && g.Margins[side][roles.Most] == 0; {
		case isFree && side == grid.Rows && k == g.Rows-1:
			m = m.Or("mostRows", strconv.Itoa(g.Row(k).Number))
		case isFree && side == grid.Cols && k == len(g.Cols)-1:
			m = m.Or("mostCols", strconv.Itoa(g.Cols[k]+1))
		}
	case x == nil || g.IsWorded(field) || g.IsPair(field):
		m = message.New("amount.number", "text", message.Clip(g.Name(field)))
	case x.Sign() < 0:
		m = message.New("amount.negative", "value", x)
	default:
		return x, nil
	}
	return nil, g.Place(field, m).Err()
}

// Check reports whether an amount is possible, and if not, why.
func (a Amount) Check() (why message.Message, ok bool) {
	for _, x := range []*big.Rat{a.Least, a.Most} {
		if x.Sign() < 0 {
			return message.New("amount.negative", "value", x), false
		}
	}
	if exact.Cmp(a.Least, a.Most) > 0 {
		return message.New("amount.order", "least", a.Least, "most", a.Most), false
	}
	return why, true
}
