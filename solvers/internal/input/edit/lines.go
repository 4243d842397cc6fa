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

// lines is an Editor that knows the place of every field, and so can add and remove rows and columns.
type lines struct {
	Editor
	spans []source.Span
}

func (e Editor) lines() lines {
	if e.Spans != nil {
		return lines{e, e.Spans}
	}
	return lines{e, e.Locate(lists.Range(e.Cells.Len()))}
}

// onLines reports whether each row is a line of the text.
func (l lines) onLines() bool { return l.Separator != "" && !l.Rewrapped }

// extent returns the text of a row: its line, or else from its label or first field to its last.
func (l lines) extent(row grid.Row) source.Span {
	at := l.spans[row.First]
	for _, field := range l.spans[row.First:][:row.Width] {
		at = source.Between(min(at.From, field.From), max(at.To, field.To))
	}
	if l.onLines() {
		return source.Between(strings.LastIndexAny(l.Text[:at.From], "\r\n")+1, source.LineEnd(l.Text, at.To))
	}
	if l.Labelled {
		at.From = min(at.From, l.Labels[row.Number-1].From)
	}
	return at
}

// between returns what stands between one row of data and the next.
func (l lines) between() string {
	last := l.extent(l.Row(l.Rows - 1))
	switch opens, closes := strings.LastIndexAny(l.Text[:last.From], "[{("), strings.IndexAny(l.Text[last.To:], "]})"); {
	case l.onLines():
		return "\n"
	case l.Rows > 1:
		return l.Text[min(l.extent(l.Row(l.Rows-2)).To, last.From):last.From]
	case l.Bracketed && opens >= 0 && closes >= 0:
		return l.Text[last.To:last.To+closes+1] + ", " + l.Text[opens:last.From]
	case l.Separator == "":
		return " \\\\\n"
	}
	return "\n"
}

// addRow adds a row of zeros after row i, or if that is not data, at the nearer end of the data.
func (l lines) addRow(i int) api.Edited {
	if l.Rows == 0 {
		return l.Refusal()
	}
	above := l.Rows - l.Without(0, l.Whole.Row(i).Number).Rows
	model := l.Row(max(above-1, 0))
	at := l.extent(model)
	var fields []change
	if l.Labelled {
		labels := lists.Map(lists.Range(l.Rows), func(i int) string { return l.Bare(l.Label(i)) })
		fields = append(fields, l.renamed(l.Labels[model.Number-1], labels, "R"))
	}
	for col, field := range l.spans[model.First:][:model.Width] {
		switch role := l.ColRole(col); {
		case role == api.RoleRowKey || role == api.RoleNames && col == l.NameCols[len(l.NameCols)-1]:
			names := lists.Map(lists.Range(l.Rows), func(i int) string { return l.Name(l.Field(i, min(col, l.Row(i).Width-1))) })
			fields = append(fields, l.renamed(field, names, "R"))
		case role == api.RoleWeight:
			fields = append(fields, change{field, "1"})
		case role == api.RoleSkipped && l.takesBlanks():
			fields = append(fields, change{Span: field})
		case l.CellRole(api.RoleData, role) == api.CellNumber:
			fields = append(fields, change{field, l.zero(model.First + col)})
		}
	}
	copied, ok := rewrite(l.Text, at, fields)
	if !ok {
		return l.Refusal()
	}
	c, number := insert(at.To, l.between()+copied), model.Number+1
	if above == 0 {
		c, number = insert(at.From, copied+l.between()), model.Number
	}
	return l.finish(plan{changes: []change{c}, rows: 1, options: afterRow(number, 1)}, model.Width)
}

func (l lines) removeRow(i int) api.Edited {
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

// addCol adds a column of zeros after a column, in each row that reaches it.
func (l lines) addCol(col int) api.Edited {
	if l.Rows == 0 || len(l.Cols) == 0 || l.Header != nil {
		return l.Refusal()
	}
	zero := "0"
	if model, ok := l.FieldAt(l.Row(0), l.Cols[0]); ok {
		zero = l.zero(model)
	}
	var changes []change
	for i := range l.Whole.Rows {
		row := l.Whole.Row(i)
		field, ok := l.FieldAt(row, col)
		role := l.RowRole(row.Number)
		if _, full := l.FieldAt(row, slices.Max(l.Cols)); !full || role == api.RoleSize {
			continue
		}
		text := zero
		if role == api.RoleNames {
			last, _ := l.FieldAt(row, slices.Max(l.Cols))
			text = l.renamed(l.spans[last], lists.Map(l.Cols, l.Heading), "C").insert
		} else if role == api.RoleSkipped && l.takesBlanks() {
			text = ""
		}
		if ok {
			changes = append(changes, insert(l.spans[field].To, l.glue(row)+text))
		} else {
			changes = append(changes, insert(l.spans[row.First].From, text+l.glue(row)))
		}
	}
	return l.finish(plan{changes: l.withRule(changes, 1), cols: 1, options: afterColumn(col+1, 1)}, len(changes))
}

func (l lines) removeCol(col int) api.Edited {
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
func (l lines) glue(row grid.Row) string {
	last := row.First + row.Width - 1
	switch {
	case l.Separator == "pipe":
	case row.Width > 1:
		return l.Text[l.spans[last-1].To:l.spans[last].From]
	case l.Bracketed:
		return ", "
	}
	return cmp.Or(l.separator(), " & ")
}

// withRule adds the change that keeps the rule under a Markdown header as wide as the table.
func (l lines) withRule(changes []change, by int) []change {
	if !l.Ruled || l.Separator != "pipe" {
		return changes
	}
	from := source.NextLine(l.Text, l.extent(l.Whole.Row(0)).To)
	return append(changes, change{source.Between(from, source.LineEnd(l.Text, from)), strings.Repeat("| --- ", l.Width+by) + "|"})
}

// finish corrects the size line, and tries a plan that should give so many more fields.
func (l lines) finish(p plan, fields int) api.Edited {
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

// zero returns a new cell like a field: 0, or a copy if it is a pair.
func (l lines) zero(field int) string {
	if l.IsPair(field) {
		return l.spans[field].Of(l.Text)
	}
	return "0"
}

// renamed returns the change of a name to one that goes on from the last of some: D after C, Van 4 after Van 3,
// or else a letter and a number. It keeps any quotes.
func (l lines) renamed(at source.Span, names []string, letter string) change {
	last := names[len(names)-1]
	stem := strings.TrimRight(last, "0123456789")
	n, err := strconv.Atoi(last[len(stem):])
	if err != nil {
		stem, n = letter, len(names)
	}
	taken := map[string]bool{}
	for _, name := range names {
		taken[name] = true
	}
	var name string
	if r, size := utf8.DecodeRuneInString(last); size == len(last) && unicode.IsLetter(r+1) && number.IsName(string(r+1)) {
		name = string(r + 1)
	}
	for ; name == "" || taken[name]; n++ {
		name = stem + strconv.Itoa(n+1)
	}
	return change{at, strings.Replace(at.Of(l.Text), l.Bare(at), name, 1)}
}
