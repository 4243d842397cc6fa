package edit

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"saddle/solvers/internal/api"
	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/roles"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/lists"
	"saddle/solvers/internal/message"
)

// located is an Editor that knows the place of every field, and so can add and remove rows and columns.
type located struct {
	Editor
	spans []source.Span
}

func (e Editor) locate() located {
	if e.Spans != nil {
		return located{e, e.Spans}
	}
	return located{e, e.Locate(lists.Range(e.Cells.Len()))}
}

// onLines reports whether each row is a line of the text.
func (l located) onLines() bool { return l.Separator != "" && !l.Rewrapped }

// extent returns the text of a row: its line, or else from its label or first field to its last.
func (l located) extent(row grid.Row) source.Span {
	at := source.Cover(l.spans[row.First:][:row.Width])
	if l.onLines() {
		return source.Between(strings.LastIndexAny(l.Text[:at.From], "\r\n")+1, source.LineEnd(l.Text, at.To))
	}
	if l.Labelled {
		at.From = min(at.From, l.Labels[row.Number-1].From)
	}
	return at
}

// between returns what stands between one row of data and the next.
func (l located) between() string {
	last := l.extent(l.Row(l.Rows - 1))
	switch next := source.NextInBrackets(l.Text, last); {
	case l.onLines():
		return "\n"
	case l.Rows > 1:
		return l.Text[min(l.extent(l.Row(l.Rows-2)).To, last.From):last.From]
	case l.Bracketed && next != "":
		return next
	case l.Separator == "":
		return " \\\\\n"
	}
	return "\n"
}

// addRows adds some empty rows after row i, or if that is not data, at the nearer end of the data.
func (l located) addRows(i, count int) api.Edited {
	if l.Rows == 0 {
		return l.Refusal()
	}
	above := l.Rows - l.Without(0, l.Whole.Row(i).Number).Rows
	model := l.Row(max(above-1, 0))
	at := l.extent(model)
	rows := make([][]change, count)
	name := func(field source.Span, nameOf func(int) string) {
		for k, name := range nextNames(lists.Map(lists.Range(l.Rows), nameOf), "R", count) {
			rows[k] = append(rows[k], change{field, l.renamed(field, name)})
		}
	}
	fill := func(field source.Span, text string) {
		for k := range rows {
			rows[k] = append(rows[k], change{field, text})
		}
	}
	if l.Labelled {
		name(l.Labels[model.Number-1], func(i int) string { return l.Bare(l.Label(i)) })
	}
	for col, field := range l.spans[model.First:][:model.Width] {
		switch role := l.ColRole(col); {
		case role == api.RoleRowKey || role == api.RoleNames && col == l.NameCols[len(l.NameCols)-1]:
			name(field, func(i int) string { return l.Name(l.Field(i, min(col, l.Row(i).Width-1))) })
		case role == api.RoleSkipped && l.takesBlanks():
			fill(field, "")
		case l.CellRole(api.RoleData, role) == api.CellNumber:
			fill(field, l.newCell(len(l.NameCols) > 0))
		}
	}
	var copies []string
	for _, fields := range rows {
		copied, ok := rewrite(l.Text, at, fields)
		if !ok {
			return l.Refusal()
		}
		copies = append(copies, copied)
	}
	copied := strings.Join(copies, l.between())
	c, number := insert(at.To, l.between()+copied), model.Number+1
	if above == 0 {
		c, number = insert(at.From, copied+l.between()), model.Number
	}
	p := plan{changes: []change{c}, rows: count, options: afterRow(number, count)}
	if l.newCell(len(l.NameCols) > 0) == "" { // a name alone would be asked about as a remark
		p.options = func(e Editor) api.Reading {
			e.Options = afterRow(number, count)(e)
			c := e.choices()
			c.rows = give(c.rows, api.RoleData, number, number+count-1)
			return c.options()
		}
	}
	return l.finish(p, count*model.Width)
}

func (l located) removeRow(i int) api.Edited {
	g := l.Whole
	row, rows := g.Row(i), 0
	if l.RowRole(row.Number) == api.RoleData {
		rows = -1
	}
	at := l.extent(row)
	switch {
	case l.Rows+rows == 0:
		return l.refuse(message.New("edit.last"))
	case l.onLines() && at.To < len(l.Text):
		at.To = source.NextLine(l.Text, at.To)
	case i+1 < g.Rows:
		at.To = l.extent(g.Row(i + 1)).From
	default:
		at.From = l.extent(g.Row(i - 1)).To
	}
	return l.finish(plan{changes: []change{{Span: at}}, rows: rows, options: afterRow(row.Number, -1), open: row.Number == l.SizeRow}, -row.Width)
}

