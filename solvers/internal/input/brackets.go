package input

import (
	"slices"
	"strings"

	"saddle/solvers/internal/limit"
	"saddle/solvers/internal/message"
)

// brackets is the syntax of literals in programs: JSON, Python, NumPy, MATLAB, R, C, and points in parentheses.
// The innermost groups are the rows. A group that stands alone is cut into rows by semicolons and lines.
type brackets struct {
	from   int
	points bool
	commas bool // a comma between digits is part of a number, as in (1,5; 2,5)
}

// A group is an open bracket, or the text as a whole.
type group struct {
	bracket token
	label   span // the name or key before the bracket
	items   []item
	key     span // the key that waits for its value
	nested  bool // it holds groups
	rows    bool // it holds rows
	before  int  // the rows in the sheet when it opened
}

// An item is a value that waits to learn whether its group is a row.
type item struct{ key, value span }

// A literal is the state of one pass over the text.
type literal struct {
	brackets
	*sheet
	stack    []*group
	columns  map[string]int  // the place of each key of the records
	settings map[string]span // values such as nrow=2 that stand beside groups
	done     bool            // a whole table has been closed
	depth    int             // how deep in brackets the rows stand
	axes     [2][]span       // the names of the rows and of the columns, from lists beside the table
	pairs    pairCount
}

