package shape

import (
	"math/big"
	"slices"
	"strconv"
	"strings"

	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/roles"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/input/words"
	"saddle/solvers/internal/message"
)

// amounts returns what the margins of a matrix hold: its columns of amounts are the rows', and its rows the columns'.
func (g *gathering) amounts() (amounts [2][]Amount, err error) {
	for side, count := range []int{g.Rows, len(g.Cols)} {
		margins, suffix := g.Margins[1-side], [2]string{"Cols", "Rows"}[side]
		if margins[roles.Most] == 0 {
			if n := strconv.Itoa(margins[roles.Least]); n != "0" {
				m := message.New("amount.onlyLeast")
				m.Other = map[string]string{"most" + suffix: n, "least" + suffix: ""}
				m.More = []map[string]string{{"data" + suffix: n, "least" + suffix: ""}}
				field, _ := g.amountField(side, 0, margins[roles.Least])
				return amounts, g.Place(field, m).Err()
			}
			continue
		}
		for k := range count {
			bounds := [2]*big.Rat{new(big.Rat)}
			for bound, n := range margins {
				if n == 0 {
					continue
				}
				bounds[bound], err = g.amount(side, k, n)
				if err != nil {
					return amounts, err
				}
			}
			a := Amount{bounds[roles.Least], bounds[roles.Most]}
			if m, ok := a.Check(); !ok {
				field, _ := g.amountField(side, k, margins[roles.Least])
				return amounts, g.Place(field, m).Err()
			}
			amounts[side] = append(amounts[side], a)
		}
	}
	return amounts, nil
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

func (g *gathering) amount(side, k, n int) (*big.Rat, error) {
	field, ok := g.amountField(side, k, n)
	x, m := g.Cells.At(field), message.New("amount.number", "text", message.Clip(g.Name(field)))
	switch {
	case !ok && side == grid.Cols && g.lacksName(n):
		i, _ := g.Whole.Find(n)
		field, m = g.Whole.Row(i).First, message.New("amount.noName")
	case !ok || g.Kind(field) == number.Blank:
		m = message.New("amount.blank")
		// A last row or column without an amount may itself hold the amounts of the other side.
		if last := [2]int{g.Rows, len(g.Cols)}[side] - 1; k == last && k > 0 && g.Margins[side][roles.Most] == 0 {
			m = m.Or("most"+[2]string{"Rows", "Cols"}[side], strconv.Itoa([2]int{g.Row(g.Rows - 1).Number, g.Cols[len(g.Cols)-1] + 1}[side]))
		}
	case x == nil || g.IsWorded(field) || g.IsPair(field):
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
	return message.New("amount.order", "least", a.Least, "most", a.Most), a.Least.Cmp(a.Most) <= 0
}

// corner returns the heading of the rows' names without LaTeX's markup, and with a plain backslash for its own.
func (g *gathering) corner() string {
	corner := g.Heading(g.NameCols[0])
	if !strings.ContainsAny(corner, `$\`) {
		return corner
	}
	if strings.Contains(corner, `\backslash`) || strings.Contains(corner, `\textbackslash`) {
		return strings.NewReplacer(`\backslash`, `\`, `\textbackslash`, `\`, "$", "", "{", "", "}", "").Replace(corner)
	}
	return source.WithoutMath(corner)
}

// titles returns the text's own headings for a row, a column and a cell.
func (g *gathering) titles() (titles [3]string) {
	switch {
	case g.Layout == roles.List:
		for k, col := range g.Cols {
			titles[k] = g.Heading(col)
		}
	case len(g.NameCols) == 1 && g.IndexName != "":
		titles[0], titles[1] = g.IndexName, g.corner()
	case len(g.NameCols) == 1:
		corner := strings.Join(slices.Compact(strings.Fields(g.corner())), " ") // a header of two rows may repeat it
		titles[0] = corner
		if at := strings.IndexAny(corner, `\/`); at >= 0 && !g.Survey {
			titles[0], titles[1] = corner[:at], strings.Trim(corner[at:], `\/`)
		} else if words.Values.Has(corner) {
			titles[0], titles[2] = "", corner
		}
	}
	for k, title := range titles {
		titles[k] = strings.Trim(title, " :*")
		if strings.Contains(title, "?") || strings.Count(titles[k], " ") > 2 || words.Addressing.Within(title) || !source.HasLetter(title) {
			titles[k] = ""
		}
	}
	return titles
}