// addCols adds some empty columns after a column, in each row that reaches it.
func (l located) addCols(col, count int) api.Edited {
	if l.Rows == 0 || len(l.Cols) == 0 || l.Header != nil {
		return l.Refusal()
	}
	var changes []change
	for i := range l.Whole.Rows {
		row := l.Whole.Row(i)
		field, ok := l.FieldAt(row, col)
		role := l.RowRole(row.Number)
		if _, full := l.FieldAt(row, slices.Max(l.Cols)); !full || role == api.RoleSize {
			continue
		}
		texts := slices.Repeat([]string{l.newCell(l.Head != nil)}, count)
		if role == api.RoleNames {
			last, _ := l.FieldAt(row, slices.Max(l.Cols))
			for k, name := range nextNames(lists.Map(l.Cols, l.Heading), "C", count) {
				texts[k] = l.renamed(l.spans[last], name)
			}
		} else if role == api.RoleSkipped && l.takesBlanks() {
			clear(texts)
		}
		if text := strings.Join(texts, l.glue(row)); ok {
			changes = append(changes, insert(l.spans[field].To, l.glue(row)+text))
		} else {
			changes = append(changes, insert(l.spans[row.First].From, text+l.glue(row)))
		}
	}
	return l.finish(plan{changes: l.withRule(changes, count), cols: count, options: afterColumn(col+1, count)}, count*len(changes))
}

func (l located) removeCol(col int) api.Edited {
	cols := 0
	if slices.Contains(l.Cols, col) {
		cols = -1
	}
	switch {
	case l.Header != nil:
		return l.Refusal()
	case len(l.Cols)+cols < max(1, len(l.Goal.Fields)) || cols < 0 && l.Layout == roles.List:
		return l.refuse(message.New("edit.last"))
	}
	var changes []change
	for i := range l.Whole.Rows {
		row := l.Whole.Row(i)
		field, ok := l.FieldAt(row, col)
		switch {
		case !ok || row.Width == 1 || row.Number == l.SizeRow:
		case field > row.First:
			changes = append(changes, change{Span: source.Between(l.spans[field-1].To, l.spans[field].To)})
		default:
			changes = append(changes, change{Span: source.Between(l.spans[field].From, l.spans[field+1].From)})
		}
	}
	return l.finish(plan{changes: l.withRule(changes, -1), cols: cols, options: afterColumn(col, -1)}, -len(changes))
}

// glue returns what stands between the last two fields of a row.
func (l located) glue(row grid.Row) string {
	last := row.First + row.Width - 1
	switch {
	case l.Separator == "pipe":
		return l.separator()
	case row.Width > 1:
		return l.Text[l.spans[last-1].To:l.spans[last].From]
	case l.Bracketed:
		return ", "
	}
	return cmp.Or(l.separator(), " & ")
}

// withRule adds the change that keeps the rule under a Markdown header as wide as the table.
func (l located) withRule(changes []change, by int) []change {
	if !l.Ruled || l.Separator != "pipe" {
		return changes
	}
	from := source.NextLine(l.Text, l.extent(l.Whole.Row(0)).To)
	return append(changes, change{source.Between(from, source.LineEnd(l.Text, from)), strings.Repeat("| --- ", l.Width+by) + "|"})
}

// finish corrects the size line, and tries a plan that should give so many more fields.
func (l located) finish(p plan, fields int) api.Edited {
	if z := l.Size; z != nil && (p.rows != 0 || p.cols != 0 && l.Layout == roles.Matrix) {
		size := strconv.Itoa(z.Rows + p.rows)
		if l.Layout == roles.Matrix && z.Rows+p.rows != z.Cols+p.cols || !z.Lone && l.Declared == nil {
			size += cmp.Or(strings.Trim(z.At.Of(l.Text), "0123456789"), " ") + strconv.Itoa(z.Cols+p.cols)
		}
		p.changes = append(p.changes, change{z.At, size})
	}
	count := func(r *roles.Roles) int { return r.Whole.Without(r.SizeRow, r.SizeRow).Len() }
	p.written = func(r *roles.Roles) bool { return p.open || count(r) == count(l.Roles)+fields }
	if edited, ok := l.try(p); ok {
		return edited
	}
	return l.Refusal()
}

// newCell returns what an empty cell is written as. Blanks alone would be no row or column, unless that has a name.
func (l located) newCell(isNamed bool) string {
	if isNamed && l.takesBlanks() {
		return ""
	}
	return l.emptyCell()
}

// renamed returns a field with another name in it. It keeps any quotes.
func (l located) renamed(at source.Span, name string) string {
	return strings.Replace(at.Of(l.Text), l.Bare(at), name, 1)
}

// nextNames returns new names that go on from the last of some: D after C, Van 4 after Van 3, or else a letter and a number.
func nextNames(names []string, letter string, count int) (next []string) {
	last := names[len(names)-1]
	stem := strings.TrimRight(last, "0123456789")
	n, err := strconv.Atoi(last[len(stem):])
	if err != nil {
		stem, n = letter, len(names)
	}
	taken := map[string]bool{"": true}
	for _, name := range names {
		taken[name] = true
	}
	for range count {
		var name string
		if r, size := utf8.DecodeRuneInString(last); size == len(last) && unicode.IsLetter(r+1) && number.IsName(string(r+1)) {
			name = string(r + 1)
		}
		for taken[name] {
			n++
			name = stem + strconv.Itoa(n)
		}
		next, last, taken[name] = append(next, name), name, true
	}
	return next
}