func (b brackets) split(s *sheet) {
	l := &literal{brackets: b, sheet: s, stack: []*group{{}}, columns: map[string]int{}, settings: map[string]span{}}
	before := token{class: lineBreak}
	for t := nextToken(s, b.from); s.stop == nil; t = nextToken(s, t.to) {
		g := l.stack[len(l.stack)-1]
		switch t.class {
		case atom:
			t.to = l.atom(g, t.span, before)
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
				g.items = append(g.items, item{value: span{t.from, t.from}})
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
func (l *literal) atom(g *group, t span, before token) int {
	for l.commas && len(l.stack) > 1 && t.to+1 < len(l.text) && l.text[t.to] == ',' && isDigit(l.text[t.to+1]) {
		t.to = atomEnd(l.text, t.to)
	}
	inner, end := value(l.text, t)
	if before.class == closing && before.to == t.from && t.of(l.text) != "." && l.rows > 0 { // such as ]' or ).reshape(
		l.stray(t)
	}
	g.items, g.key = append(g.items, item{g.key, inner}), span{}
	if len(g.items) > l.most {
		l.stop = errFull
	}
	return end
}

// stray refuses something that is neither a cell nor harmless.
func (l *literal) stray(at span) {
	m := message.New("text.stray", "text", message.Clip(at.of(l.text)))
	if ellipses.has(at.of(l.text)) {
		m = message.New("number.ellipsis")
	}
	l.fail(at, m)
}

func (l *literal) open(parent *group, t, before token) {
	if len(l.stack) > limit.BracketDepth {
		l.fail(t.span, message.New("limit.depth", "most", limit.BracketDepth))
	}
	g := &group{bracket: t, label: parent.key}
	if last := len(parent.items) - 1; last >= 0 && before.class != '=' && hasLetter(parent.items[last].value.of(l.text)) {
		name := parent.items[last]
		if parent.items = parent.items[:last]; name.key == (span{}) {
			g.label = name.value
		} else {
			g.label = name.key
		}
		if isArithmetic(name.value.of(l.text)) {
			l.stray(name.value)
		} else if before.class == atom && t.of(l.text) == "(" {
			l.call(name.value)
		}
	}
	for _, it := range parent.items { // as in {"name": "Ann", "costs": [1, 2]}
		if l.field(it.key) == "name" {
			g.label = it.value
		}
	}
	l.settle(parent)
	parent.key, parent.nested, g.before = span{}, true, l.rows
	l.stack = append(l.stack, g)
}

// settle deals with the values of a group that holds groups. Keyed ones are settings, words are
// part of a declaration, and a number before everything else is a size line.
func (l *literal) settle(g *group) {
	for _, it := range g.items {
		switch field := l.field(it.value); {
		case it.key == (span{}) && len(g.items) == 1 && strings.HasPrefix(l.text[it.value.from:], "- ["): // a line of YAML
		case isArithmetic(it.value.of(l.text)):
			l.stray(it.value)
		case it.key != (span{}):
			l.settings[l.field(it.key)] = it.value
		case l.settings["matrix"] != (span{}) && g.bracket.of(l.text) == "(" && l.settings["ncol"] == (span{}) && l.rows == 1 && field != "":
			l.dimension(it.value)
		case len(l.stack) == 1 && l.rows == 0 && isNumber(field, decimalPoint):
			l.add(it.value)
		case len(l.stack) > 1 && field != "" || isNumber(field, decimalPoint):
			l.stray(it.value)
		}
	}
	if g.items = g.items[:0]; l.width() > 0 {
		l.endRow()
	}
}

// cut ends a row at a semicolon, or at the end of a line that is not part of a longer row.
func (l *literal) cut(g *group, t token) {
	if t.class == lineBreak {
		l.pairs.endLine()
	}
	lone := !slices.ContainsFunc(l.stack[:len(l.stack)-1], func(outer *group) bool {
		return strings.ContainsAny(outer.bracket.of(l.text), "[{")
	})
	keyed := len(g.items) > 0 && g.items[0].key != (span{}) || g.key != (span{})
	switch {
	case g.nested || keyed:
	case len(l.stack) == 1 && slices.ContainsFunc(g.items, func(it item) bool { return hasLetter(it.value.of(l.text)) }):
		g.items = g.items[:0] // a title
	case g.bracket.of(l.text) == "(" && l.points && len(g.items) == 1: // (1; 2) is a point
	case t.class == ';' || lone && g.bracket.of(l.text) != "(":
		l.row(g)
	}
}

// row adds a group's values to the sheet. A record's go in the order in which their keys first appeared.
func (l *literal) row(g *group) {
	if len(g.items) == 0 || l.takeAxis(g) {
		return
	}
	if l.done || l.depth > 0 && l.depth != len(l.stack) {
		l.fail(g.items[0].value, message.New("text.secondTable"))
	}
	if l.depth = len(l.stack); l.depth == 1 {
		l.depth = 0 // a line outside all brackets may be a size
	}
	if g.items[0].key != (span{}) {
		l.align(g)
	}
	for _, it := range g.items {
		if l.field(it.value) == "null" || l.field(it.value) == "None" {
			it.value.to = it.value.from
		}
		l.add(it.value)
	}
	if len(g.items) == 2 && g.bracket.of(l.text) == "(" {
		l.pairs.add(g.bracket.span)
	}
	if g.label != (span{}) && len(l.labels) == l.rows && !l.rehearsal {
		l.labels = append(l.labels, g.label)
	}
	g.items = g.items[:0]
	l.endRow()
}

func (l *literal) align(g *group) {
	end := g.items[len(g.items)-1].value.to
	record := slices.Repeat([]item{{value: span{end, end}}}, len(l.columns))
	for _, it := range g.items {
		key := l.field(it.key)
		column, known := l.columns[key]
		switch {
		case it.key == (span{}) || known && record[column].key != (span{}):
			l.stray(it.value)
		case known:
			record[column] = it
		default:
			l.columns[key], l.header, record = len(record), append(l.header, unescape(key)), append(record, it)
		}
	}
	// Records with ever new keys make a table far larger than their text.
	if g.items = record; len(record) > 2*marginCols && l.rows*len(record) > l.most/3 {
		l.stop = errFull
	}
}

func (l *literal) close(g *group, t token) {
	if pair := g.bracket.of(l.text) + t.of(l.text); pair != "[]" && pair != "{}" && pair != "()" {
		l.fail(t.span, message.New("text.unopened", "text", t.of(l.text)))
		return
	}
	if !g.nested && len(g.items) == 0 && l.rows == g.before && len(l.stack) > 2 && t.of(l.text) != ")" {
		g.items = []item{{value: span{t.from, t.from}}} // an empty row is a row
	}
	if g.nested {
		l.settle(g)
	} else {
		l.row(g)
	}
	l.stack = l.stack[:len(l.stack)-1]
	if l.rows > g.before && !g.nested {
		l.stack[len(l.stack)-1].rows = true
	}
	// A group of several rows is a whole table, so that a second one is not read as more rows.
	l.done = l.done || l.rows > g.before+1 && (g.rows || !g.nested)
}

func (l *literal) finish(g *group) {
	switch {
	case len(l.stack) > 1:
		l.fail(g.bracket.span, message.New("text.unclosed", "text", g.bracket.of(l.text)))
	case g.nested:
		l.settle(g)
	default:
		l.row(g)
	}
	if l.pairs.endLine(); l.pairs.lines > 1 && !l.points {
		l.fail(l.pairs.first, message.New("shape.bimatrix"))
	}
	if l.stop == nil && l.rows > 0 && !l.rehearsal {
		l.arrange()
	}
}

// pairCount counts the lines with several pairs in parentheses, which is how two players' payoffs are written.
type pairCount struct {
	onLine, lines int
	first         span
}

func (p *pairCount) add(at span) {
	if p.onLine++; p.first == (span{}) {
		p.first = at
	}
}

func (p *pairCount) endLine() {
	if p.onLine > 1 {
		p.lines++
	}
	p.onLine = 0
}
