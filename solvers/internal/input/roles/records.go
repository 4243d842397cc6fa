package roles

import (
	"slices"
	"strconv"
	"strings"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/input/goal"
	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/input/words"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// runOfRecords finds numbers that are not in rows. They are taken a record at a time, after a count if that fits.
func runOfRecords(t table) ([]finding, error) {
	isRun := t.Rows == 1 || t.Flowing
	isBare := t.Header == nil && t.Kind(0) != number.Word && t.Counts[number.Blank] == 0 && t.Second == nil
	hasColumns := t.Options.Columns != "" || t.Chosen || t.inWeighted()
	if !isRun || !isBare || hasColumns {
		return nil, nil
	}
	have, fields := t.Len(), len(t.goal.Fields)
	if have%fields == 0 {
		return found(finding{wrap: fields})
	}
	if n, ok := t.Natural(0); ok && n > 0 && have == 1+n*fields {
		return found(finding{row: t.Row(0).Number, size: &grid.Size{Rows: n, Lone: true, At: t.Span(0)}, wrap: fields, start: 1})
	}
	for field := range have {
		if t.Kind(field) != number.Number {
			return nil, t.notANumber(field)
		}
	}
	return nil, t.failAt(have-1, message.New("points.odd", "found", have))
}

// rowForEachField finds a row that is named after each field, or as many rows as fields in a grid given by columns.
func rowForEachField(t table) ([]finding, error) {
	var naming finding
	if !t.HasRowNames() && !t.Transposed {
		naming = finding{role: names, cols: t.Cols[:1]}
	}
	named, fields := t.with(naming), len(t.goal.Fields)
	isWeightRow := t.goal.Weights && (t.Labelled || t.inWeighted()) && t.Rows == fields+1 && words.Weights.Has(named.RowName(fields))
	// Among several rows that could be records, X and Y are the names of two of them.
	unlikely := !t.Transposed && (t.Options.Columns != "" || t.Rows > fields && len(named.Cols) <= fields && !isWeightRow)
	var rows []int
	for k := 0; k < fields && !unlikely && len(named.Cols) > 0 && t.Rows <= grid.MarginRows; k++ {
		called := lists.Where(t.Rows, func(i int) bool { return t.goal.Fields[k].Has(strings.TrimRight(named.RowName(i), "s=")) })
		if len(called) == 1 {
			rows = append(rows, called[0])
		}
	}
	if len(rows) < fields && !t.Transposed {
		return nil, nil
	}
	weights, _ := strconv.Atoi(t.weightsOption())
	others := lists.Where(t.Rows, func(i int) bool { return t.Row(i).Number != weights })
	if len(rows) < fields {
		rows = others
	}
	switch {
	case t.inWeighted() && (len(others) == t.Rows || len(rows) < fields || len(except(rows, others...)) > 0):
		return nil, t.noWeights()
	case len(rows) != fields:
		return nil, t.failAt(t.Row(0).First, t.orWeights(message.New("points.wide", "n", t.Rows), t.Row(t.Rows-1).Number))
	}
	note := unused(rows, except(others, rows...), named.RowName)
	return found(naming, finding{layout: RecordsByColumn, note: note, amend: func(r *Roles) { r.FieldRows, r.Weights = rows, weights }})
}

// columnForEachField finds the fields in one column of pairs, by their headings, or else as the columns of numbers after any that
// numbers the rows.
func columnForEachField(t table) ([]finding, error) {
	fields, err := t.fieldColumns()
	if err != nil {
		return nil, err
	}
	others := except(t.Cols, fields.cols...)
	naming := t.recordNames(others)
	return found(naming, fields, finding{note: unused(fields.cols, except(others, naming.cols...), api.Names{Cols: t.Head}.Col)})
}

// recordNames returns the finding that one of the columns beside the fields names the records. It is empty if none does.
func (t table) recordNames(others []int) finding {
	if t.NameCols != nil {
		return finding{}
	}
	if k := slices.IndexFunc(others, t.isNames); k >= 0 {
		return finding{role: names, cols: others[k : k+1]}
	}
	first := t.Cols[0]
	if slices.Contains(others, first) && (t.Head == nil || t.indexed() || words.IDs.Within(t.Heading(first))) {
		return finding{role: names, cols: []int{first}}
	}
	return finding{}
}

func (t table) fieldColumns() (f finding, err error) {
	f.role = data
	// A column of pairs holds both fields. To name it twice is to take them in the other order.
	isChosen := func(col int) bool {
		return slices.Contains([]string{"", ColumnsOption([]int{col}), ColumnsOption([]int{col, col})}, t.Options.Columns)
	}
	if k := slices.IndexFunc(t.Cols, func(col int) bool { return t.IsPair(t.Field(0, col)) && isChosen(col) }); k >= 0 {
		f.cols = t.Cols[k : k+1]
		return f, nil
	}
	if t.Options.Columns != "" {
		f.cols, err = t.columnsOfOption(len(t.goal.Fields))
		return f, err
	}
	for _, headings := range t.goal.Fields {
		if col := t.headed(headings); col >= 0 && !slices.Contains(f.cols, col) {
			f.cols = append(f.cols, col)
		}
	}
	fields := len(t.goal.Fields)
	switch {
	case len(f.cols) == fields:
		return f, nil
	case len(t.Cols) == fields:
		f.cols = t.Cols
		return f, nil
	}
	f.cols = slices.DeleteFunc(slices.Clone(t.Cols), t.isNames)
	first, corner := t.Cols[0], t.Field(0, t.Cols[0])
	// Among ids and counts, coordinates are the numbers that have decimals.
	decimals := slices.DeleteFunc(slices.Clone(f.cols), t.areWhole)
	switch n := len(f.cols); {
	case n < fields:
		err = t.failAt(corner, message.New("points.narrow"))
	case n == fields:
	case n == fields+1 && f.cols[0] == first && (t.indexed() || words.IDs.Within(t.Heading(first)) || t.risesLikeIDs(first)):
		f.note, f.cols = message.New("note.numbered").Or("columns", ColumnsOption(f.cols[:fields])), f.cols[1:]
		if t.Head == nil {
			f.note = t.orWeights(f.note, f.cols[fields-1]+1)
		}
	case len(decimals) == fields && t.Head != nil:
		f.cols = decimals
	default:
		err = t.failAt(corner, t.tooManyColumns(f.cols))
	}
	return f, err
}

// tooManyColumns returns the refusal of more columns of numbers than a record has fields, or the question which are meant.
func (t table) tooManyColumns(cols []int) message.Message {
	n, fields := len(cols), len(t.goal.Fields)
	m := t.goal.Mismatch(goal.Matrix)
	if isMatrix := n > fields+1 && t.Head == nil || n == t.Rows; !isMatrix {
		choices := lists.Map(lists.Range(min(n-1, mostChoices-1)), func(k int) message.Offer { return message.Offer{"columns": ColumnsOption(cols[k:][:fields])} })
		m = message.New("ask.coordinates", "n", n).Asking(choices...)
		m.Cols = numbersOf(cols)
	}
	if n == fields+1 {
		m = t.orWeights(m, cols[fields]+1)
	}
	return m
}

// areWhole reports whether a column starts with whole numbers only.
func (t table) areWhole(col int) bool {
	return !some(min(t.Rows, smallSample), func(i int) bool { return t.KindAt(i, col) == number.Number && t.Cells.Cell(t.Field(i, col)).Form != 0 })
}

// columnsOfOption returns the n different columns that the option "columns" names.
func (t table) columnsOfOption(n int) (cols []int, err error) {
	parts := strings.Split(t.Options.Columns, ",")
	for _, part := range parts {
		col, _ := strconv.Atoi(strings.TrimSpace(part)) // a failure gives 0, which is no column
		if len(parts) != n || slices.Contains(cols, col-1) || !slices.Contains(t.Cols, col-1) {
			return nil, message.New("option.columns", "value", message.Clip(t.Options.Columns), "most", t.Cols[len(t.Cols)-1]+1).BadRequest()
		}
		cols = append(cols, col-1)
	}
	return cols, nil
}

// ColumnsOption writes columns as the option "columns" takes them.
func ColumnsOption(cols []int) string {
	return strings.Join(lists.Map(numbersOf(cols), strconv.Itoa), ",")
}

// unused returns the note on the rows or columns that are not fields, if there are any.
func unused(fields, others []int, name func(int) string) (note message.Message) {
	if len(others) == 0 {
		return note
	}
	return message.New("note.columns", "x", name(fields[0]), "y", name(fields[len(fields)-1]), "others", message.List(others, name))
}

// risesLikeIDs reports whether a column is whole numbers that start small and only go up.
func (t table) risesLikeIDs(col int) bool {
	before := -1
	for i := range t.Rows {
		id, ok := t.Natural(t.Field(i, col))
		if !ok || id <= before || id > 2*t.Rows {
			return false
		}
		before = id
	}
	return t.Rows > 1
}

// looksLikeRecords finds a matrix of two columns that is headed like coordinates, or has no header and is long or in parentheses.
func looksLikeRecords(t table) ([]finding, error) {
	headed := func(col int, field source.Vocabulary) bool { return field.Has(t.Heading(col)) }
	listed := t.Head == nil && (t.Rows > 4 || t.Rows > 2 && strings.HasPrefix(t.Text, "("))
	isPlain := t.goal.Shape == goal.Matrix && !t.hasMargins() && !t.hasParts()
	if isPlain && len(t.Cols) == len(goal.Coordinates) && (listed || slices.EqualFunc(t.Cols, goal.Coordinates, headed)) {
		return found(finding{note: t.goal.Offer(message.New("note.points"), goal.Records)})
	}
	return nil, nil
}

// withoutCoordinates asks about the rows whose coordinates are blank.
func withoutCoordinates(t table) ([]finding, error) {
	if t.Counts[number.Blank] == 0 || t.Options.Blank == "zero" {
		return nil, nil
	}
	rows := lists.Where(t.Rows, func(i int) bool {
		return slices.ContainsFunc(t.Cols, func(col int) bool { return t.KindAt(i, col) == number.Blank })
	})
	if len(rows) == 0 || len(rows) == t.Rows {
		return nil, nil
	}
	m := message.New("ask.blankPoints", "n", len(rows), "names", message.List(rows, func(i int) string { return labelOf(t.RowName(i), t.Row(i).Number) }))
	m.Rows = lists.Map(rows[:min(len(rows), limit.OptionRanges/2)], func(i int) int { return t.Row(i).Number })
	choices := []message.Offer{{"skipRows": rangesOf(m.Rows).String()}}
	if !goal.InDegrees(t.Heading(t.Cols[0]), t.Heading(t.Cols[len(t.Cols)-1])) { // nobody means a place in the Gulf of Guinea
		choices = append(choices, message.Offer{"blank": "zero"})
	}
	return found(finding{note: t.Place(t.Field(rows[0], t.Cols[0]), m.Asking(choices...))})
}
