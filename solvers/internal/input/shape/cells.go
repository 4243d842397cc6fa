package shape

import (
	"errors"
	"strconv"
	"strings"

	"saddle/solvers/internal/exact"
	"saddle/solvers/internal/input/goal"
	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/roles"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// cells returns the fields in the columns of data, once they are seen to be cells.
func (g *gathering) cells() (exact.Table, error) {
	if g.Rows*len(g.Cols) > g.goal.MostNumbers() {
		return exact.Table{}, g.goal.TooMany().Err()
	}
	if g.Layout == roles.Matrix && max(g.Rows, len(g.Cols)) > limit.TableSide {
		return exact.Table{}, goal.TooLong().Err()
	}
	if err := g.check(g.Cols); err != nil {
		return exact.Table{}, err
	}
	return g.Take(g.Cols), nil
}

// check refuses the first field in some columns that cannot be a cell, and writes 0 where the options ask for it.
func (g *gathering) check(cols []int) error {
	c, forbidden := g.Counts, g.goal.Forbidden
	dashesMatter := g.Options.Dash == "zero" || g.Options.Dash == "" && g.mayBeAccounting()
	if c[number.Blank]+c[number.Word]+c[number.Fault] == 0 && (c[number.Mark] == 0 || forbidden && !dashesMatter) {
		return nil
	}
	var blanks, dashes tally
	for i := range g.Rows {
		first := g.Row(i).First
		for _, col := range cols {
			field, kind := first+col, g.Kind(first+col)
			dash := kind == number.Mark && dashesMatter && number.IsDash(g.Name(field))
			switch {
			case kind == number.Blank && g.Options.Blank == "zero", dash && g.Options.Dash == "zero":
				g.Cells.Set(field, exact.Cell{})
			case kind == number.Blank && forbidden:
				blanks.add(field)
			case dash && forbidden:
				dashes.add(field)
			case kind != number.Number && (kind != number.Mark || !forbidden):
				return g.orLeaveOut(g.NotANumber(field, forbidden), col)
			}
		}
	}
	if blanks.count > 0 && g.Options.Blank == "" && !g.blanksSayNo() {
		g.note(g.Place(blanks.first, message.New("note.blank", "n", blanks.count).Or("blank", "zero")))
	}
	if dashes.count > 0 {
		g.note(g.Place(dashes.first, message.New("ask.dash", "n", dashes.count).Asking(message.Offer{"dash": "zero"}, message.Offer{"dash": "forbidden"})))
	}
	return nil
}

// blanksSayNo reports whether a blank is how the text refuses a cell: among ranks, or among words of which none does.
func (g *gathering) blanksSayNo() bool {
	return g.Ranked || len(g.Words) > 0 && g.Words[len(g.Words)-1].Value != nil
}

// mayBeAccounting reports whether a dash could be zero, as it is in a spreadsheet's accounting format.
func (g *gathering) mayBeAccounting() bool {
	return g.Format&(number.Currency|number.Accounting|number.Grouped) != 0 ||
		g.Separator != "space" && g.Separator != "pipe" && g.Counts[number.Mark] > 0 && strings.Contains(g.Text, " -  ")
}

// A tally counts fields, and remembers the first.
type tally struct{ first, count int }

func (t *tally) add(field int) {
	if t.count == 0 {
		t.first = field
	}
	t.count++
}

// orLeaveOut adds to the refusal of a cell the offer to leave its column out, if the first rows have mostly words there.
func (g *gathering) orLeaveOut(err error, col int) error {
	rows := min(g.Rows, grid.MarginRows)
	words := lists.Where(rows, func(i int) bool { return g.KindAt(i, col) == number.Word })
	if refusal, ok := errors.AsType[*message.Error](err); ok && 2*len(words) > rows && g.Layout == roles.Matrix && len(g.Cols) > 1 {
		refusal.Message = refusal.Offering(append(refusal.Offers(), message.Offer{"skipCols": strconv.Itoa(col + 1)})...)
	}
	return err
}
