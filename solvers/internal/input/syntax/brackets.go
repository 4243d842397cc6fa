package syntax

import (
	"slices"
	"strings"

	"saddle/solvers/internal/input/grid"
	"saddle/solvers/internal/input/number"
	"saddle/solvers/internal/input/source"
	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/message"
)

// brackets is the syntax of literals in programs: JSON, Python, NumPy, MATLAB, R, C, and points in parentheses.
// The innermost groups are the rows. A group that stands alone is cut into rows by semicolons and lines.
type brackets struct {
	from    int
	records bool // a pair of numbers is a row
	commas  bool // a comma between digits is part of a number, as in (1,5; 2,5)

	// passed lists, in order, the code around the table that is passed over.
	passed []source.Span

	// keys lists the keys of the records that any pass has met, and columns gives the place of each.
	keys    []string
	columns map[string]int
}

// A group is an open bracket, or the text as a whole.
type group struct {
	bracket token
	label   source.Span // the name or key before the bracket
	items   []item
	key     source.Span // the key that waits for its value
	nested  bool        // it holds groups
	rows    bool        // it holds rows
	before  int         // the rows in the grid when it opened
}

// An item is a value, with its key if it has one. It is held until its group turns out to be a row.
type item struct{ key, value source.Span }

// A literal is the state of one pass over the text.
type literal struct {
	*brackets
	*builder
	stack    []*group
	widened  bool                   // a record had a key that the rows before it lack
	settings map[string]source.Span // values such as nrow=2 that stand beside groups
	done     bool                   // a whole table has been closed
	depth    int                    // how deep in brackets the rows stand
	axes     [2][]source.Span       // the names of the rows and of the columns, from lists beside the table
}

func (b *brackets) split(s *builder) {
	if b.columns == nil {
		b.columns = map[string]int{}
	}
	s.Bracketed, s.SizeBefore = true, b.from+strings.IndexAny(sample(s.Text[b.from:])+"(", "[{(")
	l := &literal{brackets: b, builder: s, stack: []*group{{}}, settings: map[string]source.Span{}}
	before := token{class: lineBreak}
	for t, passed := nextToken(s, b.from), b.passed; s.stop == nil; t = nextToken(s, t.To) {
		if len(passed) > 0 && t.From >= passed[0].From && t.class != endOfText {
			t.To, passed, before = max(t.From, passed[0].To), passed[1:], token{class: lineBreak}
			continue
		}
		g := l.stack[len(l.stack)-1]
		switch t.class {
		case atom:
			if end := l.plainRowEnd(g, t); end > 0 && (len(passed) == 0 || passed[0].From > end) {
				l.plainRow(g, t, end)
				t.To = end
			} else {
				t.To = l.atom(g, t.Span, before)
			}
		case '=':
			if last := len(g.items) - 1; last >= 0 && before.class == atom {
				g.key, g.items = g.items[last].value, g.items[:last]
			}
		case opening:
			l.open(g, t, before)
		case closing:
			l.close(g, t)
		case ',':
			if len(l.stack) > 1 && (before.class == ',' || before.class == opening) {
				g.items = append(g.items, item{value: source.Between(t.From, t.From)})
			}
		case ';', lineBreak:
			l.cut(g, t)
		case endOfText:
			l.finish(g)
			return
		}
		before = t
	}
}

// atom takes a value, and returns the place after it.
func (l *literal) atom(g *group, t source.Span, before token) int {
	for l.commas && len(l.stack) > 1 && t.To+1 < len(l.Text) && l.Text[t.To] == ',' && source.IsDigit(l.Text[t.To+1]) {
		t.To = atomEnd(l.Text, t.To)
	}
	inner, end := value(l.Text, t)
	if before.class == closing && before.To == t.From && t.Of(l.Text) != "." && l.Rows > 0 { // such as ]' or ).reshape(
		if preserves.Has(t.Of(l.Text)) {
			return skipArgument(l.Text, t.To, '(', ')')
		}
		l.stray(t)
	}
	g.items, g.key = append(g.items, item{g.key, inner}), source.Span{}
	if len(g.items) > l.most {
		l.stop = errFull
	}
	return end
}

// stray refuses something that is neither a cell nor harmless.
func (l *literal) stray(at source.Span) {
	m := message.New("text.stray", "text", message.Clip(at.Of(l.Text)))
	if number.IsEllipsis(at.Of(l.Text)) {
		m = message.New("number.ellipsis")
	}
	l.fail(at, m)
}

func (l *literal) open(parent *group, t, before token) {
	if len(l.stack) > limit.BracketDepth {
		l.fail(t.Span, message.New("limit.depth", "most", limit.BracketDepth))
	}
	g := &group{bracket: t, label: parent.key}
	if last := len(parent.items) - 1; last >= 0 && before.class != '=' && source.HasLetter(parent.items[last].value.Of(l.Text)) {
		name := parent.items[last]
		parent.items = parent.items[:last]
		g.label = name.key
		if name.key.IsZero() {
			g.label = name.value
		}
		if isArithmetic(name.value.Of(l.Text)) {
			l.stray(name.value)
		} else if before.class == atom && t.Of(l.Text) == "(" {
			l.call(name.value)
		}
	}
	for _, it := range parent.items { // as in {"name": "Ann", "costs": [1, 2]}
		if l.Bare(it.key) == "name" {
			g.label = it.value
		}
	}
	l.settle(parent)
	parent.key, parent.nested, g.before = source.Span{}, true, l.Rows
	l.stack = append(l.stack, g)
}

