package roles

import (
	"slices"
	"strconv"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/input/audit"
	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// This file hands a reading to the audit, and words what that objects to as a question.

// forAudit returns the roles as the audit sees them.
func (t table) forAudit() audit.Reading {
	r := audit.Reading{
		Whole: t.Whole, Data: t.Grid, Cols: t.Cols, Width: t.Width, Named: [2]bool{t.HasRowNames(), t.Head != nil},
		Chosen: t.isChosen, Repeats: t.repeats, Open: t.openSlots(), Given: t.givenSlots(),
		MayChoose: t.goal.Amounts && t.Options.Layout == "" && !t.hasMargins() && t.Lists == [2]*Part{} && !t.Bracketed,
		InSeries: func(side, number int) bool {
			at, neighbour := t.vectorOf(side, number), vector{side: side, index: 1}
			if at.index > 0 {
				neighbour = at.before()
			}
			return t.nameOf(at) != "" && inSeries(t.nameOf(at), t.nameOf(neighbour))
		},
		Role: func(side, number int) api.Role {
			if side == grid.Rows {
				return t.RowRole(number)
			}
			return t.ColRole(number - 1)
		},
	}
	switch {
	case t.Layout == ChoiceList:
		r.Shape = audit.Choices
	case t.Layout == Records:
		r.Shape = audit.Points
	case t.Layout != Matrix || t.settled || t.Second != nil: // a size has accounted for every field, or there is no grid of numbers
		r.Shape = audit.List
	case t.inWords():
		r.Shape = audit.Words
	}
	return r
}

// openSlots reports whether the goal still lacks a number for each row, and one for each column.
func (t table) openSlots() (open [2]bool) {
	for side := range open {
		isFilled := t.goal.Given[side] || t.fills(side)
		open[side] = !isFilled && (t.goal.Amounts || t.goal.Weights && side == grid.Rows)
	}
	return open
}

// givenSlots reports for each side whether only an option gives its amounts.
func (t table) givenSlots() (given [2]bool) {
	for side := range given {
		given[side] = t.goal.Amounts && t.goal.Given[side] && !t.fills(side)
	}
	return given
}

// fills reports whether the text has a number for each member of a side.
func (t table) fills(side int) bool {
	return t.Margins[1-side][Most] > 0 || t.Lists[side] != nil || t.Weights > 0
}

// isChosen reports whether the options say what a row or a column is.
func (t table) isChosen(side, number int) bool {
	c, isFirst := t.rows, t.Rows > 0 && number == t.Row(0).Number && t.Options.Header == "no"
	if side == grid.Cols {
		c, isFirst = t.cols, len(t.Cols) > 0 && number == t.Cols[0]+1 && t.Options.Index == "no"
	}
	at := t.vectorOf(side, number)
	isMargin := t.Options.Totals == "no" && at.index >= t.count(side)-mostMargins
	_, isRepeat := slices.BinarySearch(t.repeats, number)
	return c.Skipped.Has(number) || c.Names.Has(number) || c.keeps(number) || isFirst || isMargin ||
		side == grid.Rows && isRepeat && t.Options.Repeats != ""
}

// Question returns the question that settles an objection of the audit.
func (r *Roles) Question(o audit.Objection) error {
	phrases := func(side int) []message.Message {
		return r.phrases(side, o.About[side][:min(len(o.About[side]), mostChoices)])
	}
	var m message.Message
	switch side := o.Side(); {
	case o.Kind.IsComputed():
		m = message.New("ask.computed", "parts", append(phrases(side), computedAs(o.Kind)))
	case o.Kind == audit.Counting:
		m = message.New("ask.counting", "parts", phrases(side))
	case o.Kind == audit.Outlying:
		m = message.New("ask.outlying", "parts", phrases(side))
	case o.Kind == audit.Margins:
		m = askMargins(o.About[grid.Rows][0], o.About[grid.Cols][0])
	case o.Kind == audit.Lists:
		m = message.New("ask.lists", "a", o.About[side][0], "b", o.About[side][1])
	case o.Kind == audit.SameWords:
		m = message.New("ask.sameWords", "parts", phrases(side))
	case o.Kind == audit.Repeated:
		m = message.New("ask.repeated", "n", len(o.About[side]))
	case o.Kind == audit.NamesNotCosts:
		m = message.New("ask.choices")
	case side == grid.Rows:
		at := r.placeOfRow(o.First())
		m = source.Place(r.Text, at, message.New("ask.unusedRows", "text", r.quote(at)))
	case r.Layout == Records:
		m = message.New("ask.weights", "parts", phrases(side))
	default:
		m = message.New("ask.unusedCols", "parts", phrases(side))
	}
	if o.Kind != audit.NamesNotCosts {
		m.Rows, m.Cols = o.About[grid.Rows], o.About[grid.Cols]
	}
	return m.Asking(r.choicesFor(o)...).Err()
}

// askMargins returns the question whether a row and a column hold amounts, with both marked.
func askMargins(row, col int) message.Message {
	m := message.New("ask.margins", "row", row, "col", col)
	m.Rows, m.Cols = []int{row}, []int{col}
	return m
}

// mostChoices bounds the choices of a question.
const mostChoices = 4

// choicesFor returns the readings that would each settle an objection, the likeliest first.
func (r *Roles) choicesFor(o audit.Objection) (choices []message.Offer) {
	side, first := o.Side(), strconv.Itoa(o.First())
	numbers := rangesOf(o.About[side]).String()
	skip, data := message.Offer{"skip" + sideNames[side]: numbers}, message.Offer{"data" + sideNames[side]: numbers}
	open := r.Reading.Open
	switch o.Kind {
	case audit.Margins:
		col := strconv.Itoa(o.About[grid.Cols][0])
		return []message.Offer{{"mostRows": first, "mostCols": col}, {"dataRows": first, "dataCols": col}}
	case audit.Lists:
		second := strconv.Itoa(o.About[side][1])
		return []message.Offer{{"rowList": first, "columnList": second}, {"rowList": second, "columnList": first}, data}
	case audit.SameWords:
		return []message.Offer{data, skip}
	case audit.Repeated:
		return []message.Offer{{"repeats": "all"}, {"repeats": "latest"}}
	case audit.NamesNotCosts:
		return []message.Offer{{"layout": "choices"}, {"layout": "table"}}
	case audit.Counting, audit.Outlying:
		at := r.vectorOf(side, o.First())
		if at.index == 0 && !r.isNamed(1-side) {
			choices = append(choices, at.as("name"))
		}
		choices = append(choices, skip, data)
		if o.Kind == audit.Outlying && open[1-side] {
			choices = append(choices, at.as("most"))
		}
		return choices
	case audit.Unused:
		if side == grid.Cols && r.Layout == Records {
			offer := func(n int) message.Offer { return message.Offer{"weights": strconv.Itoa(n)} }
			return append(lists.Map(o.About[side][:min(len(o.About[side]), mostChoices-1)], offer), skip)
		}
		for slot, name := range ListOptions {
			if side == grid.Rows && open[slot] && r.partAt(rangesOf(o.About[side])).fits(r, slot) {
				choices = append(choices, message.Offer{name: numbers})
			}
		}
		if _, isRow := r.Whole.Find(o.First()); side == grid.Rows && !isRow {
			return append(choices, skip)
		}
	}
	return append(choices, skip, data)
}

// hiddenInWorkbook asks whether the rows and columns that a workbook hides are meant to count.
func hiddenInWorkbook(t table) ([]finding, error) {
	skip, keep := message.Offer{}, message.Offer{}
	var hidden [2]Ranges
	for side, c := range []Choices{t.rows, t.cols} {
		hidden[side] = c.Hidden
		for _, r := range slices.Concat(c.Skipped, c.Names, c.Data) {
			hidden[side] = hidden[side].Without(r[0], r[1])
		}
		if name := sideNames[side]; hidden[side] != nil {
			skip["skip"+name], skip["hidden"+name], keep["hidden"+name] = hidden[side].String(), "", ""
		}
	}
	rows, cols := message.Clip(hidden[grid.Rows].String()), message.Clip(hidden[grid.Cols].String())
	m := message.New("ask.hidden", "rows", rows, "cols", cols)
	switch {
	case len(skip) == 0:
		return nil, nil
	case cols == "":
		m = message.New("ask.hiddenRows", "rows", rows)
	case rows == "":
		m = message.New("ask.hiddenCols", "cols", cols)
	}
	m.Rows, m.Cols = hidden[grid.Rows].first(), hidden[grid.Cols].first()
	return found(finding{note: m.Asking(skip, keep)})
}