// settle deals with the values of a group that holds groups. Keyed ones are settings, words are
// part of a declaration, and a number before everything else is a size line.
func (l *literal) settle(g *group) {
	for _, it := range g.items {
		switch field := l.Bare(it.value); {
		case it.key.IsZero() && len(g.items) == 1 && strings.HasPrefix(l.Text[it.value.From:], "- ["): // a line of YAML
		case field == "new": // as in {new int[] {1, 2}, …}
		case isArithmetic(it.value.Of(l.Text)):
			l.stray(it.value)
		case !it.key.IsZero():
			l.settings[l.Bare(it.key)] = it.value
		case field != "" && l.awaitsDimension(g):
			l.dimension(it.value)
		case len(l.stack) == 1 && l.Rows == 0 && number.Is(field, number.DecimalPoint):
			l.add(it.value)
		case len(l.stack) > 1 && field != "" || number.Is(field, number.DecimalPoint):
			l.stray(it.value)
		}
	}
	g.items = g.items[:0]
	if l.width() > 0 {
		l.endRow()
	}
}

// cut ends a row at a semicolon, or at the end of a line that is not part of a longer row.
func (l *literal) cut(g *group, t token) {
	keyed := len(g.items) > 0 && !g.items[0].key.IsZero() || !g.key.IsZero()
	if g.nested || keyed {
		return
	}
	switch {
	case len(l.stack) == 1 && slices.ContainsFunc(g.items, func(it item) bool { return source.HasLetter(it.value.Of(l.Text)) }):
		g.items = g.items[:0] // a title
	case g.bracket.Of(l.Text) == "(" && l.records && len(g.items) == 1: // (1; 2) is a point
	case t.class == ';' || !l.wraps(g):
		l.row(g)
	}
}

// wraps reports whether a row of the innermost group runs on past the end of a line.
func (l *literal) wraps(g *group) bool {
	return g.bracket.Of(l.Text) == "(" || len(l.stack) > 1 && slices.ContainsFunc(l.stack[1:len(l.stack)-1], func(outer *group) bool {
		return l.Text[outer.bracket.From] != '('
	})
}

// row adds a group's values to the grid. A record's go in the order in which their keys first appeared.
// A list of names is set aside.
func (l *literal) row(g *group) {
	if len(g.items) == 0 {
		return
	}
	if axis := l.axisOf(g); axis >= 0 && g.items[0].key.IsZero() {
		for _, it := range g.items {
			l.axes[axis] = append(l.axes[axis], it.value)
		}
		g.items = nil
		return
	}
	l.openRow(g.items[0].value)
	if !g.items[0].key.IsZero() {
		l.align(g)
	}
	for _, it := range g.items {
		if field := l.Bare(it.value); field == "null" || field == "None" {
			it.value.To = it.value.From
		}
		l.add(it.value)
	}
	l.closeRow(g)
}

// openRow refuses a row, given its first value, that is not part of the one table.
func (l *literal) openRow(first source.Span) {
	if l.done || l.depth > 0 && l.depth != len(l.stack) {
		l.fail(first, message.New("text.secondTable"))
	}
	l.depth = len(l.stack)
	if l.depth == 1 {
		l.depth = 0 // a line outside all brackets may be a size
	}
}

func (l *literal) closeRow(g *group) {
	if !g.label.IsZero() && len(l.Labels) == l.Rows && !l.dryRun {
		l.Labels = append(l.Labels, g.label)
	}
	g.items = g.items[:0]
	l.endRow()
}

// align puts the values of a record in the order of the keys so far, with a blank for each that it lacks.
func (l *literal) align(g *group) {
	end := g.items[len(g.items)-1].value.To
	record := slices.Repeat([]item{{value: source.Between(end, end)}}, len(l.columns))
	for _, it := range g.items {
		key := l.Bare(it.key)
		column, known := l.columns[key]
		switch {
		case it.key.IsZero() || known && !record[column].key.IsZero():
			l.stray(it.value)
		case known:
			record[column] = it
		default:
			l.columns[key], l.keys = len(record), append(l.keys, source.Unescape(key))
			record, l.widened = append(record, it), l.widened || l.Rows > 0
		}
	}
	g.items, l.Header = record, l.keys
	// Records with ever new keys make a table far larger than their text.
	if len(record) > 2*grid.MarginCols && l.Rows*len(record) > l.most/3 {
		l.stop = errFull
	}
}

func (l *literal) close(g *group, t token) {
	if pair := g.bracket.Of(l.Text) + t.Of(l.Text); pair != "[]" && pair != "{}" && pair != "()" {
		l.fail(t.Span, message.New("text.unopened", "text", t.Of(l.Text)))
		return
	}
	if !g.nested && len(g.items) == 0 && l.Rows == g.before && len(l.stack) > 2 && t.Of(l.Text) != ")" {
		g.items = []item{{value: source.Between(t.From, t.From)}} // an empty row is a row
	}
	if g.nested {
		l.settle(g)
	} else {
		l.row(g)
	}
	l.stack = l.stack[:len(l.stack)-1]
	if l.Rows > g.before && !g.nested {
		l.stack[len(l.stack)-1].rows = true
	}
	// A group of several rows is a whole table, so that a second one is not read as more rows.
	l.done = l.done || l.Rows > g.before+1 && (g.rows || !g.nested)
}

func (l *literal) finish(g *group) {
	switch {
	case len(l.stack) > 1:
		l.fail(g.bracket.Span, message.New("text.unclosed", "text", g.bracket.Of(l.Text)))
	case g.nested:
		l.settle(g)
	default:
		l.row(g)
	}
	if l.stop != nil || l.Rows == 0 || l.dryRun {
		return
	}
	if l.widened {
		l.stop = errAgain
		return
	}
	l.arrange()
}
